import pytest

from annotations import PackError
from annotations.files import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_even_one_word_is_read_as_it_was_saved(encoding):
    texts = ["Würfel", "sœur", "râpe (f)", "café", "ox", "cat", "Löwe\r\n", "board;id;de\npic;1;Käse €\n"]
    texts += ["Nr,Wort\n1,Löwe\0\n2,Käse\n", "«\r\n\xa0 board;id„\0,"]  # tidier, to a guesser, when misread
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


def test_bytes_that_do_not_decode_are_refused_with_advice():
    with pytest.raises(PackError, match=r"names\.csv .* CSV UTF-8"):
        decode_text("garçon\r".encode("mac_roman"), "names.csv")
