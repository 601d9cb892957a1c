"""For whoever draws a scene: `python -m annotations.kit.preview --help`."""

import io
from pathlib import Path
from typing import Annotated
from xml.etree.ElementTree import Element, SubElement

import typer
from PIL import Image, ImageDraw, ImageFont

from annotations.board import Board
from annotations.errors import PackError
from annotations.kit import audit
from annotations.kit.compose import compose, document
from annotations.kit.drawings import OPENMOJI_GRID, drawings_for, read_xml
from annotations.kit.raster import FONT_FILE, render
from annotations.kit.scene import Scene, draw_scene
from annotations.regions import Regions
from annotations.terms import LANGUAGES, Category, Label

_CELL, _COLUMNS = 250, 8

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def scene(
    file: Path, out: Path, labels: Annotated[bool, typer.Option(help="List every thing's labels.")] = False
) -> None:
    """Write a scene's picture and regions into the folder OUT, and report what it lacks."""
    drawn = draw_scene(file)
    out.mkdir(parents=True, exist_ok=True)
    (out / f"{file.stem}.png").write_bytes(drawn.png)
    _overlay(drawn).save(out / f"{file.stem}-regions.jpg", quality=90)
    _report(drawn)
    if labels:
        _list_labels(drawn.board)


@app.command()
def art(
    out: Path,
    names: list[str],
    scene: Annotated[Path | None, typer.Option(help="A scene whose own drawings may be named.")] = None,
) -> None:
    """Write a contact sheet of drawings (emoji, hex codes or ids) to OUT, each on its own grid."""
    description = read_xml(scene) if scene else Element("scene")
    sheet = Image.new("RGB", (_COLUMNS * _CELL, -(-len(names) // _COLUMNS) * _CELL), "#e8f0e8")
    for index, name in enumerate(names):
        cell = _cell(name, description)
        sheet.paste(cell, (index % _COLUMNS * _CELL, index // _COLUMNS * _CELL), cell)
    sheet.save(out)


def _cell(name: str, description: Element) -> Image.Image:
    view_box = drawings_for(description).get(name, Element("g")).get("viewBox", OPENMOJI_GRID)
    left, top, width, height = (int(float(term)) for term in view_box.split())
    side = max(width, height)
    source = Element("scene")
    source.extend(description.iter("drawing"))
    SubElement(source, "g", art=name, transform=f"scale({_CELL / side}) translate({-left} {-top})")
    cell = render(document(compose(source).art, f"0 0 {_CELL} {_CELL}"), _CELL)
    grid = Image.new("RGBA", cell.size)
    pen = ImageDraw.Draw(grid, "RGBA")
    for step in range(0, side, 10 * max(1, round(side / 72))):
        at = step * _CELL / side
        pen.line([(at, 0), (at, _CELL), (_CELL, _CELL), (_CELL, at), (0, at)], fill="#0050ff50")
        if step:
            pen.text((at + 1, 0), str(left + step), fill="#0030c0")
            pen.text((1, at), str(top + step), fill="#0030c0")
    caption = name if name.isascii() else "-".join(f"{ord(each):X}" for each in name)
    pen.text((20, _CELL - 16), caption, fill="#c00000", font=ImageFont.truetype(FONT_FILE, 13))
    return Image.alpha_composite(cell, grid)


def _overlay(drawn: Scene) -> Image.Image:
    picture = Image.open(io.BytesIO(drawn.png)).convert("RGB")
    picture = Image.blend(picture, Image.new("RGB", picture.size, "white"), 0.6)
    pen, regions = ImageDraw.Draw(picture), Regions(drawn.board)
    font = ImageFont.truetype(FONT_FILE, 14)
    for item in drawn.board.items:
        for ring in item.region:
            pen.polygon(ring, outline="#e00000" if item.part_of else "#0030c0", width=1)
    for item in drawn.board.items:
        colour = "#a00000" if item.part_of else "#002080"
        pen.text(regions.middle_of(item), item.id, colour, font, "mm", stroke_width=2, stroke_fill="white")
    return picture


def _report(drawn: Scene) -> None:
    board = drawn.board
    wholes = sum(item.part_of is None for item in board.items)
    print(f"{len(board.items)} items, {wholes} whole, {len({item.meaning for item in board.items})} meanings")
    print(", ".join(f"{category} {len(audit.meanings_in(board, category))}" for category in Category))
    for language in LANGUAGES:
        print(language, audit.letters(board, language), "homonyms:", *audit.homonyms(board, language))
    if drawn.hidden:
        print("Hidden:", *(thing.meaning + " (part)" * bool(thing.whole) for thing in drawn.hidden))
    for shortfall in audit.shortfalls(board):
        print("To mend:", shortfall)


def _list_labels(board: Board) -> None:
    lines = set()
    for item in board.items:
        yes, arguable = (
            " ".join(category for category, label in item.labels.items() if label is wanted)
            for wanted in (Label.YES, Label.ARGUABLE)
        )
        whole = board.item(item.part_of or "")
        lines.add(f"{item.meaning}{f' of {whole.meaning}' if whole else ''}: {yes} ({arguable})")
    print(*sorted(lines), sep="\n")


if __name__ == "__main__":
    try:
        app()
    except PackError as error:
        raise SystemExit(error.message) from error
