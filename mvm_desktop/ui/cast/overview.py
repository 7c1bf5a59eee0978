"""The gallery, with its search, its filters and the ways to add and share characters."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QStackedLayout

from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast.actions import Role, public_words, role
from mvm_desktop.model.cast.names import name_order
from mvm_desktop.model.character import Character
from mvm_desktop.model.setting import as_shown
from mvm_desktop.model.text import count, folded
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.adding import add_simple_npc, choose_ready_made
from mvm_desktop.ui.cast.character_actions import CharacterActions
from mvm_desktop.ui.cast.deleted import DeletedDialog
from mvm_desktop.ui.cast.gallery import Gallery
from mvm_desktop.ui.cast.importing import choose_import, paste
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Tile,
    box,
    column,
    empty_state,
    field,
    row,
    set_margins,
    short,
)
from mvm_desktop.ui.widgets.chips import Chips
from mvm_desktop.ui.widgets.dialogs import pop_up
from mvm_desktop.ui.widgets.place_picture import ornament
from mvm_desktop.ui.widgets.switch import Switch

FILTERS: dict[Role | None, str] = {
    None: "Everyone",
    Role.PLAYER: "Players",
    Role.IMPORTANT: "Important NPCs",
    Role.SIMPLE: "Simple NPCs",
    Role.RETIRED: "Retired",
}
ORDER = {each: place for place, each in enumerate(Role)}


class Overview(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._role: Role | None = None
        self._total = 0
        self._made = context.campaign.characters_made
        self._words: dict[int, tuple[Character, str]] = {}
        self.gallery = Gallery(context, "The cast")
        self.gallery.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.gallery.customContextMenuRequested.connect(self._pop_up)
        self.gallery.selectionModel().selectionChanged.connect(self._refresh_foot)
        self.search = field("Search the cast", "Search")
        self.search.setMaximumWidth(theme.scaled(320))
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._open_first)
        self.search.installEventFilter(self)
        self._filters = Chips("Show", FILTERS, self._filter)
        self._new = Button("", self._wizard, "primary")
        self._by_name = Switch("By name")
        self._by_name.setChecked(context.settings.cast_by_name)
        self._by_name.toggled.connect(self._sort)
        self._tally = Line(tone="muted")
        shared = CharacterActions(context, self, self.in_view)
        self._chosen = chosen = CharacterActions(context, self, self.gallery.chosen)
        self._retire = Button("", chosen.retire, "quiet")
        self._for_chosen = (
            Button("Duplicate", chosen.duplicate, "quiet"),
            self._retire,
            Button("Delete…", chosen.delete, "quiet"),
            Button("Select none", self.gallery.clearSelection, "quiet"),
        )
        self._nobody = empty_state(
            "Nobody like that",
            "No one in the cast matches.",
            Button("Show everyone", self._unfilter),
        )
        top = row(
            self.search,
            self._filters,
            None,
            Button("Ready-made…", self._ready_made),
            Button("Simple NPC…", self._simple),
            self._new,
        )
        top.setStretch(0, 3)
        foot = row(
            self._tally,
            *self._for_chosen,
            None,
            self._by_name,
            Button("Restore…", self._deleted, "quiet", "Restore deleted characters"),
            16,
            Button("Paste", self.paste, "quiet"),
            Button("Import…", self._import, "quiet"),
            16,
            Button("Copy", shared.copy, "quiet"),
            Button("Export…", shared.export, "quiet"),
            Button("Print…", shared.print, "quiet"),
            spacing=4,
        )
        set_margins(top, 8, 2, 8, 0)
        set_margins(foot, 8, 0, 8, 0)
        self._full = box(column(top, self.gallery, self._nobody, foot, spacing=3, margin=5))
        self._welcome: QFrame | None = None
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._full)

    def _build_welcome(self) -> QFrame:
        context, ways = self._context, []
        choices = (
            ("Make a character", "Step by step, with pictures.", "The Fool", self._wizard),
            ("Ready-made", "A cast that is ready to play.", "3 of Cups", self._ready_made),
            ("Import", "Stat blocks or character files.", "8 of Wands", self._import),
            ("Simple NPC", "A foe or a bystander, in one form.", "Strength", self._simple),
        )
        for number, (title, text, card, pressed) in enumerate(choices):
            content = column(
                row(ornament(context, Card.named(card), 240, number)),
                Label(title, "heading", "gold", centre=True),
                Label(text, tone="muted", wrap=True, centre=True),
                None,
                spacing=4,
                margin=14,
            )
            ways.append(tile := Tile(title, content, pressed))
            tile.setFixedWidth(theme.scaled(226))
        self._resume = Label(role="story", tone="muted", centre=True)
        others = (
            Button("Paste a stat block", self.paste, "quiet"),
            Button("Restore deleted characters…", self._deleted, "quiet"),
        )
        welcome = box(
            column(
                None,
                Label("Who is this story about?", "title", "gold", centre=True),
                self._resume,
                10,
                row(None, *ways, None, spacing=20),
                6,
                row(None, *others, None),
                None,
            )
        )
        welcome.setFocusProxy(ways[0])
        self._stack.addWidget(welcome)
        return welcome

    def refresh(self) -> None:
        campaign = self._context.campaign
        people = self._context.cast
        draft = None if self._context.draft_is_covered else campaign.draft
        name = short(draft.name if draft else "", 16) or "your character"
        if not people:
            self._welcome = self._welcome or self._build_welcome()
            half_made = f"“Make a character” goes on with {name}."
            self._resume.setText(half_made if draft else "The cast is empty so far.")
        page = self._full if people or not self._welcome else self._welcome
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(self.gallery if people else page)
        self._new.setText(f"Go on with {name}" if draft else "New character")
        new = [each for each in people if each.id > self._made]
        self._made = campaign.characters_made
        wanted = folded(self.search.text()).split()[:50]
        if new and not self._matches(new[0], wanted):
            self._unfilter()
            wanted = []
        shown = [each for each in people if self._matches(each, wanted)]
        if self._by_name.isChecked():
            shown.sort(key=lambda each: name_order(each.name))
        else:
            shown.sort(key=lambda each: ORDER[role(each)])
        self.gallery.show_people([as_shown(campaign, each) for each in shown])
        self.gallery.setVisible(bool(shown))
        self._nobody.setVisible(not shown)
        self._filters.show_choice(self._role)
        self._total = len(people)
        self._refresh_foot()
        if new:
            self.gallery.point_at(new[0].id)

    def _matches(self, one: Character, wanted: list[str]) -> bool:
        if self._role and role(one) is not self._role:
            return False
        if not wanted:
            return True
        known = self._words.get(one.id)
        if known is None or known[0] is not one:
            known = self._words[one.id] = one, folded(public_words(one))
        return all(word in known[1] for word in wanted)

    def _refresh_foot(self) -> None:
        chosen, shown = self.gallery.chosen(), len(self.gallery.people.items)
        whole = count(self._total, "character")
        part = f"{len(chosen)} selected" if chosen else f"{shown} shown"
        self._tally.setText(f"{part} of {whole}" if chosen or shown < self._total else whole)
        for button in self._for_chosen:
            button.setVisible(bool(chosen))
        self._retire.setText("Bring back" if self._chosen.all_retired() else "Retire")

    def in_view(self) -> tuple[int, ...]:
        """Those selected, or else all who are shown."""
        return self.gallery.chosen() or tuple(each.id for each in self.gallery.people.items)

    def _filter(self, wanted: Role | None) -> None:
        self._role = wanted
        self.refresh()

    def _sort(self, by_name: bool) -> None:
        self._context.store.preferences.configure(cast_by_name=by_name)
        self.refresh()

    def _unfilter(self) -> None:
        self.search.setText("")
        self._filter(None)

    def _open_first(self) -> None:
        if rows := self.gallery.people.items:
            self.gallery.opened.emit(rows[0].id)

    def paste(self) -> None:
        paste(self._context, self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A stat block or file that is pasted into the search is imported."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if not event.matches(QKeySequence.StandardKey.Paste):
            return False
        held = QGuiApplication.clipboard().mimeData()
        if held and (held.hasUrls() or {"\n", "\r", ":"} & set(held.text().strip())):
            self.paste()
            return True
        return False

    def _wizard(self) -> None:
        self._context.navigation.go("wizard")

    def _import(self) -> None:
        choose_import(self._context, self)

    def _ready_made(self) -> None:
        choose_ready_made(self._context, self)

    def _deleted(self) -> None:
        DeletedDialog(self._context, self).open()

    def _simple(self) -> None:
        add_simple_npc(self._context, self)

    def _select_current(self) -> bool:
        index = self.gallery.currentIndex()
        if index.isValid() and not self.gallery.chosen():
            self.gallery.setCurrentIndex(index)
        return bool(self.gallery.chosen())

    def _pop_up(self, point: QPoint) -> None:
        if not self._select_current():
            return
        actions, first = self._chosen, self.gallery.chosen()[0]
        choices: dict[str, Callable[[], object]] = {
            "Open": lambda: self.gallery.opened.emit(first),
            "Copy": actions.copy,
            "Export…": actions.export,
            "Print…": actions.print,
            "Duplicate": actions.duplicate,
            self._retire.text(): actions.retire,
            "Delete…": actions.delete,
        }
        pop_up(self, self.gallery.viewport().mapToGlobal(point), choices)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A Mac's delete key is Backspace.
        deleting = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if deleting and self.gallery.hasFocus() and self._select_current():
            self._chosen.delete()
        elif event.key() == Qt.Key.Key_Escape:
            self._unfilter()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.gallery.setFocus()
        else:
            event.ignore()
