"""What each card does in the game, and finding cards by it."""

import re

from mvm_desktop.decks.deck import Deck
from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.text import folded, listed, sentence


def kind(card: Card) -> str:
    if card.is_major:
        return f"Major Arcana · {card.rank}"
    return f"{card.suit} · {'court' if card.is_court else 'number'} card"


def meanings(card: Card, ruleset: Ruleset) -> list[tuple[str, str]]:
    """Headings and their text, from the campaign's tables."""
    found = [("Omen", ruleset.omens.get(card, "")), ("Relationship", ruleset.courts.get(card, ""))]
    for fate in ruleset.fates:
        if card in fate.cards:
            others = listed(each for each in fate.cards if each is not card)
            shared = f" Its other card is {others}." if others else ""
            found.append((f"Fate: {fate.name}", f"{sentence(fate.boon)}{shared}".strip()))
    if card.suit:
        found.append((card.suit, ruleset.suits.get(card.suit, "")))
    return [(heading, sentence(text)) for heading, text in found if text]


def in_a_contest(card: Card) -> str:
    if card.is_major:
        return "Draws the round, unless someone holds. Then everyone may change suit and attribute."
    bonus = f"Gives +1 {card.suit} if that is your contest suit"
    if card.is_court:
        return (
            f"Beats any number, and counts {card.rank} against a court. {bonus}, and +1 if it is "
            "one of your relationships."
        )
    return f"Adds {card.rank} to your total, and loses to any court. {bonus}."


def search(text: str, ruleset: Ruleset, deck: Deck) -> list[Card]:
    """Cards by name, or failing that by what they mean and show."""
    if (named := cards_matching(text)) and text.isascii():
        return named
    starts = [re.compile(rf"\b{word}") for word in re.findall(r"\w+", folded(text[:80]))]

    def words(card: Card) -> str:
        said = (" ".join(pair) for pair in meanings(card, ruleset))
        return folded(" ".join((card.name, kind(card), deck.description(card), *said)))

    return [
        card for card in DECK if (about := words(card)) and all(s.search(about) for s in starts)
    ]
