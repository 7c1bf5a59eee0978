"""A single card, turned over for its meaning."""

from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import sentence


def _meaning(card: Card, ruleset: Ruleset) -> str:
    if card.suit and not card.is_court:
        return ruleset.suits.get(card.suit, "")
    return (ruleset.courts if card.is_court else ruleset.omens).get(card, "")


def name_omen(campaign: Campaign, card: Card) -> Change:
    """Record an omen, and move no card. One from a real deck is shuffled back into it."""
    entry = Entry(
        Kind.OMEN,
        title=f"An omen: {card}",
        text=sentence(_meaning(card, campaign.ruleset)),
        cards=(card,),
        contest=campaign.contest.number if campaign.contest else 0,
    )
    return Change(campaign, "Draw an omen", (entry,), Secrecy.SHOWS)


def draw_omen(campaign: Campaign, chance: Random) -> Change:
    """Once hands are dealt it is the top of the deck, and is spent. Until then it is any card."""
    scene = campaign.scene
    if scene and scene.real_cards:
        raise Refused("This scene is played with real cards. Draw one of those, and name it.")
    if not (scene and scene.dealt):
        return name_omen(campaign, chance.choice(DECK))
    deck, spent = scene.deck, scene.spent
    if not deck:
        deck, spent = tuple(chance.sample(spent, len(spent))), ()
    if not deck:
        raise Refused("Every card is in a hand, so there is none to draw.")
    scene = replace(scene, deck=deck[1:], spent=(*spent, deck[0]))
    return name_omen(replace(campaign, scene=scene), deck[0])
