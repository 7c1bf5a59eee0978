"""Setting up a campaign: its name, its games and its quicksheet."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.heart.genres import Element, Genre
from mvm_desktop.model.heart.quicksheet import QUESTIONS, Quicksheet
from mvm_desktop.model.limits import text_problems


def rename(campaign: Campaign, name: str) -> Change:
    refuse(text_problems("The name", name))
    if not name.strip():
        raise Refused("A campaign needs a name.")
    return Change(replace(campaign, name=name.strip()), "Rename the campaign")


def type_name(campaign: Campaign, name: str) -> Change:
    return replace(rename(campaign, name), merge="campaign name")


def play_games(campaign: Campaign, games: tuple[Game, ...]) -> Change:
    """Heart in contests needs both, and goes off with either."""
    if not games:
        raise Refused("A campaign plays at least one game.")
    if campaign.contest and Game.CHARIOT not in games:
        raise Refused("Finish the contest before putting Chariot away.")
    if campaign.roll and Game.MAIN_VOID_MAIN not in games:
        raise Refused("Finish the Heart roll before putting Main Void Main away.")
    if len(games) < len(Game):
        campaign = allow_heart_in_contests(campaign, False).campaign
    return Change(replace(campaign, games=games), "Choose the games")


def as_shown(campaign: Campaign, character: Character) -> Character:
    """Without their part in a game that the campaign does not play. Never store the result."""
    if Game.CHARIOT not in campaign.games and character.chariot:
        return replace(character, chariot=None)
    if Game.MAIN_VOID_MAIN not in campaign.games and character.heart:
        return replace(character, heart=None)
    return character


def allow_heart_in_contests(campaign: Campaign, allowed: bool) -> Change:
    if not allowed and campaign.contest and any(each.declares for each in campaign.contest.members):
        raise Refused("Heart is at stake in the contest. Finish it first.")
    return Change(replace(campaign, heart_in_contests=allowed), "Set Heart in contests")


def _write(campaign: Campaign, sheet: Quicksheet, label: str, merge: str = "") -> Change:
    refuse(sheet.problems())
    return Change(replace(campaign, quicksheet=sheet), label, merge=merge and f"quicksheet {merge}")


def choose_genre(campaign: Campaign, genre: Genre) -> Change:
    return _write(campaign, replace(campaign.quicksheet, genre=genre), "Choose the setting")


def answer(campaign: Campaign, question: str, text: str) -> Change:
    """`question` is a key of `QUESTIONS`."""
    sheet = replace(campaign.quicksheet, **{question: text})
    return _write(campaign, sheet, "Write the quicksheet", question)


def fill_in_quicksheet(campaign: Campaign, sample: Quicksheet) -> Change:
    """Take from `sample` whatever the group has left blank."""
    sheet = campaign.quicksheet
    answers = {key: getattr(sample, key) for key in QUESTIONS if not getattr(sheet, key).strip()}
    filled = replace(sheet, **answers, uses={**sample.uses, **sheet.uses})
    return _write(campaign, filled, "Fill in the quicksheet")


def use_element(campaign: Campaign, /, element: Element, **changes: object) -> Change:
    """Change the given fields of its `Use`."""
    sheet = campaign.quicksheet
    if (use := replace(sheet.use(element), **changes)) != sheet.use(element):
        sheet = replace(sheet, uses={**sheet.uses, element.name: use})
    merge = element.name if "detail" in changes else ""
    return _write(campaign, sheet, f"Set {element.name}", merge)
