"""Changing someone's scores by hand: with a reason, or as a correction."""

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from mvm_desktop.model.cast.corrections import ADDS, correct, correctable, spend_or_gain
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.chariot.turns import between_rounds
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.model.setting import as_shown
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, field, named, short
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.score import Score
from mvm_desktop.ui.widgets.thing_ticks import ThingTicks


def correct_scores(context: Context, parent: QWidget, who: int) -> None:
    campaign = context.campaign
    if campaign.in_contest(who) and not context.attempt(
        lambda: between_rounds(campaign, "Scores are corrected")
    ):
        return
    character = as_shown(campaign, campaign.characters[who])
    name, played = character.name, {*character.scores(), ADDS}
    scores = {key: score for key, score in correctable(campaign, who).items() if key in played}
    controls: dict[str, Score] = {}
    grid, rows = QGridLayout(), (len(scores) + 1) // 2
    grid.setHorizontalSpacing(theme.scaled(14))
    for index, (key, score) in enumerate(scores.items()):
        control = controls[key] = Score(
            key,
            least=-MAX_SCORE if key == ADDS else 0,
            most=MAX_HEART if key == "Heart" else MAX_SCORE,
        )
        control.show_score(score)
        across, down = divmod(index, rows)
        grid.addWidget(Label(key), down, 2 * across)
        grid.addWidget(control, down, 2 * across + 1)
    reason = field("The reason", "Why? A spell, an advance, a night’s rest…")
    about = Label("A reason makes it story. With none, it is a correction.", tone="muted")
    things = None
    if campaign.contest and ADDS in scores:
        things = ThingTicks(character, campaign.contest.member(who).using)

    def apply() -> bool:
        dialog.setFocus()
        # Only these, since a phone may have changed another score meanwhile.
        changes = {
            key: each.value() for key, each in controls.items() if each.value() != scores[key]
        }
        using = things.using if things else None
        if reason.text().strip():
            return context.do(spend_or_gain, who, changes, reason.text(), using)
        return context.do(correct, who, changes, using)

    dialog = Dialog(parent, f"Edit {short(name)}’s scores", grid, things or 0, reason, about)
    dialog.add_button("Cancel")
    dialog.add_button("Save the scores", apply, primary=True)
    dialog.open()


def ask_whose_points(context: Context, parent: QWidget) -> None:
    """Players come first, and before the other NPCs those in the scene."""
    campaign = context.campaign
    here = campaign.scene.members if campaign.scene else ()
    shown = (as_shown(campaign, each) for each in campaign.known)
    people = [each for each in shown if each.scores() and not each.retired]
    if not people:
        context.navigation.notice("Nobody has any scores yet.")
        return
    who = named(QComboBox(), "Whose points")
    for each in sorted(people, key=lambda each: (each.npc, each.id not in here)):
        who.addItem(short(each.name, 40), each.id)
    dialog = Dialog(parent, "Who spends or gains points?", who)
    dialog.add_button("Cancel")
    dialog.add_button("Next", lambda: True, primary=True)
    dialog.accepted.connect(lambda: correct_scores(context, parent, who.currentData()))
    dialog.open()
