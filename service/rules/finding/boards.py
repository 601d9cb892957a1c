"""What it does to a round when boards come in, or change hands."""

from collections.abc import Collection

from service.rules.finding.events import BoardsSeen
from service.rules.finding.rounds import Brought, Round, Sheet


def see(round_: Round, event: BoardsSeen) -> Round:
    players = tuple(sheet.player for sheet in event.sheets)
    kept = _without(round_, players)
    replaced = (
        _brought(round_, sheet)
        for sheet in round_.sheets
        if sheet.player in event.presumed and _set_aside(round_, sheet.player) is None
    )
    return kept.but(
        sheets=(*kept.sheets, *event.sheets),
        corrections=(*kept.corrections, *event.corrections),
        latest=players,
        set_aside=(*round_.set_aside, *replaced),
        notices=event.notices,
        timer=event.timer,
    ).with_claims((*kept.claims, *event.claims))


def swap(round_: Round, one: int, other: int) -> Round:
    swapped: dict[int | None, int] = {one: other, other: one}
    return round_.but(
        sheets=tuple(each.but(player=swapped.get(each.player, each.player)) for each in round_.sheets),
        claims=tuple(each.but(player=swapped.get(each.player, each.player)) for each in round_.claims),
        corrections=tuple(each.but(board=swapped.get(each.board, each.board)) for each in round_.corrections),
        latest=tuple(swapped.get(each, each) for each in round_.latest),
        set_aside=tuple(each for each in round_.set_aside if each.sheet.player not in swapped),
    )


def give(round_: Round, holder: int, player: int) -> Round:
    """If the holder's own board was mistaken for this one, they have it back as it was."""
    moved, own = swap(_without(round_, [player]), holder, player), _set_aside(round_, holder)
    if own is None:
        return moved.with_claims(moved.claims)
    # As a supposed retake, the board took over that one's ids and the host's corrections.
    ids = {claim.id for claim in own.claims}
    by_hand = {each.claim for each in own.corrections} & {each.claim for each in moved.corrections}
    others = (each.but(id="") if each.id in ids else each for each in moved.claims if each.id not in by_hand)
    return moved.but(
        sheets=(own.sheet, *moved.sheets),
        corrections=(
            *own.corrections,
            *(each for each in moved.corrections if each.claim not in ids | by_hand),
        ),
    ).with_claims((*own.claims, *others))


def _without(round_: Round, players: Collection[int | None]) -> Round:
    """None stands for the shared board, on which everyone's tokens lie."""

    def stays(board: int) -> bool:
        return None not in players and board not in players

    return round_.but(
        sheets=tuple(sheet for sheet in round_.sheets if sheet.player not in players),
        claims=tuple(claim for claim in round_.claims if stays(round_.board_of(claim))),
        corrections=tuple(each for each in round_.corrections if stays(each.board)),
        latest=tuple(each for each in round_.latest if each not in players),
    )


def _brought(round_: Round, sheet: Sheet) -> Brought:
    return Brought(
        sheet=sheet,
        claims=tuple(claim for claim in round_.claims if round_.board_of(claim) == sheet.player),
        corrections=tuple(each for each in round_.corrections if each.board == sheet.player),
    )


def _set_aside(round_: Round, player: int | None) -> Brought | None:
    return next((each for each in round_.set_aside if each.sheet.player == player), None)
