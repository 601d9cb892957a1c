"""A game with an unsound record is shown as damaged and can be deleted, on the history pages."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.conftest import new_home, serving
from tests.browser.playing import Game, press, sees
from tests.service.table import make_pack, players


def test_the_other_games_still_open(open_page, look, tmp_path, tmp_path_factory):
    home, pack = new_home(tmp_path_factory, None), make_pack(tmp_path)
    with serving(home, pack) as server:
        sound = Game(server, players=players("green")).do("set_task", categories=["soft"])
        damaged = Game(server).do("set_task", categories=["round"])
        server.library.own.save(server.library.board("room2").model_copy(update={"kind": "lotto"}))
        lotto = {"game": "caller", "players": [{"boards": ["room2"]}]}
        server.api.post("/api/lotto/games", json=lotto, headers={"Idempotency-Key": "k"}).raise_for_status()
    with closing(sqlite3.connect(home.store)) as store, store:
        store.execute("UPDATE events SET body = substr(body, 1, 40) WHERE game = ?", [damaged.id])
        store.execute("UPDATE games SET setup = '{' WHERE kind = 'lotto'")

    with serving(home, pack) as server:
        page = open_page(server, damaged.page)
        sees(page, "That game is damaged and cannot be opened.")
        page.goto("/history/")
        expect(page.locator("li.card h2")).to_have_text(["Damaged", "Not finished"])
        look(page, "history-damaged")
        press(page, "Delete this game", "Delete")
        expect(page.locator("li.card")).to_have_count(1)

        page.goto("/lotto/")
        page.get_by_text("Earlier games").click()
        sees(page, "Damaged")
        press(page, "Delete this game", "Delete")
        expect(page.get_by_text("Damaged")).to_have_count(0)
        page.context.close()

        german = open_page(server, f"/history/?game={sound.id}", language="de")
        with german.expect_download() as download:
            german.get_by_role("link", name="CSV").click()
        assert download.value.path().read_text(encoding="utf-8-sig").startswith("round;picture;")
        german.context.close()
