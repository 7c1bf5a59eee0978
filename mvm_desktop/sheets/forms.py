"""Form fields whose values show in any reader, in the sheet's own type and in any script."""

from collections.abc import Iterator
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from mvm_desktop.sheets.page import Field
from mvm_desktop.sheets.pdf_objects import added, dictionary, numbers, stream
from mvm_desktop.sheets.text import one_line

PRINTS = 1 << 2
MULTILINE = 1 << 12
QUADDING = {"left": 0, "centre": 1, "right": 2}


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
            typed = dictionary(
                Type="Font", Subtype="Type1", BaseFont="Helvetica", Encoding="WinAnsiEncoding"
            )
            self._pdf.root_object[NameObject("/AcroForm")] = dictionary(
                Fields=self._fields, DR=dictionary(Font=dictionary(Helv=typed))
            )
        widgets = ArrayObject()
        for field in fields:
            widgets.append(widget := added(self._pdf, self._widget(page, field)))
            self._fields.append(widget)
        page[NameObject("/Annots")] = widgets

    def _widget(self, page: PageObject, field: Field) -> DictionaryObject:
        box, height = field.box, float(page.mediabox.height)
        rect = numbers(box.left(), height - box.bottom(), box.right(), height - box.top())
        drawing, resources = b"", dictionary()
        if field.value:
            source: Any = next(self._drawings)
            drawing, resources = source["/Contents"].get_data(), source.raw_get("/Resources")
        look = stream(drawing, Type="XObject", Subtype="Form", BBox=rect, Resources=resources)
        label = one_line(field.name)
        # Fields of one name would share a value, and a full stop would nest them.
        name = f"{label.replace('.', ' ')} ({len(self._fields) + 1})"
        assert page.indirect_reference
        return dictionary(
            Type="Annot",
            Subtype="Widget",
            FT="Tx",
            Rect=rect,
            P=page.indirect_reference,
            T=TextStringObject(name),
            TU=TextStringObject(label),
            V=TextStringObject(field.value),
            F=PRINTS,
            Ff=MULTILINE if field.multiline else 0,
            Q=QUADDING[field.style.align],
            # Size 0 is whatever fits. The reader's font is wider than ours, and text can grow.
            DA=TextStringObject("/Helv 0 Tf 0 g"),
            AP=dictionary(N=added(self._pdf, look)),
        )
