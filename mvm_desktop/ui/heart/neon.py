"""The look of the Heart screens: neon, over the campaign's own world."""

from msgspec.structs import replace
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.character import Declaration
from mvm_desktop.storage.places import places_of
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop

TONES = {Declaration.HEARTLESS: "heartless", Declaration.HEART: "neon"}


def tint(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(alpha, 1.0)))
    return result


def colour_of(declaration: Declaration) -> QColor:
    return QColor(getattr(theme.colours(), TONES[declaration]))


def light_up(screen: QWidget) -> None:
    """Neon in place of gold, for the controls of one screen."""
    c, thick = theme.colours(), theme.scaled(2)
    veil = tint(c.panel, 0.78).name(QColor.NameFormat.HexArgb)
    screen.setStyleSheet(f"""
        QPushButton[role=primary], QPushButton[role=chip]:checked {{
          background: {c.neon}; border-color: {c.neon}; color: {c.panel}; }}
        QPushButton[role=primary][tone=heartless] {{
          background: {c.heartless}; border-color: {c.heartless}; }}
        QPushButton[role=tile]:checked, QPushButton[role=tile]:hover {{ border-color: {c.neon}; }}
        QPushButton[role][role]:focus:enabled, QPushButton[role=primary]:hover:enabled {{
          border-color: {c.text}; }}
        QPushButton[role=primary]:focus, QPushButton[role=chip]:checked:focus {{
          text-decoration: underline; }}
        QPushButton[ringed=true], QPushButton[role][ringed=true][ringed]:enabled {{
          background: {c.gold}; border-color: {c.text}; color: {c.panel}; }}
        QPushButton[ringed=true]:focus {{ text-decoration: underline; }}
        QPlainTextEdit[role=told] {{ background: transparent; border-color: transparent; }}
        QPlainTextEdit[role=told]:hover {{ border-color: {c.edge}; }}
        QFrame[role=panel] {{ background: {veil}; }}
        QLineEdit:focus, QPlainTextEdit:focus, QPlainTextEdit[role=told]:focus {{
          border-color: {c.neon}; }}
        QFrame[role=panel][tone=heartless] {{ border-color: {c.heartless}; }}
        QFrame[role=panel][tone=coral] {{ border: {thick}px dashed {c.coral}; }}
        QListView {{ background: transparent; border: none; }}
    """)


def world_backdrop(context: Context) -> PlaceBackdrop:
    """The scene's place, or else the genre's, if the campaign has settled on one."""
    campaign, ground = context.campaign, PlaceBackdrop.of(context)
    settled = Game.MAIN_VOID_MAIN in campaign.games and not campaign.quicksheet.blank
    if not settled or (campaign.scene and campaign.scene.place):
        return ground
    return replace(ground, place=places_of(campaign.quicksheet.genre)[0].key)
