"""Busy pictures with true outlines: the kit's scenes, strewn with others' drawings and printed badly."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from annotations.kit.scene import draw_scene
from annotations.kit.starter import SCENES
from annotations.regions import shape_of
from annotations.vocabulary import vocabulary
from vision.sightings import Pixels

WIDTH = 1100  # pixels: its things then have as few as those of a published picture
STAMPS = 30  # on each scene
STAMP_SIDES = (0.035, 0.08)  # of the width
NOT_THINGS = re.compile("computer|signs_and|shapes|special|geography|logos|symbols|roadsigns|cards|unsorted")
"""Folders of icons, flags, letters and patterns, whose files are not named after what they show."""
PART_WEIGHT = 0.25  # a child aims at a sleeve or a wheel less often than at a whole thing


@dataclass(frozen=True)
class Truth:
    meaning: str
    shape: BaseGeometry
    """What shows of it."""
    weight: float
    """How often it is aimed at."""
    stamped: bool


@dataclass(frozen=True)
class Example:
    name: str
    picture: Pixels
    truths: list[Truth]


def find_stamps(folder: Path) -> dict[str, list[Path]]:
    """By meaning, the PNG files whose names are a word, but for a number and an artist's name."""
    stamps = defaultdict(list)
    for file in sorted(folder.rglob("*.png")):
        words = re.findall("[a-z]+", file.stem.lower())
        if NOT_THINGS.search(file.relative_to(folder).as_posix()) or file.is_symlink():
            continue
        # Open Clip Art ends a name with the artist's two names.
        for name in (words, words[:-2]):
            if entries := vocabulary().named(" ".join(name), "en"):
                stamps[entries[0].id].append(file)
                break
    return stamps


def examples(stamp_folder: Path) -> Iterator[Example]:
    rng = np.random.default_rng(0)
    stamps = find_stamps(stamp_folder)
    meanings = np.resize(rng.permutation(list(stamps)), 20 * STAMPS).tolist()
    for file in sorted(SCENES.glob("*.xml")):
        scene = draw_scene(file)
        canvas = Image.open(io.BytesIO(scene.png)).convert("RGB")
        stamped: list[Truth] = []
        while len(stamped) < STAMPS:
            meaning = meanings.pop()
            if shape := _stamp(canvas, stamps[meaning][rng.integers(len(stamps[meaning]))], stamped, rng):
                stamped.append(Truth(meaning, shape, 1, True))
        cover = shapely.union_all([truth.shape for truth in stamped])
        counts = np.unique_counts([item.meaning or "" for item in scene.board.items])
        copies = dict(zip(counts.values, counts.counts, strict=True))
        drawn = [
            Truth(item.meaning, shows, (PART_WEIGHT if item.part_of else 1) / copies[item.meaning], False)
            for item in scene.board.items
            if item.meaning and (shows := (whole := shape_of(item)) - cover).area > 0.7 * whole.area
        ]
        zoom = WIDTH / canvas.width
        truths = [
            Truth(
                each.meaning,
                shapely.affinity.scale(each.shape, zoom, zoom, origin=(0, 0)),
                each.weight,
                each.stamped,
            )
            for each in drawn + stamped
        ]
        yield Example(file.stem, _printed(np.asarray(canvas)[..., ::-1], zoom, rng), truths)


def _stamp(
    canvas: Image.Image, file: Path, others: list[Truth], rng: np.random.Generator
) -> BaseGeometry | None:
    """Paste a drawing clear of the others, and give its outline. One with no clear ground is passed over."""
    try:
        drawing = Image.open(file).convert("RGBA")
    except Image.DecompressionBombError:
        return None
    drawing = drawing.crop(drawing.getbbox())
    side = round(canvas.width * np.exp(rng.uniform(*np.log(STAMP_SIDES))))
    drawing.thumbnail((side, side))
    solid = np.asarray(drawing)[..., 3] > 127
    if not 0.25 < solid.mean() < 0.97:
        return None
    contours, _ = cv2.findContours(solid.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    for left, top in rng.integers(60, np.subtract(canvas.size, side + 60), (30, 2)).tolist():
        rings = [shapely.Polygon(contour[:, 0] + (left, top)) for contour in contours if len(contour) > 3]
        shape = shapely.union_all(shapely.make_valid(rings, method="structure", keep_collapsed=False))
        if not any(shape.intersects(other.shape) for other in others):
            canvas.paste(drawing, (left, top), drawing)
            return shape
    return None


def _printed(picture: Pixels, zoom: float, rng: np.random.Generator) -> Pixels:
    """Smaller, softer, grainier and a little off in colour."""
    small = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(small, (0, 0), rng.uniform(0.4, 1.0)) * rng.uniform(0.88, 1, 3)
    grainy = np.clip(soft + rng.normal(8, 4, (*small.shape[:2], 1)), 0, 255).astype(np.uint8)
    _, jpeg = cv2.imencode(".jpg", grainy, (cv2.IMWRITE_JPEG_QUALITY, 80))
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.uint8)
