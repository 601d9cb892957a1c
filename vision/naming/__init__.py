"""Outlining and naming the things in a picture that nobody has annotated."""

from vision.naming.survey import Progress, name_things
from vision.naming.things import Thing

__all__ = ["Progress", "Thing", "name_things"]
