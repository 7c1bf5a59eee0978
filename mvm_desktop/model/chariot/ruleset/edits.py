"""Changing a campaign's tables. No character is ever touched."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import MAJORS, Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset.checks import NUMBERS, problems
from mvm_desktop.model.chariot.ruleset.tables import (
    Culture,
    Fate,
    Holding,
    Row,
    Ruleset,
    Station,
    Table,
)
from mvm_desktop.model.errors import refuse
from mvm_desktop.model.unique_names import unused

Subject = Card | Suit | Attribute


def adopt(campaign: Campaign, ruleset: Ruleset, label: str, merge: str = "") -> Change:
    refuse(problems(ruleset))
    return Change(replace(campaign, ruleset=ruleset), label, merge=merge and f"ruleset {merge}")


def _with_rows(ruleset: Ruleset, table: Table, rows: Sequence[Row]) -> Ruleset:
    return replace(ruleset, **{table.field: tuple(rows)})


def _revised(ruleset: Ruleset, table: Table, at: int, **fields: object) -> Ruleset:
    rows = list(ruleset.rows(table))
    rows[at] = replace(rows[at], **fields)
    return _with_rows(ruleset, table, rows)


def _station_becomes(ruleset: Ruleset, old: str, new: str | None) -> Ruleset:
    def stations(culture: Culture) -> tuple[str, ...]:
        names = (new if each == old else each for each in culture.stations)
        return tuple(each for each in names if each is not None)

    cultures = tuple(replace(each, stations=stations(each)) for each in ruleset.cultures)
    return replace(ruleset, cultures=cultures)


def add_row(campaign: Campaign, table: Table) -> Change:
    """The new row is last. It starts open to all, with no bonus, and with cards that are free."""
    ruleset = campaign.ruleset
    rows = ruleset.rows(table)
    name = unused(f"New {table}", (each.name for each in rows))
    row: Row
    if table is Table.CULTURE:
        row = Culture(name, {}, tuple(each.name for each in ruleset.stations))
    elif table is Table.STATION:
        row = Station(name, {})
        opened = (replace(each, stations=(*each.stations, name)) for each in ruleset.cultures)
        ruleset = replace(ruleset, cultures=tuple(opened))
    else:
        by_use = sorted(MAJORS, key=lambda card: sum(card in each.cards for each in ruleset.fates))
        row = Fate(name, (by_use[0], by_use[1]), {})
    return adopt(campaign, _with_rows(ruleset, table, (*rows, row)), f"Add a {table}")


def remove_row(campaign: Campaign, table: Table, at: int) -> Change:
    rows = list(campaign.ruleset.rows(table))
    name = rows.pop(at).name
    ruleset = _with_rows(campaign.ruleset, table, rows)
    if table is Table.STATION:
        ruleset = _station_becomes(ruleset, name, None)
    return adopt(campaign, ruleset, f"Remove the {table} {name}")


def rename_row(campaign: Campaign, table: Table, at: int, name: str) -> Change:
    old, name = campaign.ruleset.rows(table)[at].name, name.strip()
    ruleset = _revised(campaign.ruleset, table, at, name=name)
    if table is Table.STATION:
        ruleset = _station_becomes(ruleset, old, name)
    # A character still in the wizard keeps the choice under its new name.
    if campaign.draft and getattr(campaign.draft, table.lower()) == old:
        campaign = replace(campaign, draft=replace(campaign.draft, **{table.lower(): name}))
    return adopt(campaign, ruleset, f"Rename a {table}", f"{table} {at} name")


def describe_row(campaign: Campaign, table: Table, at: int, text: str) -> Change:
    field = "boon" if table is Table.FATE else "text"
    ruleset = _revised(campaign.ruleset, table, at, **{field: text})
    return adopt(campaign, ruleset, f"Describe a {table}", f"{table} {at} text")


def set_row_look(campaign: Campaign, table: Table, at: int, parts: Mapping[str, str]) -> Change:
    """`parts` are by their field of `Look`. A Fate keeps only the emblem."""
    ruleset = _revised(campaign.ruleset, table, at, emblem=parts.get("emblem", ""))
    if table is not Table.FATE:
        look = {field: key for field, key in parts.items() if field != "emblem"}
        ruleset = _revised(ruleset, table, at, look=look)
    return adopt(campaign, ruleset, f"Choose a {table}’s look")


def set_bonus(
    campaign: Campaign, table: Table, at: int, attribute: Attribute, points: int
) -> Change:
    bonus = {**campaign.ruleset.rows(table)[at].bonus, attribute: points}
    ruleset = _revised(campaign.ruleset, table, at, bonus={k: v for k, v in bonus.items() if v})
    return adopt(campaign, ruleset, f"Set a {table}’s bonus", f"{table} {at} {attribute}")


def set_open(campaign: Campaign, culture: int, station: int, is_open: bool) -> Change:
    ruleset = campaign.ruleset
    before = ruleset.cultures[culture].stations
    names = tuple(
        each.name
        for at, each in enumerate(ruleset.stations)
        if (is_open if at == station else each.name in before)
    )
    label = f"{'Open' if is_open else 'Close'} a Station"
    return adopt(campaign, _revised(ruleset, Table.CULTURE, culture, stations=names), label)


def set_fate_card(campaign: Campaign, at: int, place: int, card: Card) -> Change:
    """Choosing the Fate's other card swaps the two."""
    cards = list(campaign.ruleset.fates[at].cards)
    if card in cards:
        cards[cards.index(card)] = cards[place]
    cards[place] = card
    ruleset = _revised(campaign.ruleset, Table.FATE, at, cards=tuple(cards))
    return adopt(campaign, ruleset, "Choose a Fate’s card")


def set_number(campaign: Campaign, field: str, number: int) -> Change:
    ruleset = replace(campaign.ruleset, **{field: number})
    return adopt(campaign, ruleset, f"Set “{NUMBERS[field][0]}”", field)


def set_holding(campaign: Campaign, holding: Holding) -> Change:
    return adopt(campaign, replace(campaign.ruleset, holding=holding), "Set who may hold")


def _kept_in(subject: Subject) -> str:
    if isinstance(subject, Card):
        return "omens" if subject.is_major else "courts"
    return "suits" if isinstance(subject, Suit) else "attributes"


def meaning(ruleset: Ruleset, subject: Subject) -> str:
    """A Major's omen, a court's meaning, or what a suit or attribute covers."""
    return str(getattr(ruleset, _kept_in(subject)).get(subject, ""))


def set_meaning(campaign: Campaign, subject: Subject, text: str) -> Change:
    field = _kept_in(subject)
    texts = {**getattr(campaign.ruleset, field), subject: text}
    ruleset = replace(campaign.ruleset, **{field: texts})
    return adopt(campaign, ruleset, f"Write the meaning of {subject}", str(subject))
