"""A pack's tokens.json, edited by hand."""

import pytest

from vision import PhotoError, TokenLook, load_looks

TEXT = """{"format": 1, "tokens": [
  {"colour": " Crème", "hue": 45, "saturation": 0.15, "value": 0.9, "size": 0.045}]}"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_however_it_was_typed_and_saved(tmp_path, encoding):
    (tmp_path / "tokens.json").write_text(TEXT, encoding=encoding)
    assert load_looks(tmp_path / "tokens.json") == (TokenLook("crème", 45, 0.15, 0.9, 0.045),)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("0.045", "0.045,", "line 2 is not valid JSON"),
        pytest.param(TEXT, "\n", "it is empty", id="empty"),
        (": 1,", ': "1",', "its format must be a number"),
        ("0.045", "0", "the size of 'crème' must be more than 0"),
        ("0.15", "15", "the saturation of 'crème' must be a number from 0 to 1"),
        ("45,", '"45",', "the hue of 'crème' must be a number from 0 to 360"),
        ("colour", "color", "each with just colour, hue"),
        ('"hue": 45,', '"hue": 45, "hue": 50,', "'hue' stands twice"),
        ('"tokens"', '"token": [], "tokens"', "no such key as 'token'"),
        (
            "}]",
            '}, {"colour": "crème", "hue": 9, "saturation": 1, "value": 1, "size": 1}]',
            "'crème' stands twice",
        ),
    ],
)
def test_a_slip_is_named(tmp_path, right, wrong, cause):
    (tmp_path / "tokens.json").write_text(TEXT.replace(right, wrong), encoding="utf-8")
    with pytest.raises(PhotoError, match=cause):
        load_looks(tmp_path / "tokens.json")
