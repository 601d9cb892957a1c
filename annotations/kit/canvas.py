"""The measures that every scene shares. Printed sheets depend on them, so they never change."""

WIDTH, HEIGHT = 2000, 1414
"""Pixels, in the proportions of A4."""
BORDER = 60
NEUTRAL_BORDER = "#9b9b9a"
"""The pack's picture is nobody's copy. Each printed copy has a player's colour instead."""
LINE = 4.0
"""The width of an outline, which is OpenMoji's own on a thing the size of a token."""

PRINTED_WIDTH_MM = 266
"""The most that leaves a printer its margins on both A4 and Letter."""
TOKEN_MM = 15
TOKEN = TOKEN_MM * WIDTH / PRINTED_WIDTH_MM

CREDIT = "Art: OpenMoji (openmoji.org), adapted, and Spotscore. Licence: CC BY-SA 4.0."
