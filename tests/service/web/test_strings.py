"""No page can miss a word, in any language."""

import json
import re

import pytest

from annotations import LANGUAGES
from service.api.pages import WEB

SECTIONS = sorted(folder.parent.name for folder in WEB.glob("*/strings"))


def strings(section, language):
    return json.loads((WEB / section / "strings" / f"{language}.json").read_text(encoding="utf-8"))


def blanks(entry):
    """A language may spell out a count of one, so only the plural form has to have every blank."""
    return set(re.findall(r"\{(\w+)\}", entry if isinstance(entry, str) else entry["other"]))


@pytest.mark.parametrize("section", SECTIONS)
def test_every_language_has_the_same_strings_with_the_same_blanks(section):
    english = {key: blanks(entry) for key, entry in strings(section, "en").items()}
    for language in LANGUAGES:
        translated = strings(section, language)
        assert {key: blanks(entry) for key, entry in translated.items()} == english, language
        assert all(translated.values()), language


def test_every_string_that_a_script_names_exists():
    known = {key for section in SECTIONS for key in strings(section, "en")}
    used = {
        key
        for script in WEB.rglob("*.js")
        for key in re.findall(r'(?<![\w`])t\(\s*"([^"]+)"', script.read_text(encoding="utf-8"))
    }
    assert "shell.close" in used
    assert used - known == set()


def test_no_script_makes_markup_from_text_or_needs_https():
    banned = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|randomUUID\(|crypto\.subtle")
    assert [path.name for path in WEB.rglob("*.js") if banned.search(path.read_text(encoding="utf-8"))] == []
