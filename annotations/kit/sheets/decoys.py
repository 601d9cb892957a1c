"""The other things on a sheet, which nobody could take for one of its words."""

from collections.abc import Sequence
from random import Random

from annotations.terms import LANGUAGES
from annotations.vocabulary import Entry, vocabulary
from annotations.vocabulary.drawings import drawings


def decoys_for(avoided: Sequence[Entry], dice: Random) -> list[Entry]:
    """Shuffled. None shares a drawing with an `avoided` thing, or answers to its name in any language."""
    art = {drawings()[entry.id].art for entry in avoided if entry.id in drawings()}
    decoys = [
        entry
        for entry in vocabulary()
        if (drawing := drawings().get(entry.id))
        and drawing.decoy
        and drawing.art not in art
        and not any(_goes_by(entry, other) or _goes_by(other, entry) for other in avoided)
    ]
    return dice.sample(decoys, len(decoys))


def _goes_by(entry: Entry, other: Entry) -> bool:
    return any(other.names[language][0] in entry.names[language] for language in LANGUAGES)
