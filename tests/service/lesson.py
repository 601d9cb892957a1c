"""Ten teams' boards on the small pack's first picture, with what each holds."""

from tests.service.table import PLACES, picture
from vision.simulate import Counter, Layout
from vision.simulate.lesson import Lesson

COLOURS = ("red", "yellow", "green", "blue")
FINDS = [
    ("apple", "ball", "pillow"),
    ("ball", "wheel"),
    ("apple", "banana", "clock", "ball"),
    ("pillow", "book"),
    ("wheel", "apple-2", "bed"),
    ("ball", "elephant", "apple"),
    ("sofa", "ball"),
    ("apple", "wheel", "ball", "chair"),
    ("banana", "ball"),
    ("apple", "scissors", "wheel"),
]
TEAMS = [{"name": f"Team {n + 1}", "colour": COLOURS[n % 4]} for n in range(len(FINDS))]


def layout(colour, *items, board=1, **more):
    """An item may come with a colour of its own."""
    laid = [item if isinstance(item, tuple) else (colour, item) for item in items]
    return Layout(picture(board), tuple(Counter(own, PLACES[item]) for own, item in laid), colour, **more)


def lesson(teams=None):
    layouts = [layout(team["colour"], *finds) for team, finds in zip(TEAMS[:teams], FINDS, strict=False)]
    return Lesson(layouts, size=(960, 540))
