"""Running down framed pages, and on to further ones, so that nothing is ever cut."""

from PySide6.QtCore import QPointF, QRectF

from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.page import Field, Page, Press, polygon
from mvm_desktop.sheets.style import BODY, HEADING, MARGINS, SMALLEST, STORY, Style
from mvm_desktop.sheets.text import one_line

PADDING = 14
GUTTER = 18


class Flow:
    """A cursor in a run of pages. `title` heads each page after the first, and `note` its foot.

    With `bare`, the first page has no frame, foot or bookmark.
    """

    def __init__(
        self, press: Press, title: str, note: str, columns: int = 1, bare: bool = False
    ) -> None:
        self.press, self.inks, self.title, self._note = press, press.inks, title, note
        self.frame = press.area.marginsRemoved(MARGINS)
        self.pages: list[Page] = []
        self.bottom = self.frame.bottom() - 20
        self.width = (self.frame.width() - 2 * PADDING - GUTTER * (columns - 1)) / columns
        # 0 on Letter, and 1 on A4, whose greater height a design may spend.
        self.tall = (self.frame.height() - 714) / 50
        self._columns = columns
        self._handed_over = 0
        self._left_over: list[tuple[str, str]] = []
        self._turn(bare)
        if not bare:
            self.page.bookmarks.append((title, 0))

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def left(self) -> float:
        return self.frame.left() + PADDING + self._column * (self.width + GUTTER)

    @property
    def room(self) -> float:
        return self.bottom - self.y

    def _turn(self, bare: bool = False) -> None:
        self.pages.append(page := Page(self.press))
        if not bare:
            ornament.frame(page, self.frame)
            number = f"Page {len(self.pages):,}" if len(self.pages) > 1 else ""
            ornament.footer(page, self.frame, self._note, number)
        self._column, self.y = 0, self.frame.top() + PADDING
        if len(self.pages) > 1:
            place = QRectF(self.left, self.y - 2, self.frame.width() - 2 * PADDING, 18)
            page.caption(self.title, HEADING.centred, place, self.inks.heading)
            page.rule(place.left(), place.right(), place.bottom() + 3, self.inks.gold)
            self.y += 28
        self.top = self.y

    def next_column(self) -> None:
        if self._column + 1 < self._columns:
            self._column, self.y = self._column + 1, self.top
        else:
            self._turn()

    def need(self, height: float) -> None:
        """Move on, unless there is that much room here."""
        if height > self.room + 0.01 and self.y > self.top:
            self.next_column()

    def take(self, height: float) -> QRectF:
        self.need(height)
        self.y += height
        return QRectF(self.left, self.y - height, self.width, height)

    def banner(self, title: str, subtitle: str, neon: bool = False) -> None:
        """The masthead of a page that is not a character's."""
        box, inks = QRectF(self.frame), self.inks
        box.setHeight(96)
        ornament.masthead(self.page, box, QPointF(box.center().x(), box.bottom() - 6), neon)
        x, y, width = box.left() + 24, box.top(), box.width() - 48
        name = Style("title", 26, "centre")
        self.slot("Title", title, name, QRectF(x, y + 11, width, 34), inks.title, middle=True)
        place = QRectF(x, y + 44, width, 14)
        self.page.caption(subtitle, STORY.at(11.5).centred, place, inks.subtitle)
        self.top = self.y = box.bottom() + 12

    def heading(self, text: str, hint: str = "", keep: float = 30, colour: str = "") -> None:
        """`keep` is the height of what must follow on the same page."""
        self.need(ornament.HEADING_HEIGHT + keep)
        top = self.take(ornament.HEADING_HEIGHT).top()
        ornament.heading(self.page, text, self.left, top, self.width, hint, colour)

    def height_of(self, text: str, style: Style, indent: float = 0) -> float:
        return len(self.press.setter.lines(text, style, self.width - indent)) * style.leading

    def write(
        self, text: str, style: Style = BODY, colour: str = "", indent: float = 0, bar: bool = False
    ) -> None:
        """Text of any length. `bar` sets a gold rule down its left side."""
        lines, done = self.press.setter.lines(text, style, self.width - indent), 0
        while done < len(lines):
            self.need(style.leading * min(2, len(lines) - done))
            part = lines[done : done + max(1, int(self.room / style.leading + 0.01))]
            x, top = self.left + indent, self.y
            self.page.lines(part, x, top, colour)
            self.y, done = top + len(part) * style.leading, done + len(part)
            if bar:
                edge = QRectF(x - 8, top + 1, 1.4, self.y - top - 1)
                self.page.shape(ornament.chamfered(edge, 0), self.inks.gold)

    def slot(
        self,
        name: str,
        text: str,
        style: Style,
        box: QRectF,
        colour: str = "",
        *,
        middle: bool = False,
        field: bool = False,
        least: float = SMALLEST,
    ) -> float:
        """Text in a box, and the height that it took. What does not fit follows at `finish`.

        With `field`, a fillable PDF has a form field here.
        """
        page = self.page
        lines, value, rest = page.fitted(text.strip(), style, box, least)
        used = lines[0].style if lines else style
        height = len(lines) * used.leading
        top = box.top() + ((box.height() - height) / 2 if middle else 0)
        if field and self.press.options.fillable:
            mark = page.lines_mark(lines, box.left(), top, colour)
            multiline = not middle and box.height() > 2 * used.leading
            page.fields.append(
                Field(name, QRectF(box), value, used, multiline or len(lines) > 1, mark)
            )
        else:
            page.lines(lines, box.left(), top, colour)
        if rest:
            self._left_over.append((one_line(name), rest))
            x, y = box.right() + 1.5, top + height - used.leading / 2
            page.shape(polygon([(x, y - 3), (x + 4, y), (x, y + 3)]), self.inks.gold)
        return height

    def catch_up(self, most: float) -> None:
        """Write here what did not fit its slot, if all of it takes no more height than that."""
        text = "\n".join(f"{name}, continued: {rest}" for name, rest in self._left_over)
        if text and len(text) < 2000 and self.height_of(text, BODY.at(9)) + 4 <= most:
            self._left_over = []
            self.write(text, BODY.at(9))
            self.y += 4

    def filled(self) -> list[Page]:
        """The pages that have been filled since this was last asked."""
        pages, self._handed_over = self.pages[self._handed_over : -1], len(self.pages) - 1
        return pages

    def finish(self) -> list[Page]:
        """Write whatever did not fit its slot, and return the pages that `filled` has not."""
        for name, text in self._left_over:
            self.y += 8
            self.need(60)
            place = self.take(18)
            self.page.caption(f"{name}, continued", HEADING, place, self.inks.heading)
            self.write(text)
        return self.pages[self._handed_over :]
