"""“Surprise me”: legal choices made by chance, for one step or a whole character."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import COURTS, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import ChariotPart, Relationship
from mvm_desktop.model.creation.actions import draw_fate, progress, revised, shuffle_look
from mvm_desktop.model.creation.draft import (
    STARTING_HEARTS,
    TRAITS,
    Draft,
    K,
    Step,
    room,
    why_closed,
)

ANCIENT_NAMES = (
    "Ashkavar", "Belisaru", "Chalkis", "Dumuzel", "Eshkara", "Hanno Tesh", "Ilmatu", "Itzamar",
    "Kephra Lo", "Kurunda", "Lirazeth", "Melkarath", "Nammu Sai", "Nephoris", "Ommerak", "Orikhal",
    "Pasiphel", "Quetzali", "Rhadamu", "Sarpedra", "Shulgai", "Tanith Oum", "Tezcara", "Thalassin",
    "Ulmeck", "Urshanu", "Vashkiri", "Xolani Reth", "Yarrakesh", "Ysmara", "Zalmun", "Ziusara",
)  # fmt: skip
MODERN_NAMES = (
    "Ada Okonkwo", "Bram Castellan", "Cass Villanueva", "Dmitri Osei", "Eun-ji Marlow",
    "Farid Lindqvist", "Greta Nakamura", "Hollis Adeyemi", "Imani Kovacs", "Juno Barzani",
    "Kenji Duarte", "Lupe Strand", "Mirela Quist", "Nico Achterberg", "Odile Tanaka",
    "Priya Volkov", "Rook Delacroix", "Sunniva Cho", "Tomás Wren", "Yusuf Calloway",
)  # fmt: skip
TRAIT_IDEAS = (
    "Never forgets a debt", "Talks past any guard", "Patient as a tide", "Born rich",
    "Can mend anything", "Frightens people", "Lies without blinking", "Loyal past all sense",
    "Knows the back ways", "Takes a beating", "Notices small things", "Everyone’s confidant",
    "Reckless nerve", "A famous face", "Steady hands", "Friends in low places", "Too proud to beg",
    "Plans three moves ahead", "Looks harmless", "Trained to kill", "Sleeps with one eye open",
    "Makes people laugh", "Will not be hurried", "Reads the small print",
)  # fmt: skip
PANDORA_IDEAS = (
    "A debt that grows faster than it is paid", "A brother who always needs rescuing",
    "Wanted under another name", "Cannot refuse a dare", "In love with the enemy",
    "A patron who owns the receipts", "The one who survived, and knows", "A missing year",
    "A rival who copies every move", "Promised the same thing to two people",
    "A child who must never find out", "The cure is running low", "Jealousy",
    "Somebody else took the blame",
)  # fmt: skip
INVENTED = frozenset(ANCIENT_NAMES + MODERN_NAMES + TRAIT_IDEAS + PANDORA_IDEAS)


def surprise_step(campaign: Campaign, step: Step, chance: Random) -> Change:
    """Make that step's choices afresh."""
    return replace(_filled(campaign, step, chance, afresh=True), label=f"Surprise me: {step}")


def surprise_character(campaign: Campaign, chance: Random) -> Change:
    """Fill in all that is missing. If nothing is, start again from the player's own words."""
    now, begun = progress(campaign), campaign.draft is not None
    if not now.to_do:
        campaign = replace(campaign, draft=_own_words(now.draft))
    for step in now.steps:
        # Each choice can unsettle a later one, so look again every time.
        if step in progress(campaign).to_do:
            campaign = _filled(campaign, step, chance, afresh=False).campaign
    if now.drawn and not (begun and now.to_do):
        campaign = shuffle_look(campaign, chance, now.draft.look).campaign
    return Change(campaign, "Surprise me")


def _own_words(draft: Draft) -> Draft:
    def own(text: str) -> str:
        return "" if text in INVENTED else text

    return Draft(
        name=own(draft.name),
        portrait=draft.portrait,
        look=draft.look,
        face=draft.face,
        npc=draft.npc,
        hidden=draft.hidden,
        plays_chariot=draft.plays_chariot,
        plays_heart=draft.plays_heart,
        who=draft.who,
        again=draft.again,
        pandora=own(draft.pandora),
        relationships=tuple(each for each in draft.relationships if each.name or each.note),
        traits=tuple(map(own, draft.traits)),
    )


def _filled(campaign: Campaign, step: Step, chance: Random, afresh: bool) -> Change:
    ruleset, draft = campaign.ruleset, progress(campaign).draft
    start = Draft() if afresh else draft
    stations = [row.name for row in ruleset.stations]
    fields: dict[str, object] = {}
    match step:
        case Step.NAME:
            names = ANCIENT_NAMES if draft.plays_chariot else MODERN_NAMES
            taken = {each.name for each in campaign.known}
            name = _other(
                [each for each in names if each not in taken] or names, draft.name, chance
            )
            fields["name"] = cast_actions.free_name(campaign, name)
        case Step.CULTURE:
            cultures = [row.name for row in ruleset.cultures]
            fitting = [each for each in cultures if not why_closed(ruleset, each, draft.station)]
            fields["culture"] = _other(fitting or cultures, draft.culture, chance)
        case Step.STATION:
            allowed = [each for each in stations if not why_closed(ruleset, draft.culture, each)]
            fields["station"] = _other(allowed, draft.station, chance)
        case Step.FATE:
            return draw_fate(campaign, chance, avoid=_party_fates(campaign))
        case Step.ATTRIBUTES:
            limits = room(ruleset, draft)
            extras = {each: start.extras.get(each, 0) for each in limits}
            fields["extras"] = _scattered(extras, limits, ruleset.extra_points, chance)
        case Step.RELATIONSHIPS:
            held = {each.card for each in start.relationships}
            free = [card for card in COURTS if card not in held]
            dealt = map(Relationship, chance.sample(free, ruleset.relationships - len(held)))
            fields.update(relationships=(*start.relationships, *dealt), face_down=())
        case Step.SUITS:
            suits = {each: start.suits.get(each, ruleset.suit_least) for each in Suit}
            tops = dict.fromkeys(Suit, ruleset.suit_most)
            fields["suits"] = _scattered(suits, tops, ruleset.suit_points, chance)
        case Step.PORTRAIT:
            return shuffle_look(campaign, chance, draft.look)
        case Step.HEART:
            ideas = chance.sample(
                [each for each in TRAIT_IDEAS if each not in start.traits], TRAITS
            )
            pairs = zip(start.traits, ideas, strict=True)
            fields["traits"] = tuple(old.strip() or new for old, new in pairs)
            fields["pandora"] = start.pandora.strip() or chance.choice(PANDORA_IDEAS)
            if start.heart == Draft().heart:
                fields["heart"] = chance.choice(STARTING_HEARTS)
    return revised(campaign, "", "", **fields)


def _party_fates(campaign: Campaign) -> set[str]:
    parts = (each.chariot for each in campaign.known if not each.npc)
    return {part.fate for part in parts if isinstance(part, ChariotPart)}


def _other(choices: Sequence[str], current: str, chance: Random) -> str:
    """Something new if there is anything new, so that a click is seen to work."""
    return chance.choice([each for each in choices if each != current] or [current])


def _scattered(
    scores: dict[K, int], limits: Mapping[K, int], budget: int, chance: Random
) -> dict[K, int]:
    # Uneven weights give characters with strengths, where even ones would give all-rounders.
    weights = {each: 0.1 + chance.random() ** 2 for each in scores}
    for _ in range(budget - sum(scores.values())):
        if free := [each for each in scores if scores[each] < limits[each]]:
            scores[chance.choices(free, [weights[each] for each in free])[0]] += 1
    return scores
