"""Eight-bit convolutions, which take little over half the time."""

from pathlib import Path

import numpy as np
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static

from vision.imaging.geometry import Array

BATCH = 128


class _Batches(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, patches: Array) -> None:
        self._batches = iter(np.array_split(patches, max(1, len(patches) // BATCH)))

    def get_next(self) -> dict[str, Array] | None:
        batch = next(self._batches, None)
        return None if batch is None else {"patches": batch}


def quantise(source: Path, target: Path, typical_patches: Array) -> None:
    quantize_static(
        source,
        target,
        _Batches(typical_patches),
        op_types_to_quantize=["Conv", "Relu"],
        activation_type=QuantType.QUInt8,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,  # with all eight bits of weight, sums overflow on processors without VNNI
    )
