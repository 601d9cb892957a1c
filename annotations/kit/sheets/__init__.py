"""Boards made from a teacher's words, out of the vocabulary's drawings."""

from annotations.kit.sheets.lotto import lotto_set
from annotations.kit.sheets.search import MOST_SOUGHT, search_sheet

__all__ = ["MOST_SOUGHT", "lotto_set", "search_sheet"]
