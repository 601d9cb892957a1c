"""COCO's instance JSON: one file for many pictures."""

from collections.abc import Mapping
from pathlib import PurePosixPath

import numpy as np

from annotations.board import Board
from annotations.errors import PackError
from annotations.exchange import geometry
from annotations.exchange.geometry import Region, UnusableShapeError
from annotations.exchange.markup import (
    OUR_KEY,
    Json,
    Markup,
    Shape,
    board_details,
    declared_size,
    details_in,
    item_details,
    label_of,
    text_of,
)
from annotations.exchange.names import squeezed
from annotations.messages import say
from annotations.regions import shape_of
from annotations.terms import Language


def read(content: Json, source: str, stem: str) -> Markup | None:
    """The regions of the picture with this file stem, or of the only picture. None if it has neither."""
    images = _records(content, "images")
    named = [image for image in images if _stem(image) == squeezed(stem).casefold()]
    if len(named) > 1:
        message = say("regions_listed_twice", source=source, count=len(named), stem=stem)
        raise PackError("bad_regions", message)
    if not named and len(images) != 1:
        return None
    image = (named or images)[0]
    markup = Markup(source, declared_size(image.get("width"), image.get("height")), details_in(image))
    labels = {_id(each.get("id")): text_of(each.get("name")) for each in _records(content, "categories")}
    known = {_id(each.get("id")) for each in images}
    for number, annotation in enumerate(_records(content, "annotations"), 1):
        label, owner = labels.get(_id(annotation.get("category_id")), ""), _id(annotation.get("image_id"))
        if owner not in known:
            markup.skip(number, label, say("shape_no_picture"))
        elif owner == _id(image.get("id")):
            try:
                markup.shapes.append(Shape(number, label, _region(annotation), details_in(annotation)))
            except UnusableShapeError as error:
                markup.skip(number, label, error.cause)
    return markup


def lists(content: Json, stem: str) -> bool:
    return any(_stem(image) == squeezed(stem).casefold() for image in _records(content, "images"))


def write(boards: Mapping[str, Board], language: Language) -> Json:
    """`boards` goes by the name of each one's picture file."""
    images: list[Json] = []
    annotations: list[Json] = []
    categories: dict[str, int] = {}
    for image_id, (name, board) in enumerate(boards.items(), 1):
        width, height = board.size
        images.append(
            {
                "id": image_id,
                "file_name": name,
                "width": width,
                "height": height,
                OUR_KEY: board_details(board),
            }
        )
        for item in board.items:
            outlines = geometry.solid_outlines(item.region)
            points = np.concatenate(outlines)
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": image_id,
                    "category_id": categories.setdefault(label_of(item, language), len(categories) + 1),
                    "segmentation": [np.ravel(outline).tolist() for outline in outlines],
                    "area": round(shape_of(item).area, 2),
                    "bbox": np.round([*points.min(axis=0), *np.ptp(points, axis=0)], 2).tolist(),
                    "iscrowd": 0,
                    OUR_KEY: item_details(item),
                }
            )
    return {
        "info": {"description": "Spotscore boards"},
        "licenses": [],
        "images": images,
        "annotations": annotations,
        "categories": [{"id": key, "name": name, "supercategory": ""} for name, key in categories.items()],
    }


def _records(content: Json, key: str) -> list[Json]:
    listed = content.get(key)
    return [each if isinstance(each, dict) else {} for each in listed] if isinstance(listed, list) else []


def _id(value: object) -> str:
    """Ids come as 7, 7.0 or "7", and not always alike within one file."""
    return text_of(value).strip().removesuffix(".0")


def _stem(image: Json) -> str:
    return squeezed(PurePosixPath(text_of(image.get("file_name")).replace("\\", "/")).stem).casefold()


def _region(annotation: Json) -> Region:
    segmentation = annotation.get("segmentation")
    if isinstance(segmentation, dict) and segmentation:
        return _run_lengths(segmentation)
    if isinstance(segmentation, list) and any(segmentation):
        nested = all(isinstance(ring, list) and len(ring) != 2 for ring in segmentation)
        return geometry.united(map(geometry.points_of, segmentation if nested else [segmentation]))
    match geometry.points_of(annotation.get("bbox") or []):
        case (x, y), (width, height):
            return geometry.united([geometry.box((x, y), (x + width, y + height))])
        case _:
            raise UnusableShapeError(say("shape_no_outline"))


def _run_lengths(encoded: Json) -> Region:
    """Runs of off and on, down each column in turn."""
    try:
        height, width = map(int, encoded["size"])
        counts = encoded["counts"]
        runs = _unpacked(counts) if isinstance(counts, str) else [int(count) for count in counts]
        if not sum(runs) == height * width <= geometry.LARGEST_MASK or min(runs) < 0:
            raise ValueError("the runs do not fill the mask")
        mask = np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(width, height).T
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise UnusableShapeError(say("shape_bad_mask")) from error
    return geometry.traced(mask)


def _unpacked(text: str) -> list[int]:
    """The compact form: five bits a character, signed, and from the fourth run on a difference."""
    runs: list[int] = []
    value = shift = 0
    for character in text:
        bits = ord(character) - ord("0")
        value |= (bits & 0x1F) << shift
        shift += 5
        if shift > 40:
            raise ValueError("a run is too long")
        if not bits & 0x20:
            value -= (1 << shift) if bits & 0x10 else 0
            runs.append(value + (runs[-2] if len(runs) > 2 else 0))
            value = shift = 0
    return runs
