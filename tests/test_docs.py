"""The manual keeps up with the product."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from service.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*/*.md"), *ROOT.glob("models/*.md"), *ROOT.glob("*/*.ipynb")]


def commands(group, path="spotscore"):
    for name, command in group.commands.items():
        yield from commands(command, f"{path} {name}") if hasattr(command, "commands") else [f"{path} {name}"]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_command_is_documented():
    manual = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
    assert [command for command in commands(get_command(app)) if f"`{command}" not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


def test_every_promised_python_name_is_listed():
    manual = (ROOT / "docs/reference/python-api.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([\w.]+)` \|(.+)", manual, re.MULTILINE))
    for record in ROOT.glob("tests/released/*/offer.json"):
        promised = re.findall(r'^"([\w.]+):(\w+)', record.read_text(encoding="utf-8"), re.MULTILINE)
        assert promised
        assert [(module, name) for module, name in promised if f"`{name}`" not in rows[module]] == []
