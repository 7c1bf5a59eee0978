"""The web server, on a thread of its own. What passes its guards goes on to a `Table`."""

import asyncio
import hashlib
import logging
import re
import secrets
import socket
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol, TypeVar

from aiohttp import WSCloseCode, WSMsgType, web

from mvm_desktop.model.errors import Refused
from mvm_desktop.phones import files, guards, messages
from mvm_desktop.phones.guards import Allowance
from mvm_desktop.phones.messages import Message, Ping, Update

T = TypeVar("T")
COOKIE = "mvm-phone"
TOKEN = re.compile(r"[0-9a-f]{64}")
YEAR = 365 * 24 * 3600
# aiohttp would print what it could not parse, which may name a card.
SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class Connection:
    """One open page. Any thread may send to it or close it."""

    def __init__(self, key: str, address: str) -> None:
        self.key, self.address = key, address
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, update: Update) -> None:
        self._loop.call_soon_threadsafe(self._queue, messages.written(update))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._queue, None)

    def _queue(self, text: str | None) -> None:
        # A page that has stopped reading is closed, and gets the latest when it comes back.
        self._outbox.put_nowait(text if self._outbox.qsize() < 64 else None)

    async def write_to(self, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await page.send_str(text)
        await page.close()


class Table(Protocol):
    """Only `call` may be used from the server's thread. It runs the others on the window's."""

    def call(self, work: Callable[[], T]) -> Future[T]: ...
    def opened(self, connection: Connection) -> None: ...
    def closed(self, connection: Connection) -> None: ...
    def received(self, connection: Connection, message: Message) -> None: ...
    def picture(self, key: str, url: str) -> Path | bytes | None: ...


class _Full(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _key(request: web.Request) -> str:
    """The hash of the phone's token, or "" if it has none."""
    token = request.cookies.get(COOKIE, "")
    return hashlib.sha256(token.encode()).hexdigest() if TOKEN.fullmatch(token) else ""


def _response(file: files.File, cache: str = "no-cache") -> web.Response:
    headers = {"Cache-Control": cache} | ({"Content-Encoding": "gzip"} if file.zipped else {})
    return web.Response(body=file.data, content_type=file.kind, headers=headers)


def _listen(ip: str, port: int) -> socket.socket:
    """On that port if it is free, so that phones find their way back."""
    with suppress(OSError):
        return socket.create_server((ip, port))
    try:
        return socket.create_server((ip, 0))
    except OSError as error:
        raise Refused(f"Phones cannot be served at {ip}: {error.strerror}.") from None


class Server:
    def __init__(self, table: Table, ip: str, port: int, colours: Mapping[str, str]) -> None:
        self._table, self._palette = table, files.palette(colours)
        self._socket = _listen(ip, port)
        self.ip, self.port = ip, int(self._socket.getsockname()[1])
        self.host = f"{ip}:{self.port}"
        self.url = f"http://{self.host}"
        self._allowance = lru_cache(256)(lambda address: Allowance(burst=300, per_second=50))
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        # On its way out, the runner cancels whatever is still being served.
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=1)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/table", self._open_page, allow_head=False)
        app.router.add_get("/{kind:card|picture}/{name}", self._picture)
        app.router.add_get("/{name}", self._file)
        runner = web.AppRunner(app, access_log=None, logger=SILENT, keepalive_timeout=15)
        await runner.setup()
        pages = runner.server
        assert pages

        def accept() -> asyncio.BaseProtocol:
            return pages() if len(pages.connections) < guards.MOST_CONNECTIONS else _Full()

        listening = await self._loop.create_server(accept, sock=self._socket)
        await self._stopping.wait()
        listening.close()
        for each in pages.connections:
            if each.transport:
                each.transport.abort()
        await asyncio.sleep(0)

    def _ask(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._table.call(work))

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        opening = request.path == "/table"
        if not self._allowance(request.remote).take(10 if opening else 1):
            await asyncio.sleep(0.5)
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        if request.headers.get("Host") != self.host:
            raise web.HTTPMisdirectedRequest(text="Use the address on the shared screen.")
        if request.headers.get("Origin", None if opening else self.url) != self.url:
            raise web.HTTPForbidden(text="Only the table’s own page may ask for that.")
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(guards.headers(self.host))

    async def _front_page(self, request: web.Request) -> web.Response:
        response = _response(files.read(files.STATIC / "index.html"), "no-store")
        if not _key(request):
            token = secrets.token_hex(32)
            # Not Strict, or a link from a scanning app would lose the phone its seat.
            response.set_cookie(COOKIE, token, max_age=YEAR, httponly=True, samesite="Lax")
        return response

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) == "colours.css":
            return _response(self._palette)
        if name not in files.FILES:
            raise web.HTTPNotFound(text="There is no such page.")
        file = await asyncio.to_thread(files.read, files.FILES[name])
        return _response(file, "max-age=86400" if name.endswith(".ttf") else "no-cache")

    async def _picture(self, request: web.Request) -> web.Response:
        found = await self._ask(partial(self._table.picture, _key(request), request.path))
        if not found:
            raise web.HTTPNotFound(text="There is no such picture.")
        if isinstance(found, Path):
            file = await asyncio.to_thread(files.read, found)
        else:
            file = files.File(found, files.TYPES[".jpg"])
        return _response(file, "private, max-age=86400")

    async def _open_page(self, request: web.Request) -> web.StreamResponse:
        # Compression would let the size of a message tell of its words.
        page = web.WebSocketResponse(
            timeout=1,
            receive_timeout=guards.SILENCE_SECONDS,
            max_msg_size=guards.MOST_FRAME_BYTES,
            compress=False,
            autoping=False,
        )
        await page.prepare(request)
        if not (key := _key(request)):
            await page.send_str(messages.written(Update(refused="Allow cookies, then reload.")))
            await page.close(code=WSCloseCode.POLICY_VIOLATION)
            return page
        connection = Connection(key, request.remote or "")
        writer = asyncio.create_task(connection.write_to(page))
        try:
            await self._ask(partial(self._table.opened, connection))
            with suppress(TimeoutError):
                await self._read(page, connection)
        finally:
            writer.cancel()
            self._table.call(partial(self._table.closed, connection))
        return page

    async def _read(self, page: web.WebSocketResponse, connection: Connection) -> None:
        """One message at a time, so that no page can queue up work for the window."""
        allowance = Allowance(burst=30, per_second=10)
        async for frame in page:
            try:
                if not allowance.take():
                    await asyncio.sleep(0.2)
                    raise Refused("That was too much at once. Wait a moment, and try again.")
                if frame.type is not WSMsgType.TEXT:
                    raise Refused("The table reads only text.")
                if len(frame.data.encode()) > guards.MOST_MESSAGE_BYTES:
                    most = guards.MOST_MESSAGE_BYTES // 1024
                    raise Refused(f"That is too long to send. The limit is {most} kB.")
                message = messages.read(frame.data)
            except Refused as error:
                connection.send(Update(refused=str(error)[:300]))
                continue
            if isinstance(message.request, Ping):
                connection.send(Update())
            else:
                await self._ask(partial(self._table.received, connection, message))
