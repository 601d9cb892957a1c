"""A house rule goes with the ruling that it came from, and open rounds follow the rules of now."""

import pytest

from tests.service.table import seen


@pytest.fixture
def clock(new_game):
    return lambda: new_game().do("set_task", categories=["round"]).see(seen("red", "clock"), seen("blue"))


def keep(game, *, fits):
    game.do("rule", claim="c1", fits=fits)
    return game.client.post(f"{game.url}/house-rules", json={"claim": "c1"}).json()


def reason(game):
    return game.client.get(game.url).json()["state"]["round"]["claims"][0]["reason"]["code"]


def test_undoing_a_ruling_takes_back_its_rule_and_brings_back_the_one_before(clock, rooms_client):
    first, second, watching = clock(), clock(), clock()
    earlier = keep(first, fits=True)
    later = keep(second, fits=False)
    assert (rooms_client.get("/api/house-rules").json(), reason(watching)) == ([later], "house_no")
    assert not second.do("remove_claim", claim="c1").post("/undo").json()["undone"]["house_rule"]
    assert second.post("/undo").json()["undone"]["house_rule"]
    assert (rooms_client.get("/api/house-rules").json(), reason(second)) == ([earlier], "house_yes")
    first.post("/undo")
    assert (rooms_client.get("/api/house-rules").json(), reason(watching)) == ([], "arguable")


def test_a_withdrawn_rule_stops_scoring_but_finished_rounds_stand(clock, rooms_client):
    keep(clock(), fits=False)
    rule = keep(clock(), fits=True)
    open_, finished = clock(), clock().do("finish_round")
    rooms_client.delete(f"/api/house-rules/{rule['id']}")
    assert (rooms_client.get("/api/house-rules").json(), reason(open_)) == ([], "arguable")
    assert open_.post("/moves", json={"type": "finish_round"}).json()["error"]["code"] == "open_questions"
    assert rooms_client.get(f"{finished.url}/rounds/1").json()["claims"][0]["verdict"] == "valid"


def test_a_rule_outlives_its_game(clock, rooms_client):
    game = clock()
    keep(game, fits=True)
    rooms_client.delete(game.url)
    assert reason(clock()) == "house_yes"


def test_a_damaged_rule_is_passed_over(clock, rooms_client):
    keep(clock(), fits=True)
    rooms_client.app.state.context.database.rows("UPDATE house_rules SET rule = substr(rule, 1, 20)")
    assert (rooms_client.get("/api/house-rules").json(), reason(clock())) == ([], "arguable")
