"""Choosing the suit and attribute that someone contests with."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot import moves, wording
from mvm_desktop.model.chariot.contest import Member, contestant
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Line, column, row, scrolling, tip
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import Dialog


class ScoreChoice(QFrame):
    """`changed` is given the member with each new choice."""

    def __init__(
        self,
        context: Context,
        character: Character,
        member: Member,
        changed: Callable[[Member], object],
        narrow: bool = False,
    ) -> None:
        super().__init__()
        self.member, self._changed = member, changed
        scores, ruleset = contestant(member, character), context.campaign.ruleset
        suits = Chips(
            f"{character.name}’s suit",
            {suit: f"{suit} {points}" for suit, points in scores.suits.items()},
            lambda suit: self._choose(suit=suit),
            columns=2 if narrow else 0,
        )
        suits.show_choice(member.suit)
        for suit, button in suits.buttons.items():
            tip(button, ruleset.suits.get(suit, "")).setEnabled(scores.suits[suit] > 0)
        self.setLayout(layout := column(suits, spacing=6))
        if member.attribute:
            attributes = Chips(
                f"{character.name}’s attribute",
                {each: f"{each} {score}" for each, score in scores.attributes.items()},
                lambda attribute: self._choose(attribute=attribute),
                columns=3 if narrow else 5,
            )
            attributes.show_choice(member.attribute)
            for attribute, button in attributes.buttons.items():
                tip(button, ruleset.attributes.get(attribute, "")).setFont(theme.font("small"))
            layout.addWidget(attributes)

    def _choose(self, **choice: object) -> None:
        self.member = replace(self.member, **choice)
        self._changed(self.member)


def offer_switch(context: Context, parent: QWidget, sides: list[int]) -> None:
    """After a Major Arcana, let everyone on these sides change their scores."""
    contest = context.campaign.contest
    assert contest
    cast = {each.id: context.campaign.as_played(each.id) for each in contest.members}
    members = {
        m.id: m for side in sides for m in contest.sides[side].members if contest.may_switch(m.id)
    }
    totals = {who: Label(role="strong", tone="gold") for who in members}

    def choose(member: Member) -> None:
        members[who := member.id] = member
        scores = contestant(members[who], cast[who])
        totals[who].setText(f"{wording.terms(scores)} = {scores.base}")

    def use() -> bool:
        return context.do(moves.switch_all, [(m.id, m.suit, m.attribute) for m in members.values()])

    body = column()
    for who, member in list(members.items()):
        body.addLayout(row(Line(cast[who].name, "heading"), None, totals[who]))
        body.addWidget(ScoreChoice(context, cast[who], member, choose))
        body.addSpacing(8)
        choose(member)
    area = scrolling(body)
    area.setMinimumHeight(min(body.sizeHint().height() + 8, theme.scaled(470)))
    dialog = Dialog(parent, "Change suit or attribute", area, width=560)
    dialog.add_button("Cancel")
    dialog.add_button("Use these", use, True)
    dialog.open()
