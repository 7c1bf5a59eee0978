"""Random use of the whole app. `python3 run.py bench clicker` makes 20,000 moves of it."""

import os
import re
import sqlite3
import sys
import traceback
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from mvm_desktop.model.cards import DECK
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.quicksheet import Quicksheet
from mvm_desktop.model.player_view import Player
from mvm_desktop.storage.bundled import READY_MADE
from mvm_desktop.ui.studio.commands import edit_portrait
from mvm_desktop.ui.studio.studio import Studio
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.widgets.pictures import CardPicture
from tests.support.contests import contest, faces
from tests.support.heart_campaigns import ORU, having
from tests.support.marked_secrets import MarkedSecrets, planted
from tests.support.phones import HANDS, KOR, BarePhone, switch_on
from tests.support.player import name_of
from tests.support.process_kills import originals
from tests.support.random_clicker import BLOCK, Clicker
from tests.support.random_guests import Guests, Wiretap

MOVES = int(os.environ.get("CLICKER_MOVES", "100"))
SEED = int(os.environ.get("CLICKER_SEED", "0"))
# With the first seed, a run goes on until it gets where it is meant to, within this many moves.
PATIENCE = 3000
CARD_NAME = re.compile("|".join(card.name for card in DECK))
POINTING = ("click", "advance", "stray_click", "drag", "key", "hold_key", "type")


def told(kind):
    return lambda player: player.context.store.document.file.entries(kinds=[kind], limit=1)


def near_the_end(campaign):
    for each in campaign.cast:
        campaign = having(campaign, each.id, heart=9, plot_points=5) if each.heart else campaign
    return having(campaign, ORU, heart=10)


def duel(**how):
    return lambda campaign: contest(campaign, ["Makarakan"], ["Senneth"], **how)


def melee(campaign):
    return contest(campaign, ["Makarakan", "Oru Tal"], ["Senneth", "Flat-tooth", "Ash-wing"])


def unchanged(campaign):
    return campaign


def converted(player):
    store = player.context.store
    return store.has_campaign and originals(store.document.path)


def drawn_anew(player):
    return any(e.look and not e.portrait.startswith(READY_MADE) for e in player.campaign.cast)


# The campaign (None for one of format 1), the screen, and what shows that a run got somewhere.
RUNS = {
    "first launch": (lambda _: None, "start", lambda player: player.campaign.characters),
    "duel": (duel(), "table", told(Kind.ENDING)),
    "group": (melee, "table", told(Kind.ROUND)),
    "real cards": (duel(real_cards=True), "table", told(Kind.ROUND)),
    "computer": (duel(computer=Computer.CUNNING), "table", told(Kind.ROUND)),
    "scene": (unchanged, "scene", told(Kind.SCENE)),
    "rolls": (unchanged, "heart", told(Kind.ROLL)),
    "finale": (near_the_end, "heart", lambda player: player.sees("End their story")),
    "wizard": (unchanged, "wizard", lambda player: player.sees("Is this you?")),
    "cast": (melee, "cast", lambda player: player.sees("Back to the cast")),
    "tables": (unchanged, "tables", lambda player: player.sees("Reset the tables?")),
    "setting": (unchanged, "setting", lambda player: player.campaign.quicksheet != Quicksheet()),
    "chronicle": (duel(), "chronicle", told(Kind.NOTE)),
    "deck": (duel(), "deck", lambda player: player.sees("All the cards")),
    "format 1": (None, "table", converted),
    "studio": (unchanged, "cast", drawn_anew),
    "phones in a group": (melee, "table", told(Kind.ROUND)),
    "phones and the computer": (duel(computer=Computer.CUNNING), "table", told(Kind.ROUND)),
    "phones in format 1": (None, "heart", converted),
}


class Secrets:
    """Works out from the campaign alone which cards must not be seen, and looks for them."""

    def __init__(self):
        # Cards that are named for another reason: a Fate, a relationship, an omen before the deal.
        self.public = set()
        self.uncovered, self.place, self.entries = set(), "", set()
        self.title = ""

    def check(self, player, move):
        campaign, scene, window = player.campaign, player.campaign.scene, player.window
        for each in campaign.characters.values():
            cards = (
                *getattr(each.chariot, "fate_cards", ()),
                *(r.card for r in each.relationships),
            )
            self.public |= {card.name for card in cards}
        if not (scene and scene.dealt) or scene.real_cards:
            omens = player.context.store.records.entries(kinds=[Kind.OMEN], limit=1)
            fresh = [each for each in omens if (each.id, each.title, each.text) not in self.entries]
            self.public |= {card.name for each in fresh for card in each.cards}
        before, place, self.uncovered, self.place = self.uncovered, self.place, set(), window.place
        if not scene or scene.real_cards:
            return
        hidden = {card.name for cards in (scene.deck, *scene.hands.values()) for card in cards}
        for entry in player.context.store.document.file.entries(limit=3):
            if (key := (entry.id, entry.title, entry.text)) not in self.entries:
                self.entries.add(key)
                named = set(CARD_NAME.findall(f"{entry.title} {entry.text} {entry.cards}"))
                assert entry.scene != scene.number or not named & hidden - self.public
        for board in player.visible(Board, window):
            hidden -= self._on_show(player, board)
            assert not faces(player) & hidden, "a hidden card is face up"
        if self.uncovered - before and not player.context.store.in_example:
            # Against the computer it comes back after each reveal, which a phone may ask for.
            alone = move == "phone" and any(side.computer for side in scene.contest.sides)
            assert (move in POINTING or alone) and place == "table", "a hand was uncovered unasked"
            on_phones = player.context.phones.on_phones(campaign.characters.values())
            theirs = {c.name for who in on_phones for c in scene.hands.get(who, ())}
            assert not (alone and faces(player) & theirs), "a phone’s hand was uncovered unasked"
        for dialog in player.visible(QDialog, window):
            if dialog.windowTitle().startswith("For the eyes of"):
                seen = {each.card for each in player.visible(CardPicture, dialog)}
                assert seen in [set(hand) for hand in scene.hands.values()]
                hidden -= {card.name for card in seen}
        if window.place in ("table", "scene") and not player.context.store.in_example:
            named = set(CARD_NAME.findall(self._said(player)))
            assert not named & hidden - self.public, "a hidden card is named"

    def _on_show(self, player, board):
        """The hands that the table says are uncovered, less any card that is face down."""
        campaign, cards = player.campaign, set()
        for index, side in enumerate(campaign.scene.contest.sides):
            looking = board.controls[index].cover.isVisible()
            # Against the computer, one's own hand stays up while the controls wait for a reveal.
            alone = campaign.scene.contest.sides[1 - index].computer and not side.computer
            revealing = not board.controls[index].isVisible()
            looking |= bool(alone) and revealing and index in board.state.seats
            if looking:
                self.uncovered.add(index)
            if looking or board.state.open_hands:
                down = {each.move.card for each in side.members if each.move}
                hands = (campaign.scene.hand(campaign.characters[m.id]) for m in side.members)
                cards |= {card.name for hand in hands for card in hand if card not in down}
        assert len(self.uncovered) < 2
        return cards

    def _said(self, player):
        window = player.window
        texts = [each.text() for each in window.findChildren(QAction)]
        # An enlarged card’s dialog takes its name. A phone may start a new scene while it is open.
        before, self.title = self.title, player.top.windowTitle()
        texts += [self.title] if CARD_NAME.fullmatch(self.title) and self.title != before else []
        for each in player.visible(within=window):
            # A dialog may name any card: one that stages a deal, or shows a deck.
            if each.window() is window:
                texts += [name_of(each), each.toolTip(), each.accessibleDescription()]
                texts += [each.text()] if isinstance(each, QLabel) else []
        return "\n".join(texts)


@pytest.fixture
def files(tmp_path):
    (folder := tmp_path / "files").mkdir()
    (folder / "deck").mkdir()
    (folder / "frank.txt").write_text(BLOCK)
    (folder / "nonsense.mvm").write_bytes(bytes(range(256)))
    for name in ("face.png", "deck/The Fool.png", "deck/cups_02.png"):
        Image.new("RGB", (70, 120), "teal").save(folder / name)
    return folder


def with_marked_notes(format_1):
    with closing(sqlite3.connect(format_1)) as sql, sql:
        sql.execute("UPDATE characters SET json = replace(json, 'She knows the date', 'Xyzzy99')")
    return format_1.read_bytes()


def areas(player):
    """Those that a move is about to be made in."""
    if not player.window.isVisible():
        return []
    contest, store = player.campaign.contest, player.context.store
    inside = {
        "the studio": player.visible(Studio),
        "a group contest": player.window.place == "table" and contest and len(contest.members) > 2,
        "a campaign still in format 1": store.document.file.outdated,
        "a campaign converted from format 1": converted(player),
        "a window with phones connected": player.context.phones.connected,
    }
    return [
        f"moves on the {player.window.place} screen",
        *(f"moves in {area}" for area, true in inside.items() if true),
    ]


def next_move(run, clicker, guests):
    """Mostly the clicker's. Some runs have phones too, or keep going back to the studio."""
    player, chance = clicker.player, clicker.chance
    free = player.window.isVisible() and not QApplication.activePopupWidget()
    did = None
    if free and guests and chance.random() < 0.5:
        kind, did = "phone", guests.move(player)
    elif free and run == "studio" and player.top is player.window and chance.random() < 0.5:
        kind, did = "studio", player.campaign.cast and chance.choice(player.campaign.cast).id
        if did:
            edit_portrait(player.context, player.screen, did)
    if not did:
        return clicker.move()
    clicker.moves += 1
    clicker.trail.append(f"{clicker.moves}. {player.window.place}: {kind} {did!r:.120}")
    player.settle()
    return kind


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("seed", [SEED])
@pytest.mark.parametrize("run", RUNS)
def test_random_use_raises_nothing_loses_nothing_and_shows_no_secret(
    launch, campaign, format_1, files, tmp_path, monkeypatch, capsys, request, run, seed
):
    faults, tally = [], Counter()
    monkeypatch.setattr(
        sys, "excepthook", lambda *error: faults.extend(traceback.format_exception(*error))
    )
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)

    def watched(*campaign, **how):
        player = launch(*campaign, **how)
        player.context.store.not_saved.connect(lambda: faults.append("A save failed."))
        return player

    prepare, screen, goal = RUNS[run]
    QApplication.clipboard().setText(BLOCK)
    original = with_marked_notes(format_1)
    start = partial(watched, at=screen, seed=seed, reduced_motion=seed % 2 == 0)
    player = start(prepare(planted(campaign))) if prepare else start(recent=(str(format_1),))
    clicker, secrets, reached = Clicker(watched, player, f"{run} {seed}", files), Secrets(), False
    marked = MarkedSecrets()
    wiretap = Wiretap(monkeypatch, lambda: clicker.player, marked, faults)
    # With every third seed, phones also act behind the back of each other screen.
    guests = Guests(Random(seed), tally) if run.startswith("phones") or seed % 3 == 1 else None
    secrets.check(player, "launch")
    try:
        while clicker.moves < MOVES or not (reached or seed):
            assert clicker.moves < PATIENCE, "it never got there"
            tally.update(["moves", *areas(clicker.player)])
            move = next_move(run, clicker, guests)
            assert not faults, "".join(faults)
            if clicker.player.window.isVisible():
                secrets.check(clicker.player, move)
                marked.check(clicker.player)
                reached = reached or goal(clicker.player)
                reached = reached and (not guests or tally["phones' requests done"])
    except BaseException:
        print("The last moves:", *clicker.trail, *faults, sep="\n")
        raise
    finally:
        tally["pages sent to phones, and searched"] = wiretap.pages
        request.node.user_properties += tally.items()
        if guests:
            guests.close()
        while popup := QApplication.activePopupWidget():
            popup.close()
    player = clicker.player
    if player.window.isVisible() and player.context.store.has_campaign:
        player.context.store.flush_edits()
        marked.check_exports(player, tmp_path, capsys)
        left = player.campaign
        assert Path(player.context.store.document.path).is_relative_to(tmp_path.resolve())
        player = launch()
        assert player.campaign == left and not faults
        pictures = [each.portrait for each in left.characters.values() if each.look]
        assert all(map(player.context.store.records.portrait, pictures))
    assert original in (format_1.read_bytes(), *originals(format_1))


def test_the_search_of_phones_finds_a_leak(launch, campaign, monkeypatch):
    player, faults = launch(contest(planted(campaign), ["Oru Tal"], [KOR], HANDS)), []
    Wiretap(monkeypatch, lambda: player, MarkedSecrets(), faults)
    switch_on(player)
    phone = BarePhone(player).join(player, "Oru Tal")
    assert not faults
    monkeypatch.setattr(Player, "plays", lambda *_: True)
    for tab in ("hand", "sheet"):
        phone.send(do="Show", tab=tab, who=player.character(KOR).id)
    phone.wait_for("Xyzzy")
    assert "4 of Swords" in faults[0].partition(" in ")[0]
    assert "xyzzy" in faults[-1].partition(" in ")[0]


def test_the_search_for_marks_finds_a_leak(launch, campaign):
    player, marked = launch(planted(campaign), at="cast"), MarkedSecrets()
    marked.check(player)
    player.context.navigation.notice(player.campaign.preparation.notes)
    with pytest.raises(AssertionError, match="in the screen"):
        marked.check(player)
