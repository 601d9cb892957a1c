"""Rebuild what ships for naming: `python -m models.training.naming WORK [--only PART]`.

WORK is a folder that keeps what is slow to make. For the calibration, WORK/stamps must hold the clip art.
"""

import argparse
import json
from collections import deque
from dataclasses import asdict
from pathlib import Path

from huggingface_hub import snapshot_download

from annotations.board import Board
from annotations.kit.scene import draw_scene
from annotations.kit.starter import SCENES
from models.downloads import ModelStore
from models.naming import Bundle, NamingModels
from models.naming.bundle import CALIBRATION, SHIPPED, WORDS
from models.training.naming.art import examples
from models.training.naming.fitting import Trial, fit, report
from models.training.naming.graphs import SAM, SIGLIP, export_graphs
from models.training.naming.words import word_vectors, words_of
from vision.naming import name_things
from vision.naming.survey import Survey

PARTS = ("graphs", "words", "calibration")
FITTED_ON = ("farm", "market")  # an outdoor scene and a crowded one: 570 things, for 23 numbers


def checkpoint(repository: str) -> Path:
    return Path(snapshot_download(repository, allow_patterns=["*.json", "model.safetensors"]))


def kit_boards() -> list[Board]:
    return [draw_scene(file).board for file in sorted(SCENES.glob("*.xml"))]


def calibrate(work: Path) -> None:
    bundle, store = Bundle(SHIPPED.folder), ModelStore(work / "models")
    store.fetch(bundle.downloads, lambda done, total: None)
    models = NamingModels(store.folder, bundle)
    scenes = kit_boards()
    trials = []
    for example in examples(work / "stamps"):
        if example.name in FITTED_ON:
            notes = work / f"{example.name}.notes"
            deque(name_things(example.picture, models, (), notes=notes), maxlen=0)
            named = Survey(example.picture, models, notes).named()
            words = words_of(bundle.words.vectors, [each for each in scenes if each.id != example.name])
            trials.append(Trial.of(example, list(named.values()), words))
    calibration = fit(trials)
    (bundle.folder / CALIBRATION).write_text(json.dumps(asdict(calibration)) + "\n", encoding="utf-8")
    print(report(trials, calibration))


def main(work: Path, parts: list[str]) -> None:
    work.mkdir(parents=True, exist_ok=True)
    if "graphs" in parts:
        export_graphs(checkpoint(SAM), checkpoint(SIGLIP), SHIPPED.folder)
    if "words" in parts:
        vectors = word_vectors(checkpoint(SIGLIP), work / "texts")
        words_of(vectors, kit_boards()).write(SHIPPED.folder / WORDS)
    if "calibration" in parts:
        calibrate(work)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    main(options.work, options.only or list(PARTS))
