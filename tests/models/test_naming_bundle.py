import json
import math
import pickle

import numpy as np
import onnx
import pytest

from annotations.vocabulary import vocabulary
from models.naming import DOWNLOADS, SHIPPED, NamingModels
from models.naming.bundle import MANIFEST, STEPS, Weight
from models.sessions import open_session
from tests.models.tiny_naming import COLOURS, write_tiny_models

GRAPHS = json.loads((SHIPPED.folder / MANIFEST).read_bytes())["graphs"]


def test_the_download_is_under_600_megabytes():
    assert sum(download.size for download in DOWNLOADS) < 600e6


@pytest.mark.parametrize("name", GRAPHS)
def test_a_shipped_graph_lacks_exactly_the_weights_that_its_download_holds(name):
    [download] = [each for each in DOWNLOADS if each.local_name == GRAPHS[name]["download"]]
    offered = {}
    for weight in map(Weight._make, GRAPHS[name]["weights"]):
        assert 0 <= weight.offset <= download.size - 4 * math.prod(weight.shape)
        offered[weight.name] = weight.shape[::-1] if weight.rounded else weight.shape
        if weight.rounded:
            offered[weight.name.removesuffix(".weight") + STEPS] = weight.shape[:1]
    tensors = onnx.load(SHIPPED.folder / f"{name}.onnx", load_external_data=False).graph.initializer
    assert {each.name: list(each.dims) for each in tensors if each.external_data} == offered


@pytest.mark.parametrize("name", GRAPHS)
def test_this_runtime_opens_a_shipped_graph(name):
    graph = onnx.load(SHIPPED.folder / f"{name}.onnx", load_external_data=False).graph
    blanks = {
        each.name: np.zeros(each.dims, onnx.helper.tensor_dtype_to_np_dtype(each.data_type))
        for each in graph.initializer
        if each.external_data
    }
    session = open_session(SHIPPED.folder / f"{name}.onnx", threads=1, weights=blanks)
    assert [each.name for each in session.get_outputs()] == [each.name for each in graph.output]


def test_every_word_of_the_vocabulary_has_a_vector():
    lacking = {entry.id for entry in vocabulary()} - set(SHIPPED.words.ids)
    assert not lacking, "Rebuild the words' vectors, as models/naming.md says."


def test_weights_are_read_from_the_download_and_rounded_with_little_loss(tmp_path):
    bundle = pickle.loads(pickle.dumps(write_tiny_models(tmp_path)))
    crops = np.array(list(COLOURS.values()), np.uint8)[:, None, None].repeat(16, 1).repeat(16, 2)
    assert NamingModels(tmp_path, bundle).embed(crops) == pytest.approx(bundle.words.vectors, abs=0.06)
