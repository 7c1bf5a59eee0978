"""The three tables: Culture, Station and Fate."""

from functools import partial

from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import why_closed
from mvm_desktop.model.text import listed
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import announce, column, short
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.medallion import Medallion, gives
from mvm_desktop.ui.wizard.page import Page
from mvm_desktop.ui.wizard.tiles import Choice, Tiles


class TablePage(Page):
    def lay_out(self, tiles: dict[str, Choice], columns: int, least: int, *more: Choice) -> None:
        self.tiles = tiles
        self.grid = Tiles([*tiles.values(), *more], columns, least)
        self.setLayout(column(self.grid))
        for tile in (*tiles.values(), *more):
            # A tile checks itself when pressed, even if nothing came of it.
            tile.clicked.connect(self._recheck)

    def _recheck(self) -> None:
        self.refresh(creation_actions.progress(self.context.campaign))

    def check(self, chosen: str) -> None:
        for name, tile in self.tiles.items():
            tile.setChecked(name == chosen)


class CulturePage(TablePage):
    title = "Where were you born?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        tiles = {
            row.name: Choice(
                row.name,
                Medallion("cultures", row.name),
                gives(row.bonus),
                row.text,
                self.doing(creation_actions.choose_culture, row.name),
                type_size="text",
            )
            for row in context.campaign.ruleset.cultures
        }
        self.lay_out(tiles, 5, 90)

    def lead(self, now: Progress) -> str:
        if row := now.ruleset.culture(now.draft.culture):
            return f"Stations open to the {short(row.name, 40)} Culture: {listed(row.stations)}."
        return "Your Culture gives attribute points, and decides which Stations are open to you."

    def refresh(self, now: Progress) -> None:
        self.check(now.draft.culture)


class StationPage(TablePage):
    title = "What is your place?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        tiles = {
            row.name: Choice(
                row.name,
                Medallion("stations", row.name),
                gives(row.bonus),
                row.text,
                partial(self._choose, row.name),
            )
            for row in context.campaign.ruleset.stations
        }
        self.lay_out(tiles, 4, 64)

    def _choose(self, name: str) -> None:
        campaign = self.context.campaign
        if why := why_closed(
            campaign.ruleset, creation_actions.progress(campaign).draft.culture, name
        ):
            # The tile already shows it.
            announce(self, why)
        else:
            self.context.do(creation_actions.choose_station, name)

    def lead(self, now: Progress) -> str:
        return "Your Station is the class that you came from, and who you are now."

    def refresh(self, now: Progress) -> None:
        self.check(now.draft.station)
        for row in now.ruleset.stations:
            why = why_closed(now.ruleset, now.draft.culture, row.name)
            self.tiles[row.name].say(why or row.text, closed=bool(why))
        self.grid.arrange()


class FatePage(TablePage):
    title = "Where are you going?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        tiles = {
            row.name: Choice(
                row.name,
                Fan(context, *row.cards),
                gives(row.bonus),
                f"{listed(row.cards)}. {row.boon}",
                self.doing(creation_actions.choose_fate, row.name),
                compact=True,
            )
            for row in context.campaign.ruleset.fates
        }
        self._deck = Fan(context, None)
        about = "Turn over one of the Major Arcana, and take its Fate."
        draw = Choice("Draw from the deck", self._deck, "Let it choose", about, self._draw, True)
        draw.setCheckable(False)
        self.lay_out(tiles, 6, 72, draw)

    def _draw(self) -> None:
        if self.context.do(creation_actions.draw_fate, self.context.chance):
            announce(self, self.lead(creation_actions.progress(self.context.campaign)))

    def lead(self, now: Progress) -> str:
        row = now.ruleset.fate(now.draft.fate)
        if row is None:
            return "Your Fate is your part in the coming catastrophe. Choose one, or draw a card."
        drew = f"You drew {now.draft.drawn}. " if now.draft.drawn else ""
        return f"{drew}{short(row.name, 40)}. {row.boon}"

    def refresh(self, now: Progress) -> None:
        self.check(now.draft.fate)
        drawn = now.draft.drawn
        self._deck.show_cards(drawn, flip=drawn is not None and self.isVisible())
