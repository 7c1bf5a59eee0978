"""One character laid over another, and what that changes. A missing value is not an empty one."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, fields, replace

from mvm_desktop.model.cast.actions import with_heart, with_relationships, with_score
from mvm_desktop.model.character import Character, ChariotPart, Relationship
from mvm_desktop.model.privacy import public
from mvm_desktop.model.text import listed
from mvm_desktop.model.unique_names import name_key

S = TypeVar("S", bound=Struct)
SHOWN = 60


def _over(old: S, new: S) -> S:
    """Every field that `new` leaves at its default stays as it was, at any depth."""
    given: dict[str, Any] = {}
    for field in fields(new):
        was, now = getattr(old, field.name), getattr(new, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if isinstance(now, Struct) and type(was) is type(now):
            given[field.name] = _over(was, now)
        elif now != default:
            given[field.name] = now
    return replace(old, **given)


def _people(old: Character, new: Character) -> list[Relationship]:
    people = {each.card: each for each in old.relationships}
    for each in new.relationships:
        was = people.get(each.card, each)
        if each.name not in ("", was.name):
            # The table has not met whoever this is.
            was = replace(was, played=False)
        people[each.card] = _over(was, each)
    return list(people.values())


def merged(old: Character, new: Character, unsaid: Collection[str] = ()) -> Character:
    """`unsaid` names the scores that `new` was not given. A Finale that has been told stands."""
    scores = {name: score for name, score in new.scores().items() if name not in unsaid}
    if new.simple and isinstance(old.chariot, ChariotPart):
        new = replace(new, chariot=None)
    things = {name_key(each.name): each for each in (*old.things, *new.things)}
    both = replace(_over(old, new), extra=False, hidden=old.hidden, things=tuple(things.values()))
    both = with_relationships(both, _people(old, new))
    for name, score in {**old.scores(), **scores}.items():
        if name in both.scores():
            both = with_score(both, name, score)
    if new.portrait or old.portrait:
        # A look describes one picture, so it goes with the one that wins.
        both = replace(both, look=new.look if new.portrait else old.look)
    was, now = old.chariot, new.chariot
    if (
        isinstance(was, ChariotPart)
        and isinstance(now, ChariotPart)
        and now.fate not in ("", was.fate)
    ):
        # The old Fate's cards go with it.
        assert both.chariot
        both = replace(both, chariot=replace(both.chariot, fate_cards=now.fate_cards))
    if old.heart and new.heart and (new.heart.heart != old.heart.heart or new.had_finale):
        both = with_heart(both, finale_delayed=new.heart.finale_delayed)
    return replace(both, heart=old.heart) if old.had_finale else both


def _facts(value: Struct) -> Iterator[tuple[str, object]]:
    for name, each in asdict(value).items():
        if name in ("chariot", "heart") and not isinstance(each, int):
            yield from _facts(each) if each else ()
        elif name == "relationships":
            for one in each:
                yield str(one.card), one.name or "undefined"
                yield f"Note on the {one.card}", one.note
        elif name == "things":
            yield from ((f"Thing “{one.name}”", one.adds_text) for one in each)
        elif isinstance(each, Mapping) and name in ("suits", "attributes"):
            yield from each.items()
        elif name == "npc":
            yield "Role", "NPC" if each else "Player character"
        elif name not in ("id", "extra"):
            yield name.replace("_", " ").capitalize(), each


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return "; ".join(map(str, value)) or "none"
    return "none" if value in (None, "") else " ".join(str(value).split())


def changes(old: Character, new: Character) -> list[str]:
    """What differs, in words that the players may see."""
    before, after = dict(_facts(public(old))), dict(_facts(public(new)))
    whole_before, whole_after = dict(_facts(old)), dict(_facts(new))
    found, hidden = [], []
    for name in {**whole_before, **whole_after}:
        was, now = whole_before.get(name), whole_after.get(name)
        if was == now or _words(was) == _words(now) == "none":
            continue
        if (before.get(name), after.get(name)) != (was, now):
            hidden.append(name)
        elif (
            name == "Portrait"
            or isinstance(now, Struct)
            or len(_words(was) + _words(now)) > 2 * SHOWN
        ):
            found.append(f"{name}: {'replaced' if was else 'added'}")
        else:
            found.append(f"{name}: {_words(was)} → {_words(now)}")
    return [*found, f"Changed, and the GM’s: {listed(hidden)}"] if hidden else found
