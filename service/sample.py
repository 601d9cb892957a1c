"""A simulated photo of a round, for trying Spotscore with nothing printed."""

import math
import random

from annotations import Board, Category, Item, Label, Point, Regions
from service.errors import ServiceError
from service.rules.tasks import Task
from service.scoring.meanings import entry_of, key_of
from service.scoring.scorer import Scorer
from vision import Pixels, load_picture
from vision.simulate import OPAQUE, TRANSLUCENT, Conditions, Counter, Layout, scatter, simulate

SAMPLE_TASK = Task(categories=(Category.ROUND,))

_TOKEN_SIZE = 0.05
_PLAYERS = {
    "red": (OPAQUE, [Label.YES] * 5 + [Label.NO, Label.ARGUABLE]),
    "blue": (TRANSLUCENT, [Label.YES] * 4 + [Label.NO] * 2),
}
"""Each player's tokens, and whether what they mark is round."""


def sample_photo(scorer: Scorer, seed: int = 0) -> Pixels:
    boards = [board for board in scorer.library.boards.values() if board.kind == "finding"]
    if not boards:
        raise ServiceError("no_pictures", "This pack has no picture to search, so add a board first.")
    boards.sort(key=lambda board: (board.number is None, board.number or 0))
    board, dice = boards[seed % len(boards)], random.Random(seed)
    picture = load_picture(scorer.library.picture_file(board.id))
    layouts = []
    for colour, (finish, play) in _PLAYERS.items():
        places = _play(board, scorer.library.regions(board.id), play, dice) or scatter(
            board.size, len(play), seed=dice.randrange(99)
        )
        tokens = tuple(Counter(colour, place, _TOKEN_SIZE, finish) for place in places)
        layouts.append(Layout(picture, tokens, border=colour))
    return simulate(layouts, Conditions(size=(2400, 1080), fill=0.94, turn=-1.5), seed=seed).pixels


def _play(board: Board, regions: Regions, wanted: list[Label], dice: random.Random) -> list[Point]:
    """Lay tokens well apart on things with the wanted labels, as far as the board has any.

    The referee has no say in it, so the sample is a fair trial of the referee.
    """
    radius, left = _TOKEN_SIZE * max(board.size) / 2, list(wanted)
    laid: dict[str, Point] = {}
    wholes = [item for item in board.items if item.part_of is None]
    for item in dice.sample(wholes, len(wholes)):
        if (label := _roundness(item)) not in left or (key := key_of(item, "en")) in laid:
            continue
        place = regions.middle_of(item)
        roomy = regions.depth_at(item, place) > radius / 2
        if roomy and all(math.dist(place, other) > 4 * radius for other in laid.values()):
            left.remove(label)
            laid[key] = place
    return list(laid.values())


def _roundness(item: Item) -> Label | None:
    entry = entry_of(item, "en")
    return item.labels.get(Category.ROUND) or (entry.labels[Category.ROUND] if entry else None)
