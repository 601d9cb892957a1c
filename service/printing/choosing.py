"""Which pictures an order asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from annotations import Board, Language, Pack
from annotations.kit import starter_pack
from annotations.kit.lotto import LOTTO_SET
from service.errors import ServiceError
from service.library import STARTER, Library
from service.printing.order import MOST_BOARDS, KitSet, Order


@dataclass(frozen=True)
class Picture:
    board: Board
    file: Path


@dataclass(frozen=True)
class Selection:
    pictures: list[Picture]
    """A lotto board's outline side follows it."""
    spun_on: list[Board]
    """The boards that the spinner's letters must suit."""


def language_of(library: Library, board_ids: Sequence[str]) -> Language:
    """For when none is asked for: a sheet made from German words is printed in German."""
    return next((language for each in board_ids for language in library.board(each).title), "en")


def select(library: Library, order: Order) -> Selection:
    if not order.boards:
        # A library of one pack has not opened the kit.
        return select_set(library.packs.get(STARTER) or starter_pack(library.home.cache), order)
    if len(order.boards) > MOST_BOARDS:
        raise ServiceError("too_many_boards", f"One PDF takes {MOST_BOARDS} boards, so print them in parts.")
    fronts = dict.fromkeys(library.board(each).outline_of or each for each in order.boards)
    pictures = [picture for each in fronts for picture in _sides(library.pack_of(each), each)]
    return Selection(pictures, [each.board for each in pictures if each.board.kind == "finding"])


def select_set(kit: Pack, order: Order) -> Selection:
    """The spinner suits every scene, so that it also serves those printed later."""
    scenes = sorted((each for each in kit.boards.values() if each.number), key=lambda each: each.number or 0)
    lotto = order.set is KitSet.LOTTO
    ids = LOTTO_SET[: order.players] if lotto else [scene.id for scene in scenes[: order.scenes]]
    return Selection([picture for each in ids for picture in _sides(kit, each)], scenes)


def _sides(pack: Pack, board_id: str) -> list[Picture]:
    backs = [board for board in pack.boards.values() if board.outline_of == board_id]
    return [Picture(board, pack.picture_file(board)) for board in (pack.boards[board_id], *backs[:1])]
