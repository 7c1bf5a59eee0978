"""Folders and zips of pictures for tests. Each picture is one flat colour."""

import struct
import zlib
from io import BytesIO
from zipfile import ZipFile

from PIL import Image

RED, GREEN, BLUE = (200, 30, 30), (30, 200, 30), (30, 30, 200)


def picture(colour=RED, size=(35, 60), kind="PNG"):
    Image.new("RGB", size, colour).save(output := BytesIO(), kind)
    return output.getvalue()


def claiming(width, height):
    """A PNG whose header gives that size."""
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def pack(path, files):
    """A folder, or a zip if the path ends so. `files` is names, or names with their bytes."""
    files = files if isinstance(files, dict) else dict.fromkeys(files, picture())
    if path.suffix in (".zip", ".tarotdeck"):
        with ZipFile(path, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        return path
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def is_colour(found, colour):
    return all(abs(a - b) < 12 for a, b in zip(found, colour, strict=False))


def middle(path):
    with Image.open(path) as image:
        return image.getpixel((image.width // 2, image.height // 2))
