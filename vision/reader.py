"""The pipeline, from a photo to what is on each board in it."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from threadpoolctl import threadpool_limits

from vision.appearance.light import Comparison, match_light
from vision.appearance.marks import read_mark
from vision.appearance.owner import name_border
from vision.appearance.troubles import Obstruction, find_obstruction, find_troubles, status_of
from vision.errors import PhotoError
from vision.imaging.geometry import grey
from vision.lotto import LooseCard, LottoReader
from vision.photos import Photo
from vision.registration.align import refine
from vision.registration.findings import MIN_AGREEMENT
from vision.registration.homography import Registration
from vision.registration.locate import Locator
from vision.registration.rectify import View, rectify
from vision.registration.references import Reference, load_reference
from vision.sightings import Corners, KnownPicture, Sighting, Trouble
from vision.tokens.colours import Palette
from vision.tokens.counting import count_tokens, learn_look
from vision.tokens.detections import Candidate
from vision.tokens.leftovers import doubt_leftovers
from vision.tokens.looks import TokenLook
from vision.tokens.proposals import propose_discs, segment_change
from vision.tokens.verify import Nets, verify

WORKERS = (
    4  # boards read side by side: with no more threads than two cores, a third board would be read alone
)

_Begun = dict[Registration, Future[Sighting | None]]


@dataclass(frozen=True, eq=False)
class Examination:
    """What each stage made of one board."""

    view: View
    comparison: Comparison
    finds: list[Candidate]
    obstruction: Obstruction


class Reader:
    """Reads photos of the given pictures. Thread-safe."""

    def __init__(
        self, pictures: Sequence[KnownPicture], *, cache: Path, looks: Sequence[TokenLook] = ()
    ) -> None:
        threadpool_limits(1, "blas")  # our matrices are small, and its idle threads spin on the other core
        self._references = {p.id: load_reference(p, cache) for p in pictures if not p.spaces}
        self._locator = Locator(list(self._references.values()))
        self._nets = Nets()
        self._palette = Palette(looks)
        self._lotto = LottoReader(pictures, cache=cache)

    def read(self, photo: Photo) -> list[Sighting]:
        """Every known board in the photo, from left to right."""
        with ThreadPoolExecutor(WORKERS) as pool:
            begun = self._begin(pool, photo)
            lottos = self._lotto.read(photo, taken=[fit.corners_in(photo) for fit in begun])
        sightings = _finished(begun)
        if len(sightings) < len(begun):  # what seemed a board was none, so its place is free after all
            lottos = self._lotto.read(photo, taken=[sighting.corners for sighting in sightings])
        return _left_to_right(sightings + lottos)

    def read_expecting(self, photo: Photo, board_id: str) -> list[Sighting]:
        """As `read`, in a finding game: the round's picture is tried first, and lotto only if need be."""
        with ThreadPoolExecutor(WORKERS) as pool:
            begun = self._begin(pool, photo, self._references.get(board_id))
        return _left_to_right(_finished(begun) or self._lotto.read(photo))

    def loose_cards(self, photo: Photo, sightings: Sequence[Sighting] = ()) -> list[LooseCard]:
        """The face-up lotto cards that are on none of these boards, the largest first."""
        return self._lotto.loose_cards(photo, taken=[sighting.corners for sighting in sightings])

    def read_at(self, photo: Photo, board_id: str, corners: Corners) -> Sighting:
        """Read a board whose corners were placed by hand, and so only roughly."""
        if board_id in self._lotto:
            return self._lotto.read_at(photo, board_id, corners)
        image, fit = grey(photo.pixels), Registration.from_corners(self.reference(board_id), photo, corners)
        polished = refine(image, refine(image, fit))
        return self.read_fit(photo, polished if polished.agreement >= MIN_AGREEMENT else fit)

    def read_fit(self, photo: Photo, fit: Registration) -> Sighting:
        """Read a board whose place is already known."""
        return self._report(photo, self.examine(photo, fit))

    def learn(self, photo: Photo, colour: str) -> TokenLook:
        """The look of the tokens in a photo of a known board that carries only that colour."""
        examined = (self.examine(photo, fit) for fit in self.locate(photo))
        if not (boards := [board for board in examined if not board.obstruction.is_another_picture]):
            message = "No known picture is in the photo; lay the tokens on a board that has been added."
            raise PhotoError("no_board", message)
        return learn_look([each for board in boards for each in board.finds], colour)

    def locate(self, photo: Photo) -> list[Registration]:
        return self._locator.locate(photo)

    def reference(self, board_id: str) -> Reference:
        if board_id not in self._references:
            raise PhotoError(
                "unknown_board", f"There is no board '{board_id}'; choose one that has been added."
            )
        return self._references[board_id]

    def examine(self, photo: Photo, fit: Registration) -> Examination:
        view = rectify(photo, fit)
        comparison = match_light(view)
        change = segment_change(comparison)
        finds = verify(self._nets, comparison, change, propose_discs(change))
        return Examination(view, comparison, finds, find_obstruction(view, comparison, change, finds))

    def _begin(self, pool: Executor, photo: Photo, expected: Reference | None = None) -> _Begun:
        """The boards that are found first are read while the search for more goes on."""
        begun: _Begun = {}
        for fits in self._locator.searches(photo, expected):
            begun = {fit: begun.get(fit) or pool.submit(self._sight, photo, fit) for fit in fits}
        return begun

    def _sight(self, photo: Photo, fit: Registration) -> Sighting | None:
        board = self.examine(photo, fit)
        return None if board.obstruction.is_another_picture else self._report(photo, board)

    def _report(self, photo: Photo, board: Examination) -> Sighting:
        tokens, doubts = count_tokens(board.finds, board.view, board.comparison.border, self._palette)
        troubles = find_troubles(board.view, board.comparison, board.obstruction)
        if not any(doubt.trouble in (Trouble.HAND, Trouble.OTHER_PIECES) for doubt in troubles):
            doubts += doubt_leftovers(board.obstruction.leftovers, tokens, doubts, board.view, self._palette)
        doubts = troubles + doubts
        return Sighting(
            board=board.view.fit.reference.id,
            border=name_border(photo, board.view, board.comparison, self._palette),
            status=status_of(doubts),
            corners=board.view.corners,
            straightened=board.view.pixels,
            tokens=tuple(tokens),
            doubts=tuple(doubts),
            mark=read_mark(photo, board.view),
        )


def _finished(begun: _Begun) -> list[Sighting]:
    return [sighting for future in begun.values() if (sighting := future.result())]


def _left_to_right(sightings: list[Sighting]) -> list[Sighting]:
    return sorted(sightings, key=lambda sighting: sum(x for x, _ in sighting.corners))
