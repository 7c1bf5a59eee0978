"""Someone joins a contest between rounds."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import groups, setup, wording
from mvm_desktop.model.chariot.contest import Member
from mvm_desktop.model.chariot.turns import between_rounds
from mvm_desktop.model.scene.actions import on_arrival
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.score_choice import ScoreChoice
from mvm_desktop.ui.widgets.basics import clear, column, short
from mvm_desktop.ui.widgets.card_strip import CardStrip
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.thing_ticks import ThingTicks


class JoinDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget, people: list[Character]) -> None:
        self._context, self._scores = context, column()
        self._member = setup.best_scores(people[0])
        self._strip = CardStrip(context, "Who joins")
        self._strip.setFixedHeight(theme.scaled(220))
        self._strip.show_people(people)
        self._strip.chosen.connect(self._choose)
        super().__init__(parent, "Someone joins", self._strip, self._scores, width=760)
        self.add_button("Cancel")
        campaign = context.campaign
        assert campaign.contest
        for index, side in enumerate(campaign.contest.sides):
            name = short(wording.side_label(side, campaign.characters), 26)
            self.add_button(f"Join {name}", partial(self._join, index), primary=index == 0)
        self._choose(people[0])

    def _choose(self, character: Character) -> None:
        character = on_arrival(self._context.campaign, character)
        self._member = setup.best_scores(character)
        self._strip.mark(character.id)
        clear(self._scores)
        self._scores.addWidget(ScoreChoice(self._context, character, self._member, self._change))
        self._things = ThingTicks(character, ())
        self._scores.addWidget(self._things)

    def _change(self, member: Member) -> None:
        self._member = member

    def _join(self, side: int) -> bool:
        member = replace(self._member, using=self._things.using)
        return self._context.do(groups.join_contest, side, member, self._context.chance)


def ask_who_joins(context: Context, parent: QWidget) -> None:
    campaign = context.campaign
    if not context.attempt(lambda: between_rounds(campaign, "People join")):
        return
    if people := [each for each in setup.able(campaign) if not campaign.in_contest(each.id)]:
        JoinDialog(context, parent, people).open()
    else:
        context.navigation.notice("Everyone who can contest is already in this one.")
