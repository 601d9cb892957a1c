"""Finding a print that nobody has seen before: the largest four-sided thing whose edges all show."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.enrol.edges import Floats, colour_edges, sample, weighted_lab
from vision.enrol.lines import Lines, find_lines
from vision.enrol.spreads import find_spread
from vision.imaging.geometry import size_of
from vision.photos import shrink
from vision.sightings import Corners, Pixels

_SEARCH_LONGEST, _REFINE_LONGEST = 720, 1800
_SMALLEST_SHARE = 0.08  # of the photo; a smaller print would be too coarse to use
_SHORTLIST = 150
_SAME_COLOUR = 25  # weighted chroma
_POOREST = 0.4  # chance alignments in busy art reach this quality
_SPREAD_QUALITY = 0.8  # so that only a clear print within a silhouette is preferred to it
_WHOLE = 0.9  # of a silhouette: straight edges that enclose less are those of a page, or lie in the art
_WEAKEST_SIDE = 0.45
_MOST_CONVERGENCE = np.radians(60)  # between opposite sides, in a steep view
_CORNER = 0.1  # the share of a side that counts as its end
_COLOURED = 40  # weighted chroma: more than paper has in warm light, and less than a printed border
_PAPER = 85  # the lightness of a scan's blank margin, at least
_PLAIN = 0.06  # the share of a bare table or margin that may be edges
_SQUARE = 0.025  # the slope of a side in a scan, at most; a photo's sides converge by more
_WIDEST_BORDER, _WIDEST_HEADER = 0.12, 0.25  # of the short side of what they surround


@dataclass(frozen=True)
class _Quad:
    corners: Floats
    """4 × 2, in order round it."""
    quality: float

    @property
    def area(self) -> float:
        return float(cv2.contourArea(self.corners))


def find_print(photo: Pixels) -> Corners | None:
    """The print's outer corners, border included, clockwise from the top left as it lies."""
    small = shrink(photo, _SEARCH_LONGEST)
    lab = weighted_lab(small)
    strength, direction = colour_edges(lab)
    quads = _quads(find_lines(strength, direction), small.shape[1], small.shape[0])
    if (spread := find_spread(strength)) is not None:
        whole = _Quad(spread, _SPREAD_QUALITY)
        found = quads[0].area if quads else 0
        if whole.area > max(found / _WHOLE, _SMALLEST_SHARE * strength.size):
            quads.insert(0, whole)
    if not quads:
        return None
    rivals = [quad for quad in quads[:_SHORTLIST] if quad.area > 0.98 * quads[0].area]
    best = max(rivals, key=lambda quad: quad.quality * quad.area * (1 + _bordered(quad, lab)))
    best = _without_surround(best, quads, lab, strength)
    if (scanned := _with_border_to_the_edge(best, lab)) is not None:
        corners = ((scanned + 0.5) / size_of(small)).clip(0, 1) * size_of(photo)
    else:
        large = shrink(photo, _REFINE_LONGEST)
        rough = _clockwise((best.corners + 0.5) * (large.shape[1] / small.shape[1]) - 0.5)
        corners = (_refined(rough, weighted_lab(large)) + 0.5) * (photo.shape[1] / large.shape[1])
    a, b, c, d = ((float(x), float(y)) for x, y in corners)
    return a, b, c, d


def _quads(lines: Lines, width: int, height: int) -> list[_Quad]:
    """Every well-supported way to close four of the lines, best first."""
    cosines = lines.normals @ lines.normals.T
    sines = lines.directions @ lines.normals.T
    # along[i, j] is the place on line i where line j crosses it.
    along = (lines.offsets - cosines * lines.offsets[:, None]) / np.where(np.abs(sines) < 1e-3, 1e-3, sines)
    feet = lines.centre + lines.normals * lines.offsets[:, None]
    crossings = feet[:, None] + along[..., None] * lines.directions[:, None]
    margin = 0.03 * max(width, height)
    meet = (np.abs(crossings - lines.centre) < lines.centre + margin).all(axis=2) & (np.abs(cosines) < 0.85)

    a, c = np.nonzero(np.triu(np.abs(cosines) > np.cos(_MOST_CONVERGENCE), 1))
    joins = meet[a] & meet[c]
    one, other = np.nonzero(np.triu(joins[:, a] & joins[:, c], 1))
    sides = np.stack([a[one], a[other], c[one], c[other]], axis=1)
    before, after = np.roll(sides, 1, axis=1), np.roll(sides, -1, axis=1)
    start, end = along[sides, before], along[sides, after]
    shown = lines.support(sides, start, end)
    likely = (shown.min(axis=1) > _WEAKEST_SIDE) & (
        np.abs(end - start).min(axis=1) > 0.15 * min(width, height)
    )
    sides, before, start, end, shown = (each[likely] for each in (sides, before, start, end, shown))

    # A print's edges reach its corners and stop there. Grain and a cloth's checks fall short or run on.
    tip = (end - start) * np.float32(_CORNER)
    ends = np.hstack([lines.support(sides, start, start + tip), lines.support(sides, end - tip, end)])
    lengths = np.abs(end - start)
    elsewhere = (lines.shown[sides, -1] - shown * lengths).sum(axis=1)
    runs_on = np.clip(elsewhere / ((lines.lengths[sides] - lengths).clip(0).sum(axis=1) + margin), 0, 1)
    quality = shown.mean(axis=1) * np.sqrt(shown.min(axis=1)) * ends.mean(axis=1) * (1 - runs_on**2) ** 2
    corners = crossings[sides, before].astype(np.float32)
    x, y = corners[..., 0], corners[..., 1]
    area = np.abs((x * np.roll(y, 1, axis=1) - y * np.roll(x, 1, axis=1)).sum(axis=1)) / 2
    order = np.argsort(-quality * area)
    order = order[(area[order] > _SMALLEST_SHARE * width * height) & (quality[order] > _POOREST)][:2000]
    return [_Quad(corners[i], float(quality[i])) for i in order if cv2.isContourConvex(corners[i])]


def _bordered(quad: _Quad, lab: Floats) -> float:
    """The share of the rim that is of one colour. It tells a border's outer edge from its inner one."""
    rim = np.linspace(quad.corners, np.roll(quad.corners, -1, axis=0), 40)
    inward = quad.corners.mean(axis=0) - rim
    colours = sample(lab, rim + 5 * inward / np.linalg.norm(inward, axis=2, keepdims=True))[..., 1:]
    return float(np.mean(np.linalg.norm(colours - np.median(colours, axis=(0, 1)), axis=2) < _SAME_COLOUR))


def _without_surround(outer: _Quad, quads: list[_Quad], lab: Floats, strength: Floats) -> _Quad:
    """The best quad, unless it is only a table, a mat or a sheet's blank margin round another."""
    for inner in [quad for quad in quads if quad.quality > 0.8 * outer.quality]:
        if min(cv2.pointPolygonTest(outer.corners, tuple(map(float, xy)), True) for xy in inner.corners) < 4:
            continue
        between = _mask(outer.corners, lab, -3) & ~_mask(inner.corners, lab, 3)
        if not between.any() or np.mean(strength[between] > 4) > _PLAIN:
            continue
        border = _mask(inner.corners, lab, -1) & ~_mask(inner.corners, lab, -4)
        on_paper = _chroma(lab[between]) < _COLOURED < _chroma(lab[border])
        if on_paper or inner.area < 0.6 * outer.area:
            outer = inner
    return outer


def _with_border_to_the_edge(quad: _Quad, lab: Floats) -> Floats | None:
    """The outer corners, if this is a scan whose border runs off the picture and so shows no edge there.

    The quad then follows its inner edge: square to the frame, with a narrow band of ink outside.
    """
    corners = _refined(_clockwise(quad.corners), lab)
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.linalg.norm(sides, axis=1)
    rim = _mask(corners, lab, -1) & ~_mask(corners, lab, -4)
    has_border = _bordered(quad, lab) > 0.9 and _chroma(lab[rim]) > _COLOURED
    if has_border or (np.abs(sides).min(axis=1) > _SQUARE * lengths).any():
        return None
    paper = (np.hypot(lab[..., 1], lab[..., 2]) < _COLOURED) & (lab[..., 0] > _PAPER)
    ink = np.pad(~paper, 1).astype(np.float32)
    steps = np.arange(3, _WIDEST_HEADER * lengths.min())
    outward = sides[:, ::-1] * (1, -1) / lengths[:, None]
    widths = []
    for start, side, normal in zip(corners + 1, sides, outward, strict=True):
        band = np.linspace(start, start + side, 100) + steps[:, None, None] * normal
        ends = steps[sample(ink, band).mean(axis=1) < 0.2]  # a header's lettering leaves more than this
        if not len(ends):
            return None
        widths.append(ends[0] if ends[0] > steps[0] else 0)
    moves = outward * np.array(widths)[:, None]
    outer = np.asarray(corners + moves + np.roll(moves, 1, axis=0), np.float32)
    runs_off = (outer < 0).any() or (outer + 1 > size_of(lab)).any()
    return outer if runs_off and sorted(widths)[-2] < _WIDEST_BORDER * lengths.min() else None


def _mask(corners: Floats, like: Floats, grow: int) -> NDArray[np.bool_]:
    mask, outline = np.zeros(like.shape[:2], np.uint8), [np.rint(corners).astype(np.int32)]
    cv2.fillPoly(mask, outline, 1)
    if grow:
        cv2.polylines(mask, outline, True, int(grow > 0), 2 * abs(grow))
    return mask > 0


def _chroma(colours: Floats) -> float:
    return float(np.median(np.hypot(colours[:, 1], colours[:, 2]))) if len(colours) else 0.0


def _clockwise(corners: Floats) -> Floats:
    """From the start of the side that runs most nearly left to right."""
    x, y = (corners - corners.mean(axis=0)).T
    ordered = corners[np.argsort(np.arctan2(y, x))]
    sides = np.roll(ordered, -1, axis=0) - ordered
    return np.roll(ordered, -int((sides[:, 0] / np.linalg.norm(sides, axis=1)).argmax()), axis=0)


def _refined(corners: Floats, lab: Floats) -> Floats:
    """Move each side onto the strongest change of colour near it, which a shadow's edge is not."""
    reach = max(3, round(0.008 * float(np.linalg.norm(corners[2] - corners[0]))))
    across = np.arange(-reach, reach + 1)
    sides = []
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        outward = (end - start)[::-1] * (1, -1) / np.linalg.norm(end - start)
        stations = np.linspace(start, end, 240)[8:-8]
        strip = cv2.GaussianBlur(sample(lab, stations[:, None] + across[:, None] * outward), (3, 9), 0)
        change = np.linalg.norm(np.gradient(strip, axis=1), axis=2)
        edge = stations + across[change.argmax(axis=1), None] * outward
        dx, dy, x, y = cv2.fitLine(edge.astype(np.float32), cv2.DIST_L1, 0, 0.01, 0.01).ravel()
        sides.append(np.cross((x, y, 1), (x + dx, y + dy, 1)).astype(float))
    crossings = np.cross(np.roll(sides, 1, axis=0), sides)
    moved = (crossings[:, :2] / crossings[:, 2:]).astype(np.float32)
    return moved if np.abs(moved - corners).max() < 4 * reach else corners
