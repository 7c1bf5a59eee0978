"""A stand-in for GNOME's settings portal, on a session bus of its own."""

import subprocess
from contextlib import contextmanager, suppress
from threading import Thread

from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

APPEARANCE = "org.freedesktop.appearance"
SCHEMES = {"dark": 1, "light": 2}


def _reply(call, scheme):
    value = ("u", SCHEMES[scheme])
    member = call.header.fields[HeaderFields.member]
    if member == "ReadAll":
        return new_method_return(call, "a{sa{sv}}", ({APPEARANCE: {"color-scheme": value}},))
    if member in ("Read", "ReadOne") and call.body == (APPEARANCE, "color-scheme"):
        return new_method_return(call, "v", (value if member == "ReadOne" else ("v", value),))
    return new_error(call, "org.freedesktop.portal.Error.NotFound")


def _serve(connection, scheme):
    # The bus going away is what ends it.
    with suppress(OSError), connection:
        while True:
            if (call := connection.receive()).header.message_type == MessageType.method_call:
                connection.send(_reply(call, scheme))


@contextmanager
def gnome(scheme):
    """Yields the environment in which a Qt program takes this for GNOME, "dark" or "light"."""
    daemon = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(daemon, stdout=subprocess.PIPE, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            connection = open_dbus_connection(address)
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
            Thread(target=_serve, args=(connection, scheme), daemon=True).start()
            yield {
                "DBUS_SESSION_BUS_ADDRESS": address,
                "QT_QPA_PLATFORMTHEME": "gnome",
                "XDG_CURRENT_DESKTOP": "GNOME",
            }
        finally:
            bus.terminate()
