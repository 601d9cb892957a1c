"""The kit's picture lotto: six themed boards, their outline sides and 54 cards with clues."""

from annotations.kit.lotto.boards import LOTTO_SET, lotto_boards

__all__ = ["LOTTO_SET", "lotto_boards"]
