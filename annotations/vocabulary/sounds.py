"""How names are said, for first sounds and rhymes. `pronouncing.py` makes the files that this reads."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from annotations.spelling import bare, without_accents
from annotations.terms import Label, Language

PRONUNCIATIONS = Path(__file__).with_name("pronunciations")
STRESS = "ˈ"
"""In these files it stands straight before a word's last stressed vowel, and nowhere else."""

_JOINED: dict[Language, str] = {
    "en": "tʃ dʒ eɪ aɪ ɔɪ aʊ əʊ eə ɪə",
    "it": "tʃ dʒ ts",
    "de": "tʃ dʒ ts pf aɪ aʊ ɔʏ",
    "fr": "tʃ dʒ",
    "es": "tʃ",
    "nl": "tʃ dʒ ɛɪ œy ʌʊ",
}
"""Pairs of symbols that a child hears as one sound."""

_NEAR: dict[Language, dict[str, str]] = {
    "en": {"ə": "a", "eə": "ɛ", "ɑː": "a"},
    "it": {},
    "de": {"aː": "a", "eː": "ɛ", "ɛː": "ɛ", "iː": "ɪ", "oː": "ɔ", "uː": "ʊ", "øː": "œ", "yː": "ʏ", "pf": "p"},
    "fr": {"ɛ": "e", "ɔ": "o", "œ": "ø"},
    "es": {"θ": "s"},
    "nl": {"ɣ": "x"},
}
"""Sounds that one accent, or one school, takes for the same and another does not."""

_HALF_STRESSED_ENDS = {"en", "de", "nl"}
"""Where a last syllable may carry a rhyme without the stress, as in "rainbow" and "snow"."""


@dataclass(frozen=True)
class Pronunciation:
    ipa: str
    language: Language

    @property
    def first_sound(self) -> str:
        return self._sounds(self.ipa)[0]

    @property
    def rhyme(self) -> str:
        """From the last stressed vowel on."""
        return self.ipa.rpartition(STRESS)[2]

    def starts_like(self, other: "Pronunciation") -> Label:
        return self._compare(self.first_sound, other.first_sound)

    def rhymes_with(self, other: "Pronunciation") -> Label:
        short, long = sorted((self._sounds(self.rhyme), self._sounds(other.rhyme)), key=len)
        if self.language in _HALF_STRESSED_ENDS and len(short) < len(long) and long[-len(short) :] == short:
            return Label.ARGUABLE
        return self._compare(self.rhyme, other.rhyme)

    def _compare(self, one: str, other: str) -> Label:
        near = _NEAR[self.language]
        ones, others = ([near.get(sound, sound) for sound in self._sounds(ipa)] for ipa in (one, other))
        return Label.YES if one == other else Label.ARGUABLE if ones == others else Label.NO

    def _sounds(self, ipa: str) -> list[str]:
        joined = _JOINED[self.language].replace(" ", "|")
        return re.findall(rf"{joined}|[^ {STRESS}]\N{{COMBINING TILDE}}?ː?", ipa)


def pronounce(name: str, language: Language) -> Pronunciation | None:
    """None unless every word of the name is known. An article in front is not said."""
    words = words_of(name)[-len(bare(name, language).split()) :]
    said = [_lexicon(language).get(word.lower()) for word in words]
    return Pronunciation(" ".join(filter(None, said)), language) if said and all(said) else None


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))


@cache
def _lexicon(language: Language) -> dict[str, str]:
    """Accents may be left out, unless that makes one word of two."""
    lines = (PRONUNCIATIONS / f"{language}.tsv").read_text(encoding="utf-8").splitlines()
    exact = dict(line.split("\t") for line in lines)
    plain = defaultdict(set)
    for word, ipa in exact.items():
        if not word.isascii():
            plain[without_accents(word, language)].add(ipa)
    return {word: ipas.pop() for word, ipas in plain.items() if len(ipas) == 1} | exact
