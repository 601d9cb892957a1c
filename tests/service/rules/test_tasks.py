import pytest

from service.rules.judging.house import recall
from service.rules.tasks import read_task


@pytest.mark.parametrize(
    ("field", "language", "fields"),
    [
        ("square", "en", "hard square noise"),
        (" Hard", "en", "edible hard square"),
        ("a", "en", "Z A B"),
        ("é", "fr", "D E F"),
        ("ñ", "es", "N Ñ O"),
        ("ñ", "en", "M N O"),
    ],
)
def test_the_wheels_wrap_round(field, language, fields):
    task = read_task(*(([], [field]) if len(field) == 1 else ([field], [])), language, easy=True)
    assert " ".join(task.fields) == fields


@pytest.mark.parametrize(
    ("categories", "letters", "code"),
    [
        (["fluffy"], [], "unknown_category"),
        ([], ["AB"], "unknown_letter"),
        ([], [""], "unknown_letter"),
        ([], ["7"], "unknown_letter"),
        ([], [], "no_task"),
        (["round"], ["B"], "no_task"),
    ],
)
def test_a_bad_task_is_refused(refused, categories, letters, code):
    with refused(code):
        read_task(categories, letters, "en")


@pytest.mark.parametrize(
    ("task", "answers", "result"),
    [
        ("a", [], None),
        ("a", [("a", True), ("a", False)], False),
        ("a", [("a", False), ("a", True)], True),
        ("abc", [("b", True)], True),
        ("a", [("abc", True)], None),
        ("a", [("abc", False)], False),
        ("abc", [("a", False)], None),
    ],
)
def test_an_earlier_answer_holds_only_as_far_as_it_went(task, answers, result):
    assert recall(frozenset(task), [(frozenset(asked), fits) for asked, fits in answers]) is result
