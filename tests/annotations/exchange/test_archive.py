import io
import zipfile

import pytest

from annotations import Board, PackError
from annotations.exchange import archive
from annotations.messages import translated
from annotations.pack import Manifest

BOARD = Board(id="città", picture="città.jpg", size=(10, 10))


def rezipped(rename=str, extra=None, method=zipfile.ZIP_DEFLATED):
    original = zipfile.ZipFile(io.BytesIO(archive.write(Manifest(format=1), [(BOARD, b"pixels")], b"{}")))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as copy:
        for name, content in (
            {rename(each): original.read(each) for each in original.namelist()} | (extra or {})
        ).items():
            copy.writestr(name, content)
    return file


@pytest.mark.parametrize(
    "rename", [str, lambda name: f"My pack/{name}", lambda name: name.replace("/", "\\")]
)
def test_a_pack_arrives_however_it_was_zipped_and_leaves_nothing_behind(rename):
    with archive.extracted(
        rezipped(rename, {"__MACOSX/._pack.json": b"", "run.exe": b""}), "p.zip"
    ) as folder:
        pack = archive.pack_in(folder, "p.zip")
        assert pack.boards == {"città": BOARD}
        assert pack.picture_file(BOARD).read_bytes() == b"pixels"
        assert sorted(file.name for file in pack.folder.iterdir()) == ["boards", "pack.json", "tokens.json"]
    assert not pack.folder.exists()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        *(
            (lambda name=name: rezipped(extra={name: b""}), "outside")
            for name in ("../x", "boards/../../x", "/x", "C:\\x", "boards\\..\\..\\x", "boards/NUL.json")
        ),
        (lambda: rezipped(extra={"boards/big.json": bytes(archive.MOST_JSON_BYTES + 1)}), "more than"),
        (lambda: rezipped(extra={f"{n}": b"" for n in range(archive.MOST_FILES)}), "more than"),
        (lambda: rezipped(method=zipfile.ZIP_BZIP2), "compression"),
        (lambda: rezipped(lambda name: name.replace(".json", ".txt")), "pack.json"),
        (lambda: rezipped(extra={"boards/x.json": b"{"}), r"^p\.zip.boards.x\.json"),
        (lambda: io.BytesIO(rezipped().getvalue()[:-40]), "damaged"),
    ],
)
def test_a_zip_that_is_no_safe_pack_is_refused(make, cause):
    with pytest.raises(PackError, match=cause), archive.extracted(make(), "p.zip") as folder:
        archive.pack_in(folder, "p.zip")


def test_a_broken_file_in_a_zip_is_named_with_its_fault_in_the_pages_language():
    zipped = rezipped(extra={"boards/x.json": b'{"id": "x",\n}'})
    with pytest.raises(PackError) as caught, archive.extracted(zipped, "p.zip") as folder:
        archive.pack_in(folder, "p.zip")
    dutch = translated(caught.value.message, "nl")
    assert dutch.startswith("p.zip") and "x.json" in dutch and "komma voor een sluithaak" in dutch
