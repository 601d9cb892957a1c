import re
from pathlib import Path

import pytest

from annotations import LANGUAGES
from annotations.messages import say, templates, translated


def blanks(template):
    """A `detail` is pydantic's own wording, which only English shows."""
    return set(re.findall(r"\{(\w+)\}", template)) - {"detail"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_says_all_that_english_does(language):
    english, other = templates("en"), templates(language)
    assert other.keys() == english.keys()
    for key, template in english.items():
        assert blanks(template) <= blanks(other[key]) <= {"source", *blanks(template)}, key


def test_every_message_that_the_code_names_exists():
    root = Path(__file__).parents[2]
    code = "".join(
        file.read_text("utf-8") for part in ("annotations", "service") for file in (root / part).rglob("*.py")
    )
    used = set(re.findall(r'(?<![\w.])say\(\s*"(\w+)"', code))
    assert "open_quote" in used and used - templates("en").keys() == set()


def test_a_message_inside_another_is_translated_and_a_users_braces_stay_text():
    message = say("open_quote", where=say("line", line=3, source="{a}.csv"))
    assert message.startswith("Line 3 of {a}.csv has")
    assert translated(message, "de").startswith("Zeile 3 von {a}.csv hat")
