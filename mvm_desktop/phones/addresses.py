"""This computer's addresses. Finding them sends nothing."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

from msgspec import Struct
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from mvm_desktop.model.errors import Refused

# Containers, virtual machines and VPNs, most of which call themselves Ethernet.
VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|hamachi|hyper-v|tailscale|virtual|vbox|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
WIFI, ETHERNET = "Wi-Fi", "Ethernet"


class Address(Struct, frozen=True):
    ip: str
    interface: str
    # WIFI, ETHERNET, or "" for anything else.
    kind: str = ""

    @property
    def loopback(self) -> bool:
        return IPv4Address(self.ip).is_loopback

    @property
    def real(self) -> bool:
        return bool(self.kind) and not VIRTUAL.search(self.interface)

    @property
    def label(self) -> str:
        if self.loopback:
            return f"This computer only: {self.ip}"
        return f"{self.kind if self.real else self.interface}: {self.ip}"


def best_first(found: Iterable[Address]) -> list[Address]:
    """The likeliest to be shared with the phones in the room."""

    def rank(each: Address) -> tuple[bool, ...]:
        ip = IPv4Address(each.ip)
        at_home = any(ip in network for network in HOME_NETWORKS)
        return each.loopback, ip.is_link_local, not each.real, not at_home, each.kind != WIFI

    return sorted(found, key=rank)


def addresses() -> list[Address]:
    """MVM_PHONES_ADDRESS allows only one of them."""
    types, flags = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
    kinds = {types.Wifi: WIFI, types.Ethernet: ETHERNET}
    found = best_first(
        Address(entry.ip().toString(), each.humanReadableName(), kinds.get(each.type(), ""))
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & flags.IsUp and each.flags() & flags.IsRunning
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )
    only = os.environ.get("MVM_PHONES_ADDRESS")
    if allowed := [each for each in found if not only or each.ip == only]:
        return allowed
    raise Refused(f"This computer has no network address{f' {only}' if only else ''}.")
