"""Pages for the middle of the table: a rules aid for each game, and the quicksheet."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import MAJORS, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.sheets import ornament, rules_text
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.heart import heart_chances, heart_track
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import BODY, SMALLEST, STRONG, Style


def _sections(
    flow: Flow, sections: Sequence[rules_text.Section], size: float, indent: float, accent: str = ""
) -> None:
    """Titled tables of terms, spaced to fill the rest of the column."""
    style, rows = BODY.at(size), [meaning or " " for _, terms in sections for _, meaning in terms]
    spare = flow.room - sum(flow.height_of(meaning, style, indent) for meaning in rows)
    gap = max(2, min(16, (spare - (ornament.HEADING_HEIGHT + 6) * len(sections)) / len(rows)))
    for title, terms in sections:
        flow.heading(title, colour=accent)
        for term, meaning in terms:
            flow.need(min(flow.height_of(meaning, style, indent), 60))
            flow.page.text(term, STRONG.at(size), flow.left, flow.y, indent, flow.inks.heading)
            flow.write(meaning or " ", style, indent=indent)
            flow.y += gap
            flow.page.rule(
                flow.left, flow.left + flow.width, flow.y - gap / 2, flow.inks.rule, 0.25
            )
        flow.y += 6


def _chariot_aid(press: Press, campaign: Campaign) -> list[Page]:
    flow, rules = Flow(press, "Chariot rules aid", rules_text.HOUSE_NOTE, 2), campaign.ruleset
    flow.banner("Chariot", "Contests at a glance, from the game by Howard David Ingham")
    contests = [
        (title, tuple((term, text.format(hand=rules.hand_size)) for term, text in terms))
        for title, terms in rules_text.CHARIOT
    ]
    _sections(flow, contests, 10, 44)
    flow.next_column()
    tables = [
        ("Omens of the Majors†", tuple((card.name, rules.omens.get(card, "")) for card in MAJORS)),
        ("Suits†", tuple((suit, rules.suits.get(suit, "")) for suit in Suit)),
        ("Attributes†", tuple((each, rules.attributes.get(each, "")) for each in Attribute)),
    ]
    _sections(flow, tables, 8.5, 71)
    return flow.finish()


def _heart_aid(press: Press) -> list[Page]:
    flow, side = Flow(press, "Main Void Main rules aid", rules_text.HOUSE_NOTE), 32
    flow.banner("Main Void Main", "The rules at a glance, from the game by Chris (Bankuei)", True)
    flow.heading("The Heart track", "Your chance on one die", colour=flow.inks.heart)
    heart_track(flow.page, None, flow.take(side + 20).adjusted(2, 2, -2, 0), side)
    heart_chances(flow.page, flow.take(42).adjusted(2, 0, -2, 0), side)
    _sections(flow, rules_text.MAIN_VOID_MAIN, 12, 70, flow.inks.heart)
    return flow.finish()


def rules_aid(press: Press, campaign: Campaign, game: Game) -> list[Page]:
    return _chariot_aid(press, campaign) if game is Game.CHARIOT else _heart_aid(press)


def quicksheet(press: Press, campaign: Campaign) -> list[Page]:
    """One page if any type size allows, with the room to spare ruled for writing."""
    (_, setting), *answers = campaign.quicksheet.answers()
    flow = Flow(press, "Quicksheet", campaign.name)
    flow.banner(campaign.name, f"Quicksheet  ·  {setting}", Game.MAIN_VOID_MAIN in campaign.games)

    def spare(style: Style) -> float:
        heights = (flow.height_of(text.strip() or " ", style) for _, text in answers)
        return flow.room - sum(height + ornament.HEADING_HEIGHT + 6 for height in heights)

    styles = map(BODY.at, (13, 12, 11, 10, 9, SMALLEST))
    style = next((each for each in styles if spare(each) >= 0), BODY)
    share = max(0, spare(style) / len(answers))
    for label, text in answers:
        flow.heading(label, keep=style.leading)
        flow.write(text.strip(), style)
        height = share + (0 if text.strip() else style.leading)
        ornament.ruled(flow.page, QRectF(flow.left, flow.y - 2, flow.width, height), 17)
        flow.y += height + 6
    return flow.finish()
