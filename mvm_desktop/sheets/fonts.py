"""The app's two typefaces, for the screen and for print."""

import fontpkg_alegreya_sans
import fontpkg_cinzel
from PySide6.QtGui import QFontDatabase

TITLE_FACE = "Cinzel"
TEXT_FACE = "Alegreya Sans"


def load_fonts() -> None:
    """Call once there is an application."""
    if QFontDatabase.applicationFontFamilies(0):
        return
    QFontDatabase.addApplicationFont(str(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"))
    for style in ("Regular", "Bold", "Italic"):
        path = fontpkg_alegreya_sans.ROOT / "files" / f"AlegreyaSans-{style}.ttf"
        QFontDatabase.addApplicationFont(str(path))
