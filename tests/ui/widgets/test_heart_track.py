from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mvm_desktop.ui.widgets.heart_track import HeartTrack


def track_for(launch, qtbot, settable):
    track, chosen = HeartTrack(launch().context, settable), []
    qtbot.addWidget(track)
    track.chosen.connect(chosen.append)
    track.show_heart(5)
    track.show()
    return track, chosen


def test_keys_and_pointer_stay_in_range(launch, qtbot):
    track, chosen = track_for(launch, qtbot, (1, 9))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_End, Qt.Key.Key_Right, Qt.Key.Key_3, Qt.Key.Key_0):
        QTest.keyClick(track, key)
    QTest.mousePress(track, Qt.MouseButton.LeftButton, pos=track.place(4).toPoint())
    QTest.mouseMove(track, track.place(10).toPoint())
    QTest.mouseRelease(track, Qt.MouseButton.LeftButton, pos=track.place(10).toPoint())
    assert chosen == [6, 9, 3, 1, 9]


def test_a_read_only_track_cannot_be_set(launch, qtbot):
    track, chosen = track_for(launch, qtbot, None)
    QTest.keyClick(track, Qt.Key.Key_Right)
    track.setValue(9)
    assert (track.value(), chosen) == (5, [])
