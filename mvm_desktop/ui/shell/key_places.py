"""Which Latin letter or digit lies under a key, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

Modifier = Qt.KeyboardModifier
# Runs of keys on a US keyboard, each by the code of its first.
PC_RUNS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
MAC_RUNS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K", 45: "NM"}
PLACES = {
    code: label
    for first, run in (MAC_RUNS if sys.platform == "darwin" else PC_RUNS).items()
    for code, label in enumerate(run, first)
}
# What X11 and Wayland add to a PC's scan codes.
XKB_OFFSET = 8
BEYOND_LATIN = range(0x250, Qt.Key.Key_Escape)


def _label(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        code = event.nativeVirtualKey()
    elif sys.platform == "win32":
        code = event.nativeScanCode()
    else:
        code = event.nativeScanCode() - XKB_OFFSET
    return PLACES.get(code, "")


def shortcut_key(event: QKeyEvent) -> int:
    """A Latin letter is itself, as on AZERTY. Other alphabets, and Ctrl+digit, go by place."""
    label = _label(event)
    if label.isalpha() and event.key() in BEYOND_LATIN:
        return ord(label)
    if label.isdigit() and event.modifiers() == Modifier.ControlModifier:
        return ord(label)
    return event.key()
