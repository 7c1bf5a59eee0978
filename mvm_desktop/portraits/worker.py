"""The process that draws for a window: `mvm --draw-portraits`. It ends when its input does."""

import os
import sys
from collections import deque
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import msgspec

from mvm_desktop.model.errors import Refused
from mvm_desktop.portraits.drawing import Easel, finished_picture
from mvm_desktop.portraits.messages import LENGTH_BYTES, Job, Kind, Reply, Request, packed

Inbox = SimpleQueue[Request | None]


def _listen(inbox: Inbox) -> None:
    try:
        with os.fdopen(0, "rb") as source:
            while length := int.from_bytes(source.read(LENGTH_BYTES)):
                # It is cut short if the window was killed while asking.
                if len(data := source.read(length)) == length:
                    inbox.put(msgspec.msgpack.decode(data, type=Request))
    finally:
        inbox.put(None)


def _answer(job: Job, easel: Easel, inbox: Inbox) -> Reply | None:
    """A thumbnail gives way between layers to a new request, and is taken up again later."""
    try:
        if job.kind is Kind.FINISHED:
            return Reply(job, finished_picture(job.look))
        if job.kind is Kind.THUMBNAIL:
            for _ in easel.sheets(job.look, job.height, job.crop):
                if not inbox.empty():
                    return None
        image = easel.draw(job.look, job.height, job.crop)
        return Reply(job, bytes(image.constBits()))
    except Refused as error:
        return Reply(job, problem=str(error))


def _send(reply: Reply) -> bool:
    """False if the window has gone. Windows does not call that a broken pipe."""
    try:
        # By number, since a windowed program on Windows may have no `sys.stdout`.
        with os.fdopen(1, "wb", closefd=False) as output:
            output.write(packed(reply))
    except OSError:
        return False
    return True


def _widen_output() -> None:
    """A card is some 2 MB, and each pipeful of it waits for a turn of the window's event loop."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 1 << 20)


def serve() -> int:
    _widen_output()
    # So that the listener hears of a new card while a thumbnail is being drawn.
    sys.setswitchinterval(0.001)
    inbox = Inbox()
    Thread(target=_listen, args=(inbox,), daemon=True).start()
    waiting = {kind: deque[Job]() for kind in Kind}
    easels = {kind: Easel() for kind in Kind}
    while True:
        jobs = next((each for each in waiting.values() if each), None)
        if jobs is None or not inbox.empty():
            if (request := inbox.get()) is None:
                return 0
            waiting[request.kind] = deque(request.jobs)
        elif reply := _answer(jobs[0], easels[jobs[0].kind], inbox):
            jobs.popleft()
            if not _send(reply):
                return 0
