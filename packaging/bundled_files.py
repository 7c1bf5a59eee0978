"""What goes into a frozen app, beyond and short of what PyInstaller finds by itself."""

import ast
import re
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from project import ROOT

from mvm_desktop.sheets.fonts import FONT_FILES

# PyInstaller's row for a file: where it goes, where it comes from, and its kind.
Entry = tuple[str, str, str]

INSTALLED = Path(sysconfig.get_path("purelib")).resolve()
# PyInstaller would take these because some library can use them. Any that the app imports is kept.
# The app encrypts nothing, and hashlib has its own code for when OpenSSL is absent.
OPTIONAL_MODULES = {
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("tkinter", "readline", "curses", "unittest", "pydoc", "setuptools", "multiprocessing"),
    *("PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
}
# What the plugins need. The libraries of the PySide6 modules that the app imports are kept too.
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    *("qxcb", "qwayland", "qoffscreen", "qwindows", "qcocoa"),
    *("qjpeg", "qsvg", "qgif", "qwebp", "qsvgicon", "cupsprintersupport", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("xdg-shell", "adwaita", "bradient"),
}
# Of the build machine's own libraries, only those that a Linux desktop may lack. The rest must
# match the player's drivers, fonts and keyboard tables, so they come from the player's system.
LINUX_LIBRARIES = re.compile(
    r"lib(python3[.\d]*|sqlite3|ffi|bz2|lzma|mpdec|uuid"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|shape|util))\.so"
)
# Software OpenGL, the OpenSSL that comes with QtNetwork, and what is part of Windows 10.
WINDOWS_SURPLUS = re.compile(
    r"opengl32sw|lib(ssl|crypto)-.*\.dll|api-ms-win-|ucrtbase|icu(uc|dt)\d*\.dll", re.IGNORECASE
)


def module_names(files: Iterable[PurePosixPath]) -> list[str]:
    names = (".".join(each.with_suffix("").parts) for each in files if each.suffix == ".py")
    return sorted(name.removesuffix(".__init__") for name in names if "__main__" not in name)


def files_under(root: Path, folder: str) -> list[PurePosixPath]:
    paths = (each for each in (root / folder).rglob("*") if each.is_file())
    found = (PurePosixPath(each.relative_to(root).as_posix()) for each in paths)
    return sorted(each for each in found if "__pycache__" not in each.parts)


def imports_in(source: str) -> set[str]:
    """`from a import b` gives both a and a.b, since b may be a module. `np.b` imports numpy.b."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("np", "numpy"):
            names.add(f"numpy.{node.attr}")
    return names


@cache
def app_imports() -> set[str]:
    files = (ROOT / "mvm_desktop").rglob("*.py")
    return {name for file in files for name in imports_in(file.read_text(encoding="utf-8"))}


def modules() -> list[str]:
    """All of the app's own, whether or not PyInstaller sees them imported."""
    return module_names(files_under(INSTALLED, "mvm_desktop"))


def unused_modules() -> list[str]:
    return sorted(OPTIONAL_MODULES - app_imports())


def data_files() -> list[Entry]:
    """Whatever is not code in the app's package, and the fonts that it loads."""
    own = [INSTALLED / f for f in files_under(INSTALLED, "mvm_desktop") if f.suffix != ".py"]
    return [(f.relative_to(INSTALLED).as_posix(), str(f), "DATA") for f in (*own, *FONT_FILES)]


def from_the_system(entry: Entry) -> bool:
    """Whether it is a Linux library that is in no wheel and is no Python module."""
    _, source, kind = entry
    return kind == "BINARY" and ".so" in source and "site-packages" not in Path(source).parts


def _is_wanted(entry: Entry) -> bool:
    path = PurePosixPath(entry[0].replace("\\", "/"))
    if "translations" in path.parts or path.parts[0].endswith(".dist-info"):
        return False
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS
    if qt := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9]\w*)", str(path)):
        return qt[1] in QT_LIBRARIES or f"PySide6.Qt{qt[1]}" in app_imports()
    if sys.platform == "linux" and from_the_system(entry):
        return bool(LINUX_LIBRARIES.match(path.name))
    return not WINDOWS_SURPLUS.match(path.name)


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    return [each for each in entries if _is_wanted(each)]
