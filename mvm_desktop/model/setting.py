"""Setting up a campaign: its name, its games and its quicksheet."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import (
    Campaign,
    Change,
    Game,
    allow_heart_in_contests,
    choose_games,
    rename,
)
from mvm_desktop.model.genres import Element, Genre
from mvm_desktop.model.limits import refuse
from mvm_desktop.model.quicksheet import Quicksheet


def type_name(campaign: Campaign, name: str) -> Change:
    return replace(rename(campaign, name), merge="campaign name")


def play_games(campaign: Campaign, games: tuple[Game, ...]) -> Change:
    """Heart in contests needs both, and goes off with either."""
    chosen = choose_games(campaign, games)
    if len(games) == len(Game):
        return chosen
    return replace(chosen, campaign=allow_heart_in_contests(chosen.campaign, False).campaign)


def _write(campaign: Campaign, sheet: Quicksheet, label: str, merge: str = "") -> Change:
    refuse(sheet.problems())
    return Change(replace(campaign, quicksheet=sheet), label, merge=merge and f"quicksheet {merge}")


def choose_genre(campaign: Campaign, genre: Genre) -> Change:
    return _write(campaign, replace(campaign.quicksheet, genre=genre), "Choose the setting")


def answer(campaign: Campaign, question: str, text: str) -> Change:
    """`question` is a key of `QUESTIONS`."""
    sheet = replace(campaign.quicksheet, **{question: text})
    return _write(campaign, sheet, "Write the quicksheet", question)


def use_element(campaign: Campaign, /, element: Element, **changes: object) -> Change:
    """Change the given fields of its `Use`."""
    sheet = campaign.quicksheet
    if (use := replace(sheet.use(element), **changes)) != sheet.use(element):
        sheet = replace(sheet, uses={**sheet.uses, element.name: use})
    return _write(campaign, sheet, f"Set {element.name}", element.name * ("detail" in changes))
