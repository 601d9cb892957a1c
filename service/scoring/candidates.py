"""A thing with all that one task needs to know about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from annotations import Item, Label, Language
from annotations.vocabulary import vocabulary
from service.rules.judging.claims import Candidate
from service.rules.judging.house import HouseRule, house_answer
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Evidence, Task
from service.scoring.judge import Judge, Opinion
from service.scoring.meanings import (
    accepted_names,
    is_mere_part,
    key_of,
    main_name,
    meaning_of,
    naming_language,
)
from service.scoring.survey import Naming, Shown, Survey, called, drawn, named_item


@dataclass
class Candidates:
    survey: Survey
    judge: Judge
    task: Task
    language: Language
    house_rules: Sequence[HouseRule] = ()
    _items: dict[str, Candidate] = field(default_factory=dict, init=False, compare=False)
    _glanced: dict[tuple[object, ...], tuple[Candidate, Verdict]] = field(
        default_factory=dict, init=False, compare=False
    )

    def of(self, thing: Shown) -> Candidate:
        if isinstance(thing, Naming):
            return self.glance(thing)[0].but(guess_id=thing.guess.id)
        if thing.id not in self._items:
            part_of = thing.part_of if is_mere_part(thing) else None
            self._items[thing.id] = self._candidate(thing, self._colours(thing)).but(
                item_id=thing.id, part_of=part_of
            )
        return self._items[thing.id]

    def placed(self, thing: Shown) -> Candidate:
        """With a place to show it, for a word. Finding one is slow, and a token has its own."""
        return self.of(thing).but(board_xy=self.survey.regions.middle_of(drawn(thing)))

    def named(self, name: str, meaning: str | None = None) -> Candidate:
        """A thing that a player names and nobody annotated."""
        return self._candidate(named_item({self.language: (name,)}, meaning), {})

    def glance(self, thing: Shown) -> tuple[Candidate, Verdict]:
        """By labels alone where there are any, since the classifier is too slow for hundreds of names."""
        item, colours = called(thing), self._colours(thing)
        if (key := (id(item), *colours.items())) not in self._glanced:
            candidate = self._candidate(item, colours, quick=True)
            self._glanced[key] = candidate, self.task.assess(candidate, self.language)[0].why.verdict
        return self._glanced[key]

    def _colours(self, thing: Shown) -> dict[str, Label]:
        measured = self.survey.colours_of(drawn(thing)) if self._asked_of_drawing else {}
        return {each: measured[each] for each in self._asked_of_drawing if each in measured}

    @cached_property
    def _asked_of_drawing(self) -> list[str]:
        return [each.field for each in self.task.criteria if each.looks_at_drawing]

    def _candidate(self, item: Item, colours: dict[str, Label], *, quick: bool = False) -> Candidate:
        candidate = Candidate(
            key=key_of(item, self.language),
            name=main_name(item, self.language),
            names=accepted_names(item, self.language),
            meaning=meaning_of(item, self.language),
            evidence=self._evidence(item, quick) if self.task.categories else (),
            colours=colours,
        )
        if not self.house_rules:
            return candidate
        return candidate.but(house_rule=house_answer(self.house_rules, candidate, self.task, self.language))

    def _evidence(self, item: Item, quick: bool) -> tuple[Evidence, ...]:
        language, categories = naming_language(item, self.language), self.task.categories
        if quick and (entry := vocabulary().get(item.meaning)):
            opinions = {each: Opinion.of_label(entry.labels[each]) for each in categories}
        elif name := item.name_in(language):
            opinions = self.judge.opinions(name, language, meaning=item.meaning)
        else:
            opinions = dict.fromkeys(categories, Opinion.of_label(Label.ARGUABLE))
        return tuple(
            Evidence(category=each, pack=item.labels.get(each), judge=opinion.label, p=round(opinion.p, 3))
            for each in categories
            for opinion in [opinions[each]]
        )
