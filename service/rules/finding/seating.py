"""Whose board is whose, and whose tokens lie on it."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from service.rules.finding.events import BoardsSeen
from service.rules.finding.game import Game
from service.rules.finding.moves import check_player
from service.rules.finding.rounds import Notice, Sheet
from service.rules.judging.claims import Claim
from service.rules.values import IllegalMoveError

UNMOVED = 0.5
"""In token radii. Two teams that mark the same things do not lay their tokens this much alike."""
RETAKE_SHARE = 0.7
"""A retake may add or lose a few tokens, which is often why it was taken."""


@dataclass(frozen=True)
class Seen:
    board: str
    sheet: Sheet
    tokens: Sequence[Claim] = ()


def seat(game: Game, boards: Sequence[Seen], now: float, *, player: int | None = None) -> BoardsSeen:
    """Give each board of a photo to its player. `player` names the owner of a photo's only board."""
    round_, shared = game.current, game.setup.shared_board
    right = [seen for seen in boards if seen.board == round_.picture.board]
    notices = [_notice("wrong_picture", seen) for seen in boards if seen not in right]
    if not right:
        message = f"That is not this round's picture, so take '{round_.picture.title}' or change the picture."
        raise IllegalMoveError("wrong_picture", message)
    if shared:
        board = max(right, key=lambda seen: len(seen.tokens))
        claims = _recognised(_by_colour(game, board), round_.claims)
        # Scores on a shared board are provisional until time is up, so its timer runs on.
        timer = round_.timer if round_.timer.ends_at else round_.timer.stopped(now)
        return BoardsSeen(sheets=(board.sheet,), claims=claims, notices=tuple(notices), timer=timer)

    owners: dict[int, Seen] = {}
    for seen in right:
        named = player if len(right) == 1 else None
        owner = _owner(game, seen, owners) if named is None else check_player(game, named)
        if owner is None:
            notices.append(_notice("whose_board", seen))
        else:
            owners[owner] = seen
    if not owners:
        raise IllegalMoveError(
            "whose_board", "Its colour does not say whose board this is, so name the player."
        )
    tokens = [claim for owner, seen in owners.items() for claim in _on_own_board(game, owner, seen)]
    return BoardsSeen(
        sheets=tuple(seen.sheet.but(player=owner) for owner, seen in owners.items()),
        claims=_recognised(tokens, round_.claims),
        notices=tuple(notices),
        timer=round_.timer.stopped(now),
    )


def _owner(game: Game, seen: Seen, taken: Collection[int]) -> int | None:
    """The border names the owner. Where it is nobody's, as on a black-and-white print, the tokens do."""
    colours = [player.colour for player in game.setup.players]
    colour = seen.sheet.border if seen.sheet.border in colours else _commonest_colour(seen)
    possible = [player for player in game.players if colours[player] == colour]
    if len(possible) > 1:
        retaken = [player for player in possible if _unmoved(seen.tokens, game.current.claims_of(player))]
        brought = {sheet.player for sheet in game.current.sheets}
        possible = retaken + [player for player in possible if player not in brought]
    return next((player for player in possible if player not in taken), None)


def _unmoved(tokens: Sequence[Claim], earlier: Sequence[Claim]) -> bool:
    alike = sum(any(_lie_alike(token, each) for each in earlier) for token in tokens)
    return alike > 0 and alike >= RETAKE_SHARE * max(len(tokens), len(earlier))


def _lie_alike(one: Claim, other: Claim) -> bool:
    a, b = one.disc, other.disc
    return a is not None and b is not None and math.dist(a.board_xy, b.board_xy) < UNMOVED * a.radius


def _recognised(tokens: Sequence[Claim], earlier: Sequence[Claim]) -> tuple[Claim, ...]:
    """A token that has not moved since the last photo keeps its id, and so all that was said about it."""
    left, known = list(earlier), []
    for token in tokens:
        same = (each for each in left if (each.player, each.colour) == (token.player, token.colour))
        if former := next((each for each in same if _lie_alike(token, each)), None):
            left.remove(former)
        known.append(
            token.but(id=former.id, meant=former.meant, named_here=former.named_here) if former else token
        )
    return tuple(known)


def _on_own_board(game: Game, owner: int, seen: Seen) -> list[Claim]:
    own = {game.setup.players[owner].colour, seen.sheet.border}
    playing = {player.colour for player in game.setup.players}
    commonest = _commonest_colour(seen)
    # A family's counters need not match the border, so long as they are not another player's.
    if not own & {token.colour for token in seen.tokens} and commonest not in playing:
        own.add(commonest)
    return [token.but(player=owner, stray=token.colour not in own) for token in seen.tokens]


def _by_colour(game: Game, seen: Seen) -> tuple[Claim, ...]:
    owners: dict[str | None, int] = {player.colour: n for n, player in enumerate(game.setup.players)}
    return tuple(token.but(player=owners[token.colour]) for token in seen.tokens if token.colour in owners)


def _commonest_colour(seen: Seen) -> str | None:
    counts = Counter(token.colour for token in seen.tokens)
    return max(counts, key=counts.__getitem__, default=None)


def _notice(code: str, seen: Seen) -> Notice:
    return Notice.model_validate({"code": code, "board": seen.board, "border": seen.sheet.border})
