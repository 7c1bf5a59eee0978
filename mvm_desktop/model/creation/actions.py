"""Making a character, one choice at a time."""

from collections.abc import Container, Iterable, Mapping
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.cards import COURTS, MAJORS, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute, Character, ChariotPart, HeartPart, Relationship
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.creation.draft import (
    STARTING_HEARTS,
    TRAITS,
    Draft,
    Step,
    extras_left,
    given,
    legal,
    room,
    suits_left,
    why_closed,
)
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import MAX_SCORE, text_problems
from mvm_desktop.model.look import Look
from mvm_desktop.model.text import count


class Progress(Struct, frozen=True):
    """Where the campaign's draft stands."""

    ruleset: Ruleset
    # Only what is legal, with every suit and attribute present.
    draft: Draft
    steps: tuple[Step, ...]
    to_do: Mapping[Step, str]
    set_aside: Mapping[Step, str]
    # As much of the character as there is so far, without any card that is still face down.
    character: Character

    @property
    def drawn(self) -> bool:
        """Whether the wizard draws their picture. Someone in the cast keeps the one they have."""
        return not (self.draft.who or self.draft.portrait or self.draft.face)

    def extra_range(self, attribute: Attribute) -> tuple[int, int]:
        """The lowest and highest that the attribute can be set to now."""
        ruleset, draft = self.ruleset, self.draft
        points = draft.extras[attribute] + extras_left(ruleset, draft)
        least = given(ruleset, draft)[attribute]
        return least, least + min(points, room(ruleset, draft)[attribute])

    def suit_range(self, suit: Suit) -> tuple[int, int]:
        points = self.draft.suits[suit] + suits_left(self.ruleset, self.draft)
        return self.ruleset.suit_least, min(points, self.ruleset.suit_most)


def _from_sheet(ruleset: Ruleset, one: Character) -> dict[str, object]:
    """The fields of a draft that would make this character."""
    fields: dict[str, object] = {}
    if isinstance(part := one.chariot, ChariotPart):
        base = given(ruleset, Draft(culture=part.culture, station=part.station, fate=part.fate))
        fields |= {
            "culture": part.culture,
            "station": part.station,
            "fate": part.fate,
            "extras": {each: max(0, score - base[each]) for each, score in part.attributes.items()},
            "relationships": part.relationships[: ruleset.relationships],
            "suits": part.suits,
        }
    if one.heart:
        traits = (*one.heart.traits, *Draft().traits)[:TRAITS]
        fields |= {"traits": traits, "pandora": one.heart.pandora}
        if one.heart.heart in STARTING_HEARTS:
            fields["heart"] = one.heart.heart
    return fields


def _draft(campaign: Campaign) -> Draft:
    draft = campaign.draft or Draft()
    if not (owner := campaign.characters.get(draft.who)):
        return draft
    sheet = _from_sheet(campaign.ruleset, owner)
    return replace(draft, **{name: sheet[name] for name in draft.following if name in sheet})


def progress(campaign: Campaign) -> Progress:
    ruleset = campaign.ruleset
    draft, aside = legal(ruleset, _draft(campaign))
    owner = campaign.characters.get(draft.who)
    if not owner:
        chariot, heart = Game.CHARIOT in campaign.games, Game.MAIN_VOID_MAIN in campaign.games
        if chariot and heart:
            chariot, heart = draft.plays_chariot, draft.plays_heart
        draft = replace(draft, who=0, again=False, plays_chariot=chariot, plays_heart=heart)
    wanted = dict.fromkeys(Step, draft.plays_chariot) | {
        Step.NAME: not owner,
        Step.RELATIONSHIPS: draft.plays_chariot and ruleset.relationships > 0,
        Step.HEART: draft.plays_heart,
        Step.PORTRAIT: not owner,
        Step.REVIEW: True,
    }
    steps = tuple(step for step in Step if wanted[step])
    return Progress(
        ruleset,
        draft,
        steps,
        {step: task for step, task in _tasks(ruleset, draft).items() if task and wanted[step]},
        {step: why for step, why in aside.items() if wanted[step]},
        _character(ruleset, draft, owner),
    )


def _tasks(ruleset: Ruleset, draft: Draft) -> dict[Step, str]:
    extras, suits = extras_left(ruleset, draft), suits_left(ruleset, draft)
    people, hidden = ruleset.relationships - len(draft.relationships), len(draft.face_down)
    traits = TRAITS - sum(bool(each.strip()) for each in draft.traits)
    words = [count(traits, "trait")] if traits else []
    if not draft.pandora.strip():
        words.append("the Pandora")
    turning = f"Turn over {count(hidden, 'card')}" if hidden else ""
    return {
        Step.NAME: "" if draft.name.strip() else "Give a name",
        Step.CULTURE: "" if draft.culture else "Choose a Culture",
        Step.STATION: "" if draft.station else "Choose a Station",
        Step.FATE: "" if draft.fate else "Choose a Fate",
        Step.ATTRIBUTES: f"Spend {count(extras, 'extra point')}" if extras else "",
        Step.RELATIONSHIPS: f"Take {count(people, 'relationship')}" if people else turning,
        Step.SUITS: f"Spend {count(suits, 'suit point')}" if suits else "",
        Step.HEART: f"Write {' and '.join(words)}" if words else "",
    }


def _character(ruleset: Ruleset, draft: Draft, owner: Character | None) -> Character:
    character = owner or Character(
        draft.name.strip(),
        npc=draft.npc,
        portrait=draft.portrait,
        face=draft.face,
        hidden=draft.hidden,
    )
    if draft.plays_chariot:
        fate = ruleset.fate(draft.fate)
        scores = {k: min(v + draft.extras[k], MAX_SCORE) for k, v in given(ruleset, draft).items()}
        people = tuple(
            replace(each, name=each.name.strip(), note=each.note.strip())
            for each in draft.relationships
            if each.card not in draft.face_down
        )
        # The wizard asks only about the first few, and leaves any gained in play.
        taken = {each.card for each in draft.relationships}
        later = character.relationships[ruleset.relationships :]
        people += tuple(each for each in later if each.card not in taken)
        origins = draft.culture, draft.station, draft.fate
        part = ChariotPart(draft.suits, scores, *origins, fate.cards if fate else (), people)
        character = replace(character, chariot=part)
    if draft.plays_heart:
        traits = tuple(each.strip() for each in draft.traits if each.strip())
        old = character.heart or HeartPart(draft.heart)
        traits += old.traits[TRAITS:]
        # A Finale reached meanwhile stands.
        score = draft.heart if old.heart in STARTING_HEARTS else old.heart
        heart = replace(old, heart=score, traits=traits, pandora=draft.pandora.strip())
        character = replace(character, heart=heart)
    return character


def revised(campaign: Campaign, label: str, merge: str = "", **fields: object) -> Change:
    draft = _draft(campaign)
    following = tuple(name for name in draft.following if name not in fields)
    draft = replace(draft, following=following, **fields)
    return Change(replace(campaign, draft=draft), label, merge=merge and f"draft {merge}")


def set_name(campaign: Campaign, name: str) -> Change:
    refuse(text_problems("The name", name))
    return revised(campaign, "Name the character", "name", name=name)


def set_picture(campaign: Campaign, portrait: str, face: Card | None) -> Change:
    return revised(campaign, "Choose a portrait", portrait=portrait, face=face, look=None)


def set_look(campaign: Campaign, look: Look, merge: str = "") -> Change:
    return revised(campaign, "Change the look", merge, look=look, portrait="", face=None)


def shuffle_look(campaign: Campaign, chance: Random, keeping: Look | None) -> Change:
    """Someone new to look at, but for the chosen fields of `keeping`."""
    seed = chance.randrange(1, 2**31)
    return revised(campaign, "Shuffle the look", look=keeping, seed=seed, portrait="", face=None)


def set_npc(campaign: Campaign, npc: bool, hidden: bool = False) -> Change:
    return revised(campaign, "Choose who plays the character", npc=npc, hidden=npc and hidden)


def _playing(games: Iterable[Game]) -> dict[str, bool]:
    games = set(games)
    if not games:
        raise Refused("A character plays at least one game.")
    return {"plays_chariot": Game.CHARIOT in games, "plays_heart": Game.MAIN_VOID_MAIN in games}


def set_games(campaign: Campaign, games: Iterable[Game]) -> Change:
    return revised(campaign, "Choose the character’s games", "", **_playing(games))


def _in_table(campaign: Campaign, table: Table, name: str) -> None:
    if not campaign.ruleset.row(table, name):
        raise Refused(f"There is no {table} called {name}.")


def choose_culture(campaign: Campaign, name: str) -> Change:
    _in_table(campaign, Table.CULTURE, name)
    return revised(campaign, "Choose a Culture", culture=name)


def choose_station(campaign: Campaign, name: str) -> Change:
    _in_table(campaign, Table.STATION, name)
    if why := why_closed(campaign.ruleset, progress(campaign).draft.culture, name):
        raise Refused(f"{name}: {why}")
    return revised(campaign, "Choose a Station", station=name)


def choose_fate(campaign: Campaign, name: str) -> Change:
    _in_table(campaign, Table.FATE, name)
    return revised(campaign, "Choose a Fate", fate=name, drawn=None)


def draw_fate(campaign: Campaign, chance: Random, avoid: Container[str] = ()) -> Change:
    """Draw from the Majors, passing over any with no Fate, and those to `avoid` while it can."""
    every = campaign.ruleset.fates
    fates = [row for row in every if row.cards and row.name not in avoid] or every
    card = chance.choice([card for card in MAJORS if any(card in row.cards for row in fates)])
    fate = chance.choice([row for row in fates if card in row.cards])
    return revised(campaign, "Draw a Fate", fate=fate.name, drawn=card)


def _within(name: str, score: int, least: int, most: int) -> None:
    if not least <= score <= most:
        raise Refused(f"{name} can be from {least} to {most} just now.")


def set_attribute(campaign: Campaign, attribute: Attribute, score: int) -> Change:
    now = progress(campaign)
    least, most = now.extra_range(attribute)
    _within(attribute, score, least, most)
    extras = {**now.draft.extras, attribute: score - least}
    return revised(campaign, f"Set {attribute}", attribute, extras=extras)


def set_suit(campaign: Campaign, suit: Suit, score: int) -> Change:
    now = progress(campaign)
    _within(suit, score, *now.suit_range(suit))
    return revised(campaign, f"Set {suit}", suit, suits={**now.draft.suits, suit: score})


def deal_relationships(campaign: Campaign, chance: Random) -> Change:
    """Deal face down to the empty places, or to all of them if none is empty."""
    draft, wanted = progress(campaign).draft, campaign.ruleset.relationships
    kept = draft.relationships if len(draft.relationships) < wanted else ()
    taken = {each.card for each in kept}
    cards = chance.sample([card for card in COURTS if card not in taken], wanted - len(kept))
    return revised(
        campaign,
        "Deal relationships",
        relationships=(*kept, *map(Relationship, cards)),
        face_down=(*(card for card in draft.face_down if card in taken), *cards),
    )


def turn_over(campaign: Campaign, *cards: Card) -> Change:
    hidden = tuple(card for card in progress(campaign).draft.face_down if card not in cards)
    return revised(campaign, "Turn over a relationship", face_down=hidden)


def toggle_relationship(campaign: Campaign, card: Card) -> Change:
    """Take a court, or put it back. Choosing one gives up any cards that are still face down."""
    if not card.is_court:
        raise Refused(f"{card} cannot be a relationship: it is not a court card.")
    draft, wanted = progress(campaign).draft, campaign.ruleset.relationships
    seen = [each for each in draft.relationships if each.card not in draft.face_down]
    if any(each.card is card for each in seen):
        rest = tuple(each for each in draft.relationships if each.card is not card)
        return revised(campaign, "Put back a relationship", relationships=rest)
    if len(seen) >= wanted:
        raise Refused(f"A character starts with {count(wanted, 'relationship')}. Put one back.")
    owner = campaign.characters.get(draft.who)
    known = {each.card: each for each in owner.relationships} if owner else {}
    people = (*seen, known.get(card, Relationship(card)))
    return revised(campaign, "Take a relationship", relationships=people, face_down=())


def describe_relationship(campaign: Campaign, card: Card, field: str, text: str) -> Change:
    """Set the "name" or the "note" of one."""
    refuse(text_problems(f"The {field}", text))
    people = tuple(
        replace(each, **{field: text}) if each.card is card else each
        for each in _draft(campaign).relationships
    )
    return revised(campaign, "Define a relationship", f"{card} {field}", relationships=people)


def set_trait(campaign: Campaign, index: int, text: str) -> Change:
    refuse(text_problems("A trait", text))
    traits = list(_draft(campaign).traits)
    traits[index] = text
    return revised(campaign, "Write a trait", f"trait {index}", traits=tuple(traits))


def set_pandora(campaign: Campaign, text: str) -> Change:
    refuse(text_problems("The Pandora", text))
    return revised(campaign, "Write the Pandora", "pandora", pandora=text)


def set_heart(campaign: Campaign, heart: int) -> Change:
    if heart not in STARTING_HEARTS:
        raise Refused("Heart starts from 1 to 9. At 0 or 10 the story would already be over.")
    return revised(campaign, "Set Heart", "heart", heart=heart)


def begin_part(campaign: Campaign, who: int, game: Game) -> Change:
    """Start a draft of that game's part for someone who is already in the cast."""
    one = campaign.characters[who]
    label = f"Begin {one.name}’s {game} part"
    draft = Draft(one.name, npc=one.npc, who=who)
    return revised(replace(campaign, draft=draft), label, "", **_playing([game]))


def games_to_revisit(campaign: Campaign, one: Character) -> list[Game]:
    """Those whose part the wizard can go over. A Heart at its Finale stands."""
    open_to = {
        Game.CHARIOT: isinstance(one.chariot, ChariotPart),
        Game.MAIN_VOID_MAIN: one.heart is not None and one.heart.heart in STARTING_HEARTS,
    }
    return [game for game in campaign.games if open_to[game]]


def begin_again(campaign: Campaign, who: int) -> Change:
    """Start a draft from someone's sheet, to bring them into line with the tables."""
    one, ruleset = campaign.characters[who], campaign.ruleset
    if not (games := games_to_revisit(campaign, one)):
        raise Refused(f"{one.name} has nothing that the wizard asks about.")
    following = tuple(_from_sheet(ruleset, one))
    draft = Draft(one.name, npc=one.npc, who=who, again=True, following=following)
    label = f"Take {one.name} through the wizard"
    return revised(replace(campaign, draft=draft), label, "", **_playing(games))


def abandon(campaign: Campaign) -> Change:
    return Change(replace(campaign, draft=None), "Discard the half-made character")


def finish(campaign: Campaign, look: Look | None = None, portrait: str = "") -> Change:
    """`portrait` is the key of the finished picture of `look`."""
    now = progress(campaign)
    refuse(f"{task}." for task in now.to_do.values())
    if (owner := campaign.characters.get(now.draft.who)) and not now.draft.again:
        full = isinstance(owner.chariot, ChariotPart)
        if (now.draft.plays_chariot and full) or (now.draft.plays_heart and owner.heart):
            raise Refused(
                f"{owner.name} has gained that part since this one was begun. Discard it."
            )
    campaign, character = replace(campaign, draft=None), now.character
    if look and portrait:
        character = replace(character, look=look, portrait=portrait)
    change = (
        cast_actions.edit(campaign, character)
        if character.id
        else cast_actions.add(campaign, [character])
    )
    return replace(change, label=f"Finish {character.name}")
