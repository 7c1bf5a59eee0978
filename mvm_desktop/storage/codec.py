"""Model values as JSON."""

from typing import Any, TypeVar

import msgspec

from mvm_desktop.model.cards import Card
from mvm_desktop.model.errors import Refused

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


def _unknown(written: Any, kept: Any, place: str) -> list[str]:
    if isinstance(written, list) and isinstance(kept, list):
        pairs = enumerate(zip(written, kept, strict=True))
        return [each for at, (a, b) in pairs for each in _unknown(a, b, f"{place}[{at}]")]
    if not (isinstance(written, dict) and isinstance(kept, dict)):
        return []
    # Tables keyed by card, suit or attribute are checked as they are read, and may be respelt.
    fields = not kept or "".join(kept).islower()
    found = []
    for key, value in written.items():
        inner = f"{place}.{key[:60]}"
        if key in kept:
            found += _unknown(value, kept[key], inner)
        elif fields:
            found.append(inner)
    return found


def unknown_fields(written: object, value: object) -> list[str]:
    """The places in the plain JSON `written` that reading it as `value` passed over."""
    return _unknown(written, msgspec.json.decode(encode(value)), "$")


def decode_whole(text: str, kind: type[T], source: str) -> T:
    """As `decode`, but refuse a field that saving the value again would drop."""
    value = decode(text, kind, source)
    if encode(value) != text.encode():
        for place in unknown_fields(msgspec.json.decode(text), value):
            raise Refused(f"{source}: unknown field at `{place}`")
    return value
