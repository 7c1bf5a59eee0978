"""Random actions, legal or not, for property tests."""

from functools import partial

from msgspec.structs import replace

from mvm_desktop.model.cards import DECK, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast import corrections
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import groups, moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chariot.turns import free_cards
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing, omen
from mvm_desktop.model.things import Add, Thing, uses


def _contest_action(campaign, chance):
    contest, index = campaign.contest, chance.randrange(2)
    member = chance.choice(contest.sides[index].members)
    if contest.ready:
        return moves.reveal
    if contest.may_switch(member.id) and chance.random() < 0.5:
        attribute = member.attribute and chance.choice(list(Attribute))
        return partial(
            moves.switch, who=member.id, suit=chance.choice(list(Suit)), attribute=attribute
        )
    if (luck := chance.random()) < 0.1:
        if contest.together:
            onto = chance.choice(contest.members).id
            return partial(groups.move_member, moved=member.id, onto=onto)
        return partial(moves.name_actor, index=index, who=member.id)
    if luck < 0.12 and (able := contest_setup.able(campaign)):
        newcomer = contest_setup.best_scores(chance.choice(able))
        return partial(groups.join_contest, index=index, member=newcomer, chance=chance)
    if luck < 0.15:
        return chance.choice(
            [
                partial(moves.take_back, index=index),
                partial(moves.take_back, index=index, who=member.id),
                partial(moves.correct_adds, who=member.id, adds=chance.randint(-9, 9)),
                partial(moves.concede, index=index),
                moves.call_off,
            ]
        )
    if not contest.waiting(index):
        index = 1 - index
    member, hold = chance.choice(contest.waiting(index)), chance.random() < 0.15
    if campaign.scene.real_cards:
        card = None if hold else chance.choice(DECK)
        return partial(moves.name_real_card, index=index, card=card, who=member.id)
    card = chance.choice(free_cards(campaign, member))
    return partial(moves.put_down, index=index, card=card, hold=hold, who=member.id)


def _story_action(campaign, chance):
    one = chance.choice([each for each in campaign.characters.values() if each.chariot])
    boat = Thing("Boat", (Add(chance.randint(-9, 9), "Hull"), Add(2, "Sail")))
    old, points = next(iter(one.things), None), {chance.choice(list(Suit)): chance.randint(0, 9)}
    return chance.choice(
        [
            partial(omen.draw_omen, chance=chance),
            partial(cast_actions.set_thing, who=one.id, old=old, new=chance.choice([boat, None])),
            partial(moves.use_things, who=one.id, using=uses(one.things)[:1]),
            partial(corrections.spend_or_gain, who=one.id, changes=points, reason="A spell"),
        ]
    )


def random_action(campaign, chance):
    """A function from a campaign to a change, which may refuse."""
    if chance.random() < 0.06:
        return _story_action(campaign, chance)
    if campaign.contest and chance.random() < 0.9:
        return _contest_action(campaign, chance)
    able = [each for each in campaign.characters.values() if each.chariot]
    some = chance.sample(able, min(len(able), chance.randint(2, 5)))
    ids, one, cut = [each.id for each in some], some[0], chance.randint(1, max(1, len(some) - 1))
    members = tuple(map(contest_setup.best_scores, some))
    sides = Side(members[:cut]), Side(members[cut:])
    suits = {**one.chariot.suits, chance.choice(list(Suit)): chance.choice([0, 1, 998, 999])}
    start = partial(contest_setup.start_contest, sides=sides, chance=chance, fill=ids)
    return chance.choice(
        [
            *[start] * 3,
            *[partial(start, together=False)] * 2,
            partial(
                scene_actions.start_scene, name="", people=ids, real_cards=chance.random() < 0.3
            ),
            partial(scene_actions.join, people=ids[:1], chance=chance),
            partial(scene_actions.join_copies, original=one, number=2, chance=chance),
            partial(scene_actions.leave, who=one.id),
            scene_actions.end_scene,
            partial(dealing.fill_hands, keys=[0, *ids], chance=chance),
            partial(dealing.shuffle_spent, chance=chance),
            partial(cast_actions.edit, new=one.with_suits(suits)),
            partial(cast_actions.edit, new=replace(one, notes=str(chance.random())), merge="notes"),
            partial(cast_actions.retire, who=one.id, retired=not one.retired),
            partial(cast_actions.delete if len(able) > 5 else cast_actions.duplicate, who=one.id),
        ]
    )
