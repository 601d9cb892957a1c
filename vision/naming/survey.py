"""Going over a picture in short steps: outline everything, then name the likeliest outlines."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from models.naming import RELEASE, NamingModels
from vision.naming.candidates import Candidate
from vision.naming.crops import crops_of
from vision.naming.notes import Notes
from vision.naming.outlining import Outliner, span_of
from vision.naming.things import Thing, things_of
from vision.sightings import Pixels, Point

PROBES_A_STEP = 24
NAMES_A_STEP = 4
STEPS_A_NOTE = 12  # so that a restart loses a few seconds
OUTLINING_SHARE = 0.45  # of the time


@dataclass(frozen=True)
class Progress:
    done: float
    """From 0 to 1, which only the last step reaches."""
    named: int
    urgent: bool
    """Whether this step named the last of the urgent spots, so that someone is waiting for its things."""
    things: Callable[[], tuple[Thing, ...]]
    """All that are named so far, the largest first. It costs about as much as a step."""


def name_things(
    picture: Pixels,
    models: NamingModels,
    words: Collection[str],
    *,
    urgent: Callable[[], Iterable[Point]] = tuple,
    notes: Path | None = None,
) -> Iterator[Progress]:
    """Find the things in a picture, and name them from `words`.

    Nothing runs between steps, so the caller may pause or stop at any of them. `urgent` is asked before each
    step for spots to do first. With a `notes` file, a later call goes on from where this one stopped.
    """
    survey = Survey(picture, models, notes)
    known = models.bundle.words.among(words)
    served: set[Point] = set()
    height, width = picture.shape[:2]

    def progress(*, urgent: bool) -> Progress:
        named = survey.named()
        things = partial(things_of, named, span_of(picture), known, models.bundle.calibration)
        return Progress(survey.done, len(named), urgent, things)

    steps = 0
    while survey.done < 1:
        waiting = [(x, y) for x, y in urgent() if (x, y) not in served and 0 <= x < width and 0 <= y < height]
        if waiting:
            survey.name_spot(waiting[0])
            served.add(waiting[0])
        else:
            survey.advance()
        steps += 1
        if notes and (steps % STEPS_A_NOTE == 0 or survey.done == 1):
            survey.notes.write(notes)
        yield progress(urgent=len(set(waiting)) == 1)
    if not steps:
        yield progress(urgent=False)


class Survey:
    def __init__(self, picture: Pixels, models: NamingModels, notes: Path | None = None) -> None:
        self._picture, self._models = picture, models
        self._outliner = Outliner(picture, models.segmenter)
        self._sweep = self._outliner.sweep()
        subject = f"{RELEASE} {picture.shape} {hashlib.sha256(picture.tobytes()).hexdigest()}"
        self.notes = Notes.read(notes, subject) if notes else Notes(subject)
        self._candidates = self.notes.candidates

    @property
    def done(self) -> float:
        if self.notes.probed < len(self._sweep):
            return OUTLINING_SHARE * self.notes.probed / len(self._sweep)
        return 1 - (1 - OUTLINING_SHARE) * len(self._unnamed()) / sum(
            each.wanted for each in self._candidates.all
        )

    def named(self) -> dict[str, Candidate]:
        """By the ids that their things have."""
        return {
            f"guess-{at}": each for at, each in enumerate(self._candidates.all) if each.vectors is not None
        }

    def advance(self) -> None:
        probes = self._sweep[self.notes.probed :][:PROBES_A_STEP]
        if not probes:
            self._name(self._unnamed()[:NAMES_A_STEP])
            return
        for probe in probes:
            for outline in self._outliner.outlines(probe):
                self._candidates.add(outline)
        self.notes.probed += len(probes)
        if self.notes.probed == len(self._sweep):
            self._candidates.choose(*self._picture.shape[1::-1])

    def name_spot(self, board_xy: Point) -> None:
        outlines = [
            each for probe in self._outliner.probes_at(board_xy) for each in self._outliner.outlines(probe)
        ]
        self._name([self._candidates.add(outline) for outline in outlines])

    def _unnamed(self) -> list[Candidate]:
        return [each for each in self._candidates.all if each.wanted and each.vectors is None]

    def _name(self, candidates: list[Candidate]) -> None:
        for candidate in candidates:
            if candidate.vectors is None:
                crops = crops_of(self._picture, candidate.outline.shape)
                candidate.wanted, candidate.vectors = True, self._models.embed(crops).astype(np.float16)
