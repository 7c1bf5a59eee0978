"""Turning a picture into the JPEG that a campaign keeps, of a person or a place."""

import re
import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.look import PICTURE_SIZE
from mvm_desktop.storage.files import read_bytes
from mvm_desktop.storage.pixels import flattened, in_srgb, resampling

MAX_PICTURE_BYTES = 100 * 2**20
MAX_PIXELS = 120_000_000
SIDE = 512
# Enough to crop a face from a group photograph.
WORKING_SIDE = 2048
PLACE_SIDE = 2560
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
KINDS = "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF"
# What Pillow's decoders raise.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, OverflowError, RuntimeError)
# Start of image, and the header that says only what kind of file it is.
PLAIN_JPEG, JPEG_END = b"\xff\xd8\xff\xe0\x00\x10JFIF", b"\xff\xd9"
# The markers of segments for applications and of comments.
METADATA = re.compile(rb"\xff[\xe0-\xef\xfe]")

# Left, top and side, in pixels.
Square = tuple[float, float, float]


def upright(data: bytes, source: str, side: int = WORKING_SIDE) -> Image.Image:
    """The picture in sRGB, the right way up, and no wider or taller than `side`."""
    too_large = Refused(f"{source} is over the limit of {MAX_PIXELS // 10**6} megapixels.")
    try:
        with warnings.catch_warnings():
            # Pillow warns of sizes that are within our limit, and of EXIF that it can do without.
            warnings.simplefilter("ignore")
            opened = Image.open(BytesIO(data), formats=FORMATS)
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            opened.draft("RGB", (side, side))
            ImageOps.exif_transpose(opened, in_place=True)
            return _flat(opened, side)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Refused(f"{source} is not a {KINDS} picture.") from None
    except DAMAGE as error:
        raise Refused(f"{source} is damaged: {error}.") from None


def _flat(picture: Image.Image, side: int) -> Image.Image:
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        # Converting would clip 16-bit grey to white.
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    # A profile describes the picture's own kind of colour, so that is kept until it is applied.
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    transparent = picture.has_transparency_data
    picture = picture.convert("RGBA" if transparent else mode)
    picture.thumbnail((side, side))
    flat = in_srgb(picture.convert(mode), profile)
    if transparent:
        flat.putalpha(picture.getchannel("A"))
        flat = flattened(flat)
    flat.info.clear()
    return flat


def read_upright(path: Path) -> Image.Image:
    return upright(read_bytes(path, MAX_PICTURE_BYTES), str(path))


def read_place(path: Path) -> bytes:
    """A JPEG of the whole picture. It holds none of the original's metadata."""
    picture = upright(read_bytes(path, MAX_PICTURE_BYTES), str(path), PLACE_SIDE)
    picture.save(output := BytesIO(), "JPEG", quality=85)
    return output.getvalue()


def cropped(picture: Image.Image, square: Square | None = None) -> bytes:
    """A JPEG of that square, or of the middle. It holds none of the original's metadata."""
    width, height = picture.size
    side: float = min(width, height)
    left, top, side = square or ((width - side) / 2, (height - side) / 2, side)
    box = (max(left, 0), max(top, 0), min(left + side, width), min(top + side, height))
    picture.resize((SIDE, SIDE), resampling(picture, SIDE / side), box).save(
        output := BytesIO(), "JPEG", quality=88, subsampling=0
    )
    return output.getvalue()


def _is_bare_jpeg(data: bytes) -> bool:
    """Whether it holds the picture and nothing else. Coded pixels never look like a marker."""
    return (
        data.startswith(PLAIN_JPEG)
        and not METADATA.search(data, len(PLAIN_JPEG))
        and data.find(JPEG_END) == len(data) - len(JPEG_END)
    )


def checked(data: bytes, source: str) -> bytes:
    """A picture from elsewhere, as a portrait. One that already is a portrait keeps its bytes."""
    picture = upright(data, source)
    fits = picture.width == picture.height <= SIDE or picture.size == PICTURE_SIZE
    return data if fits and _is_bare_jpeg(data) else cropped(picture)
