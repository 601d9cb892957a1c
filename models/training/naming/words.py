"""A vector for each word of the vocabulary, from SigLIP 2's text half."""

import dbm.dumb
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from wordfreq import zipf_frequency

from annotations.board import Board
from annotations.vocabulary import Entry, vocabulary
from models.naming.calibration import Words

PADDED = 64  # tokens: the model was trained on no other length
BATCH = 32


def prompts(entry: Entry) -> tuple[str, str]:
    """The first is the better by itself. The second tells a bat that flies from one that hits."""
    noun = entry.nouns["en"]
    article = "" if noun.plural or noun.mass else "an " if noun.text[0].lower() in "aeiou" else "a "
    name = f"{article}{noun.text}".lower()
    return f"a cartoon drawing of {name}.", f"an illustration of {name}, {entry.gloss.lower()}."


def word_vectors(siglip: Path, cache: Path) -> NDArray[np.float32]:
    texts = [text for entry in vocabulary() for text in prompts(entry)]
    with dbm.dumb.open(cache) as known:
        if missing := sorted({text for text in texts if text.encode() not in known}):
            for text, vector in _encoded(siglip, missing):
                known[text] = vector.tobytes()
        vectors = np.array([np.frombuffer(known[text], np.float32) for text in texts])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    blend = 0.6 * vectors[0::2] + 0.4 * vectors[1::2]
    blend /= np.linalg.norm(blend, axis=1, keepdims=True)
    return np.asarray(blend - blend.mean(axis=0), np.float32)


def words_of(vectors: NDArray[np.float32], scenes: Iterable[Board]) -> Words:
    """`scenes` say which things get drawn. Leave out the scene that the words are to be tried on."""
    drawn = Counter(
        pair for scene in scenes for pair in {(it.meaning, bool(it.part_of)) for it in scene.items}
    )
    traits = [
        (
            zipf_frequency(entry.names["en"][0], "en") - 4,
            *np.log1p([drawn[entry.id, False], drawn[entry.id, True]]),
        )
        for entry in vocabulary()
    ]
    return Words(np.array([entry.id for entry in vocabulary()]), vectors, np.array(traits, np.float32))


def _encoded(siglip: Path, texts: list[str]) -> Iterable[tuple[str, NDArray[np.float32]]]:
    import torch
    from transformers import AutoTokenizer, SiglipTextModel

    tokenizer = AutoTokenizer.from_pretrained(siglip)
    model = SiglipTextModel.from_pretrained(siglip, dtype=torch.bfloat16)
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        tokens = tokenizer(batch, padding="max_length", max_length=PADDED, return_tensors="pt").input_ids
        with torch.inference_mode():
            vectors = model(input_ids=tokens).pooler_output.float().numpy()
        yield from zip(batch, vectors, strict=True)
