import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mvm_desktop.model.cards import COURTS, MAJORS, Card, Suit
from mvm_desktop.model.cast.importing import Arrival
from mvm_desktop.model.character import (
    Attribute,
    Character,
    ChariotPart,
    HeartPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.bundled import default_ruleset, new_campaign, ready_made
from mvm_desktop.storage.stat_block.reading import read_blocks
from mvm_desktop.storage.stat_block.writing import carried, write_blocks

RULES = default_ruleset()
SUITS = "Suits: Cups 5, Pentacles 6, Swords 2, Wands 3"
ATTRIBUTES = (
    "Attributes: Animal 3, Body 6, City 0, Hands 6, Machines 0, People 1, Psychic 0, Wilds 2, "
    "Will 3"
)
ORIGINS = "Culture: Rmoahal // Station: Slave // Fate: Healer (The Empress, Temperance)"
PEOPLE = "Relationships: Page of Pentacles, King of Wands (Lord Ush), Queen of Cups"
ORU = f"Oru Tal\n{ORIGINS}\n{SUITS}\n{ATTRIBUTES}\n{PEOPLE}\n"
LION = f"Terrace lion, Temple pet\nCards 3; Power 5\n{SUITS}\n"
JUNE = "June Okafor\nTraits: Courier; Fast talker; Never sleeps\nPandora: Debt\nHeart: 4\n"
JUNE += "Plot points: 0\n"


def read(text):
    return read_blocks(text, "cast.txt", RULES)


def again(text):
    return write_blocks(read(text).characters, RULES)


def unread(text):
    return [(each.line, each.text) for each in read(text).all_unread]


def test_each_kind_of_block_gives_its_character():
    oru, lion, june = read(f"{ORU}\n{LION}\n{JUNE}").characters
    suits = dict(zip(Suit, (5, 6, 2, 3), strict=True))
    people = zip(
        ("Page of Pentacles", "King of Wands", "Queen of Cups"), ("", "Lord Ush", ""), strict=True
    )
    assert oru == Character(
        "Oru Tal",
        chariot=ChariotPart(
            suits,
            dict(zip(Attribute, (3, 6, 0, 6, 0, 1, 0, 2, 3), strict=True)),
            "Rmoahal",
            "Slave",
            "Healer",
            (Card.named("The Empress"), Card.named("Temperance")),
            tuple(Relationship(Card.named(card), name) for card, name in people),
        ),
    )
    part = SimplePart(suits, 3, 5)
    assert lion == Character("Terrace lion", npc=True, description="Temple pet", chariot=part)
    heart = HeartPart(4, ("Courier", "Fast talker", "Never sleeps"), "Debt")
    assert june == Character("June Okafor", heart=heart)


def each_line(form):
    return lambda text: "\n".join(form.format(line) if line else "" for line in text.split("\n"))


def labels(form):
    def change(text):
        for label in (
            "Culture",
            "Station",
            "Fate",
            "Suits",
            "Attributes",
            "Relationships",
            "Traits",
            "Pandora",
        ):
            text = text.replace(f"{label}:", form.format(label))
        return text

    return change


PASTES = {
    "as written": str,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "no gaps": lambda text: text.replace("\n\n", "\n"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "rules between": lambda text: text.replace("\n\n", "\n---\n"),
    "fenced": lambda text: f"```text\n{text}```\n",
    "hard spaces": lambda text: text.replace(": ", ":\xa0").replace(", P", ",\xa0P"),
    "semicolons": lambda text: text.replace(" // ", "; ").replace("5, P", "5; P"),
    "commas": lambda text: text.replace(" // ", ", ").replace("; ", ", "),
    "bars": lambda text: text.replace(" // ", " | ").replace("; ", " | ").replace("6, ", "6 | "),
    "slashes": lambda text: text.replace("//", "/").replace("; ", " / ").replace("6, ", "6 / "),
    "spaces": lambda text: text.replace(" // ", " ").replace("6, ", "6 "),
    "own lines": lambda text: text.replace(" // ", "\n").replace("; Power", "\nPower:"),
    "colons": lambda text: text.replace("Cups 5", "Cups: 5").replace("Cards 3", "Cards = 3"),
    "bold scores": lambda text: text.replace("Cups 5", "**Cups** 5").replace(
        "Heart:", "**Heart:**"
    ),
    "bold names": lambda text: text.replace("Oru Tal", "**Oru Tal**").replace(
        "June Okafor", "## June Okafor"
    ),
    "named": lambda text: text.replace("Oru", "Name: Oru").replace("June", "**Name:** June"),
    "stray space": lambda text: text.replace("Heart:", " Heart:"),
    "counted": lambda text: text.replace("Suits:", "Suits (16 points):"),
    "coloured": each_line("\x1b[32m{}\x1b[0m"),
    "no cards": lambda text: text.replace(" (The Empress, Temperance)", ""),
    "and": lambda text: text.replace("Empress,", "Empress and").replace(", Queen", " and Queen"),
    "undefined": lambda text: text.replace("of Cups", "of Cups (undefined)"),
    "dashed person": lambda text: text.replace("(Lord Ush)", "– Lord Ush"),
    "person first": lambda text: text.replace(
        "King of Wands (Lord Ush)", "Lord Ush (King of Wands)"
    ),
    "wrapped": lambda text: text.replace("Machines ", "Machines\n").replace(
        "King of ", "King of\n"
    ),
    "listed": lambda text: (
        text.replace("Traits: ", "Traits:\n- ").replace("; F", "\n- F").replace("; N", "\n- N")
    ),
    "listed people": lambda text: (
        text.replace(": Page", ":\n* Page")
        .replace(", King", "\n* King")
        .replace(", Queen", "\n* Queen")
    ),
    "listed scores": lambda text: text.replace(
        SUITS, "Suits\n• Cups 5\n• Pentacles 6\n• Swords 2\n• Wands 3"
    ),
    "numbers first": lambda text: text.replace(
        SUITS, "Suits: 3 Wands, 2 Swords, 6 Pentacles, 5 Cups"
    ),
    "table": lambda text: text.replace(
        SUITS, "| Cups | Pentacles | Swords | Wands |\n|---|---|---|---|\n| 5 | 6 | 2 | 3 |"
    ),
    "reordered": lambda text: text.replace(f"{ORIGINS}\n{SUITS}", f"{SUITS}\n{ORIGINS}"),
    "one line": lambda text: text.replace(
        "pet\nCards 3; Power 5\n", "pet: Cards 3; Power 5; "
    ).replace("\nHeart: 4\n", " // Heart: 4 // "),
    **{
        form: each_line(form)
        for form in (
            "> {}",
            "- {}",
            "* {}",
            "• {}",
            "    {}",
            "\t{}",
            "{}  ",
            "**{}**",
            "_{}_",
            "[b]{}[/b]",
            "<p>{}</p>",
            "{}<br>",
        )
    },
    **{
        form: labels(form)
        for form in (
            "**{}:**",
            "**{}**:",
            "*{}*:",
            "__{}:__",
            "[b]{}:[/b]",
            "<strong>{}</strong>:",
            "{} -",
            "{} :",
            "{} =",
            "{}\t",
            "**{}**",
        )
    },
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_reads_like_the_clean_text(paste):
    clean = f"{ORU}\n{LION}\n{JUNE}"
    pasted = PASTES[paste](clean)
    assert (again(pasted), unread(pasted)) == (clean, [])


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_the_games_words_are_read_in_any_case(case):
    assert again(case(ORU)) == ORU.replace("Oru Tal", case("Oru Tal")).replace(
        "Lord Ush", case("Lord Ush")
    )


def test_a_section_heading_is_not_a_name():
    text = ORU.replace("Tal\n", "Tal\n\n### Background\n")
    assert (again(text), unread(text)) == (ORU, [(3, "### Background")])


@pytest.mark.parametrize("above", [ORU, LION, JUNE])
def test_a_name_may_have_a_colon(above):
    text = f"{above}\n{JUNE.replace('June Okafor', 'Unit 7: Reborn')}"
    assert again(text) == text


def test_an_npc_may_be_tagged_in_its_name():
    assert again(JUNE.replace("Okafor", "Okafor (NPC)")) == JUNE.replace(
        "Traits", "Role: NPC\nTraits"
    )


def test_labels_left_empty_do_not_swallow_the_next_character():
    lonely = ORU.replace(PEOPLE, "Relationships:")
    assert again(lonely + JUNE) == ORU.replace(PEOPLE, "") + JUNE


def test_all_undefined_names_nobody():
    plain = ORU.replace(" (Lord Ush)", "")
    assert again(plain.replace("of Cups", "of Cups (all undefined)")) == plain


def test_headings_and_prose_are_reported_and_never_taken_for_characters():
    text = f"# Our party\nHere he is:\n{ORU}\nCulture is where you were born.\n{LION}It bites.\n"
    assert again(text) == f"{ORU}\n{LION}"
    assert unread(text) == [
        (1, "# Our party"),
        (2, "Here he is:"),
        (9, "Culture is where you were born."),
        (13, "It bites."),
    ]


@pytest.mark.parametrize("odd", ["Equipment: a mallet", "He limps", "He has not slept in days."])
@pytest.mark.parametrize("at", [2, 3, 4, 5])
def test_an_odd_line_does_not_split_a_block(odd, at):
    lines = ORU.splitlines()
    text = "\n".join([*lines[:at], odd, *lines[at:]])
    assert (again(text), unread(text)) == (ORU, [(at + 1, odd)])


def test_part_of_a_line_and_an_aside_under_the_name_are_reported():
    text = ORU.replace("Will 3", "Will 3, Luck 2").replace("Tal\n", "Tal\nPlayer: Sam\n")
    assert (again(text), unread(text)) == (ORU, [(2, "Player: Sam"), (5, "Luck 2")])


def test_a_character_told_in_sentences():
    text = (
        "June Okafor is a courier who never stops. Her traits are:\n"
        "-Courier\n-Fast talker\n-Never sleeps\n\n"
        "She borrowed from the wrong people. Her Pandora is Debt.\n\n"
        "Her player sets June’s Heart at 4 and hopes.\n"
    )
    assert again(text) == JUNE
    assert [line for line, _ in unread(text)] == [1, 6, 8]


def test_what_the_tables_lack_is_kept_as_written():
    text = ORU.replace("Rmoahal", "sea folk").replace(
        "Healer (The Empress, Temperance)", "Lost (twice)"
    )
    assert again(text) == text


def test_attributes_that_are_left_out_are_zero_and_remarked():
    (newcomer,) = read(ORU.replace("City 0, ", "").replace("Psychic 0, ", "")).newcomers
    assert write_blocks([newcomer.character], RULES) == ORU
    assert Arrival(newcomer, newcomer.character).remarks(RULES) == [
        "Not given, and taken as 0: City and Psychic."
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no stat block"),
        ("Just a story.\nAbout cups.", "no stat block"),
        (ORU.replace("Cups 5", "Cups -5"), "line 3: Cups is -5"),
        (ORU.replace("Cups 5", "Cups 2.5"), "line 3: Cups is 2.5"),
        (ORU.replace("Cups 5", "Cups 1000"), "line 3: Cups is 1000; it must be from 0 to 999"),
        (ORU.replace("Cups 5", "Cups " + "9" * 5000), "line 3: Cups is 999"),
        (ORU.replace("Cups 5", "Cups five"), "line 3: Cups needs a number"),
        (ORU.replace("Cups 5", "Cups 5, Cups 4"), "line 3: Cups is given twice"),
        (ORU.replace("Cups 5, ", ""), r"line 1 \(Oru Tal\): There is no score for Cups"),
        (ORU.replace("Body", "Bdoy"), "no score for Body. Line 4 was not understood: “Bdoy 6”"),
        (ORU.replace("Queen of", "7 of"), "line 5: “7 of Cups” cannot be a relationship"),
        (ORU.replace("Queen of Cups", "King of Wands"), "King of Wands is a relationship twice"),
        (ORU.replace("Oru Tal\n", ""), "line 1: this stat block needs a name"),
        (f"{ORU}Cards 3; Power 5", "Cards and Power are for a simple NPC"),
        (LION.replace("; Power 5", ""), "no score for Power"),
        (JUNE.replace("Heart: 4", "Heart: 11"), "line 4: Heart is 11"),
        (JUNE.replace("Heart: 4\n", ""), "no score for Heart"),
        (f"{JUNE}Notes: {'x' * 50_001}", "the limit is 50,000"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_block_that_cannot_be_right_is_refused_with_its_place(text, message):
    with pytest.raises(Refused, match=message):
        read(text)


def test_everyday_text_is_written_without_quotation_marks():
    text = (
        ORU.replace("Lord Ush", "Ush (the elder), his owner")
        + 'Traits: Tall, dark; Says "no"; Will 2 live; Fate: cruel\n'
        + 'Pandora: "Trust me"\nHeart: 10\nPlot points: 3\n'
        + "Notes: **Owes** Ush.\n  \n  Heart: 3\n    - a mallet\n  Frank\n  Suits: none\n"
    )
    assert again(text) == text
    notes = "**Owes** Ush.\n\nHeart: 3\n  - a mallet\nFrank\nSuits: none"
    assert read(text.replace("\n  \n", "\n\n")).characters[0].notes == notes


def test_the_ready_made_cast_reads_back():
    text = write_blocks(ready_made(), RULES)
    assert read(text).characters == [carried(each) for each in ready_made()]
    assert '"' not in text


AWKWARD = [
    *"\n\r\t ,;:()[]{}\"'\\*_#>|/-–•.`\x00\x0c\x85\u2028\u200b\xa0é語",
    "\n\n", "\n  ", ", ", " // ", "**", "<b>", "---", "a", "Ann", "the ", " and ", "3", "Heart: 3",
    "Heart", "Notes: ", "Suits", "Pandora", "Cups 2", "Cards 4; Power 5", "Culture: ", "Name: ",
    "Role: NPC", "Queen of Cups", "(Death)", "undefined", "rmoahal", "Healer", "Stats", "Will",
    " (NPC)", "A: b", "Al is a spy. His traits are:", "\\u0020", "~~", "&amp;", "<p>", "GM notes: ",
    "secret", "||", "NPC", "(edited)", "9:41", "Name,Heart", "<?0?>", "\v", "[s]", "ﬁ",
    "(secret)", "GM only", "secretly ", "%%", "[spoiler]", "Character: ", "Meet ", " is here now.",
    "Hidden: yes", "Secret: no", "Hidden NPCs", "tags: ", "GM notes:", "GM - 9:41",
]  # fmt: skip
texts = st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join) | st.text(max_size=8)
numbers = st.integers(0, 999)
suits = st.fixed_dictionaries(dict.fromkeys(Suit, numbers))
people = st.builds(Relationship, st.sampled_from(COURTS), texts, texts)
full = st.builds(
    ChariotPart, suits, st.fixed_dictionaries(dict.fromkeys(Attribute, numbers)), texts, texts,
    texts, st.lists(st.sampled_from(MAJORS), max_size=2).map(tuple),
    st.lists(people, max_size=3, unique_by=lambda each: each.card).map(tuple),
)  # fmt: skip
hearts = st.builds(
    HeartPart, st.integers(0, 10), st.lists(texts, max_size=3).map(tuple), texts, numbers
)
characters = st.builds(
    Character, texts.filter(str.strip), npc=st.booleans(), description=texts, notes=texts,
    chariot=st.none() | full | st.builds(SimplePart, suits, numbers, numbers),
    heart=st.none() | hearts,
)  # fmt: skip


@settings(max_examples=150)
@example([Character("Ann\x85<p>", notes="A")])
@example([Character("Ann", notes=",Name"), Character("Bo", description="A", notes="B")])
@given(st.lists(characters, min_size=1, max_size=3))
def test_whatever_was_typed_reads_back_the_same(cast):
    text = write_blocks(cast, RULES)
    batch = read(text)
    assert (batch.characters, batch.all_unread) == ([carried(each) for each in cast], [])
    assert write_blocks(batch.characters, RULES) == text


def test_a_block_carries_every_field_but_those_of_the_character_file():
    oru = replace(read(ORU + JUNE.partition("\n")[2]).characters[0], npc=True, notes="A\nB")
    assert carried(replace(oru, id=4, portrait="key", face=MAJORS[0], retired=True)) == oru


@given(st.lists(st.sampled_from([*AWKWARD, *ORU.splitlines(True), *JUNE.splitlines(True)])))
def test_any_text_is_read_or_refused(pieces):
    try:
        assert not any(each.problems() for each in read("".join(pieces)).characters)
    except Refused as error:
        assert all(each.startswith("cast.txt") for each in error.problems)


def test_a_score_of_another_game_is_left_for_the_review():
    text = "Ann\nSuits: Cups 1, Pentacles 1, Swords 1, Wands 1\nAttributes: Body 2, City 6, Luck 2"
    (newcomer,) = read_blocks(text, "The text", new_campaign("Ruta").ruleset).newcomers
    assert [each.text for each in newcomer.unread] == ["Luck 2"]
    assert (newcomer.character.scores()["City"], newcomer.character.scores()["Will"]) == (6, 0)
