"""The word files are edited by hand, so these catch what a slip would break."""

import re

import pytest

from annotations import LANGUAGES, Category, Label
from annotations.vocabulary import vocabulary


def test_there_are_enough_meanings():
    assert len(vocabulary()) >= 1500


@pytest.mark.parametrize("category", Category)
def test_each_category_has_plenty_on_both_sides(category):
    labels = [entry.labels[category] for entry in vocabulary()]
    assert labels.count(Label.YES) >= 50
    assert labels.count(Label.NO) >= 500


def test_most_labels_are_decided():
    labels = [label for entry in vocabulary() for label in entry.labels.values()]
    assert labels.count(Label.ARGUABLE) < 0.2 * len(labels)


@pytest.mark.parametrize(("language", "genders"), [("it", "mf"), ("de", "mfn"), ("fr", "mf"), ("es", "mf")])
def test_main_names_have_a_gender(language, genders):
    assert [entry.id for entry in vocabulary() if entry.nouns[language].gender not in set(genders)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_are_filled_in_and_only_main_ones_are_tagged(language):
    names = [(entry.id, name) for entry in vocabulary() for name in entry.names[language]]
    assert [pair for pair in names if not pair[1] or "(" in pair[1]] == []


@pytest.mark.parametrize(("meaning", "language", "homonyms"), [("beak", "en", ("bill",)), ("owl", "en", ())])
def test_a_second_name_can_be_a_meaning_of_its_own(meaning, language, homonyms):
    entry = vocabulary().get(meaning)
    assert entry.homonyms[language] == homonyms
    assert set(homonyms) < set(entry.names[language])


def test_dutch_het_words_are_tagged_neuter():
    genders = {entry.nouns["nl"].text: entry.nouns["nl"].gender for entry in vocabulary()}
    assert {genders[name] for name in ["huis", "meisje", "schip", "zebrapad", "vliegtuig"]} == {"n"}
    assert {genders[name] for name in ["hond", "kastanje", "schildpad", "braam", "radijs"]} == {None}


def test_ids_are_plain_and_every_meaning_has_a_gloss():
    assert [
        e.id for e in vocabulary() if not re.fullmatch(r"[a-z0-9-]+(\.[a-z-]+)?", e.id) or not e.gloss
    ] == []
