import pytest
from msgspec.structs import replace
from PySide6.QtGui import QPixmapCache

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.ui.widgets import character_card as cards


@pytest.fixture
def player(launch):
    crowd = [replace(each, name=f"{each.name} {n}") for n in range(3) for each in ready_made()]
    limit = QPixmapCache.cacheLimit()
    yield launch(cast_actions.add(new_campaign("Ruta"), crowd).campaign, at="cast")
    QPixmapCache.setCacheLimit(limit)


def test_cards_read_together_are_those_read_one_by_one(player):
    context, people = player.context, player.campaign.cast[:20]
    alone = [cards.character_card(context, each, 150, 1).toImage() for each in people]
    QPixmapCache.clear()
    cards.fetch_cards(context, [(each, 150) for each in people], 1)
    assert [cards.character_card(context, each, 150, 1).toImage() for each in people] == alone


def test_only_cards_in_view_are_drawn_and_only_once_however_small_the_cache(player, monkeypatch):
    gallery, drawn, framed = player.find("The cast"), [], cards.framed
    monkeypatch.setattr(cards, "framed", lambda *given: drawn.append(given[1].id) or framed(*given))
    gallery.verticalScrollBar().setValue(gallery.gridSize().height() * 3 // 2)
    QPixmapCache.clear()
    QPixmapCache.setCacheLimit(500)
    for _ in range(3):
        gallery.grab()
    room = gallery.viewport().rect()
    seen = [
        each.id
        for each in gallery.people.items
        if gallery.visualRect(gallery.index_of(each.id)).intersects(room)
    ]
    assert sorted(drawn) == sorted(seen)
    assert 0 < len(seen) < 30
