"""A program that calls a release's commands or Python names must find them in every later one."""

import json
from pathlib import Path

import pytest

from tests.released.offer import offer

RECORDS = sorted(Path(__file__).parent.glob("*/offer.json"))


def takes_every_call(old, new):
    """Whether whatever could be passed to the parameters `old` can be passed to `new`."""
    if old is None or new is None:
        return old is None
    positional = [[each.rstrip("=") for each in side if not each.startswith("*")] for side in (old, new)]
    named, needed = (
        [{each.strip("*=") for each in side if keep(each)} for side in (old, new)]
        for keep in (bool, lambda each: not each.endswith("="))
    )
    return (
        positional[0] == positional[1][: len(positional[0])]
        and named[0] <= named[1]
        and needed[1] <= needed[0]
    )


@pytest.mark.parametrize("record", RECORDS, ids=lambda file: file.parent.name)
def test_its_commands_flags_and_python_names_are_still_offered(record):
    released, today = json.loads(record.read_text(encoding="utf-8")), offer()
    assert [name for name in released if name not in today] == []
    assert {
        name: today[name] for name, old in released.items() if not takes_every_call(old, today[name])
    } == {}


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("photo size= *cache=", True),
        ("photo= size= more= *cache= *other=", True),
        ("photo size= cache=", True),
        ("picture size= *cache=", False),
        ("photo more= size= *cache=", False),
        ("photo size *cache=", False),
        ("photo *size= *cache=", False),
        ("photo size=", False),
        ("photo size= *cache= *other", False),
    ],
)
def test_which_changes_keep_a_signature(new, kept):
    assert takes_every_call(["photo", "size=", "*cache="], new.split()) == kept
