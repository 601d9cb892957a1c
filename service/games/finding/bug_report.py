"""A round's boards for a bug report: what the camera read, and what the host put right."""

from collections.abc import Callable

from service.errors import ServiceError
from service.rules.finding.rounds import Round, Sheet
from service.rules.judging.claims import Disc
from service.scoring.bug_report import Amendment, Exhibit, ReadBoard, Spot
from vision import Status


def exhibits_of(round_: Round, picture: Callable[[str], bytes | None]) -> list[Exhibit]:
    """`picture` gives the game's kept pictures by id."""
    reference = picture(round_.picture.printed) if round_.picture.printed else None
    exhibits = [
        Exhibit(_board(round_, sheet), straightened, reference)
        for sheet in round_.sheets
        if reference and sheet.straightened and (straightened := picture(sheet.straightened))
    ]
    if not exhibits:
        raise ServiceError("no_board", "This round has no photo of a board, so take one first.")
    return exhibits


def _board(round_: Round, sheet: Sheet) -> ReadBoard:
    lying = {
        claim.id: _spot(claim.disc, claim.colour)
        for claim in round_.claims
        if sheet.player in (None, round_.board_of(claim))
    }
    by_hand = {
        each.claim: Amendment(seen=_spot(each.seen, each.colour), really=lying.get(each.claim))
        for each in round_.corrections
        if sheet.player in (None, each.board)
    }
    read = lying | {claim: amendment.seen for claim, amendment in by_hand.items()}
    return ReadBoard(
        size=round_.picture.size,
        border=sheet.border,
        status=Status(sheet.status),
        doubts=tuple(doubt.code for doubt in sheet.doubts),
        tokens=tuple(spot for spot in read.values() if spot),
        corrections=tuple(each for each in by_hand.values() if each.seen != each.really),
    )


def _spot(disc: Disc | None, colour: str | None) -> Spot | None:
    return Spot(colour=colour, **dict(disc)) if disc else None
