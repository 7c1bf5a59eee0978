"""Phones switched on for tests."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from select import select

from websocket import ABNF, WebSocketException, create_connection

from mvm_desktop.phones import remembered
from mvm_desktop.ui.phones.host import PhoneHost

PATIENCE = 20_000
ORU, KOR = "Oru Tal", "Admiral Thessaly Kor"
HANDS = {
    ORU: ["The Tower", "Queen of Cups", "8 of Pentacles"],
    KOR: ["3 of Cups", "4 of Swords", "5 of Wands"],
}


def use_a_free_port():
    if remembered.load() == remembered.Remembered():
        remembered.save(remembered.Remembered(port=0))


def switch_on(player):
    """It leaves the dialog open."""
    use_a_free_port()
    player.click("Phones")
    return service_of(player)


def service_of(player):
    return player.window.findChild(PhoneHost).service


def url_of(player):
    return service_of(player).server.url


def while_the_app_runs(qtbot, work, *arguments):
    with ThreadPoolExecutor() as thread:
        working = thread.submit(work, *arguments)
        qtbot.waitUntil(working.done, timeout=PATIENCE)
    return working.result()


class Client:
    """A phone without a browser, which sends whatever it is told to."""

    def __init__(self, qtbot, url):
        self._qtbot, self.url = qtbot, url
        self.cookie = ""
        self.cookie = self.get("/").headers["Set-Cookie"].partition(";")[0]
        self.html, self.serial, self.closed_with = "", 0, None
        # Everything that it has been sent.
        self.frames = []

    def get(self, path, **headers):
        def fetch():
            with closing(HTTPConnection(self.url.removeprefix("http://"), timeout=20)) as server:
                server.request("GET", path, headers={"Cookie": self.cookie, **headers})
                response = server.getresponse()
                response.body = response.read()
                return response

        return while_the_app_runs(self._qtbot, fetch)

    def connect(self, **options):
        options = {"cookie": self.cookie, "origin": self.url, **options}
        url = f"{self.url.replace('http', 'ws')}/table"
        self.socket = create_connection(url, 20, http_no_proxy=["*"], **options)
        self.html, self.closed_with = "", None
        self.send(do="Show")
        return self

    def send(self, serial=None, **request):
        serial = self.serial if serial is None else serial
        self.socket.send(json.dumps({"request": request, "serial": serial}))

    def read(self):
        while not self.closed_with and select([self.socket.sock], [], [], 0)[0]:
            try:
                frame = self.socket.recv_frame()
            except (WebSocketException, ConnectionError):
                self.closed_with = "lost"
                return
            if frame.opcode == ABNF.OPCODE_CLOSE:
                self.closed_with = int.from_bytes(frame.data[:2])
                return
            self.frames.append(frame.data)
            update = json.loads(frame.data)
            self.html = update.get("html", self.html)
            self.serial = update.get("serial", self.serial)

    def until(self, true):
        self._qtbot.waitUntil(lambda: self.read() or bool(true()), timeout=PATIENCE)
        return self

    def wait_for(self, text):
        return self.until(lambda: text in self.html)

    def answer(self, send):
        """The refusal of what `send` sends, or "" if it is done."""
        self.read()
        start = len(self.frames)

        def answers():
            updates = map(json.loads, self.frames[start:])
            return [each.get("refused", "") for each in updates if {"done", "refused"} & {*each}]

        send()
        self.until(answers)
        return answers()[0]

    def ask(self, **request):
        return self.answer(lambda: self.send(**request))

    @property
    def card(self):
        return re.search("Your card is (.*?)\\.", self.wait_for("Your card is").html)[1]


class BarePhone(Client):
    def __init__(self, player):
        super().__init__(player.qtbot, url_of(player))

    def join(self, player, whose):
        """The dialog must be open."""
        card = self.connect().card
        player.settle()
        player.click(f"{card} is {whose}")
        return self.wait_for("<nav")
