"""What is on the table: a photo in, sightings out. It knows no item names and no rules."""

from vision.errors import PhotoError
from vision.imaging.geometry import size_of
from vision.lotto import LooseCard
from vision.photos import MAX_BYTES, Photo, encode_jpeg, load_photo, load_picture, shrink
from vision.reader import Reader
from vision.sightings import (
    USUAL_TOKEN_RADIUS,
    Card,
    Corners,
    Doubt,
    KnownPicture,
    Pixels,
    Place,
    Point,
    Sighting,
    Space,
    Status,
    Token,
    Trouble,
)
from vision.tokens.looks import TokenLook, load_looks, save_looks

__all__ = [
    "MAX_BYTES",
    "USUAL_TOKEN_RADIUS",
    "Card",
    "Corners",
    "Doubt",
    "KnownPicture",
    "LooseCard",
    "Photo",
    "PhotoError",
    "Pixels",
    "Place",
    "Point",
    "Reader",
    "Sighting",
    "Space",
    "Status",
    "Token",
    "TokenLook",
    "Trouble",
    "encode_jpeg",
    "load_looks",
    "load_photo",
    "load_picture",
    "save_looks",
    "shrink",
    "size_of",
]
