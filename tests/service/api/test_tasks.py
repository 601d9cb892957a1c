"""Tasks beyond the box, played through the routes."""

from annotations import Item
from service.lessons.word_lists import WordLists
from tests.service.table import PLACES, picture, seen, square
from vision import encode_jpeg


def reasons(game):
    return [claim["reason"]["code"] for claim in game.round["claims"]]


def test_a_game_outlives_the_list_on_its_wheel(new_game, rooms_client, home):
    WordLists(home).save("week-3", "Week [3] {b}", "en", ("apples", "couch"))
    assert rooms_client.get("/api/tasks").json()["kinds"][-1]["fields"][0]["id"] == "list:week-3"
    game = new_game(wheel=["week-3", "rhymes-with:hall", "vehicle", "starts-like:zoo"])
    (home.word_lists / "week-3.json").unlink()
    assert {game.do("spin").round["spin"][1] for _ in range(40)} == {
        "list:week-3",
        "rhymes-with:hall",
        "vehicle",
    }
    game.do("set_task", fields=["list:week-3"]).see(seen("red", "apple", "sofa", "ball"))
    assert reasons(game) == ["fits_category", "fits_category", "wrong_category"]
    assert game.round["claims"][2]["reason"]["message"] == "A ball does not belong to “Week [3] {b}”."


def test_a_task_with_no_words_is_judged_by_the_table_and_remembered_until_undone(
    new_game, rooms_client, home
):
    WordLists(home).save("cosy", "Cosy things", "en", ())
    game = (
        new_game(wheel=["cosy"])
        .do("spin")
        .do("set_task", categories=["cosy"])
        .see(seen("red", "bed", "ball"))
    )
    assert reasons(game) == ["arguable", "arguable"]
    game.do("rule", claim="c1", fits=True).do("rule", claim="c2", fits=False).do("finish_round", anyway=True)
    later = new_game().do("set_task", categories=["cosy"]).see(seen("red", "bed", "ball", "book"))
    assert reasons(later) == ["house_yes", "house_no", "arguable"]
    game.post("/undo").raise_for_status()
    assert rooms_client.get("/api/house-rules").json() == []


def test_two_drawings_of_one_thing_are_each_judged_by_their_own_colour(new_game, rooms_library, rooms_client):
    pixels, paints = picture(1).copy(), {"apple": (40, 40, 220), "ball": (60, 180, 70)}
    for place, bgr in paints.items():
        x, y = PLACES[place]
        pixels[y - 60 : y + 60, x - 60 : x + 60] = bgr
    items = tuple(Item(id=each, names={"en": ("apple",)}, region=square(PLACES[each], 60)) for each in paints)
    rooms_library.own.save(
        rooms_library.board("room1").model_copy(update={"items": items}), encode_jpeg(pixels)
    )
    game = new_game().do("set_task", fields=["red"]).see(seen("red", "apple"), seen("blue", "ball"))
    assert reasons(game) == ["fits_category", "wrong_category"]
    assert reasons(game.do("rule", claim="c2", fits=False)) == ["fits_category", "table_no"]
    assert rooms_client.get(game.round["claims"][0]["outline"]).json() == [
        [list(xy) for xy in items[0].region[0]]
    ]
