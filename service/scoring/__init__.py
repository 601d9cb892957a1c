"""From a photo to its report: the referee, the judge of words, and the reasons that they give."""

from service.scoring.scorer import Scorer

__all__ = ["Scorer"]
