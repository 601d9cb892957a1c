"""Comparing names as the rules do: without case, accents, or an article or number in front."""

import re
import unicodedata
from functools import lru_cache

from annotations.terms import Language

_ARTICLES: dict[Language, str] = {
    "en": r"(?:an?|the|some) ",
    "it": r"(?:il|lo|la|i|gli|le|un|uno|una|del|dello|della|dei|degli|delle) |(?:l|un|dell)'",
    "de": r"(?:der|die|das|den|ein|eine|einen) ",
    "fr": r"(?:le|la|les|un|une|des|du|de la) |(?:de l|l|d)'",
    "es": r"(?:el|la|los|las|un|una|unos|unas) ",
    "nl": r"(?:de|het|een|'t|'n) ",
}
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "’": "'", "‘": "'", "`": "'"})


def without_accents(text: str, language: Language) -> str:
    """Lower case without marks, though Spanish keeps ñ as a letter of its own."""
    letters = unicodedata.normalize("NFKC", text).casefold().translate(_LIGATURES)
    return "".join(
        letter if letter == "ñ" and language == "es" else unicodedata.normalize("NFD", letter)[0]
        for letter in letters
    )


@lru_cache(2**15)  # every name near every token is compared
def bare(name: str, language: Language) -> str:
    """The form in which two names are compared: "L'Œuf " and "oeuf" are the same."""
    words = " ".join(without_accents(name, language).split())
    unarticled = re.sub(rf"^(?:{_ARTICLES[language]}|\d+ )", "", words).strip() or words
    return " ".join(re.findall(r"[^\W_]+", unarticled))


def initial(name: str, language: Language) -> str:
    """The capital letter that a name counts for, or "" if it has none."""
    return bare(name, language)[:1].upper()
