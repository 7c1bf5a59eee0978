"""Phones switched on for tests."""

from mvm_desktop.phones import remembered
from mvm_desktop.ui.phones.host import PhoneHost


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
