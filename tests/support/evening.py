"""An evening of three narrated contests, a party's fight among them, played through the model."""

from msgspec.structs import replace

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.corrections import spend_or_gain
from mvm_desktop.model.chariot import moves, setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.chariot.turns import free_cards
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene.omen import draw_omen
from mvm_desktop.model.things import Add, Thing, uses

CHARIOT = Thing("Sky-chariot", (Add(5, "Body"), Add(9, "Speed"), Add(6, "Armament")))
SWIM = (
    "Makarakan slips off the quay with a knife in her teeth. Something long turns below her.",
    "It takes her by the ankle and rolls, and the harbour lights go round like a wheel.",
    "By the time the water settles, only one of them is still swimming for the gate.",
)
BRAWL = (
    "The wardens wake as Oru Tal sets his shoulder to the bronze. Ixchane is already running.",
    "Senneth kicks a brazier down the stair, and for a moment everyone is fighting shadows.",
    "Then the tide comes in under the doors, and settles the argument for them all.",
)
CHASE = (
    "They steal the Admiral’s own chariot from the roof, with the mooring rope still on it.",
    "The corsair dives out of the moon. Ixchane takes them between the towers, sideways.",
    "Dawn finds them over open sea, with the city a smudge of smoke behind.",
)
ROUNDS = (
    "For a breath nobody moves, and they can hear the bells of the upper city.",
    "It goes badly, then worse, and somebody shouts a name that should not be said aloud.",
    "An opening comes at last, narrow as a door left ajar, and they take it.",
)


def _contest(document, chance, names, stakes, story):
    def member(name):
        one = document.campaign.named(name)[0]
        return replace(setup.best_scores(one), using=tuple(uses(one.things)[1:2]))

    def tell(kind, text):
        document.do(narrate, document.file.entries(kinds=[kind], limit=1)[0], text)

    sides = tuple(
        Side(tuple(map(member, each)), wants) for each, wants in zip(names, stakes, strict=True)
    )
    everyone = [each.id for side in sides for each in side.members]
    document.do(setup.start_contest, sides, chance, everyone)
    tell(Kind.CONTEST, story[0])
    while contest := document.campaign.contest:
        for side in (0, 1):
            for each in contest.waiting(side):
                card = chance.choice(free_cards(document.campaign, each))
                document.do(moves.put_down, side, card, who=each.id)
        document.do(moves.reveal)
        tell(Kind.ROUND, ROUNDS[len(contest.rounds) % len(ROUNDS)] if contest.rounds else story[1])
    tell(Kind.ENDING, story[2])


def play_evening(document, chance):
    def one(name):
        return document.campaign.named(name)[0]

    do, party = document.do, ["Makarakan", "Oru Tal", "Ixchane", "Senneth"]
    ids = [one(name).id for name in party]
    do(scene_actions.start_scene, "Under the Harbour", ids[:1])
    do(draw_omen, chance)
    stakes = "Reach the sea gate unseen", "Dinner"
    _contest(document, chance, (party[:1], ["Flat-tooth"]), stakes, SWIM)
    do(scene_actions.start_scene, "The Sea Gate", ids)
    do(scene_actions.join_copies, one("Gate warden"), 3, chance)
    wardens = [f"Gate warden {number}" for number in (1, 2, 3)]
    stakes = "Open the gate before the tide turns", "Hold until the Admiral comes"
    _contest(document, chance, (party, wardens), stakes, BRAWL)
    do(cast_actions.set_thing, ids[1], None, Thing("Broken arm", (Add(-2),)))
    cups = {Suit.CUPS: max(0, one("Senneth").scores()[Suit.CUPS] - 2)}
    do(spend_or_gain, ids[3], cups, "Senneth sings up a fog to cover their going.")
    do(scene_actions.start_scene, "Over the Towers", ids)
    do(cast_actions.set_thing, ids[2], None, CHARIOT)
    stakes = "Get clear of the city", "Bring the chariot back"
    _contest(document, chance, (["Ixchane"], ["Sky corsair"]), stakes, CHASE)
    do(narrate, Entry(Kind.NOTE, "A note"), "Next time: the island that is not on the charts.")
