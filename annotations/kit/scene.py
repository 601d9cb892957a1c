"""From a scene's description to its picture and its board."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from annotations.board import Board, Item
from annotations.kit.canvas import BORDER, CREDIT, HEIGHT, NEUTRAL_BORDER, WIDTH
from annotations.kit.compose import Composition, Thing, compose
from annotations.kit.drawings import read_xml
from annotations.kit.raster import render_png
from annotations.kit.tracing import Region, trace
from annotations.terms import LANGUAGES, Language
from annotations.vocabulary import vocabulary


@dataclass(frozen=True)
class Scene:
    board: Board
    png: bytes
    hidden: tuple[Thing, ...]
    """Things that the description names but the picture does not show."""


def draw_scene(file: Path) -> Scene:
    description = read_xml(file)
    title = {language: description.attrib[language] for language in LANGUAGES}
    return draw(description, file.stem, title, int(description.attrib["number"]))


def draw(description: Element, board_id: str, title: dict[Language, str], number: int | None = None) -> Scene:
    composition = compose(description)
    regions = trace(composition)
    board = Board(
        id=board_id,
        number=number,
        title=title,
        credit=CREDIT,
        picture=f"{board_id}.png",
        size=(WIDTH, HEIGHT),
        items=_items(composition.things, regions),
    )
    hidden = tuple(thing for thing, region in zip(composition.things, regions, strict=True) if not region)
    return Scene(board, _framed_png(composition), hidden)


def _framed_png(composition: Composition) -> bytes:
    frame = f"M0 0H{WIDTH}V{HEIGHT}H0Z M{BORDER} {BORDER}V{HEIGHT - BORDER}H{WIDTH - BORDER}V{BORDER}Z"
    SubElement(composition.art, "path", d=frame, fill=NEUTRAL_BORDER, stroke="none")
    return render_png(composition.svg(f"0 0 {WIDTH} {HEIGHT}"), WIDTH)


def _names(thing: Thing) -> dict[Language, tuple[str, ...]]:
    entries = [entry for meaning in (thing.meaning, *thing.also) if (entry := vocabulary().get(meaning))]
    if not entries:  # a word that the vocabulary lacks must not stop an author from looking at the scene
        return {"en": (thing.meaning,)}
    return {
        each: tuple(dict.fromkeys(name for entry in entries for name in entry.names[each]))
        for each in LANGUAGES
    }


def _items(things: tuple[Thing, ...], regions: list[Region]) -> tuple[Item, ...]:
    items: dict[int | None, Item] = {}
    seen: Counter[str] = Counter()
    for number, (thing, region) in enumerate(zip(things, regions, strict=True), start=1):
        if not region:
            continue
        seen[thing.meaning] += 1
        count, entry, whole = seen[thing.meaning], vocabulary().get(thing.meaning), items.get(thing.whole)
        items[number] = Item(
            id=thing.meaning if count == 1 else f"{thing.meaning}-{count}",
            names=_names(thing),
            meaning=thing.meaning,
            part_of=whole.id if whole else None,
            labels=(entry.labels if entry else {}) | thing.labels,
            region=region,
        )
    return tuple(items.values())
