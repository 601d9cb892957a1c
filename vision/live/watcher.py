"""Frame by frame: follow what is known, read when something has stopped, and say what is new."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from vision.imaging.geometry import Array, grey, resize, scaled_size, size_of
from vision.live.fingers import is_held
from vision.live.follower import Follower
from vision.live.news import is_news, is_same_board
from vision.live.stillness import Stillness
from vision.lotto import LooseCard
from vision.photos import Photo
from vision.reader import Reader
from vision.sightings import Corners, Doubt, Sighting, Status, Trouble

_Thing = TypeVar("_Thing", Sighting, LooseCard)

THUMBNAIL = 384  # long side: a token on a board half as wide as the frame is still five pixels across
WHOLE = 0.85  # with less of itself in view, a board is still on its way in
PATIENCE = 3  # seconds, after which what lies on a board's edge may be a ruler rather than a finger
BLIND = 6  # grey levels of contrast; a frame with less shows a dark room or a covered lens
DARK = 30


@dataclass(frozen=True)
class Followed(Generic[_Thing]):
    """A board or a card, and where it is in this frame."""

    seen: _Thing
    """Its reading, in the coordinates of the frame that was read."""
    corners: Corners
    result: int | None
    """The number of the result that reported it; None while it is covered or half out of view."""
    revises: int | None
    """The result before, if that was of this very board with its tokens laid otherwise."""
    settled: bool
    """No hand lay on it when it was last read, and nothing has moved on it since."""


@dataclass(frozen=True)
class Glimpse:
    """What one frame showed."""

    boards: tuple[Followed[Sighting], ...]
    cards: tuple[Followed[LooseCard], ...]
    new: frozenset[int]
    """The numbers of the results that this frame brought. No number comes twice."""

    @property
    def new_boards(self) -> list[Sighting]:
        return [board.seen for board in self.boards if board.result in self.new]

    @property
    def new_cards(self) -> list[LooseCard]:
        return [card.seen for card in self.cards if card.result in self.new]


@dataclass(frozen=True)
class _Hold:
    """A reading with something on the board's edge."""

    seen: Sighting
    until: float


@dataclass(eq=False)
class _Track(Generic[_Thing]):
    seen: _Thing
    follower: Follower
    result: int | None = None
    revises: int | None = None
    covered: bool = False
    wanted: bool = False
    """Its next reading is a result, news or not."""
    hold: _Hold | None = None


class _View:
    """One frame at the size that it is followed at."""

    def __init__(self, photo: Photo, at: float) -> None:
        self.at = at
        self.thumbnail = resize(photo.pixels, scaled_size(size_of(photo.pixels), THUMBNAIL))
        self.grey = grey(self.thumbnail)
        self._scale = np.divide(photo.size, size_of(self.thumbnail))

    @property
    def is_blind(self) -> bool:
        return bool(self.grey.mean() < DARK and self.grey.std() < BLIND)

    def follower_of(self, corners: Corners) -> Follower:
        return Follower(self.grey, np.array(corners) / self._scale - 0.5)

    def followed(
        self, tracks: Sequence[_Track[_Thing]], stillness: Stillness
    ) -> tuple[Followed[_Thing], ...]:
        return tuple(
            Followed(
                track.seen,
                self._corners(track.follower.quad),
                track.result,
                track.revises,
                settled=not track.covered and stillness.is_read(track.follower.quad),
            )
            for track in tracks
            if track.follower.found
        )

    def _corners(self, quad: Array) -> Corners:
        a, b, c, d = ((round(x, 1), round(y, 1)) for x, y in ((quad + 0.5) * self._scale).tolist())
        return a, b, c, d


class Watcher:
    """Watches one camera. Loose cards are sought only where no board but the `lotto` ones is in view."""

    def __init__(self, reader: Reader, *, lotto: Collection[str] = ()) -> None:
        self.reader = reader
        self.lotto = lotto
        self.readings = 0
        self._numbers = itertools.count(1)
        self._stillness: Stillness | None = None
        self._boards: list[_Track[Sighting]] = []
        self._cards: list[_Track[LooseCard]] = []

    def see(self, photo: Photo, at: float) -> Glimpse:
        """`at` is when the frame was taken, in seconds on any clock."""
        view, known = _View(photo, at), self._results()
        if self._stillness and self._stillness.accepts(view.thumbnail, at):
            self._stillness.add(view.thumbnail, at)
        else:
            self._stillness = Stillness(view.thumbnail, at)
        stillness = self._stillness
        self._boards, self._cards = _follow(self._boards, view), _follow(self._cards, view)
        found = [track for track in self._boards if track.follower.found]
        waited = any(track.covered and track.hold and track.hold.until <= at for track in found)
        if waited or stillness.is_due([track.follower.quad for track in found]):
            self._read(photo, view, stillness)
        boards, cards = view.followed(self._boards, stillness), view.followed(self._cards, stillness)
        return Glimpse(boards, cards, self._results() - known)

    def forget(self) -> None:
        """Whatever lies under the camera will be read and reported afresh."""
        self._stillness, self._boards, self._cards = None, [], []

    def read_again(self) -> None:
        """Report the boards in view once more, each as a revision of its last result."""
        self._stillness, self._cards = None, []
        for track in self._boards:
            track.wanted = True

    def _read(self, photo: Photo, view: _View, stillness: Stillness) -> None:
        if view.is_blind:
            stillness.mark_read(but=())
            return
        self.readings += 1
        sightings = self.reader.read(photo)
        only_lotto = self.lotto and all(sighting.board in self.lotto for sighting in sightings)
        cards = self.reader.loose_cards(photo, sightings) if only_lotto else []
        self._boards = self._take_boards(sightings, view, stillness)
        self._cards = self._take_cards(cards, view, stillness)
        followers = [track.follower for track in self._boards] + [track.follower for track in self._cards]
        stillness.mark_read(but=[each.quad for each in followers if not stillness.is_still(each.quad)])

    def _take_boards(
        self, sightings: Sequence[Sighting], view: _View, stillness: Stillness
    ) -> list[_Track[Sighting]]:
        former, tracks = list(self._boards), []
        followers = [view.follower_of(sighting.corners) for sighting in sightings]
        # Copies of one picture may lie side by side, so each takes the nearest, the best placed first.
        pairs = sorted(zip(sightings, followers, strict=True), key=lambda pair: _gap(pair[1], former))
        for sighting, follower in pairs:
            copies = [track for track in former if track.seen.board == sighting.board]
            track = min(copies, key=lambda each: _gap(follower, [each]), default=_Track(sighting, follower))
            former = [each for each in former if each is not track]
            self._update(track, sighting, follower, view, stillness)
            tracks.append(track)
        # Lotto boards are alike enough for a follower to stay on the one that took its board's place.
        former = [track for track in former if not any(track.follower.lies_on(each) for each in followers)]
        return tracks + _perhaps_hidden(former, stillness)

    def _update(
        self,
        track: _Track[Sighting],
        sighting: Sighting,
        follower: Follower,
        view: _View,
        stillness: Stillness,
    ) -> None:
        if sighting.status is Status.COVERED or not is_held(view.thumbnail, follower.quad):
            track.hold = None
        elif track.hold is None or is_news(track.hold.seen, sighting):
            track.hold = _Hold(sighting, until=view.at + PATIENCE)
        if track.hold:
            status = Status.COVERED if view.at < track.hold.until else Status.DOUBTFUL
            sighting = replace(sighting, status=status, doubts=(*sighting.doubts, Doubt(Trouble.HAND)))
        track.covered = sighting.status is Status.COVERED
        if not track.covered or not track.follower.found:  # else it would follow the hand
            track.follower = follower
        at_rest = not track.covered and follower.in_view >= WHOLE and stillness.is_still(follower.quad)
        if track.result is None or (at_rest and (track.wanted or is_news(track.seen, sighting))):
            track.revises = track.result if is_same_board(track.seen, sighting) else None
            track.seen, track.result = sighting, next(self._numbers) if at_rest else None
            track.wanted = False

    def _take_cards(
        self, cards: Sequence[LooseCard], view: _View, stillness: Stillness
    ) -> list[_Track[LooseCard]]:
        former, tracks = {track.seen.belongs_to: track for track in self._cards}, []
        for card in {card.belongs_to: card for card in cards}.values():
            follower = view.follower_of(card.corners)
            result = track.result if (track := former.pop(card.belongs_to, None)) else None
            if result is None and stillness.is_still(follower.quad):
                result = next(self._numbers)
            tracks.append(_Track(card, follower, result))
        return tracks + _perhaps_hidden(list(former.values()), stillness)

    def _results(self) -> frozenset[int]:
        results = [track.result for track in self._boards] + [track.result for track in self._cards]
        return frozenset(filter(None, results))


def _follow(tracks: Sequence[_Track[_Thing]], view: _View) -> list[_Track[_Thing]]:
    """One that leaves is forgotten, so that the next is new even if it is the very image of it."""
    for track in tracks:
        track.follower.follow(view.grey)
    return [track for track in tracks if not track.follower.has_left]


def _perhaps_hidden(missed: Sequence[_Track[_Thing]], stillness: Stillness) -> list[_Track[_Thing]]:
    """Of those that a reading missed, the ones that still show in part or have something moving over them."""
    kept = (track for track in missed if track.follower.found or not stillness.is_still(track.follower.quad))
    return [replace(track, covered=True, hold=None) for track in kept]


def _gap(follower: Follower, tracks: Sequence[_Track[Sighting]]) -> float:
    middle = follower.quad.mean(axis=0)
    return min(
        (float(np.linalg.norm(each.follower.quad.mean(axis=0) - middle)) for each in tracks), default=0
    )
