import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage import portrait


def saved(picture, kind, **options):
    picture.save(output := BytesIO(), kind, **options)
    return output.getvalue()


def red_and_blue():
    picture = Image.new("RGB", (200, 100), "blue")
    picture.paste("red", (0, 0, 100, 100))
    return picture


def near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=True))


def test_a_phone_photo_comes_out_upright_and_without_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Camera maker"
    picture = portrait.upright(saved(red_and_blue(), "JPEG", exif=exif), "photo")
    assert picture.size == (100, 200)
    jpeg = portrait.cropped(picture, (0, 0, 90))
    kept = Image.open(BytesIO(jpeg))
    assert kept.size == (512, 512) and near(kept.getpixel((256, 500)), (255, 0, 0))
    assert b"Camera maker" not in jpeg and not kept.getexif()


@pytest.mark.parametrize(
    ("picture", "kind", "colour"),
    [
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("RGBA", (9, 9), (255, 0, 0, 0)), "PNG", (0x16, 0x20, 0x4A)),
        (Image.new("I;16", (9, 9), 32768), "PNG", (128, 128, 128)),
        (Image.new("RGB", (9, 9), "red").convert("P"), "GIF", (255, 0, 0)),
        (Image.new("RGB", (1, 3000), "red"), "WEBP", (255, 0, 0)),
        (Image.new("1", (9, 9), 1), "BMP", (255, 255, 255)),
    ],
)
def test_pictures_of_every_kind_keep_their_colour(picture, kind, colour):
    kept = Image.open(BytesIO(portrait.checked(saved(picture, kind), "picture")))
    assert near(kept.getpixel((9, 9)), colour)


def test_a_portrait_passes_the_check_unchanged():
    jpeg = portrait.cropped(red_and_blue())
    assert portrait.checked(jpeg, "picture") == jpeg


def claiming(side):
    data = bytearray(saved(Image.new("1", (1, 1)), "PNG"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a JPEG"),
        (b"Makarakan", "is not a JPEG"),
        (saved(red_and_blue(), "JPEG")[:-150], "is damaged"),
        (claiming(11_000), "120 megapixels"),
        (claiming(90_000), "120 megapixels"),
    ],
    ids=["empty", "text", "cut short", "large", "huge"],
)
def test_a_bad_picture_is_refused_by_name(data, cause):
    with pytest.raises(Refused, match=f"me.png .*{cause}"):
        portrait.upright(data, "me.png")
