"""Pictures of looks for a window, drawn in another process so that no frame waits for them."""

import atexit
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QObject, QProcess, QTimer, Signal
from PySide6.QtGui import QImage

from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import problems
from mvm_desktop.portraits.geometry import Box
from mvm_desktop.portraits.messages import LENGTH_BYTES, Job, Kind, Reply, Request, packed

IDLE_MILLISECONDS = 60_000
PATIENCE_MILLISECONDS = 30_000
POLL_MILLISECONDS = 4
NOT_DRAWN = "The portrait could not be drawn. Try again, or choose another part."


class PortraitService(QObject):
    """Keep one for as long as it may be needed: its process takes a moment to start.

    Heights are in device pixels. Pictures have no frame; see `frame.card_image`.
    """

    # The look, and its picture.
    card_ready = Signal(object, QImage)
    # The key that was given with the look, and its picture.
    thumbnail_ready = Signal(str, QImage)
    # There is a new one for `finished_already`.
    picture_finished = Signal()
    # Why a card or a finished picture cannot be drawn, in words for the player.
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thumbnails: dict[str, Job] = {}
        self._finishing: dict[Job, list[Callable[[bytes], None]]] = {}
        self._last_finished: tuple[Look, bytes] | None = None
        self._holders: set[int] = set()
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._idle.timeout.connect(self._rest)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._lost)
        self._process.errorOccurred.connect(self._not_started)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    def start(self) -> None:
        """Any request does this. Call it sooner to have the first picture sooner."""
        if self._process.state() is QProcess.ProcessState.NotRunning:
            module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "mvm_desktop"]
            self._process.start(sys.executable, [*module, "--draw-portraits"])

    def hold(self, holder: object) -> None:
        """Keeps the process ready until `release`. Otherwise it ends soon after its last job."""
        self._holders.add(id(holder))
        self.start()

    def release(self, holder: object) -> None:
        self._holders.discard(id(holder))
        self._idle.start()

    def _rest(self) -> None:
        if not self._holders:
            self.stop()

    def stop(self) -> None:
        """Frees the process's memory, and drops whatever was asked for."""
        self._forget()
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished()
        self._process.blockSignals(False)

    def ask_card(self, look: Look, height: int) -> None:
        """Replaces any card not yet begun, so the last to arrive is the last asked for."""
        self._ask(Kind.CARD, [Job(Kind.CARD, look, height)])

    def ask_thumbnails(self, looks: Mapping[str, Look], crop: Box, height: int) -> None:
        """They arrive one by one, in order. None of an earlier request arrives after this."""
        self._thumbnails = {
            key: Job(Kind.THUMBNAIL, look, height, crop) for key, look in looks.items()
        }
        self._ask(Kind.THUMBNAIL, self._thumbnails.values())

    def finish(self, look: Look, then: Callable[[bytes], None] | None = None) -> None:
        """`then` gets the picture to store. No later request replaces this one."""
        self._finishing.setdefault(Job(Kind.FINISHED, look), []).extend([then] if then else [])
        self._ask(Kind.FINISHED, self._finishing)

    def finished_already(self, look: Look) -> bytes:
        """Its picture to store, if that was the last one finished."""
        last = self._last_finished
        return last[1] if last and replace(last[0], chosen=look.chosen) == look else b""

    def wait_for_picture(self, look: Look) -> bytes:
        """The picture to store. It blocks, so that nothing can change before the two are saved."""
        return next(filter(None, self.poll_picture(look)))

    def poll_picture(self, look: Look) -> Iterator[bytes]:
        """Nothing after each short wait, and at last the picture. It needs no event loop."""
        refuse(problems(look))
        if picture := self.finished_already(look):
            yield picture
            return
        arrived: list[bytes] = []
        self.finish(look, arrived.append)
        deadline = QDeadlineTimer(PATIENCE_MILLISECONDS)
        while not arrived and Job(Kind.FINISHED, look) in self._finishing:
            if deadline.hasExpired() or self._process.state() is QProcess.ProcessState.NotRunning:
                self.stop()
            else:
                self._process.waitForReadyRead(POLL_MILLISECONDS)
                yield b""
        if not arrived:
            raise Refused(NOT_DRAWN)
        yield arrived[0]

    def _ask(self, kind: Kind, jobs: Iterable[Job]) -> None:
        request = Request(kind, tuple(jobs))
        self.start()
        self._idle.start()
        self._process.write(packed(request))

    def _read(self) -> None:
        while (available := self._process.bytesAvailable()) >= LENGTH_BYTES:
            length = int.from_bytes(self._process.peek(LENGTH_BYTES).data())
            if available < LENGTH_BYTES + length:
                return
            self._process.skip(LENGTH_BYTES)
            self._deliver(msgspec.msgpack.decode(self._process.read(length).data(), type=Reply))

    def _deliver(self, reply: Reply) -> None:
        job = reply.job
        callers = self._finishing.pop(job, [])
        if reply.problem:
            if job.kind is not Kind.THUMBNAIL:
                self.failed.emit(reply.problem)
        elif job.kind is Kind.FINISHED:
            self._last_finished = job.look, reply.data
            for then in callers:
                then(reply.data)
            self.picture_finished.emit()
        elif job.kind is Kind.CARD:
            self.card_ready.emit(job.look, _image(reply))
        else:
            for key in [key for key, wanted in self._thumbnails.items() if wanted == job]:
                if self._thumbnails.pop(key, None):
                    self.thumbnail_ready.emit(key, _image(reply))

    def _forget(self) -> None:
        self._thumbnails, self._finishing = {}, {}

    def _not_started(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._lost()

    def _lost(self) -> None:
        self._forget()
        self.failed.emit(NOT_DRAWN)


@cache
def shared_service() -> PortraitService:
    """The application's one, so that the wizard and the studio share a process."""
    service = PortraitService(QCoreApplication.instance())
    atexit.register(service.stop)
    return service


def _image(reply: Reply) -> QImage:
    height = reply.job.height
    width = len(reply.data) // 4 // height
    return QImage(reply.data, width, height, QImage.Format.Format_RGB32).copy()
