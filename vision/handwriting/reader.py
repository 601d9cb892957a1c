"""From a photo of a page to its lines of writing."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from models.handwriting import (
    DETECTOR_STRIDE,
    LINE_HEIGHT,
    STRIKE_CONTEXT,
    STRIKE_HEIGHT,
    StrikeFinder,
    TextDetector,
    TextRecogniser,
)
from vision.handwriting.boxes import Box, direction, find_boxes, join_lines
from vision.handwriting.ink import blacken_warm_colours, darken, whiten
from vision.handwriting.lattice import Lattice, symbol_table
from vision.handwriting.writing import Writing
from vision.imaging.geometry import Array, resize, scaled_size, size_of
from vision.photos import Photo

FIRST_LOOK = 800  # pixels along the photo: enough to find which way writing 3 mm high runs on A4
SECOND_LOOK = 900_000  # pixels in all, at most, since the detector's memory grows with them
BEST_HEIGHT = 32  # pixels, of a line for the detector
MARGIN = 4  # line heights that are kept round the writing, in case the first look missed some
TRIM = 0.08  # of a box's height, above and below: the recogniser does best with letters that fill its view
STRIKE_TRIMS = (0, 0.08, 0.16)  # the strike finder errs on other words at each, so they are averaged
TRIAL_LINES = 4  # that are read both ways up
CLEAR_SHARE = 0.35  # of the marks that are read: with fewer clear letters, the page may be lying on its side
TWO_LINES = 1.6  # times the usual height of a box
MOST_LINES = 150  # more than any list has, so that a page of a book costs only seconds


class HandwritingReader:
    """Thread-safe. Making one loads the models."""

    def __init__(self) -> None:
        self._detector, self._recogniser, self._strikes = TextDetector(), TextRecogniser(), StrikeFinder()
        self._symbols = symbol_table(self._recogniser.characters)

    def read(self, photo: Photo) -> list[Writing]:
        """Every line, printed or written, in no order."""
        paper = whiten(photo.pixels)
        rough = self._detect(paper, FIRST_LOOK, level=False)
        if not rough:
            return []
        angle, line_height = direction(rough), float(np.median([box.height for box in rough]))
        lines = self._read_page(_cut_out(paper, rough, angle, line_height), BEST_HEIGHT / line_height)
        if _clear_letters(lines) <= CLEAR_SHARE * sum(len(line.text) + 1 for line in lines):
            # The detector also knows scripts that run downwards, and may take a column of words for a line.
            across = self._read_page(_cut_out(paper, rough, angle + np.pi / 2, line_height), 1)
            return max(lines, across, key=_clear_letters)
        return lines

    def _read_page(self, page: Array, scale: float) -> list[Writing]:
        """Its lines run across, but it may be upside down."""
        scale = min(scale, np.sqrt(SECOND_LOOK / np.prod(size_of(page))))
        boxes = self._detect(page, scale * max(size_of(page)), level=True)
        boxes = sorted(join_lines(boxes), key=lambda box: -box.width)[:MOST_LINES]
        as_it_is, turned = (
            sum(
                self._spell(page, replace(box, angle=box.angle + turn)).clear_letters
                for box in boxes[:TRIAL_LINES]
            )
            for turn in (0, np.pi)
        )
        if turned > as_it_is:
            page, (width, height) = cv2.rotate(page, cv2.ROTATE_180), size_of(page)
            boxes = [replace(box, x=width - 1 - box.x, y=height - 1 - box.y) for box in boxes]
        usual = float(np.median([box.height for box in boxes] or [1]))
        return [line for box in boxes for line in self._lines_in(page, box, usual)]

    def _lines_in(self, page: Array, box: Box, usual_height: float) -> list[Writing]:
        """Where tails and heads of letters touch, the detector may give one box for two lines."""
        whole = [self._line(page, box)]
        if box.height < TWO_LINES * usual_height:
            return whole
        rows = [self._line(page, row) for row in box.rows(round(box.height / usual_height))]
        return rows if _clear_letters(rows) > 2 * _clear_letters(whole) + 1 else whole

    def _detect(self, pixels: Array, longest: float, *, level: bool) -> list[Box]:
        small = blacken_warm_colours(resize(pixels, scaled_size(size_of(pixels), longest)))
        below, beside = (-side % DETECTOR_STRIDE for side in small.shape[:2])
        padded = np.pad(small, ((0, below), (0, beside), (0, 0)), constant_values=255)
        return find_boxes(self._detector(padded), max(pixels.shape[:2]) / max(small.shape[:2]), level=level)

    def _line(self, page: Array, box: Box) -> Writing:
        lattice = self._spell(page, box)
        frames_x = np.linspace(-0.5, 0.5, len(lattice.chances)) * box.width
        strikes = [
            self._strikes_at(frames_x, page, box.grown(0, -trim * box.height)) for trim in STRIKE_TRIMS
        ]
        return Writing.of(page, box, lattice, np.mean(strikes, axis=0))

    def _strikes_at(self, along: Array, page: Array, box: Box) -> Array:
        """`along` is in pixels from the middle of the box."""
        wide = box.grown(STRIKE_CONTEXT * box.height, 0)
        chances = self._strikes(darken(wide.cut_from(page, STRIKE_HEIGHT)))
        return np.asarray(np.interp(along, np.linspace(-0.5, 0.5, len(chances)) * wide.width, chances))

    def _spell(self, page: Array, box: Box) -> Lattice:
        view = box.grown(max(0, box.height - box.width) / 2, -TRIM * box.height)
        return Lattice(self._recogniser(darken(view.cut_from(page, LINE_HEIGHT))) @ self._symbols)


def _cut_out(paper: Array, boxes: Sequence[Box], angle: float, line_height: float) -> Array:
    """The part of the paper that has writing, turned so that `angle` is level."""
    margin = min(MARGIN * line_height, max(paper.shape) / 5)
    frame = Box.around(np.concatenate([box.corners for box in boxes]), angle).grown(margin, margin)
    sample = np.hstack([box.cut_from(paper, LINE_HEIGHT) for box in boxes])
    return darken(frame.cut_from(paper, round(frame.height)), sample)


def _clear_letters(lines: Sequence[Writing]) -> float:
    return sum(line.lattice.clear_letters for line in lines)
