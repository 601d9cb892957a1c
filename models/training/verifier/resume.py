"""Reading an exported verifier back into the network, to train on from there."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn

from models.training.verifier.network import Network
from vision.imaging.geometry import Array


def resume(model: Path, typical_patches: Array) -> Network:
    """Export folds each convolution's batch norm into it. Each is set here to change nothing but the bias."""
    graph = onnx.load(model).graph
    values = {each.name: torch.tensor(to_array(each)) for each in graph.initializer}
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in values:
            steps, scale = (values[name].float() for name in node.input[:2])
            values[node.output[0]] = steps * scale.reshape(-1, *[1] * (steps.ndim - 1))
    stored = [[values[name] for name in n.input[1:]] for n in graph.node if n.op_type in ("Conv", "Gemm")]
    network = Network()
    layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d | nn.Linear)]
    norms = [layer for layer in network.modules() if isinstance(layer, nn.BatchNorm1d | nn.BatchNorm2d)]
    with torch.no_grad():
        for layer, norm, (weight, bias) in zip(layers, norms, stored, strict=False):
            layer.weight.copy_(weight)
            if layer.bias is not None:
                layer.bias.zero_()
            hook = norm.register_forward_pre_hook(
                lambda norm, inputs, b=bias: _pass_through(norm, inputs[0], b)
            )
            network.eval()(torch.from_numpy(typical_patches))
            hook.remove()
        weight, bias = stored[-1]
        rows = np.arange(len(network.head.bias)) % len(bias)  # an output that it lacks starts as the first
        network.head.weight.copy_(weight[rows])
        network.head.bias.copy_(bias[rows])
    network.train()
    return network


def _pass_through(norm: nn.Module, inputs: Tensor, bias: Tensor) -> None:
    variance, mean = torch.var_mean(inputs.transpose(0, 1).flatten(1), dim=1)
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)
    norm.weight.copy_((variance + norm.eps).sqrt())
    norm.bias.copy_(mean + bias)
