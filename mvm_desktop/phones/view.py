"""All that a phone's pages are made from: one player's view, and what everyone can see."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.document.records import Records
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.chariot.views import MemberView
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.heart import actions as heart
from mvm_desktop.model.heart import pandora
from mvm_desktop.model.player_view import Player, PlayerView, player_view
from mvm_desktop.model.privacy import public
from mvm_desktop.model.setting import as_shown

STORY_ENTRIES = 12


class Snapshot(Struct, frozen=True):
    """The campaign and its latest entries, as the shared screen has shown them."""

    campaign: Campaign
    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, campaign: Campaign, records: Records) -> "Snapshot":
        return cls(campaign, tuple(records.entries(limit=STORY_ENTRIES)))


class Hand(Struct, frozen=True):
    owner: Character
    key: int
    # Without any that are face down.
    cards: tuple[Card, ...]
    member: MemberView | None
    move: Move | None

    @property
    def to_play(self) -> bool:
        return bool(self.member and self.member.acting and not self.member.down)


class HeartChoices(Struct, frozen=True):
    no_roll: str
    receivers: tuple[tuple[int, str], ...]
    # Whether their plot points could rescue a friend's waiting roll, or friends' theirs.
    could_help: bool
    can_be_helped: bool
    framing_ends_scene: bool


class PhoneView(Struct, frozen=True):
    own: PlayerView
    gm: bool
    ruleset: Ruleset
    games: tuple[Game, ...]
    in_scene: bool
    real_cards: bool
    # What everyone knows of those in the scene, and of whoever is rolling.
    present: Mapping[int, Character]
    hands: tuple[Hand, ...]
    entries: tuple[Entry, ...]

    @property
    def awaited(self) -> list[str]:
        """The names of the people who have a card still to put down."""
        sides = self.own.table.sides if self.own.table else ()
        return [each.scores.name for side in sides if not side.computer for each in side.waiting]

    def latest(self, *kinds: Kind, contest: int = 0) -> Entry | None:
        found = (e for e in self.entries[::-1] if e.kind in kinds and contest in (0, e.contest))
        return next(found, None)


def _hands(campaign: Campaign, own: PlayerView) -> tuple[Hand, ...]:
    """One for each of their characters in the contest, and one for any other hand."""
    scene, hands = campaign.scene, list[Hand]()
    if scene is None:
        return ()
    members = own.table.members if own.table and not own.table.ending else {}
    here = [each for each in own.characters if each.chariot and each.id in scene.members]
    for each in sorted(here, key=lambda each: each.id not in members):
        key, member = scene.hand_key(each), members.get(each.id)
        if key in own.hands and (member or all(hand.key != key for hand in hands)):
            taken = {move.card for move in own.moves.values()}
            cards = tuple(card for card in own.hands[key] if card not in taken)
            hands.append(Hand(each, key, cards, member, own.moves.get(each.id)))
    return tuple(hands)


def heart_choices(campaign: Campaign, who: int) -> HeartChoices:
    helpers = heart.helpers(campaign)
    return HeartChoices(
        no_roll=heart.why_no_roll(campaign, who),
        receivers=tuple((each.id, each.name) for each in heart.receivers(campaign, who)),
        could_help=any(each.id == who for each in helpers),
        can_be_helped=bool(helpers),
        framing_ends_scene=bool(campaign.scene) and not pandora.cuts_away(campaign, who),
    )


def phone_view(snapshot: Snapshot, player: Player) -> PhoneView:
    campaign, scene = snapshot.campaign, snapshot.campaign.scene
    own = player_view(campaign, player)
    own = replace(own, characters=tuple(as_shown(campaign, each) for each in own.characters))
    present = [*(scene.members if scene else ()), *([own.roll.who] if own.roll else ())]
    present += own.table.members if own.table else ()
    return PhoneView(
        own=own,
        gm=player.gm,
        ruleset=campaign.ruleset,
        games=campaign.games,
        in_scene=scene is not None,
        real_cards=bool(scene and scene.real_cards),
        present={who: public(campaign.characters[who]) for who in present},
        hands=_hands(campaign, own),
        entries=tuple(each for each in snapshot.entries if not each.blank),
    )
