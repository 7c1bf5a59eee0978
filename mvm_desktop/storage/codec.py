"""Model values as JSON."""

from typing import Any, TypeVar

import msgspec

from mvm_desktop.model.cards import Card
from mvm_desktop.model.limits import Refused

T = TypeVar("T")


def _card_name(value: object) -> str:
    if isinstance(value, Card):
        return value.name
    raise NotImplementedError(type(value))


def _named_card(kind: type, value: object) -> Any:
    if kind is not Card:
        raise NotImplementedError(kind)
    try:
        return Card.named(str(value))
    except Refused as error:
        # As a ValueError, msgspec adds the place.
        raise ValueError(str(error).rstrip(".")) from None


_ENCODER = msgspec.json.Encoder(enc_hook=_card_name)


def encode(value: object) -> bytes:
    try:
        return _ENCODER.encode(value)
    except UnicodeEncodeError:
        raise Refused("That text holds half of a character, which cannot be saved.") from None


def decode(data: bytes | str, kind: type[T], source: str) -> T:
    """Read a value, or refuse with the cause and its place in `source`."""
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=_named_card, strict=False)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(f"{source}: {error}") from None
    except RecursionError:
        raise Refused(f"{source}: the JSON is nested too deeply.") from None
