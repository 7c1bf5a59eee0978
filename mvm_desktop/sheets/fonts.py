"""The app's two typefaces, for the screen and for print."""

import fontpkg_alegreya_sans
import fontpkg_cinzel
from PySide6.QtGui import QFontDatabase

TITLE_FACE = "Cinzel"
TEXT_FACE = "Alegreya Sans"
# The packages hold only these.
FONT_FILES = (
    fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
    *(
        fontpkg_alegreya_sans.ROOT / "files" / f"AlegreyaSans-{style}.ttf"
        for style in ("Regular", "Bold", "Italic")
    ),
)


def load_fonts() -> None:
    """Call once there is an application."""
    if QFontDatabase.applicationFontFamilies(0):
        return
    for path in FONT_FILES:
        QFontDatabase.addApplicationFont(str(path))
