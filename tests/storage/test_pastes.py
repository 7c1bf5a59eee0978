"""Text as other programs hand it over is understood, or refused with its line."""

import textwrap

import pytest

from mvm_desktop.model.cast.importing import Arrival
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.privacy import for_sharing
from mvm_desktop.storage.bundled import default_ruleset
from mvm_desktop.storage.stat_block import lines
from mvm_desktop.storage.stat_block.fields import fields
from mvm_desktop.storage.stat_block.reading import read_blocks
from mvm_desktop.storage.stat_block.writing import write_blocks

RULES = default_ruleset()
SUITS = "Suits: Cups 1, Pentacles 2, Swords 3, Wands 4\n"
ATTRIBUTES = (
    "Attributes: Animal 3, Body 4, City 1, Hands 0, Machines 6, People 3, Psychic 1, Wilds 0, "
    "Will 3\n"
)
PEOPLE = "Relationships: Knight of Cups (Arsake), King of Pentacles\n"
MAK = f"Mak\n{SUITS}{ATTRIBUTES}{PEOPLE}"
FRANK = "Frank\nTraits: Rich & old; Bold!\nPandora: Pride\nHeart: 6\nPlot points: 0\n"
WOLF = f"Wolf\nCards 4; Power 5\n{SUITS}"
BEASTS = f"{WOLF}\n{WOLF.replace('Wolf', 'Will').replace('5', '6')}"
ROWS = "Name,Cups,Pentacles,Swords,Wands,Cards,Power\nWolf,1,2,3,4,4,5\nWill,1,2,3,4,4,6\n"
LONG = "Traits: Rich executive; Aggressive; Owes a very large favour"
OWING = f"Frank\n{LONG} to Miguel; Quick\nHeart: 6\nPlot points: 0\n"


def read(text):
    return read_blocks(text, "cast.txt", RULES)


def tagged(text, form):
    return "".join(form.format(line) for line in text.replace("&", "&amp;").splitlines())


PASTES = {
    "struck words": (FRANK.replace("Pride", "~~Greed~~ Pride").replace("; ", "; ~~Shy;~~ "), FRANK),
    "struck score": (WOLF.replace("Cups 1", "Cups ~~2~~ 1"), WOLF),
    "struck line": (FRANK.replace("Heart", "~~Heart: 5~~\nHeart"), FRANK),
    "struck letters": (FRANK.replace("6", "5\u0336 6"), FRANK),
    "forum struck": (FRANK.replace("Pride", "[s]Greed[/s] Pride"), FRANK),
    "forum post": (
        '[quote="Sam"][size=150][b]Frank[/b][/size]\n[b]Traits:[/b]\n[list]\n[*]Rich & old\n'
        "[*]Bold!\n[/list]\n[color=#f00]Pandora:[/color] Pride\n[b]Heart[/b] 6[/quote]",
        FRANK,
    ),
    "paragraphs": (tagged(FRANK, "<p>{}</p>\n").replace("ch &", "ch&nbsp;&"), FRANK),
    "page on one line": (
        "<html><head><style>p {color: red}</style></head><body>"
        + tagged(FRANK, '<div class="a"><span>{}</span></div>').replace("6", "<del>5</del> 6"),
        FRANK,
    ),
    "page with a list": (
        "<h2>Frank</h2>\n<b>Traits</b>\n<ul>\n <li><p>Rich &amp; old</p></li>\n <li>Bold!</li>\n"
        '</ul>\nPandora: <span style="text-decoration:line-through">Greed</span> Pride<br>Heart: 6',
        FRANK,
    ),
    "page with a table": (
        "<table>\n"
        + tagged(ROWS, "<tr>\n<td>{}</td>\n</tr>\n").replace(",", "</td>\n<td>")
        + "</table>",
        BEASTS,
    ),
    "docs escapes": (FRANK.replace("&", "\\&").replace("!", "\\!").replace("\n", "  \n"), FRANK),
    "docs headings": (
        "# **[Frank](https://example.org/f)**\n\n## Traits\n\n* Rich & old\n\n* Bold\\!\n\n"
        "## Pandora\n\nPride\n\n**Heart: **6",
        FRANK,
    ),
    **{
        f"word bullet {bullet!r}": (
            FRANK.replace(": Rich", f":\r\n{bullet}\tRich").replace("; ", f"\r\n{bullet}\t"),
            FRANK,
        )
        for bullet in ("\uf0b7", "o", "§", "➢", "a)", "1.")
    },
    "word soft breaks": (FRANK.replace("\n", "\v"), FRANK),
    "word table": ("Name\tFrank\nTraits\tRich & old; Bold!\nPandora\tPride\nHeart\t6", FRANK),
    "cell on each line": (
        "Name\nFrank\nTraits\nRich & old; Bold!\nPandora\nPride\nHeart\n6",
        FRANK,
    ),
    "table of fields": (
        "## Frank\n| Field | Value |\n|---|---|\n| Traits | Rich & old; Bold! |\n"
        "| Pandora | Pride |\n| **Heart** | 6 |",
        FRANK,
    ),
    "discord": (
        f"Sam — Today at 9:41 PM\n{MAK.strip()} (edited)\nJo — 12/03/2026 21:43\n{FRANK}",
        f"{MAK}\n{FRANK}",
    ),
    "discord, split": (MAK.replace("Attr", "Sam — Yesterday at 21:41\nAttr"), MAK),
    "discord, compact": (f"[9:41 PM] Sam: {FRANK}", FRANK),
    "discord, emoji": (FRANK.replace("Heart", "❤️ Heart").replace("Pand", ":box: Pand"), FRANK),
    "discord, tight bold": (FRANK.replace("Traits: ", "**Traits:**"), FRANK),
    "slack": (f"Sam  9:41 PM\n{FRANK.replace('Frank', '*Frank*')}", FRANK),
    "whatsapp": (f"12/03/2026, 21:41 - Sam: {FRANK}", FRANK),
    "mail": (
        "On Mon, 3 May 2026 at 10:02, Sam <sam@example.org> wrote:\n"
        + "".join(f"> > {line}\n" for line in f"{FRANK}\n{WOLF}".splitlines()),
        f"{FRANK}\n{WOLF}",
    ),
    "mail, wrapped": (f"> Frank\n> {LONG}\n> to Miguel; Quick\n> Heart: 6", OWING),
    "pdf, wrapped at a name": (OWING.replace("to M", "to\nM"), OWING),
    "pdf, page break": (MAK.replace("Attr", "Page 1 of 2\n\fAttr"), MAK),
    "pdf, ligatures": (
        FRANK.replace("Pride", "Selﬁsh\xadness"),
        FRANK.replace("Pride", "Selfishness"),
    ),
    "pdf, hyphen": (FRANK.replace("Pride", "Self-\nlove"), FRANK.replace("Pride", "Self-love")),
    "pdf, columns": (ROWS.replace(",", "   "), BEASTS),
    "tabs": (ROWS.replace(",", "\t"), BEASTS),
    "commas": (ROWS, BEASTS),
    "semicolons": (ROWS.replace(",", ";").replace("5\n", "5,0\n;;;;;;\n\n"), BEASTS),
    "quoted cells": (tagged(ROWS, '"{}"\n').replace(",", '","'), BEASTS),
    "markdown table": (
        tagged(ROWS, "| {} |\n")
        .replace(",", " | ")
        .replace("| Wolf", "|:--|--|--|--|--|--|--|\n| **Wolf**"),
        BEASTS,
    ),
    "rows, then a block": (f"{ROWS}\n{FRANK}", f"{BEASTS}\n{FRANK}"),
    "rows of text": (
        "Heart,Character,Trait 1,Trait 2,Pandora,NPC,Notes\n"
        '6,Frank,Rich & old,Bold!,Pride,no,"A, b\n\nC"',
        f"{FRANK}Notes: A, b\n  \n  C\n",
    ),
    "pdf, wrapped item": (FRANK.replace(": Rich & old; ", ":\n- [x] Rich\n  & old\n- "), FRANK),
    "pdf, narrow column": (FRANK.replace("& old", "&\nold"), FRANK),
    "a tag in notes": (f"{FRANK}Notes: Type <br>\n  Heart: 4\n",) * 2,
    "page with open cells": (f"<table>{tagged(ROWS, '<tr><td>{}').replace(',', '<td>')}", BEASTS),
    "page from word": (tagged(FRANK, "<p><![if !supportLists]><![x]>{}<o:p></o:p></p>"), FRANK),
    "a name of scores": (
        FRANK.replace("Frank", "Name: Will Power"),
        FRANK.replace("Frank", "Will Power"),
    ),
    "a plural": (FRANK.replace("Rich", "Friend[s]"),) * 2,
    "angle brackets": (FRANK.replace("Pride", "Owes <Miguel>"),) * 2,
    "a secret agent": (FRANK.replace("Bold!", "Secret agent").replace("Pride", "A secret"),) * 2,
    "forum list with closed items": (
        FRANK.replace(": Rich & old; Bold!", ":\n[list]\n[*]Rich & old[/*]\n[*]Bold![/*]\n[/list]"),
        FRANK,
    ),
    "brackets that are no tags": (FRANK.replace("Pride", "Owes [Mark] and [a friend] [I think]"),)
    * 2,
    "a shout in bold": (FRANK.replace("Bold!", "<b>Bold!</b>"), FRANK),
    "wrapped at a separator": (
        MAK.replace("Suits", "Culture: Atlantean //\nStation: Noble,\nSuits"),
        MAK.replace("Suits", "Culture: Atlantean // Station: Noble\nSuits"),
    ),
    "a list in the second block": (
        "Ann\nHeart: 3\n" + FRANK.replace(": Rich & old; ", ":\n- Rich & old\n- "),
        f"Ann\nHeart: 3\nPlot points: 0\n\n{FRANK}",
    ),
    "a bullet for each block": ("- Wolf: Cards 4; Power 5; " + SUITS, WOLF),
    "told, then labelled": (
        "Ann\nHer traits are: Tall\nHer Heart is 3\nBo\nHeart: 4",
        "Ann\nTraits: Tall\nHeart: 3\nPlot points: 0\n\nBo\nHeart: 4\nPlot points: 0\n",
    ),
    "a heading that asks": ("Name,Heart,NPC?\nAnn,3,no", "Ann\nHeart: 3\nPlot points: 0\n"),
    "a bar in a description": (FRANK.replace("Frank", "Frank, thief | spy"),) * 2,
    "a dash before a list": (FRANK.replace(": Rich & old; ", " -\n- Rich & old\n- "), FRANK),
    "numbered names under things": (
        f"1. {WOLF}Things: Fangs +2\n2. {FRANK}",
        f"{WOLF}Things: Fangs (+2)\n\n{FRANK}",
    ),
    **{
        f"framed as {frame}": (FRANK.replace("Frank", frame), FRANK)
        for frame in (
            "Character: Frank",
            "Sam’s character: Frank",
            "My character is Frank.",
            "Frank – Character Sheet",
            "=== Frank ===",
            "Name: Frank______",
            "[[Cast/Frank M|Frank]]",
        )
    },
    "lines run together": (FRANK.replace("\n", " "), FRANK),
    "two colons": (FRANK.replace(":", "::"), FRANK),
    "a bullet for each value": (
        "Frank\nTraits\n•\tRich & old\n•\tBold!\nPandora\n•\tPride\nHeart\n•\t6",
        FRANK,
    ),
    "hanging, with commas": (
        OWING.replace("; ", ", ").replace(" favour", "\n    Favour"),
        OWING.replace("favour", "Favour"),
    ),
    "an origin under its label": (
        MAK.replace("Suits", "Culture:\nAtlantean // Station: Noble\nSuits"),
        MAK.replace("Suits", "Culture: Atlantean // Station: Noble\nSuits"),
    ),
    "a player’s secret love": (MAK.replace("Arsake", "Arsake, secretly my love"),) * 2,
    "a question for the gm": (MAK.replace("Arsake", "Ask the GM"),) * 2,
    "a name between tildes": (FRANK.replace("Frank", "~Frank~"),) * 2,
    "a player’s secret Pandora": (FRANK.replace("Pride", "Secretly loves Jo"),) * 2,
    "an npc who is a secret agent": (f"{WOLF}Things: Secret door key (+1)\n",) * 2,
    "thousands": (
        FRANK.replace("; Bold!", ", Owes $20,000"),
        FRANK.replace("Bold!", "Owes $20,000"),
    ),
    "a king of bards": (MAK.replace("Arsake", "King of Bards"),) * 2,
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_is_understood(paste):
    pasted, meant = PASTES[paste]
    batch = read(pasted)
    assert (write_blocks(batch.characters, RULES), batch.all_unread) == (meant, [])


def test_what_a_table_holds_beside_characters_is_reported():
    text = f"Beasts,,\n{ROWS}Total,2,4,6,8,8,11\n".replace("Power", "Power,Bite").replace(
        "5", "5,Bad"
    )
    batch = read(text)
    assert write_blocks(batch.characters, RULES) == BEASTS
    assert [(each.line, each.text[:9]) for each in batch.all_unread] == [
        (1, "Beasts,,"),
        (3, "Bite: Bad"),
        (5, "Total,2,4"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAK.replace(" (Arsake), King", " - Arsake, Kign"), "line 4: “Kign of Pentacles”"),
        (MAK.replace(" (Arsake)", " - Arsake, Queen of Swrods - Oru"), "“Queen of Swrods”"),
        (MAK.replace(" (Arsake)", ": Arsake, QoS: Oru"), "line 4: .* needs a court card"),
        (MAK.replace(": Kn", ":\n- Oru (Quen of Cups)\n- Kn"), "“Quen of Cups”"),
        (f"Frank\nHeart: 6\n{LONG} to old\nMiguel\nNotes: hi", "line 4: this may be the end"),
        (f"Frank\n{LONG} to old\nMiguel\nHeart: 6", "line 3: this may be the end"),
        (f"{MAK}Fate: Healer (The Emperess, Temperance)", "“The Emperess” is not a tarot card"),
        (f"{FRANK}He limps\nNotes: hi", "line 6: this may be the end"),
        (FRANK.replace("Pride", "~~Greed ~~Pride"), "line 3: .* strikes out"),
        (FRANK.replace("6", "5 → 6"), "line 4: Heart has more than one number"),
        (WOLF.replace("Cups 1", "Cups 1+1"), "line 3: Cups has more than one number"),
        (ROWS.replace("Wolf", "Wolf, grey"), "line 2: this row has more cells"),
        (ROWS.replace("Wolf", '"Wolf'), "line 2: the quotation marks"),
        (ROWS.replace("Wolf,1", "Wolf,"), r"line 2 \(Wolf\): There is no score for Cups"),
        (ROWS.replace("Wolf,1", "Wolf,one"), "line 2: Cups needs a number"),
        ("<p>Sam: who has dice?</p>" * 400_000, "line 1: .* far over the limit"),
        (ROWS.replace("Wolf", ""), "line 2: this stat block needs a name"),
        ("Name\tAnn\tBo\nHeart\t3\t4", "line 1: this name has several cells"),
        (FRANK.replace("Frank", "Frank, thief | GM: a spy"), "this name has several cells"),
        (f"Mak\tBo\n{SUITS}", "line 1: this name has several cells"),
        (f"Name,Suits,Bdoy,Will\nMak,{SUITS[7:-1].replace(',', '')},3,2", "no score for Body"),
        (FRANK.replace("Frank", "**Frank**\nDetective"), "line 1: either this or line 2"),
        (MAK.replace("Mak", "Mak\nAtlantean Noble"), "line 1: either this or line 2"),
        (f"{WOLF}\nVex\nSecretly the killer\nHeart: 4", "line 5: either this or line 6"),
        (f"Vex (NPC)\n\nThe killer\nHeart: 4\n\n{WOLF}", "line 1: either this or line 3"),
        (f"NPCs (* = players don't know)\n\n{FRANK}", "line 1: this says that something is secret"),
        (f"{FRANK}\nPS keep his Pandora secret", "line 7: this says that something is secret"),
        ("Frank\nHeart: 6\nTraits: Tired nurse, Kind, Tall\nhope thats ok", "line 4: this may be"),
        (FRANK.replace("Frank", "here's my character"), "line 1: this stat block needs a name"),
        (FRANK.replace("Pride", "~Greed~ Pride"), "line 3: .* strikes out"),
        (f"{FRANK}Role: Player\nNotes: An aunt. (GM only: dead)", "Line 7 is for the GM"),
        (f"{FRANK}Role: Player\nNotes: Hi\n  GM notes: a spy", "Line 8 is for the GM"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_ambiguous_paste_is_refused_with_its_line(text, message):
    with pytest.raises(Refused, match=message):
        read(text)


@pytest.mark.parametrize(
    "chat",
    ["Sam: who has dice?\n", "<p>Sam: who has dice?</p>\n", "note: dice\nok\nsee you there\n"],
)
def test_a_long_chat_log_is_refused_without_reading_it_all(monkeypatch, chat):
    seen = []
    monkeypatch.setattr(lines, "fields", lambda line: seen.append(line) or fields(line))
    with pytest.raises(Refused, match="hardly any of the text"):
        read(chat * 400_000)
    assert len(seen) < 20_000


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{head}\nHeart: 2\nNotes: a traitor"
            for head in (
                "Vex (NPC), the high priest",
                "NPC: Vex",
                "**NPC – Vex**",
                "Vex (NPC):",
                "Vex - NPC",
                "Vex, an NPC priest",
                "[GM only] Vex",
                "Vex\nNPC",
                "Vex\nNPC: yes",
                "Vex\nRole: Important NPC",
                "Vex\nType: non-player character",
                "## NPCs\n\nVex",
                "__NPCs__\n\nVex",
                "This next one is an NPC, so keep it to yourself.\n\nVex",
            )
        ),
        *(
            f"Vex\nHeart: 2\n{tail}"
            for tail in (
                "Notes: SECRET a traitor",
                "Pandora: Greed\n  GM notes: a traitor",
                "Role: NPC\nPandora: Greed\n  GM notes: a traitor",
                "Pandora: Greed\n  He is secretly a traitor",
                "Pandora: Greed (GM only: a traitor)",
                "Pandora: Greed ||a traitor||",
                "Pandora: Greed [spoiler]a traitor[/spoiler]",
                "Traits: Sly. Secret: a traitor",
                "Traits:\n- Sly\n- (secret) a traitor",
                "Notes (GM): a traitor",
                "**For the GM**\nA traitor",
                "GM notes\n  Pandora: a traitor",
                "Pandora: Greed >!a traitor!<",
                "Only the GM knows of the traitor",
                "Traits: Sly; a traitor (GM only); Tall",
                "Traits:\n- A traitor [hidden]\n- Sly",
                "Traits: Sly (secretly a traitor)",
                "Traits: Sly ||Fate: a traitor||",
                "Things: Spear +1, traitor’s seal +2 (secret)",
                "Pandora: He is a traitor, and proud (players don’t know)",
                "Pandora: Greed %%a traitor%%",
                "Pandora: Greed <!-- a traitor -->",
                "Description: Tall. [private to GM]A traitor.[/private]",
                "\n--- GM EYES ONLY ---\nHe is a traitor.",
                "Traits:\n- Sly\n> [!secret]\n> a traitor",
                "Role: NPC\nTraits:\n- Sly\n  - Twist: a traitor",
                "Role: NPC\nPandora: Greed\n  Note to self: a traitor",
                "GM only:\nPandora: a traitor",
                "### Secrets\n\n- Pandora: a traitor",
                "[spoiler]\nThings: traitor’s seal +2\n[/spoiler]",
                "||Traits: Sly\nPandora: a traitor||",
                "Pandora: a traitor <-- GM only!!",
                "Pandora: a traitor (don't tell the players)",
                "Traits: Sly; Tall\nSecret traits: Forger; a traitor",
                "Private: a traitor",
                "Pandora (secret): a traitor",
                "Role: NPC\nTraits: Sly; a traitor - secret",
                "Role: NPC\nPandora: Secretly a traitor",
                "Role: NPC\nGoal: to be a traitor",
                "Role: NPC\nNotes: Tall.\n\nHe has been a traitor for years now.",
            )
        ),
        "Vex (secretly a traitor)\nHeart: 2",
        "Vex, a traitor (secret)\nHeart: 2",
        "Vex (NPC), a priest // GM: a traitor\nHeart: 2",
        "Name\tVex\nRole\tNPC\nHeart\t2\nGM notes\ta traitor",
        "# Vex (NPC)\n\nHe is a traitor and nobody knows.\n\nHeart: 2",
        "NPC: Vex\nNotes: a traitor",
        "Vex\nRole: NPC (secret traitor)\nHeart: 2",
        "Vex\nHeart: 2\nSecret: yes\n  he is a traitor",
        "Name,Heart,GM notes\nVex,2,a traitor",
        "Name,Heart,NPC,Notes\nVex,2,TRUE,a traitor",
        "Name,Heart,NPC,Notes\nVex,2,x,a traitor",
        "Name,Heart,Secret plans\nVex,2,to be a traitor",
        "Name,Heart,Pandora\nVex,2,Greed (GM only: a traitor)",
        "NPC,Heart,Notes\nVex,2,a traitor",
    ],
)
@pytest.mark.parametrize("above", ["", f"{FRANK}\n"], ids=["alone", "after a player"])
def test_any_mention_of_the_gm_keeps_the_text_covered(above, text):
    batch = read(above + text)
    *players, vex = batch.characters
    assert (vex.name, vex.npc, write_blocks(players, RULES)) == ("Vex", True, above[:-1])
    assert "traitor" in vex.notes + str([each.text for each in batch.all_unread])
    shown = write_blocks(for_sharing([vex], npc_notes=False), RULES)
    assert "traitor" not in shown + str([each.shown for each in batch.all_unread])


@pytest.mark.parametrize("field", ["GM notes:", "Notes:\nGM notes:", "Secret: none"])
def test_an_unfilled_field_for_the_gm_makes_nobody_an_npc(field):
    batch = read(FRANK + field)
    assert (batch.characters, batch.all_unread) == (read(FRANK).characters, [])


def test_a_remark_does_not_take_the_next_trait_with_it():
    (vex,) = read("Vex\nTraits: Spy (Secret police), Calm\nHeart: 2").characters
    assert (vex.heart.traits, vex.notes) == (("Spy", "Calm"), "(Secret police)")


def test_a_pages_comment_is_kept_only_if_it_is_for_the_gm():
    page = "<!-- wp:paragraph --><p>Vex<br>Heart: 2</p>\n<!-- GM: a ghost -->"
    assert [(each.npc, each.notes) for each in read(page).characters] == [(True, "GM: a ghost")]


@pytest.mark.parametrize("secret", ["||Vampire||", "Vampire (GM only)", "(secret) Vampire"])
def test_only_the_trait_that_is_marked_is_covered(secret):
    (vex,) = read(f"Vex\nTraits: Sly; {secret}; Tall\nHeart: 2").characters
    assert (vex.heart.traits, vex.notes, vex.npc) == (("Sly", "Tall"), secret, True)


@pytest.mark.parametrize(
    "heading",
    [
        "GM ONLY",
        "## GM only\n",
        "GM ONLY - do not show players",
        "[spoiler=GM only]",
        "## Secret NPCs\n",
        "Hidden NPCs",
        "## NPCs (GM only)",
    ],
)
def test_those_headed_gm_only_arrive_hidden(heading):
    batch = read(f"{FRANK}\n{heading}\nVex\nHeart: 2\n\n{WOLF}\nPlayers:\nBo\nHeart: 3")
    vex = batch.newcomers[1]
    assert "Hidden from the players" in Arrival(vex, vex.character).remarks(RULES)[-1]
    assert [(each.npc, each.hidden, each.notes) for each in batch.characters] == [
        (False, False, ""),
        (True, True, ""),
        (True, True, ""),
        (False, False, ""),
    ]


@pytest.mark.parametrize(
    "head",
    [
        "Frank\nPlayed by Sam",
        "# Frank\n#pc #thursday",
        "**Frank**\n*Detective*",
        "[spoiler=My sheet]\nFrank",
        "Frank\n[spoiler]",
        "Frank\n\nHe spent twenty years on the board.\n",
        "Frank\nMain Void Main character sheet\n",
        "Player: Sam\nCharacter: Frank\nAge: 54",
        "# Villains\n## Frank",
        "ok here goes\n**Frank**",
        "Our party\nFrank",
        "GM — Today at 6:40 PM\nFrank",
        "# Secrets of the Deep\n\n## Frank",
        "ok here is mine, let me know if it is too much\n**Frank**",
        "---\ntags: [pc]\n---\nFrank",
    ],
)
def test_the_name_is_found_among_other_lines(head):
    assert read(FRANK.replace("Frank", head)).characters == read(FRANK).characters


@pytest.mark.parametrize("text", ["Name,Character,Heart\nSam,Ann,3", "Ann\nHeart: 3\n2 replies"])
def test_a_players_name_or_a_stray_number_is_only_reported(text):
    batch = read(text)
    assert (batch.characters, len(batch.all_unread)) == (read("Ann\nHeart: 3").characters, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nHeart: 3\n\nVex (hidden)\nHeart: 2",
        "Ann\nHeart: 3\n\nVex (NPC, not yet revealed)\nHeart: 2",
        "Ann\nHeart: 3\n\nVex\nRole: NPC (hidden)\nHeart: 2",
        "Ann\nHidden: no\nHeart: 3\n\nVex\nHidden: yes\nHeart: 2",
        "Ann\nHeart: 3\n\n---\ntags: [npc, gm-only]\n---\n# Vex\nHeart: 2",
        "Name,Heart,Hidden?\nAnn,3,no\nVex,2,yes",
        "Name,Heart,Visibility\nAnn,3,Public\nVex,2,GM only",
    ],
)
def test_someone_marked_hidden_arrives_hidden(text):
    assert [(each.npc, each.hidden) for each in read(text).characters] == [(0, 0), (1, 1)]


def test_each_notes_tags_give_its_role():
    text = "---\ntags: [npc]\n---\n# Vex\nHeart: 2\n\n---\ntags: [pc]\n---\n# Ann\nHeart: 3"
    assert [each.npc for each in read(text).characters] == [True, False]


def test_a_pages_secret_section_is_covered():
    (vex,) = read('<p>Vex<p>Heart: 2<section class="secret"><p>Pandora: Greed</section>').characters
    assert (vex.npc, vex.heart.pandora, vex.notes) == (True, "", "Pandora: Greed")


def test_a_name_is_never_a_heading_for_the_gm():
    assert read(FRANK.replace("Frank", "Spoiler")).characters[0].heart.pandora == "Pride"


def test_a_sections_heading_in_a_spreadsheet_does_not_end_it():
    text = ROWS.replace("Will", "SECRET - act 3,,,,,,\nWill")
    assert read(text).characters == read(ROWS).characters


def test_a_mention_of_the_gm_beside_a_name_is_owned_up_to():
    (mia,) = read("Mia (GM approved)\nHeart: 6").newcomers
    assert mia.character.npc and mia.inferred


def test_a_player_who_mentions_a_secret_is_written_with_their_role():
    text = FRANK.replace("Traits", "Role: Player character\nTraits") + "Notes: Has a secret.\n"
    assert write_blocks(read(text).characters, RULES) == text


def test_a_heading_gives_the_role_of_those_under_it_and_not_of_those_above():
    text = "Hi GM,\n\nAnn\nHeart: 6\n## NPCs\nVex\nHeart: 2\nNotes: A spy\nPlayers:\nBo\nHeart: 3"
    cast = [(each.name, each.npc, each.notes) for each in read(text).characters]
    assert cast == [("Ann", False, ""), ("Vex", True, "A spy"), ("Bo", False, "")]


def test_a_misspelt_label_is_not_a_trait():
    batch = read("Ann\nHeart: 6\nTraits:\nRich\nPandorra: Pride")
    assert (batch.characters[0].heart.traits, batch.all_unread[0].line) == (("Rich",), 5)


LONG_LINES = (
    "Mak, a disgraced charioteer of the Golden Gates who once raced for the White Emperor",
    "Mak\nCulture: Atlantean // Station: Noble // "
    "Fate: Invincible Charioteer (The Sun, The Hanged Man)",
    "Mak\nRelationships: Queen of Swords (Old Mother Tamsin), King of Pentacles (Lord Oduarpa)",
    "Mak\nThings: Sky-chariot (Body 5, Speed 9); Spear +2; Broken arm -2; Bronze shield (Guard 3)",
    "Mak\nHeart: 6\nTraits: Never forgets a debt; Owes forty thousand; Loves old Earth jazz",
    "Mak\nHeart: 6\nPandora: She will do anything at all to get her brother back from the cold",
)


@pytest.mark.parametrize("first, rest", [("", ""), ("> ", "> "), ("", "    ")])
@pytest.mark.parametrize("head", LONG_LINES)
def test_a_block_wrapped_at_any_width_reads_the_same_or_is_refused(head, first, rest):
    def said(text):
        batch = read(text)
        return write_blocks(batch.characters, RULES).split(), batch.all_unread

    text, understood = f"{head}\n{SUITS}{ATTRIBUTES}", 0
    for width in range(28, 90):
        wrapper = textwrap.TextWrapper(width, initial_indent=first, subsequent_indent=rest)
        try:
            assert said("\n".join(map(wrapper.fill, text.splitlines()))) == said(text)
            understood += 1
        except Refused as error:
            assert "may be the end of the line above" in str(error)
    assert understood


@pytest.mark.parametrize(
    "title",
    [
        "Beasts of the marsh, for Thursday",
        "Every beast that the party could meet in the southern marsh",
        "# Beasts of the southern marsh, for the game on Thursday",
        "Hello all, here are the beasts for the game on Thursday:",
    ],
)
def test_a_title_is_not_taken_for_a_wrapped_name(title):
    assert read(f"{title}\n{BEASTS}").characters == read(BEASTS).characters
