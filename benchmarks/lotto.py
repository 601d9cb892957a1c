"""How well lotto is read in simulated photos: `python -m benchmarks.lotto [PHOTOS [FIRST_SEED]]`."""

import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from annotations import Pack
from annotations.kit import starter_pack
from annotations.kit.lotto.art import CARD, WINDOW, with_rim
from service.home import Home
from vision import KnownPicture, Pixels, Reader, Space, Status
from vision.simulate.lotto import Box, any_conditions, invented_set

PHOTOS = 200
FIRST_SEED = 1000  # the reader was tuned on seeds below this
PAPER, CARDBOARD = 0.005, 0.025  # a card's thickness, as a share of its side


def kit_box(kit: Pack) -> Box:
    """The kit's lotto as it is printed, with cards that have a rim."""
    pictures = [
        KnownPicture(
            board.id,
            kit.picture_file(board),
            tuple(Space(item.id, item.region[0]) for item in board.items),
            board.outline_of,
            rimmed_cards=True,
        )
        for board in kit.boards.values()
        if board.kind == "lotto"
    ]
    cards = {
        (picture.id, space.id): _card(picture, space)
        for picture in pictures
        if not picture.outline_of
        for space in picture.spaces
    }
    return Box(pictures, cards, CARD / WINDOW)


def _card(picture: KnownPicture, space: Space) -> Pixels:
    top_left, _, bottom_right, _ = space.outline_board_xy
    with Image.open(picture.file) as board:
        card = with_rim(board.convert("RGB").crop((*top_left, *bottom_right))).reduce(2)
    return np.asarray(card)[..., ::-1].copy()


def measure(
    box: Box,
    seeds: range,
    thickness: float,
    cache: Path,
    others: Iterable[KnownPicture] = (),
    *,
    askew: float = 1,
) -> str:
    """A photo is exact if its boards, every space on them and its loose cards are all right."""
    reader = Reader([*others, *box.pictures.values()], cache=cache)
    counts: Counter[str] = Counter()
    ms = []
    for seed in seeds:
        table = replace(box.deal(seed, thickness=thickness), askew=askew)
        photo = box.photograph(table, any_conditions(seed), seed=seed)
        start = time.perf_counter()
        sightings = reader.read(photo)
        loose = Counter(card.belongs_to for card in reader.loose_cards(photo, sightings))
        ms.append(1000 * (time.perf_counter() - start))
        seen = {each.board: {card.space: card.belongs_to for card in each.cards} for each in sightings}
        boards_right = seen == table.boards and len(seen) == len(sightings)
        flagged = any(each.status is not Status.CLEAR for each in sightings)
        laid = Counter(card for card in table.loose if card)
        counts["exact"] += boards_right and loose == laid
        counts["flagged"] += flagged
        counts["boards silently wrong or missed"] += not boards_right and not flagged
        counts["loose cards"] += laid.total()
        counts["of them missed"] += (laid - loose).total()
        counts["misnamed"] += (loose - laid).total()
    figures = ", ".join(f"{name} {count}" for name, count in counts.items())
    return f"photos {len(seeds)}, {figures}, median {statistics.median(ms):.0f} ms"


def main(photos: int = PHOTOS, first: int = FIRST_SEED) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, kit = Path(scratch), kit_box(starter_pack(Home.find().cache))
        print("The printed kit:", measure(kit, range(first, first + photos), PAPER, folder), flush=True)
        for name, grid, busy in (("plain", (3, 3), False), ("busy", (3, 2), True)):
            box = Box(invented_set(folder, boards=4, grid=grid, busy=busy, seed=first))
            figures = measure(box, range(first, first + max(1, photos // 4)), CARDBOARD, folder)
            print(f"A bought set with {name} pictures:", figures, flush=True)
            figures = measure(box, range(first, first + max(1, photos // 10)), PAPER, folder, askew=0)
            print("The same, with thin cards exactly on their spaces:", figures, flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
