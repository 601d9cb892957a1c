"""Reading picture lotto: boards, the cards on them, and loose cards."""

from vision.lotto.grid import find_grid
from vision.lotto.reader import LooseCard, LottoReader

__all__ = ["LooseCard", "LottoReader", "find_grid"]
