"""The nouns of WordNet 3.0 that name something one could see."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordfreq import zipf_frequency

from models.classifier_terms import words_of

# How likely a sense is to be the one in a picture, by WordNet's lexicographer file.
_PICTURABLE = {
    3: 0.5,  # the most general things: animal, plant, food
    5: 1.0,  # animals
    6: 1.0,  # artefacts
    8: 0.6,  # the body
    10: 0.1,  # communication: mostly abstract, but also letters and signs
    13: 1.5,  # food, which beats the plant or animal that it comes from
    15: 0.1,  # places
    17: 0.8,  # natural objects
    18: 0.2,  # people, since most nouns are also an insult or a nickname
    19: 0.3,  # weather
    20: 0.8,  # plants
    21: 0.1,  # money
    25: 0.3,  # shapes
    27: 0.6,  # substances
}
_MOSTLY_ABSTRACT = frozenset({10, 15, 19, 21})
# In those files, only the kinds of these count.
_VISIBLE_KINDS = frozenset(
    {"publication", "sign", "correspondence", "card", "sheet", "signal", "poster", "ticket", "currency"}
    | {"tract", "atmospheric phenomenon", "print media", "label"}
)
_PEOPLE, _PLANTS = 18, 20
_LEAST_ZIPF, _LEAST_ZIPF_FOR_PEOPLE = 1.7, 3.0  # rarer words would cost time and never be asked for
_LEAST_ZIPF_FOR_LONG_NAMES = 3.5  # the last word of a botanist's name says enough
_COMMON_ZIPF = 2.5
_LEAST_SHARE = 0.08  # "love" can mean a person, but too seldom to be judged as one
_MOST_SENSES = 3
_LEAST_RIVAL = 0.2  # of the best sense's weight


@dataclass(frozen=True)
class Sense:
    id: str
    file: int
    lemmas: tuple[str, ...]
    gloss: str
    parents: tuple[str, ...]
    is_instance: bool

    @property
    def description(self) -> str:
        return f"{self.lemmas[0]}: {self.gloss}"


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.senses = {sense.id: sense for sense in map(_sense, self._rows("data.noun"))}
        self.ancestors = cache(self._ancestors)

    def things(self) -> dict[str, dict[Sense, float]]:
        """Each usable term, with the weights of its likeliest visible senses."""
        uses = self._uses()
        found = {}
        for lemma, _, count, *rest in map(str.split, self._rows("index.noun")):
            senses = [self.senses[each] for each in rest[-int(count) :]]
            counts = [(uses[lemma][rank] + 1) / rank for rank in range(1, len(senses) + 1)]
            visible = {
                sense: n for sense, n in zip(senses, counts, strict=True) if self._visible(sense, lemma)
            }
            if sum(visible.values()) >= _LEAST_SHARE * sum(counts):
                weights = {sense: n * _PICTURABLE[sense.file] for sense, n in visible.items()}
                best = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_SENSES]
                likely = [sense for sense in best if weights[sense] >= _LEAST_RIVAL * weights[best[0]]]
                found[" ".join(words_of(lemma))] = {sense: weights[sense] for sense in likely}
        return found

    def irregular_plurals(self) -> dict[str, str]:
        pairs = (row.split()[:2] for row in self._rows("noun.exc"))
        return {" ".join(words_of(plural)): " ".join(words_of(singular)) for plural, singular in pairs}

    def common_words(self) -> set[str]:
        """Words of any kind that could stand before a noun."""
        lemmas = (
            row.split()[0] for kind in ("noun", "adj", "verb", "adv") for row in self._rows(f"index.{kind}")
        )
        return {
            each
            for each in lemmas
            if each.isalpha() and len(each) > 2 and zipf_frequency(each, "en") >= _COMMON_ZIPF
        }

    def licence(self) -> str:
        """The notice that must travel with anything made from WordNet."""
        rows = (self.folder / "index.noun").read_text(encoding="utf-8").splitlines()
        return " ".join(word for row in rows if row.startswith(" ") for word in row.split()[1:])

    def _visible(self, sense: Sense, lemma: str) -> bool:
        if sense.is_instance or sense.file not in _PICTURABLE or len(lemma) < 3:
            return False
        words = words_of(lemma)
        least = _LEAST_ZIPF_FOR_PEOPLE if sense.file == _PEOPLE else _LEAST_ZIPF
        if len(words) > 1 and (sense.file == _PLANTS or len(words) > 2):
            least = _LEAST_ZIPF_FOR_LONG_NAMES
        if not all(word.isalpha() and zipf_frequency(word, "en") >= least for word in words):
            return False
        kinds = {self.senses[each].lemmas[0] for each in self.ancestors(sense.id)}
        if sense.file in _MOSTLY_ABSTRACT:
            return bool(kinds & _VISIBLE_KINDS)
        spelt_small = lemma.replace("_", " ") in sense.lemmas
        if sense.file == _PEOPLE:
            return spelt_small and len(words) == 1
        return not kinds & {"taxonomic group", "microorganism", "enzyme"}

    def _ancestors(self, sense_id: str) -> frozenset[str]:
        return frozenset({sense_id}).union(*map(self.ancestors, self.senses[sense_id].parents))

    def _uses(self) -> dict[str, dict[int, int]]:
        """How often each sense of a noun occurs in WordNet's tagged texts, by its rank."""
        uses: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for key, rank, count in map(str.split, self._rows("cntlist.rev")):
            lemma, _, kind = key.partition("%")
            if kind.startswith("1"):
                uses[lemma][int(rank)] = int(count)
        return uses

    def _rows(self, name: str) -> Iterator[str]:
        rows = (self.folder / name).read_text(encoding="utf-8").splitlines()
        return (row for row in rows if not row.startswith(" "))  # the licence is indented


def _sense(row: str) -> Sense:
    data, _, gloss = row.partition(" | ")
    offset, file, _, count, *fields = data.split()
    lemmas = fields[: 2 * int(count, 16) : 2]
    pointers = fields[2 * int(count, 16) + 1 :]
    links = list(zip(pointers[::4], pointers[1::4], strict=True))
    return Sense(
        id=offset,
        file=int(file),
        lemmas=tuple(lemma.replace("_", " ") for lemma in lemmas),
        gloss=gloss.split('"')[0].strip(" ;"),
        parents=tuple(target for kind, target in links if kind == "@"),
        is_instance=any(kind == "@i" for kind, _ in links),
    )
