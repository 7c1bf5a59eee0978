"""Doing to a campaign file what other programs and failing disks do."""

import os
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest


def alter(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def everything_in(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}


@contextmanager
def no_room_past(size):
    """No file that this process writes may grow beyond that."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def overwrite(path, data):
    """In place, so that it is still the same file to the system."""
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
    # The clock that stamps files may not have ticked since the last save.
    os.utime(path, (1, 1))
