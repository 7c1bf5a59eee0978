"""Giving a Culture or Station a look, or a Fate an emblem, by dressing a model."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Character, ChariotPart
from mvm_desktop.model.chariot.ruleset import edits
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.look import FIELDS, Look
from mvm_desktop.portraits.catalogue import GROUPS, SECTIONS
from mvm_desktop.portraits.choosing import given_by, look_for
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.dialog import StudioDialog
from mvm_desktop.ui.widgets.basics import short


def open_row_studio(context: Context, parent: QWidget, table: Table, at: int) -> None:
    context.store.flush_edits()
    row = context.campaign.ruleset.rows(table)[at]
    given, key = given_by(row), f"look of {table} {row.name}"
    locked = replace(Look().suggest(given), chosen=tuple(sorted(given.keys() & set(FIELDS))))
    part = replace(ChariotPart({}, {}), **{table.lower(): row.name})
    model = Character(row.name, description=table, chariot=part)
    dialog = StudioDialog(
        context,
        parent,
        f"What the {table} {short(row.name, 60)} suggests",
        sitter=model,
        start=look_for(context.campaign, model, row.name, locked),
        key=key,
        origin=repr(sorted(given.items())),
        hint="The wizard will suggest what is locked here. The rest is only an example.",
        sections={"Scene": [GROUPS["emblem"]]} if table is Table.FATE else SECTIONS,
    )

    def keep(campaign: Campaign) -> Change:
        return replace(edits.set_row_look(campaign, table, at, dialog.look.choices()), used=(key,))

    dialog.add_button("Keep this look", lambda: context.do(keep), primary=True)
    dialog.open()
