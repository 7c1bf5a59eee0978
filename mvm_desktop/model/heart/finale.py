"""The Finale: delayed, lived through at the GM's word, and taken."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Character, HeartPart
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.heart.actions import in_play, with_part
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.scene.actions import without


def _pending(campaign: Campaign, who: int) -> tuple[Character, HeartPart]:
    character, part = in_play(campaign, who)
    if not part.finale_pending:
        raise Refused(f"{character.name}’s Finale comes at Heart 0 or 10, not {part.heart}.")
    return character, part


def delay(campaign: Campaign, who: int) -> Change:
    character, part = _pending(campaign, who)
    if part.finale_delayed:
        return Change(campaign, "Delay the Finale")
    text = "They make no more Heart rolls, and the GM narrates what comes of their actions."
    title = f"{character.name} delays the Finale"
    entry = Entry(Kind.FINALE, title, text, (who,), hearts={who: (part.heart, part.heart)})
    after = with_part(campaign, who, replace(part, finale_delayed=True))
    return Change(after, "Delay the Finale", (entry,))


def decide(campaign: Campaign, who: int, attempt: str, outcome: str) -> Change:
    """The GM says how the action of someone who has delayed their Finale turns out."""
    character, part = _pending(campaign, who)
    if not part.finale_delayed:
        raise Refused(f"{character.name} has not delayed their Finale.")
    refuse(text_problems("The attempt", attempt) + text_problems("The outcome", outcome))
    if not outcome.strip():
        raise Refused("Write what comes of it. The GM decides, with no roll.")
    entry = Entry(
        kind=Kind.FINALE,
        title=f"The GM decides for {character.name}",
        text=attempt.strip(),
        who=(who,),
        hearts={who: (part.heart, part.heart)},
        narration=outcome.strip(),
    )
    return Change(campaign, "Write an outcome", (entry,))


def take(campaign: Campaign, who: int, narration: str) -> Change:
    """The character leaves play, in both games, and keeps the narration."""
    character, part = _pending(campaign, who)
    refuse(text_problems("The Finale", narration))
    told = replace(part, finale=narration.strip(), finale_delayed=False)
    # A numbered copy would go with its scene, and take its Finale with it.
    gone = replace(character, heart=told, retired=True, extra=False)
    text = f"{narration.strip()}\nAt Heart {part.heart}, {character.name} leaves play.".strip()
    entry = Entry(
        Kind.FINALE,
        f"{character.name}’s Finale",
        text,
        (who,),
        hearts={who: (part.heart, part.heart)},
    )
    after = without(campaign, who).with_characters(gone)
    return Change(after, f"Take {character.name}’s Finale", (entry,))
