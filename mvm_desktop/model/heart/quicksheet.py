"""The one page that sets a Main Void Main campaign's world."""

from collections.abc import Mapping

from msgspec import Struct

from mvm_desktop.model.heart.genres import PROMPTS, Element, Genre
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.text import sentence

# The fields that every setting fills in, with their labels.
QUESTIONS = {
    "where": "Where",
    "when": "When",
    "in_charge": "Who is in charge",
    "technology": "What technology can do",
    "dealings": "What the characters deal with",
}


class Use(Struct, frozen=True):
    """What a campaign makes of one element."""

    used: bool = True
    focus: bool = False
    # Its tech level, from 1; 0 until one is chosen.
    level: int = 0
    detail: str = ""


class Quicksheet(Struct, frozen=True):
    where: str = ""
    when: str = ""
    in_charge: str = ""
    technology: str = ""
    dealings: str = ""
    genre: Genre = Genre.CYBERPUNK
    # By element name. Those of other settings are kept, so that changing back loses nothing.
    uses: Mapping[str, Use] = {}

    @property
    def blank(self) -> bool:
        return self == Quicksheet()

    @property
    def elements(self) -> tuple[Element, ...]:
        return PROMPTS[self.genre].elements

    def use(self, element: Element) -> Use:
        return self.uses.get(element.name, Use())

    def answers(self) -> list[tuple[str, str]]:
        """Each label and its answer, in reading order. A question not yet answered has ""."""
        answers = [("Setting", str(self.genre))]
        answers += [(label, getattr(self, name)) for name, label in QUESTIONS.items()]
        for element in self.elements:
            if (use := self.use(element)).used:
                words = [element.question]
                if 0 < use.level <= len(element.levels):
                    name, meaning = element.levels[use.level - 1]
                    words.append(f"Tech level: {name.lower()} ({meaning}).")
                label = f"{element.name} (focus)" if use.focus else element.name
                answers.append((label, " ".join([*words, sentence(use.detail)]).strip()))
        return answers

    def problems(self) -> list[str]:
        problems = text_problems("An answer", *(getattr(self, name) for name in QUESTIONS))
        problems += text_problems("An answer", *(use.detail for use in self.uses.values()))
        if self.genre is Genre.CYBERPUNK and not any(self.use(e).used for e in self.elements):
            problems.append(
                "Cyberpunk needs at least one of virtual reality, cybernetics and androids."
            )
        return problems
