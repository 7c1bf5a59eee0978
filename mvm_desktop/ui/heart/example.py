"""Frank Mercado's fall as a tutorial, in a campaign that is never saved."""

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import Kind, RollParts
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.heart.roll import Reroll, Roll
from mvm_desktop.storage.stories import story_in
from mvm_desktop.ui.context import Context

FRANK = 1


class Beat(Struct, frozen=True):
    """One roll: its loaded dice, and what the guide says before and after it."""

    declaration: Declaration
    faces: tuple[int, ...]
    before: str
    after: str


BEATS = (
    Beat(
        Declaration.HEART,
        (2,),
        "Frank Mercado’s Heart is how much he cares. It was 6 once, and is now 3. At 0 or 10 his "
        "story ends. Tonight he pleads for Juno’s job. That is caring: he needs his Heart or less.",
        "A success moves Heart the way that he acted, and earns a plot point. The GM says what "
        "comes of it: Juno stays. In this lesson the dice are loaded.",
    ),
    Beat(
        Declaration.HEARTLESS,
        (3, 8),
        "Now he ruins an old friend for a seat on the board. That is not caring, so he must roll "
        "more than his Heart. Say what he does, never what he feels.",
        "The friend is finished, and Frank’s Heart falls. It earns a plot point whichever way it "
        "moves.",
    ),
    Beat(
        Declaration.HEARTLESS,
        (2, 1, 9),
        "Sure that he cannot lose, he threatens the chairwoman in front of her own guards.",
        "She backs down. The colder he gets, the easier cruelty is, and the harder it is to care.",
    ),
    Beat(
        Declaration.HEARTLESS,
        (7,),
        "Juno asks for her favour back. Frank has her thrown into the street.",
        "Heart 1. A player may steer for either end, or fight to stay in the middle.",
    ),
    Beat(
        Declaration.HEARTLESS,
        (10,),
        "His daughter calls, for the last time. He can take the call, or sign the merger.",
        "He signs. At Heart 0 there are no more rolls: his Finale has come.",
    ),
)
# The beat that his Pandora comes before.
PANDORA_BEAT = 2


class Step(Struct, frozen=True):
    lesson: str
    step: str
    # The start of the name of the button that takes it.
    button: str = ""


def play_heart_example(context: Context) -> None:
    story = story_in(Genre.CYBERPUNK)
    assert story
    frank, juno = story.cast[:2]
    assert frank.heart and juno.heart
    cast = (
        replace(frank, heart=replace(frank.heart, heart=3)),
        replace(juno, heart=replace(juno.heart, plot_points=1)),
    )
    story = replace(story, name="Frank Mercado’s fall", scene="The top floor", place="rooftops")
    begun = story.open_scene(story.campaign(cast))
    context.store.enter_example(Document.scratch(begun.campaign, begun.entries))
    context.navigation.go("heart", who=FRANK)


def _beats_played(context: Context) -> int | None:
    """None once the player has rolled anything else."""
    told = [
        (entry.who, entry.parts.declaration, tuple(die.face for die in entry.parts.dice))
        for entry in context.store.records.entries(kinds=[Kind.ROLL])
        if isinstance(entry.parts, RollParts)
    ]
    script = [((FRANK,), beat.declaration, beat.faces) for beat in BEATS]
    corrected = context.store.records.latest_entry(FRANK, [Kind.CORRECTION])
    return len(told) if told == script[: len(told)] and not corrected else None


def _beat_of(context: Context, roll: Roll) -> Beat | None:
    played = _beats_played(context)
    if played is None or played == len(BEATS):
        return None
    beat = BEATS[played]
    return beat if (roll.who, roll.declaration) == (FRANK, beat.declaration) else None


def loaded_face(context: Context, roll: Roll) -> int | None:
    """The next die of that roll, if it is the example's."""
    beat = _beat_of(context, roll) if context.store.in_example else None
    return next(iter(beat.faces[len(roll.dice) :]), None) if beat else None


_ASTRAY = Step(
    "This is no longer the example, but the rules are the same.",
    "Play on to Heart 0 or 10, or press Undo to rejoin it.",
)


def _rerolling(context: Context, roll: Roll) -> Step:
    beat, part = _beat_of(context, roll), context.campaign.characters[roll.who].heart
    assert part
    if beat is None:
        return _ASTRAY
    if roll.succeeds:
        return Step("It succeeds. Nothing moves until he accepts the die.", "Accept it.", "Accept")
    if Reroll.TRAIT in roll.rerolls(part):
        trait = "Aggressive" if beat is BEATS[PANDORA_BEAT] else "Senses weakness"
        lesson = "A failure changes nothing. But a trait that applies gives him one reroll."
        return Step(lesson, f"Reroll with “{trait}”.", f"Reroll with {trait}")
    if Reroll.POINTS in roll.rerolls(part):
        return Step(
            "Three plot points buy one more reroll.", "Press “Pay 3 plot points to reroll”.", "Pay"
        )
    if heart_actions.helpers(context.campaign):
        lesson = (
            "Failed again. One more reroll costs 3 plot points, and Frank has 2. Players may "
            "give each other theirs, and Juno owes him."
        )
        return Step(lesson, "Press “Juno Okafor gives 1 plot point”.", "Juno")
    return _ASTRAY


def advise(context: Context, who: int, result_shown: bool, finale: str) -> Step:
    """`who` is on the stage, and `finale` is the state of the Finale in view, if any."""
    campaign, played = context.campaign, _beats_played(context)
    frank = campaign.characters[FRANK]
    assert frank.heart
    if frank.retired:
        lesson = (
            "That is the whole game. The others play on, and after the last Finale an epilogue "
            "shows everyone’s arc."
        )
        return Step(lesson, "Now start a story of your own.", "Start a story")
    if finale == "writing":
        lesson = "The Finale is the player’s alone: no dice, and no GM. How does Frank end?"
        return Step(lesson, "Write a line, then end his story.", "End their story")
    if finale:
        lesson = "He may put his Finale off, but until he takes it the GM decides all he tries."
        return Step(lesson, "Press “Take it now”.", "Take it now")
    if who != FRANK:
        return Step("Click anyone in the party to put them on the stage.", "Click Frank Mercado.")
    if campaign.roll:
        return _rerolling(context, campaign.roll)
    if frank.heart.finale_pending:
        button = "Take the Finale" if frank.heart.finale_delayed else "Face the Finale"
        lesson = BEATS[-1].after if played == len(BEATS) else "His Finale has come."
        return Step(lesson, f"Press “{button}”.", button)
    if played is None or played == len(BEATS):
        return _ASTRAY
    if result_shown and played:
        return Step(BEATS[played - 1].after, "Press “Next roll”.", "Next roll")
    if played == PANDORA_BEAT and not context.store.records.latest_entry(FRANK, [Kind.PANDORA]):
        lesson = (
            "A Pandora is the trouble that keeps coming back, and Frank’s is arrogance. His "
            "player may call for a scene about it at any time."
        )
        return Step(lesson, "Press “Frame a scene…”, and frame it.", "Frame a Pandora")
    button = f"Roll for {BEATS[played].declaration}"
    return Step(BEATS[played].before, f"Press “{button}”.", button)
