import random

import pytest

from annotations import Board, Item, Regions
from annotations.regions import shape_of


def box(left, right):
    return [(left, 0), (right, 0), (right, 10), (left, 10)]


ITEMS = [
    Item(id="wall", region=[box(0, 30)]),
    Item(id="bicycle", region=[box(10, 30)]),
    Item(id="wheel", part_of="bicycle", region=[box(20, 30)]),
    Item(id="spoke", part_of="wheel", region=[box(26, 30)]),
    Item(id="ring", region=[[(50, -20), (90, -20), (90, 30), (50, 30)], box(60, 80)]),
    Item(id="bow", region=[[(100, 0), (120, 10), (120, 0), (100, 10)]]),
]
REGIONS = Regions(Board(id="b", picture="b.jpg", size=(120, 30), items=ITEMS))


@pytest.mark.parametrize(
    ("x", "under", "meant", "neighbours"),
    [
        (5, "wall", "wall", ""),
        (9, "wall", "wall", "bicycle"),
        (15, "bicycle", "bicycle", "wall"),
        (29, "spoke", "spoke wheel bicycle", "wall"),
        (31, None, "spoke wheel bicycle", "wall"),
        (40, None, "", ""),
        (70, None, "", ""),
        (102, "bow", "bow", ""),
        (118, "bow", "bow", ""),
    ],
)
def test_what_a_token_stands_for(x, under, meant, neighbours):
    spot = REGIONS.at((x, 5), 2)
    assert (spot.under and spot.under.id) == under
    assert [item.id for item in spot.meant] == meant.split()
    assert [item.id for item in spot.neighbours] == neighbours.split()


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: item.id)
def test_the_middle_of_an_item_is_where_it_shows(item):
    assert REGIONS.at(REGIONS.middle_of(item), 1).under == item


def test_a_bow_tie_is_untangled_and_a_scribble_stands_for_what_it_spans():
    dice = random.Random(0)
    scribble = [
        (0, 0),
        (100, 0),
        (100, 100),
        (0, 100),
        *((dice.uniform(1, 99), dice.uniform(1, 99)) for _ in range(500)),
    ]
    bow_tie = [(0, 0), (100, 100), (100, 0), (0, 100)]
    assert [shape_of(Item(id="x", region=[ring])).area for ring in (bow_tie, scribble)] == [5000, 10000]


def test_a_part_belongs_to_its_wholes_however_many_there_are():
    chain = [Item(id=f"{n}", part_of=f"{n - 1}" if n else None, region=[box(n, n + 1)]) for n in range(2000)]
    leaf = Item(id="leaf", part_of="1999", region=[box(0, 1)])
    spot = Regions(Board(id="b", picture="b.jpg", size=(2000, 10), items=[*chain, leaf])).at((0.5, 5), 0.1)
    assert [item.id for item in spot.meant] == ["leaf", "0"]
