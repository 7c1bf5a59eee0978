"""The chronicle and its recaps as Markdown, in which whatever players typed stays plain text."""

import re
from collections.abc import Iterable, Mapping

from mvm_desktop.model.chronicle.entry import Entry, Kind, by_scene
from mvm_desktop.model.chronicle.evenings import evening_name
from mvm_desktop.model.chronicle.recap import (
    Aside,
    Heading,
    Opening,
    Outcome,
    Passage,
    Prose,
    Recap,
)
from mvm_desktop.model.text import listed, sentence

# Marks that mean something anywhere, and those that do only at the start of a line.
INLINE = re.compile(r"[\\`*_\[\]<>&|~#$!]")
LEADING = re.compile(r"^(\d{0,9})([-+=]|(?<=\d)[.)])")


def _lines(text: str) -> list[str]:
    escaped = (INLINE.sub(r"\\\g<0>", line.strip()) for line in text.strip().splitlines())
    return [LEADING.sub(r"\1\\\2", line) for line in escaped]


def _line(text: str) -> str:
    return " ".join(_lines(text))


def _paragraph(text: str, prefix: str = "") -> str:
    # Two spaces keep each line break.
    return "\n".join(
        f"{prefix}{line}  " if line else prefix.strip() for line in _lines(text)
    ).rstrip()


def chronicle_markdown(name: str, entries: Iterable[Entry], scenes: Mapping[int, str]) -> str:
    blocks = [f"# {_line(name)}"]
    evening = None
    for entry in by_scene(entries, scenes):
        title = _line(entry.title)
        level = {Kind.SCENE: "##", Kind.CONTEST: "###"}.get(entry.kind)
        blocks.append(f"{level} {title}" if level else f"**{title}**")
        if entry.evening != evening:
            blocks.append(f"*{evening_name(evening := entry.evening)}*")
        blocks += filter(None, (_paragraph(entry.text), _paragraph(entry.narration, "> ")))
    return "\n\n".join(blocks) + "\n"


def _blocks(passage: Passage) -> list[str]:
    match passage:
        case Heading(name=name, evening=evening):
            return [f"## {_line(name)}", evening and f"*{evening}*"]
        case Opening(rivals=rivals, things=things):
            title = " against ".join(each.name for each in rivals)
            wants = (f"{each.name}: {sentence(each.stakes)}" for each in rivals if each.stakes)
            return [f"### {_line(title)}", _paragraph("\n".join([*wants, things]))]
        case Prose(text=text):
            return [_paragraph(text, "> ")]
        case Outcome(cards=cards, title=title, text=text, changes=changes):
            return [
                "\n".join(f"- *{each.card}.* {_line(each.text)}" for each in cards),
                f"**{_line(sentence(title))}** {_line(text)}",
                changes and f"*What changed:* {_line(changes)}",
            ]
        case Aside(title=title, text=text, story=story):
            return [
                f"**{_line(sentence(title))}** {_paragraph(text)}".strip(),
                _paragraph(story, "> "),
            ]


def recap_markdown(name: str, recap: Recap) -> str:
    party = f"With {listed(each.name for each in recap.party)}." if recap.party else ""
    about = _line(f"{sentence(recap.when)} {party}")
    blocks = [f"# {_line(name)}", about and f"*{about}*"]
    blocks += (block for passage in recap.passages for block in _blocks(passage))
    return "\n\n".join(filter(None, blocks)) + "\n"
