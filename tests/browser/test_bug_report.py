"""Handing over a misread round."""

import zipfile

from tests.browser.playing import Game, button, photo, press, send
from tests.service.table import players


def test_the_review_saves_its_boards_as_a_zip(rooms, open_page, look):
    game = Game(rooms, players=players("red"))
    game.do("set_task", categories=["round"])
    page = open_page(rooms, game.page)
    press(page, "Skip the timer")
    assert button(page, "Save this for a bug report").count() == 0
    send(page, photo(red="ball"))
    press(page, "Save this for a bug report")
    look(page, "bug-report")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the file").click()
    assert saved.value.suggested_filename == "spotscore-bug-report.zip"
    with zipfile.ZipFile(saved.value.path()) as archive:
        assert "board-1.jpg" in archive.namelist()
