"""Which evening an entry belongs to."""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from mvm_desktop.model.chronicle.entry import Entry

# Until this hour it is still the evening before. Play without such a pause carries on past it.
DAWN = timedelta(hours=6)
PAUSE = timedelta(hours=3)


def dated(entry: Entry, now: datetime, latest: Entry | None) -> Entry:
    """`now` is local time with its offset, and `latest` the entry before this one."""
    unbroken = latest and latest.time and timedelta() <= now - latest.time < PAUSE
    evening = latest.evening if latest and unbroken else (now - DAWN).date()
    return replace(entry, time=now.replace(microsecond=0), evening=evening)


def evening_name(evening: date | None) -> str:
    if evening is None:
        return "Earlier evenings"
    return f"{evening:%A} {evening.day} {evening:%B %Y}"
