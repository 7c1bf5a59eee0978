"""What an import understood, assumed and would change, before anything is added."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import partial
from pathlib import PurePath

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cast.importing import (
    Arrival,
    ImportBatch,
    ImportedCharacter,
    Namesake,
    arrivals,
    namesakes,
)
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.privacy import have_secrets, is_hidden, public
from mvm_desktop.model.text import count
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.sliced_work import SlicedWork
from mvm_desktop.ui.widgets.basics import (
    Label,
    Line,
    announce,
    box,
    called,
    column,
    row,
    scrolling,
    text_box,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import Portrait
from mvm_desktop.ui.widgets.switch import Switch

Take = Callable[[Sequence[ImportedCharacter], Mapping[int, Namesake]], None]
CHOICES = {Namesake.KEEP: "Keep both", Namesake.REPLACE: "Replace", Namesake.SKIP: "Skip"}
ROLES = {False: "Player character", True: "NPC"}
MOST_ROWS = 30
MOST_LINES = 500
MOST_WORDS = 1200


class ReviewDialog(Dialog):
    """`take` raises `Refused` if the import cannot be made as chosen."""

    def __init__(self, context: Context, parent: QWidget, batch: ImportBatch, take: Take) -> None:
        secrets = context.behind_screen.on
        super().__init__(parent, f"Import {called(batch.characters, secrets)}", width=820)
        self._context, self._batch, self._take = context, batch, take
        self._clashes = namesakes(context.campaign, batch.characters)
        self._choices = dict.fromkeys(self._clashes, Namesake.KEEP)
        self._roles: dict[int, bool] = {}
        self._doubts = [at for at, each in enumerate(batch.newcomers) if each.role_in_doubt]
        self._hidden = {
            at for at, each in enumerate(batch.characters) if is_hidden(each) and not secrets
        }
        self._covered = Label(f"Covered: {count(len(self._hidden), 'hidden NPC')}.", "strong")
        self._rows: dict[int, _Row] = {}
        self._rest = text_box("The others", read_only=True)
        self._writing = SlicedWork(self)
        self._unread = text_box("Lines not understood", read_only=True)
        self._as_notes = Switch("Add those inside a block to that character’s notes")
        self._as_notes.setChecked(True)
        self._uncover = Switch("Show what is the GM’s")
        self._as_notes.toggled.connect(self._show)
        self._uncover.toggled.connect(self._show)
        self._uncover.toggled.connect(self._cover_hidden)
        self._problem = Label(tone="coral", wrap=True)
        self._add_choices_for_all()
        # The rest of the dialog needs this much of the window.
        room = parent.window().height() - theme.scaled(440 if batch.all_unread else 330)
        self._add_arrivals(max(min(room, theme.scaled(380)), theme.scaled(120)))
        # After the list has taken its height, so that there is room to uncover them.
        self._cover_hidden()
        self._add_unread()
        self.body.addLayout(column(self._uncover, self._problem))
        self._problem.hide()
        covered = have_secrets(map(self._as_shown, range(len(batch.newcomers))))
        self._uncover.setVisible(
            covered or any(each.secret for each in batch.unread_beside(self._clashes))
        )
        self.add_button("Cancel")
        self.add_button("Import", self._import, primary=True).setFocus()

    def _add_choices_for_all(self) -> None:
        if len(self._clashes) > 1:
            every = Chips("Every namesake", CHOICES, partial(self._choose, self._clashes))
            every.show_choice(Namesake.KEEP)
            told = Label(f"{len(self._clashes)} of these names are already taken.", "strong")
            self.body.addLayout(row(told, None, Label("For all", tone="muted"), every, 14))
        if len(self._doubts) > 1:
            roles = Chips("Everyone with notes", ROLES, partial(self._cast_as, self._doubts))
            told = Label(f"{len(self._doubts)} have notes, and no role.", "strong")
            self.body.addLayout(row(told, None, Label("For all", tone="muted"), roles, 14))

    def _add_arrivals(self, tallest: int) -> None:
        newcomers, asked = self._batch.newcomers, {*self._clashes, *self._doubts}
        places = list(range(len(newcomers)))
        for at in sorted(sorted(places, key=lambda at: at not in asked)[:MOST_ROWS]):
            choose = partial(self._choose, [at]) if at in self._clashes else None
            self._rows[at] = _Row(
                self._context, newcomers[at], choose, partial(self._cast_as, [at])
            )
        rows = column(*(each.panel for each in self._rows.values()), spacing=6)
        rows.addWidget(self._covered)
        self._covered.hide()
        if more := len(newcomers) - len(self._rows):
            rows.addWidget(Label(f"And {more:,} more", "strong"))
            rows.addWidget(self._rest)
            self._rest.setFixedHeight(tallest - theme.scaled(40))
        rows.addStretch()
        # First, or the layout would remember the height of empty rows.
        self._show()
        self.body.addWidget(area := scrolling(rows), 1)
        wanted = max(
            rows.totalHeightForWidth(self.minimumWidth() - theme.scaled(60)),
            rows.minimumSize().height(),
        )
        # Choosing to replace lists the changes, which need room.
        area.setFixedHeight(min(wanted + (theme.scaled(90) if asked else 4), tallest))

    def _add_unread(self) -> None:
        if lines := len(self._batch.all_unread):
            height = min(lines + 1, 4) * self._unread.fontMetrics().lineSpacing() + theme.scaled(18)
            self._unread.setFixedHeight(height)
            self.body.addWidget(Label(f"{count(lines, 'line')} not understood", "strong"))
            self.body.addWidget(self._unread)
        if any(each.unread for each in self._batch.newcomers):
            self.body.addWidget(self._as_notes)

    def _is_covered(self, at: int) -> bool:
        return at in self._hidden and not self._uncover.isChecked()

    def _cover_hidden(self) -> None:
        for at, each in self._rows.items():
            each.panel.setHidden(self._is_covered(at))
        self._covered.setVisible(any(map(self._is_covered, self._hidden)))

    def _newcomer(self, at: int) -> ImportedCharacter:
        each = self._batch.newcomers[at]
        return each.with_role(self._roles[at]) if at in self._roles else each

    def _newcomers(self) -> tuple[ImportedCharacter, ...]:
        return tuple(map(self._newcomer, range(len(self._batch.newcomers))))

    def _to_take(self) -> list[ImportedCharacter]:
        keep = self._as_notes.isChecked()
        return [each.with_unread_as_notes() if keep else each for each in self._newcomers()]

    def _as_shown(self, at: int) -> Character:
        """Anyone who may turn out to be an NPC is covered like one."""
        each = self._newcomer(at)
        return replace(each.character, npc=each.may_be_npc(self._clashes.get(at, ())))

    def _understood(self, at: int, arrival: Arrival | None) -> str:
        whole = arrival.character if arrival and arrival.replaces else self._as_shown(at)
        shared = whole if self._uncover.isChecked() else public(whole)
        lines = write_blocks([shared], self._context.campaign.ruleset).splitlines()[1:]
        text = "\n".join(each for each in lines if not each.startswith("Role: "))
        text = f"{text[:MOST_WORDS]}…" if len(text) > MOST_WORDS else text
        return text if shared == whole else f"{text}\nThe rest is covered.".strip()

    def _arrivals(self) -> dict[int, Arrival]:
        try:
            return arrivals(self._context.campaign, self._to_take(), self._choices)
        except Refused as error:
            self._complain(str(error))
            return {}

    def _show(self) -> None:
        self._problem.hide()
        coming, ruleset = self._arrivals(), self._context.campaign.ruleset
        rest: list[tuple[str, int, list[str]]] = []
        for at, each in enumerate(self._newcomers()):
            arrival = coming.get(at)
            remarks = arrival.remarks(ruleset) if arrival else []
            role: bool | None = (arrival or each).character.npc
            if arrival and arrival.character.name != each.character.name and not arrival.replaces:
                remarks.insert(0, f"This one will be {arrival.character.name}.")
            if arrival and _needs_role(arrival):
                remarks.insert(0, "A player character or an NPC? Only an NPC’s notes are covered.")
                role = None
            if at in self._rows:
                self._rows[at].show(
                    self._understood(at, arrival), remarks, self._choices.get(at), role
                )
            elif len(rest) < MOST_LINES and not self._is_covered(at):
                head = f"{each.character.name} ({ROLES[role] if role is not None else 'no role'})"
                rest.append((head, at, remarks))

        def write_rest() -> Generator[None, None, str]:
            blocks = []
            for head, at, remarks in rest:
                blocks.append("\n".join([head, self._understood(at, coming.get(at)), *remarks]))
                yield
            return "\n\n".join(blocks)

        # They lie below the rows, and hundreds of them would hold the dialog up.
        self._rest.clear()
        self._writing.run(write_rest(), self._rest.setPlainText)
        self._show_unread()

    def _show_unread(self) -> None:
        unread = replace(self._batch, newcomers=self._newcomers()).unread_beside(self._clashes)
        several = len({each.source for each in unread}) > 1
        lines = [
            f"{f'{PurePath(each.source).name}, line' if several else 'Line'} {each.line}:  "
            f"{(each.text if self._uncover.isChecked() else each.shown)[:300]}"
            for each in unread[:MOST_LINES]
        ]
        if len(unread) > MOST_LINES:
            lines.append(f"… and {len(unread) - MOST_LINES:,} more.")
        self._unread.setPlainText("\n".join(lines))

    def _choose(self, places: Iterable[int], choice: Namesake) -> None:
        self._choices |= dict.fromkeys(places, choice)
        self._show()

    def _cast_as(self, places: Iterable[int], npc: bool) -> None:
        self._roles |= dict.fromkeys(places, npc)
        self._show()

    def _complain(self, problem: str) -> None:
        self._problem.setText(problem[:200])
        self._problem.show()
        announce(self, problem)

    def _import(self) -> bool:
        try:
            for each in filter(_needs_role, self._arrivals().values()):
                raise Refused(
                    f"Say whether {each.character.name[:60]} is a player character or an NPC."
                )
            self._take(self._to_take(), self._choices)
        except Refused as error:
            self._complain(str(error))
            return False
        return True


def _needs_role(arrival: Arrival) -> bool:
    """Someone who takes another's place takes their role too."""
    return arrival.newcomer.role_in_doubt and not arrival.replaces


class _Row:
    """One newcomer. `choose` is given if they have a namesake."""

    def __init__(
        self,
        context: Context,
        newcomer: ImportedCharacter,
        choose: Callable[[Namesake], None] | None,
        cast_as: Callable[[bool], None],
    ) -> None:
        character = newcomer.character
        self._understood = Label(wrap=True)
        self._remarks = Label("", "small", "gold", wrap=True)
        self._roles = Chips(character.name, ROLES, cast_as)
        self._choices = Chips(character.name, CHOICES, choose) if choose else None
        names = column(Line(character.name, "strong", "gold"), spacing=0)
        if character.description:
            names.addWidget(Line(character.description, tone="muted"))
        head = row(names, self._roles)
        head.setStretch(0, 1)
        words = column(head, spacing=4)
        if self._choices:
            words.addLayout(row(Label("This name is taken.", "strong"), None, self._choices))
        words.addWidget(self._remarks)
        words.addWidget(self._understood)
        line = row(
            column(Portrait(context, theme.scaled(48), character, newcomer.portrait), None),
            words,
            spacing=12,
            margin=8,
        )
        line.setStretch(1, 1)
        self.panel = box(line, "panel", "gold" if choose or newcomer.role_in_doubt else "")

    def show(
        self, understood: str, remarks: list[str], choice: Namesake | None, npc: bool | None
    ) -> None:
        self._understood.setText(understood)
        self._remarks.setText("\n".join(remarks))
        self._remarks.setVisible(bool(remarks))
        if self._choices and choice:
            self._choices.show_choice(choice)
        if npc is not None:
            self._roles.show_choice(npc)
