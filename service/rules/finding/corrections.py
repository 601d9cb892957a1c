"""Tokens from one photo to the next: those that have not moved, and those that the host corrected by hand."""

import math
from collections.abc import Callable, Sequence

from service.rules.finding.rounds import Correction, Round
from service.rules.judging.claims import Claim, Disc

UNMOVED = 0.5
"""In token radii. Two teams that mark the same things do not lay their tokens this much alike."""


def lie_alike(one: Disc | None, other: Disc | None) -> bool:
    return bool(one and other and math.dist(one.board_xy, other.board_xy) < UNMOVED * one.radius)


def noted(before: Round, after: Round) -> Round:
    """`after`, with a correction for each token that has been added, moved, given away or removed."""
    was, now = ({claim.id: claim for claim in each.claims if claim.disc} for each in (before, after))
    corrections = {each.claim: each for each in before.corrections}
    for claim_id, claim in (now | was).items():
        old, new = was.get(claim_id), now.get(claim_id)
        if not (old and new and (old.disc, old.player) == (new.disc, new.player)):
            first = Correction(claim=claim_id, board=claim.player, colour=claim.colour, seen=old and old.disc)
            corrections.setdefault(claim_id, first)
    return after.but(corrections=tuple(corrections.values()))


def retaken(
    round_: Round, board: int | None, tokens: Sequence[Claim]
) -> tuple[list[Claim], list[Correction]]:
    """The claims on a player's board after a new photo, and the corrections that still hold.

    `board` is None for a shared one. A token that has not moved keeps its id, and so all that was said of it.
    """
    corrections = [each for each in round_.corrections if board in (None, each.board)]
    by_hand = {each.claim for each in round_.corrections}
    earlier = {claim.id: claim for claim in round_.claims}
    photo = _Photo(list(tokens))
    for claim in round_.claims:
        if claim.id not in by_hand:
            photo.recognise(claim, _is_unmoved)

    holding = []
    for correction in corrections:
        placed = earlier.get(correction.claim)
        if correction.seen and photo.overlook(correction):
            holding.append(correction)
        elif placed and not photo.recognise(placed, _is_near):
            # The camera has missed an added token again. One that was moved has left the board.
            holding += [] if correction.seen else [correction]
    return [*photo.tokens, *(earlier[each.claim] for each in holding if each.claim in earlier)], holding


class _Photo:
    """Each of its tokens is accounted for once at most."""

    def __init__(self, tokens: list[Claim]) -> None:
        self.tokens = tokens

    def recognise(self, claim: Claim, is_same: Callable[[Claim, Claim], bool]) -> bool:
        for index, token in enumerate(self.tokens):
            if not token.id and token.player == claim.player and is_same(token, claim):
                self.tokens[index] = token.but(id=claim.id, meant=claim.meant, named_here=claim.named_here)
                return True
        return False

    def overlook(self, correction: Correction) -> bool:
        """Drop what the camera still sees where the host has said otherwise."""
        for token in self.tokens:
            if not token.id and token.colour == correction.colour and lie_alike(token.disc, correction.seen):
                self.tokens.remove(token)
                return True
        return False


def _is_unmoved(token: Claim, claim: Claim) -> bool:
    return token.colour == claim.colour and lie_alike(token.disc, claim.disc)


def _is_near(token: Claim, claim: Claim) -> bool:
    """A finger places a token less exactly than the camera does."""
    return bool(token.disc and claim.disc and token.disc.is_at(claim.disc))
