import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from mvm_desktop.cli import main
from mvm_desktop.document.document import Document
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign
from tests.support.pdf_reading import Pdf


@pytest.fixture
def saved(qapp, campaign, tmp_path):
    campaign_file.create(path := tmp_path / "Żółw 龍.mvm", campaign)
    return path


def sheet(*words):
    return main(["sheet", *map(str, words)])


def test_it_needs_no_display_and_type_is_true_at_any_screen_scale(saved, tmp_path):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    sizes = []
    for scale in ({}, {"QT_SCALE_FACTOR": "1.5", "QT_FONT_DPI": "144"}):
        path = tmp_path / f"Zażółć Привет 龍 مرحبا 🐉 “{len(scale)}”.pdf"
        command = [sys.executable, "-m", "mvm_desktop", "sheet", saved, "makarakan", "-o", path]
        done = subprocess.run(command, env=bare | scale, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        sizes.append(Pdf(path).sizes)
    assert sizes[0] == sizes[1]
    assert {("Makarakan", 30), ("Wands 7", 12)} <= set(sizes[0])


def test_it_prints_the_cast_of_an_open_campaign(saved, campaign, tmp_path, capsys):
    document = Document.open(saved)
    path = tmp_path / "cast.pdf"
    assert sheet(saved, "-o", path, "--paper", "letter", "--fillable") == 0
    document.close()
    pdf = Pdf(path)
    assert [name for name, _ in pdf.bookmarks] == [c.name for c in campaign.characters.values()]
    assert pdf.pages[0].mediabox.width == 612 and pdf.fields()["Wands"]["/V"] == "7"
    assert "flood" not in pdf.text() and "--npc-notes" in capsys.readouterr().err


def test_it_warns_of_a_missing_glyph(qapp, campaign, tmp_path, capsys):
    odd = campaign.with_characters(replace(campaign.characters[1], notes="\U0010fffd"))
    campaign_file.create(path := tmp_path / "odd.mvm", odd)
    assert sheet(path, "Makarakan", "-o", tmp_path / "odd.pdf", "--ink-saver") == 0
    assert "U+10FFFD" in capsys.readouterr().err


def test_bad_input_says_why_and_leaves_the_file(saved, tmp_path, capsys):
    (old := tmp_path / "old.pdf").write_bytes(b"old")
    campaign_file.create(empty := tmp_path / "empty.mvm", new_campaign("Empty"))
    for words, cause in (
        ((saved, "Nobody", "-o", old), "“Nobody”"),
        ((tmp_path / "none.mvm", "-o", old), "no campaign"),
        ((empty, "-o", old), "no characters"),
        ((saved, "Makarakan", "-o", tmp_path / "no" / "such.pdf"), "cannot be written"),
        ((saved, "Makarakan", "-o", tmp_path), "cannot be written"),
        ((saved, "-o", saved), "is a campaign"),
    ):
        assert sheet(*words) == 2
        assert cause in capsys.readouterr().err
    assert old.read_bytes() == b"old"


def test_a_disk_that_fills_is_named_and_leaves_the_file(saved, tmp_path):
    resource = pytest.importorskip("resource")
    (path := tmp_path / "old.pdf").write_bytes(b"old")
    done = subprocess.run(
        [sys.executable, "-m", "mvm_desktop", "sheet", saved, "Makarakan", "-o", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
        capture_output=True,
    )
    assert done.returncode == 2 and b"cannot be written: File too large" in done.stderr
    assert path.read_bytes() == b"old"
