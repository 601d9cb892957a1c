import numpy as np
import pytest

from tests.vision.tables import FARM, photograph, tokens
from vision.simulate import PAINTS, Layout


def test_a_seed_gives_one_photo():
    first, again, other = (photograph(Layout(FARM, tokens()), size=(400, 300), seed=s) for s in (1, 1, 2))
    assert np.array_equal(first.pixels, again.pixels)
    assert not np.array_equal(first.pixels, other.pixels)


@pytest.mark.parametrize("conditions", [{}, {"tilt": 50, "curl": 0.04}, {"mirrored": True, "turn": 120}])
def test_the_truth_says_where_the_tokens_are(conditions):
    shot = photograph(Layout(np.full_like(FARM, 255), tokens(("blue", "red"))), warmth=0, **conditions)
    assert len(shot.boards[0].tokens) == 8
    for token in shot.boards[0].tokens:
        x, y = map(int, token.photo_xy)
        assert np.allclose(shot.pixels[y, x], PAINTS[token.colour], atol=35)
