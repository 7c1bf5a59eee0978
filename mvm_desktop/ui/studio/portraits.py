"""Giving someone in the cast a drawn picture. A look and its picture are saved as one change."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import look_for
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.dialog import StudioDialog
from mvm_desktop.ui.widgets.basics import short


def finished_portrait(context: Context, look: Look) -> str:
    """Store the look's picture and return its key, or raise `Refused`."""
    return context.store.records.keep_portrait(shared_service().wait_for_picture(look))


def _pending_key(who: int) -> str:
    return character_key(who, "look")


def _wear(context: Context, who: int, look: Look) -> bool:
    def wear(campaign: Campaign) -> Change:
        key = finished_portrait(context, look)
        change = cast_actions.update(
            campaign, who, lambda one: replace(one, look=look, portrait=key)
        )
        return replace(change, label="Change a portrait", used=(_pending_key(who),))

    return context.do(wear)


def _first_look(context: Context, who: int) -> Look:
    """Their own, or else what their sheet suggests."""
    one = context.campaign.characters[who]
    return one.look or look_for(context.campaign, one, context.chance.random())


def draw_for(context: Context, who: int) -> None:
    _wear(context, who, _first_look(context, who))


def open_studio(context: Context, parent: QWidget, who: int) -> None:
    context.store.flush_edits()
    one = context.campaign.characters[who]
    dialog = StudioDialog(
        context,
        parent,
        f"The portrait of {short(one.name, 60)}",
        sitter=one,
        start=_first_look(context, who),
        key=_pending_key(who),
        origin=one.portrait,
        hint="Keeping it replaces the picture that they have."
        if one.portrait and not one.look
        else "",
    )

    def keep() -> bool:
        # Newer art must not redraw a face that nobody has touched.
        untouched = one.portrait and dialog.look == one.look
        return bool(untouched) or _wear(context, who, dialog.look)

    dialog.add_button("Keep this look", keep, primary=True)
    dialog.open()
