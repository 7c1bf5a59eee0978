"""The first page: a name, a face, and which games."""

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import COURTS, Card
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, field, row
from mvm_desktop.ui.widgets.chips import GAMES, Chips
from mvm_desktop.ui.widgets.fan import CardChoice
from mvm_desktop.ui.widgets.place_picture import genre_picture
from mvm_desktop.ui.widgets.played_by import PlayedBy
from mvm_desktop.ui.widgets.portrait_well import PortraitWell
from mvm_desktop.ui.wizard.page import Page


class NamePage(Page):
    title = "Who are you?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        name = field("Name", "A name")
        name.setFont(theme.font("title"))
        self._name = AutoSave(context, name, self.doing(creation_actions.set_name))
        self._games = Chips("Games", GAMES, self.doing(creation_actions.set_games))
        self._npc = PlayedBy(
            lambda: creation_actions.progress(context.campaign).character,
            lambda npc: context.do(creation_actions.set_npc, npc, context.behind_screen.on),
        )
        self._well = PortraitWell(context, self, theme.scaled(236), self._use_picture)
        self._remove = Button("Remove the picture", lambda: self._use_picture(""), "quiet")
        tarot = Game.CHARIOT in context.campaign.games
        courts = COURTS if tarot else ()
        self._faces = CardChoice(context, "Face", courts, self._use_card, 8, 80)
        below = self._faces if tarot else genre_picture(context)
        others = "a picture, or a court card" if tarot else "a picture"
        self._plays = box(column(Label("Plays", tone="muted"), self._games, spacing=2))
        self._namesake = Label(role="small", tone="muted", wrap=True)
        played_by = column(Label("Played by", tone="muted"), self._npc, spacing=2)
        picture = column(self._well, self._remove, None)
        words = column(
            name,
            self._namesake,
            row(self._plays, played_by, None, spacing=24),
            6,
            Label(f"The wizard draws you as you go. Or use {others}", tone="muted"),
            below,
            spacing=4,
        )
        words.setStretchFactor(below, 1)
        self.setLayout(row(picture, words, spacing=20))
        self.setFocusProxy(name)

    def _use_picture(self, key: str) -> None:
        self.context.do(creation_actions.set_picture, key, None)

    def _use_card(self, card: Card) -> None:
        wanted = self._faces.buttons[card].isChecked()
        self.context.do(creation_actions.set_picture, "", card if wanted else None)

    def lead(self, now: Progress) -> str:
        return "Begin with a name. Your card changes as you choose, and all of it can change later."

    def refresh(self, now: Progress) -> None:
        draft, campaign = now.draft, self.context.campaign
        self._name.show(draft.name)
        twin = campaign.named(draft.name)
        self._namesake.setText("Someone in the cast already has this name." if twin else "")
        plays = zip(Game, (draft.plays_chariot, draft.plays_heart), strict=True)
        self._games.show_choice(tuple(game for game, played in plays if played))
        self._plays.setVisible(len(campaign.games) > 1)
        self._npc.show_choice(draft.npc)
        self._well.show_character(now.character)
        self._remove.setVisible(bool(draft.portrait))
        self._faces.show_chosen(() if draft.portrait else (draft.face,))
