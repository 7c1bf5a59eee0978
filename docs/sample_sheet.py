"""Remakes the manual's sample sheet: `python -m docs.sample_sheet`."""

import subprocess
from collections import deque
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from mvm_desktop.commands.headless import start_qt
from mvm_desktop.decks.deck import Deck
from mvm_desktop.document.records import Records
from mvm_desktop.model.character import ChariotPart, HeartPart
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_file import CampaignFile


def write_sample(docs_folder: Path) -> None:
    """Write sample-sheet.pdf, and with pdftoppm its picture, images/sheet.png."""
    start_qt()
    who, campaign = ready_made()[0], new_campaign("The Last Days of Ruta")
    assert isinstance(who.chariot, ChariotPart)
    enemy, lover, friend = who.relationships
    lover = replace(lover, name="Arsake", note="Promised to wait at the harbour light.")
    traits = ("Never turns back", "Knows every engine by ear", "Born to be obeyed")
    who = replace(
        who,
        chariot=replace(who.chariot, relationships=(enemy, lover, friend)),
        heart=HeartPart(6, traits, "She cannot refuse a challenge", plot_points=2),
        notes="Has tamed a flat-tooth, and has nowhere to keep it.",
    )
    pdf, picture = docs_folder / "sample-sheet.pdf", docs_folder / "images" / "sheet"
    with closing(CampaignFile.in_memory(campaign)) as file:
        job = Job(Subject.SHEETS, Options(Paper.A4), campaign, Records(file), Deck(), [who])
        deque(write_pdf(job, pdf), maxlen=0)
    picture.parent.mkdir(exist_ok=True)
    subprocess.run(["pdftoppm", "-png", "-singlefile", "-r", "130", pdf, picture], check=True)


if __name__ == "__main__":
    write_sample(Path(__file__).parent)
