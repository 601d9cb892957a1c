import numpy as np
import pytest

from vision.imaging.geometry import box
from vision.imaging.quads import grown, homography_between, overlap, project_quad
from vision.imaging.suppression import suppress_non_maxima
from vision.tokens.detections import Discs

CHAIN = np.array([[1, 1, 0], [1, 1, 1], [0, 1, 1]], bool)


@pytest.mark.parametrize(
    ("conflicts", "scores", "kept"),
    [
        (CHAIN, None, [0, 2]),  # what was suppressed suppresses nothing
        (CHAIN, np.array([1, 3, 2]), [1]),
        (CHAIN, np.array([2, 1, 3]), [2, 0]),
        (np.array([[0, 0], [1, 0]], bool), np.array([2, 1]), [0, 1]),  # the worse cannot rule out the better
        (np.empty((0, 0), bool), np.empty(0), []),
    ],
)
def test_the_best_of_each_conflict_survives(conflicts, scores, kept):
    assert suppress_non_maxima(conflicts, scores).tolist() == kept


@pytest.mark.parametrize(("left", "share", "rivals"), [(7, 0.25, True), (7, 0.4, False), (11, 0, False)])
def test_quads_overlap_by_a_share_of_the_smaller(left, share, rivals):
    assert overlap(box(-20, -20, 10, 30), box(left, 0, left + 10, 10), share) is rivals


def test_a_stack_of_quads_keeps_its_shape_through_a_homography():
    double = homography_between(box(0, 0, 1, 1), box(0, 0, 2, 2))
    moved = project_quad(double, np.array([box(0, 0, 1, 2), grown(box(2, 2, 4, 4), 2)]))
    assert np.allclose(moved, [box(0, 0, 2, 4), box(2, 2, 10, 10)])


def test_discs_are_chosen_joined_and_unpacked_even_when_there_are_none():
    discs = Discs(np.array([(0.0, 0), (3, 4)]), np.array([1.0, 2]))
    assert list(Discs.join(Discs.empty(), discs[discs.radius > 1])) == [(3, 4, 2)]
    assert discs.distances(discs[:1]).tolist() == [[0], [5]]
    assert (list(Discs.empty()), discs.distances(Discs.empty()).shape) == ([], (2, 0))
