"""LabelMe's JSON, which X-AnyLabeling writes too: one file for each picture."""

import base64
import io
import math
from collections import defaultdict

import numpy as np
from PIL import Image

from annotations.board import Board, Point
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
from annotations.terms import Language

_VERSION = "5.7.0"


def read(content: Json, source: str) -> Markup:
    size = declared_size(content.get("imageWidth"), content.get("imageHeight"))
    markup = Markup(source, size, details_in(content))
    objects: dict[object, list[Shape]] = defaultdict(list)
    for number, shape in enumerate(content["shapes"], 1):
        if not isinstance(shape, dict):
            markup.skip(number, "", say("shape_not_one"))
            continue
        label, group = text_of(shape.get("label")), text_of(shape.get("group_id"))
        try:
            piece = Shape(number, label, _region(shape), details_in(shape))
        except UnusableShapeError as error:
            markup.skip(number, label, error.cause)
            continue
        # Shapes that share a label and a group are pieces of one object.
        objects[(squeezed(label).lower(), group) if group else number].append(piece)
    markup.shapes = sorted(map(_joined, objects.values()), key=lambda shape: shape.number)
    return markup


def write(board: Board, picture_name: str, language: Language) -> Json:
    shapes = []
    for group, item in enumerate(board.items, 1):
        outlines = geometry.solid_outlines(item.region)
        shapes += [
            {
                "label": label_of(item, language),
                "points": outline,
                "group_id": group if len(outlines) > 1 else None,
                "description": "",
                "shape_type": "polygon",
                "flags": {},
                OUR_KEY: item_details(item),
            }
            for outline in outlines
        ]
    return {
        "version": _VERSION,
        "flags": {},
        "shapes": shapes,
        "imagePath": picture_name,
        "imageData": None,
        "imageHeight": board.size[1],
        "imageWidth": board.size[0],
        OUR_KEY: board_details(board),
    }


def _joined(pieces: list[Shape]) -> Shape:
    top = pieces[-1]
    if len(pieces) == 1:
        return top
    region = geometry.united(outline for piece in pieces for outline in geometry.solid_outlines(piece.region))
    details = next((piece.details for piece in pieces if piece.details), None)
    return Shape(top.number, top.label, region, details)


def _region(shape: Json) -> Region:
    points = geometry.points_of(shape.get("points"))
    match text_of(shape.get("shape_type")).strip().lower() or "polygon", points:
        case "rectangle", (one, opposite):
            return geometry.united([geometry.box(one, opposite)])
        case "polygon" | "rectangle" | "rotation" | "oriented_rectangle" | "quadrilateral", _:
            return geometry.united([points])
        case "circle", (centre, rim):
            return geometry.circle(centre, math.dist(centre, rim))
        case "mask", (one, opposite):
            return _mask(shape.get("mask"), geometry.box(one, opposite)[0])
        case "point" | "points" | "line" | "linestrip" as kind, _:
            raise UnusableShapeError(say("shape_flat_kind", kind=kind))
        case kind, _:
            raise UnusableShapeError(say("shape_unknown", kind=kind[:20], count=len(points)))


def _mask(encoded: object, origin: Point) -> Region:
    try:
        with Image.open(io.BytesIO(base64.b64decode(text_of(encoded))), formats=["PNG"]) as image:
            if image.width * image.height > geometry.LARGEST_MASK:
                raise ValueError("too large")
            mask = np.asarray(image.convert("L")) > 0
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise UnusableShapeError(say("shape_bad_mask")) from error
    return geometry.traced(mask, (int(origin[0]), int(origin[1])))
