"""Correcting someone's scores by hand."""

from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.model.cast.corrections import ADDS, correct, correctable
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.chariot.turns import between_rounds
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, short
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.score import Score


def correct_scores(context: Context, parent: QWidget, who: int) -> None:
    campaign = context.campaign
    if campaign.in_contest(who) and not context.attempt(
        lambda: between_rounds(campaign, "Scores are corrected")
    ):
        return
    name, scores = context.campaign.characters[who].name, correctable(context.campaign, who)
    controls: dict[str, Score] = {}
    grid, rows = QGridLayout(), (len(scores) + 1) // 2
    grid.setHorizontalSpacing(14)
    for index, (field, score) in enumerate(scores.items()):
        control = controls[field] = Score(
            field,
            least=-MAX_SCORE if field == ADDS else 0,
            most=MAX_HEART if field == "Heart" else MAX_SCORE,
        )
        control.show_score(score)
        across, down = divmod(index, rows)
        grid.addWidget(Label(field), down, 2 * across)
        grid.addWidget(control, down, 2 * across + 1)
    about = Label("A correction earns nothing, and leaves a line in the chronicle.", tone="muted")

    def apply() -> bool:
        dialog.setFocus()
        return context.do(correct, who, {field: each.value() for field, each in controls.items()})

    dialog = Dialog(parent, f"Edit {short(name)}’s scores", about, grid)
    dialog.add_button("Cancel")
    dialog.add_button("Save the scores", apply, primary=True)
    dialog.open()
