"""`mvm sheet`: write character sheets as a PDF."""

import sys
from argparse import Namespace
from collections import deque
from contextlib import closing

from mvm_desktop.commands.character_names import chosen
from mvm_desktop.commands.headless import start_qt
from mvm_desktop.decks.deck import Deck
from mvm_desktop.document.records import Records
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.privacy import have_secrets
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.settings import load_settings


def run(arguments: Namespace) -> None:
    with closing(CampaignFile.open(arguments.campaign)) as file:
        campaign = file.load()
        if not (cast := chosen(campaign, arguments.names, arguments.npc_notes)):
            raise Refused(f"{arguments.campaign} has no characters to print.")
        start_qt()
        paper = Paper[arguments.paper.upper()] if arguments.paper else Paper.local()
        options = Options(paper, arguments.ink_saver, arguments.fillable, arguments.npc_notes)
        job = Job(
            Subject.SHEETS,
            options,
            campaign,
            Records(file),
            Deck.chosen(load_settings().deck),
            cast,
        )
        deque(write_pdf(job, arguments.output), maxlen=0)
    if have_secrets(cast) and not arguments.npc_notes:
        print("mvm: NPCs’ notes are left out. Add --npc-notes to print them.", file=sys.stderr)
    if job.warning:
        print(f"mvm: {job.warning}", file=sys.stderr)
