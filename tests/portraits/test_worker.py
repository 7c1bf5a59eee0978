"""However the window goes, its drawing process ends without a word."""

import sys
from subprocess import PIPE, Popen

import pytest

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.messages import Job, Kind, Request, packed

REQUEST = packed(Request(Kind.CARD, (Job(Kind.CARD, Look(), 20),)))


@pytest.fixture
def worker():
    command = [sys.executable, "-m", "mvm_desktop", "--draw-portraits"]
    with Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        yield process


def test_it_ends_when_nobody_takes_its_picture(worker):
    worker.stdout.close()
    worker.stdin.write(REQUEST)
    assert (worker.stderr.read(), worker.wait()) == (b"", 0)


def test_it_ends_in_the_middle_of_a_request(worker):
    worker.stdin.write(REQUEST[:-3])
    worker.stdin.close()
    assert (worker.stderr.read(), worker.wait()) == (b"", 0)
