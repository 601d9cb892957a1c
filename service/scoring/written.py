"""Turns a written word into a claim."""

from dataclasses import dataclass
from functools import cached_property

from service.rules.judging.claims import Candidate, Claim
from service.rules.tasks import Thing
from service.rules.words.matching import Match, match_word, meanings_of, same_word
from service.scoring.candidates import Candidates
from service.scoring.meanings import accepted_names, key_of
from service.scoring.survey import Shown, called

SEEN_IF_WRITTEN = 0.15
"""The chance from which a guess bears out a written word. That a child wrote it is evidence too."""


@dataclass
class Written:
    candidates: Candidates

    def claim(self, written: str) -> Claim:
        match = self._match(written)
        said = match.taken_for or written
        found = [self._candidate(key) for key in match.keys]
        # For B, "ball" is a plain ball first, then a football, and last the beach ball, which has its own B.
        found.sort(key=lambda each: (not self._is_called(each.name, said), self._fits(each.name)))
        if not match.ambiguous:
            found = [self._as_written(each, said) for each in found or [self.candidates.named(written)]]
        return Claim(
            candidates=tuple(found), word=written, taken_for=match.taken_for, ambiguous=match.ambiguous
        )

    def meant(self, claim: Claim, thing: Candidate) -> Candidate:
        """Pointing at a thing mends a spelling, but does not turn one word into another."""
        said = claim.taken_for or claim.word or ""
        return self._as_written(thing, said) if meanings_of(said, self.candidates.language) else thing

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """What may be written for each thing in the picture, by its key."""
        language, board = self.candidates.language, self.candidates.survey.board
        names = {
            key: [name for each in things for name in accepted_names(called(each), language)]
            for key, things in self._things.items()
        }
        for word in (each for each in board.words if each.language == language):
            item = board.item(word.item or "")
            key = key_of(item, language) if item else self.candidates.named(word.text).key
            names.setdefault(key, []).append(word.text)
        return names

    def _candidate(self, key: str) -> Candidate:
        if key in self._things:
            return self.candidates.placed(self._things[key][0])
        return self.candidates.named(self.names[key][0]).but(vouched=True)

    def _match(self, written: str) -> Match:
        """Of two items that a spelling is as near to, the writer meant the one that fits the letter."""
        names, language = self.names, self.candidates.language
        match = match_word(written, names, language)
        if match.ambiguous and (fitting := [key for key in match.keys if any(map(self._fits, names[key]))]):
            return match_word(written, {key: names[key] for key in fitting}, language)
        return match

    def _as_written(self, candidate: Candidate, said: str) -> Candidate:
        """Only the written word can fit, in either number: "yeux" counts for Y, and as "œil" for O."""
        names = tuple(
            dict.fromkeys([*(name for name in candidate.names if self._is_called(name, said)), said])
        )
        if any(map(self._fits, names)):
            return candidate.but(names=names)
        return candidate.but(name=said, names=names, misnamed=True, house_rule=None)

    def _is_called(self, name: str | None, said: str) -> bool:
        return same_word(name or "", said, self.candidates.language)

    def _fits(self, name: str | None) -> bool:
        fit, _ = self.candidates.task.assess(Thing(name=name, names=(name or "",)), self.candidates.language)
        return fit.name is not None

    @cached_property
    def _things(self) -> dict[str, list[Shown]]:
        groups: dict[str, list[Shown]] = {}
        for thing in self.candidates.survey.things(SEEN_IF_WRITTEN):
            groups.setdefault(key_of(called(thing), self.candidates.language), []).append(thing)
        return groups
