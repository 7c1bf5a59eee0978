"""Bringing a campaign from an earlier format to the current one.

Each step works on rows and plain JSON, so that it stays true whatever the model becomes. A field
that is new in a format needs no step if its default is what the older format meant.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mvm_desktop.storage.campaign_format import FORMAT_VERSION

# A row that raises one of these is left as it is, for the check that reports damage.
GARBLED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def _parts_from_words(entry: dict[str, Any]) -> dict[str, object]:
    """Format 1 always told a round and an ending in the same order."""
    reason, *rest = entry["text"].split("\n")
    if entry["kind"] == "ending":
        return {"type": "ending", "reason": reason, "stakes": rest[0], "details": rest[1:]}
    number, headline = entry["title"].removeprefix("Round ").split(": ", 1)
    return {
        "type": "round",
        "number": int(number),
        "headline": headline,
        "reason": reason,
        "details": rest,
    }


def _as_one_pair(played: dict[str, Any]) -> dict[str, object]:
    for play in played["plays"]:
        # Only the person on the card that was played is everyone's to know.
        for person in play["by"]["relationships"]:
            if person["card"] != play["card"]:
                person.update(name="", note="")
    suits = zip(played["plays"], played.pop("suits"), strict=True)
    return {"pairs": [played], "suits": {play["by"]["id"]: after for play, after in suits}}


def _contest_from_1(contest: dict[str, Any]) -> None:
    """A side had one face-down card, and a round one pair."""
    for side in contest["sides"]:
        move = side.pop("move")
        for member in side["members"]:
            member["move"] = move if member["id"] == side["actor"] else None
    contest["rounds"] = [_as_one_pair(each) for each in contest["rounds"]]


def _from_1(sql: sqlite3.Connection) -> None:
    sql.execute(
        "CREATE TABLE pending_inputs (key TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID"
    )
    sql.execute("INSERT INTO pending_inputs SELECT key, text FROM jottings")
    sql.execute("DROP TABLE jottings")
    sql.execute("UPDATE parts SET name = 'revision' WHERE name = 'seal'")
    sql.execute("INSERT INTO parts VALUES ('preparation', '{}')")
    for (text,) in sql.execute("SELECT json FROM parts WHERE name = 'scene'").fetchall():
        with suppress(*GARBLED):
            scene = json.loads(text)
            if scene and scene["contest"]:
                _contest_from_1(scene["contest"])
                sql.execute("UPDATE parts SET json = ? WHERE name = 'scene'", (json.dumps(scene),))
    # The table lays out the latest contest from named parts. Earlier ones are only ever read.
    latest = sql.execute(
        "SELECT id, json FROM chronicle WHERE kind IN ('round', 'ending') "
        "AND contest = (SELECT json FROM parts WHERE name = 'contests_played')"
    )
    for key, text in latest.fetchall():
        with suppress(*GARBLED):
            entry = json.loads(text)
            text = json.dumps({**entry, "parts": _parts_from_words(entry)}, ensure_ascii=False)
            sql.execute("UPDATE chronicle SET json = ? WHERE id = ?", (text, key))


# By the format that each starts from.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _from_1}


def format_of(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def migrate(sql: sqlite3.Connection) -> None:
    """It begins no transaction and ends none, so the caller's covers it all."""
    for version in range(format_of(sql), FORMAT_VERSION):
        STEPS[version](sql)
    sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
