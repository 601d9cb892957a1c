"""Things to put other things on, so that a sheet looks lived in and not strewn."""

from collections.abc import Callable
from dataclasses import dataclass

from annotations.terms import Category, Label
from annotations.vocabulary import Entry, Habitat, Kind, kind_label

SLOT = 140
"""Pixels from one thing on a prop to the next."""


@dataclass(frozen=True)
class Prop:
    """Its coordinates start at its top left."""

    svg: str
    size: tuple[int, int]
    slots: list[tuple[float, float]]
    """The foot of each thing on it, or its top if it hangs."""
    takes: Callable[[Entry], bool]
    hangs: bool = False
    stands: Habitat = Habitat.LAND


def washing_line(count: int, colour: str) -> Prop:
    count += 1  # it has only the one row
    width = count * SLOT + 40
    posts = f'<path d="M10 8V190M{width - 10} 8V190" tube="14" stroke="#c98f4e"/>'
    svg = f'<g is="washing-line"><path d="M10 22H{width - 10}" stroke="{colour}" line="6"/>{posts}</g>'
    slots = [(20 + SLOT * (place + 0.5), 14.0) for place in range(count)]
    return Prop(svg, (width, 196), slots, _hangs_out, hangs=True)


def picnic_blanket(count: int, colour: str) -> Prop:
    """Two rows, the front one shifted as the blanket slants."""
    width, top, bottom, slant = count * SLOT + 30, 56, 296, 44
    across = "".join(f"M{slant + x} {top + 3}l-{slant} {bottom - top - 6}" for x in range(40, width - 20, 66))
    down = "".join(
        f"M{slant * (bottom - y) / (bottom - top) + 5:.0f} {y}h{width - 10}" for y in range(90, 290, 56)
    )
    svg = (
        f'<path is="picnic-blanket" d="M{slant} {top}h{width}L{width} {bottom}H0z" fill="#fff"/>'
        f'<path d="{across}{down}" stroke="{colour}" line="24" stroke-linecap="butt" opacity=".35"/>'
    )
    slots = [
        (shift + SLOT * (place + 0.5), y) for shift, y in ((48.0, 138.0), (20, 278)) for place in range(count)
    ]
    return Prop(svg, (width + slant, bottom + 4), slots, _is_food, stands=Habitat.ANYWHERE)


def stall(count: int, colour: str) -> Prop:
    """Two shelves under an awning."""
    width, stripes = count * SLOT + 36, 2 * count + 1
    step = width / stripes
    awning = "".join(
        f'<path d="M{place * step:.1f} 4h{step:.1f}v36a{step / 2:.1f} 18 0 0 1-{step:.1f} 0z" '
        f'fill="{"#fff" if place % 2 else colour}"/>'
        for place in range(stripes)
    )
    svg = (
        f'<g is="stall"><path d="M14 30H{width - 14}V352H14z" fill="#fdf6e6"/>'
        f'<path d="M14 30V384M{width - 14} 30V384" tube="16" stroke="#dcb67f"/>'
        f'<path is="shelf" d="M4 196H{width - 4}v16H4zM4 346H{width - 4}v16H4z" fill="#dcb67f"/>'
        f'<g is="awning">{awning}</g></g>'
    )
    slots = [(18 + SLOT * (place + 0.5), y) for y in (196.0, 346.0) for place in range(count)]
    return Prop(svg, (width, 392), slots, lambda entry: not _is_food(entry) and not _hangs_out(entry))


def _hangs_out(entry: Entry) -> bool:
    return entry.topic == "clothes" and kind_label(entry, Kind.CLOTHES) is Label.YES


def _is_food(entry: Entry) -> bool:
    return entry.labels[Category.EDIBLE] is Label.YES or entry.topic == "tableware"
