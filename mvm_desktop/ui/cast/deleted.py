"""Restoring deleted characters, or erasing them."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cast.actions import each_of
from mvm_desktop.model.cast.restoring import restore
from mvm_desktop.model.privacy import visible
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.gallery import Gallery
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, called
from mvm_desktop.ui.widgets.dialogs import Dialog, confirm

HINT = "Click those that you want back. Until then they are in no search, sheet or export."


class DeletedDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        self._context = context
        self._gallery = Gallery(context, "Deleted characters", picking=True)
        self._hint = Label(tone="muted")
        super().__init__(parent, "Deleted characters", self._hint, self._gallery)
        window = parent.window()
        self.resize(
            min(window.width() - 80, theme.scaled(940)),
            min(window.height() - 50, theme.scaled(560)),
        )
        erase = self.add_button("Erase for good…", self._ask_to_erase)
        self.buttons.insertWidget(0, erase)
        self.add_button("Close")
        self._for_chosen = erase, self.add_button("Restore", self._restore, primary=True)
        self._gallery.selectionModel().selectionChanged.connect(self._enable)
        self._show()
        self._gallery.setFocus()

    def _show(self) -> None:
        context = self._context
        people = visible(context.store.records.deleted_characters(), context.behind_screen.on)
        self._people = {each.id: each for each in people}
        self._gallery.show_people(people)
        self._hint.setText(HINT if people else "This campaign has no deleted characters.")
        self._enable()

    def _enable(self) -> None:
        for button in self._for_chosen:
            button.setEnabled(bool(self._gallery.chosen()))

    def _restore(self) -> bool:
        context, chosen = self._context, self._gallery.chosen()
        if done := context.do(each_of, chosen, lambda now, who: restore(now, self._people[who])):
            context.navigation.go("cast", who=chosen[0] if len(chosen) == 1 else None)
        return done

    def _ask_to_erase(self) -> bool:
        context, chosen = self._context, self._gallery.chosen()

        def erase() -> None:
            context.attempt(lambda: context.store.records.erase_deleted(chosen))
            self._show()

        title = f"Erase {called([self._people[who] for who in chosen])}?"
        confirm(self, title, "After this, only an earlier backup has them.", "Erase", erase)
        return False
