"""The kit's picture lotto: six themed boards, their outline sides and 54 cards with clues."""

from annotations.kit.lotto.boards import lotto_boards

__all__ = ["lotto_boards"]
