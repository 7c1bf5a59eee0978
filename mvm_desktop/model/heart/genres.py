"""The settings that Main Void Main can be played in, and what the quicksheet asks of each."""

from enum import StrEnum

from msgspec import Struct


class Genre(StrEnum):
    CYBERPUNK = "Cyberpunk"
    GANGSTERS = "Gangsters"
    SAMURAI = "Samurai"
    WAR_DRAMA = "War drama"
    WUXIA = "Wuxia"
    OWN = "Our own"


class Element(Struct, frozen=True):
    """Something that a setting may be about."""

    name: str
    question: str
    prompt: str
    # Its tech levels from the lowest, each a name and what it means. Only cyberpunk has them.
    levels: tuple[tuple[str, str], ...] = ()


class Prompts(Struct, frozen=True):
    pitch: str
    # For where, when, who is in charge, technology, and what the characters deal with.
    hints: tuple[str, str, str, str, str]
    elements: tuple[Element, Element, Element]


_VIRTUAL_REALITY = Element(
    "Virtual reality", "What is real?", "Who goes in, and who has stopped coming out?",
    (
        ("Crude", "headsets, gloves and lag"),
        ("Common", "a socket behind every ear"),
        ("Seamless", "no test can tell it from waking"),
    ),
)  # fmt: skip
_CYBERNETICS = Element(
    "Cybernetics", "Who, or what, am I?", "What can be replaced, and who holds the warranty?",
    (
        ("Crude", "spare limbs that nobody would take for flesh"),
        ("Common", "better than the original, and paid for monthly"),
        ("Seamless", "any body at all, human or not"),
    ),
)  # fmt: skip
_ANDROIDS = Element(
    "Androids", "What is human?", "What are they made for, and what do they want?",
    (
        ("Crude", "obedient machines with painted faces"),
        ("Common", "they pass in a crowd, and some of them wonder"),
        ("Seamless", "even they cannot be sure"),
    ),
)  # fmt: skip

PROMPTS = {
    Genre.CYBERPUNK: Prompts(
        "The future changes everything but the people in it.",
        (
            "The flooded lower decks of an arcology",
            "Nine years after the first mind was copied",
            "An insurer with its own army",
            "Memories can be sold, but not bought back",
            "Debt collectors, black clinics, stolen faces",
        ),
        (_VIRTUAL_REALITY, _CYBERNETICS, _ANDROIDS),
    ),
    Genre.GANGSTERS: Prompts(
        "Everyone is family until the money is counted.",
        (
            "Six blocks between the docks and the cathedral",
            "The winter that the old man is dying",
            "Two families, and the judge they share",
            "Fast cars, tapped telephones, cash",
            "Protection, informers, funerals",
        ),
        (
            Element("The family", "What do I owe my own?", "Who took you in, and on what terms?"),
            Element("The big score", "How much is enough?", "What job would let you all stop?"),
            Element("The informer", "Who can be trusted?", "What do the police already know?"),
        ),
    ),
    Genre.SAMURAI: Prompts(
        "Duty points one way, and the heart another.",
        (
            "A mountain province with one road out",
            "The first year of a peace that nobody trusts",
            "A child lord and three regents",
            "Swords, couriers, a few foreign guns",
            "Feuds, hostages, a failed harvest",
        ),
        (
            Element("The lord", "When is obedience wrong?", "What order is about to be given?"),
            Element("The name", "What is honour worth?", "What shame is the house hiding?"),
            Element("The sword", "What am I without it?", "Which duel has been put off?"),
        ),
    ),
    Genre.WAR_DRAMA: Prompts(
        "Staying alive is one fight. Staying human is another.",
        (
            "A river crossing that has changed hands twice",
            "Forty days before the unit goes home",
            "A colonel who is only a voice on the radio",
            "Rifles, mines, air support that comes late",
            "Patrols, prisoners, letters from home",
        ),
        (
            Element("The unit", "Who would I die for?", "Who has been lost, and who came instead?"),
            Element("The orders", "Whose guilt is it?", "What is the mission said to be for?"),
            Element("The enemy", "Are they like us?", "Which of them do you know by name?"),
        ),
    ),
    Genre.WUXIA: Prompts(
        "Every fight is an argument about what matters.",
        (
            "Inns and ferries, far from the capital",
            "Eighteen years after the school burned",
            "A corrupt governor and five rival sects",
            "Masters can run on water; poison beats them all",
            "Challenges, escorts, old pupils",
        ),
        (
            Element("The vow", "Can a promise outlive love?", "What was sworn, and to whom?"),
            Element("The lost art", "What does mastery cost?", "Who knew it last?"),
            Element("The feud", "Where does revenge end?", "Whose death is still unpaid?"),
        ),
    ),
    Genre.OWN: Prompts(
        "Any world will do, if caring there has a price.",
        (
            "A place small enough to keep meeting in",
            "Just before something changes for good",
            "Whoever can ruin you with a word",
            "What can be done here, and what cannot",
            "The trouble that turns up every week",
        ),
        (
            Element("The bond", "What is worth caring for?", "What holds these people together?"),
            Element("The pressure", "What makes people cold?", "Who gains by not caring?"),
            Element("The edge", "How far is too far?", "Who went over it before you?"),
        ),
    ),
}
