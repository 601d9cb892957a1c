"""The starter kit: a whole game that is drawn on first use and can be printed at home."""

from annotations.kit.starter import starter_pack

__all__ = ["starter_pack"]
