"""Whose board is whose, and whose tokens lie on it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import median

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


def seat(
    game: Game,
    boards: Sequence[Seen],
    now: float,
    *,
    player: int | None = None,
    skipped: Collection[int] = (),
) -> BoardsSeen:
    """Give each board of a photo to its player.

    `player` names the owner of a photo's only board. The `skipped` are awaited last.
    """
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

    named = {check_present(game, player): right[0]} if player is not None and len(right) == 1 else {}
    owners = named or _owners(game, right, skipped)
    notices += [_notice("whose_board", seen) for seen in right if not _is_among(seen, owners)]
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
        presumed=tuple(
            owner for owner, seen in owners.items() if not named and _may_be_anothers(game, owner, seen)
        ),
    )


def _owners(game: Game, boards: Sequence[Seen], skipped: Collection[int]) -> dict[int, Seen]:
    """Marks come first, then retakes of the last photo, then turns, and last the retakes of earlier ones."""
    round_ = game.current
    owners: dict[int, Seen] = {}
    unmarked = []
    for seen in boards:
        if (owner := _marked_for(game, seen)) is None:
            unmarked.append(seen)
        elif owner in game.present:
            owners.setdefault(owner, seen)

    def offer(pairs: Iterable[tuple[Seen, int]]) -> None:
        for seen, player in pairs:
            if player not in owners and not _is_among(seen, owners):
                owners[player] = seen

    pairs = [(seen, each) for seen in unmarked for each in _of_its_colour(game, seen) if each in game.present]
    alike = [(seen, each) for seen, each in pairs if _unmoved(seen.tokens, round_.claims_of(each))]
    alike.sort(key=lambda pair: _gap(pair[0].tokens, round_.claims_of(pair[1])))
    awaited = [(seen, each) for seen, each in pairs if round_.sheet_of(each) is None]
    offer((seen, each) for seen, each in alike if each in round_.latest)
    offer(sorted(awaited, key=lambda pair: pair[1] in skipped))
    offer(alike)
    offer((seen, each) for seen, each in pairs if _of_its_colour(game, seen) == [each])
    return owners


def _of_its_colour(game: Game, seen: Seen) -> list[int]:
    """The border names the owner. Where it is nobody's, as on a black-and-white print, the tokens do."""
    colours = [player.colour for player in game.setup.players]
    colour = seen.sheet.border if seen.sheet.border in colours else _commonest_colour(seen)
    return [player for player in game.players if colours[player] == colour]


def _marked_for(game: Game, seen: Seen) -> int | None:
    """A mark that belies its border is of another class. A sheet that the host gave away stays given."""
    round_, mark, border = game.current, seen.sheet.mark, seen.sheet.border
    if mark is None:
        return None
    if earlier := next((each for each in round_.sheets if (each.mark, each.border) == (mark, border)), None):
        return earlier.player
    if mark - 1 not in game.players or border not in (None, game.setup.players[mark - 1].colour):
        return None
    held = round_.sheet_of(mark - 1)
    return None if held and held.mark not in (None, mark) else mark - 1


def _may_be_anothers(game: Game, owner: int, seen: Seen) -> bool:
    """Whether a retake rests on looks alone."""
    is_retake = game.current.sheet_of(owner) is not None
    return is_retake and _marked_for(game, seen) is None and len(_of_its_colour(game, seen)) > 1


def _is_among(seen: Seen, owners: dict[int, Seen]) -> bool:
    """Two boards of one photo may be equal in all that is known of them."""
    return any(seen is each for each in owners.values())


def _unmoved(tokens: Sequence[Claim], earlier: Sequence[Claim]) -> bool:
    alike = sum(any(lie_alike(token.disc, each.disc) for each in earlier) for token in tokens)
    return alike > 0 and alike >= RETAKE_SHARE * max(len(tokens), len(earlier))


def _gap(tokens: Sequence[Claim], earlier: Sequence[Claim]) -> float:
    """The typical distance from a token to the nearest earlier one."""
    places = [each.disc.board_xy for each in earlier if each.disc]
    return median(min(math.dist(token.disc.board_xy, xy) for xy in places) for token in tokens if token.disc)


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
