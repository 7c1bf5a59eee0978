"""The chronicle as Markdown, in which whatever players typed stays plain text."""

import re
from collections.abc import Iterable, Mapping

from mvm_desktop.model.chronicle.entry import Entry, Kind, by_scene

# Marks that mean something anywhere, and those that do only at the start of a line.
INLINE = re.compile(r"[\\`*_\[\]<>&|~#$!]")
LEADING = re.compile(r"^(\d{0,9})([-+=]|(?<=\d)[.)])")


def _lines(text: str) -> list[str]:
    escaped = (INLINE.sub(r"\\\g<0>", line.strip()) for line in text.strip().splitlines())
    return [LEADING.sub(r"\1\\\2", line) for line in escaped]


def _paragraph(text: str, prefix: str = "") -> str:
    # Two spaces keep each line break.
    return "\n".join(
        f"{prefix}{line}  " if line else prefix.strip() for line in _lines(text)
    ).rstrip()


def chronicle_markdown(name: str, entries: Iterable[Entry], scenes: Mapping[int, str]) -> str:
    blocks = [f"# {' '.join(_lines(name))}"]
    for entry in by_scene(entries, scenes):
        title = " ".join(_lines(entry.title))
        level = {Kind.SCENE: "##", Kind.CONTEST: "###"}.get(entry.kind)
        blocks.append(f"{level} {title}" if level else f"**{title}**")
        blocks += filter(None, (_paragraph(entry.text), _paragraph(entry.narration, "> ")))
    return "\n\n".join(blocks) + "\n"
