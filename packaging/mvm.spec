# The one PyInstaller description, for every system. It packs the installed wheel.
import os
import sys

sys.path.insert(0, SPECPATH)
import contents
import notices
from workshop import HERE, ICON, IDENTIFIER, NAME, SLUG, VERSION

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

found = Analysis(
    [str(HERE / "launcher.py")], hiddenimports=contents.modules(), excludes=contents.UNUSED_MODULES
)
binaries, datas = contents.wanted(found.binaries), contents.wanted(found.datas)
datas += contents.data_files() + notices.write(workpath, binaries)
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
probe = [*found.scripts[:-1], ("probe", str(HERE / "probe.py"), "PYSOURCE")]
EXE(code, probe, name="probe", console=not MACOS, **options)

if MACOS:
    from macos.package import INFO

    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICON),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=INFO,
    )
