"""The Table screen: the contest if there is one, and otherwise its set-up."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QStackedLayout

from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Contest
from mvm_desktop.model.scene.state import Scene
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop

if TYPE_CHECKING:
    from mvm_desktop.ui.table.play.contest_table import ContestTable
    from mvm_desktop.ui.table.setup.page import SetUp


class TableScreen(Screen):
    """Each of its two pages is built when it is first shown."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = QStackedLayout(self)
        self._table: ContestTable | None = None
        self._setup: SetUp | None = None
        # The scene as it was at its last contest, which the next set-up starts from.
        self._last: Scene | None = None
        self._wanted: dict[str, Any] | None = None

    @property
    def table(self) -> "ContestTable":
        if self._table is None:
            from mvm_desktop.ui.table.play.contest_table import ContestTable

            self._table = ContestTable(self.context)
            self._pages.addWidget(self._table)
        return self._table

    @property
    def _contest(self) -> Contest | None:
        scene = self.context.campaign.scene
        return scene.contest if scene else None

    def enter(self, **wanted: Any) -> None:
        """Takes `challenger` (an id to set up with), `dealing`, or `uncovered` (a side)."""
        self._wanted = wanted
        if "challenger" in wanted and self._contest:
            if self.context.campaign.contest:
                self.context.navigation.notice(
                    "This contest has to finish before another can start."
                )
            else:
                self.context.do(moves.clear_table)

    def whereabouts(self) -> dict[str, Any]:
        """Only the example, which has no secrets, keeps a hand in view."""
        state = self._table.board.state if self._table else None
        shown = list(state.seats) if state and self.context.store.in_example else []
        return {"uncovered": shown[0]} if len(shown) == 1 else {}

    def refresh(self) -> None:
        wanted, self._wanted, contest = self._wanted, None, self._contest
        if contest is None:
            PlaceBackdrop.of(self.context).read_ahead(self)
            if self._table:
                self._table.refresh()
            if self._setup is None:
                from mvm_desktop.ui.table.setup.page import SetUp

                self._setup = SetUp(self.context)
                self._pages.addWidget(self._setup)
            if wanted is not None or self._pages.currentWidget() is not self._setup:
                self._pages.setCurrentWidget(self._setup)
                self._setup.begin((wanted or {}).get("challenger"), self._rematch())
            self._setup.refresh()
            return
        self._last, arriving = (
            self.context.campaign.scene,
            self._pages.currentWidget() is not self.table,
        )
        self._pages.setCurrentWidget(self.table)
        if wanted is None and not arriving:
            self.table.refresh()
            return
        self.table.arrive(dealing=bool(wanted.get("dealing")) if wanted is not None else True)
        if wanted and "uncovered" in wanted:
            self.table.uncover(wanted["uncovered"], moving=False)

    def _rematch(self) -> Contest | None:
        now, then = self.context.campaign.scene, self._last
        same = now and then and (now.number, now.members) == (then.number, then.members)
        return then.contest if then and same else None

    def leave(self) -> None:
        if self._table:
            self._table.cover()

    def in_view(self) -> tuple[int, ...]:
        return tuple(self._contest.opening) if self._contest else ()
