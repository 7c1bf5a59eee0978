"""Qt with no window, for a command that draws."""

import os
import sys

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

from mvm_desktop.sheets.fonts import load_fonts


def start_qt() -> None:
    if QGuiApplication.instance() is None:
        # Elsewhere the offscreen platform would not find the system's fonts.
        if sys.platform == "linux":
            os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_QPA_PLATFORMTHEME": ""}
        # Qt would complain of each script for which it turns to another font.
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
        QGuiApplication(["mvm"])
    load_fonts()
