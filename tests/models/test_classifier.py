import pytest

from annotations import Category
from models.classifier import MODEL, YES_FROM, Classifier, no_below
from models.classifier_terms import NOTHING, Terms
from models.training.classifier.evaluate import figures

TERMS = Terms(
    everyday_nouns=["cup", "fort", "goose", "knife", "paper", "pit", "car", "snow", "tea"],
    other_nouns=["tea bag", "zither"],
    modifiers=["big", "wooden"],
    plain_words=["birthday", "sleep"],
    irregular_plurals=["geese>goose"],
)


@pytest.fixture(scope="module")
def classifier():
    return Classifier()


@pytest.mark.parametrize(
    ("name", "head", "contents", "modifiers"),
    [
        ("The CUPS", "cup", "", []),
        ("geese", "goose", "", []),
        ("knives", "knife", "", []),
        ("cup-2", "cup", "", []),
        ("cup (blue)", "cup", "", []),
        ("big tea-bags", "tea bag", "", ["big"]),
        ("a big paper cup of tea", "cup", "tea", ["paper", "big"]),
        ("cup full of snow", "cup", "snow", []),
        ("cup made of paper", "cup", "", ["paper"]),
        ("cup made out of paper", "cup", "", ["paper"]),
        ("goose with a zither", "goose", "", []),
        ("sleeping birthday goose", "goose", "", []),
        ("snowfort", "fort", "", ["snow"]),
    ],
)
def test_a_name_is_split_into_terms(name, head, contents, modifiers):
    phrase = TERMS.parse(name)
    assert (TERMS.names[phrase.head], TERMS.names[phrase.contents]) == (head, contents)
    assert [TERMS.names[row] for row in phrase[2:] if row != NOTHING] == modifiers


@pytest.mark.parametrize(
    "name",
    ["", "the", "42", "wooden", "blorf", "blorf cup", "cup of blorf", "carpit", "of", "made of", "cup " * 99],
)
def test_a_name_with_no_basis_has_no_terms(name):
    assert TERMS.parse(name) is None


def test_the_file_is_small_and_answers_for_the_wheel(classifier):
    assert MODEL.stat().st_size < 15_000_000
    assert list(classifier.base_rates) == list(Category)


def test_a_look_up_reaches_into_a_phrase(classifier):
    rubbery = dict.fromkeys(Category, 0.01) | {"soft": 0.99}
    assert classifier.probabilities("red anvil")["soft"] < no_below("soft")
    assert classifier.probabilities("red anvil", {"anvil": rubbery}.get)["soft"] >= YES_FROM


def test_the_net_alone_is_good_on_words_kept_out_of_training(classifier):
    measured = figures(classifier)
    assert measured["words"] > 200
    assert measured["auc"] > 0.93
    assert measured["agrees"] > 0.97
    assert measured["wrongly_refused"] < 0.03
    assert measured["calibration_error"] < 0.04
