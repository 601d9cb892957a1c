"""Verdicts and camera advice, in words that a six-year-old can follow."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from annotations.spelling import bare
from annotations.terms import Category, Language
from annotations.vocabulary import vocabulary
from service.phrases import Subject, phrasebook, subject
from service.phrases.grammar import capitalised, listed
from service.rules.judging.claims import Reason

if TYPE_CHECKING:  # importing vision loads OpenCV
    from vision.sightings import Trouble

# An English name can follow "the" whatever it is, so long as it has no determiner or capital of its own.
_TAKES_THE = re.compile(r"(?!(?:an?|the|some|my|our|your|his|her|their) )[a-z][a-z -]*")
_LOOKS_PLURAL = re.compile(r"(?:[^sui']s|\bmen|children|people|feet|teeth|geese|mice)$")


@lru_cache(4096)  # a round's every reading is put into words again after each move
def explain(reason: Reason, language: Language) -> str:
    book = phrasebook(language)
    template = book.reasons[reason.code]
    name = " ".join((reason.name or "").split())
    named = _subject(name, reason.meaning, language)
    thing = named or Subject(book.words.this, feminine=book.words.this_gender == "f")
    word = book.words.quoted.format(capitalised(name) if template.startswith("{word}") else name)

    phrases = [criterion.wording(book) for criterion in reason.criteria]
    questions = (thing.agree(each.ask).format(thing=thing.text) for each in phrases if each.ask)
    sentence = thing.agree(template).format(
        thing=thing.text,
        word=word if name else book.words.this,
        fits=listed([thing.agree(each.yes) for each in phrases], book.words.all_of),
        fails=listed([thing.agree(each.no) for each in phrases], book.words.all_of),
        questions=" ".join(map(capitalised, questions)),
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
