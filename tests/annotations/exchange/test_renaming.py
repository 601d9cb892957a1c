import pytest

from annotations import Item
from annotations.exchange.renaming import following_name
from annotations.vocabulary import vocabulary

WORD = vocabulary().get("pig")
PIG = Item(id="pig", names=WORD.names, meaning="pig", region=[[(0, 0), (9, 0), (9, 9)]])


def renamed(before, spoken="en", **names):
    return following_name(before, before.model_copy(update={"names": before.names | names}), spoken)


@pytest.mark.parametrize("others", [(), WORD.names["en"][1:]], ids=["all replaced", "synonyms left"])
def test_a_pig_that_becomes_a_mud_puddle_keeps_nothing_of_a_pig(others):
    puddle = renamed(PIG.model_copy(update={"labels": WORD.labels}), en=("mud puddle", *others))
    assert (puddle.names, puddle.meaning, puddle.labels) == ({"en": ("mud puddle",)}, None, {})


def test_what_a_person_set_stays():
    ours = {"names": WORD.names | {"de": ("Wutz",)}, "labels": {"soft": "yes", "noise": "yes"}}
    cow = renamed(PIG.model_copy(update=ours), en=("cow",))
    assert (cow.meaning, cow.name_in("it"), cow.name_in("de")) == ("cow", "mucca", "Wutz")
    assert cow.labels == ours["labels"]


def test_a_label_that_overrules_the_word_stays_among_copied_ones():
    copied = PIG.model_copy(update={"labels": WORD.labels | {"wood": "yes"}})
    assert renamed(copied, en=("mud puddle",)).labels == {"wood": "yes"}


@pytest.mark.parametrize(("name", "meaning"), [("pig", "own.pig"), ("Babe", "pig")])
def test_a_meaning_that_a_person_chose_stays(name, meaning):
    chosen = PIG.model_copy(update={"names": {"en": (name,)}, "meaning": meaning})
    assert renamed(chosen, en=("Wilbur",)).meaning == meaning


@pytest.mark.parametrize(("spoken", "meaning"), [("de", "cow"), ("en", "pig")])
def test_a_name_in_another_language_is_a_translation_unless_that_is_the_persons_own(spoken, meaning):
    assert renamed(PIG, spoken, de=("Kuh",)).meaning == meaning
