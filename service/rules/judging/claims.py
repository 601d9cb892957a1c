"""A token or a written word, with all that is known about what it may mean.

A claim carries its own names and evidence, so that the rules need no pack and no model.
"""

import math
from typing import Literal

from annotations.board import Point, Tick
from annotations.terms import Label
from service.rules.judging.verdicts import Verdict, Why
from service.rules.tasks import Criteria, Thing
from service.rules.values import Value

SAME_SPOT = 1.5
"""In token radii. Under 2, since two tokens that merely touch may lie on different things."""


class Disc(Value):
    """A place on the board's picture, in its pixels."""

    board_xy: Point
    radius: float

    @classmethod
    def of(cls, tick: Tick) -> "Disc":
        return cls(board_xy=tick.board_xy, radius=tick.radius)

    def is_at(self, other: "Disc") -> bool:
        return math.dist(self.board_xy, other.board_xy) <= SAME_SPOT * max(self.radius, other.radius)


class Candidate(Thing):
    """An item that a claim may stand for."""

    item_id: str | None = None
    """None for a thing that a player named and nobody annotated."""
    key: str
    """What counts once: the same for repeats, plurals and synonyms, and different for homonyms."""
    board_xy: Point | None = None
    """Where to show it, if it was written and so has no token."""
    house_rule: bool | None = None
    likelihood: float | None = None
    """Of the token's place if it was aimed here, times the chance of that aim. Older claims have none."""
    part_of: str | None = None
    """The item that a child would name instead: the ship, for its hull."""
    guess_id: str | None = None
    """The outline that a model gave this name, if no person did."""
    misnamed: bool = False
    """It was written under a name that does not fit, as "dog" for a puppy and P."""
    vouched: bool = False
    """Nobody outlined it, but a table accepted it for this picture in an earlier round."""

    @property
    def subject(self) -> str:
        """What a ruling is about. Two apples are alike, but a metal chair is not a wooden one."""
        if self.misnamed:
            return f"{self.key} as {self.name}"
        return " ".join([self.key, *self.labels.values()])

    @property
    def labels(self) -> dict[str, Label]:
        """What is known of this very drawing, by topic."""
        return {each.category.value: each.pack for each in self.evidence if each.pack} | self.colours


class Handwriting(Value):
    """How a word was read from paper."""

    strip: str
    """The id of its picture, which shows this word alone."""
    unclear: bool = False
    readings: tuple[str, ...] = ()
    """What to offer in its place, the likeliest first. An unclear word is among them, to be confirmed."""


class Claim(Value):
    id: str = ""
    player: int = 0
    candidates: tuple[Candidate, ...] = ()
    """The items under a token's centre, or those that a word may mean, the likeliest first."""
    neighbours: tuple[Candidate, ...] = ()
    """Other items that a token overlaps. Without a likelihood, they are only offered in a dispute."""
    guessed: tuple[Candidate, ...] = ()
    """What a model makes of the token's place, the likeliest first."""
    unknown: float = 0
    """The likelihood of all that the model has no name for."""
    share: float = 0.2
    """How much of the picture fits the task. The less does, the less a token lies near it by luck."""
    meant: Candidate | None = None
    """What the player says that they meant."""
    named_here: bool = False
    """The board learnt that item from this claim, so another name mends it rather than adding one."""

    disc: Disc | None = None
    colour: str | None = None
    confidence: float = 1
    stray: bool = False
    ticked: bool | None = None
    """The table's answer for this spot in an earlier round."""

    word: str | None = None
    taken_for: str | None = None
    ambiguous: bool = False
    handwriting: Handwriting | None = None

    @property
    def possible(self) -> tuple[Candidate, ...]:
        return (*self.candidates, *self.neighbours, *self.guessed)

    @property
    def is_weighed(self) -> bool:
        """Its readings are chosen by their likelihoods, and not by what lies under its centre."""
        return not self.meant and any(each.likelihood for each in self.possible)

    @property
    def readings(self) -> tuple[Candidate, ...]:
        return (self.meant,) if self.meant else self.possible if self.is_weighed else self.candidates

    @property
    def is_unseen(self) -> bool:
        """A word for something that nobody has shown to be in the picture."""
        seen = any(each.item_id or each.guess_id or each.vouched for each in self.candidates)
        return self.word is not None and not self.meant and not seen


class Ruling(Value):
    """The table's decision. It is about an item, else a spot that has no name, else only its own claim."""

    claim: str
    fits: bool
    by: Literal["host", "vote"]
    name: str | None = None
    subject: str | None = None
    spot: Disc | None = None
    ownership: bool = False
    """It says only whether the token is the player's. One that is, is then judged like any other."""
    aim: bool = False
    """It says only whether the token was meant for what fits. One that was, is judged like any other."""
    twice: bool = False
    """It refuses its own claim as the same thing twice, and says nothing of whether that fits."""

    @property
    def is_alone(self) -> bool:
        return self.subject is None and self.spot is None


class Reason(Criteria):
    """All that is needed to explain a verdict in any language, with the criteria that it turns on."""

    code: Why
    name: str | None = None
    """The item's name or the written word. Where it is the word that counts, the name that fits."""
    meaning: str | None = None


class Judgement(Value):
    verdict: Verdict
    reason: Reason
    credited: Candidate | None = None
    about: Literal["item", "spot", "claim", "ownership", "aim"] = "item"
    """What a ruling on this verdict would decide."""

    @property
    def is_guess(self) -> bool:
        return bool(self.credited and self.credited.guess_id)
