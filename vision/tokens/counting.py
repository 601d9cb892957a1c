"""Deciding which candidates count as tokens, of which colour, and which a person should look at."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.appearance.border import Border
from vision.errors import PhotoError
from vision.imaging.geometry import size_of
from vision.registration.rectify import View
from vision.registration.references import SHEET
from vision.sightings import Doubt, Token, Trouble
from vision.tokens.colours import MIN_SATURATION, Hsv, Naming, Palette
from vision.tokens.detections import Candidate
from vision.tokens.looks import TokenLook
from vision.tokens.verify import LIKELY_PROBABILITY

TRUSTED_PROBABILITY = 0.85  # it counts with no question asked, and others are compared with it
COUNTED_PROBABILITY = 2 / 3  # over a half, since the verifier met more tokens in training than on a board
CONVINCING_PROBABILITY = 0.6  # the verifier's own, before the rest of the board is weighed
QUERIED_PROBABILITY = 0.3  # from here up, a look costs the table less than a missed token would

MIN_PEERS = 3  # it takes this many tokens to say what size is usual
SAME_SIZE, ODD_SIZE = 1.12, 1.3  # times larger or smaller than usual; between them, size says nothing
SPECK = 2 / 3  # of the usual size
MIN_DIAMETER = 0.0235  # of the board's width: the smallest token, less the error in measuring it
BORDER_DEPTH = 0.8  # of the border's: a token on its inner edge may still mean something in the picture
FAINT = 28  # levels of contrast: inks are off by less, and so faint a token needs plainer ones of its colour
STARK = 80  # levels of contrast, by which no ink is off all round a disc
MIN_LESSON_PURITY = 0.7  # of the tokens in a lesson must be of its colour, which allows for strays

# What the rest of the board says about a candidate multiplies its odds.
ODDS_LIKE_PEERS = 4  # enough to count a faint one that the verifier alone found as likely as not
ODDS_AGAINST_PER_PEER = 4  # if it is of an odd size; these add up
ODDS_UNLIKE_FEW = 1 / 2  # if they are too few to say what is usual
ODDS_IF_STARK = 6  # the verifier may put a token on a round thing down to an off-colour ink
ODDS_IF_SUSPECT = 1 / 10  # each: a changed surround, too small, on the border, faint, or of no sure colour


def count_tokens(
    candidates: Sequence[Candidate], view: View, border: Border | None, palette: Palette
) -> tuple[list[Token], list[Doubt]]:
    candidates = _with_learned_shapes(candidates, palette)
    trusted = [
        (f, palette.name(Hsv.of(f.pigment)))
        for f in candidates
        if f.p >= TRUSTED_PROBABILITY and not _suspicions(f, view, border)
    ]
    in_play = {naming.colour for _, naming in trusted if naming.colour and naming.sure}
    plainly_in_play = {naming.colour for each, naming in trusted if each.contrast >= FAINT}
    tokens, doubts, strangers = [], [], []
    places = view.places([each.sheet_xy for each in candidates], [each.radius for each in candidates])
    for candidate, place in zip(candidates, places, strict=True):
        naming = palette.name(Hsv.of(candidate.pigment), likely=in_play)
        peers = _peer_radii(naming.colour, trusted, palette)
        if _is_speck(candidate, peers):
            continue
        by_size = _odds_by_size(candidate, peers)
        suspicions = _suspicions(candidate, view, border)
        vouched = naming.colour in plainly_in_play if plainly_in_play else candidate.p >= TRUSTED_PROBABILITY
        off_colour_ink = candidate.contrast < FAINT and not vouched
        odds = candidate.p * by_size * ODDS_IF_SUSPECT ** (suspicions + (not naming.sure) + off_colour_ink)
        odds *= ODDS_IF_STARK if candidate.contrast >= STARK and not suspicions else 1
        p = odds / (odds + 1 - candidate.p)
        if p < QUERIED_PROBABILITY and candidate.p_piece >= TRUSTED_PROBABILITY and not suspicions:
            # One or two bricks make no set, and may still be all that a player has laid. Or it is a heap.
            ours = naming.colour in in_play and (by_size >= 1 or candidate.radius > max(peers))
            if ours or (not in_play and Hsv.of(candidate.pigment).saturation > MIN_SATURATION):
                doubts.append(Doubt(Trouble.UNSURE_TOKEN, place))
                continue
        if naming.colour is None:
            if p >= LIKELY_PROBABILITY:
                strangers.append(
                    (place, by_size > 1 or Hsv.of(candidate.pigment).saturation > MIN_SATURATION)
                )
            continue
        # The verifier has had a fair look at it, and the edge of a shadow may be of the right size by chance.
        unconvincing = FAINT <= candidate.contrast < STARK and candidate.p < CONVINCING_PROBABILITY
        if p >= COUNTED_PROBABILITY and not unconvincing:
            tokens.append(Token(naming.colour, place, p))
        # A token that is mostly lost against its own colour looks too small.
        glimpsed = candidate.p >= LIKELY_PROBABILITY and naming.colour in in_play and not suspicions
        if p >= TRUSTED_PROBABILITY and (not naming.sure or _may_be_tinted(candidate, trusted)):
            doubts.append(Doubt(Trouble.UNSURE_COLOUR, place))
        elif (p >= QUERIED_PROBABILITY or glimpsed) and (
            p < TRUSTED_PROBABILITY or unconvincing or _is_on_border(candidate, view, border)
        ):
            doubts.append(Doubt(Trouble.UNSURE_TOKEN, place))
    # A stray coin or cap is no matter, unless it is coloured, is of the tokens' size or is one of many.
    many = len(strangers) > len(tokens)
    doubts += [Doubt(Trouble.UNSURE_COLOUR, place) for place, token_like in strangers if token_like or many]
    return sorted(tokens, key=lambda token: token.place.board_xy[::-1]), doubts


def learn_look(candidates: Sequence[Candidate], colour: str) -> TokenLook:
    """The look that the sure candidates share. Medians pass over the odd stray piece."""
    sure = [candidate for candidate in candidates if candidate.p >= TRUSTED_PROBABILITY]
    sure = sure or [each for each in candidates if each.p_piece >= TRUSTED_PROBABILITY]
    if not sure:
        message = "No tokens can be seen on the board; lay a few on it, apart, and take the photo again."
        raise PhotoError("no_tokens", message)
    typical = Hsv.of(np.median([candidate.pigment for candidate in sure], axis=0))
    size = 2 * float(np.median([candidate.radius for candidate in sure])) / SHEET
    look = TokenLook(
        colour, round(typical.hue, 1), round(typical.saturation, 3), round(typical.value, 3), round(size, 4)
    )
    palette = Palette([look])
    if sum(
        palette.name(Hsv.of(candidate.pigment)).colour == colour for candidate in sure
    ) < MIN_LESSON_PURITY * len(sure):
        message = f"The tokens differ in colour; leave only the {colour} ones and take the photo again."
        raise PhotoError("mixed_tokens", message)
    return look


def _with_learned_shapes(candidates: Sequence[Candidate], palette: Palette) -> Sequence[Candidate]:
    """Where a colour has too few on the board to make a set, its lesson vouches for pieces of that size."""
    if not palette.looks:
        return candidates
    radii = {look.colour: look.size * SHEET / 2 for look in palette.looks}
    colours = [palette.name(Hsv.of(each.pigment)).colour or "" for each in candidates]
    counted = Counter(c for c, each in zip(colours, candidates, strict=True) if each.p >= TRUSTED_PROBABILITY)
    return [
        replace(each, p=each.p_piece)
        if colour in radii
        and counted[colour] < MIN_PEERS
        and 1 / SAME_SIZE < each.radius / radii[colour] < SAME_SIZE
        else each
        for colour, each in zip(colours, candidates, strict=True)
    ]


def _peer_radii(
    colour: str | None, trusted: Sequence[tuple[Candidate, Naming]], palette: Palette
) -> list[float]:
    """Radii to compare with: those of its colour, or else its lesson's, or else all on the board."""
    own = [candidate.radius for candidate, naming in trusted if colour and naming.colour == colour]
    learned = [look.size * SHEET / 2 for look in palette.looks if look.colour == colour]
    every = [candidate.radius for candidate, _ in trusted]
    return own if len(own) >= MIN_PEERS else learned[-1:] * MIN_PEERS or every


def _may_be_tinted(candidate: Candidate, trusted: Sequence[tuple[Candidate, Naming]]) -> bool:
    """The one teal among blue tokens is as likely a blue one over green print."""
    own = next((naming for other, naming in trusted if other is candidate), None)
    others = Counter(naming.colour for other, naming in trusted if other is not candidate)
    if own is None or own.typical or own.colour in others:
        return False
    return max(others.values(), default=0) >= MIN_PEERS


def _is_speck(candidate: Candidate, peers: Sequence[float]) -> bool:
    """A poor camera shifts the colours of small details in the print."""
    is_small = len(peers) >= MIN_PEERS and candidate.radius < SPECK * statistics.median(peers)
    return is_small and candidate.contrast < FAINT


def _odds_by_size(candidate: Candidate, peers: Sequence[float]) -> float:
    """Tokens come in sets of one size."""
    if not peers:
        return 1
    usual = statistics.median_high(peers)
    alike = sum(1 / ODD_SIZE < radius / usual < ODD_SIZE for radius in peers)
    ratio = max(candidate.radius / usual, usual / candidate.radius)
    if alike < MIN_PEERS:
        return ODDS_UNLIKE_FEW if ratio >= ODD_SIZE else 1
    if SAME_SIZE < ratio < ODD_SIZE:
        return 1
    return ODDS_LIKE_PEERS if ratio <= SAME_SIZE else 1 / (ODDS_AGAINST_PER_PEER * alike)


def _suspicions(candidate: Candidate, view: View, border: Border | None) -> int:
    too_small = 2 * candidate.radius < MIN_DIAMETER * view.pixels.shape[1]
    return sum(map(bool, (candidate.surround_changed, too_small, _is_on_border(candidate, view, border))))


def _is_on_border(candidate: Candidate, view: View, border: Border | None) -> bool:
    """Nobody aims there, and a fingertip that steadies the board looks just like a token."""
    (x, y), (width, height) = candidate.sheet_xy.tolist(), size_of(view.pixels)
    return border is not None and bool(min(x, y, width - x, height - y) < BORDER_DEPTH * border.inner)
