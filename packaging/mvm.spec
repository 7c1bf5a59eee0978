# The one PyInstaller description, for every system. It packs the installed wheel.
import os
import sys

sys.path.insert(0, SPECPATH)
import bundled_files
import bundled_licences
from project import HERE, ICON, IDENTIFIER, NAME, SLUG, VERSION

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

found = Analysis(
    [str(HERE / "launcher.py")],
    hiddenimports=bundled_files.modules(),
    excludes=bundled_files.unused_modules(),
)
binaries, datas = bundled_files.wanted(found.binaries), bundled_files.wanted(found.datas)
datas += bundled_files.data_files() + bundled_licences.write(workpath, found.pure, binaries)
code = PYZ(found.pure)

options = {"exclude_binaries": True, "upx": False}
if WINDOWS:
    from windows.resources import version_resource

    options |= {"icon": str(ICON), "version": version_resource()}
if MACOS:
    options["codesign_identity"] = os.environ.get("MACOS_SIGNING_IDENTITY") or None

programs = [EXE(code, found.scripts, name="mvm", console=not MACOS, **options)]
if WINDOWS:
    programs.append(EXE(code, found.scripts, name=NAME, console=False, **options))
folder = COLLECT(*programs, binaries, datas, name=SLUG, upx=False)

# Never shipped: the same code with another start, which the smoke test puts beside `mvm`.
self_check = [*found.scripts[:-1], ("self_check", str(HERE / "self_check.py"), "PYSOURCE")]
EXE(code, self_check, name="self-check", console=not MACOS, **options)

if MACOS:
    from macos.minimum_version import minimum_version
    from macos.package import INFO

    compiled = [source for _, source, kind in binaries if kind in ("BINARY", "EXTENSION")]
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICON),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=INFO | {"LSMinimumSystemVersion": minimum_version(compiled)},
    )
