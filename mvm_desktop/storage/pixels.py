"""Making any picture look as its maker meant: its colours, its transparency and its pixels."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps

NIGHT, PAPER, SLATE = "#16204a", "#f7f2e4", "#787f96"
# Of 255 greys. A line nearer than this to its ground is lost.
LEAST_CONTRAST = 80
# The share of an outline that may be lost, as dark hair is in a cut-out photograph.
TOLERATED = 0.2
# Enough to judge an outline by.
SAMPLE_SIDE = 256
PIXEL_ART_SIDE, PIXEL_ART_COLOURS = 128, 64


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Takes L, RGB or CMYK, and gives RGB. As in a browser, a broken profile is ignored."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB")
            picture = converted or picture
    return picture.convert("RGB")


def _ground(picture: Image.Image) -> str:
    """A colour against which the outline shows."""
    sample = picture.reduce(max(1, max(picture.size) // SAMPLE_SIDE))
    alpha = sample.getchannel("A")
    if not any(ImageOps.crop(alpha, min(alpha.size) // 5).histogram()[:255]):
        # A solid picture, with round corners or a margin.
        return NIGHT
    outline = ImageChops.subtract(alpha, alpha.filter(ImageFilter.MinFilter()))
    greys = sample.convert("L").histogram(outline)

    def lost(ground: str) -> float:
        level = Image.new("L", (1, 1), ground).tobytes()[0]
        near = (n for grey, n in enumerate(greys) if abs(grey - level) < LEAST_CONTRAST)
        return max(sum(near), TOLERATED * sum(greys))

    return min((NIGHT, PAPER, SLATE), key=lost)


def flattened(picture: Image.Image) -> Image.Image:
    """An RGBA picture on a ground that suits it."""
    ground = Image.new("RGBA", picture.size, _ground(picture))
    return Image.alpha_composite(ground, picture).convert("RGB")


def stays_crisp(picture: Image.Image, scale: float) -> bool:
    """Whether to enlarge it in hard squares, since smoothing would smear it."""
    return scale >= 2 and (
        max(picture.size) <= PIXEL_ART_SIDE or picture.getcolors(PIXEL_ART_COLOURS) is not None
    )


def resampling(picture: Image.Image, scale: float) -> Image.Resampling:
    return Image.Resampling.NEAREST if stays_crisp(picture, scale) else Image.Resampling.LANCZOS
