"""Opening the print preview, and waiting for its work."""

from mvm_desktop.ui.printing import commands


def wait(player):
    player.qtbot.waitUntil(lambda: not getattr(player.top, "busy", False), timeout=60_000)
    player.settle()


def preview(player, *names):
    commands.preview_characters(
        player.context, player.window, [player.character(n).id for n in names]
    )
    wait(player)
