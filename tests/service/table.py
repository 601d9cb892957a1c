"""A small pack with one of each awkward case, and a table that plays on it without a camera."""

import random
from contextlib import nullcontext
from functools import cache

import cv2
from pydantic import TypeAdapter

from annotations import Board, Item, Pack
from service.boards.naming import item_at_spot, with_item
from service.games.finding import requests
from service.games.finding.host import Host, set_up
from service.games.finding.teaching import teaching
from service.games.finding.views import game_view
from service.library import Library
from service.rules.finding.events import RoundFinished
from service.rules.finding.game import apply, start
from service.rules.finding.tally import tally
from service.scoring.reports import BoardReport
from service.scoring.scorer import Scorer
from vision import encode_jpeg
from vision.simulate import PAINTS, busy_picture

SIZE = (1120, 800)
RADIUS = 28
BORDER = 32
_ROWS = (
    "apple apple-2 ball pillow sofa couch heart",
    "heart-2 clock chair chair-2 banana book bed",
    "scissors elephant bicycle nothing",
)
PLACES = {
    name: (140 + 140 * column, 140 + 170 * row)
    for row, names in enumerate(_ROWS)
    for column, name in enumerate(names.split())
}
PLACES["wheel"] = (PLACES["bicycle"][0] + 35, PLACES["bicycle"][1] + 35)

_ITEMS = {
    "apple": {"labels": {"round": "yes", "edible": "yes", "hard": "arguable"}},
    "apple-2": {"names": {"en": ["apples"]}, "labels": {"round": "yes", "edible": "yes", "hard": "arguable"}},
    "ball": {"labels": {"round": "yes"}},
    "pillow": {"labels": {"round": "no", "soft": "yes", "hard": "no"}},
    "sofa": {"names": {"en": ["sofa", "couch"]}, "meaning": "sofa", "labels": {"soft": "yes"}},
    "couch": {"names": {"en": ["couch", "sofa"]}, "meaning": "sofa", "labels": {"soft": "yes"}},
    "heart": {"meaning": "heart"},
    "heart-2": {"names": {"en": ["heart"]}, "meaning": "heart.organ"},
    "clock": {"labels": {"round": "arguable"}},
    "chair": {"labels": {"wood": "arguable"}},
    "chair-2": {"names": {"en": ["chair"]}, "labels": {"wood": "no"}},
    "banana": {"labels": {"round": "no", "smells": "yes", "pointed": "no"}},
    "book": {},
    "bed": {},
    "scissors": {},
    "elephant": {},
    "bicycle": {"labels": {"round": "no", "moves": "yes"}},
    "wheel": {"part_of": "bicycle", "labels": {"round": "yes", "moves": "yes"}},
}


def square(centre, half):
    x, y = centre
    return [[(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]]


@cache
def picture(number):
    inner = busy_picture(number, (SIZE[0] - 2 * BORDER, SIZE[1] - 2 * BORDER))
    return cv2.copyMakeBorder(inner, *[BORDER] * 4, cv2.BORDER_CONSTANT, value=PAINTS["green"])


def make_pack(folder, *, boards=2, **changes):
    items = [
        Item(
            **{"names": {"en": [name]}} | more,
            id=name,
            region=square(PLACES[name], 22 if name == "wheel" else 60),
        )
        for name, more in _ITEMS.items()
    ]
    pack = Pack.open_or_start(folder)
    for number in range(1, boards + 1):
        board = Board(id=f"room{number}", number=number, picture=f"room{number}.jpg", size=SIZE, items=items)
        pack.save(board.model_copy(update=changes), encode_jpeg(picture(number)))
    return folder


def name_spot(library, board_id, *naming):
    item = item_at_spot(library, board_id, *naming)
    library.own.save(with_item(library.board(board_id), item))
    return item


def seen(border, *tokens, board="room1", status="clear", colour=None):
    """A board as `detect --json` gives it. A token is a place's name, a point, or either with a colour."""

    def token(where):
        own, where = where if isinstance(where, list) else (colour or border, where)
        x, y = PLACES.get(where, where)
        return {"colour": own, "x": x, "y": y, "radius": RADIUS, "board_xy": [x, y], "board_radius": RADIUS}

    corners = [[0, 0], [SIZE[0], 0], list(SIZE), [0, SIZE[1]]]
    return {
        "board": board,
        "border": border,
        "status": status,
        "corners": corners,
        "tokens": list(map(token, tokens)),
    }


def players(*colours, **each):
    return [{"name": colour.title(), "colour": colour, **each} for colour in colours]


class Table:
    """One game, with a clock that the test moves."""

    def __init__(self, library: Library, house_rules=(), **choices):
        self.scorer = Scorer(library, lambda pack: house_rules)
        wanted = requests.NewGame(**{"players": players("red", "blue")} | choices)
        self.game, self.events = start(set_up(library, wanted)), []
        self.now, self.dice = 1000.0, random.Random(1)

    def do(self, type_, *, by_host=True, **fields):
        action = _ACTIONS.validate_python({"type": type_, **fields})
        return self._apply(self._host().act(action, by_host=by_host).event)

    def photo(self, *boards, player=None):
        return self._apply(self._host().see([(BoardReport(**each), None) for each in boards], player).event)

    def task(self, *fields):
        return self.do("set_task", **{"letters" if len(fields[0]) == 1 else "categories": fields})

    def play(self, task, *boards):
        """A round up to its review, on whichever picture is due."""
        self.task(task)
        return self.photo(*(each | {"board": self.round.picture.board} for each in boards))

    def remember_spots(self):
        with teaching(self.scorer.library, self.game, RoundFinished(tally=tally(self.game))):
            return self

    @property
    def view(self):
        return game_view(self.game, self.now)

    @property
    def round(self):
        return self.view.round

    def claims(self, player=0):
        return [claim for claim in self.round.claims if claim.player == player]

    def reasons(self, player=0):
        return [claim.reason.code for claim in self.claims(player)]

    def _host(self):
        return Host(self.scorer, self.game, self.now, self.dice)

    def _apply(self, event):
        # Most tests share one pack, which a finished round must leave alone.
        with (
            nullcontext()
            if isinstance(event, RoundFinished)
            else teaching(self.scorer.library, self.game, event)
        ):
            self.game = apply(self.game, event)
        self.events.append(event)
        return self


_ACTIONS = TypeAdapter(requests.Action)
