import re

import pytest

from annotations import LANGUAGES, Category
from annotations.vocabulary import Noun
from service.phrases import subject
from service.rules.judging.claims import Reason
from service.rules.judging.verdicts import Why
from service.scoring.reasons import advise, category_name, explain
from vision import Trouble


@pytest.mark.parametrize(
    ("language", "name", "sentence"),
    [
        ("en", "pillow", "A pillow is not hard."),
        ("en", "milk", "Milk is not hard."),
        ("en", "trousers", "Trousers are not hard."),
        ("en", "zorbs", "The zorbs are not hard."),
        ("en", "Mr {Tickle} [big|small]", "“Mr {Tickle} [big|small]”: This is not hard."),
        ("it", "mela", "Una mela non è dura."),
        ("it", "forbici", "Le forbici non sono dure."),
        ("it", "zorba", "«Zorba». Questa cosa non è dura."),
        ("de", "Kissen", "Ein Kissen ist nicht hart."),
        ("fr", "eau", "L’eau n’est pas dure."),
        ("es", "agua", "El agua no es dura."),
        ("nl", "kussen", "Een kussen is niet hard."),
    ],
)
def test_sentences_agree_with_the_name(language, name, sentence):
    assert explain(Reason(code=Why.WRONG_CATEGORY, name=name, categories=("hard",)), language) == sentence


@pytest.mark.parametrize(
    ("reason", "sentence"),
    [
        (Reason(code=Why.DUPLICATE, name="apple"), "You already have an apple."),
        (Reason(code=Why.ARGUABLE, name="chair", categories=("soft",)), "Is a chair soft? Decide together."),
        (
            Reason(code=Why.WRONG_CATEGORY, name="apple", categories=("noise", "moves", "wood")),
            "An apple does not make a noise, does not move and is not made of wood.",
        ),
        (Reason(code=Why.FITS_LETTER, name="couch", letters=("C",)), "“Couch” starts with C."),
        (
            Reason(code=Why.WRONG_LETTER, name="egg", letters=("B", "C", "D")),
            "“Egg” does not start with B, C or D.",
        ),
    ],
)
def test_english_reasons(reason, sentence):
    assert explain(reason, "en") == sentence


@pytest.mark.parametrize(
    ("language", "noun", "text"),
    [
        ("en", Noun("unicorn"), "a unicorn"),
        ("en", Noun("hourglass"), "an hourglass"),
        ("it", Noun("zaino", "m"), "uno zaino"),
        ("it", Noun("ape", "f"), "un’ape"),
        ("it", Noun("occhiali", "m", plural=True), "gli occhiali"),
        ("it", Noun("yogurt", "m", mass=True), "lo yogurt"),
        ("fr", Noun("huile", "f", mass=True), "l’huile"),
        ("fr", Noun("houx", "m", mass=True), "le houx"),
        ("es", Noun("águila", "f"), "un águila"),
        ("es", Noun("aula", "f"), "un aula"),
        ("es", Noun("abeja", "f"), "una abeja"),
    ],
)
def test_articles(language, noun, text):
    assert subject(noun, language).text == text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "meaning"), [(None, None), ("zorb", None), (None, "scissors"), (None, "apple")]
)
def test_every_reason_is_a_finished_sentence_of_its_own(language, name, meaning):
    reasons = [
        Reason(code=why, name=name, meaning=meaning, categories=tuple(Category), letters=("A",))
        for why in Why
    ]
    sentences = {explain(reason, language) for reason in reasons}
    assert len(sentences) == len(Why)
    for sentence in sentences:
        assert re.fullmatch(r"[^a-z][^\[\]{}|]+[.?]", sentence)
        assert "  " not in sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_trouble_and_category_has_its_own_words(language):
    assert len({advise(trouble, language) for trouble in Trouble}) == len(Trouble)
    assert len({category_name(category, language) for category in Category}) == len(Category)
