"""Turns tokens and words into claims, by joining a board's annotations with the judge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from annotations import Board, Item, Label, Language, Regions
from service.rules.judging.claims import Candidate, Claim, Disc
from service.rules.judging.house import HouseRule, house_answer, recall
from service.rules.tasks import Evidence, Task, Thing
from service.rules.words.matching import Match, match_word, same_word
from service.scoring.judge import Judge
from service.scoring.meanings import accepted_names, key_of, main_name, meaning_of, naming_language


@dataclass
class Referee:
    """The referee of one task on one board."""

    board: Board
    regions: Regions
    judge: Judge
    task: Task
    language: Language
    house_rules: Sequence[HouseRule] = ()
    _candidates: dict[str, Candidate] = field(default_factory=dict, init=False)

    def token(self, disc: Disc, colour: str, confidence: float = 1) -> Claim:
        spot = self.regions.at(disc.board_xy, disc.radius)
        ticks = ((tick.topics, tick.fits) for tick in self.board.ticks if disc.is_at(Disc.of(tick)))
        return Claim(
            candidates=tuple(map(self.item, spot.meant)),
            neighbours=tuple(map(self.item, spot.neighbours)),
            disc=disc,
            colour=colour,
            confidence=confidence,
            ticked=recall(self.task.topics(self.language), ticks),
        )

    def word(self, written: str) -> Claim:
        match = self._match(written)
        said = match.taken_for or written
        found = [self._as_called(self.placed(self._items_by_key[key][0]), said, match) for key in match.keys]
        # For B, "ball" is a plain ball first, then a football, and last the beach ball, which has its own B.
        found.sort(key=lambda each: (not self._is_called(each.name, said), self._fits(each.name)))
        return Claim(
            candidates=tuple(found) or (self.named(written),),
            word=written,
            taken_for=match.taken_for,
            ambiguous=match.ambiguous,
        )

    def item(self, item: Item) -> Candidate:
        if item.id not in self._candidates:
            self._candidates[item.id] = self._candidate(item).but(item_id=item.id)
        return self._candidates[item.id]

    def placed(self, item: Item) -> Candidate:
        """An item with a place to show it, for a word. Finding one is slow, and a token has its own."""
        return self.item(item).but(board_xy=self.regions.middle_of(item))

    def named(self, name: str, meaning: str | None = None) -> Candidate:
        """A thing that a player names and nobody annotated."""
        return self._candidate(
            Item.model_construct(id="", names={self.language: (name,)}, meaning=meaning, region=())
        )

    def _match(self, written: str) -> Match:
        """Of two items that a spelling is as near to, the writer meant the one that fits the letter."""
        names = self._names_by_key
        match = match_word(written, names, self.language)
        if match.ambiguous and (fitting := [key for key in match.keys if any(map(self._fits, names[key]))]):
            return match_word(written, {key: names[key] for key in fitting}, self.language)
        return match

    def _as_called(self, candidate: Candidate, said: str, match: Match) -> Candidate:
        """The writer's own name for it comes first. A plural counts for its own letter too: "yeux"."""
        names = sorted(candidate.names, key=lambda name: not self._is_called(name, said))
        return candidate.but(names=tuple(dict.fromkeys(names if match.ambiguous else [*names, said])))

    def _is_called(self, name: str | None, said: str) -> bool:
        return same_word(name or "", said, self.language)

    def _fits(self, name: str | None) -> bool:
        fit, _ = self.task.assess(Thing(name=name, names=(name or "",)), self.language)
        return fit.name is not None

    def _candidate(self, item: Item) -> Candidate:
        candidate = Candidate(
            key=key_of(item, self.language),
            name=main_name(item, self.language),
            names=accepted_names(item, self.language),
            meaning=meaning_of(item, self.language),
            evidence=self._evidence(item) if self.task.categories else (),
        )
        return candidate.but(house_rule=house_answer(self.house_rules, candidate, self.task, self.language))

    def _evidence(self, item: Item) -> tuple[Evidence, ...]:
        language = naming_language(item, self.language)
        name = item.name_in(language)
        opinions = self.judge.opinions(name, language, meaning=item.meaning) if name else None
        return tuple(
            Evidence(
                category=category,
                pack=item.labels.get(category),
                judge=opinions[category].label if opinions else Label.ARGUABLE,
                p=round(opinions[category].p, 3) if opinions else 0.5,
            )
            for category in self.task.categories
        )

    @cached_property
    def _items_by_key(self) -> dict[str, list[Item]]:
        groups: dict[str, list[Item]] = {}
        for item in self.board.items:
            groups.setdefault(key_of(item, self.language), []).append(item)
        return groups

    @cached_property
    def _names_by_key(self) -> dict[str, list[str]]:
        return {
            key: [name for item in items for name in accepted_names(item, self.language)]
            for key, items in self._items_by_key.items()
        }
