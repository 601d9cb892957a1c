"""Expanding a description into plain SVG, and noting which of its elements are things with names.

docs/development/scenes.md describes the language.
"""

import cmath
import copy
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from annotations.kit.canvas import LINE
from annotations.kit.drawings import OPENMOJI_GRID, broken_scene, drawings_for, openmoji
from annotations.kit.raster import render
from annotations.terms import Category, Label

THING = "data-thing"
"""On an element of the result: the number of the thing that it draws, counting from 1."""

_NAMING = {"is", "also", "zone", "joins", *Label}
_PLACING = {"art", "at", "size", "w", "h", "flip", "turn", "recolour", "viewBox"}
_BLACK = {"#000", "#000000", "black"}
_SCALING = re.compile(r"(scale|matrix)\(([^)]*)\)")

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class Thing:
    meaning: str
    whole: int | None
    """The number of the thing that this is a part of."""
    labels: dict[Category, Label]
    """Only those where the drawing differs from the usual thing."""
    also: tuple[str, ...] = ()
    """Other meanings that this drawing may be taken for."""


@dataclass(frozen=True)
class Composition:
    art: Element
    things: tuple[Thing, ...]
    """From back to front, and each whole before its parts."""

    def svg(self, view_box: str) -> str:
        return document(self.art, view_box)


def compose(description: Element) -> Composition:
    composer = _Composer(drawings_for(description))
    art = composer.outlined(description)
    return Composition(art, tuple(composer.things))


def document(art: Element, view_box: str) -> str:
    content = tostring(art, encoding="unicode")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>'


class _Composer:
    def __init__(self, drawings: Mapping[str, Element]) -> None:
        self.things: list[Thing] = []
        self._drawings = drawings
        self._numbers: dict[str, int] = {}

    def outlined(self, source: Element) -> Element:
        """The content of `source`, with the kit's outline style as the default."""
        group = Element("g", {"fill": "none", "stroke": "#000", "stroke-width": f"{LINE:g}"})
        group.attrib |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
        group.extend(self._content(source, 1, None))
        return group

    def _content(self, source: Element, scale: float, whole: int | None) -> list[Element]:
        base = [self._art(source.attrib["art"], scale, whole)] if "art" in source.attrib else []
        return base + [self._expand(child, scale, whole) for child in source if child.tag != "drawing"]

    def _art(self, name: str, scale: float, whole: int | None) -> Element:
        if name not in self._drawings:
            return _with_even_lines(openmoji(name), scale)
        drawing = self._drawings[name]
        group = Element("g")
        group.extend(self._content(drawing, scale, whole))
        return _recoloured(group, drawing.get("recolour", ""))

    def _expand(self, source: Element, scale: float, whole: int | None) -> Element:
        given = dict(source.attrib)
        if source.tag == "put":
            given = self._defaults(source) | given | {"transform": self._placement(source)}
        own = {name: value for name, value in given.items() if name not in _NAMING | _PLACING}
        element = Element("g" if source.tag == "put" else source.tag, own)
        element.text = source.text if source.tag == "text" else None
        if "transform" in own:
            scale *= _scale_of(own["transform"])
        if "line" in own or ("transform" in own and "stroke-width" not in own):
            element.set("stroke-width", f"{float(element.attrib.pop('line', LINE)) / scale:.4g}")
        number = self._number(given, whole)
        element.extend(self._content(source, scale, number or whole))
        if "tube" in own:
            element = _tube(element, scale)
        if "zone" in given:
            element = _zone(element)
        if number:
            element.set(THING, str(number))
        return _recoloured(element, source.get("recolour", ""))

    def _defaults(self, put: Element) -> dict[str, str]:
        """A drawing says what it is, unless the place where it is put says otherwise."""
        name = put.get("art", "")
        if name not in self._drawings:
            if not _NAMING & put.attrib.keys():
                raise broken_scene(f"nothing says what '{name}' is")
            return {}
        said = self._drawings[name].attrib
        return {"is": name} | {key: said[key] for key in (*_NAMING, "color") if key in said}

    def _number(self, given: dict[str, str], whole: int | None) -> int | None:
        if "joins" in given:
            if given["joins"] not in self._numbers:
                raise broken_scene(f"nothing before has the id '{given['joins']}'")
            return self._numbers[given["joins"]]
        meaning = given.get("zone") or given.get("is")
        if not meaning:
            return None
        try:
            labels = {
                Category(word): Label(key)
                for key in given
                if key in set(Label)
                for word in given[key].split()
            }
        except ValueError as error:
            raise broken_scene(f"{meaning}: {error}") from error
        self.things.append(Thing(meaning, whole, labels, tuple(given.get("also", "").split())))
        if "id" in given:
            self._numbers[given["id"]] = len(self.things)
        return len(self.things)

    def _placement(self, put: Element) -> str:
        """Turn the drawing, size it, and stand the middle of its foot at `at`."""
        facing = -1 if "flip" in put.attrib else 1
        turn = facing * float(put.get("turn", 0))
        left, top, right, bottom = self._box(put.get("art", ""), turn)
        spans = {"w": right - left, "h": bottom - top, "size": max(right - left, bottom - top)}
        scales = [float(put.attrib[key]) / span for key, span in spans.items() if key in put.attrib] or [1]
        return (
            f"translate({put.get('at', '0 0')}) scale({facing * scales[0]:.4f} {scales[-1]:.4f}) "
            f"translate({-(left + right) / 2:.2f} {-bottom:.2f}) rotate({turn:g})"
        )

    def _box(self, name: str, turn: float) -> Box:
        drawing = self._drawings.get(name, Element("drawing", art=name))
        # A composer of its own, so that measuring adds no things to the scene.
        art = _Composer(self._drawings).outlined(drawing)
        art.attrib |= {"stroke-width": "1", "transform": f"rotate({turn:g})"}
        left, top, width, height = map(float, drawing.get("viewBox", OPENMOJI_GRID).split())
        middle = complex(left + width / 2, top + height / 2) * cmath.rect(1, math.radians(turn))
        side = math.hypot(width, height)
        view_box = f"{middle.real - side / 2:.2f} {middle.imag - side / 2:.2f} {side:.2f} {side:.2f}"
        return _inked_box(document(art, view_box), view_box)


@cache
def _inked_box(svg: str, view_box: str) -> Box:
    """Measured to a fraction of a pixel, so that no renderer's rounding can move a drawing."""
    left, top, width, _ = map(float, view_box.split())
    alpha = np.asarray(render(svg, 96).getchannel("A")) / 255
    if not alpha.any():
        raise broken_scene("a drawing has nothing inside its viewBox")
    unit = width / alpha.shape[1]
    ends = []
    for cover in (alpha.max(axis=0), alpha.max(axis=1)):
        first, last = np.flatnonzero(cover)[[0, -1]]
        ends.append((unit * float(first + 1 - cover[first]), unit * float(last + cover[last])))
    (x0, x1), (y0, y1) = ends
    return left + x0, top + y0, left + x1, top + y1


def _scale_of(transform: str) -> float:
    area = 1.0
    for kind, text in _SCALING.findall(transform):
        terms = [float(term) for term in text.replace(",", " ").split()]
        area *= terms[0] * terms[-1] if kind == "scale" else terms[0] * terms[3] - terms[1] * terms[2]
    return math.sqrt(abs(area))


def _with_even_lines(art: Element, scale: float) -> Element:
    """Hold OpenMoji's outlines near `LINE`. They grow a little, since they hide its fills' ragged edges."""
    art = copy.deepcopy(art)
    native = 2 * scale
    factor = (LINE / native) ** 0.75
    art.set("stroke-width", f"{factor:.4g}")
    for element in art.iterfind(".//*[@stroke-width]"):
        width = float(element.attrib["stroke-width"].removesuffix("px"))
        if width <= 3 and element.get("stroke", "#000") in _BLACK:
            element.set("stroke-width", f"{width * factor:.4g}")
    return art


def _recoloured(art: Element, swaps: str) -> Element:
    if swaps:
        new = dict(swap.lower().split(":") for swap in swaps.split())
        for element in art.iter():
            for paint in element.attrib.keys() & {"fill", "stroke"}:
                element.set(paint, new.get(element.attrib[paint].lower(), element.attrib[paint]))
    return art


def _tube(path: Element, scale: float) -> Element:
    """A thick line with an outline round it."""
    width = float(path.attrib.pop("tube"))
    group = Element("g", fill="none")
    outline = SubElement(group, path.tag, path.attrib | {"stroke-width": f"{width + LINE / scale:.4g}"})
    outline.set("stroke", "#000")
    SubElement(group, path.tag, path.attrib | {"stroke-width": f"{width - LINE / scale:.4g}"})
    return group


def _zone(shape: Element) -> Element:
    """A clip path that nothing in the picture uses, so it is not seen."""
    zone = Element("clipPath")
    zone.extend(list(shape) or [shape])
    return zone
