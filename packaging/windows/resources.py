"""The name and version that Explorer and Task Manager show for the programs."""

from project import NAME, VERSION
from PyInstaller.utils.win32 import versioninfo

from windows.package import FOUR_NUMBERS


def version_resource() -> object:
    facts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    strings = [versioninfo.StringStruct(*fact) for fact in facts.items()]
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(FOUR_NUMBERS, FOUR_NUMBERS),
        [
            # Both name US English in UTF-16.
            versioninfo.StringFileInfo([versioninfo.StringTable("040904B0", strings)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 1200])]),
        ],
    )
