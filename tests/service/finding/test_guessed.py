"""Verdicts on a board that a model has named."""

import pytest

from annotations import Item, Tick
from annotations.board import Guess
from service.boards.naming import with_item
from service.games.finding.hints import hints
from service.library import Library
from service.naming.unsure import guess_at, least_certain
from service.rules.finding.tally import tally
from tests.service.table import RADIUS, Table, make_pack, seen, square

CHANCES = {
    "fruit": {"apple": 0.35, "tomato": 0.3, "orange": 0.25, "ball": 0.05},
    "hammer": {"hammer": 0.99},
    "blur": {"rock": 0.5, "hat": 0.15, "box": 0.1, "key": 0.1, "cloud": 0.05, "bread": 0.03},
    "sheep": {"cushion": 0.55, "pillow": 0.3, "sheep": 0.05},
    "sheep-2": {"cushion": 0.55, "pillow": 0.3, "sheep": 0.05},
    "pig": {"pig": 0.98},
    "pig-2": {"pig": 0.98},
}
AT = {name: (100 + 140 * n, 300) for n, name in enumerate(CHANCES)}
GUESSES = tuple(
    Guess(
        id=name,
        region=square(AT[name], 45),
        chances=chances,
        alike={"sheep": 0.9} if name == "sheep-2" else {},
    )
    for name, chances in CHANCES.items()
)


@pytest.fixture
def named(home, tmp_path):
    def named(level=1, language="en", **changes):
        board = {"items": (), "complete": False, "guesses": GUESSES, "guessed_by": "test"} | changes
        return Table(Library(home, make_pack(tmp_path, **board)), level=level, language=language)

    return named


def on(*names):
    return seen("red", *(AT[name] for name in names))


def test_the_chances_of_all_fitting_names_add_up_and_only_a_sure_misfit_is_refused(named):
    claims = named().play("edible", on("fruit", "hammer", "blur")).claims()
    assert [each.verdict for each in claims] == ["valid", "invalid", "ask"]
    assert (claims[0].item, claims[0].outline) == ("apple", "/api/boards/room1/outlines?guess=fruit")


def test_names_that_a_claim_has_no_room_for_still_count_for_their_verdict(named):
    foods = [
        "apple",
        "pear",
        "plum",
        "peach",
        "cherry",
        "lemon",
        "grape",
        "tomato",
        "onion",
        "potato",
        "carrot",
    ]
    tools = ["hammer", "saw", "nail", "screw", "spanner", "key", "axe", "spade", "rake", "drill", "ladder"]
    guesses = tuple(
        Guess(id=name, region=square(AT[name], 45), chances=dict.fromkeys(words, 0.09))
        for name, words in {"fruit": foods, "hammer": tools}.items()
    )
    claims = named(guesses=guesses).play("edible", on("fruit", "hammer")).claims()
    assert [each.verdict for each in claims] == ["valid", "invalid"]


@pytest.mark.parametrize("others", [{}, {"pillow": 0.5, "book": 0.25, "chair": 0.2}])
def test_a_faint_name_does_not_count_however_little_else_fits(named, others):
    guesses = (Guess(id="blur", region=square(AT["blur"], 45), chances=others | {"apple": 0.05}),)
    assert [each.verdict for each in named(guesses=guesses).play("edible", on("blur")).claims()] == ["ask"]


def test_a_question_offers_five_names_with_those_that_fit_first(named):
    [claim] = named().play("edible", on("blur")).claims()
    assert [(each.name, each.fits) for each in claim.suggestions][:3] == [
        ("bread", True),
        ("rock", False),
        ("hat", False),
    ]
    assert len(claim.suggestions) == 5


def test_a_guess_alone_does_not_make_a_duplicate(named):
    assert named(level=2).play("P", on("pig", "pig-2")).reasons() == ["fits_letter", "maybe_twice"]


@pytest.mark.parametrize(
    "no", [{"type_": "rule", "fits": False}, {"type_": "show_of_hands", "yes": 0, "no": 2}]
)
def test_a_no_to_the_second_pig_says_nothing_against_pigs(named, no):
    game = named(level=2).play("P", on("pig", "pig-2"), seen("blue", AT["pig-2"]))
    game.do(claim="c2", **no)
    assert [each.verdict for each in game.round.claims] == ["valid", "invalid", "valid"]
    assert game.remember_spots().scorer.library.board("room1").ticks == ()


@pytest.mark.parametrize(("small", "taken"), [(False, "bear"), (True, "head")])
def test_a_tap_in_the_editor_takes_the_whole_bear_but_not_its_meadow(named, small, taken):
    outlines = [("head", 30, "bear", 0.8), ("bear", 90, "bear", 0.7), ("meadow", 190, "grass", 0.9)]
    guesses = tuple(
        Guess(id=name, region=square((200, 200), half), chances={word: 0.6}, p=p)
        for name, half, word, p in [*outlines, ("bear and bush", 140, "bear", 0.2)]
    )
    board = named(guesses=guesses).scorer.library.board("room1")
    assert guess_at(board, (200, 200), small=small).id == taken


def test_the_editor_asks_once_about_each_thing_that_has_no_name(named):
    def guess(name, centre, half, p):
        return Guess(id=name, region=square(centre, half), chances={"cow": 0.3}, p=p)

    guesses = (
        guess("horse", (200, 200), 100, 0.9),
        guess("horse again", (205, 200), 105, 0.8),
        guess("head", (140, 140), 35, 0.7),
        guess("bird on its back", (250, 120), 15, 0.7),
        guess("scrap", (500, 200), 40, 0.4),
        guess("roof", (800, 150), 40, 0.9),
    )
    house = Item(id="house", meaning="house", region=square((800, 180), 80))
    survey = named(guesses=guesses, items=(house,)).scorer.survey("room1")
    assert [each.id for each in least_certain(survey)] == ["horse", "bird on its back"]


def test_a_persons_name_beats_the_models(named):
    piggy_bank = Item(id="box", meaning="box", region=square(AT["pig"], 40))
    [claim] = named(level=2, items=(piggy_bank,)).play("P", on("pig")).claims()
    assert (claim.item, claim.reason.code) == ("box", "maybe_unnamed")


def test_the_tables_answer_beats_the_models_name_and_teaches_nothing_of_that_name(named):
    tick = Tick(board_xy=AT["hammer"], radius=RADIUS, task="en:P", fits=True)
    game = named(level=2, ticks=(tick,)).play("P", on("pig", "hammer"), seen("blue", AT["pig-2"]))
    assert game.do("rule", claim="c1", fits=False).reasons() == ["table_no", "house_yes"]
    assert game.reasons(1) == ["fits_letter"]


def test_a_tapped_name_takes_the_outline_outdates_ticks_and_reaches_look_alikes(named):
    tick = Tick(board_xy=AT["sheep"], radius=RADIUS, task="hard", fits=True)
    game = named(level=2, ticks=(tick,)).play("S", on("sheep"), seen("blue", AT["sheep-2"]))
    assert game.claims(1)[0].verdict == "ask"
    learnt = game.do("name_thing", claim="c1", name="sheep").events[-1].learnt
    assert set(learnt.item.region[0]) == set(square(AT["sheep"], 45)[0])
    assert learnt.outdated == (tick,)
    assert [(each.item, each.verdict) for each in game.claims(1)] == [("sheep", "valid")]


def test_look_alikes_follow_the_board_so_a_mended_name_mends_them(named):
    game = named(level=2)
    for name in ("sheep", "zorb"):
        item = Item(id="first", names={"en": (name,)}, region=square(AT["sheep"], 45))
        game.scorer.library.own.save(with_item(game.scorer.library.board("room1"), item))
        [(likeliest, p), *_] = game.scorer.survey("room1").likeliest_at(AT["sheep-2"], RADIUS)
        assert (likeliest.name_in("en"), round(p, 1)) == (name, 0.9)


def test_lists_hints_and_the_spinner_use_the_names(named):
    game = named(level=3, language="de")
    assert {game.do("spin").round.task.letters[0] for _ in range(80)} == set("AFHKOPST")
    game.task("S").do("call_time").do("write_list", player=0, words=["Schwain", "Sofa"])
    assert game.reasons() == ["fits_letter", "unknown_word"]
    found = hints(game.scorer, game.game.current, tally(game.game), "de")
    assert [(each.name, each.found_by) for each in found if each.found_by] == [("Schwein", (0,))]


def test_a_few_sure_names_do_not_tie_the_spinner_to_their_letter(named):
    chances = dict.fromkeys(["cat", "cow", "cup", "car"], 0.9) | dict.fromkeys(
        ["bed", "bus", "box", "bag"], 0.35
    )
    guesses = tuple(
        Guess(id=word, region=square((100 + 120 * n, 300), 45), chances={word: chance}, p=0.9)
        for n, (word, chance) in enumerate(chances.items())
    )
    game = named(level=2, guesses=guesses)
    assert {game.do("spin").round.task.letters[0] for _ in range(20)} >= {"B", "C"}
    found = hints(game.task("B").scorer, game.game.current, tally(game.game), "en")
    assert {each.name for each in found} >= {"bed", "bus", "box", "bag"}


def test_no_hint_comes_from_a_guess_under_a_persons_name(named):
    game = named(level=2, items=(Item(id="box", meaning="box", region=square(AT["hammer"], 65)),)).task("H")
    assert "hammer" not in [
        each.name for each in hints(game.scorer, game.game.current, tally(game.game), "en")
    ]


def test_a_second_thing_of_one_kind_does_not_count_under_the_models_next_name(named):
    game = named().play("soft", on("sheep", "sheep-2"))
    assert [each.verdict for each in game.claims()] == ["valid", "ask"]
