"""Articles, agreement and lists."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from annotations.spelling import without_accents
from annotations.terms import Language
from annotations.vocabulary import Noun

_EN_AN = re.compile(r"(?!uni|u[kfst][aeiou]|usb|eu|ewe|one\b)[aeiou]|hour|x-|mp3")
_IT_LO = re.compile(r"s[^aeiou]|[zxy]|gn|p[sn]|i[aeou]")
_IT_VOWEL = re.compile(r"h?[aeiou]")
_FR_ELIDED = re.compile(r"[aeiou]|yeu|h(?:erb|uil|iver|orizon|omm|abit|uitr|elic|umus)")
# Feminine nouns that open with a stressed a take the masculine article: el agua, un águila.
_ES_STRESSED_A = re.compile(r"h?á|h?a[iu]?[^aeiouáéíóú]+[iu]?[ae]\b")
_CHOICE = re.compile(r"\[([^\]]*)\]")


@dataclass(frozen=True)
class Subject:
    """A noun with its article, and what a sentence must agree with."""

    text: str
    feminine: bool = False
    plural: bool = False

    def agree(self, phrase: str) -> str:
        """Resolve each `[singular|plural]` and `[masculine|feminine|masculine plural|feminine plural]`."""

        def choose(choice: re.Match[str]) -> str:
            forms = choice[1].split("|")
            return forms[2 * self.plural + self.feminine if len(forms) == 4 else self.plural]

        return _CHOICE.sub(choose, phrase)


def subject(noun: Noun, language: Language) -> Subject:
    """The noun as one speaks of such things in general: "a pillow", "milk", "le lait"."""
    return Subject(_ARTICLES[language](noun) + noun.text, noun.gender == "f", noun.plural)


def listed(parts: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def capitalised(text: str) -> str:
    if text.startswith("ij"):  # one letter in Dutch
        return "IJ" + text[2:]
    return text[:1].upper() + text[1:]


def _english(noun: Noun) -> str:
    if noun.plural or noun.mass:
        return ""
    return "an " if _EN_AN.match(without_accents(noun.text, "en")) else "a "


def _italian(noun: Noun) -> str:
    start = without_accents(noun.text, "it")
    lo = bool(_IT_LO.match(start))
    vowel = not lo and bool(_IT_VOWEL.match(start))
    feminine = noun.gender == "f"
    if noun.plural:
        return "le " if feminine else "gli " if lo or vowel else "i "
    if noun.mass:
        return "l’" if vowel else "la " if feminine else "lo " if lo else "il "
    if feminine:
        return "un’" if vowel else "una "
    return "uno " if lo else "un "


def _german(noun: Noun) -> str:
    if noun.plural or noun.mass:
        return ""
    return "eine " if noun.gender == "f" else "ein "


def _french(noun: Noun) -> str:
    feminine = noun.gender == "f"
    if noun.plural:
        return "les "
    if noun.mass:
        return "l’" if _FR_ELIDED.match(without_accents(noun.text, "fr")) else "la " if feminine else "le "
    return "une " if feminine else "un "


def _spanish(noun: Noun) -> str:
    if noun.plural:
        return "las " if noun.gender == "f" else "los "
    feminine = noun.gender == "f" and not _ES_STRESSED_A.match(noun.text.lower())
    if noun.mass:
        return "la " if feminine else "el "
    return "una " if feminine else "un "


def _dutch(noun: Noun) -> str:
    return "" if noun.plural or noun.mass else "een "


_ARTICLES: dict[Language, Callable[[Noun], str]] = {
    "en": _english,
    "it": _italian,
    "de": _german,
    "fr": _french,
    "es": _spanish,
    "nl": _dutch,
}
