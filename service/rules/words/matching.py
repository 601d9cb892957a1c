"""Finding the item that a written word means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from annotations.spelling import bare
from annotations.terms import Language
from annotations.vocabulary import Entry, vocabulary
from service.rules.words.plurals import singulars, stem
from service.rules.words.sounds import slips, slips_allowed

Names = Mapping[str, Sequence[str]]
"""The accepted names of each meaning in a picture."""


@dataclass(frozen=True)
class Match:
    keys: tuple[str, ...] = ()
    """Empty if the word was not found. Several are a homonym's meanings, unless `ambiguous`."""
    taken_for: str | None = None
    """The name that a misspelt word was read as."""
    ambiguous: bool = False
    """The spelling is as near to one of `keys` as to another, so the writer must say which."""


@dataclass(frozen=True, order=True)
class _Guess:
    slips: int
    edits: int
    name: str
    key: str


def match_word(written: str, names: Names, language: Language) -> Match:
    """Try the word as it stands, then as a plural, then as a synonym, and last as a misspelling."""
    word = bare(written, language)
    if not word:
        return Match()
    meanings = meanings_of(word, language)
    found = (
        [
            key
            for key in names
            if any(_joined(name, language) == _joined(word, language) for name in names[key])
        ]
        or [key for key in names if any(_is_form_of(word, name, language) for name in names[key])]
        or [key for key in names if any(each in meanings for each in _entries(key, names[key], language))]
    )
    # A well-spelt "horse" is no attempt at "house": it may be there, unannotated, so the table decides.
    return Match(tuple(found)) if found or meanings else _match_by_sound(word, names, language)


def same_word(a: str, b: str, language: Language) -> bool:
    """Whether two names differ only in case, article, accents or number."""
    a, b = bare(a, language), bare(b, language)
    return a == b or _is_plural_of(a, b, language) or _is_plural_of(b, a, language)


def spelt_alike(a: str, b: str, language: Language) -> bool:
    """Whether two words that no item answers to are one. With no picture to go by, only the sound counts."""
    if meanings_of(a, language) and meanings_of(b, language):
        return False
    ones, others = ([word, *singulars(word, language)] for word in (bare(a, language), bare(b, language)))
    pairs = [(ones[0], other) for other in others] + [(one, others[0]) for one in ones]
    return any(slips(*pair, language) <= slips_allowed(*pair, language) for pair in pairs)


def word_key(name: str, language: Language) -> str:
    """A key that a name shares with its plural. It is for comparing, and not for showing."""
    word = bare(name, language)
    known = _vocabulary_form(word, language)
    if known is None:
        return stem(word, language)
    # The vocabulary may list both numbers for one meaning.
    everyday = vocabulary().named(known, language)[0]
    both = (each for each in singulars(known, language) if everyday in vocabulary().named(each, language))
    return next(both, known)


def meanings_of(name: str, language: Language) -> list[Entry]:
    """The vocabulary's meanings of a name in either number, the everyday one first."""
    known = _vocabulary_form(bare(name, language), language)
    entries = vocabulary().named(known, language) if known else []
    # Accents may be left out, but where they are given, a "Bär" is no "Bar".
    written = name.strip().casefold()
    as_written = [
        each for each in entries if written.endswith(tuple(map(str.casefold, each.names[language])))
    ]
    return as_written if as_written and not written.isascii() else entries


def _vocabulary_form(word: str, language: Language) -> str | None:
    forms = [word, *singulars(word, language)]
    known = next((form for form in forms if vocabulary().named(form, language)), None)
    return known or _plural_names(language).get(word)


@cache
def _plural_names(language: Language) -> dict[str, str]:
    """The vocabulary's plural names, such as "grapes", by their singulars."""
    plurals = (
        bare(each.nouns[language].text, language) for each in vocabulary() if each.nouns[language].plural
    )
    return {singular: plural for plural in plurals for singular in singulars(plural, language)}


def _is_form_of(word: str, name: str, language: Language) -> bool:
    """A plural always finds its singular, but a "glass" is a thing in itself and not one of "glasses"."""
    meant = bare(name, language)
    if _is_plural_of(word, meant, language):
        return True
    own, theirs = vocabulary().named(word, language), vocabulary().named(meant, language)
    return _is_plural_of(meant, word, language) and not (own and theirs and own[0] not in theirs)


def _is_plural_of(plural: str, singular: str, language: Language) -> bool:
    if singular not in singulars(plural, language):
        return False
    # "Eis" is a word of its own, and so not the plural of "Ei". "Flowers" is only a bouquet's second name.
    named = vocabulary().named(plural, language)
    own = (each for each in named if bare(each.nouns[language].text, language) == plural)
    return all(each.nouns[language].plural or each in vocabulary().named(singular, language) for each in own)


def _entries(key: str, names: Sequence[str], language: Language) -> list[Entry]:
    """What the vocabulary makes of an item: its own meaning if it has one, else its main name's."""
    entry = vocabulary().get(key)
    return [entry] if entry else [each for name in names[:1] for each in meanings_of(name, language)[:1]]


def _joined(name: str, language: Language) -> str:
    return bare(name, language).replace(" ", "")


def _is_typo(word: str, name: str) -> bool:
    return len(word) > 2 and word[0] == name[:1] and OSA.distance(word, name) == 1


def _match_by_sound(word: str, names: Names, language: Language) -> Match:
    forms = [word, *singulars(word, language)]
    guesses = []
    for key, accepted in names.items():
        for name in accepted:
            meant = bare(name, language)
            # Reading an ending as a plural is a small liberty, so the word as written comes first.
            cost = min(slips(form, meant, language) + (form != word) for form in forms)
            edits = OSA.distance(word, meant)
            is_typo = any(_is_typo(form, meant) for form in forms if form == word or len(form) > 3)
            if is_typo or cost <= slips_allowed(word, meant, language):
                guesses.append(_Guess(cost, edits, name, key))
    if not guesses:
        return Match()
    best = min(guesses)
    as_likely = [
        each for each in guesses if each.slips == best.slips or (best.slips and each.edits <= best.edits)
    ]
    meant_keys = [each.key for each in as_likely if same_word(each.name, best.name, language)]
    keys = tuple(dict.fromkeys(each.key for each in as_likely))
    return Match(keys, best.name) if set(keys) == set(meant_keys) else Match(keys, ambiguous=True)
