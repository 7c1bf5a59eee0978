"""The rules in few words. † marks a ruling of ours, where the designer's text is silent."""

from mvm_desktop.model.campaign import Game

HOUSE_NOTE = "† A house ruling, where the designer’s text is silent"


# For the foot of a sheet: the whole game in one column, then the same in two.
REMINDERS: dict[Game, tuple[tuple[str, str], ...]] = {
    Game.CHARIOT: (
        (
            "A contest",
            "Pick a suit and attribute, and play a card. Your suit’s card gives +1 first. "
            "A Major draws; a court beats a number; else the higher suit + attribute + card wins. "
            "The loser drops one. A hold, if allowed, keeps the card for 1 and the round. "
            "At 0 or out of cards you lose; the winner gains one.",
        ),
        (
            "A round",
            "Pick a suit and an attribute, and each play a card. A card of your suit gives +1 "
            "first. A Major draws; a court beats a number; else the higher suit + attribute + "
            "card wins, and a card in suit breaks a tie. The loser drops one.",
        ),
        (
            "Holding and winning",
            "A hold, where allowed, keeps your card for 1 and the round. After a Major, change "
            "suit and attribute if you like. At 0 in your suit, or with no cards left, you lose, "
            "and the winner gains one.",
        ),
    ),
    Game.MAIN_VOID_MAIN: (
        (
            "A Heart roll",
            "To harm, aid or influence someone, or act on strong emotion, declare Heart or "
            "Heartlessness, show it in words and deeds, and roll. Success moves Heart 1 that way. "
            "Reroll once for a trait, and once for 3 plot points. Frame a Pandora scene at any "
            "time. At 0 or 10 comes your Finale.",
        ),
        (
            "A Heart roll",
            "To harm, aid or influence someone, or act on strong emotion, declare Heart or "
            "Heartlessness, show it in words and deeds, and roll a d10. Success moves Heart 1 "
            "that way. Failure changes nothing.",
        ),
        (
            "Pandora and Finale",
            "Frame a Pandora scene at any time. At Heart 0 or 10, narrate your Finale and leave "
            "play, or delay it: until then you make no rolls, and the GM narrates your outcomes.",
        ),
    ),
}

# For the rules aids: each section's title, and its terms with their meanings.
Section = tuple[str, tuple[tuple[str, str], ...]]

CHARIOT: tuple[Section, ...] = (
    ("Setting up", (
        ("Deal", "{hand} cards to each player character and important NPC. The GM pools the "
            "simple NPCs’ Cards. Hands last the scene. A simple NPC plays only its own Cards in a "
            "contest, and starts each scene afresh.†"),
        ("Stakes", "Say what each side wants."),
        ("Scores", "Each picks a suit and an attribute (a simple NPC uses Power). A mount or "
            "tool may give adds, and a wound take them.†"),
    )),
    ("Each round", (
        ("1  Play", "Both put a card face down, and turn them over together. Or hold, where "
            "allowed: keep the card, lose 1 from your suit, and forfeit the round."),
        ("2  Gain", "+1 to your contest suit for playing a card of it. +1 to a court’s suit if "
            "it is your relationship, which you may define now."),
        ("3  Judge", "The first line below that applies decides. Whoever is beaten by a card "
            "loses 1 from their suit."),
    )),
    ("Who wins the round", (
        ("Hold", "The other side, even against a Major.†"),
        ("Major", "Nobody. All may change suit and attribute."),
        ("Court", "A court beats any number."),
        ("Total", "The higher suit + attribute + adds + card. Ace is 1; two courts count Page 11 "
            "to King 14.†"),
        ("Suit", "On equal totals, the only card in its player’s suit. Otherwise it is a draw."),
    )),
    ("The end", (
        ("Points", "A side whose suit is at 0 loses."),
        ("Cards", "Otherwise a side with no cards loses."),
        ("Rounds", "If both are out, most rounds won takes it; level rounds are a stalemate.†"),
        ("Prize", "The winner takes the stakes, and gains 1 in their suit. Suit scores last."),
        ("Groups", "Pair off, and all play at once: an outnumbered card meets each opponent’s. "
            "Pay 1 for each pair lost. A side loses when all its members are out.†"),
    )),
)  # fmt: skip

MAIN_VOID_MAIN: tuple[Section, ...] = (
    ("A Heart roll", (
        ("When", "You harm, aid or influence someone, or act on strong emotion."),
        ("Declare", "Heart, if you act because you care; Heartlessness, if you do not."),
        ("Narrate", "In words and deeds, never thoughts or feelings."),
        ("Roll", "One d10. Heart succeeds on your Heart or less, and Heartlessness on more."),
        ("Success", "Heart goes up 1 for Heart, or down 1 for Heartlessness, and you earn a plot "
            "point. The GM narrates."),
        ("Failure", "Nothing changes. The GM narrates."),
    )),
    ("Rerolls", (
        ("A trait", "Once, after a failure, by naming a trait that applies."),
        ("Plot points", "Once more, for 3 plot points, on any roll."),
        ("Order", "Either may come first, and the last die stands.†"),
    )),
    ("Your story", (
        ("Pandora", "At any time, frame a scene about it, or bring it into this one if it fits."),
        ("Trading", "Give or trade plot points to other players’ characters as you see fit."),
        ("Finale", "It comes at Heart 0 or 10. You narrate it, and the character leaves play."),
        ("Delay", "You may put the Finale off. Until then you make no Heart rolls, and the GM "
            "narrates your outcomes."),
    )),
)  # fmt: skip
