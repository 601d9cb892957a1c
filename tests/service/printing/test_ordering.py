"""The command and the routes that hand out the kit."""

import json

import pypdfium2
import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from annotations import Category
from annotations.kit.raster import render
from service.api.app import create_app
from service.cli import app
from service.library import Library
from tests.annotations.kit.scenes import SCENES

SMALLEST = ["--players", "1", "--scenes", "1"]


@pytest.fixture
def run(home_with_kit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, arguments)


@pytest.fixture
def client(home_with_kit, tmp_path):
    """A server on an empty pack, which opens the kit only when it is asked to print."""
    with TestClient(create_app(Library(home_with_kit, tmp_path / "pack", create=True))) as client:
        yield client


def test_print_writes_the_first_evening_into_the_working_folder(run, tmp_path):
    assert run("print").output == "Wrote spotscore-evening-en.pdf: 10 pages.\n"
    assert len(pypdfium2.PdfDocument((tmp_path / "spotscore-evening-en.pdf").read_bytes())) == 10


def test_print_says_which_pages_go_back_to_back(run):
    assert "Pages 1 to 4 can be printed on both sides" in run("print", "--scenes", "2").output


@pytest.mark.parametrize(("out", "file"), [("jeu é.pdf",) * 2, ("v1.2", "v1.2/spotscore-evening-fr.pdf")])
def test_print_takes_a_file_or_a_folder(run, tmp_path, out, file):
    run("print", *SMALLEST, "--language", "fr", "--paper", "Letter", "--out", out)
    page = pypdfium2.PdfDocument((tmp_path / file).read_bytes())[0]
    assert page.get_size() == (792, 612)
    assert "Cuisine" in page.get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("players", "0"),
        ("players", "37"),
        ("scenes", "9"),
        ("paper", "a3"),
        ("set", "all"),
        ("language", "xx"),
    ],
)
def test_a_wrong_choice_is_refused(run, client, name, value):
    assert run("print", f"--{name}", value).exit_code == 2
    response = client.get("/api/print", params={name: value})
    assert (response.status_code, response.json()["error"]["code"]) == (422, "bad_request")


def test_the_route_gives_the_same_pdf_as_the_command(run, client, tmp_path):
    run("print", *SMALLEST, "--language", "nl", "--out", "kit.pdf")
    response = client.get("/api/print", params={"players": 1, "scenes": 1, "language": "nl"})
    assert response.headers["content-type"] == "application/pdf"
    assert response.content == (tmp_path / "kit.pdf").read_bytes()


def test_every_category_has_a_pictogram_of_its_own(client):
    responses = [client.get(f"/api/pictograms/{category}.svg") for category in Category]
    assert {response.headers["content-type"] for response in responses} == {"image/svg+xml"}
    assert len({render(response.text, 32).tobytes() for response in responses}) == len(Category)


def test_labelme_export_writes_every_scene_with_its_regions(run, kit, tmp_path):
    assert run("boards", "export", "--format", "labelme", "--out", "out").exit_code == 0
    for scene in SCENES:
        shapes = json.loads((tmp_path / "out" / f"{scene}.json").read_text(encoding="utf-8"))["shapes"]
        assert {shape["label"] for shape in shapes} == {
            item.name_in("en") for item in kit.boards[scene].items
        }
        assert (tmp_path / "out" / f"{scene}.jpg").exists()
