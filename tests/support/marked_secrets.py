"""A mark in every private field, and a search for the marks wherever players could look."""

import re
from collections import deque
from itertools import count

from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication, QCheckBox

from mvm_desktop import cli
from mvm_desktop.model.player_view import Player, player_view
from mvm_desktop.model.preparation.state import Handout, Preparation, PreparedScene
from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.pdf import write_pdf
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from tests.support.player import name_of
from tests.support.words_in_view import shown

MARK = re.compile(r"xyzzy\d\d", re.IGNORECASE)
HIDDEN = ("Gate warden", "Sky corsair")


def marks(*things):
    return {each.lower() for each in MARK.findall(repr(things))}


def planted(campaign):
    fresh = (f"Xyzzy{number:02}" for number in count())
    for each in [each for each in campaign.cast if each.npc]:
        each = replace(each, notes=next(fresh))
        if each.relationships:
            people = [replace(r, name=next(fresh), note=next(fresh)) for r in each.relationships]
            each = replace(each, chariot=replace(each.chariot, relationships=tuple(people)))
        if each.name in HIDDEN:
            each = replace(each, name=next(fresh), description=next(fresh), hidden=True)
        campaign = campaign.with_characters(each)
    waiting = [each.id for each in campaign.characters.values() if each.hidden]
    scenes = tuple(
        PreparedScene(
            id=number,
            name=next(fresh),
            people=(1, who),
            stakes=(next(fresh), next(fresh)),
            notes=next(fresh),
        )
        for number, who in enumerate(waiting, 1)
    )
    handout = Handout(id=1, name=next(fresh), text=next(fresh))
    return replace(campaign, preparation=Preparation(next(fresh), scenes, (handout,)))


class MarkedSecrets:
    """It decides for itself what has been made public, without asking `model.privacy`."""

    def __init__(self):
        self.released = set()

    def release(self, campaign):
        for each in campaign.characters.values():
            if not each.npc:
                self.released |= marks(each)
            elif not each.hidden:
                met = [person for person in each.relationships if person.played]
                self.released |= marks(each.name, each.description, met)
        for scene in campaign.preparation.scenes:
            self.released |= marks(scene.name, scene.stakes) if scene.played_as else set()
        self.released |= marks([each for each in campaign.preparation.handouts if each.seen])

    def _asked_for(self, player):
        """The switch is on, or a dialog has been told to include or uncover the GM's notes."""
        ticked = [name_of(box) for box in player.visible(QCheckBox) if box.isChecked()]
        return player.context.behind_screen.on or any("otes" in each for each in ticked)

    def check(self, player):
        self.release(player.campaign)
        clipboard, records = QApplication.clipboard(), player.context.store.records
        if self._asked_for(player):
            # Or a later paste would publish it, which is the GM's own doing.
            if marks(clipboard.text()):
                clipboard.setText("")
            return
        places = {
            "the screen": shown(player),
            "the clipboard": clipboard.text(),
            "the chronicle": records.entries(limit=5),
            "a player’s view": player_view(player.campaign, Player(frozenset({1}))),
        }
        for where, words in places.items():
            assert not marks(words) - self.released, f"a secret is in {where}"

    def check_exports(self, player, folder, capsys):
        context, campaign = player.context, player.campaign
        self.release(campaign)
        capsys.readouterr()
        cli.main(["export", str(context.store.document.path)])
        words = [*capsys.readouterr(), context.store.records.entries()]
        everyone = list(campaign.characters.values())
        for subject in (Subject.SHEETS, Subject.CHRONICLE, Subject.QUICKSHEET):
            options, deck = Options(Paper.A4, fillable=True), context.pictures.deck
            job = Job(subject, options, campaign, context.store.records, deck, everyone)
            deque(job.lay_out(), maxlen=0)
            if job.pages:
                deque(write_pdf(job, path := folder / "for players.pdf"), maxlen=0)
                pdf = PdfReader(path)
                words += [page.extract_text() for page in pdf.pages]
                words += [pdf.get_fields(), pdf.outline, pdf.metadata]
        assert not marks(words) - self.released, "a secret is in an export"
