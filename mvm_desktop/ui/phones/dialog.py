"""The code to scan, the phones that ask to join, and those that have a seat."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from mvm_desktop.model.player_view import Player
from mvm_desktop.phones.addresses import Address, addresses
from mvm_desktop.phones.lobby import Guest, seat_name
from mvm_desktop.phones.service import PhoneService
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.phones.qr_code import QrCode
from mvm_desktop.ui.phones.seating import ask_whose, playable
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    announce,
    box,
    column,
    discard,
    named,
    row,
    scrolling,
    short,
)
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture, Portrait

PATIENCE_MILLISECONDS = 30_000
# With more characters than this, the rest are under "Others".
MOST_BUTTONS = 7
FIREWALLS = {
    "win32": "In Windows Security, allow MVM Desktop through the firewall, and make this a "
    "private network.",
    "darwin": "In System Settings, allow MVM Desktop under Network, Firewall, and under Privacy & "
    "Security, Local Network.",
}
LINUX_FIREWALL = "If a firewall is on, such as ufw or firewalld, allow TCP port {port}."
NO_NETWORK = "No phone can reach this address. Join a Wi-Fi network or a phone’s hotspot."


class PhonesDialog(Dialog):
    def __init__(
        self, context: Context, parent: QWidget, service: PhoneService, off: Callable[[], object]
    ) -> None:
        self._context, self._service = context, service
        self._code = QrCode(theme.scaled(290))
        self._url = Label(role="play", tone="gold", centre=True)
        self._addresses = named(QComboBox(), "Network")
        self._addresses.setFixedWidth(theme.scaled(290))
        self._help = Label(tone="coral", wrap=True)
        self._about = Label(
            "Join the same Wi-Fi as this computer, and scan the code. Each phone then shows a "
            "card, which appears here too.",
            role="stakes",
            tone="muted",
            wrap=True,
        )
        # By what each shows, so that a row stays put under the pointer while others change.
        self._rows: dict[object, QWidget] = {}
        self._list = column(self._about, self._help, None, spacing=8)
        area = scrolling(self._list)
        area.setMinimumHeight(theme.scaled(430))
        left = column(self._code, self._url, self._addresses, None, spacing=8)
        body = row(left, area, spacing=20)
        super().__init__(parent, "Play on phones", body, width=1000)
        self.add_button("Switch phones off", off)
        self._done = self.add_button("Done", primary=True)
        self._done.setFocus()
        self._arrived, self._found = False, list[Address]()
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self._refresh)
        self._patience.start()
        context.attempt(self._list_addresses)
        self._addresses.activated.connect(self._move)
        service.changed.connect(self._refresh)
        self._refresh()

    def _list_addresses(self) -> None:
        self._found = addresses()
        for each in self._found:
            self._addresses.addItem(each.label, each.ip)

    def _move(self) -> None:
        self._arrived = False
        self._patience.start()
        self._context.attempt(partial(self._service.move_to, self._addresses.currentData()))
        self._refresh()

    def _refresh(self) -> None:
        service, server = self._service, self._service.server
        self._code.show_url(server.url)
        self._url.setText(server.host)
        self._addresses.setCurrentIndex(self._addresses.findData(server.ip))
        self._arrived |= any(map(service.connected, service.lobby.guests.values()))
        self._about.setVisible(not service.lobby.waiting)
        self._help.setText(self._trouble())
        self._help.setVisible(bool(self._help.text()))
        wanted: dict[object, Callable[[], QWidget]] = {}
        for guest in service.lobby.waiting:
            wanted[guest.key, guest.card] = partial(self._waiting_row, guest)
        for guest in service.lobby.seated:
            wanted[guest.key, guest.player, service.connected(guest)] = partial(self._row, guest)
        for key in self._rows.keys() - wanted.keys():
            # Qt would pass the focus to another row, and scroll the waiting cards away to show it.
            if self._rows[key].isAncestorOf(self.focusWidget()):
                self._done.setFocus()
            self._list.removeWidget(self._rows[key])
            discard(self._rows.pop(key))
        for index, (key, make) in enumerate(wanted.items()):
            if key not in self._rows:
                self._rows[key] = make()
                self._list.insertWidget(2 + index, self._rows[key])
        for button in self.findChildren(SeatButton):
            button.show_taken([each.player for each in service.lobby.seated if each.player])

    def _trouble(self) -> str:
        server = self._service.server
        if self._addresses.currentIndex() < 0:
            return "This computer has left that network. Choose another address under the code."
        if self._arrived:
            return ""
        if self._found[self._addresses.currentIndex()].loopback:
            return NO_NETWORK
        if self._patience.isActive():
            return ""
        return (
            "No phone has arrived. Check that they are on this computer’s Wi-Fi, not on mobile "
            "data, a VPN or a guest network, or choose another address under the code.\n"
            + FIREWALLS.get(sys.platform, LINUX_FIREWALL).format(port=server.port)
        )

    def _waiting_row(self, guest: Guest) -> QWidget:
        context, seat = self._context, partial(self._service.seat, guest.key)
        seats = {Player(frozenset([each.id])): each.name for each in playable(context.campaign)}
        seats = {**dict(list(seats.items())[:MOST_BUTTONS]), Player(gm=True): "The GM"}
        buttons: list[Button] = [
            SeatButton(player, name, f"{guest.card} is {short(name, 60)}", partial(seat, player))
            for player, name in seats.items()
        ]
        several = partial(ask_whose, self, context.campaign, Player(), seat)
        buttons.append(Button("Others…", several, name=f"{guest.card} is several, or another"))
        grid = QGridLayout()
        for index, button in enumerate(buttons):
            grid.addWidget(button, *divmod(index, 3))
        away = partial(self._service.send_away, guest.key)
        question = f"Who has {guest.card}?"
        heading = row(
            Label(question, "heading", "gold"),
            None,
            Button("Turn away", away, "quiet", f"Turn {guest.card} away"),
        )
        card = CardPicture(context, guest.card, theme.scaled(170))
        announce(self, question)
        content = row(card, column(heading, grid, None), spacing=12, margin=10)
        return box(content, "panel", "gold")

    def _row(self, guest: Guest) -> QWidget:
        campaign, service, player = self._context.campaign, self._service, guest.player
        assert player
        name, here = short(seat_name(campaign, player), 80), service.connected(guest)
        first = next((campaign.characters[who] for who in sorted(player.characters)), None)
        change = partial(ask_whose, self, campaign, player, partial(service.seat, guest.key))
        remove = partial(service.send_away, guest.key)
        size = theme.scaled(40)
        content = row(
            Portrait(self._context, size, first)
            if first
            else CardPicture(self._context, None, size),
            Line(name, "strong"),
            None,
            Label("Connected" if here else "Asleep or away", tone="aqua" if here else "muted"),
            Button("Change…", change, "chip", f"Change {name}’s seat"),
            Button("Remove", remove, "chip", f"Remove {name}’s phone"),
            margin=6,
        )
        return box(content, "panel")


class SeatButton(Button):
    """A seat that another phone has is moved only through "Others", never by a slip."""

    def __init__(self, seat: Player, text: str, name: str, pressed: Callable[[], object]) -> None:
        super().__init__(short(text, 13), pressed, "primary", name)
        self._seat = seat

    def show_taken(self, seated: list[Player]) -> None:
        seat = self._seat
        self.setDisabled(any(e.characters & seat.characters or (e.gm and seat.gm) for e in seated))
