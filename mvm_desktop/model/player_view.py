"""What one player may see, in or out of a contest: for a screen that is theirs alone.

Like a seat, it is built up from the fields that they may see, never copied and blanked.
"""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chariot.views import TableView, own_hand, table_view
from mvm_desktop.model.heart.roll import Roll
from mvm_desktop.model.preparation.state import Handout, Preparation


class Player(Struct, frozen=True):
    """Someone at the table: the player of some characters, the GM, or both."""

    characters: frozenset[int] = frozenset()
    gm: bool = False

    def plays(self, character: Character) -> bool:
        return self.gm if character.npc else character.id in self.characters


class PlayerView(Struct, frozen=True):
    scene_name: str
    # Their own sheets, whole.
    characters: tuple[Character, ...]
    # Their hands in this scene by key, and their face-down cards by whose they are.
    hands: Mapping[int, tuple[Card, ...]]
    moves: Mapping[int, Move]
    # For the GM alone, whose `characters` also include the hidden NPCs.
    preparation: Preparation | None
    # These are there for everyone to see.
    handout: Handout | None
    table: TableView | None
    roll: Roll | None


def player_view(campaign: Campaign, player: Player) -> PlayerView:
    own = {
        who: campaign.as_played(who)
        for who, each in campaign.characters.items()
        if player.plays(each)
    }
    scene, hands, moves = campaign.scene, {}, {}
    if scene and scene.dealt and not scene.real_cards:
        sides = campaign.contest.sides if campaign.contest else ()
        computers = [member.id for side in sides if side.computer for member in side.members]
        keys = {scene.hand_key(own[who]) for who in scene.members if who in own}
        keys -= {scene.hand_key(campaign.characters[who]) for who in computers}
        hands = {key: own_hand(campaign, key) for key in scene.hands if key in keys}
        moves = {
            member.id: member.move
            for side in sides
            for member in side.members
            if member.move and member.id in own and not side.computer
        }
    return PlayerView(
        scene_name=scene.name if scene else "",
        characters=tuple(own.values()),
        hands=hands,
        moves=moves,
        preparation=campaign.preparation if player.gm else None,
        handout=campaign.preparation.shown,
        table=table_view(campaign),
        roll=campaign.roll,
    )
