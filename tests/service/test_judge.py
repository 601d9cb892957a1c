import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotations import LANGUAGES, Category, Label
from annotations.vocabulary import vocabulary
from service.scoring.judge import Judge

JUDGE = Judge()


def having(label, word, language="en", **options):
    return {
        each for each, opinion in JUDGE.opinions(word, language, **options).items() if opinion.label is label
    }


@pytest.mark.parametrize(
    ("word", "yes", "no"),
    [
        ("pillow", "soft", "hard edible"),
        ("PILLOWS", "soft", "hard edible"),
        ("violin", "wood noise", "soft"),
        ("rubber ball", "round", "wood edible"),
        ("zither", "noise", "edible liquid"),
        ("ocelot", "moves", "wood paper"),
        ("kumquats", "edible", "wood noise"),
        ("wooden spoon", "wood hard", "soft"),
        ("plastic spoon", "", "wood edible"),
        ("glass of milk", "fragile liquid edible", "wood"),
        ("paper plate", "paper round", "edible"),
        ("toy car", "moves", "edible"),
        ("chocolate rabbit", "edible", "wood"),
        ("slice of bread", "edible", "wood"),
        ("melted chocolate", "liquid edible", "hard"),
        ("big red apple", "edible round", "wood"),
    ],
)
def test_english_names(word, yes, no):
    assert having(Label.YES, word) >= set(yes.split())
    assert having(Label.NO, word) >= set(no.split())


@pytest.mark.parametrize(
    ("word", "language", "english"),
    [
        ("le mele", "it", "apple"),
        ("DIE ÄPFEL", "de", "apple"),
        ("l’œuf", "fr", "egg"),
        ("pain", "fr", "bread"),
        ("los lápices", "es", "pencil"),
        ("bomen", "nl", "tree"),
        ("Hose", "de", "trousers"),
    ],
)
def test_another_language_goes_through_its_meaning(word, language, english):
    assert having(Label.YES, word, language) == having(Label.YES, english) != set()


@pytest.mark.parametrize(
    ("word", "language"),
    [("blorf", "en"), ("qwzx table", "en"), ("democracy", "en"), ("", "en"), ("🙂", "en"), ("pillow", "de")],
)
def test_a_word_with_no_basis_is_always_a_question(word, language):
    assert having(Label.ARGUABLE, word, language) == set(Category)
    assert not JUDGE.knows(word, language)


def test_a_homonym_is_not_refused_for_what_its_other_sense_fits():
    assert "wood" in having(Label.ARGUABLE, "bat")
    assert "wood" in having(Label.NO, "bat", meaning="bat")
    assert "wood" in having(Label.YES, "bat", meaning="bat.sport")


def test_the_classifier_never_overrules_a_label():
    allowed = {Label.YES: {Label.YES}, Label.ARGUABLE: {Label.ARGUABLE}, Label.NO: {Label.NO, Label.ARGUABLE}}
    for entry in vocabulary():
        for category, opinion in JUDGE.opinions("", "en", meaning=entry.id).items():
            assert opinion.label in allowed[entry.labels[category]], (entry.id, category)


@given(st.text(), st.sampled_from(LANGUAGES))
def test_any_text_gets_thirteen_probabilities(word, language):
    opinions = JUDGE.opinions(word, language)
    assert list(opinions) == list(Category)
    assert all(0 <= opinion.p <= 1 for opinion in opinions.values())
