"""Finding each thing's visible outline, by drawing the scene again with one flat colour for each thing."""

from xml.etree.ElementTree import Element, SubElement

import cv2
import numpy as np
from numpy.typing import NDArray

from annotations.board import Point
from annotations.kit.canvas import BORDER, HEIGHT, WIDTH
from annotations.kit.compose import THING, Composition, document
from annotations.kit.raster import render

Region = tuple[tuple[Point, ...], ...]
Mask = NDArray[np.uint8]

_STEP = 2
"""Picture pixels to one of the map's. The rest are in the map's pixels, about four to a millimetre."""
_GAP = 9
"""Narrower gaps belong to the thing around them: a token between two spokes is on the wheel."""
_THINNEST = 6
"""Thinner things are widened to this radius, or no child could put a token's centre on them."""
_SPECK = 20
"""The area below which a piece or a hole is not worth an outline."""
_GLIMPSE = 3
"""The area below which a thing counts as hidden. An eye may be one dot."""
_TOLERANCE = 0.8

_UNPAINTED = {"defs", "clipPath", "pattern", "linearGradient", "radialGradient"}


def trace(composition: Composition) -> list[Region]:
    """A region for each thing, with its parts included. It is empty if the thing is hidden."""
    numbers = _number_map(composition)
    families = _families(composition)
    windows = _windows(numbers, families)
    for family, window in zip(families, windows, strict=True):
        if window:
            view = numbers[window]
            view[(_firmed(_mask(view, family)) > 0) & (view < family[0])] = family[0]
    return [
        _rings(_mask(numbers[window], family), window) if window else ()
        for family, window in zip(families, windows, strict=True)
    ]


def _number_map(composition: Composition) -> NDArray[np.uint16]:
    """For each pixel, the number of the thing that shows there, or 0."""
    flat = _flattened(composition.art, 0, {}, zoned=False)
    picture = render(document(flat, f"0 0 {WIDTH} {HEIGHT}"), WIDTH // _STEP, crisp=True)
    red, green, blue, _ = np.moveaxis(np.asarray(picture).astype(np.uint16), 2, 0)
    numbers = red << 8 | green
    inside = np.zeros(numbers.shape, dtype=bool)
    inside[BORDER // _STEP : -BORDER // _STEP, BORDER // _STEP : -BORDER // _STEP] = True
    known = inside & (blue == (green * green) % 251) & (numbers <= len(composition.things))
    return np.where(known, numbers, 0).astype(np.uint16)


def _colour(number: int) -> str:
    """Blue is a check digit, which gives away a pixel where two things have blended after all."""
    return f"#{number:04x}{(number % 256) ** 2 % 251:02x}"


def _flattened(source: Element, number: int, paints: dict[str, str], *, zoned: bool) -> Element:
    if source.tag in _UNPAINTED:
        return source
    if not zoned:
        number = int(source.get(THING, number))
    # Shadows, glass and unnamed trimmings leave the place to whatever lies behind them.
    if float(source.get("opacity", 1)) < 1 or not (number or len(source)):
        return Element("g")
    paints = paints | {name: source.attrib[name] for name in ("fill", "stroke") if name in source.attrib}
    flat = Element(source.tag, {name: value for name, value in source.items() if "opacity" not in name})
    flat.text = source.text
    flat.attrib |= {name: "none" if paint == "none" else _colour(number) for name, paint in paints.items()}
    drawn: list[Element] = []
    for child in source:
        if child.tag != "clipPath" or THING not in child.attrib:
            drawn.append(child)
            flat.append(_flattened(child, number, paints, zoned=zoned))
        elif not zoned:
            part = child.attrib[THING]
            SubElement(flat, "clipPath", id=f"zone-{part}").extend(child)
            clipped = SubElement(flat, "g", {"clip-path": f"url(#zone-{part})"})
            clipped.extend([_flattened(each, int(part), paints, zoned=True) for each in drawn])
    return flat


def _families(composition: Composition) -> list[list[int]]:
    """Each thing's number, followed by those of its parts and of theirs."""
    families = [[number] for number in range(1, len(composition.things) + 1)]
    for thing, family in zip(reversed(composition.things), reversed(families), strict=True):
        if thing.whole:
            families[thing.whole - 1] += family
    return families


def _windows(numbers: NDArray[np.uint16], families: list[list[int]]) -> list[tuple[slice, slice] | None]:
    """The rows and columns round each family, so that small things cost little."""
    spans = []
    for axis, length in enumerate(numbers.shape):
        present = np.zeros((len(families) + 1, length), dtype=bool)
        present[numbers, np.indices(numbers.shape, sparse=True)[axis]] = True
        spans.append([np.flatnonzero(present[family].any(axis=0)) for family in families])

    def around(span: NDArray[np.intp]) -> slice:
        return slice(max(int(span[0]) - 2 * _GAP, 0), int(span[-1]) + 2 * _GAP)

    return [
        (around(rows), around(columns)) if len(rows) else None for rows, columns in zip(*spans, strict=True)
    ]


def _mask(numbers: NDArray[np.uint16], family: list[int]) -> Mask:
    return np.isin(numbers, family, kind="sort").astype(np.uint8)


def _disc(radius: int) -> Mask:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2).astype(np.uint8)


def _firmed(mask: Mask) -> Mask:
    if mask.sum() < _GLIMPSE:
        return mask
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, _disc(_GAP // 2))
    lacking = _THINNEST - int(cv2.distanceTransform(closed, cv2.DIST_L2, 3).max())
    return np.asarray(cv2.dilate(closed, _disc(lacking)) if lacking > 0 else closed, dtype=np.uint8)


def _rings(mask: Mask, window: tuple[slice, slice]) -> Region:
    corner = (window[1].start, window[0].start)
    contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=corner)
    large = sorted((each for each in contours if cv2.contourArea(each) >= _SPECK), key=cv2.contourArea)
    rings = (cv2.approxPolyDP(each, _TOLERANCE, closed=True).reshape(-1, 2) for each in reversed(large))
    in_picture = ((ring * _STEP + _STEP // 2).tolist() for ring in rings if len(ring) >= 3)
    return tuple(tuple((x, y) for x, y in ring) for ring in in_picture)
