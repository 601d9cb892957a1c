"""A picture for each category, for children who cannot read yet."""

from functools import cache
from pathlib import Path

from annotations.kit.compose import compose
from annotations.kit.drawings import read_xml
from annotations.terms import Category


@cache
def pictogram_svg(category: Category) -> str:
    pictograms = {each.get("id"): each for each in read_xml(Path(__file__).with_name("pictograms.xml"))}
    return compose(pictograms[category]).svg("0 0 140 140")
