"""Finds the lines of writing in a photo, and says how well each fits the words that it is handed."""

from vision.handwriting.boxes import Box
from vision.handwriting.lattice import Lattice, Lexicon, plain
from vision.handwriting.reader import HandwritingReader
from vision.handwriting.writing import Writing

__all__ = ["Box", "HandwritingReader", "Lattice", "Lexicon", "Writing", "plain"]
