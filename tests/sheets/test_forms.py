from contextlib import contextmanager

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import ImageChops
from pypdf import PdfWriter
from pypdfium2 import raw

from mvm_desktop.sheets.subjects import Subject
from tests.support.pdf_reading import Pdf


@contextmanager
def in_pdfium(pdf):
    """The first page, in the reader that Chrome and Edge use."""
    with pypdfium2.PdfDocument(pdf.path) as document:
        document.init_forms()
        raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        yield document[0]


def inside(pdf, picture, widget):
    left, bottom, right, top = map(float, widget["/Rect"])
    height = float(pdf.pages[0].mediabox.height)
    return picture.crop((left + 3, height - top + 2, right - 3, height - bottom - 2))


def test_what_changes_in_play_is_a_field_that_shows_its_value(printed, oru):
    friend = replace(oru.relationships[0], name="Zażółć 龍", note="Carries water")
    part = replace(oru.chariot, relationships=(friend, *oru.relationships[1:]))
    pdf = printed(replace(oru, chariot=part, notes="Привет\nTwo lines"), fillable=True)
    fields, picture = pdf.fields(), pdf.picture()
    with in_pdfium(pdf) as page:
        other = page.render().to_pil()
    assert {name: field["/V"] for name, field in fields.items() if field["/V"]} == {
        "Cups": "5", "Pentacles": "6", "Swords": "2", "Wands": "3", "Heart": "8",
        "Plot points": "0", "Page of Pentacles: name": "Zażółć 龍",
        "Page of Pentacles: note": "Carries water", "Notes": "Привет\nTwo lines",
    }  # fmt: skip
    for name, field in fields.items():
        for each in (picture, other):
            marked = ImageChops.invert(inside(pdf, each, field)).getbbox() is not None
            assert marked == bool(field["/V"]), name
    assert len(pdf.pages) == 1


def test_a_changed_field_leaves_no_old_value_on_the_page(printed, oru, tmp_path):
    pdf = printed(replace(oru, notes="Before"), fillable=True)
    writer = PdfWriter(clone_from=pdf.path)
    changes = {pdf.fields()[name]["/T"]: new for name, new in (("Notes", "After"), ("Cups", "41"))}
    writer.update_page_form_field_values(writer.pages[0], changes, auto_regenerate=False)
    writer.write(path := tmp_path / "filled.pdf")
    text = Pdf(path).text()
    assert "After" in text and "41" in text and "Before" not in text and "Cups 5" not in text


def test_namesakes_do_not_share_fields(printed, oru):
    pdf = printed(oru, oru, fillable=True)
    assert len(pdf.reader.get_fields()) == 2 * len(pdf.fields())


def test_a_blank_sheet_can_be_filled_in_whole(printed, oru):
    fields = printed(subject=Subject.BLANK, fillable=True).fields()
    assert {"Name", "Culture", "Fate", "Will", "Wands", "Trait 3", "Pandora"} <= set(fields)
    assert not printed(oru).fields()


@pytest.mark.parametrize("name", ["Notes", "Page of Pentacles: note"])
def test_typing_in_a_full_field_keeps_its_last_line_in_view(printed, oru, tmp_path, name):
    words = "Many summers ago we swam among the drowned walls. " * 60
    friend = replace(oru.relationships[0], note=words)
    part = replace(oru.chariot, relationships=(friend, *oru.relationships[1:]))
    pdf = printed(replace(oru, chariot=part, notes=words), fillable=True)
    left, _, _, top = map(float, pdf.fields()[name]["/Rect"])
    with in_pdfium(pdf) as page:
        for event in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
            event(page.formenv, page, 0, left + 1, top - 3)
        raw.FORM_OnChar(page.formenv, page, ord("Q"), 0)
        raw.FORM_ForceToKillFocus(page.formenv)
        page.pdf.save(path := tmp_path / "typed.pdf")
    field = Pdf(path).fields()[name]
    assert "Q" in field["/V"]
    look = field["/AP"]["/N"]
    moves = [row.split() for row in look.get_data().splitlines() if row.endswith(b" Td")]
    assert sum(float(move[-2]) for move in moves) > 0, "the last baseline is below the field"
    assert moves
