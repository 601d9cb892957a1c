import base64
import json
import random

import pytest

from annotations import PackError
from annotations.files import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_is_read_as_it_was_saved(encoding):
    picture = base64.b64encode(random.Random(1).randbytes(30_000)).decode()
    regions = json.dumps(
        {"label": "Käse", "points": [[1.5, 2.25]] * 99, "imageData": picture}, ensure_ascii=False
    )
    texts = ["Würfel\r\nLöwe\r\n", "sœur\nrâpe\ncafé", "board;id;de\npic;1;Käse €\n", regions]
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


def test_bytes_that_do_not_decode_are_refused_with_advice():
    with pytest.raises(PackError, match=r"names\.csv .* CSV UTF-8"):
        decode_text("garçon\r".encode("mac_roman"), "names.csv")
