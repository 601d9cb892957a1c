"""A simulated photo of a round, for trying Spotscore with nothing printed."""

import random

from annotations import Category, Point
from service.errors import ServiceError
from service.rules.judging.claims import Disc
from service.rules.judging.judging import Judging
from service.rules.judging.verdicts import Verdict
from service.rules.tasks import Task
from service.scoring.scorer import Scorer
from vision import Pixels, load_picture
from vision.simulate import OPAQUE, TRANSLUCENT, Conditions, Counter, Layout, scatter, simulate

SAMPLE_TASK = Task(categories=(Category.ROUND,))

_TOKEN_SIZE = 0.05
_PLAYERS = {
    "red": (OPAQUE, [Verdict.VALID] * 5 + [Verdict.INVALID, Verdict.ASK]),
    "blue": (TRANSLUCENT, [Verdict.VALID] * 4 + [Verdict.INVALID] * 2),
}
"""Each player's tokens, and how well they play."""


def sample_photo(scorer: Scorer, seed: int = 0) -> Pixels:
    boards = [board for board in scorer.library.boards.values() if board.kind == "finding"]
    if not boards:
        raise ServiceError("no_pictures", "This pack has no picture to search, so add a board first.")
    boards.sort(key=lambda board: (board.number is None, board.number or 0))
    board, dice = boards[seed % len(boards)], random.Random(seed)
    picture = load_picture(scorer.library.picture_file(board.id))
    layouts = []
    for colour, (finish, play) in _PLAYERS.items():
        places = _play(scorer, board.id, play, dice) or scatter(
            board.size, len(play), seed=dice.randrange(99)
        )
        tokens = tuple(Counter(colour, place, _TOKEN_SIZE, finish) for place in places)
        layouts.append(Layout(picture, tokens, border=colour))
    return simulate(layouts, Conditions(size=(2400, 1080), fill=0.94, turn=-1.5), seed=seed).pixels


def _play(scorer: Scorer, board_id: str, wanted: list[Verdict], dice: random.Random) -> list[Point]:
    """Lay tokens well apart on items that earn the wanted verdicts, as far as the board has any."""
    referee, judging = scorer.referee(board_id, SAMPLE_TASK, "en"), Judging(task=SAMPLE_TASK, language="en")
    radius, left = _TOKEN_SIZE * max(referee.board.size) / 2, list(wanted)
    laid: dict[str, Disc] = {}
    wholes = [item for item in referee.board.items if item.part_of is None]
    for item in dice.sample(wholes, len(wholes)):
        disc = Disc(board_xy=referee.regions.middle_of(item), radius=radius)
        roomy = referee.regions.depth_at(item, disc.board_xy) > radius / 3
        if not left or not roomy or any(disc.but(radius=3 * radius).is_at(other) for other in laid.values()):
            continue
        [judgement] = judging.judge([referee.token(disc, "")])
        if judgement.credited and judgement.credited.key not in laid and judgement.verdict in left:
            left.remove(judgement.verdict)
            laid[judgement.credited.key] = disc
    return [disc.board_xy for disc in laid.values()]
