"""The rules reference: topics at the left, the page, and a key to its marks."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.text import count
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.rules.page import TONES, Page
from mvm_desktop.ui.rules.reference import Mark, Topic, matching, search_words, topics
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Stack,
    announce,
    box,
    column,
    empty_state,
    field,
    named,
    row,
)
from mvm_desktop.ui.widgets.fan import Fan
from mvm_desktop.ui.widgets.place_picture import genre_picture

KEY = {
    Mark.DESIGNER: ("Unmarked", "From the designer’s own text."),
    Mark.LATER: ("LATER", "The designer published it afterwards."),
    Mark.HOUSE: ("HOUSE", "Our ruling, where the text is silent."),
    Mark.YOURS: ("YOURS", "Changed in this campaign."),
}
DESIGNERS = {Game.CHARIOT: "Howard David Ingham", Game.MAIN_VOID_MAIN: "Chris (“Bankuei”)"}
# A search for one letter matches nearly everything, and nobody reads that far.
MOST_FOUND = 30
TITLE = Qt.ItemDataRole.UserRole


class RulesScreen(Screen):
    prints = Subject.RULES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ruleset: Ruleset | None = None
        self._topics: list[Topic] = []
        self._search = field("Search the rules", "Search the rules")
        self._search.textChanged.connect(self._searched)
        self._list = named(QListWidget(), "Topics")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentItemChanged.connect(self._chosen)
        self._list.itemClicked.connect(self._search.clear)
        self._page, self._found = Page(context), Label(role="small", tone="muted")
        self._search.returnPressed.connect(self._page.setFocus)
        clear = Button("Clear the search", self._clear, "primary")
        self._nothing = empty_state("Nothing matches", "Try fewer or shorter words.", clear)
        self._pages = Stack(self._page, self._nothing)
        self._pages.setMaximumWidth(theme.scaled(900))
        self._fan = Fan(context, least=120) if Game.CHARIOT in context.campaign.games else None
        self._edit = Button("Edit the tables", lambda: context.navigation.go("tables"))
        key = column(spacing=0, margin=12)
        for mark, (name, text) in KEY.items():
            key.addWidget(Label(name, "strong", TONES[mark]))
            key.addWidget(Label(text, "small", "muted", wrap=True))
        games = context.campaign.games
        credits_ = " ".join(f"{game} is by {DESIGNERS[game]}." for game in games)
        credit = Label(credits_, "small", "muted", wrap=True)
        picture = self._fan or genre_picture(context)
        left = box(column(self._search, self._found, self._list))
        left.setFixedWidth(theme.scaled(216))
        right = box(column(picture, box(key, "panel"), self._edit, credit))
        right.setMinimumWidth(theme.scaled(250))
        right.setMaximumWidth(theme.scaled(460))
        layout = row(None, left, self._pages, right, None, spacing=16, margin=16)
        layout.setStretch(2, 3000)
        layout.setStretch(3, 900)
        self.setLayout(layout)
        context.pictures.deck_changed.connect(self._show)
        QShortcut(QKeySequence.StandardKey.Find, self, self._seek)
        QShortcut(QKeySequence("Escape"), self, self._clear)

    def enter(self, **wanted: Any) -> None:
        if wanted:
            self.refresh()
            self._open(wanted["topic"])
            self._search.setText(wanted["search"])
        self._seek()

    def whereabouts(self) -> dict[str, Any]:
        return {"topic": self._list.currentItem().data(TITLE), "search": self._search.text()}

    def refresh(self) -> None:
        campaign = self.context.campaign
        self._edit.setVisible(Game.CHARIOT in campaign.games)
        if campaign.ruleset == self._ruleset:
            return
        both = len(campaign.games) == len(Game)
        self._ruleset = campaign.ruleset
        self._topics = [t for t in topics(campaign.ruleset) if both or t.game in campaign.games]
        if not self._list.count():
            self._list_topics()
            self._open(self._topics[0].title)
        self._show()

    def _list_topics(self) -> None:
        for at, topic in enumerate(self._topics):
            if not at or topic.game != self._topics[at - 1].game:
                heading = QListWidgetItem(topic.game, self._list)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(theme.font("heading"))
                heading.setForeground(QColor(theme.colours().gold))
                heading.setSizeHint(QSize(0, theme.scaled(36)))
            item = QListWidgetItem(f"  {topic.title}", self._list)
            item.setData(TITLE, topic.title)
            item.setSizeHint(QSize(0, theme.scaled(26)))

    def _open(self, title: str) -> None:
        self._search.setText("")
        for at in range(self._list.count()):
            if self._list.item(at).data(TITLE) == title:
                self._list.setCurrentRow(at)

    def _seek(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _clear(self) -> None:
        self._search.setText("")
        self._seek()

    def _chosen(self) -> None:
        self._search.setText("")
        self._show()

    def _searched(self) -> None:
        self._show()
        announce(self, self._found.text())

    def _show(self) -> None:
        words = search_words(self._search.text())
        title = self._list.currentItem().data(TITLE)
        shown = [each for each in self._topics if each.title == title]
        self._found.setVisible(bool(words))
        self._list.currentItem().setSelected(not words)
        if words:
            found, shown, total = matching(self._topics, words), [], 0
            for each in found:
                if total < MOST_FOUND:
                    shown.append(each)
                total += len(each.passages)
            rest = "; type more to narrow" if len(shown) < len(found) else ""
            self._found.setText(f"{count(total, 'rule')} found{rest}")
        self._pages.turn_to(self._page if shown else self._nothing)
        self._page.show_topics(shown, words)
        if shown and self._fan:
            self._fan.show_cards(*shown[0].cards)
