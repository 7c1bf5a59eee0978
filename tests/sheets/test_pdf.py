from collections import deque

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat
from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges
from PySide6.QtPrintSupport import QPrinter

from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.output import placed
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.printer import print_job
from mvm_desktop.sheets.style import Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage import campaign_file
from tests.support.pdf_reading import Pdf, plain

SCRIPTS = ("Zażółć gęślą jaźń", "Привет мир", "龍の物語", "مرحبا", "🐉", "👍🏽", "“so”—it’s…")


@pytest.mark.parametrize("words", SCRIPTS)
def test_any_script_prints_and_reads_back(job, printed, oru, words, need_fonts):
    need_fonts(words)
    who = replace(oru, name=words, notes=f"Said {words} twice")
    pdf = printed(who)
    assert pdf.text().count(plain(words)) == 2
    assert (pdf.reader.metadata.title, pdf.bookmarks) == (words, [(words, 1)])
    deque((checked := job(who)).lay_out())
    assert not checked.warning


def test_an_emoji_is_embedded_once(printed, oru, need_fonts):
    need_fonts("🐉")
    sizes = [printed(replace(oru, notes="🐉 " * many)).path.stat().st_size for many in (1, 60)]
    assert sizes[1] < sizes[0] + 10_000


def test_a_missing_glyph_is_reported(job, oru):
    deque((checked := job(replace(oru, notes="An odd \U0010fffd mark"))).lay_out())
    assert "U+10FFFD" in checked.warning


def test_ligatures_figures_and_markup_come_out_as_typed(printed, oru):
    typed = "<b>office</b> fly &amp; 1234567890"
    pdf = printed(replace(oru, name=typed, notes=typed, heart=replace(oru.heart, pandora=typed)))
    assert pdf.pages[0].extract_text().count(typed) >= 2
    assert pdf.text().count("1234567890") == pdf.text().count("<b>office</b> fly") == 3
    assert "ﬁ" not in pdf.pages[0].extract_text()


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("subject", [each for each in Subject if each is not Subject.DECK])
def test_every_kind_of_page_is_legible_and_inside_the_margins(printed, campaign, subject, paper):
    cast = [*campaign.characters.values()][:8]
    entries = [Entry(Kind.NOTE, "A note", narration="It rained.")]
    pdf = printed(*cast, subject=subject, paper=paper, entries=entries)
    assert min(size for _, size in pdf.sizes) >= 8
    assert all(row[-5] == "yes" for row in pdf.table("pdffonts"))
    size = {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}[paper]
    assert (pdf.pages[0].mediabox.width, pdf.pages[0].mediabox.height) == size
    left, top, right, bottom = ImageChops.invert(pdf.picture()).getbbox()
    assert min(left, top, size[0] - right) >= 34 and size[1] - bottom >= 40


def test_the_ink_saver_is_grey_and_uses_far_less(printed, oru):
    colour, saver = (printed(oru, ink_saver=on).picture(dpi=250) for on in (False, True))
    red, green, blue = saver.split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    ink = [255 - ImageStat.Stat(each.convert("L")).mean[0] for each in (colour, saver)]
    assert ink[1] < ink[0] / 2.5


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "Letter"), ("fr_CA", "Letter"), ("es_MX", "Letter"), ("en_GB", "A4"), ("C", "A4")],
)
def test_the_locale_chooses_the_paper(locale, paper):
    assert Paper.local(QLocale(locale)) == paper


def test_a_cancelled_export_leaves_the_file_as_it_was(job, oru, tmp_path):
    (path := tmp_path / "old.pdf").write_bytes(b"old")
    shares = list(write_pdf(job(oru), tmp_path / "whole.pdf"))
    assert shares == sorted(shares) and shares[-1] == 1
    for stop in (1, 12, len(shares) // 2, len(shares)):
        steps = write_pdf(job(oru), path)
        for _ in range(stop):
            next(steps)
        steps.close()
        assert path.read_bytes() == b"old"


def test_a_pdf_never_replaces_a_campaign(job, oru, campaign, tmp_path):
    campaign_file.create(path := tmp_path / "ruta.mvm", campaign)
    before = path.read_bytes()
    with pytest.raises(Refused, match="is a campaign"):
        deque(write_pdf(job(oru), path))
    assert path.read_bytes() == before


def test_a_printer_gets_the_chosen_pages_at_true_size(job, campaign, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path := tmp_path / "spool.pdf"))
    printer.setPageSize(Paper.LETTER.page_size)
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    deque(print_job(job(*list(campaign.characters.values())[:4]), printer))
    pdf = Pdf(path)
    assert len(pdf.pages) == 2 and "Oru Tal" in pdf.text(1) and "Ixchane" in pdf.text(2)
    assert ("Oru Tal", 30) in [(plain(text), size) for text, size in pdf.sizes]


def test_a_page_shrinks_only_for_a_printer_that_cannot_reach_it():
    def layout(edge, ends=0):
        margins, upright = QMarginsF(*[edge, ends or edge] * 2), QPageLayout.Orientation.Portrait
        return QPageLayout(Paper.A4.page_size, upright, margins, minMargins=margins)

    assert placed(Paper.A4.area, layout(18)) == Paper.A4.area
    assert placed(Paper.A4.area, layout(18, 36)).size() == Paper.A4.area.size()
    small = placed(Paper.A4.area, layout(60))
    assert 60 <= small.left() + 36 * small.width() / 595 < 62


@pytest.mark.parametrize("many", [4110, 20_000])
def test_thousands_of_different_characters_print(printed, oru, many, need_fonts):
    need_fonts("龍")
    letters = [chr(0x4E00 + number) for number in range(many)]
    text = printed(replace(oru, notes="".join(letters))).text()
    # A few share a glyph with a radical or a stroke, and read back as that.
    assert len(set(letters) - set(text)) < many / 100


def test_an_emoji_is_drawn_once_however_often_it_is_used(job, oru, tmp_path, need_fonts):
    need_fonts("🐉")
    (printer := QPrinter()).setOutputFileName(str(path := tmp_path / "spool.pdf"))
    counts = []
    for many in (1, 150):
        deque(print_job(job(replace(oru, notes="🐉" * many)), printer))
        counts.append(path.read_bytes().count(b"/Subtype /Image"))
    assert counts[1] <= counts[0] + 2


def test_the_ink_saver_shows_a_court_cards_face_in_grey(printed, oru):
    one, other = (
        printed(replace(oru, portrait="", face=each.card), ink_saver=True).picture()
        for each in oru.relationships[:2]
    )
    assert ImageChops.difference(one, other).getbbox()
    assert len({band.tobytes() for band in one.split()}) == 1


@pytest.mark.parametrize("fillable", [False, True])
@pytest.mark.parametrize("subject", [Subject.SHEETS, Subject.NPC_CARDS])
def test_the_gms_secrets_are_nowhere_in_the_file_unless_asked_for(printed, oru, subject, fillable):
    met, unmet = oru.relationships[:2]
    people = (
        replace(met, name="Known", played=True),
        replace(unmet, name="Hushname", note="Hushnote", played=False),
    )
    npc = replace(
        oru, npc=True, notes="Hushplan", chariot=replace(oru.chariot, relationships=people)
    )

    def everything(**asked):
        pdf = printed(npc, subject=subject, fillable=fillable, **asked)
        return f"{pdf.text()} {pdf.fields()} {pdf.bookmarks} {pdf.reader.metadata}"

    public, whole = everything(), everything(npc_notes=True)
    assert "Known" in public and "Hush" not in public
    assert "Hushname" in whole and "Hushplan" in whole
