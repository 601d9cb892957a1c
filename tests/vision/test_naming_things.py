import itertools
from dataclasses import asdict

import cv2
import numpy as np
import pytest
import shapely

from annotations.board import Guess
from models.naming import NamingModels
from tests.models.tiny_naming import COLOURS, RADIUS, THINGS, tiny_picture, write_tiny_models
from vision.naming import name_things

PICTURE = tiny_picture()


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return NamingModels(folder, write_tiny_models(folder), threads=1)


@pytest.fixture(scope="module")
def steps(models):
    return list(name_things(PICTURE, models, COLOURS))


def shape(thing):
    return shapely.Polygon(thing.region[0])


def thing_at(things, point):
    return min(
        (it for it in things if shape(it).contains(shapely.Point(point))), key=lambda it: shape(it).area
    )


def first_name(thing):
    return next(iter(thing.chances))


def test_each_thing_is_outlined_once_and_named(steps):
    things = steps[-1].things()
    assert sorted(first_name(it) for it in things if first_name(it) != "wall") == sorted(w for w, _ in THINGS)
    for word, centre in THINGS:
        thing, disc = thing_at(things, centre), shapely.Point(centre).buffer(RADIUS)
        assert thing.chances[word] > 0.9
        assert (shape(thing) & disc).area > 0.9 * (shape(thing) | disc).area


def test_ground_with_no_outline_is_named_in_patches(steps):
    things = steps[-1].things()
    assert {first_name(thing_at(things, spot)) for spot in [(30, 30), (640, 440), (1170, 820)]} == {"wall"}


def test_things_are_guesses_as_a_pack_stores_them(steps):
    guesses = [Guess(**asdict(thing)) for thing in steps[-1].things()]
    assert len({guess.id for guess in guesses}) == len(guesses) == steps[-1].named
    assert all(sum(guess.chances.values()) <= 1 for guess in guesses)


def test_the_two_apples_look_alike_and_like_nothing_else(steps):
    one, other = (thing_at(steps[-1].things(), centre) for word, centre in THINGS if word == "apple")
    assert list(one.alike) == [other.id]
    assert one.alike[other.id] == other.alike[one.id] > 0.9


def test_progress_rises_and_only_the_last_step_is_done(steps):
    shares = [step.done for step in steps]
    assert shares == sorted(set(shares))
    assert shares[-1] == 1
    assert steps[0].things() == ()


def test_spots_with_tokens_come_first_and_only_handed_words_are_used(models):
    spots = [(200, 200), (600, 200), (-5, 100)]
    first, second, third = itertools.islice(
        name_things(PICTURE, models, ["frog", "grape"], urgent=lambda: spots), 3
    )
    assert [step.urgent for step in (first, second, third)] == [False, True, False]
    assert [first_name(thing_at(second.things(), spot)) for spot in spots[:2]] == ["grape", "frog"]
    assert second.done == 0 < third.done


@pytest.mark.parametrize("stop", [0.3, 0.9])
def test_it_goes_on_from_its_notes_to_the_same_end(models, steps, tmp_path, stop):
    notes = tmp_path / "notes"
    next(step for step in name_things(PICTURE, models, COLOURS, notes=notes) if step.done > stop)
    resumed = list(name_things(PICTURE, models, COLOURS, notes=notes))
    assert resumed[0].done > stop / 2
    assert resumed[-1].things() == steps[-1].things()
    [again] = name_things(PICTURE, models, COLOURS, notes=notes)
    assert (again.done, again.things()) == (1, steps[-1].things())


def test_notes_that_are_damaged_or_of_another_picture_are_ignored(models, steps, tmp_path):
    notes = tmp_path / "notes"
    list(itertools.islice(name_things(PICTURE, models, COLOURS, notes=notes), 12))
    whole = notes.read_bytes()
    assert next(name_things(PICTURE, models, COLOURS, notes=notes)).done == steps[12].done
    assert next(name_things(255 - PICTURE, models, COLOURS, notes=notes)).done == steps[0].done
    for damaged in (b"", b"nonsense", whole[:-40], whole[:200] + bytes(50) + whole[250:]):
        notes.write_bytes(damaged)
        assert next(name_things(PICTURE, models, COLOURS, notes=notes)).done == steps[0].done


def test_a_tall_small_picture_is_outlined_in_its_own_pixels(models):
    tall = cv2.resize(np.rot90(PICTURE), None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    frog = (200 / 4, (1200 - 600) / 4)
    thing = thing_at(next(name_things(tall, models, COLOURS, urgent=lambda: [frog])).things(), frog)
    assert first_name(thing) == "frog"
    assert shape(thing).centroid.coords[0] == pytest.approx(frog, abs=1)
