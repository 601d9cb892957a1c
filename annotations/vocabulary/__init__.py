"""Things that children know: their names in six languages, labels, kinds, sounds and drawings."""

from annotations.vocabulary.drawings import Drawing, Habitat, drawing_of
from annotations.vocabulary.entries import Entry, Noun, Vocabulary, vocabulary
from annotations.vocabulary.kinds import Kind, kind_label
from annotations.vocabulary.sounds import Pronunciation, pronounce

__all__ = [
    "Drawing",
    "Entry",
    "Habitat",
    "Kind",
    "Noun",
    "Pronunciation",
    "Vocabulary",
    "drawing_of",
    "kind_label",
    "pronounce",
    "vocabulary",
]
