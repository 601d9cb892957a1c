import cv2
import numpy as np
import pytest

from models.verifier import MODEL, PATCH, REACH, SCOUT_MODEL, Verifier

RED = (45, 40, 215)


def test_the_models_are_tiny():
    assert MODEL.stat().st_size + SCOUT_MODEL.stat().st_size < 2_000_000


@pytest.mark.parametrize("model", [MODEL, SCOUT_MODEL], ids=["verifier", "scout"])
def test_a_disc_is_a_token_only_if_the_empty_board_lacks_it(model):
    verifier = Verifier(model)
    paper, radius = np.full((8 * PATCH, 8 * PATCH, 3), 210, np.uint8), 4 * PATCH / REACH
    disc = cv2.circle(paper.copy(), (4 * PATCH + 20, 4 * PATCH), round(0.85 * radius), RED, cv2.FILLED)
    paper, disc = (
        cv2.resize(image, (verifier.side,) * 2, interpolation=cv2.INTER_AREA) for image in (paper, disc)
    )
    opinions = verifier(
        np.array([np.dstack([disc, paper]), np.dstack([disc, disc]), np.dstack([paper, paper])])
    )
    assert opinions.p == pytest.approx([1, 0, 0], abs=0.1)
    assert opinions.offset[0] == pytest.approx([20 / radius, 0], abs=0.08)
    assert opinions.radius[0] == pytest.approx(0.85, abs=0.08)
    assert opinions.pigment[0] == pytest.approx(RED, abs=30)
