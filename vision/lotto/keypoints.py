"""Finding faces by their features: slower than by their edges, but the only way where edges are lost.

That is so for a picture that fills its card, for round spaces, and for a white card on a white table.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.imaging.geometry import Floats, grey
from vision.imaging.quads import project_quad, side_of
from vision.lotto.deck import Deck, Face
from vision.registration.features import Features
from vision.sightings import Pixels

LONGEST = 1100  # a card among twenty is then about as large as in the known picture's features
MAX_FEATURES = 2500  # about a hundred for each of those cards
MIN_INLIERS = 4  # matches that agree; a wrong guess costs only a close look
MAX_FACES = 60  # tried in one photo, the best matched first: as many as six boards have


def guess_faces(pixels: Pixels, deck: Deck) -> Iterator[tuple[Face, Floats]]:
    """Faces that may be in the photo, each with its own corners in order."""
    seen = Features.of(grey(pixels), min(LONGEST, max(pixels.shape)), MAX_FEATURES)
    candidates = sorted(deck.index.match(seen, at_least=MIN_INLIERS), key=lambda each: -len(each.seen))
    for matches in candidates[:MAX_FACES]:
        face = deck.faces[matches.picture]
        scale = np.median(np.abs(matches.seen.pose / matches.known.pose))
        slack = float(0.08 * scale * side_of(face.board_quad))
        # A plain turn and scale rejects chance matches well; the slant is then fitted to those that agree.
        _, inliers = cv2.estimateAffinePartial2D(
            matches.known.xy, matches.seen.xy, ransacReprojThreshold=slack
        )
        agree = np.zeros(0, bool) if inliers is None else inliers.ravel() > 0
        if agree.sum() < MIN_INLIERS:
            continue
        known, found = matches.known.xy[agree], matches.seen.xy[agree]
        matrix, _ = cv2.estimateAffine2D(known, found, ransacReprojThreshold=slack / 2)
        if matrix is not None:
            quad = project_quad(np.vstack([matrix, (0, 0, 1)]), face.board_quad)
            if cv2.contourArea(quad, oriented=True) > 30**2:
                yield face, quad
