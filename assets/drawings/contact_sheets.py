"""Sheets of portrait parts to look over: `python -m assets.drawings.contact_sheets --help`."""

import argparse
import math
from pathlib import Path
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.choosing import random_look, variations
from mvm_desktop.portraits.drawing import Easel
from mvm_desktop.portraits.frame import INK, PALE, card_image
from mvm_desktop.portraits.geometry import PICTURE
from mvm_desktop.portraits.parts import ATLANTIS
from mvm_desktop.sheets.fonts import TITLE_FACE, load_fonts

SETTINGS = (ATLANTIS, *Genre)
PAGE_WIDTH, GAP, CAPTION = 2000, 8, 22


def save_sheet(pictures: list[tuple[str, QImage]], path: Path) -> None:
    size = pictures[0][1].size()
    across, down = size.width() + GAP, size.height() + CAPTION
    columns = max(1, min(len(pictures), PAGE_WIDTH // across))
    rows = math.ceil(len(pictures) / columns)
    page = QImage(columns * across, rows * down, QImage.Format.Format_RGB32)
    page.fill(INK)
    with QPainter(page) as painter:
        painter.setPen(PALE)
        for i, (caption, picture) in enumerate(pictures):
            x, y = i % columns * across, i // columns * down
            painter.drawImage(x, y, picture)
            place = QRect(x, y + size.height(), size.width(), CAPTION)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, caption)
    page.save(str(path))
    print(path)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Draw contact sheets of characters' cards.")
    parser.add_argument("groups", nargs="+", choices=[*GROUPS, "random"])
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--count", type=int, help="characters: 2 a part, or 24 random ones")
    parser.add_argument("--height", type=int, default=320, help="of each picture, in pixels")
    parser.add_argument("--only", nargs="+", metavar="KEY", help="just these parts")
    parser.add_argument("--set", nargs="+", default=[], metavar="FIELD=KEY", help="on everyone")
    parser.add_argument("--whole", action="store_true", help="not the thumbnail's crop")
    parser.add_argument("--setting", choices=SETTINGS, help="default: each in turn")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    _application = QGuiApplication(["contact_sheets", "-platform", "offscreen"])
    load_fonts()
    arguments.out.mkdir(parents=True, exist_ok=True)
    chance, easel, height = Random(arguments.seed), Easel(), arguments.height

    def someone(number: int) -> tuple[str, Look]:
        setting = arguments.setting or SETTINGS[number % len(SETTINGS)]
        fixed = dict(each.split("=") for each in arguments.set)
        return setting, random_look(chance, setting).suggest(fixed)

    for field in arguments.groups:
        pictures = []
        if field == "random":
            for number in range(arguments.count or 24):
                setting, look = someone(number)
                picture = easel.draw(look, height * 2)
                card = card_image(picture, f"No. {number + 1}", setting, TITLE_FACE, height)
                pictures.append(("", card))
        else:
            group = GROUPS[field]
            crop = PICTURE if arguments.whole else group.crop
            for key in arguments.only or [part.key for part in group.parts]:
                for number in range(arguments.count or 2):
                    look = variations(someone(number)[1], field)[key]
                    pictures.append((key, easel.draw(look, height, crop)))
        save_sheet(pictures, arguments.out / f"{field}.png")


if __name__ == "__main__":
    main()
