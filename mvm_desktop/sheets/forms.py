"""Form fields whose values show in any reader, in the sheet's own type and in any script."""

from collections.abc import Iterator, Mapping

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from mvm_desktop.sheets.page import Field
from mvm_desktop.sheets.text import one_line

PRINTS = 1 << 2
MULTILINE = 1 << 12
QUADDING = {"left": 0, "centre": 1, "right": 2}


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _names(**entries: str) -> Mapping[str, NameObject]:
    return {key: NameObject(f"/{value}") for key, value in entries.items()}


class Form:
    """`drawings` has a page for each field with a value, in order, showing just that value."""

    def __init__(self, pdf: PdfWriter, drawings: Iterator[PageObject]) -> None:
        self._pdf, self._drawings = pdf, drawings
        self._fields = ArrayObject()

    def add(self, page: PageObject, fields: list[Field]) -> None:
        if not fields:
            return
        if not self._fields:
            # What a reader types in. Every reader has it, so it is not embedded.
            font = _names(Type="Font", Subtype="Type1", BaseFont="Helvetica")
            typed = _dictionary(**font, Encoding=NameObject("/WinAnsiEncoding"))
            self._pdf.root_object[NameObject("/AcroForm")] = _dictionary(
                Fields=self._fields, DR=_dictionary(Font=_dictionary(Helv=typed))
            )
        widgets = ArrayObject()
        for field in fields:
            widgets.append(widget := self._pdf._add_object(self._widget(page, field)))
            self._fields.append(widget)
        page[NameObject("/Annots")] = widgets

    def _widget(self, page: PageObject, field: Field) -> DictionaryObject:
        box, height = field.box, float(page.mediabox.height)
        corners = (box.left(), height - box.bottom(), box.right(), height - box.top())
        rect = ArrayObject(FloatObject(round(each, 2)) for each in corners)
        look = DecodedStreamObject()
        look.update(_dictionary(**_names(Type="XObject", Subtype="Form"), BBox=rect))
        if field.value and (contents := (drawing := next(self._drawings)).get_contents()):
            look.set_data(contents.get_data())
            look[NameObject("/Resources")] = drawing.raw_get("/Resources")
        label = one_line(field.name)
        # Fields of one name would share a value, and a full stop would nest them.
        name = f"{label.replace('.', ' ')} ({len(self._fields) + 1})"
        assert page.indirect_reference
        return _dictionary(
            **_names(Type="Annot", Subtype="Widget", FT="Tx"),
            T=TextStringObject(name),
            TU=TextStringObject(label),
            V=TextStringObject(field.value),
            Rect=rect,
            P=page.indirect_reference,
            F=NumberObject(PRINTS),
            Ff=NumberObject(MULTILINE if field.multiline else 0),
            Q=NumberObject(QUADDING[field.style.align]),
            DA=TextStringObject(f"/Helv {max(8, field.style.size * 0.85):.1f} Tf 0 g"),
            AP=_dictionary(N=self._pdf._add_object(look.flate_encode())),
        )
