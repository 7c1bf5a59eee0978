"""What the window and the drawing process say to each other, each message after its length."""

from enum import IntEnum

import msgspec
from msgspec import Struct

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.geometry import PICTURE, Box

LENGTH_BYTES = 4


class Kind(IntEnum):
    """In order of urgency."""

    CARD = 0
    FINISHED = 1
    THUMBNAIL = 2


class Job(Struct, frozen=True):
    kind: Kind
    look: Look
    height: int = 0
    crop: Box = PICTURE


class Request(Struct, frozen=True):
    """Replaces the waiting jobs of its kind."""

    kind: Kind
    jobs: tuple[Job, ...]


class Reply(Struct, frozen=True):
    job: Job
    # RGB32 pixels, or a finished picture's JPEG.
    data: bytes = b""
    problem: str = ""


def packed(message: Request | Reply) -> bytes:
    data = msgspec.msgpack.encode(message)
    return len(data).to_bytes(LENGTH_BYTES) + data
