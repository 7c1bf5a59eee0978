"""Shorthand for pypdf's objects."""

from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
)


def dictionary(**entries: PdfObject | str | int) -> DictionaryObject:
    """A plain string is taken for a name."""

    def converted(value: PdfObject | str | int) -> PdfObject:
        if isinstance(value, PdfObject):
            return value
        return NameObject(f"/{value}") if isinstance(value, str) else NumberObject(value)

    return DictionaryObject(
        {NameObject(f"/{key}"): converted(each) for key, each in entries.items()}
    )


def numbers(*values: float) -> ArrayObject:
    return ArrayObject(FloatObject(round(value, 3)) for value in values)


def stream(data: bytes, **entries: PdfObject | str | int) -> PdfObject:
    plain = DecodedStreamObject()
    plain.update(dictionary(**entries))
    plain.set_data(data)
    return plain.flate_encode()
