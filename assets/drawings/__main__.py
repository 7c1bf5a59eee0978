"""Builds the deck: `python -m assets.drawings --help`."""

import argparse
import importlib
import json
from itertools import groupby
from pathlib import Path

from PIL import Image

from mvm_desktop.kit.canvas import CARD, Canvas
from mvm_desktop.kit.colours import BONE, GOLD, NIGHT, PALE
from mvm_desktop.kit.shapes import circle, place

from . import back, icon
from .catalogue import CARDS, SUITS, Card
from .frame import SUIT_COLOURS, WINDOW, draw_frame, emblem
from .majors.signs import SIGNS
from .places import write_places
from .portraits import write_emblems_and_portraits
from .raster import render, sheet
from .svg import to_svg

ASSETS = Path(__file__).resolve().parent.parent
DECK = ASSETS / "deck"
BACK = DECK / "card_backs/classic.svg"
SVG_BUDGET = 120_000


def svg_path(card: Card) -> Path:
    return DECK / f"scalable/{card.folder}/{card.key}.svg"


def draw_card(card: Card, *, covered: bool) -> tuple[str, str]:
    """A card's SVG and description."""
    drawing = importlib.import_module(f"{__package__}.{card.group}.{card.module}")
    c = Canvas()
    c.fill(CARD, NIGHT)
    with c.clip(WINDOW.envelope):
        drawing.draw(c)
    draw_frame(c, card, covered=covered)
    return to_svg(c), drawing.DESCRIPTION


def write(path: Path, content: str | Image.Image) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8", newline="\n")
    elif path.suffix == ".jpg":
        content.convert("RGB").save(path, quality=86, subsampling=0, optimize=True)
    else:
        content.save(path)


def names_file(descriptions: dict[Card, str]) -> str:
    rows = ["[metadata]", 'alt_text_attribution = "Written by a model, with the drawings."']
    for prefix, words in (("", {card: card.title for card in CARDS}), ("alt_text.", descriptions)):
        for folder, cards in groupby(CARDS, lambda card: card.folder):
            rows += ["", f"[{prefix}{folder.replace('/', '.')}]"]
            rows += [
                f"{card.key} = {json.dumps(words[card], ensure_ascii=False)}" for card in cards
            ]
    rows += ["", "[alt_text.card_backs]", f"classic = {json.dumps(back.DESCRIPTION)}", ""]
    return "\n".join(rows)


def build_extras() -> str:
    """Writes the back and the icons, and returns the back."""
    for suit in SUITS:
        c = Canvas(128, 128)
        c.flat(circle(64, 64, 61), SUIT_COLOURS[suit], GOLD, 5)
        c.fill(place(emblem(suit), 64, 64, 0.84), BONE)
        write(ASSETS / f"icons/suits/{suit}.svg", to_svg(c))
    for number, sign in enumerate(SIGNS):
        c = Canvas(128, 128)
        c.fill(place(sign, 64, 64, 1.15), PALE)
        write(ASSETS / f"icons/majors/{number}.svg", to_svg(c))
    c = Canvas(icon.SIZE, icon.SIZE)
    icon.draw(c)
    write(ASSETS / "icons/app.svg", to_svg(c))
    write(ASSETS / "icons/app.png", render(to_svg(c), icon.SIZE))
    c = Canvas()
    back.draw(c)
    svg = to_svg(c)
    write(BACK, svg)
    write(DECK / "card_backs/classic.jpg", render(svg, 400))
    return svg


def write_overview() -> None:
    """The manual's picture of the whole deck."""
    svgs = [path.read_text(encoding="utf-8") for path in (*map(svg_path, CARDS), BACK)]
    sheet(svgs, 260, 10).save(ASSETS.parent / "docs/images/deck.jpg", quality=76, optimize=True)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m assets.drawings", description="Draw the deck.")
    parser.add_argument(
        "names",
        nargs="*",
        help=(
            "cards (cups/ace, majors/fool), groups (cups, majors), places, extras (the back, icons "
            "and portraits) or overview (for the manual); everything if left out"
        ),
    )
    parser.add_argument(
        "--preview",
        type=Path,
        metavar="FOLDER",
        help="also write large pictures and contact sheets here",
    )
    parser.add_argument(
        "--covered", action="store_true", help="write only previews, without title or index"
    )
    arguments = parser.parse_args()
    known = {"extras", "places", "overview"} | {
        name for card in CARDS for name in (card.name, card.group)
    }
    if unknown := sorted(set(arguments.names) - known):
        parser.error(f"no such card or group: {', '.join(unknown)}")
    if arguments.covered and not arguments.preview:
        parser.error("--covered needs --preview")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    names, preview, covered = set(arguments.names), arguments.preview, arguments.covered
    cards = [card for card in CARDS if not names or names & {card.name, card.group}]
    svgs, descriptions = [], {}
    for card in cards:
        svg, descriptions[card] = draw_card(card, covered=covered)
        svgs.append(svg)
        warning = " (over budget)" if len(svg) > SVG_BUDGET else ""
        print(f"{card.name}: {len(svg) // 1000} kB{warning}")
        if not covered:
            write(svg_path(card), svg)
            write(DECK / f"h400/{card.folder}/{card.key}.jpg", render(svg, 400))
        if preview:
            write(preview / f"{card.group}-{card.module}.png", render(svg, 1500))
    if not covered and (not names or "extras" in names):
        svgs.append(build_extras())
        write_emblems_and_portraits(ASSETS)
    if not covered and (not names or "places" in names):
        write_places(ASSETS / "places")
    if not covered and not names:
        write(DECK / "names/en.toml", names_file(descriptions))
    if not covered and (not names or "overview" in names):
        write_overview()
    if preview and svgs:
        few = len(svgs) <= 4
        write(preview / "sheet.png", sheet(svgs, 1000 if few else 600, 4 if len(svgs) <= 8 else 5))
        write(preview / "hand.png", sheet(svgs, 120, 14))


if __name__ == "__main__":
    main()
