"""A token's own colour, between the verifier's estimate of it and what its face shows."""

from dataclasses import replace

import numpy as np

from vision.imaging.geometry import Array
from vision.tokens.detections import Detections
from vision.tokens.patches import face_colours
from vision.tokens.sets import MIN_SET, SURE_PIECE, are_one_paint, of_one_colour

# The face's share of a pigment. The estimate takes out the print that shows through, but is a little off.
USUAL_SHARE = 0.1
TRUSTED_SHARE = 0.5

NEAR_ESTIMATE = 0.2  # of a face's brightest channel
FAR_FROM_PRINT = 70.0  # levels
OPAQUE_BELOW = 80.0  # levels: no light would pass through so dark a pigment


def with_measured_pigments(found: Detections, patches: Array) -> Detections:
    faces, printed = np.hsplit(face_colours(patches), 2)
    from_estimate, from_print = (np.abs(faces - each).max(axis=1) for each in (found.pigment, printed))
    hides_print = (from_estimate < NEAR_ESTIMATE * faces.max(axis=1)) & (from_print > FAR_FROM_PRINT)
    # Print of its own colour hardly changes a hue, and a lone token has no peers to vouch for the estimate.
    alone = of_one_colour(found, found[found.p >= SURE_PIECE]).sum(axis=1) < MIN_SET
    share = np.where(hides_print | (alone & are_one_paint(faces, printed)), TRUSTED_SHARE, USUAL_SHARE)
    share[found.pigment.max(axis=1) < OPAQUE_BELOW] = 1
    return replace(found, pigment=found.pigment + share[:, None] * (faces - found.pigment))
