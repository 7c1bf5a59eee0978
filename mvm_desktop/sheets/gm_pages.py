"""The GM's own pages: private notes, prepared scenes, their NPCs, and handouts to give out."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.preparation.actions import people_of
from mvm_desktop.model.preparation.state import Handout, PreparedScene
from mvm_desktop.model.privacy import have_secrets, is_hidden
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.npc_cards import PER_PAGE, npc_cards
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import BODY, LABEL, STORY, Style
from mvm_desktop.storage.places import place_in

WARNING = "For the GM’s eyes only"
INDENT = 96
PLACE = QSizeF(84, 47)


def _scene(flow: Flow, campaign: Campaign, number: int, scene: PreparedScene) -> None:
    inks, art, place = flow.inks, flow.press.art, place_in(campaign, scene.place)
    flow.need(110)
    flow.page.bookmarks.append((scene.title, flow.y))
    where = "" if scene.picture else place.name
    flow.heading(
        f"Scene {number}", " · ".join(filter(None, (where, "played" if scene.played_as else "")))
    )
    page, top = flow.page, flow.y
    picture = partial(art.picture, scene.picture or place.path, 300)
    box = QRectF(flow.left, top + 2, PLACE.width(), PLACE.height())
    whole = QRectF(box)
    whole.setSize(
        QSizeF(picture().size()).scaled(PLACE, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    whole.moveCenter(box.center())
    page.clip(ornament.chamfered(box))
    page.picture(whole, picture)
    page.release()
    flow.write(scene.title, Style("title", 14), inks.heading, INDENT)
    people = ", ".join(
        f"{each.name}{f' × {copies}' if copies > 1 else ''}{' (hidden)' if is_hidden(each) else ''}"
        for each, copies in people_of(campaign, scene)
    )
    for label, text, style in (
        ("Who is there", people, BODY),
        ("The players want", scene.stakes[0], STORY),
        ("The other side wants", scene.stakes[1], STORY),
        ("Private notes", scene.notes.strip(), BODY),
    ):
        if text:
            flow.y += 3
            flow.need(36)
            flow.write(label.upper(), LABEL, inks.muted, INDENT)
            flow.write(text, style, indent=INDENT)
    if flow.page is page:
        flow.y = max(flow.y, box.bottom())
    flow.y += 12


def _handout(press: Press, campaign: Campaign, handout: Handout) -> list[Page]:
    """On pages of its own, which hold nothing else of the GM's."""
    flow, text = Flow(press, handout.title, campaign.name), handout.text.strip()
    flow.y += 10
    flow.write(handout.title, Style("title", 22, "centre"), flow.inks.heading)
    flow.y += 12
    if handout.picture:
        picture = partial(press.art.picture, handout.picture, 1600)
        flow.need(200)
        room = QSizeF(flow.width, flow.room * 0.6 if text else flow.room)
        size = QSizeF(picture().size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        line = flow.take(size.height())
        box = QRectF(line.topLeft(), size)
        box.moveCenter(line.center())
        flow.page.picture(box, picture)
        flow.y += 14
    flow.write(text, STORY.at(15))
    return flow.finish()


def gm_pages(press: Press, campaign: Campaign) -> Iterator[list[Page]]:
    prepared = campaign.preparation
    if prepared.notes.strip() or prepared.scenes:
        flow = Flow(press, "The GM’s pages", f"{campaign.name} · {WARNING}")
        flow.banner(campaign.name, WARNING)
        if prepared.notes.strip():
            flow.heading("Private notes")
            flow.write(prepared.notes.strip())
            flow.y += 12
        for number, scene in enumerate(prepared.scenes, 1):
            _scene(flow, campaign, number, scene)
            yield []
        yield flow.finish()
    coming = {who for scene in prepared.scenes for who in scene.people}
    npcs = [
        each
        for each in campaign.listed(secrets=True)
        if each.npc and not each.retired and (each.id in coming or have_secrets([each]))
    ]
    for first in range(0, len(npcs), PER_PAGE):
        yield npc_cards(press, campaign, npcs[first : first + PER_PAGE])
    for handout in prepared.handouts:
        if handout.text.strip() or handout.picture:
            yield _handout(press, campaign, handout)
