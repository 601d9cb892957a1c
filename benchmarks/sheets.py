"""Whether boards made from one list of words are told apart: `python -m benchmarks.sheets [PHOTOS]`."""

import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pypdfium2

from annotations.kit import starter_pack
from benchmarks import lotto
from service.home import Home
from service.lessons.making import make_boards
from service.library import Library
from service.printing.booklet import booklet
from service.printing.choosing import select
from service.printing.order import Order
from service.printing.players import INKS
from vision import KnownPicture, Pixels, Reader, size_of
from vision.appearance.marks import read_mark
from vision.simulate import Counter as Token
from vision.simulate import Layout, scatter, simulate
from vision.simulate.lotto import any_conditions

WORDS = ("cat", "dog", "pig", "hen", "bus", "sun", "hat", "bed", "fox", "fish")
SHEETS, TEAMS, PHOTOS, TOKENS = 20, 8, 60, 10
PIXELS_PER_POINT = 1.8


def printed(library: Library, board_id: str, team: int, *, marks: bool) -> Pixels:
    order = Order.of(boards=[board_id], players=team, marks=marks)
    page = pypdfium2.PdfDocument(booklet(select(library, order), order).pdf)[team - 1]
    return np.ascontiguousarray(page.render(scale=PIXELS_PER_POINT).to_numpy()[..., :3])


def measure_sheets(library: Library, photos: int) -> None:
    """Every fifth page has no marks. Each photo is also shown to a reader that lacks its sheet."""
    pictures = [KnownPicture(each, library.picture_file(each)) for each in library.boards]
    halves = [Reader(pictures[start::2], cache=library.home.cache) for start in (0, 1)]
    counts: Counter[str] = Counter()
    shares = []
    for seed in range(photos):
        board, team, marks = pictures[seed % SHEETS].id, 1 + seed % TEAMS, seed % 5 > 0
        colour, page = list(INKS)[(team - 1) % len(INKS)], printed(library, board, team, marks=marks)
        tokens = tuple(Token(colour, xy, 0.05) for xy in scatter(size_of(page), TOKENS, seed=seed))
        photo = simulate([Layout(page, tokens)], any_conditions(seed), seed=seed).photo
        start = time.process_time()
        seen = library.reader.read(photo)
        whole = time.process_time() - start
        counts["right sheet and colour"] += [(each.board, each.border) for each in seen] == [(board, colour)]
        counts["taken for another"] += any(each.board != board for each in seen)
        counts["taken for another when unknown"] += bool(halves[1 - seed % SHEETS % 2].read(photo))
        counts["with marks"] += marks
        counts["mark read"] += marks and any(each.mark == team for each in seen)
        counts["wrong mark"] += any(each.mark not in (None, team if marks else None) for each in seen)
        for fit in [] if marks else library.reader.locate(photo):
            view = library.reader.examine(photo, fit).view
            start = time.process_time()
            read_mark(photo, view)
            shares.append((time.process_time() - start) / whole)
    print(f"Photos {photos}, " + ", ".join(f"{name} {count}" for name, count in counts.items()))
    print(f"Looking for a mark where there is none: {statistics.median(shares):.1%} of a photo's CPU time")


def measure_lotto(library: Library, photos: int) -> None:
    """A lotto of the same words, alone and then beside the kit's, which has some of the same cards."""
    box = lotto.kit_box(library.own)
    seeds, kit = range(lotto.FIRST_SEED, lotto.FIRST_SEED + photos), starter_pack(Home.find().cache)
    for name, others in (("alone", []), ("beside the kit", lotto.kit_box(kit).pictures.values())):
        print(
            f"Lotto {name}:", lotto.measure(box, seeds, lotto.PAPER, library.home.cache, others), flush=True
        )


def main(photos: int = PHOTOS) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch))
        sheets, lottos = (Library(home, home.folder / name, create=True) for name in ("sheets", "lotto"))
        start = time.process_time()
        for number in range(SHEETS):
            make_boards(sheets, f"sheet-{number}", WORDS, "en")
        print(f"Making a sheet: {(time.process_time() - start) / SHEETS:.1f} s of CPU", flush=True)
        measure_sheets(sheets, photos)
        make_boards(lottos, "lotto", WORDS, "en", lotto=True)
        measure_lotto(lottos, photos // 2)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
