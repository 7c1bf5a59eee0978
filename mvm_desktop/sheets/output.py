"""Painting a job's pages on a PDF writer or a printer."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter

from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.page import Mark
from mvm_desktop.sheets.style import MARGINS

HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
FAILED = "The printer did not take the pages. Check it, or save a PDF instead."


def placed(page: QRectF, layout: QPageLayout) -> QRectF:
    """Where a page goes on the paper: at full size, unless the printer cannot reach all of it."""
    paper, unit = QRectF(layout.fullRectPoints()), QPageLayout.Unit.Point
    reach = QPageLayout(layout)
    reach.setUnits(unit)
    edge = reach.minimumMargins()
    # Less a point, for the width of the frame's own line.
    inked = page.marginsRemoved(MARGINS - QMarginsF(1, 1, 1, 1))
    across = paper.width() - 2 * max(edge.left(), edge.right())
    top, bottom = edge.top(), paper.height() - edge.bottom()
    scale = min(1, across / inked.width(), (bottom - top) / inked.height())
    place = QRectF(0, 0, page.width() * scale, page.height() * scale)
    place.moveCenter(paper.center())
    # It may slide up or down, but not across, or a card's back would miss its face.
    place.moveTop(min(max(place.top(), top - inked.top() * scale), bottom - inked.bottom() * scale))
    return place


def paint_pages(
    job: Job,
    device: QPagedPaintDevice,
    pages: Sequence[Sequence[Mark]],
    abort: Callable[[], object] | None = None,
) -> Steps:
    """The device's origin must be the corner of the paper. `abort` is called on cancelling."""
    painter, area = QPainter(), job.press.area
    if not painter.begin(device):
        raise Refused(FAILED)
    place, dots = placed(area, device.pageLayout()), device.logicalDpiX() / 72
    job.press.art.sharp = True
    saved = 0
    try:
        painter.setRenderHints(HINTS)
        painter.scale(dots, dots)
        painter.translate(place.topLeft())
        painter.scale(place.width() / area.width(), place.height() / area.height())
        for number, marks in enumerate(pages):
            if number and not device.newPage():
                raise Refused(FAILED)
            for mark in marks:
                mark(painter)
                if mark is QPainter.save:
                    saved += 1
                elif mark is QPainter.restore:
                    saved -= 1
                yield number / len(pages)
    except GeneratorExit:
        if abort:
            abort()
        raise
    finally:
        job.press.art.sharp = False
        for _ in range(saved):
            painter.restore()
        painter.end()
