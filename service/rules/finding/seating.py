"""Whose board is whose, and whose tokens lie on it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from service.rules.finding.corrections import lie_alike, retaken
from service.rules.finding.events import BoardsSeen
from service.rules.finding.game import Game
from service.rules.finding.moves import check_present
from service.rules.finding.rounds import Notice, Sheet
from service.rules.judging.claims import Claim
from service.rules.values import IllegalMoveError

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
        claims, corrections = retaken(round_, None, _by_colour(game, board))
        # Scores on a shared board are provisional until time is up, so its timer runs on.
        timer = round_.timer if round_.timer.ends_at else round_.timer.stopped(now)
        return BoardsSeen(
            sheets=(board.sheet,),
            claims=tuple(claims),
            notices=tuple(notices),
            timer=timer,
            corrections=tuple(corrections),
        )

    owners: dict[int, Seen] = {}
    for seen in right:
        named = player if len(right) == 1 else None
        owner = _owner(game, seen, owners) if named is None else check_present(game, named)
        if owner is None:
            notices.append(_notice("whose_board", seen))
        else:
            owners[owner] = seen
    if not owners:
        raise IllegalMoveError(
            "whose_board", "Its colour does not say whose board this is, so name the player."
        )
    taken = [retaken(round_, owner, _on_own_board(game, owner, seen)) for owner, seen in owners.items()]
    return BoardsSeen(
        sheets=tuple(seen.sheet.but(player=owner) for owner, seen in owners.items()),
        claims=tuple(claim for claims, _ in taken for claim in claims),
        corrections=tuple(each for _, corrections in taken for each in corrections),
        notices=tuple(notices),
        timer=round_.timer.stopped(now),
    )


def _owner(game: Game, seen: Seen, taken: Collection[int]) -> int | None:
    """The border names the owner. Where it is nobody's, as on a black-and-white print, the tokens do."""
    colours = [player.colour for player in game.setup.players]
    colour = seen.sheet.border if seen.sheet.border in colours else _commonest_colour(seen)
    possible = [player for player in game.present if colours[player] == colour]
    if len(possible) > 1:
        again = [player for player in possible if _unmoved(seen.tokens, game.current.claims_of(player))]
        brought = {sheet.player for sheet in game.current.sheets}
        possible = again + [player for player in possible if player not in brought]
    return next((player for player in possible if player not in taken), None)


def _unmoved(tokens: Sequence[Claim], earlier: Sequence[Claim]) -> bool:
    alike = sum(any(lie_alike(token.disc, each.disc) for each in earlier) for token in tokens)
    return alike > 0 and alike >= RETAKE_SHARE * max(len(tokens), len(earlier))


def _on_own_board(game: Game, owner: int, seen: Seen) -> list[Claim]:
    own = {game.setup.players[owner].colour, seen.sheet.border}
    playing = {player.colour for player in game.setup.players}
    commonest = _commonest_colour(seen)
    # A family's counters need not match the border, so long as they are not another player's.
    if not own & {token.colour for token in seen.tokens} and commonest not in playing:
        own.add(commonest)
    return [token.but(player=owner, stray=token.colour not in own) for token in seen.tokens]


def _by_colour(game: Game, seen: Seen) -> tuple[Claim, ...]:
    owners = game.owners_by_colour
    return tuple(token.but(player=owners[token.colour]) for token in seen.tokens if token.colour in owners)


def _commonest_colour(seen: Seen) -> str | None:
    counts = Counter(token.colour for token in seen.tokens)
    return max(counts, key=counts.__getitem__, default=None)


def _notice(code: str, seen: Seen) -> Notice:
    return Notice.model_validate({"code": code, "board": seen.board, "border": seen.sheet.border})
