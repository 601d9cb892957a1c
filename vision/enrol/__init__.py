"""From a photo, a scan or a PDF page to a picture that the reader can know."""

from vision.enrol.flaws import Flaw, flaws_of
from vision.enrol.likeness import matching_turn, outline_turn
from vision.enrol.outlines import suggest_outline
from vision.enrol.pages import Pages
from vision.enrol.prints import find_print
from vision.enrol.straighten import Cut, frame_of, plan_cut

__all__ = [
    "Cut",
    "Flaw",
    "Pages",
    "find_print",
    "flaws_of",
    "frame_of",
    "matching_turn",
    "outline_turn",
    "plan_cut",
    "suggest_outline",
]
