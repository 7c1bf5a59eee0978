"""A GM and four players, through the interface alone."""

from pypdf import PdfReader

from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene.state import POOL
from tests.support.contests import call_off, faces, hand, play_round, put_down

PARTY = ["Makarakan", "Oru Tal", "Ixchane", "Senneth"]


def start_scene(player, button, name, *joining):
    player.click("Scene")
    player.click(button)
    player.type("The scene’s name", name)
    player.press("Return")
    for text in joining:
        player.type("Find someone to join", text)
        player.press("Return")


def test_an_evening_of_three_scenes(launch, campaign, tmp_path):
    player = launch(campaign, at="scene")
    start_scene(player, "Start a scene…", "The Sea Gate", "three flat-tooths", "admiral")
    for name in ("Daru Vey", "Frank Mercado"):
        player.click(f"{name} leaves the scene")
    player.click("Deal now")
    assert (
        player.sees("the GM’s pool: 12 cards") and player.sees("Oru Tal: 6 cards") and player.fits()
    )
    player.click("Look at the hand of Ixchane")
    own = player.campaign.scene.hand(player.character("Ixchane"))
    assert all(player.sees(card.name) for card in own) and player.fits()
    player.click("Cover the hand")
    assert not any(player.sees(card.name) for card in own)

    player.click("Set up a contest")
    player.click("Everyone here")
    player.type("Makarakan’s adds", "2")
    player.type("Left side: stakes", "Hold the gate until the boats are out")
    player.click("Start the contest")
    assert [len(side.members) for side in player.campaign.contest.sides] == [4, 4]
    assert player.sees("+ adds 2") and player.fits()
    play_round(player)
    player.type("Narration", "The *gate* groans <em>open</em>.")
    put_down(player, 0)
    before = player.campaign
    player = launch()
    assert player.campaign == before
    assert faces(player) <= {card.name for card in before.scene.spent}
    while player.campaign.contest:
        play_round(player)
    assert len(player.campaign.scene.contest.rounds) <= 6
    assert player.sees("Next contest")

    start_scene(player, "Next scene…", "The Admiral’s Cabin")
    assert not player.campaign.named("Flat-tooth 1") and POOL not in player.campaign.scene.hands
    for name in PARTY[1:]:
        player.click(f"{name} leaves the scene")
    player.click("Edit Makarakan’s scores")
    player.find("Will").setFocus()
    player.press("Right")
    assert player.fits()
    player.click("Save the scores")
    player.click("Choose the cards dealt…")
    player.click("Makarakan, card 1")
    player.type("Find a card", "q s")
    player.press("Return")
    assert player.fits()
    player.click("Deal")
    player.click("Set up a contest")
    player.click("Start the contest")
    assert hand(player, 0)[0] == "Queen of Swords"
    play_round(player)
    player.type("Name of the Queen of Swords", "The Admiral herself")
    player.press("Return")
    player.click("Concede for Admiral")
    player.press("Tab", "Return")
    kept = player.campaign.scene.hands
    player.click("Next contest")
    player.click("Start the contest")
    assert player.campaign.scene.hands == kept
    call_off(player)

    start_scene(player, "Next scene…", "Under the Harbour", "reef")
    player.click("Admiral Thessaly Kor leaves the scene")
    player.click("Our own real cards")
    player.click("Set up a contest")
    player.click("Start the contest")
    for cards in (("kn c", "2p"), ("k w", "3p"), ("q w", "4p"), ("p w", "5p")):
        player.type("The card that Makarakan", cards[0])
        player.press("Return")
        player.type("The card that Reef", cards[1])
        player.press("Return", "Return")
    assert player.sees("Reef strangler ran out of cards")

    player.click("Chronicle")
    player.type("A new note", "# Next week: the wave")
    player.click("Add the note")
    player.click("Export as Markdown")
    player.choose_file(tmp_path / "story.md")
    story = (tmp_path / "story.md").read_text()
    scenes = [line for line in story.splitlines() if line.startswith("## ")]
    assert scenes == ["## The Sea Gate", "## The Admiral’s Cabin", "## Under the Harbour"]
    assert "Will 3 → 4" in story and r"> The \*gate\* groans \<em\>open" in story
    player.click("Export as PDF")
    player.click("Save as PDF")
    player.choose_file(tmp_path / "story.pdf")
    player.qtbot.waitUntil((tmp_path / "story.pdf").exists, timeout=30_000)
    pages = "".join(page.extract_text() for page in PdfReader(tmp_path / "story.pdf").pages)
    assert "# Next week: the wave" in " ".join(pages.split())
    entries = player.context.store.document.file.entries(kinds=[Kind.ENDING])
    assert [each.scene for each in entries] == [1, 2, 2, 3]
