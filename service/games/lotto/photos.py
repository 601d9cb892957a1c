"""From photos to lotto events. A photo that settles nothing is refused, so that it changes nothing."""

import math
from collections.abc import Iterator
from typing import TypeVar

from annotations import Language
from service.errors import ServiceError
from service.games.lotto.dealing import cards_of
from service.games.lotto.views import NamedCard
from service.library import Library
from service.rules.lotto import BoardSeen, Checked, Collected, Drawn, State, card_id
from vision import LooseCard, Photo, Reader, Sighting, Trouble

_T = TypeVar("_T")

HELD_UP = 1.25  # a card this much larger than any other is nearer the camera, so it is the one meant
_SPOILS = {
    Trouble.HAND: ("board_hidden", "Something hides the board, so move it and take the photo again."),
    Trouble.TOO_FAR: ("board_too_far", "The board is too small in the photo, so take it from closer."),
}


def loose_cards(reader: Reader, photo: Photo) -> list[LooseCard]:
    """The face-up cards that are on no board, the largest first."""
    return _some(reader.loose_cards(photo, reader.read(photo)))


def named_cards(library: Library, photo: Photo, language: Language) -> list[NamedCard]:
    seen = loose_cards(library.reader, photo)
    boards = (library.board(board) for board in {each.belongs_to[0] for each in seen})
    cards = {card.id: card for board in boards for card in cards_of(board, language)}
    return [NamedCard(**dict(cards[card_id(*each.belongs_to)]), corners=each.corners) for each in seen]


def card_shown(library: Library, photo: Photo, state: State) -> Drawn:
    cards = loose_cards(_reader(library, state), photo)
    first, *others = [card for card in cards if card_id(*card.belongs_to) in state.pile] or cards[:1]
    if others and _width(first) < HELD_UP * _width(others[0]):
        raise ServiceError("several_cards", "Several cards are face up, so hold one close to the camera.")
    return Drawn(card=card_id(*first.belongs_to))


def boards_checked(library: Library, photo: Photo, state: State) -> Checked:
    playing = dict(_in_game(library, _reader(library, state).read(photo), state))
    if not playing:
        message = "No board of this game is in the photo, so take it again with the whole board in view."
        raise ServiceError("no_board", message)
    usable = [
        _board_seen(library, board, each, state) for board, each in playing.items() if not _spoilt(each)
    ]
    if not usable:
        raise ServiceError(*_spoilt(next(iter(playing.values())))[0])
    return Checked(boards=tuple(usable))


def cards_collected(library: Library, photo: Photo, state: State, board: str) -> Collected:
    """A child may spread their cards out, or lay them on their board."""
    reader = _reader(library, state)
    sightings = reader.read(photo)
    cards = [card.belongs_to for card in reader.loose_cards(photo, sightings)]
    if own := dict(_in_game(library, sightings, state)).get(board):
        if spoilt := _spoilt(own):
            raise ServiceError(*spoilt[0])
        cards += [card.belongs_to for card in own.cards if card.belongs_to]
    return Collected(board=board, cards=tuple(card_id(*card) for card in _some(cards)))


def _reader(library: Library, state: State) -> Reader:
    return library.lotto_reader({card.board for card in state.setup.cards})


def _some(cards: list[_T]) -> list[_T]:
    if not cards:
        raise ServiceError("no_card_seen", "No known card is face up in the photo, so take it from closer.")
    return cards


def _width(card: LooseCard) -> float:
    return math.dist(card.corners[0], card.corners[2])


def _in_game(library: Library, sightings: list[Sighting], state: State) -> Iterator[tuple[str, Sighting]]:
    """Each under the id of its colour side, whichever side is up."""
    for sighting in sightings:
        board = library.board(sighting.board).outline_of or sighting.board
        if state.player_at(board) is not None:
            yield board, sighting


def _spoilt(sighting: Sighting) -> list[tuple[str, str]]:
    return [_SPOILS[doubt.trouble] for doubt in sighting.doubts if doubt.trouble in _SPOILS]


def _board_seen(library: Library, board: str, sighting: Sighting, state: State) -> BoardSeen:
    regions = library.regions(sighting.board)
    spots = (
        regions.at(doubt.place.board_xy, doubt.place.board_radius) for doubt in sighting.doubts if doubt.place
    )
    doubtful = [card_id(board, space.id) for spot in spots for space in spot.meant[:1]]
    lying = {
        card_id(board, card.space): card_id(*card.belongs_to) for card in sighting.cards if card.belongs_to
    }
    if not library.board(board).rimmed_cards and sighting.board == board:
        # A bought card that lies perfectly can pass for its space, so the table's word casts doubt.
        empty = [each.id for each in state.setup.cards if each.board == board and each.id not in lying]
        doubtful += (each for each in empty if len(empty) == 1 or any(each in hand for hand in state.hands))
    sure = {space: card for space, card in lying.items() if space not in doubtful}
    return BoardSeen(
        board=board,
        right=tuple(space for space, card in sure.items() if card == space),
        wrong={space: card for space, card in sure.items() if card != space},
        doubtful=tuple(dict.fromkeys(doubtful)),
    )
