import re

from service.api.guide import GUIDE


def test_every_chapter_and_picture_is_reached_from_the_contents(rooms_client):
    reached, waiting = set(), [""]
    while waiting:
        reached.add(file := waiting.pop())
        response = rooms_client.get(f"/guide/{file}")
        assert response.status_code == 200, file
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        if file.endswith(".webp"):
            assert response.headers["Content-Type"] == "image/webp"
        else:
            assert "<h1>" in response.text
            waiting += set(re.findall(r'(?:href|src)="([^/"][^"]*)"', response.text)) - reached
    files = {file.relative_to(GUIDE).as_posix() for file in GUIDE.rglob("*.*")}
    assert reached - {""} == files - {"README.md"}


def test_nothing_outside_the_guide_is_served(rooms_client):
    for path in (
        "nothing.md",
        "..%2F..%2FREADME.md",
        "..%5C..%5CREADME.md",
        "pictures/..%2FREADME.md",
        "%00.md",
    ):
        assert rooms_client.get(f"/guide/{path}").status_code == 404, path
