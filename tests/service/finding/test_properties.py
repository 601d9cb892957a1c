"""What holds however a game goes."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from service.errors import REFUSALS
from service.games.engine import Games, Move, Write
from service.games.finding import FINDING
from service.store import Database, Log
from tests.service.table import PLACES, Table, players, seen

PLAYER, CLAIM = st.integers(0, 1), st.integers(0, 9)
PLACE = st.sampled_from(sorted(PLACES))
TOKENS = st.lists(st.one_of(PLACE, PLACE.map(lambda place: ["blue", place])), max_size=7)
STEP = st.one_of(
    st.tuples(st.just("rule"), st.fixed_dictionaries({"claim": CLAIM, "fits": st.booleans()})),
    st.tuples(
        st.sampled_from(["call_vote", "remove_claim", "same_twice"]), st.fixed_dictionaries({"claim": CLAIM})
    ),
    st.tuples(st.just("vote"), st.fixed_dictionaries({"player": PLAYER, "yes": st.booleans()})),
    st.tuples(
        st.just("add_token"), st.fixed_dictionaries({"player": PLAYER, "board_xy": PLACE.map(PLACES.get)})
    ),
    st.tuples(st.just("give_token"), st.fixed_dictionaries({"claim": CLAIM, "player": PLAYER})),
    st.tuples(
        st.just("move_token"), st.fixed_dictionaries({"claim": CLAIM, "board_xy": PLACE.map(PLACES.get)})
    ),
    st.tuples(st.just("swap_boards"), st.just({"players": [0, 1]})),
)
ROUND = st.tuples(st.sampled_from(["round", "soft", "moves"]), TOKENS, TOKENS, st.lists(STEP, max_size=6))
ROUNDS = st.lists(ROUND, min_size=1, max_size=4)


def correct(table, steps):
    for move, fields in steps:
        with suppress(*REFUSALS):
            table.do(move, **fields | ({"claim": f"c{fields['claim']}"} if "claim" in fields else {}))


def played(rooms, rounds):
    table = Table(rooms, players=players("red", "blue", tokens=5))
    for task, red, blue, steps in rounds:
        if table.round is None:
            break
        table.play(task, seen("red", *red), seen("blue", *blue))
        correct(table, steps)
        while any(score.to_ask for score in table.do("all_good").round.scores):
            pass
        table.do("finish_round")
    return table


@settings(max_examples=40)
@given(ROUNDS)
def test_tokens_are_conserved(rooms, rounds):
    game = played(rooms, rounds).game
    for player in game.players:
        held = 5
        for each in game.finished:
            score, judged = each.tally.scores[player], each.tally.judgements
            claims = each.round.claims_of(player)
            laid = sum(not (claim.stray and judged[claim.id].about == "ownership") for claim in claims)
            assert score.put_away + score.take_back == min(laid, held)
            assert 0 <= score.put_away <= score.valid <= laid
            held -= score.put_away
        assert game.tokens_held(player) == held >= 0
        assert (player in game.winners) == (held == 0)


@settings(max_examples=40)
@given(ROUND, st.lists(st.booleans(), min_size=40, max_size=40), st.booleans())
def test_answering_each_question_always_ends_the_round(rooms, round_, answers, complete):
    table = Table(rooms, players=players("red", "blue", tokens=5))
    table.play(round_[0], seen("red", *round_[1]), seen("blue", *round_[2]))
    picture = table.game.round.picture.but(complete=complete)
    table.game = table.game.but(round=table.game.round.but(picture=picture))
    for fits in answers:
        if asked := next((claim for claim in table.round.claims if claim.verdict == "ask"), None):
            table.do("rule", claim=asked.id, fits=fits)
    assert len(table.do("finish_round").game.finished) == 1


@settings(max_examples=40)
@given(ROUND)
def test_a_retake_that_shows_no_change_changes_nothing(rooms, round_):
    task, red, blue, steps = round_
    boards = seen("red", *red), seen("blue", *blue)
    table = Table(rooms).play(task, *boards)
    correct(table, [step for step in steps if step[0] != "swap_boards"])
    before = table.round
    after = table.photo(*boards).round
    assert sorted(after.claims, key=lambda claim: claim.id) == sorted(
        before.claims, key=lambda claim: claim.id
    )


@settings(max_examples=15)
@given(ROUNDS, st.integers(0, 3))
def test_replaying_the_log_gives_the_same_state(rooms, tmp_path_factory, rounds, undone):
    table, database = played(rooms, rounds), Database(tmp_path_factory.mktemp("store") / "games.db")
    games = Games(Log(database), FINDING)
    game = games.create(table.game.setup, "new")

    def write():
        return Write(game.version, f"key {game.version}")

    for event in table.events:
        game = games.play(game.row.id, write(), lambda _, event=event: Move(event))
    for _ in range(undone):
        game = games.undo(game.row.id, write())
    for event in table.events[len(table.events) - undone :]:
        game = games.play(game.row.id, write(), lambda _, event=event: Move(event))
    assert Games(Log(database), FINDING).get(game.row.id).state == game.state == table.game
    database.close()
