"""The two quick ways into the cast: ready-made characters, and a simple NPC."""

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import concealed
from mvm_desktop.model.unique_names import name_key
from mvm_desktop.storage.stories import ready_made_for
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.gallery import Gallery
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import PendingInput, commit_inputs
from mvm_desktop.ui.widgets.basics import Button, Label, box, field, set_margins
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.score import Score
from mvm_desktop.ui.widgets.switch import Switch


def choose_ready_made(context: Context, parent: QWidget) -> None:
    behind = context.behind_screen.on
    taken = {name_key(each.name) for each in context.cast}
    offered = {
        key: replace(concealed(each) if behind else each, id=key)
        for key, each in enumerate(ready_made_for(context.campaign), 1)
        if name_key(each.name) not in taken
    }
    if not offered:
        context.navigation.notice("All the ready-made characters are already in the cast.")
        return
    gallery = Gallery(context, "Ready-made characters", picking=True)
    gallery.show_people(list(offered.values()))
    hint = Label("Click those that you want. Each is yours to change afterwards.", tone="muted")
    dialog = Dialog(parent, "Ready-made characters", hint, gallery)
    window = parent.window()
    dialog.resize(
        min(window.width() - 80, theme.scaled(1300)), min(window.height() - 50, theme.scaled(800))
    )
    dialog.add_button("Cancel")
    dialog.add_button(
        f"Add all {len(offered)}", lambda: context.do(cast_actions.add, [*offered.values()])
    )
    add = dialog.add_button(
        "Add selected",
        lambda: context.do(cast_actions.add, [offered[key] for key in gallery.chosen()]),
        primary=True,
    )
    add.setEnabled(False)
    gallery.selectionModel().selectionChanged.connect(
        lambda: add.setEnabled(bool(gallery.chosen()))
    )
    dialog.open()
    gallery.setFocus()


def add_simple_npc(context: Context, parent: QWidget) -> None:
    name = field("Name", "Name")
    name.setFont(theme.font("heading"))
    description = field("Description", "A few words that everyone may see")
    note = field("Note", "A note for the GM, covered until asked for")
    edits = {"name": name, "description": description, "note": note}
    behind = context.behind_screen.on
    # What is half typed behind the screen comes back only there.
    form = "hidden simple npc" if behind else "simple npc"
    pending_inputs = [PendingInput(context, edit, f"{form} {key}") for key, edit in edits.items()]
    hidden = Switch("Hidden until they appear")
    hidden.setChecked(behind)
    start, grid = cast_actions.STARTING_SIMPLE, QGridLayout()
    set_margins(grid, 12, 10, 12, 10)
    grid.setVerticalSpacing(2)
    scores: dict[str, Score] = {}
    for index, (key, value) in enumerate(Character("", chariot=start).scores().items()):
        scores[key] = Score(
            key, colour=theme.colours().aqua if isinstance(key, Suit) else "", pitch=24
        )
        scores[key].show_score(value)
        grid.addWidget(Label(key, "strong"), index, 0)
        grid.addWidget(scores[key], index, 1)
    panel, scored = box(grid, "panel"), Switch("Has scores, for contests")
    chariot = Game.CHARIOT in context.campaign.games
    scored.setChecked(chariot)
    scored.toggled.connect(panel.setVisible)

    def uncover() -> None:
        note.show()
        note.setFocus()
        show_note.hide()

    show_note = Button("Show the GM’s note", uncover, "quiet")
    body = (name, description, note, show_note, hidden, scored, panel, None)
    dialog = Dialog(parent, "A simple NPC", *body)
    # One left from last time may come back in front of the players.
    note.setVisible(behind or not note.text())
    show_note.setVisible(note.isHidden())
    hidden.setVisible(behind)
    for widget in (scored, panel):
        widget.setVisible(chariot)

    def add() -> bool:
        npc = Character(
            name.text().strip(),
            npc=True,
            hidden=hidden.isChecked(),
            description=description.text().strip(),
            notes=note.text().strip(),
            chariot=start if scored.isChecked() else None,
        )
        for key, score in scores.items() if npc.chariot else ():
            npc = cast_actions.with_score(npc, key, score.value())
        if problems := npc.problems():
            dialog.say(" ".join(problems))
            name.setFocus()
            return False
        return commit_inputs(
            context, pending_inputs, lambda campaign: cast_actions.add(campaign, [npc])
        )

    dialog.add_button("Cancel")
    dialog.add_button("Add", add, primary=True)
    dialog.open()
    name.setFocus()
    name.selectAll()
