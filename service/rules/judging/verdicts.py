"""What the referee says about a claim, and why."""

from enum import StrEnum


class Verdict(StrEnum):
    VALID = "valid"
    INVALID = "invalid"
    ASK = "ask"


class Why(StrEnum):
    FITS_CATEGORY = "fits_category"
    WRONG_CATEGORY = "wrong_category"
    ARGUABLE = "arguable"
    FITS_LETTER = "fits_letter"
    WRONG_LETTER = "wrong_letter"
    DUPLICATE = "duplicate"
    SAME_TWICE = "same_twice"
    """The table saw that it is a duplicate, where the board has no names to show it."""
    UNKNOWN_ITEM = "unknown_item"
    """Nothing is annotated under the token, or the item has no name in the game's language."""
    MAYBE_UNNAMED = "maybe_unnamed"
    """The known item does not fit, but on a partial board the player may mean something else."""
    MAYBE_MEANT = "maybe_meant"
    """The thing fits, but the token may as well mean another."""
    MAYBE_TWICE = "maybe_twice"
    """It is a duplicate only by a name that a model suggested."""
    UNKNOWN_WORD = "unknown_word"
    AMBIGUOUS_WORD = "ambiguous_word"
    UNCLEAR_WORD = "unclear_word"
    """Its handwriting could not be read with confidence."""
    STRAY_TOKEN = "stray_token"
    """The token lies on another player's board."""
    TOO_MANY_TOKENS = "too_many_tokens"
    TABLE_YES = "table_yes"
    TABLE_NO = "table_no"
    HOUSE_YES = "house_yes"
    """The table said so in an earlier round, and it was remembered."""
    HOUSE_NO = "house_no"

    @property
    def verdict(self) -> Verdict:
        return Verdict.VALID if self in _VALID else Verdict.INVALID if self in _INVALID else Verdict.ASK


_VALID = {Why.FITS_CATEGORY, Why.FITS_LETTER, Why.TABLE_YES, Why.HOUSE_YES}
_INVALID = {Why.WRONG_CATEGORY, Why.WRONG_LETTER, Why.DUPLICATE, Why.SAME_TWICE, Why.TABLE_NO, Why.HOUSE_NO}
