"""The Heart screen: whoever is chosen on the stage, beside the scene and the party."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QPaintEvent

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import epilogue, pandora
from mvm_desktop.model.heart.roll import Roll
from mvm_desktop.model.text import count
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart import example
from mvm_desktop.ui.heart.banner import Banner
from mvm_desktop.ui.heart.buttons import large
from mvm_desktop.ui.heart.guide import HeartGuide
from mvm_desktop.ui.heart.neon import light_up, world_backdrop
from mvm_desktop.ui.heart.party import Party
from mvm_desktop.ui.heart.scene_panel import ScenePanel
from mvm_desktop.ui.heart.stage import TABS, Stage
from mvm_desktop.ui.heart.tokens import MOST_TOKENS, LooseToken, ask_to_give
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.autosave import shortcut
from mvm_desktop.ui.widgets.basics import (
    Button,
    Stack,
    announce,
    box,
    column,
    discard,
    empty_state,
    row,
    short,
)
from mvm_desktop.ui.widgets.heart_track import heart_colour

if TYPE_CHECKING:
    from mvm_desktop.ui.heart.epilogue import Epilogue
    from mvm_desktop.ui.heart.finale import Finale

SIDE_WIDTH = 296


class HeartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        light_up(self)
        self._who = 0
        # The scene in which each character's Pandora last came up.
        self._pandoras: dict[int, int] = {}
        self._stage: Stage | None = None
        self._finale: Finale | None = None
        self._epilogue: Epilogue | None = None
        self._seen, self._last_entry = context.campaign, 0
        self._history_moved = self._dragged = False
        self._ground = world_backdrop(context)
        self._scene, self._party = ScenePanel(context), Party(context)
        self._party.chosen.connect(self._choose)
        self._party.dropped.connect(self._drop_token)
        wizard = partial(context.navigation.go, "wizard")
        more = Button("Make another character", wizard)
        self._ending = large(Button("Read the epilogue", self._open_epilogue), "neon")
        side = box(column(self._scene, self._party, self._ending, more, spacing=6))
        side.setFixedWidth(theme.scaled(SIDE_WIDTH))
        if context.store.in_example:
            more.hide()
        self._room = row(side, spacing=14, margin=10)
        self._table = box(self._room)
        self._empty = empty_state(
            "Nobody has a Heart yet",
            "Main Void Main needs three traits, one Pandora, and a number from 1 to 9.",
            Button("Make a character", wizard, "primary"),
            Button("Ready-made…", self._ready_made),
            Button("Write the quicksheet", partial(context.navigation.go, "setting")),
        )
        self._pages = Stack(self._table, self._empty)
        self._guide = HeartGuide(context, self) if context.store.in_example else None
        self.setLayout(column(*filter(None, [self._guide, self._pages]), spacing=0))
        self._banner = Banner(context, self)
        shortcut(context, self, "Ctrl+G", self._give_key)
        context.store.history_moved.connect(self._note_history_move)
        context.phones.die_thrown.connect(self._throw_for_phone)

    def enter(
        self, who: int = 0, finale: bool = False, ending: bool | None = None, **wanted: Any
    ) -> None:
        """A character's Finale opens if it has just come, or if `finale` asks for it.

        The epilogue opens if `ending` asks for it, or by default once the story is told.
        """
        context, campaign = self.context, self.context.campaign
        self._read_pandoras()
        self._drop_pages()
        self._last_entry = context.store.records.last_entry_id()
        if who:
            # Or an undo made on another screen would turn this one away from them.
            self._history_moved = False
        self._who = who or (campaign.roll.who if campaign.roll else self._who)
        if self._stage and (who or campaign.roll):
            self._stage.show_tab(TABS[0])
        character = campaign.characters.get(who)
        part = character.heart if character else None
        come = part and part.finale_pending and not part.finale_delayed
        self._party.setFocus()
        if character and part and (finale or (come and not character.retired)):
            from mvm_desktop.ui.heart.finale import Finale

            self._finale = Finale(context, who, part.finale_delayed, self._close_finale)
            self._finale.turned.connect(self._advise)
            self._pages.add(self._finale)
        elif (not who if ending is None else ending) and epilogue.story_is_told(campaign):
            self._open_epilogue()

    def leave(self) -> None:
        self._party.cancel_drag()
        self._banner.dismiss()

    def whereabouts(self) -> dict[str, Any]:
        return {"who": self._who, "finale": bool(self._finale), "ending": bool(self._epilogue)}

    def in_view(self) -> tuple[int, ...]:
        return (self._who,) if self._who else ()

    def print_preview(self) -> None:
        if self._epilogue:
            preview(self.context, self, Subject.EPILOGUE)
        else:
            super().print_preview()

    def _read_pandoras(self) -> None:
        entries = self.context.store.records.entries(kinds=[Kind.PANDORA])
        self._pandoras = pandora.last_scenes(entries)

    def _throw_for_phone(self, thrown: Roll, action: Callable[[Campaign], Change]) -> None:
        # A screen that has been replaced is hidden, but listens until it is deleted.
        if self._stage and self.isVisible():
            self._stage.play.throw_for_phone(thrown, action)

    def _note_history_move(self) -> None:
        self._history_moved = True

    def _follow_undo(self) -> None:
        """Turn to whoever an undo or redo changed."""
        old, new = self._seen, self.context.campaign
        self._read_pandoras()
        changed = [c.id for c in heart_actions.party(new) if old.characters.get(c.id) != c]
        if old.roll != new.roll and (roll := new.roll or old.roll):
            changed = [roll.who]
        if changed and self._who not in changed:
            self._who = changed[0]

    def _news(self) -> Entry | None:
        """What has just happened in the story, wherever it was done."""
        records, known = self.context.store.records, self._last_entry
        self._last_entry = records.last_entry_id()
        return None if self._history_moved or self._last_entry == known else records.latest_entry()

    def refresh(self) -> None:
        if self._stage and self._stage.play.tumbling:
            return
        campaign, before, news = self.context.campaign, self._seen, self._news()
        if self._history_moved:
            self._follow_undo()
        elif news and news.kind is Kind.PANDORA:
            self._read_pandoras()
        self._seen, self._history_moved = campaign, False
        if (ground := world_backdrop(self.context)) != self._ground:
            self._ground = ground
            self.update()
        ground.read_ahead(self)
        self._party.show_party(self._who)
        self._who = self._party.who
        self._scene.refresh()
        self._ending.setVisible(epilogue.story_is_told(campaign))
        outdated = self._epilogue and self._epilogue.leads != epilogue.leads(campaign)
        if outdated or (self._finale and self._finale.over):
            self._drop_pages()
        self._show_stage()
        usual = self._table if self._who else self._empty
        self._pages.turn_to(self._finale or self._epilogue or usual)
        if self._finale:
            self._finale.refresh()
        elif news and (receiver := before.characters.get(news.who[-1] if news.who else 0)):
            self._act_out(news, receiver.scores().get("Plot points", 0))
        self._advise()

    def _act_out(self, news: Entry, points_before: int) -> None:
        if not self._stage:
            return
        colours, card = theme.colours(), self._stage.card
        over_card = card.card().toRect().translated(card.mapTo(self, QPoint()))
        was, now = news.hearts.get(self._who, (0, 0))
        if news.kind is Kind.PANDORA:
            stage = QRect(self._pages.pos(), self._pages.size())
            self._banner.proclaim("Pandora", news.text, QColor(colours.neon), stage)
            announce(self, f"{short(news.title, 120)}.")
        elif news.kind is Kind.PLOT_POINTS:
            giver, receiver = (self.context.campaign.characters[who] for who in news.who)
            points = receiver.scores()["Plot points"] - points_before
            to_or_from = f"from {giver.name}" if receiver.id == self._who else f"to {receiver.name}"
            self._banner.proclaim(
                count(points, "point"), to_or_from, QColor(colours.gold), over_card
            )
            for index in range(0 if self._dragged else min(points, MOST_TOKENS)):
                LooseToken(self.window(), self._token_place(giver.id)).fly(
                    self._token_place(receiver.id),
                    self.context.duration(motion.FLIGHT + 3 * motion.STAGGER * index),
                )
        elif news.kind is Kind.ROLL and was != now:
            way, end = ("and rising", MAX_HEART) if now > was else ("and falling", 0)
            self._banner.proclaim(f"Heart {now}", way, heart_colour(end), over_card)

    def _token_place(self, who: int) -> QPoint:
        if self._stage and who == self._who:
            return self._stage.mapTo(self.window(), self._stage.token_place(0))
        return self._party.token_place(who)

    def _advise(self) -> None:
        if self._guide and self._stage:
            finale = self._finale.state if self._finale else ""
            shown = self._stage.play.showing_die
            self._guide.point(example.advise(self.context, self._who, shown, finale))

    def _show_stage(self) -> None:
        old = self._stage
        if (old.who if old else 0) != self._who:
            self._stage = None
            self._banner.dismiss()
            if old:
                discard(old)
                self._room.removeWidget(old)
            if self._who:
                self._stage = Stage(self.context, self._who, self._ask_to_give)
                self._stage.play.landed.connect(self.refresh)
                self._stage.play.finished.connect(self._advise)
                self._stage.show_tab(old.tab if old else TABS[0])
                self._room.insertWidget(0, self._stage, 1)
        if self._stage:
            self._stage.refresh(self._pandoras.get(self._who))

    def _choose(self, who: int) -> None:
        self._who = who
        self._show_stage()
        self.refresh()

    def _drop_pages(self) -> None:
        for page in (self._finale, self._epilogue):
            if page:
                self._pages.drop(page)
        self._finale = self._epilogue = None

    def _back_to_the_party(self) -> None:
        playing = [c.id for c in heart_actions.party(self.context.campaign) if not c.retired]
        if playing and self._who not in playing:
            self._who = playing[0]
        self._drop_pages()
        self.refresh()
        self._party.setFocus()

    def _close_finale(self) -> None:
        if epilogue.story_is_told(self.context.campaign):
            self._open_epilogue()
        else:
            self._back_to_the_party()

    def _open_epilogue(self) -> None:
        from mvm_desktop.ui.heart.epilogue import Epilogue

        self._drop_pages()
        self._epilogue = Epilogue(self.context, self._back_to_the_party)
        self._pages.add(self._epilogue)
        self.refresh()
        self._epilogue.setFocus()

    def _ready_made(self) -> None:
        from mvm_desktop.ui.cast.adding import choose_ready_made

        choose_ready_made(self.context, self)

    def _give_key(self) -> None:
        if self._stage and self._stage.isVisible():
            self._stage.give.click()

    def _ask_to_give(self) -> None:
        def give(receiver: int, points: int) -> bool:
            return self.context.do(heart_actions.give, self._who, receiver, points)

        ask_to_give(self.context, self, self._who, give)

    def _drop_token(self, giver: int, receiver: int) -> None:
        # The token in the hand is already on its way.
        self._dragged = True
        self.context.do(heart_actions.give, giver, receiver)
        self._dragged = False

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, self._ground)
