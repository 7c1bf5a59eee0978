import struct
from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from PySide6.QtGui import QColor, QColorSpace

from mvm_desktop.decks.deck import Deck
from mvm_desktop.decks.fitting import fitted
from mvm_desktop.decks.source import Source
from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.art import Art
from mvm_desktop.storage import portrait
from mvm_desktop.storage.bundled import new_campaign
from tests.support.deck_folders import claiming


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
        (Image.new("RGB", (9, 9), "red"), "AVIF", (255, 0, 0)),
        (Image.new("1", (9, 9), 1), "BMP", (255, 255, 255)),
    ],
)
def test_pictures_of_every_kind_keep_their_colour(picture, kind, colour):
    kept = Image.open(BytesIO(portrait.checked(saved(picture, kind), "picture")))
    assert near(kept.getpixel((9, 9)), colour)


def test_a_portrait_passes_the_check_unchanged():
    jpeg = portrait.cropped(red_and_blue())
    assert portrait.checked(jpeg, "picture") == jpeg


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a JPEG"),
        (b"Makarakan", "is not a JPEG"),
        (saved(red_and_blue(), "JPEG")[:-150], "is damaged"),
        (saved(red_and_blue(), "AVIF")[:-20], "is damaged"),
        (claiming(11_000, 11_000), "120 megapixels"),
        (claiming(90_000, 90_000), "120 megapixels"),
    ],
    ids=["empty", "text", "cut short", "AVIF cut short", "large", "huge"],
)
def test_a_bad_picture_is_refused_by_name(data, cause):
    with pytest.raises(Refused, match=f"me.png .*{cause}"):
        portrait.upright(data, "me.png")


@pytest.fixture(params=["portrait", "card"])
def shown(request, tmp_path):
    """Turns a file's bytes into the square that the app shows of it."""

    def show(data):
        if request.param == "portrait":
            return Image.open(BytesIO(portrait.checked(data, "picture")))
        (tmp_path / "fool.png").write_bytes(data)
        return fitted(Source(tmp_path), "fool.png", 1200).crop((0, 250, 700, 950))

    return show


@pytest.mark.parametrize("space", ["AdobeRgb", "ProPhotoRgb", "DisplayP3"])
@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("PNG", "P")])
def test_colours_are_converted_by_their_profile(shown, space, kind, mode):
    wide = QColorSpace(QColorSpace.NamedColorSpace[space])
    srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
    stored = srgb.transformationToColorSpace(wide).map(QColor(200, 60, 50)).getRgb()[:3]
    picture = Image.new("RGB", (40, 40), stored).quantize().convert(mode)
    data = saved(picture, kind, icc_profile=wide.iccProfile().data())
    assert near(shown(data).getpixel((99, 99)), (200, 60, 50))


def test_a_broken_profile_is_ignored(shown):
    data = saved(Image.new("RGB", (40, 40), "red"), "JPEG", icc_profile=b"nonsense")
    assert near(shown(data).getpixel((99, 99)), (255, 0, 0))


@pytest.mark.parametrize("inks", [["black"], ["white"], ["navy"], ["gold"], ["black", "white"]])
def test_line_art_of_any_colour_shows_on_its_ground(shown, inks):
    picture = Image.new("RGBA", (400, 400))
    for number, ink in enumerate(inks, 1):
        ImageDraw.Draw(picture).line((100 * number, 0, 100 * number, 400), ink, 9)
    grey = shown(saved(picture, "PNG")).convert("L").resize((400, 400))
    for number in range(1, len(inks) + 1):
        assert abs(grey.getpixel((100 * number, 200)) - grey.getpixel((350, 200))) > 100


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_pixel_art_keeps_its_hard_edges(shown, kind):
    board = bytes(255 * ((x + y) % 2) for x in range(16) for y in range(16))
    picture = Image.frombytes("L", (16, 16), board).convert("RGB")
    greys = shown(saved(picture, kind)).convert("L").histogram()
    assert sum(greys[40:215]) < sum(greys) / 100


@pytest.mark.parametrize("where", ["xmp", "comment", "icc_profile", "after the end"])
def test_a_jpeg_of_the_right_shape_loses_its_metadata_too(where):
    picture, secret = Image.new("RGB", (512, 512), "red"), b"12 Harbour Street"
    data = saved(picture, "JPEG", **{where: secret})
    data += secret if where == "after the end" else b""
    assert secret in data and secret not in portrait.checked(data, "picture")


def one_ink_profile(lab):
    """A CMYK profile for a press that prints every mix without black in one colour."""
    ramp, matrix = bytes(range(256)), struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    lightness, a, b = lab
    grid = bytes([round(2.55 * lightness), a + 128, b + 128, 0, 128, 128]) * 2**3
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + matrix + ramp * 4 + grid + ramp * 3
    kind = (144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    header = struct.pack(">I4xI12s12x4s88x", *kind)
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_cmyk_is_converted_by_its_profile(shown):
    picture = Image.new("CMYK", (40, 40), (10, 240, 250, 0))
    data = saved(picture, "JPEG", icc_profile=one_ink_profile((47, 56, 39)))
    assert near(shown(data).getpixel((99, 99)), (200, 60, 50))


@pytest.mark.parametrize("ink", ["black", "white"])
def test_line_art_still_shows_in_ink_saver(qapp, ink):
    picture = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(picture).line((200, 0, 200, 400), ink, 9)
    kept = portrait.checked(saved(picture, "PNG"), "picture")
    printed = (
        Art(new_campaign("Ruta"), Deck(), lambda key: kept, ink_saver=True)
        .portrait("key", points=200)
        .scaled(400, 400)
    )
    assert abs(printed.pixelColor(200, 200).value() - printed.pixelColor(50, 200).value()) > 100
