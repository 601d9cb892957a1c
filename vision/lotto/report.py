"""From what was read on each space to a sighting, with every reason to look again."""

from collections.abc import Iterator

import numpy as np

from vision.imaging.geometry import Floats
from vision.imaging.quads import as_corners, cut, grown, project_quad, side_of
from vision.lotto.frames import intrusion
from vision.lotto.locating import Placement
from vision.lotto.spaces import Reading
from vision.photos import Photo
from vision.sightings import Card, Corners, Doubt, Place, Sighting, Status, Trouble

STRAIGHTENED = 900  # pixels along a board's longer side
SMALLEST_SPACE = 45  # pixels; below this a card's edge is lost
MANY_HIDDEN = 3  # spaces that show nothing known; fewer may be cards that lie face down
FAINT_ARM, PLAIN_ARM = 0.08, 0.3  # an intrusion that counts when it hides a space, and one that always does


def in_photo(photo: Photo, quad: Floats) -> Corners:
    return as_corners((quad + 0.5) * photo.scale)


def sighting_of(photo: Photo, placement: Placement, readings: list[Reading]) -> Sighting:
    cards = tuple(
        Card(reading.space.space, reading.card, _place(photo, placement, reading), reading.confidence)
        for reading in readings
        if reading.covered and _in_view(photo, reading)
    )
    doubts = tuple(_doubts(photo, placement, readings))
    status = Status.DOUBTFUL if doubts else Status.CLEAR
    if any(doubt.trouble is Trouble.HAND for doubt in doubts):
        status = Status.COVERED
    size = placement.board.board_quad[2]
    width, height = (size * STRAIGHTENED / size.max()).round().astype(int).tolist()
    straightened = cut(photo.pixels, placement.quad, (width, height)).astype(np.uint8)
    corners = in_photo(photo, placement.quad)
    return Sighting(placement.board.id, None, status, corners, straightened, cards=cards, doubts=doubts)


def _doubts(photo: Photo, placement: Placement, readings: list[Reading]) -> Iterator[Doubt]:
    unknown = sum(not reading.recognised and _in_view(photo, reading) for reading in readings)
    whole = _within(photo, grown(placement.quad, 0.97))
    arm = intrusion(placement.plan(photo.pixels), placement.board) if whole else 0
    if unknown >= MANY_HIDDEN or arm > (FAINT_ARM if unknown else PLAIN_ARM):
        yield Doubt(Trouble.HAND)
    if min(side_of(reading.quad) for reading in readings) < SMALLEST_SPACE:
        yield Doubt(Trouble.TOO_FAR)
    # With hardly a picture in its own place, the frame alone has said which board this is and which way up.
    lost = sum(each.card == each.space.card or not each.covered for each in readings) < 2
    for reading in readings:
        if not _in_view(photo, reading):
            yield Doubt(Trouble.CUT_OFF, _place(photo, placement, reading))
        elif lost or not reading.sure:
            yield Doubt(Trouble.UNSURE_CARD, _place(photo, placement, reading))


def _in_view(photo: Photo, reading: Reading) -> bool:
    return _within(photo, grown(reading.quad, 0.95))


def _within(photo: Photo, quad: Floats) -> bool:
    return bool((quad >= 0).all() and (quad < photo.pixels.shape[1::-1]).all())


def _place(photo: Photo, placement: Placement, reading: Reading) -> Place:
    """The middle of the space itself, by which a doubt can be traced to it."""
    on_board = reading.space.board_quad
    seen = (project_quad(placement.to_pixels, on_board) + 0.5) * photo.scale
    (x, y), (board_x, board_y) = seen.mean(axis=0).tolist(), on_board.mean(axis=0).tolist()
    return Place((x, y), (board_x, board_y), side_of(seen) / 2, side_of(on_board) / 2)
