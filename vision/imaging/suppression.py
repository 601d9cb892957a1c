"""Non-maximum suppression, for things of any shape."""

import numpy as np

from vision.imaging.geometry import Array


def suppress_non_maxima(conflicts: Array, scores: Array | None = None) -> Array:
    """The indices that survive, the best first. Without scores, and in a tie, the earlier is the better.

    `conflicts` is N × N booleans: whether keeping the row's thing rules out the column's.
    """
    order = np.arange(len(conflicts)) if scores is None else np.argsort(-scores, kind="stable")
    kept, suppressed = [], np.zeros(len(order), bool)
    for index in order.tolist():
        if not suppressed[index]:
            kept.append(index)
            suppressed |= conflicts[index]
    return np.array(kept, int)
