"""Which word a piece of handwriting is, given what a player is likely to write for this picture and letter.

Each spelling's likelihood comes from the recogniser, and its prior from what kind of word it is. The pen's
own spellings compete with the picture's names, so that a word which is on no list can win.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from annotations import Language
from annotations.spelling import bare, initial
from annotations.vocabulary import vocabulary
from service.rules.words.matching import Names, match_word, meanings_of
from service.rules.words.sounds import slips
from vision.handwriting import Lattice, Lexicon, plain

# Log prior odds of each kind of spelling, against a name in the picture that starts with the letter.
FITTING_NAME = 0.0
PLURAL = -2.0
NOT_IN_PICTURE = -3.0  # a word of the vocabulary that starts with the letter
MISSPELT = -4.0
OTHER_LETTER = -5.0
UNKNOWN, UNKNOWN_PER_LETTER = -6.0, -0.5

SURE_SHARE = 0.75  # of the posterior: a thing that has less is asked about
CLEARLY_SPELT = 0.3  # a likelihood: below it, a far-fetched mending would be a guess upon a guess
ONE_CONSONANT = 2  # slips: a mending that takes more is far-fetched
OTHER_READINGS = 3
FAINTEST_READING = -25.0  # log odds against the best spelling: below this a name is not worth offering
UNREADABLE = "?"


class Kind(Enum):
    NAME = auto()
    """Of something in the picture, in either number."""
    MISSPELT_NAME = auto()
    OTHER_WORD = auto()
    """The vocabulary has it."""
    UNKNOWN = auto()


@dataclass(frozen=True)
class Reading:
    written: str
    """What the pen spelt, as far as it can be read."""
    score: float
    """The log of its likelihood times its prior."""
    fits: bool
    """It starts with the letter, or is spelt nearly as a name that does."""
    kind: Kind
    sure: bool
    others: tuple[str, ...]
    """Names of other things in the picture that it may be, the likeliest first."""

    @property
    def is_word(self) -> bool:
        return self.kind in (Kind.NAME, Kind.OTHER_WORD)

    @property
    def is_find(self) -> bool:
        """It is a name in the picture, and starts with the letter."""
        return self.kind is Kind.NAME and self.fits

    @property
    def is_stray(self) -> bool:
        """It is no known word, and does not start with the letter."""
        return not self.is_word and not self.fits


@dataclass(frozen=True)
class _Spelling:
    text: str
    kind: Kind
    prior: float
    things: tuple[str, ...] = ()
    is_far: bool = False


class Speller:
    def __init__(self, names: Names, letters: Collection[str], language: Language) -> None:
        self.language, self._letters = language, letters
        self._fitting = {key: names[key] for key in names if any(map(self._fits, names[key]))}
        things = defaultdict(list)
        for key, accepted in names.items():
            for name in dict.fromkeys(accepted):
                things[name].append(key)
        rivals = (name for entry in vocabulary() for name in entry.names[language] if self._fits(name))
        listed = [_Spelling(name, Kind.OTHER_WORD, NOT_IN_PICTURE) for name in rivals] + [
            _Spelling(name, Kind.NAME, FITTING_NAME if self._fits(name) else OTHER_LETTER, tuple(keys))
            for name, keys in things.items()
        ]
        self._listed = {plain(each.text): each for each in listed if plain(each.text)}
        self._lexicon = Lexicon(self._listed)

    def read(self, lattice: Lattice) -> Reading:
        ranked = self._ranked(lattice)
        shares: dict[tuple[str, ...], float] = defaultdict(float)
        for score, each in ranked:
            shares[each.things] += math.exp(score - ranked[0][0])
        things, *rivals = sorted(shares, key=lambda each: -shares[each])
        score, best = next(pair for pair in ranked if pair[1].things == things)
        is_far_fetched = best.is_far and score - best.prior < math.log(CLEARLY_SPELT)
        names = {each.things: each.text for _, each in reversed(ranked) if each.prior == FITTING_NAME}
        return Reading(
            written=best.text or UNREADABLE,
            score=score,
            fits=self._fits(best.text) or (best.kind is Kind.MISSPELT_NAME and not best.is_far),
            kind=best.kind,
            sure=shares[things] >= SURE_SHARE * sum(shares.values()) and not is_far_fetched,
            others=tuple(names[each] for each in rivals if each in names)[:OTHER_READINGS],
        )

    def _ranked(self, lattice: Lattice) -> list[tuple[float, _Spelling]]:
        """The spellings that stand a chance, the best first, each with its score."""
        free = self._free_spellings(lattice)
        spellings = [*self._listed.values(), *free.values()]
        scores = np.r_[lattice.log_likelihoods(self._lexicon), lattice.log_likelihoods(Lexicon(free))]
        scores += [each.prior for each in spellings]
        standing = np.argsort(-scores)[: (scores > scores.max() + FAINTEST_READING).sum()]
        return [(float(scores[index]), spellings[index]) for index in standing]

    def _free_spellings(self, lattice: Lattice) -> dict[str, _Spelling]:
        """By their plain letters. The likeliest keeps its accents, and any spaces that part real words."""
        words = re.findall(r"[^\W\d]+'?", lattice.text)
        spaced = " ".join(words).replace("' ", "'")
        likeliest = spaced if len(spaced) > 3 * len(words) else "".join(words)
        texts = {plain(text): text for text in (*lattice.spellings(), likeliest)}
        return {key: self._weigh(text) for key, text in texts.items() if key not in self._listed}

    def _weigh(self, text: str) -> _Spelling:
        language = self.language
        if listed := self._listed.get(plain(bare(text, language))):  # it has an article
            return _Spelling(text, listed.kind, listed.prior + PLURAL, listed.things)
        match = match_word(text, self._fitting, language)
        if match.taken_for or match.ambiguous:
            distance = slips(bare(text, language), bare(match.taken_for or "", language), language)
            return _Spelling(text, Kind.MISSPELT_NAME, MISSPELT, match.keys, distance > ONE_CONSONANT)
        if match.keys:
            return _Spelling(text, Kind.NAME, PLURAL, match.keys)
        if meanings_of(text, language):
            prior = NOT_IN_PICTURE + PLURAL if self._fits(text) else OTHER_LETTER
            return _Spelling(text, Kind.OTHER_WORD, prior)
        return _Spelling(text, Kind.UNKNOWN, UNKNOWN + UNKNOWN_PER_LETTER * len(text))

    def _fits(self, name: str) -> bool:
        return initial(name, self.language) in self._letters
