"""The forms in which boards leave. Apart from the code that writes them, so that `--help` stays quick."""

from enum import StrEnum


class Format(StrEnum):
    LABELME = "labelme"
    COCO = "coco"
    CSV = "csv"
    ZIP = "zip"
