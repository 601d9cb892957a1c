import json

from typer.testing import CliRunner

from annotations import Category
from service.cli import app


def run(*arguments):
    return CliRunner().invoke(app, ["judge", *arguments])


def test_json_has_one_line_for_each_word_as_typed():
    result = run("--json", "Violins", "blorf", "glass of milk")
    violins, nonsense, milk = map(json.loads, result.stdout.splitlines())
    assert [violins["word"], nonsense["word"], milk["word"]] == ["Violins", "blorf", "glass of milk"]
    assert list(violins["categories"]) == list(Category)
    assert violins["categories"]["wood"]["p"] > 0.9
    assert [violins["categories"][each]["verdict"] for each in ("wood", "edible")] == ["yes", "no"]
    assert {answer["verdict"] for answer in nonsense["categories"].values()} == {"ask"}


def test_people_see_the_categories_in_their_language():
    yes = next(line for line in run("Kissen", "--language", "de").stdout.splitlines() if "yes" in line)
    assert "weich" in yes


def test_an_unknown_word_is_shown_as_typed_with_a_remedy():
    result = run("[bold]blorf")
    assert result.exit_code == 0
    assert "[bold]blorf" in result.stdout
    assert "--language" in result.stdout


def test_a_wrong_call_exits_with_2():
    assert run().exit_code == 2
    assert run("cat", "--language", "xx").exit_code == 2
