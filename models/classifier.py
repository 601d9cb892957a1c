"""Which categories an English name belongs to. The model card is classifier.md."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from models.classifier_terms import NOTHING, Terms
from models.sessions import open_session

MODEL = Path(__file__).with_name("classifier.onnx")
# Refusing a right answer is the worst error, so a no must be much surer than a yes. Between them, ask.
YES_FROM = 0.6
_NO_BELOW = 0.05
# People draw these lines in very different places, so a no must be surer still.
_NO_BELOW_BY_DEGREE = {"soft": 0.022, "fragile": 0.022, "pointed": 0.035, "smells": 0.035}

Probabilities = Mapping[str, float]
"""By category id."""


class Classifier:
    """Thread-safe. The ONNX file also holds the term lists and the names of the outputs."""

    def __init__(self, file: Path = MODEL) -> None:
        self._session = open_session(file, threads=1)  # one word is far too little work to share
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._terms = Terms.from_metadata(metadata)
        self._categories: list[str] = metadata["categories"].split()
        self.base_rates = dict(zip(self._categories, map(float, metadata["base_rates"].split()), strict=True))
        """The share of things in each category: all that can be said of an unknown word."""

    def probabilities(
        self, name: str, look_up: Callable[[str], Probabilities | None] = lambda noun: None
    ) -> Probabilities | None:
        """None if there is no basis for an answer.

        `look_up` may know better about a noun of the phrase, such as the spoon in "plastic spoon".
        """
        phrase = self._terms.parse(name)
        if phrase is None:
            return None
        known = np.full((len(phrase), len(self._categories)), np.nan, dtype=np.float32)
        for place, row in enumerate((phrase.head, phrase.contents)):
            if row != NOTHING and (better := look_up(self._terms.names[row])):
                known[place] = [log_odds(better[category]) for category in self._categories]
        inputs = {"phrases": np.array([phrase], dtype=np.int64), "known": known[None]}
        (batch,) = self._session.run(None, inputs)
        return dict(zip(self._categories, batch[0].tolist(), strict=True))


def no_below(category: str) -> float:
    return _NO_BELOW_BY_DEGREE.get(category, _NO_BELOW)


def log_odds(p: float) -> float:
    p = min(max(p, 1e-4), 1 - 1e-4)
    return math.log(p / (1 - p))
