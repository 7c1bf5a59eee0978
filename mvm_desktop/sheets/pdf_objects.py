"""Shorthand for pypdf's objects."""

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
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


def added(pdf: PdfWriter, new: PdfObject) -> IndirectObject:
    """Makes it one of the file's numbered objects, as every stream must be."""
    # `clone` gives a number to whatever has this attribute.
    new.indirect_reference = None
    reference = new.clone(pdf).indirect_reference
    assert reference is not None
    return reference


def numbers(*values: float) -> ArrayObject:
    return ArrayObject(FloatObject(round(value, 3)) for value in values)


def stream(data: bytes, **entries: PdfObject | str | int) -> PdfObject:
    plain = DecodedStreamObject()
    plain.update(dictionary(**entries))
    plain.set_data(data)
    return plain.flate_encode()
