"""Things that children know, named in six languages and model-labelled for every category."""

from annotations.vocabulary.entries import Entry, Noun, Vocabulary, vocabulary

__all__ = ["Entry", "Noun", "Vocabulary", "vocabulary"]
