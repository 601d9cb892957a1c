"""The manual keeps up with the product."""

import json
import re
from pathlib import Path

import pytest
from typer.main import get_command

from service.api.guide import GUIDE
from service.api.pages import WEB
from service.cli import app

ROOT = Path(__file__).parent.parent
CHAPTERS = sorted(GUIDE.glob("*.md"))
REFERENCE = sorted(ROOT.glob("docs/reference/*.md"))
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*/*.md"), *ROOT.glob("models/*.md"), *ROOT.glob("*/*.ipynb")]


def read(page):
    return page.read_text(encoding="utf-8")


def name(page):
    return page.relative_to(ROOT).as_posix()


def commands(group, path="spotscore"):
    for word, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {word}")
        else:
            yield f"{path} {word}", command


def links(page):
    """Pictures too, each as a file and an anchor."""
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        yield (page.parent / file if file else page).resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_label(text):
    """In the English pages, where one word may stand for each blank."""
    for file in WEB.glob("*/strings/en.json"):
        for label in json.loads(read(file)).values():
            if isinstance(label, str) and re.fullmatch(re.sub(r"\\{\w+\\}", r"\\w+", re.escape(label)), text):
                return True
    return False


def test_every_command_is_documented():
    manual = read(ROOT / "docs/reference/commands.md")
    assert [path for path, _ in commands(get_command(app)) if f"`{path}" not in manual] == []


def test_the_reference_names_every_flag_and_no_other():
    named = {flag for page in REFERENCE for flag in re.findall(r"(?<![\w-])--[a-z][a-z-]*", read(page))}
    options = [each for _, command in commands(get_command(app)) for each in command.params]
    flags = {flag for each in options for flag in (*each.opts, *each.secondary_opts) if flag.startswith("--")}
    assert named == flags | {"--help", "--install-completion"}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_no_blank_line_breaks_a_table(page):
    assert re.findall(r"\n\n(\|.*)\n(?!\|-)", read(page)) == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    kept = {file.resolve() for kind in ("md", "webp") for file in ROOT.glob(f"docs/**/*.{kind}")}
    assert kept - linked == {GUIDE / "README.md"}


def test_the_source_names_only_pages_that_exist():
    sources = [
        file
        for package in ("annotations", "models", "service", "vision")
        for file in (ROOT / package).rglob("*.py")
    ]
    named = {page for file in sources for page in re.findall(r"(?:docs|models)/[\w/-]+\.md", read(file))}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


@pytest.mark.parametrize("chapter", CHAPTERS, ids=name)
def test_a_guide_stands_alone_with_pictures_and_no_code(chapter):
    """Help serves this one folder, and gives headings no anchors."""
    assert all(target.is_relative_to(GUIDE) and not anchor for target, anchor in links(chapter))
    assert "![" in read(chapter)
    assert re.findall(r"`|<\w|--\w", read(chapter)) == []


@pytest.mark.parametrize("page", CHAPTERS, ids=name)
def test_what_a_guide_says_to_press_is_in_the_pages(page):
    assert [text for text in re.findall(r"\*\*(.+?)\*\*", read(page)) if not is_label(text)] == []


def test_every_promised_python_name_is_listed():
    rows = dict(
        re.findall(r"^\| `([\w.]+)` \|(.+)", read(ROOT / "docs/reference/python-api.md"), re.MULTILINE)
    )
    for record in ROOT.glob("tests/released/*/offer.json"):
        promised = re.findall(r'^"([\w.]+):(\w+)', read(record), re.MULTILINE)
        assert promised
        assert [(module, name) for module, name in promised if f"`{name}`" not in rows[module]] == []
