"""Exports SAM 2.1 and SigLIP 2's image half as ONNX graphs that hold no weights."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional
from transformers import AttentionInterface, Sam2Model, SiglipVisionModel

from models.downloads import Download
from models.naming.bundle import MANIFEST, STEPS, Weight
from models.naming.segmenter import GRID, TILE
from models.training.exporting import drop_notes

SAM = "facebook/sam2.1-hiera-tiny"
SIGLIP = "google/siglip2-base-patch16-224"
CHECKPOINT = "model.safetensors"
WIDE = 384  # inputs: a narrower layer spends more on rounding than eight bits save


def _onnx(
    op: str, *inputs: Tensor, shape: Any, dtype: torch.dtype = torch.float32, **attributes: Any
) -> Tensor:
    version = 1 if "::" in op else None
    return torch.onnx.ops.symbolic(op, inputs, attributes, dtype=dtype, shape=shape, version=version)


def _fused_attention(_: nn.Module, *heads: Any, scaling: float, **__: Any) -> tuple[Tensor, None]:
    """onnxruntime's own attention, which never holds all 4,096 × 4,096 scores of a tile at once."""
    query, key, value = (each.transpose(1, 2).flatten(2) for each in heads[:3])
    count = heads[0].shape[1]
    op = "com.microsoft::MultiHeadAttention"
    mixed = _onnx(op, query, key, value, shape=query.shape, num_heads=count, scale=scaling)
    return mixed.unflatten(2, (count, -1)), None


class EightBitLinear(nn.Module):  # type: ignore[misc]
    """Rounds each token by its own peak: a few are so large that one scale would flatten the rest."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight = nn.Buffer(torch.zeros(linear.weight.shape[::-1], dtype=torch.int8))
        self.steps = nn.Buffer(torch.ones(linear.out_features))
        self.bias = linear.bias

    def forward(self, tokens: Tensor) -> Tensor:
        one, zero = torch.tensor(1.0), torch.tensor(128, dtype=torch.uint8)
        step = tokens.abs().amax(-1, keepdim=True) / 127 + 1e-12
        rounded = _onnx("QuantizeLinear", tokens / step, one, zero, shape=tokens.shape, dtype=torch.uint8)
        shape = (*tokens.shape[:-1], len(self.steps))
        op = "com.microsoft::MatMulIntegerToFloat"
        return _onnx(op, rounded, self.weight, one, self.steps, zero, shape=shape) * step + self.bias


def _to_eight_bits(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear) and child.in_features >= WIDE:
            setattr(module, name, EightBitLinear(child))
        else:
            _to_eight_bits(child)


class Graph(nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model: Any = model


class TileEncoder(Graph):
    def forward(self, rgb: Tensor) -> tuple[Tensor, ...]:
        mean, spread = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
        pixels = ((rgb.float() / 255 - mean) / spread).permute(2, 0, 1)[None]
        fine, middle, coarse = self.model.get_image_embeddings(pixels)
        return fine, middle, coarse, self.model.get_image_wide_positional_embeddings()


class MaskDecoder(Graph):
    """Takes any square window of a tile's features, and one point in the tile's pixels."""

    def forward(self, fine: Tensor, middle: Tensor, coarse: Tensor, places: Tensor, xy: Tensor) -> Any:
        prompts = self.model.prompt_encoder
        point = prompts.shared_embedding((xy.view(1, 1, 1, 2) + 0.5) / TILE) + prompts.point_embed.weight[1]
        sparse = torch.cat([point, prompts.not_a_point_embed.weight.view(1, 1, 1, -1)], dim=2)
        dense = prompts.no_mask_embed.weight.view(1, -1, 1, 1)
        logits, scores, *_ = self.model.mask_decoder(coarse, places, sparse, dense, True, [fine, middle])
        return logits[0, 0], scores[0, 0]


class CropEncoder(Graph):
    """Takes square crops of any size that its patches divide."""

    def forward(self, rgb: Tensor) -> Tensor:
        embeddings = self.model.embeddings
        patches = embeddings.patch_embedding(rgb.permute(0, 3, 1, 2).float() / 127.5 - 1)
        learnt = embeddings.position_embedding.weight.T.reshape(1, -1, 14, 14)
        tokens = (patches + functional.interpolate(learnt, patches.shape[2:], mode="bicubic")).flatten(2).mT
        for layer in self.model.encoder.layers:
            tokens = layer(tokens, None)
        return functional.normalize(self.model.head(self.model.post_layernorm(tokens)))


class Checkpoint:
    """The one run of a safetensors file that holds every tensor whose name starts with `prefix`."""

    def __init__(self, repository: str, folder: Path, prefix: str = "") -> None:
        with (folder / CHECKPOINT).open("rb") as file:
            header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
            self.tensors = {
                name: at for name, at in header.items() if name.startswith(prefix) and "shape" in at
            }
            self.first = min(at["data_offsets"][0] for at in self.tensors.values())
            size = max(at["data_offsets"][1] for at in self.tensors.values()) - self.first
            start = file.seek(self.first, 1)
            digest = hashlib.sha256(file.read(size)).hexdigest()
        self.prefix = prefix
        self.download = Download(
            repository, CHECKPOINT, digest, size, start, f"{repository.split('/')[1]}.weights"
        )

    def weight(self, tensor: onnx.TensorProto) -> Weight | None:
        at = self.tensors.get(self.prefix + tensor.name.removeprefix("model."))
        if at is None:
            return None
        offset, rounded = at["data_offsets"][0] - self.first, tensor.data_type == onnx.TensorProto.INT8
        return Weight(tensor.name, offset, tuple(at["shape"]), rounded)


def _export(graph: Graph, inputs: dict[str, Tensor], sizes: Any, source: Checkpoint, file: Path) -> Any:
    program = torch.onnx.export(
        graph.eval(),
        tuple(inputs.values()),
        dynamic_shapes=sizes,
        opset_version=21,
        optimize=False,
        verbose=False,
    )
    model = program.model_proto
    weights = []
    for tensor in model.graph.initializer:
        if weight := source.weight(tensor):
            weights.append(weight)
        if weight or tensor.name.endswith(STEPS):
            onnx.external_data_helper.set_external_data(tensor, "given-at-run-time")
            tensor.ClearField("raw_data")
    drop_notes(model)
    model.graph.ClearField("value_info")
    file.write_bytes(model.SerializeToString())
    return {"download": source.download.name, "weights": [tuple(weight) for weight in weights]}


def export_graphs(sam_folder: Path, siglip_folder: Path, bundle: Path) -> None:
    AttentionInterface.register("fused", _fused_attention)
    sam = Sam2Model.from_pretrained(sam_folder, attn_implementation="fused")
    siglip = SiglipVisionModel.from_pretrained(siglip_folder, attn_implementation="fused")
    _to_eight_bits(sam.vision_encoder)
    _to_eight_bits(siglip.encoder)
    sam_file, siglip_file = Checkpoint(SAM, sam_folder), Checkpoint(SIGLIP, siglip_folder, "vision_model.")

    cells, patches = Dim("cells", min=8, max=GRID), Dim("patches", min=4, max=14)
    levels = {"fine": (32, 4), "middle": (64, 2), "coarse": (256, 1), "places": (256, 1)}
    window = {name: torch.zeros(1, depth, 24 * zoom, 24 * zoom) for name, (depth, zoom) in levels.items()}
    window_sizes = [dict.fromkeys((2, 3), zoom * cells) for _, zoom in levels.values()]
    tile, crops = (
        torch.zeros(TILE, TILE, 3, dtype=torch.uint8),
        torch.zeros(2, 160, 160, 3, dtype=torch.uint8),
    )
    crop_sizes = {0: Dim("crops"), 1: 16 * patches, 2: 16 * patches}
    exports = {
        "tile_encoder": (TileEncoder(sam), {"rgb": tile}, None, sam_file),
        "mask_decoder": (MaskDecoder(sam), window | {"xy": torch.zeros(2)}, [*window_sizes, None], sam_file),
        "crop_encoder": (CropEncoder(siglip), {"rgb": crops}, [crop_sizes], siglip_file),
    }
    manifest = {
        "downloads": [asdict(source.download) for source in (sam_file, siglip_file)],
        "graphs": {name: _export(*export, bundle / f"{name}.onnx") for name, export in exports.items()},
    }
    (bundle / MANIFEST).write_text(json.dumps(manifest) + "\n", encoding="utf-8")
