"""The wide pictures that stand behind the table and the Heart screen."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.model.heart.genres import Genre

from ..raster import render
from ..svg import to_svg
from . import atlantis, genres

# By setting, with its default first. Campaigns store the keys, so a released one is never renamed.
PLACES = {
    "Chariot": (
        ("ringed-city", "The ringed city", atlantis.ringed_city),
        ("sea-gate", "The sea gate", atlantis.sea_gate),
        ("temple", "A temple", atlantis.temple),
        ("harbour", "The harbour", atlantis.harbour),
        ("open-sea", "The open sea", atlantis.open_sea),
        ("chariot-deck", "A sky-chariot’s deck", atlantis.chariot_deck),
        ("jungle", "The jungle", atlantis.jungle),
        ("volcano", "The volcano", atlantis.fire_mountain),
        ("quarry", "The quarry", atlantis.quarry),
        ("throne-hall", "A throne hall", atlantis.throne_hall),
    ),
    Genre.CYBERPUNK: (
        ("neon-street", "A neon street", genres.neon_street),
        ("rooftops", "The rooftops", genres.rooftops),
        ("the-net", "The net", genres.the_net),
        ("undercity", "The undercity", genres.undercity),
    ),
    Genre.GANGSTERS: (
        ("waterfront", "The waterfront", genres.waterfront),
        ("speakeasy", "A speakeasy", genres.speakeasy),
    ),
    Genre.SAMURAI: (
        ("castle", "The castle", genres.castle),
        ("shrine", "A shrine", genres.shrine),
    ),
    Genre.WAR_DRAMA: (
        ("no-mans-land", "No man’s land", genres.no_mans_land),
        ("air-raid", "An air raid", genres.air_raid),
    ),
    Genre.WUXIA: (
        ("mountain-temple", "A mountain temple", genres.mountain_temple),
        ("bamboo-forest", "A bamboo forest", genres.bamboo_forest),
    ),
    Genre.OWN: (("crossroads", "A crossroads", genres.crossroads),),
}
JPEG_BUDGET = 300_000


def _jpeg(picture: Image.Image) -> bytes:
    """The best that fits the budget."""
    for quality in range(90, 50, -4):
        picture.convert("RGB").save(output := BytesIO(), "JPEG", quality=quality, optimize=True)
        if output.tell() < JPEG_BUDGET:
            return output.getvalue()
    raise ValueError("A place has too much detail for its budget.")


def write_places(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    listed = []
    for setting, places in PLACES.items():
        for key, name, draw in places:
            c = Canvas(1600, 900)
            c.light = -50
            draw(c)
            (folder / f"{key}.jpg").write_bytes(_jpeg(render(to_svg(c), 1440)))
            listed.append({"key": key, "name": name, "setting": setting})
    index = json.dumps(listed, indent=2, ensure_ascii=False) + "\n"
    (folder / "places.json").write_text(index, encoding="utf-8", newline="\n")
