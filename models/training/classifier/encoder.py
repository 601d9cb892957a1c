"""The pretrained text encoder, with its answers kept on disk because it is the slow step."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

NAME = "sentence-transformers/all-mpnet-base-v2"
_MOST_TOKENS = 32  # a gloss says what kind of thing it is in its first words
_BATCH = 128


class Encoder:
    def __init__(self, cache: Path) -> None:
        self._file = cache / "encodings.npz"
        self._known: dict[str, NDArray[np.float16]] = {}
        if self._file.exists():
            with np.load(self._file) as saved:
                self._known = dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Texts × 768, each of unit length."""
        if new := sorted({text for text in texts if text not in self._known}):
            self._encode(new)
            self._file.parent.mkdir(parents=True, exist_ok=True)
            np.savez(self._file, texts=list(self._known), vectors=np.stack(list(self._known.values())))
        return np.stack([self._known[text] for text in texts]).astype(np.float32)

    def _encode(self, texts: list[str]) -> None:
        tokeniser = AutoTokenizer.from_pretrained(NAME)
        model = AutoModel.from_pretrained(NAME, dtype=torch.bfloat16).requires_grad_(False)
        texts = sorted(texts, key=lambda text: len(tokeniser.tokenize(text)))
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            tokens = tokeniser(
                batch, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            summed = (model(**tokens).last_hidden_state.float() * tokens["attention_mask"][..., None]).sum(1)
            vectors = torch.nn.functional.normalize(summed).numpy().astype(np.float16)
            self._known.update(zip(batch, vectors, strict=True))
