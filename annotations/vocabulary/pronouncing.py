"""Makes the pronunciation files: `python -m annotations.vocabulary.pronouncing`.

It needs the espeak-ng program and the wordfreq package. Spotscore itself needs neither.
"""

import re
import subprocess
import tomllib

from annotations.board import Record
from annotations.terms import LANGUAGES, Language
from annotations.vocabulary.entries import vocabulary
from annotations.vocabulary.sounds import PRONUNCIATIONS, STRESS, words_of

EVERYDAY_WORDS = 8000
"""Beside the vocabulary's nouns, so that a task can ask for a rhyme with "blue" or "night"."""

_SHORTEST_PART = 3  # letters; shorter words turn up inside others by chance
_FULL_VOWEL = re.compile(r"aɪ|aʊ|ɔʏ|ɛɪ|œy|ʌʊ|eɪ|[aeiouyɑɔɛɪʊʏœø]")


class Mends(Record):
    """What espeak-ng gets wrong in one language. `pronunciations/mends.toml` explains the fields."""

    voice: str
    sounds: tuple[tuple[str, str], ...]
    spellings: tuple[tuple[str, str, str], ...] = ()
    weak_ending: str | None = None
    links: tuple[str, ...] = ()
    words: str

    def apply(self, raw: dict[str, str]) -> dict[str, str]:
        given = dict(pair.split("=") for pair in self.words.split())
        said = {word: given.get(word) or self._by_rule(word, ipa) for word, ipa in raw.items()}
        for word in sorted(said.keys() - given.keys(), key=len):
            said[word] = self._as_compound(word, said) or said[word]
        return said

    def _as_compound(self, word: str, said: dict[str, str]) -> str | None:
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART):
            for link in self.links:
                first, last = word[:cut].removesuffix(link), word[cut:]
                if len(first) >= _SHORTEST_PART and first in said and last in said:
                    return (
                        said[first].replace(STRESS, "")
                        + word[len(first) : cut].replace("e", "ə")
                        + said[last]
                    )
        return None

    def _by_rule(self, word: str, ipa: str) -> str:
        ipa = re.sub(r"\(\w+\)|[ -]", "", ipa)  # the marks of a switch to another language, and of weak words
        for wrong, right in self.sounds:
            ipa = re.sub(wrong, right, ipa)
        for spelling, wrong, right in self.spellings:
            if re.search(spelling, word):
                ipa = re.sub(wrong, right, ipa)
        at = self._last_stress(word, ipa)
        return re.sub("[ˈˌ]", "", ipa[:at]) + STRESS + re.sub("[ˈˌ]", "", ipa[at:])

    def _last_stress(self, word: str, ipa: str) -> int:
        if self.weak_ending is None:
            return max(ipa.rfind("ˈ"), ipa.rfind("ˌ"), 0)
        vowels = [vowel.start() for vowel in _FULL_VOWEL.finditer(ipa)] or [0]
        return vowels[-2 if len(vowels) > 1 and re.search(self.weak_ending, word) else -1]


def words_to_say(language: Language) -> list[str]:
    """The vocabulary's spelling wins, since its capitals tell espeak-ng to spell out "CD"."""
    from wordfreq import top_n_list

    everyday = [word for word in top_n_list(language, EVERYDAY_WORDS) if word.isalpha()]
    named = [word for entry in vocabulary() for name in entry.names[language] for word in words_of(name)]
    return sorted({word.lower(): word for word in everyday + named}.values(), key=str.lower)


def main() -> None:
    tables = tomllib.loads((PRONUNCIATIONS / "mends.toml").read_text(encoding="utf-8"))
    for language in LANGUAGES:
        mends, words = Mends.model_validate(tables[language]), words_to_say(language)
        command = ["espeak-ng", "-q", "--ipa", "-v", mends.voice]
        said = subprocess.check_output(command, input="\n".join([*words, ""]), encoding="utf-8").splitlines()
        mended = mends.apply(dict(zip(map(str.lower, words), said, strict=True)))
        lines = [f"{word}\t{ipa}\n" for word, ipa in mended.items()]
        (PRONUNCIATIONS / f"{language}.tsv").write_bytes("".join(lines).encode())
        print(f"{language}: {len(lines)} words")


if __name__ == "__main__":
    main()
