"""The ways into the studio, which is imported when it is first wanted."""

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.ui.context import Context


def edit_portrait(context: Context, parent: QWidget, who: int) -> None:
    from mvm_desktop.ui.studio.portraits import open_studio

    open_studio(context, parent, who)


def draw_portrait(context: Context, who: int) -> None:
    from mvm_desktop.ui.studio.portraits import draw_for

    draw_for(context, who)


def edit_row_look(context: Context, parent: QWidget, table: Table, at: int) -> None:
    from mvm_desktop.ui.studio.rows import open_row_studio

    open_row_studio(context, parent, table, at)
