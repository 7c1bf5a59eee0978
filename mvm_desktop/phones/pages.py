"""A phone's page as HTML. The templates are given a `PhoneView`, and never the campaign."""

from collections.abc import Generator
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec import Struct

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.character import Character, Declaration
from mvm_desktop.model.chariot import wording
from mvm_desktop.model.chariot.round import play
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import actions as heart
from mvm_desktop.model.heart import roll
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count, listed
from mvm_desktop.phones.messages import Show, Tab
from mvm_desktop.phones.view import Hand, PhoneView, Snapshot, heart_choices, phone_view


class Page(Struct, frozen=True):
    html: str
    # The paths of its pictures, which are all that this phone may fetch.
    pictures: frozenset[str]
    shows_hand: bool = False


class _Pictures:
    def __init__(self, deck: str) -> None:
        self._deck, self.paths = deck, set[str]()

    def card(self, card: Card) -> str:
        self.paths.add(path := f"/card/{DECK.index(card):02}")
        return f"{path}?deck={quote(self._deck, safe='')}"

    def portrait(self, character: Character) -> str:
        if not character.portrait:
            return self.card(character.face) if character.face else "/icon.svg"
        return self.stored(character.portrait)

    def stored(self, key: str) -> str:
        self.paths.add(path := f"/picture/{key}")
        return quote(path)


def _cut(text: str, most: int = 60) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _prospect(view: PhoneView, hand: Hand, card: Card) -> list[str]:
    if hand.member:
        return wording.prospect(hand.member.scores, card, view.ruleset)
    return wording.prospect_at_rest(hand.owner, card, view.ruleset)


def _badge(hand: Hand, card: Card) -> str:
    """What a card would count as, in the room that a fan leaves."""
    if hand.member is None:
        return ""
    return "Draw" if card.is_major else str(play(hand.member.scores, card).total)


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(cut=_cut, count=count, listed=listed)
_TEMPLATES.globals.update(
    Declaration=Declaration,
    Kind=Kind,
    POOL=POOL,
    badge=_badge,
    dice=roll,
    dice_story=heart.dice_story,
    outcome=heart.outcome,
    prospect=_prospect,
    wording=wording,
)


def prepare() -> Generator[None, None, None]:
    """Compile the templates, which would otherwise hold up a frame at each page's first use."""
    for name in _TEMPLATES.list_templates():
        yield
        _TEMPLATES.get_template(name)


def outside(card: Card | None, deck: str) -> Page:
    """For a phone that waits with this card, or with None has been sent away."""
    pictures = _Pictures(deck)
    html = _TEMPLATES.get_template("outside.html").render(card=card, pictures=pictures)
    return Page(html, frozenset(pictures.paths))


def _people(view: PhoneView) -> dict[Tab, list[Character]]:
    """The tabs, each with the characters that it can turn to. Those in the scene come first."""
    own = sorted(view.own.characters, key=lambda each: (each.id not in view.present, each.retired))
    tabs: dict[Tab, list[Character]] = {}
    if Game.CHARIOT in view.games and (view.gm or any(each.chariot for each in own)):
        tabs["hand"] = [hand.owner for hand in view.hands]
    hearts = [each for each in own if each.heart and not (each.retired or is_hidden(each))]
    if Game.MAIN_VOID_MAIN in view.games and hearts:
        tabs["heart"] = hearts
    tabs["sheet"] = own
    if view.gm:
        tabs["notes"] = []
    return {**tabs, "story": []}


def _calling(view: PhoneView) -> dict[Tab, int]:
    """The tabs on which the table is waiting for them, and for whom."""
    calling: dict[Tab, int] = {}
    if hand := next((each for each in view.hands if each.to_play), None):
        calling["hand"] = hand.owner.id
    rolling = view.own.roll.who if view.own.roll else 0
    if any(each.id == rolling for each in view.own.characters):
        calling["heart"] = rolling
    if view.own.handout:
        calling["story"] = 0
    return calling


def seated(
    snapshot: Snapshot, player: Player, show: Show, deck: str, suspense: bool = False
) -> Page:
    view, pictures = phone_view(snapshot, player), _Pictures(deck)
    tabs, calling = _people(view), _calling(view)
    tab = show.tab if show.tab in tabs else next(iter(tabs))
    people = {each.id: each for each in tabs[tab]}
    wanted = (show.who, calling.get(tab), *people)
    who = next((people[each] for each in wanted if each in people), None)
    hand = next((each for each in view.hands if each.owner is who and tab == "hand"), None)
    html = _TEMPLATES.get_template(f"{tab}.html").render(
        view=view,
        tabs=tabs,
        tab=tab,
        calling=calling,
        who=who,
        asked_for=show.who,
        hand=hand,
        choices=heart_choices(snapshot.campaign, who.id) if who and tab == "heart" else None,
        suspense=suspense,
        pictures=pictures,
    )
    return Page(html, frozenset(pictures.paths), shows_hand=hand is not None)
