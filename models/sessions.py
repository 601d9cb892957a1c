"""The one place where onnxruntime is imported and its sessions are opened."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from onnxruntime import InferenceSession


def open_session(
    model: Path | bytes, *, threads: int, weights: Mapping[str, "NDArray[Any]"] | None = None
) -> "InferenceSession":
    """`weights` are the tensors that the graph names but does not hold. The session copies them."""
    # Its telemetry starts with the import, which is too early for `disable_telemetry_events`.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime  # slow to import, and many commands need no model

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave idle cores to others
    if weights:
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in weights.values()]
        options.add_external_initializers(list(weights), values)
        options.enable_mem_pattern = (
            False  # it would set aside a second copy of a large model's working memory
        )
    content = model.read_bytes() if isinstance(model, Path) else model
    return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
