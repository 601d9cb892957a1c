"""Which categories an English name belongs to. The model card is classifier.md."""

from pathlib import Path

import numpy as np

from models.classifier_terms import Terms

MODEL = Path(__file__).with_name("classifier.onnx")


class Classifier:
    """Thread-safe. The ONNX file also holds the term lists and the names of the outputs."""

    def __init__(self, file: Path = MODEL) -> None:
        import onnxruntime  # slow to import, and most commands never judge

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one word is far too little work to share
        self._session = onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])
        metadata = self._session.get_modelmeta().custom_metadata_map
        self.terms = Terms.from_metadata(metadata)
        self._categories: list[str] = metadata["categories"].split()
        self.base_rates = dict(zip(self._categories, map(float, metadata["base_rates"].split()), strict=True))
        """The share of things in each category: all that can be said of an unknown word."""

    def probabilities(self, name: str) -> dict[str, float] | None:
        """By category id, or None if there is no basis for an answer."""
        phrase = self.terms.parse(name)
        if phrase is None:
            return None
        (batch,) = self._session.run(None, {"phrases": np.array([phrase], dtype=np.int64)})
        return dict(zip(self._categories, batch[0].tolist(), strict=True))
