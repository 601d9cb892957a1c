"""Saving a trained network as the ONNX file that ships."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn


def export_onnx(
    network: nn.Module,
    samples: Mapping[str, Tensor],
    output: str,
    free_axis: Mapping[int, str],
    file: Path,
    metadata: Mapping[str, str] | None = None,
) -> None:
    """`samples` are the inputs by name. `free_axis` names the axis along which each may have any length."""
    program = torch.onnx.export(
        network.to(memory_format=torch.contiguous_format),
        tuple(samples.values()),
        input_names=list(samples),
        output_names=[output],
        dynamic_shapes=[dict(free_axis) for _ in samples],
        verbose=False,
    )
    model = program.model_proto
    drop_notes(model)
    onnx.helper.set_model_props(model, dict(metadata or {}))
    onnx.save(model, file)


def drop_notes(model: Any) -> None:
    """The exporter's notes hold stack traces, with the paths of whoever ran it."""
    graph = model.graph
    values = (*graph.input, *graph.output, *graph.value_info, *graph.initializer)
    for part in (model, graph, *graph.node, *values):
        part.ClearField("metadata_props")
