"""The menus and their shortcuts."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.storage.settings import ZOOMS
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import PLACES
from mvm_desktop.ui.shell import campaigns
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.shell.recovery import show_backups
from mvm_desktop.ui.widgets.basics import literal, short
from mvm_desktop.ui.widgets.dialogs import confirm

THEMES = {"system": "The system’s theme", "dark": "Ink and gold", "light": "Parchment"}
# macOS keeps F11 for itself.
FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"


# The launch needs none of these dialogs.
def _import_characters(context: Context, window: QWidget) -> None:
    from mvm_desktop.ui.cast.importing import choose_import

    choose_import(context, window)


def _import_deck(context: Context, window: QWidget) -> None:
    from mvm_desktop.ui.deck.importing import choose_deck

    choose_deck(context, window)


def _about(context: Context, window: QWidget) -> None:
    from mvm_desktop.ui.shell.about import show_about

    show_about(context, window)


def _omen(context: Context, window: QWidget) -> None:
    from mvm_desktop.ui.widgets.omen import offer_omen

    offer_omen(context, window)


def _points(context: Context, window: QWidget) -> None:
    from mvm_desktop.ui.widgets.correction import ask_whose_points

    ask_whose_points(context, window)


class Menus(QObject):
    def __init__(
        self, context: Context, window: QMainWindow, print_preview: Callable[[], object]
    ) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        import_deck = self._command("Import a deck…", "", _import_deck)
        self._file = [
            self._command("New campaign…", "Ctrl+N", campaigns.new),
            self._command("Open…", "Ctrl+O", campaigns.choose),
            self._command("Save a copy…", "Ctrl+Shift+S", campaigns.save_copy),
            self._command("Backups…", "", show_backups),
            None,
            self._command("Import characters…", "Ctrl+I", _import_characters),
            import_deck,
            None,
            self._action("Print…", "Ctrl+P", print_preview),
        ]
        self.undo = self._action("Undo", QKeySequence.StandardKey.Undo, self._undo)
        self.redo = self._action("Redo", QKeySequence.StandardKey.Redo, self._redo)
        self._rules = self._action("Rules reference", "F1", partial(context.navigation.go, "rules"))
        self._larger = self._action("Larger", "Ctrl++; Ctrl+=", partial(self._zoom, 1))
        # A French keyboard has ) where others have minus, and its minus is on the 6.
        self._smaller = self._action("Smaller", "Ctrl+-; Ctrl+)", partial(self._zoom, -1))
        self._plain_size = self._action(
            "", "", partial(context.store.preferences.configure, zoom=100)
        )
        self._full_screen = self._action("Full screen", FULL_SCREEN, self._toggle_full_screen)
        self._behind = self._action("Behind the screen", "Ctrl+B", self._turn_switch)
        self._behind.setCheckable(True)
        omen = self._command("Draw an omen", "Ctrl+D", _omen)
        self._play = [omen, self._command("Spend or gain points…", "", _points)]
        self._about = self._command("About MVM Desktop", "", _about)
        self._quit = self._action("Quit", "Ctrl+Q", window.close)
        tabs = [name for name, place in PLACES.items() if place.tab]
        self._places = [
            self._action(PLACES[name].tab, f"Ctrl+{number}", partial(context.navigation.go, name))
            for number, name in enumerate(tabs, 1)
        ]
        self._of_one_game = {
            action: game
            for action, name in zip(self._places, tabs, strict=True)
            if (game := PLACES[name].game)
        } | dict.fromkeys((import_deck, omen), Game.CHARIOT)
        self._places.append(
            self._action("Start screen", "Ctrl+0", partial(context.navigation.go, "start"))
        )
        if sys.platform == "darwin":
            for action in self._places:
                # Or Qt takes "Setting" for the app's preferences.
                action.setMenuRole(QAction.MenuRole.NoRole)
            self._fill_menu_bar()

    def _action(
        self, text: str, keys: str | QKeySequence.StandardKey, chosen: Callable[[], object]
    ) -> QAction:
        action = QAction(text, self)
        if isinstance(keys, str):
            action.setShortcuts(QKeySequence.listFromString(keys))
        else:
            action.setShortcuts(keys)
        action.triggered.connect(self._context.store.flush_edits)
        action.triggered.connect(lambda: chosen())
        self._window.addAction(action)
        return action

    def _command(
        self, text: str, keys: str, command: Callable[[Context, QWidget], object]
    ) -> QAction:
        return self._action(text, keys, partial(command, self._context, self._window))

    def refresh(self) -> None:
        document = self._context.store.document
        self._behind.setChecked(self._context.behind_screen.on)
        self._behind.setEnabled(self._context.store.has_campaign)
        for action, game in self._of_one_game.items():
            action.setVisible(game in self._context.campaign.games)
        for action, verb, step in (
            (self.undo, "Undo", document.to_undo()),
            (self.redo, "Redo", document.to_redo()),
        ):
            action.setEnabled(step is not None)
            action.setText(literal(f"{verb}: {short(step.label, 50)}") if step else verb)

    def _turn_switch(self) -> None:
        self._context.behind_screen.switch(not self._context.behind_screen.on)

    def _zoom(self, step: int) -> None:
        place = ZOOMS.index(self._context.settings.zoom) + step
        zoom = ZOOMS[max(0, min(place, len(ZOOMS) - 1))]
        self._context.store.preferences.configure(zoom=zoom)
        self._context.navigation.notice(f"Size {zoom}%")

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _undo(self) -> None:
        context, document = self._context, self._context.store.document
        step = document.to_undo()
        if step and document.undo_follows_secret() and not context.store.in_example:
            confirm(
                self._window,
                "Undo what has been seen?",
                f"“{short(step.label, 70)}” has already shown its cards or its die. "
                "If you undo it, the chronicle will say so.",
                "Undo it",
                lambda: context.attempt(context.store.undo),
            )
        else:
            context.attempt(context.store.undo)

    def _redo(self) -> None:
        self._context.attempt(self._context.store.redo)

    def pop_up(self, under: QWidget) -> None:
        menu = QMenu(self._window)
        menu.aboutToHide.connect(menu.deleteLater)
        self._fill_file(menu)
        menu.addSeparator()
        menu.addActions([self.undo, self.redo])
        menu.addSeparator()
        menu.addActions(self._play)
        menu.addSeparator()
        menu.addMenu("Go to").addActions(self._places)
        self._fill_view(menu.addMenu("View"))
        menu.addSeparator()
        menu.addActions([self._rules, self._about, self._quit])
        corner = QPoint(under.width() - menu.sizeHint().width(), under.height())
        menu.popup(under.mapToGlobal(corner))

    def _fill_menu_bar(self) -> None:
        bar = self._window.menuBar()
        file = bar.addMenu("File")
        bar.addMenu("Edit").addActions([self.undo, self.redo, *self._play])
        for menu, fill in ((file, self._fill_file), (bar.addMenu("View"), self._fill_view)):
            fill(menu)
            menu.aboutToShow.connect(partial(fill, menu))
        bar.addMenu("Go").addActions(self._places)
        # macOS moves About and Quit to the application's menu.
        bar.addMenu("Help").addActions([self._rules, self._about, self._quit])

    def _fill_file(self, menu: QMenu) -> None:
        menu.clear()
        for index, action in enumerate(self._file):
            if action:
                menu.addAction(action)
            else:
                menu.addSeparator()
            if index == 1:
                recent = menu.addMenu("Open recent")
                recent.setEnabled(bool(self._context.settings.recent))
                for path in map(Path, self._context.settings.recent):
                    recent.addAction(literal(path.stem), partial(self._open, path))

    def _open(self, path: Path) -> None:
        open_path(self._context, self._window, path)

    def _fill_view(self, menu: QMenu) -> None:
        menu.clear()
        settings = self._context.settings

        def option(text: str, on: bool, **change: object) -> None:
            action = menu.addAction(
                text, lambda: self._context.store.preferences.configure(**change)
            )
            action.setCheckable(True)
            action.setChecked(on)

        menu.addAction(self._behind)
        menu.addSeparator()
        for name, text in THEMES.items():
            option(text, settings.theme == name, theme=name)
        menu.addSeparator()
        self._plain_size.setText(f"Back to 100% (now {settings.zoom}%)")
        self._plain_size.setVisible(settings.zoom != 100)
        menu.addActions([self._larger, self._smaller, self._plain_size, self._full_screen])
        menu.addSeparator()
        option(
            "Reduced motion", settings.reduced_motion, reduced_motion=not settings.reduced_motion
        )
