"""Phones without browsers, in a process of their own. It prints the time of each tap as JSON."""

import asyncio
import json
import re
import sys
from contextlib import AsyncExitStack
from random import Random
from time import monotonic

from aiohttp import ClientSession, ClientWebSocketResponse, CookieJar

PHONES, TAPS = 8, 300


async def connect(stack: AsyncExitStack, url: str) -> ClientWebSocketResponse:
    web = await stack.enter_async_context(ClientSession(url, cookie_jar=CookieJar(unsafe=True)))
    (await web.get("/")).release()
    socket = await stack.enter_async_context(web.ws_connect("/table", origin=url))
    await socket.send_json({"request": {"do": "Show"}})
    return socket


class Phone:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket, self._serial, self._down = socket, 0, False
        self._play: dict[str, str] = {}
        self.seated, self._answered = asyncio.Event(), asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for message in self._socket:
            update = message.json()
            assert "refused" not in update, update
            self._serial = update.get("serial", self._serial)
            if update.get("done"):
                self._answered.set()
            if "data-playable" in update.get("html", "") and not self._play:
                found = re.findall(r'name="(who|contest|round|card)" value="(.*?)"', update["html"])
                self._play = dict(found[:4])
                self.seated.set()

    async def tap(self) -> float:
        """Put a card down, or take it back."""
        request = {**self._play, "do": "TakeBack" if self._down else "PutDown"}
        self._down, tapped = not self._down, monotonic()
        self._answered.clear()
        await self._socket.send_json({"request": request, "serial": self._serial})
        await asyncio.wait_for(self._answered.wait(), 10)
        return tapped


async def pester(socket: ClientWebSocketResponse) -> None:
    """A phone that has not been let in sends nonsense as fast as it is taken."""
    while True:
        await socket.send_str("[" * 30_000)
        await socket.receive()


async def play(url: str) -> list[float]:
    chance, phones, taps = Random(0), [], []
    async with AsyncExitStack() as stack:
        for _ in range(PHONES):
            phones.append(Phone(await connect(stack, url)))
            await phones[-1].seated.wait()
        stranger = asyncio.create_task(pester(await connect(stack, url)))
        await asyncio.sleep(1)
        for number in range(TAPS):
            taps.append(await phones[number % PHONES].tap())
            await asyncio.sleep(chance.uniform(0.02, 0.2))
        stranger.cancel()
    return taps


if __name__ == "__main__":
    print(json.dumps(asyncio.run(play(sys.argv[1]))))
