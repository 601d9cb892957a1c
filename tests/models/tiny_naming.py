"""Tiny stand-ins for the naming models, which the real code loads. They outline by colour and name by colour.

A thing must be under a tenth of the picture across, and a fifth of it away from another of its colour.
"""

import hashlib
import json
from dataclasses import asdict

import cv2
import numpy as np
import onnx.parser

from models.downloads import Download
from models.naming import Bundle
from models.naming.bundle import CALIBRATION, MANIFEST, WORDS, Weight
from models.naming.calibration import Calibration, Words

COLOURS = {
    "apple": (220, 40, 40),
    "frog": (40, 180, 60),
    "banana": (240, 220, 40),
    "water": (40, 90, 220),
    "grape": (170, 50, 190),
    "wall": (128, 128, 128),
}
"""Red, green and blue. Any grey is a wall."""
THINGS = [("apple", (200, 200)), ("frog", (600, 200)), ("banana", (1000, 220)), ("grape", (400, 600))]
THINGS += [("apple", (850, 620))]
RADIUS = 40

_CHROMA = np.vstack([np.eye(3) - 1 / 3, np.zeros(3)]).astype(np.float32) / 255
_GREY = np.array([0, 0, 0, 0.15], np.float32)
_WEIGHTS = {"chroma": _CHROMA.reshape(4, 3, 1, 1), "head.weight": _CHROMA, "head.bias": _GREY}

_GRAPHS = {
    "tile_encoder": """
        (uint8[1024,1024,3] rgb) => (float fine, float middle, float coarse, float places)
        <float[4,3,1,1] chroma = ["location": "none"], int64[1] first = {0}, int64[4] grid = {1,1,256,256},
         float low = {2}, float high = {1024}, float step = {4}> {
            pixels = Cast<to=1>(rgb)
            planes = Transpose<perm=[2,0,1]>(pixels)
            batch = Unsqueeze(planes, first)
            small = AveragePool<kernel_shape=[4,4], strides=[4,4]>(batch)
            fine = Conv(small, chroma)
            coarse = AveragePool<kernel_shape=[4,4], strides=[4,4]>(fine)
            line = Range(low, high, step)
            middle = Expand(line, grid)
            places = Transpose<perm=[0,1,3,2]>(middle)
        }""",
    "mask_decoder": """
        (float[1,4,S,S] fine, float[1,1,S,S] middle, float[1,4,C,C] coarse, float[1,1,S,S] places,
         float[2] xy) => (float logits, float scores)
        <int64[1] first = {0}, int64[1] depth = {1}, int64[2] both = {2,3}, float one = {1},
         float gain = {30}, float tolerance = {0.2}, float reach = {19600}, float rim = {16900}> {
            x, y = Split<num_outputs=2>(xy)
            dx = Sub(middle, x)
            dy = Sub(places, y)
            dx2 = Mul(dx, dx)
            dy2 = Mul(dy, dy)
            far = Add(dx2, dy2)
            least = ReduceMin(far)
            nearest = Equal(far, least)
            lowest = Neg(one)
            picked = Where(nearest, fine, lowest)
            colour = ReduceMax(picked, both)
            change = Sub(fine, colour)
            unlike = ReduceL1(change, depth)
            alike = Sub(tolerance, unlike)
            near = Sub(reach, far)
            inside = Min(alike, near)
            mask = Mul(inside, gain)
            logits = Squeeze(mask, first)
            outer = Sub(far, rim)
            spilt = Min(inside, outer)
            worst = ReduceMax<keepdims=0>(spilt)
            closed = Neg(worst)
            score = Sign(closed)
            scores = Unsqueeze(score, first)
        }""",
    "crop_encoder": """
        (uint8[N,S,S,3] rgb) => (float vectors)
        <int8[3,4] "head.weight" = ["location": "none"], float[4] "head.steps" = ["location": "none"],
         float[4] "head.bias" = ["location": "none"], int64[2] both = {1,2}> {
            pixels = Cast<to=1>(rgb)
            colour = ReduceMean<keepdims=0>(pixels, both)
            weight = DequantizeLinear<axis=1>("head.weight", "head.steps")
            raw = Gemm(colour, weight, "head.bias")
            vectors = LpNormalization(raw)
        }""",
}


def write_tiny_models(folder):
    """A bundle, with its one download beside it as if it had been fetched."""
    folder.mkdir(parents=True, exist_ok=True)
    content, weights = b"", {}
    for name, values in _WEIGHTS.items():
        weights[name] = Weight(name, len(content), values.shape, name == "head.weight")
        content += values.tobytes()
    download = Download(
        "tiny/colours", "model.safetensors", hashlib.sha256(content).hexdigest(), len(content)
    )
    (folder / download.local_name).write_bytes(content)

    graphs = {}
    for name, text in _GRAPHS.items():
        model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {name} {text}')
        for output in model.graph.output:
            output.type.tensor_type.ClearField("shape")
        (folder / f"{name}.onnx").write_bytes(model.SerializeToString())
        used = [weights[tensor.name] for tensor in model.graph.initializer if tensor.name in weights]
        graphs[name] = {"download": download.local_name, "weights": used}
    (folder / MANIFEST).write_text(json.dumps({"downloads": [asdict(download)], "graphs": graphs}))

    vectors = np.array(list(COLOURS.values()), np.float32) @ _CHROMA.T + _GREY
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    Words(np.array(list(COLOURS)), vectors, np.zeros((len(COLOURS), 3), np.float32)).write(folder / WORDS)
    calibration = Calibration((15, 5), (0, 0), 0, (0, 0, 0), 0, 0, (3,) + (0,) * 8, (-9, 6, 6, 0))
    (folder / CALIBRATION).write_text(json.dumps(asdict(calibration)))
    return Bundle(folder)


def tiny_picture(things=THINGS):
    """1200 × 850: coloured discs, on grey clutter by which a photo of it can be found."""
    rng = np.random.default_rng(0)
    picture = np.full((850, 1200, 3), 200, np.uint8)
    for corners in rng.integers(0, (1200, 850), (900, 1, 2)) + rng.integers(-30, 30, (900, 3, 2)):
        cv2.fillPoly(picture, [corners.astype(np.int32)], [int(rng.integers(70, 250))] * 3, cv2.LINE_AA)
    for word, centre in things:
        cv2.circle(picture, centre, RADIUS, COLOURS[word][::-1], -1, cv2.LINE_AA)
    return picture
