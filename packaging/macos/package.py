"""Wrapping the frozen app for macOS, on the kind of processor that it is for.

MACOS_SIGNING_IDENTITY names a Developer ID in the keychain, with which PyInstaller signs the app.
MACOS_NOTARY_PROFILE names credentials kept by `notarytool store-credentials`, and
MACOS_NOTARY_KEYCHAIN their keychain if it is not the usual one.
"""

import json
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

from project import DIST, IDENTIFIER, MEDIA_TYPE, NAME, SLUG, VERSION
from shell import call, check_size, empty_folder, output

PROCESSOR = "apple-silicon" if platform.machine() == "arm64" else "intel"
DMG = DIST / f"{SLUG}-{VERSION}-macos-{PROCESSOR}.dmg"
CAMPAIGN = f"{IDENTIFIER}.campaign"
INFO = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.role-playing-games",
    "NSPrincipalClass": "NSApplication",
    "NSLocalNetworkUsageDescription": "To deal hands to players’ phones, once you click Phones.",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} campaign",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconSystemGenerated": True,
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [CAMPAIGN],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": CAMPAIGN,
            "UTTypeDescription": f"{NAME} campaign",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["mvm"],
                "public.mime-type": [MEDIA_TYPE],
            },
        }
    ],
}


def _notarise(upload: Path, stapled: Path, profile: str) -> None:
    notary, who = ("xcrun", "notarytool"), ["--keychain-profile", profile]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        who += ["--keychain", keychain]
    answer = json.loads(output(*notary, "submit", upload, *who, "--wait", "-f", "json"))
    # It exits with 0 even when Apple refuses.
    if answer["status"] != "Accepted":
        sys.exit(output(*notary, "log", answer["id"], *who))
    call("xcrun", "stapler", "staple", stapled)


def _make_image(folder: Path) -> None:
    command = ["hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+", "-volname", NAME]
    # It now and then fails with "Resource busy" while the system scans the new volume.
    for _ in range(5):
        if not subprocess.call([*command, "-srcfolder", folder, DMG]):
            return
        time.sleep(10)
    sys.exit("hdiutil could not make the disk image.")


def package(frozen: Path) -> None:
    identity = os.environ.get("MACOS_SIGNING_IDENTITY")
    profile = os.environ.get("MACOS_NOTARY_PROFILE")
    if profile and not identity:
        sys.exit("Only a signed app can be notarised, so set MACOS_SIGNING_IDENTITY too.")
    folder = empty_folder(frozen / "image")
    call("ditto", frozen / f"{NAME}.app", app := folder / f"{NAME}.app")
    call("codesign", "--verify", "--deep", "--strict", app)
    if profile:
        # With a ticket of its own, the app opens offline once it is copied out of the image.
        call("ditto", "-c", "-k", "--keepParent", app, upload := frozen / "app.zip")
        _notarise(upload, app, profile)
    (folder / "Applications").symlink_to("/Applications")
    _make_image(folder)
    if identity:
        call("codesign", "--timestamp", "--sign", identity, DMG)
    if profile:
        _notarise(DMG, DMG, profile)
    check_size(DMG, 100)
