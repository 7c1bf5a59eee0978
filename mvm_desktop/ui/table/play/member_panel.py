"""The words beside a member's card: their points, their cards left, and what they play with."""

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.model.character import ChariotPart
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.round import Contestant
from mvm_desktop.model.chariot.views import MemberView
from mvm_desktop.model.text import count
from mvm_desktop.model.things import signed, used_names
from mvm_desktop.ui import theme
from mvm_desktop.ui.table.play.beats import Beat
from mvm_desktop.ui.table.play.geometry import BoardGeometry, MemberPlace
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.widgets.basics import Label, Line, column, discard, row, short, styled
from mvm_desktop.ui.widgets.suit_tokens import SuitTokens


def warning(state: BoardState, member: MemberView) -> str:
    """Both ways to lose, once either is a round away."""
    ending = state.table.ending
    if member.out and not (ending and ending.winner == state.table.side_of(member.id)):
        return f"Out of {member.out}"
    if member.going_without:
        return "No card for it"
    if ending or state.beat is not Beat.VERDICT:
        return ""
    at_stake = max(1, len(state.table.opponents(member.id)))
    if member.scores.points <= at_stake:
        points = "Last point" if member.scores.points == 1 else "Last points"
        return f"{points} and card" if member.cards == 1 else points
    return "Last card" if member.cards == 1 else ""


class MemberPanel(QFrame):
    def __init__(self, parent: QWidget, side: int, places: BoardGeometry) -> None:
        super().__init__(parent)
        duel, tone = places.duel, theme.SIDES[side]
        self._duel, self._roomy = duel, places.roomy
        self.tokens = SuitTokens(theme.scaled(33 if duel else 22))
        self._name = Line(role="play", tone=tone, centre=True)
        self._terms = Line(role="play", centre=True)
        self._others = Line(role="small", tone="muted", centre=True)
        self._things = Line(role="small", tone="gold", centre=True)
        self._boon = Label(role="small", tone="gold", wrap=True, centre=True)
        self._boon.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._cards = Label(role="play", centre=True)
        if duel:
            layout = column(self.tokens, self._terms, self._others, self._boon, spacing=0)
        elif places.roomy:
            layout = column(
                self._name, self.tokens, self._terms, self._things, self._cards, spacing=0
            )
        else:
            layout = column(self._name, row(None, self.tokens, self._cards, None), spacing=0)
        self.setLayout(layout)
        # It lies on their card, outside the panel.
        self._warning = styled(Label(role="play", centre=True), "warning")
        self._warning.setParent(parent)
        for widget in (self, self._warning):
            widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show()

    def discard(self) -> None:
        discard(self._warning)
        discard(self)

    def show_member(self, state: BoardState, member: MemberView, place: MemberPlace) -> None:
        scores, lost, change = member.scores, 0, ""
        last = state.table.rounds[-1] if state.showing_result else None
        if last and state.beat >= Beat.LOSSES and (made := last.plays.get(member.id)):
            had = (made.suits if made.card else made.by.suits)[made.by.suit]
            lost = had - last.suits[member.id][made.by.suit] if made.by.suit is scores.suit else 0
            if self._duel and not state.table.ending:
                gained = had - made.by.suits[made.by.suit]
                change = " ".join(f"{n:+}" for n in (gained, -lost) if n).replace("-", "−")
        self.setGeometry(place.words)
        self.tokens.show_points(scores.suit, scores.points, lost, change)
        terms, cards = wording.terms(scores), count(member.cards, "card")
        self._terms.setText(wording.terms(scores, brief=True))
        if self._duel:
            others = (f"{suit} {n}" for suit, n in scores.suits.items() if suit != scores.suit)
            self._others.setText(" · ".join(others))
            self._boon.setText(self._boon_of(state, member))
        else:
            self._show_name(scores)
            self._cards.setText(cards)
            self._cards.setVisible(place.words.width() >= theme.scaled(150))
        self.setAccessibleName(f"{scores.name}: {terms}, {cards} left")
        self.setVisible(not place.aside)
        self._show_warning("Out" if place.aside else warning(state, member), place)
        said = warning(state, member)
        self._warning.setAccessibleName(f"{scores.name}: {said}" if said else "")

    def _show_name(self, scores: Contestant) -> None:
        """Their adds go on a line below their scores. In a crowd, things go beside the name."""
        beside = "" if self._roomy else used_names(scores.using)
        self._name.setText(f"{scores.name} · {beside}" if beside else scores.name)
        if self._roomy:
            other = scores.adds - sum(each.add.points for each in scores.using)
            adds = [f"Adds {signed(other)}"] if other else []
            self._things.setText(" · ".join([*adds, *map(str, scores.using)]))
            self._things.setVisible(bool(adds or scores.using))
            self._terms.setText(wording.terms(replace(scores, adds=0, using=())))

    def _boon_of(self, state: BoardState, member: MemberView) -> str:
        """What they bring to it: things and Heart, or else their Fate's boon."""
        brought = [*map(str, member.scores.using)]
        if member.declares:
            brought.append(f"Acting out of {member.declares}")
        part = state.characters[member.id].chariot
        fate = state.ruleset.fate(part.fate) if isinstance(part, ChariotPart) else None
        room = round(self.width() * 1.75)
        boon = short(" · ".join(brought) or (fate.boon if fate else ""), 300)
        return self._boon.fontMetrics().elidedText(boon, Qt.TextElideMode.ElideRight, room)

    def _show_warning(self, text: str, place: MemberPlace) -> None:
        self._warning.setText(text)
        self._warning.setVisible(bool(text))
        size, card = self._warning.sizeHint(), place.card.rect.toRect()
        box = QRect(0, 0, min(size.width() + theme.scaled(16), place.words.width()), size.height())
        box.moveCenter((card if self._roomy else place.words).center())
        # Clear of the name at the card's foot.
        box.moveBottom(card.bottom() - card.height() // 7)
        self._warning.setGeometry(box)
