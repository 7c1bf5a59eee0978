"""`python -m tests.storage.formats.make` records the shape of every stored value.

With `--release` it also writes a campaign with everything in it. From then on that format's files
are never made again: every later version must open them as they are.
"""

import os
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace
from PIL import Image

from mvm_desktop.document.document import Document
from mvm_desktop.model import setting
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast import corrections
from mvm_desktop.model.character import Attribute, Declaration
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Computer, Side
from mvm_desktop.model.chariot.ruleset import edits as ruleset_edits
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import finale, pandora
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing, omen
from mvm_desktop.model.setting import allow_heart_in_contests
from mvm_desktop.model.things import Add, Thing
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_format import FORMAT_VERSION, SCHEMA
from mvm_desktop.storage.codec import encode
from tests.support.heart_campaigns import FRANK, IXCHANE, MAKARAKAN, ORU

HERE = Path(__file__).parent


def shape():
    """Every stored field with its type and default, and every word that a choice may be."""
    lines, seen = [], set()

    def named(kind):
        inspect = msgspec.inspect
        if isinstance(kind, inspect.StructType | inspect.EnumType | inspect.CustomType):
            name = kind.cls.__name__
            if kind.cls not in seen:
                seen.add(kind.cls)
                if isinstance(kind, inspect.EnumType):
                    lines.append(f"{name} is {encode(list(kind.cls)).decode()}")
                for field in getattr(kind, "fields", ()):
                    made = field.default_factory is not msgspec.NODEFAULT
                    default = field.default_factory() if made else field.default
                    given = "" if field.required else f" = {encode(default).decode()}"
                    lines.append(f"{name}.{field.encode_name}: {named(field.type)}{given}")
            return f"{name} tagged {kind.tag}" if getattr(kind, "tag", None) else name
        inner = [getattr(kind, f"{each}_type", None) for each in ("key", "value", "item")]
        inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        names = ", ".join(named(each) for each in inner if each)
        return type(kind).__name__.removesuffix("Type") + (f"[{names}]" if names else "")

    for root in (Campaign, Entry):
        named(msgspec.inspect.type_info(root))
    return "\n".join([SCHEMA.strip(), *sorted(lines), ""])


def _prepare(document, chance):
    do = document.do
    do(cast_actions.add, ready_made())
    Image.linear_gradient("L").resize((64, 64)).convert("RGB").save(jpeg := BytesIO(), "JPEG")
    key, people = document.file.keep_portrait(jpeg.getvalue()), document.campaign.characters
    do(
        cast_actions.edit,
        replace(people[MAKARAKAN], portrait=key, notes="Żółć, Жизнь, 海 and “quotes”"),
    )
    do(
        cast_actions.define,
        MAKARAKAN,
        people[MAKARAKAN].relationships[0].card,
        "Ysolde",
        "A sister",
    )
    do(allow_heart_in_contests, True)
    do(ruleset_edits.add_row, Table.CULTURE)
    do(ruleset_edits.rename_row, Table.CULTURE, len(document.campaign.ruleset.cultures) - 1, "Mu")
    do(ruleset_edits.set_number, "hand_size", 6)
    do(setting.choose_genre, Genre.SAMURAI)
    do(setting.answer, "where", "The Inland Sea")
    do(setting.use_element, document.campaign.quicksheet.elements[0], focus=True, detail="Oaths")
    do(creation_actions.set_name, "Half-made")
    do(creation_actions.choose_culture, "Atlantean")
    do(creation_actions.draw_fate, chance)
    do(creation_actions.deal_relationships, chance)
    do(creation_actions.set_trait, 1, "Patient")


def _play_heart(document):
    do = document.do
    frank = document.campaign.characters[FRANK]
    do(cast_actions.edit, cast_actions.with_heart(frank, heart=9, plot_points=1))
    do(pandora.frame, FRANK)
    do(heart_actions.give, FRANK, ORU)
    do(heart_actions.roll, FRANK, Conflict.AID, Declaration.HEART, 1, "He holds the door.")
    do(finale.delay, FRANK)
    do(finale.take, FRANK, "He walks into the rain.")
    do(narrate, Entry(Kind.NOTE, "Note"), "Bring dice next week.")


def _play_chariot(document, chance):
    def member(who):
        return contest_setup.best_scores(document.campaign.characters[who])

    def play_round():
        for side, who in enumerate((MAKARAKAN, IXCHANE)):
            do(moves.put_down, side, document.campaign.scene.hands[who][0])
        do(moves.reveal)

    do = document.do
    beast = next(each for each in document.campaign.characters.values() if each.simple)
    do(scene_actions.start_scene, "The Sea Gate", [MAKARAKAN, IXCHANE, ORU])
    do(scene_actions.leave, ORU)
    do(scene_actions.join_copies, beast, 2, chance)
    staged = {MAKARAKAN: ["The Tower", "2 of Cups", "3 of Cups"], IXCHANE: ["4 of Cups"]}
    do(dealing.deal, chance, {who: list(map(Card.named, cards)) for who, cards in staged.items()})
    do(contest_setup.start_contest, (Side((member(MAKARAKAN),)), Side((member(IXCHANE),))), chance)
    play_round()
    document.undo()
    do(moves.reveal)
    do(moves.switch, MAKARAKAN, Suit.SWORDS, Attribute.BODY)
    do(moves.concede, 1)
    do(cast_actions.set_thing, MAKARAKAN, None, Thing("Skiff", (Add(3, "Speed"), Add(1, "Hull"))))
    do(corrections.spend_or_gain, MAKARAKAN, {Suit.CUPS: 1}, "She calls the fog.")
    do(omen.draw_omen, chance)
    copy = document.campaign.characters_made
    heroes = Side((member(MAKARAKAN), replace(member(ORU), adds=2)), "Open the gate")
    guards = Side((member(IXCHANE), member(copy)), "Keep it shut", Computer.CUNNING)
    do(contest_setup.start_contest, (heroes, guards), chance, together=False)
    play_round()
    do(moves.put_down, 0, Card.named("3 of Cups"))


def make(path):
    chance = Random(1)
    campaign_file.create(path, new_campaign("Everything"))
    with closing(Document.open(path)) as document:
        _prepare(document, chance)
        _play_heart(document)
        _play_chariot(document, chance)
        document.do(
            heart_actions.roll, ORU, Conflict.INFLUENCE, Declaration.HEART, 10, "She pleads."
        )
        document.file.set_pending_input("new scene", "The Drowned Libr")
        assert {each.kind for each in document.file.entries()} == set(Kind)


if __name__ == "__main__":
    fixture = HERE / f"{FORMAT_VERSION}.mvm"
    if fixture.exists():
        raise SystemExit(f"Format {FORMAT_VERSION} is released. Raise FORMAT_VERSION to change it.")
    if sys.argv[1:] == ["--release"]:
        with TemporaryDirectory() as os.environ["MVM_HOME"]:
            make(fixture)
    fixture.with_suffix(".txt").write_text(shape(), "utf-8")
