import sys
from collections import deque

import pytest

from mvm_desktop.decks.deck import Deck
from mvm_desktop.document.records import Records
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import BODY, Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.sheets.text import Typesetter
from mvm_desktop.storage.campaign_file import CampaignFile
from tests.support.pdf_reading import Pdf


@pytest.fixture
def file(campaign):
    yield (file := CampaignFile.in_memory(campaign))
    file.close()


@pytest.fixture
def job(qapp, campaign, file):
    def make(*cast, subject=Subject.SHEETS, paper=Paper.LETTER, entries=None, of=None, **options):
        return Job(
            subject, Options(paper, **options), of or campaign, Records(file), Deck(), cast, entries
        )

    return make


@pytest.fixture
def printed(job, tmp_path):
    """Takes what `job` takes, and returns the PDF."""

    def write(*cast, **choices):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.pdf"
        deque(write_pdf(job(*cast, **choices), path), maxlen=0)
        return Pdf(path)

    return write


@pytest.fixture
def need_fonts(qapp):
    """Offscreen on Windows, Qt has no system fonts. On Linux run.py installs them: no skipping."""

    def need(text):
        (setter := Typesetter()).lines(text, BODY, 500)
        if setter.missing and sys.platform != "linux":
            pytest.skip(f"no font here has {text!a}")

    return need


@pytest.fixture
def oru(campaign):
    """A character of both games."""
    return campaign.named("Oru Tal")[0]
