"""Turning a picture into the small square JPEG that a campaign keeps."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.files import read_bytes

MAX_PICTURE_BYTES = 100 * 2**20
MAX_PIXELS = 120_000_000
SIDE = 512
# Enough to crop a face from a group photograph.
WORKING_SIDE = 2048
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
# What shows through a transparent picture: the deck's night blue.
GROUND = "#16204a"

# Left, top and side, in pixels.
Square = tuple[float, float, float]


def upright(data: bytes, source: str) -> Image.Image:
    """The picture in RGB, the right way up, and no larger than cropping needs."""
    too_large = Refused(f"{source} is over the limit of {MAX_PIXELS // 10**6} megapixels.")
    try:
        with warnings.catch_warnings():
            # Pillow warns of sizes that are within our limit, and of EXIF that it can do without.
            warnings.simplefilter("ignore")
            opened = Image.open(BytesIO(data), formats=FORMATS)
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            opened.draft("RGB", (WORKING_SIDE, WORKING_SIDE))
            ImageOps.exif_transpose(opened, in_place=True)
            return _flat(opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Refused(f"{source} is not a JPEG, PNG, WebP, GIF, BMP or TIFF picture.") from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, OverflowError) as error:
        raise Refused(f"{source} is damaged: {error}.") from None


def _flat(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting would clip 16-bit grey to white.
        picture = picture.convert("I").point(lambda level: level / 257)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((WORKING_SIDE, WORKING_SIDE))
    flat = Image.new("RGB", picture.size, GROUND)
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return flat


def read_upright(path: Path) -> Image.Image:
    return upright(read_bytes(path, MAX_PICTURE_BYTES), str(path))


def cropped(picture: Image.Image, square: Square | None = None) -> bytes:
    """A JPEG of that square, or of the middle. It holds none of the original's metadata."""
    width, height = picture.size
    side: float = min(width, height)
    left, top, side = square or ((width - side) / 2, (height - side) / 2, side)
    box = (max(left, 0), max(top, 0), min(left + side, width), min(top + side, height))
    picture.resize((SIDE, SIDE), Image.Resampling.LANCZOS, box).save(
        output := BytesIO(), "JPEG", quality=88
    )
    return output.getvalue()


def checked(data: bytes, source: str) -> bytes:
    """A picture from elsewhere, as a portrait. One that already is a portrait keeps its bytes."""
    picture = upright(data, source)
    with Image.open(BytesIO(data), formats=FORMATS) as original:
        ready = original.format == "JPEG" and original.mode == "RGB" and not original.getexif()
    return data if ready and picture.width == picture.height <= SIDE else cropped(picture)
