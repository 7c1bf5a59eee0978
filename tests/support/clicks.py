"""Clicks on one part of a control."""

from PySide6.QtWidgets import QAbstractSlider


def click_at(player, widget, point):
    place = widget.mapTo(player.window, point)
    player.drag(place, place)


def click_pip(player, name, number):
    score = player.find(name, QAbstractSlider)
    click_at(player, score, score.pip_centre(number).toPoint())


def click_heart(player, heart):
    track = player.find("Heart", QAbstractSlider)
    click_at(player, track, track.place(heart).toPoint())


def place_of(strip, number):
    """The middle of a card of a `CardStrip`, in the window, scrolled into view."""
    strip.scrollTo(index := strip.model().index(number))
    return strip.viewport().mapTo(strip.window(), strip.visualRect(index).center())
