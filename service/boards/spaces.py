"""The spaces of lotto boards. A board and its outline side share their spaces' ids and names."""

from annotations import Board, Item, PackError
from annotations.exchange.marking import moved
from annotations.exchange.names import slug
from annotations.regions import Regions
from service.boards.placing import scaling
from vision import Pixels
from vision.lotto import find_grid


def as_lotto(board: Board, picture: Pixels) -> Board:
    """Without regions, the spaces are those of the grid that shows."""
    items = board.items or _grid(picture)
    return board.model_copy(update={"kind": "lotto", "items": items, "complete": bool(items)})


def as_new_outline_side(side: Board, front: Board, picture: Pixels) -> Board:
    """The side's own grid says best where its spaces are, since two photos are never cut quite alike."""
    if not side.items and len(grid := _grid(picture)) == len(front.items):
        side = side.model_copy(update={"items": grid})
    return as_outline_side(side, front)


def as_outline_side(side: Board, front: Board) -> Board:
    """Regions drawn on the side are kept, and paired with the front's by id, by name or by place."""
    if front.kind != "lotto" or front.outline_of or front.id == side.id:
        message = f"'{front.id}' is not the colour side of a lotto board, so add that first with --lotto."
        raise PackError("not_lotto", message)
    front = moved(front, scaling(front.size, side.size))
    spaces = {item.id: item for item in front.items}
    for drawn in side.items:
        if twin := _twin(drawn, side, front):
            spaces[twin.id] = twin.model_copy(update={"region": drawn.region})
    shared = {"kind": "lotto", "outline_of": front.id, "items": tuple(spaces.values()), "complete": True}
    return side.model_copy(update=shared | {"number": side.number or front.number})


def _grid(picture: Pixels) -> tuple[Item, ...]:
    return tuple(Item(id=f"space-{n}", region=(each,)) for n, each in enumerate(find_grid(picture), 1))


def _twin(drawn: Item, side: Board, front: Board) -> Item | None:
    names = _names(drawn)
    named = (item for item in front.items if names & _names(item))
    return (
        front.item(drawn.id)
        or next(named, None)
        or Regions(front).at(Regions(side).middle_of(drawn), 0).under
    )


def _names(item: Item) -> set[str]:
    return {slug(names[0]) for names in item.names.values() if names}
