"""What the referee says about a claim, and why."""

from enum import StrEnum

from annotations.terms import Category
from service.rules.values import Value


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
    UNKNOWN_ITEM = "unknown_item"
    """Nothing is annotated under the token, or the item has no name in the game's language."""
    MAYBE_UNNAMED = "maybe_unnamed"
    """The known item does not fit, but on a partial board the player may mean something else."""
    UNKNOWN_WORD = "unknown_word"
    AMBIGUOUS_WORD = "ambiguous_word"
    STRAY_TOKEN = "stray_token"
    """The token lies on another player's board."""
    TOO_MANY_TOKENS = "too_many_tokens"
    TABLE_YES = "table_yes"
    TABLE_NO = "table_no"
    HOUSE_YES = "house_yes"
    """The table said so in an earlier round, and it was remembered."""
    HOUSE_NO = "house_no"


class Reason(Value):
    """All that is needed to explain a verdict in any language."""

    code: Why
    name: str | None = None
    """The item's name or the written word. For a letter that fits, the name that starts with it."""
    meaning: str | None = None
    categories: tuple[Category, ...] = ()
    letters: tuple[str, ...] = ()
