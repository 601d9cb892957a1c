import mimetypes
import re

from service.api.pages import WEB


def test_every_page_is_served_under_a_strict_policy(rooms_client):
    pages = [
        f"/{page.relative_to(WEB).as_posix()}".removesuffix("index.html") for page in WEB.rglob("index.html")
    ]
    assert {"/", "/play/"} <= set(pages)
    for page in pages:
        response = rooms_client.get(page)
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        assert "unsafe" not in response.headers["Content-Security-Policy"]
        for needed in re.findall(r'(?:href|src)="([^"]+)"', response.text):
            assert rooms_client.get(needed).status_code == 200, needed


def test_scripts_are_scripts_whatever_the_system_thinks(rooms_client, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert rooms_client.get("/shell/dom.js").headers["Content-Type"].startswith("text/javascript")


def test_an_unchanged_file_is_not_sent_twice(rooms_client):
    tag = rooms_client.get("/shell/dom.js").headers["ETag"]
    assert rooms_client.get("/shell/dom.js", headers={"If-None-Match": tag}).status_code == 304


def test_the_borrowed_art_is_there_and_nothing_outside_the_pages_is(rooms_client):
    for path in ("/art/1F3C6.svg", "/art/headings.ttf"):
        assert rooms_client.get(path).status_code == 200
    for path in ("/shell/%2e%2e/%2e%2e/home.py", "/shell/%00", "/art/nothing.svg"):
        assert rooms_client.get(path).status_code == 404
