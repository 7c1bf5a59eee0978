"""Choosing where a scene happens: one of the app's places, or the GM's own picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.places import place_in, places_for
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Tile, column, scrolling
from mvm_desktop.ui.widgets.dialogs import Dialog, choose_file
from mvm_desktop.ui.widgets.place_backdrop import place_image
from mvm_desktop.ui.widgets.portrait_well import PICTURE_FILES

COLUMNS = 4


def choose_picture(
    context: Context, parent: QWidget, title: str, then: Callable[[str], object]
) -> None:
    """`then` gets the key of the picture, which is stored uncropped."""

    def store(path: Path) -> None:
        # Pillow is slow to import, and most evenings never need it.
        from mvm_desktop.storage.portrait import read_place

        context.attempt(lambda: then(context.store.records.keep_portrait(read_place(path))))

    choose_file(parent, title, PICTURE_FILES, store)


class PlaceDialog(Dialog):
    """Starts at `place` or `picture`, and gives `then` the new pair, of which one is empty.

    It stays open if `then` returns False.
    """

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        place: str,
        picture: str,
        then: Callable[[str, str], object],
    ) -> None:
        super().__init__(parent, "Choose the place")
        self._context, self._then, self._window = context, then, parent.window()
        now = ("", picture) if picture else (place_in(context.campaign, place).key, "")
        offered = {(each.key, ""): each.name for each in places_for(context.campaign)}
        if now not in offered:
            offered[now] = "Our picture" if picture else place_in(context.campaign, place).name
        tiles = {choice: self._tile(name, *choice) for choice, name in offered.items()}
        grid = QGridLayout()
        for index, tile in enumerate(tiles.values()):
            grid.addWidget(tile, *divmod(index, COLUMNS))
        area = scrolling(column(grid, None))
        self.body.addWidget(area)
        self.ensurePolished()
        whole = grid.sizeHint()
        room = round(self._window.height() * 0.72)
        area.setMinimumSize(whole.width() + theme.scaled(24), min(whole.height() + 4, room))
        self.add_button("Our own picture…", self._browse)
        self.add_button("Cancel")
        tiles[now].setChecked(True)
        tiles[now].setFocus()

    def _tile(self, name: str, place: str, picture: str) -> Tile:
        width = min(theme.scaled(240), self._window.width() // (COLUMNS + 1))
        size, ratio = QSize(width, width * 9 // 16), self.devicePixelRatioF()
        pixmap = QPixmap.fromImage(place_image(self._context, place, picture, size * ratio))
        pixmap.setDevicePixelRatio(ratio)
        thumbnail = QLabel(pixmap=pixmap, alignment=Qt.AlignmentFlag.AlignCenter)
        content = column(thumbnail, Label(name, centre=True), spacing=4, margin=7)
        tile = Tile(name, content, partial(self._choose, place, picture))
        tile.setCheckable(True)
        return tile

    def _choose(self, place: str, picture: str) -> None:
        if self._then(place, picture) is not False:
            self.accept()

    def _browse(self) -> bool:
        title = "Choose a picture of the place"
        choose_picture(self._context, self, title, partial(self._choose, ""))
        return False


def choose_place(context: Context, parent: QWidget) -> None:
    """For the scene being played."""
    if scene := context.campaign.scene:
        then = partial(context.do, scene_actions.set_place)
        PlaceDialog(context, parent, scene.place, scene.picture, then).open()
