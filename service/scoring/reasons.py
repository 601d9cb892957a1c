"""Verdicts and camera advice, in words that a six-year-old can follow."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from annotations.spelling import bare
from annotations.terms import Category, Language
from annotations.vocabulary import vocabulary
from service.phrases import Subject, phrasebook, subject
from service.phrases.book import Wording
from service.phrases.grammar import capitalised, listed
from service.rules.judging.claims import Reason
from service.rules.judging.verdicts import Why

if TYPE_CHECKING:  # importing vision loads OpenCV
    from vision.sightings import Trouble

# An English name can follow "the" whatever it is, so long as it has no determiner or capital of its own.
_TAKES_THE = re.compile(r"(?!(?:an?|the|some|my|our|your|his|her|their) )[a-z][a-z -]*")
_LOOKS_PLURAL = re.compile(r"(?:[^sui']s|\bmen|children|people|feet|teeth|geese|mice)$")
_BY_CRITERIA = (Why.FITS_CATEGORY, Why.WRONG_CATEGORY, Why.ARGUABLE)


@lru_cache(4096)  # a round's every reading is put into words again after each move
def explain(reason: Reason, language: Language) -> str:
    book = phrasebook(language)
    template, phrases = book.reasons[reason.code], [criterion.wording(book) for criterion in reason.criteria]
    name = " ".join((reason.name or "").split())
    word = book.words.quoted.format(capitalised(name) if template.startswith("{word}") else name)
    named = _subject(name, reason.meaning, language)
    if name and reason.code in _BY_CRITERIA and all(each.of_word for each in phrases):
        named = Subject(
            book.words.quoted.format(capitalised(name) if template.startswith("{thing}") else name)
        )
    thing = named or Subject(book.words.this, feminine=book.words.this_gender == "f")

    def said(phrase: str, wording: Wording) -> str:
        return thing.agree(phrase).format(thing=thing.text, text=wording.text)

    sentence = thing.agree(template).format(
        thing=thing.text,
        word=word if name else book.words.this,
        fits=listed([said(each.yes, each) for each in phrases], book.words.all_of),
        fails=listed([said(each.no, each) for each in phrases], book.words.all_of),
        questions=" ".join(capitalised(said(each.ask, each)) for each in phrases if each.ask),
        letters=listed([each.name for each in phrases], book.words.one_of),
    )
    sentence = capitalised(sentence.strip())
    if name and not named and ("{thing}" in template or "{questions}" in template):
        return book.words.about.format(word=book.words.quoted.format(capitalised(name)), sentence=sentence)
    return sentence


def advise(trouble: "Trouble", language: Language) -> str:
    return phrasebook(language).advice[trouble]


def category_name(category: Category, language: Language) -> str:
    return phrasebook(language).categories[category].name


def _subject(name: str, meaning: str | None, language: Language) -> Subject | None:
    """The name with its article, or None where that would mean guessing its gender."""
    entry = vocabulary().get(meaning)
    if entry and name in ("", entry.nouns[language].text):
        return subject(entry.nouns[language], language)
    for each in vocabulary().named(name, language):
        if bare(each.nouns[language].text, language) == bare(name, language):
            return subject(each.nouns[language], language)
    if language == "en" and _TAKES_THE.fullmatch(name):
        return Subject(f"the {name}", plural=bool(_LOOKS_PLURAL.search(name.split(" of ")[0])))
    return None
