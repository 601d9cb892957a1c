"""Photos of lists in a neat hand."""

from dataclasses import replace

import numpy as np

from vision import encode_jpeg
from vision.simulate import Conditions
from vision.simulate.handwriting import Hand, Page, font_file

NEAT = Hand(font_file("Kalam"), shake=0.5)


def written(*columns, ruling="ruled", hand=NEAT, **conditions):
    """A JPEG. Each column is a list of lines, in which ~word~ is struck out and "" leaves a line free."""
    page = Page.blank(ruling, np.random.default_rng(0), (190, 150))
    for column, lines in enumerate(columns):
        for row, line in enumerate(lines):
            x = 22 + 85 * column
            for index, part in enumerate(line.split("~")):
                if part.strip():
                    x = 6 + page.write(part.strip(), hand, x, 18 * (row + 1), "line" if index % 2 else None)
    return encode_jpeg(page.photograph(replace(Conditions(size=(1100, 1000)), **conditions)))
