import io
import re
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from vision import MAX_BYTES, PhotoError, load_photo, load_picture

RED, WHITE = (0, 0, 255), (255, 255, 255)


def flag(size=(96, 64)):
    """White, with a red top left corner."""
    image = Image.new("RGB", size, "white")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def refusal(source):
    with pytest.raises(PhotoError) as caught:
        load_photo(source)
    return caught.value.code


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "MPO", "BMP"])
def test_a_file_is_read_by_its_content_whatever_its_name(tmp_path, kind):
    path = tmp_path / "Küche 写真.txt"
    frames = {"save_all": True, "append_images": [flag().rotate(180)]} if kind == "MPO" else {}
    path.write_bytes(saved(flag(), kind, **frames))
    assert np.allclose(load_picture(path)[[10, 50], [10, 80]], [RED, WHITE], atol=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_photos_come_out_upright(kind, orientation):
    image = flag()
    image.getexif()[ExifTags.Base.Orientation] = orientation
    upright = np.asarray(ImageOps.exif_transpose(image))[..., ::-1]
    photo = load_photo(saved(image, kind, exif=image.getexif()))
    assert photo.size == upright.shape[1::-1]
    assert np.abs(photo.pixels - upright.astype(int)).mean() < 6


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", RED),
        (Image.new("I;16", (8, 8), 32768), "PNG", (128, 128, 128)),
        (Image.new("F", (8, 8), 0.5), "TIFF", (128, 128, 128)),
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG", WHITE),
        (Image.new("LA", (8, 8), (0, 0)), "PNG", WHITE),
        (Image.new("RGB", (8, 8), "red").convert("P"), "PNG", RED),
        (Image.new("1", (8, 8), 1), "TIFF", WHITE),
    ],
)
def test_every_kind_of_pixel_becomes_plain_colour(image, kind, colour):
    assert np.allclose(load_picture(saved(image, kind))[4, 4], colour, atol=3)


def test_a_colour_profile_is_applied_and_a_broken_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    assert np.allclose(load_picture(saved(flag(), "PNG", icc_profile=swapped))[4, 4], RED[::-1], atol=3)
    assert np.allclose(load_picture(saved(flag(), "PNG", icc_profile=b"nonsense"))[4, 4], RED)


@pytest.mark.parametrize("kind", ["JPEG", "BMP"])
def test_a_large_photo_is_reduced_but_keeps_its_size(kind):
    data = saved(flag((3300, 400)), kind)
    photo = load_photo(data)
    assert (photo.size, photo.pixels.shape, photo.scale) == ((3300, 400), (200, 1650, 3), 2)
    assert load_picture(data, longest=330).shape == (40, 330, 3)


def test_too_many_pixels_are_refused_from_the_header():
    png = bytearray(saved(flag(), "PNG"))
    png[16:24] = struct.pack(">II", 9000, 7200)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    jpeg = saved(flag(), "JPEG").replace(struct.pack(">HH", 64, 96), struct.pack(">HH", 12000, 17600), 1)
    assert refusal(bytes(png)) == refusal(jpeg) == refusal(bytes(MAX_BYTES + 1)) == "too_large"


def test_what_is_no_photo_is_refused_with_its_cause(tmp_path):
    assert refusal(tmp_path / "missing.jpg") == "no_file"
    assert refusal(tmp_path) == refusal(b"") == "not_a_picture"
    assert refusal(b"%PDF-1.7") == "damaged_picture"
    noisy = Image.effect_noise((200, 200), 60)
    assert {refusal(saved(noisy, kind)[:3000]) for kind in ("JPEG", "PNG", "WEBP")} == {"damaged_picture"}


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}], ids=str)
def test_a_jpeg_may_lack_its_end_mark_but_nothing_more(options):
    noise = np.random.default_rng(0).integers(0, 256, (90, 120, 3), np.uint8)
    whole = saved(Image.fromarray(noise), "JPEG", **options)
    for cut in (1, 2):
        assert np.array_equal(load_photo(whole[:-cut]).pixels, load_photo(whole).pixels)
    start, end = len(whole) // 5, len(whole) - 40
    marks = [start + mark.start() for mark in re.finditer(b"\xff", whole[start:end])]
    for length in {*range(start, end, 97), *(mark + more for mark in marks for more in range(3))}:
        assert refusal(whole[:length]) == "damaged_picture", length


def test_a_scanners_pdf_is_a_photo_with_its_pages_side_by_side():
    def scanned(count):
        pages = [flag(), Image.new("RGB", (96, 64), "blue")] * 3
        return saved(pages[0], "PDF", save_all=True, append_images=pages[1:count])

    one, two = (load_photo(scanned(count)).pixels for count in (1, 2))
    assert one.shape[1] == 1600 and one[200, 200] == pytest.approx(RED, abs=9)
    assert [*two[300, 300], *two[300, 2500]] == pytest.approx([*RED, 255, 0, 0], abs=9)
    assert refusal(scanned(5)) == "many_pages"
