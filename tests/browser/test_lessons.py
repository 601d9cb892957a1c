"""From a pasted list of words to a PDF."""

import pypdfium2
from playwright.sync_api import expect


def test_a_pasted_list_becomes_a_sheet_and_a_lotto_to_print(start_server, open_page, look):
    server = start_server()
    page = open_page(server, size="laptop")
    look(page, "home-lessons")
    page.get_by_role("link", name="Word lists").click()
    page.get_by_label("Title").fill("<b>Week 3</b>")
    page.get_by_role("textbox", name="Words").fill("Word\n1. cow\n2. pigs\n3. table\n4. zorb")
    file = {"name": "more.csv", "mimeType": "text/csv", "buffer": b"no;word\r\n1;hen\r\n2;tractor\r\n"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("textbox", name="Words")).to_have_value(
        "Word\n1. cow\n2. pigs\n3. table\n4. zorb\nhen\ntractor"
    )
    look(page, "lessons-editor")
    page.get_by_role("button", name="Save").click()

    expect(page.get_by_role("heading", name="<b>Week 3</b>")).to_be_visible()
    expect(page.locator(".word-cards li")).to_have_text(["cow", "pigs", "table", "zorb", "hen", "tractor"])
    expect(page.get_by_text("Unknown to Spotscore: zorb.")).to_be_visible()
    expect(page.get_by_text("No drawing for: table.")).to_be_visible()
    expect(page.locator(".grid .card").first).to_contain_text("Farm5 of 6")
    look(page, "lessons-list")

    page.get_by_role("button", name="Make a lotto").click()
    expect(page.locator("dialog .preview")).to_have_count(2)
    page.get_by_role("dialog").get_by_role("link", name="Play").click()
    expect(page.locator("#board-1")).to_have_text("<b>Week 3</b> 2")
    page.go_back()
    page.get_by_role("button", name="Make a search sheet").click()
    expect(page.get_by_text("Left out, for want of a drawing: table and zorb.")).to_be_visible()
    look(page, "lessons-made")
    page.get_by_role("dialog").get_by_role("link", name="Print").click()
    page.get_by_label("Players or teams").select_option("6")
    expect(page.get_by_text("Some teams share a colour")).to_be_visible()
    look(page, "print-boards")

    pdf = pypdfium2.PdfDocument(
        server.api.get(page.get_by_text("Open the PDF").locator("..").get_attribute("href")).content
    )
    texts = [" ".join(each.get_textpage().get_text_range().split()) for each in pdf]
    assert texts[4].startswith("<b>Week 3</b> Red 5 Find: cow pig hen tractor")
    assert [text.split()[0] for text in texts[6:]] == ["Answers:", "Tokens"]


def test_a_list_is_changed_and_deleted_on_a_phone(rooms, open_page, look):
    rooms.api.post("/api/word-lists", json={"title": "Tiere", "language": "de", "text": "Hund\nKatze"})
    page = open_page(rooms, "/lessons/", language="de")
    look(page, "lessons-lists")
    page.get_by_role("link", name="Tiere").click()
    page.get_by_role("button", name="Liste ändern").click()
    page.get_by_role("textbox", name="Wörter").fill("1\n2")
    page.get_by_role("button", name="Speichern").click()
    expect(page.get_by_text("Darin stehen keine Wörter")).to_be_visible()
    page.get_by_role("textbox", name="Wörter").fill("Hund, Schmetterling, Feuerwehrauto")
    page.get_by_role("button", name="Speichern").click()
    expect(page.locator(".word-cards li")).to_have_count(3)
    look(page, "lessons-list")

    page.get_by_role("button", name="Liste löschen").click()
    page.get_by_role("dialog").get_by_role("button", name="Löschen").click()
    expect(page.get_by_role("heading", name="Neue Liste")).to_be_visible()
    assert rooms.api.get("/api/word-lists").json() == []
