"""A task as one line of Today or Upcoming, and how that is painted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from desktop_board.ui.kit.marks import SHOWN_TAGS, Mark
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.views.rows import Row, RowAction, RowLook, RowPainter

DOT = "•"
"""As a mark's icon: a dot in the mark's colour."""


@dataclass(frozen=True)
class TaskLine(Row):
    tick: RowAction | None = None
    """What the circle does. On a line with no task, such as "Add a task", it is what the whole line does."""
    priority: Mark | None = None
    tags: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    """After the title."""
    notes: tuple[Mark, ...] = ()
    """At the right. The first give way when room is short."""
    project_color: str | QColor = field(default=MUTED)
    section_color: str = "color.text.secondary"
    is_dim: bool = False
    can_move: bool = False

    def spoken(self) -> str:
        marks = [mark.meaning for mark in (self.priority, *self.marks, *self.notes) if mark]
        return ", ".join(filter(None, (self.section, self.title, *self.tags, *marks, self.meta)))

    def all_actions(self) -> tuple[RowAction, ...]:
        return (self.tick, *self.actions) if self.tick else self.actions


class TaskLinePainter(RowPainter):
    _tips: list[tuple[QRect, str]] | None = None

    def tip_at(self, point: QPoint, paint: Callable[[QPainter], None]) -> str:
        """The meaning of the mark at a point, or a cut title in full. Only painting tells where each is."""
        tips = self._tips = []
        scratch = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(scratch) as painter:
            paint(painter)
        self._tips = None
        return next((tip for rect, tip in tips if rect.contains(point)), "")

    def buttons(self, row: Row, body: QRect) -> list[tuple[RowAction, QRect]]:
        assert isinstance(row, TaskLine)
        px = self._skin.px
        if row.task is None:
            return [(row.tick, body)] if row.tick else []
        side = px("size.control")
        top, right = body.top() + (body.height() - side) // 2, body.right() + 1 - px("space.xs")
        placed = [
            (action, QRect(right - number * side, top, side, side))
            for number, action in enumerate(reversed(row.actions), 1)
        ]
        circle = QRect(body.topLeft(), body.size())
        circle.setWidth(px("space.md") + px("list.tick-size") + px("space.sm"))
        return [(row.tick, circle), *placed] if row.tick else placed

    def paint(self, painter: QPainter, row: Row, area: QRect, look: RowLook) -> None:
        assert isinstance(row, TaskLine)
        px = self._skin.px
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        body = self.body(area, look.has_heading)
        if look.has_heading:
            heading = QRect(
                area.left(), body.top() - px("size.control-sm"), area.width(), px("size.control-sm")
            )
            heading.adjust(px("space.md"), 0, -px("space.md"), 0)
            used = self._text(painter, heading, row.section, "font.small-strong", row.section_color)
            self._text(
                painter, heading.adjusted(used + px("space.sm"), 0, 0, 0), row.lead, "font.small", MUTED
            )
        if look.hovered or look.selected:
            fill = "list.background-selected" if look.selected else "list.background-hover"
            self._box(painter, body, fill, "card.border-selected" if look.focused else fill)
        line = body.adjusted(px("space.md"), 0, -px("space.md"), 0)
        is_ticking = row.icon == "circle" and look.hovered_action == row.tick
        icon, color = ("circle-check", MUTED) if is_ticking else (row.icon, row.color)
        self._icon(painter, line, icon, color, px("list.tick-size"))
        line.setLeft(line.left() + px("list.tick-size") + px("space.sm"))
        if row.priority:
            self._icon(painter, line, row.priority.icon, row.priority.color, px("size.icon"))
            self._note_tip(line, px("size.icon"), row.priority.meaning)
        line.setLeft(line.left() + px("size.icon") + px("space.sm"))
        project = QRect(line)
        project.setLeft(line.right() + 1 - px("list.project-width"))
        if look.hovered and row.actions:
            self._paint_buttons(painter, row, body, look)
        elif row.meta:
            self._paint_mark(painter, project, Mark(DOT, row.meta, subject="project"), row.project_color)
        line.setRight(project.left() - px("space.xl"))
        line.setRight(self._paint_notes(painter, row, line))
        self.paint_words(painter, line, row.title, row.marks, row.tags, row.is_dim)

    def _paint_buttons(self, painter: QPainter, row: TaskLine, body: QRect, look: RowLook) -> None:
        inset = (self._skin.px("size.control") - self._skin.px("size.icon")) // 2
        for action, box in self.buttons(row, body):
            if action is not row.tick:
                if action == look.hovered_action:
                    self._box(painter, box, "button.background-hover", "button.border")
                place = box.adjusted(inset, inset, -inset, -inset)
                self._skin.paint_icon(painter, place, action.icon, "color.text.secondary")

    def _paint_notes(self, painter: QPainter, row: TaskLine, line: QRect) -> int:
        """Gives the right edge of what is left for the title, which keeps at least two fifths."""
        title = self._skin.metrics("font.body-medium").horizontalAdvance(row.title)
        limit, right = line.left() + min(title, line.width() * 2 // 5), line.right() + 1
        for note in reversed(row.notes):
            fits = right - self._width(note) > limit
            shown = note if fits else replace(note, text="")
            if width := self._width(shown):
                self._paint_mark(painter, QRect(right - width, line.top(), width, line.height()), shown)
                right -= width + self._skin.px("space.md")
        return right

    def paint_words(
        self,
        painter: QPainter,
        line: QRect,
        title: str,
        marks: tuple[Mark, ...],
        tags: tuple[str, ...],
        is_dim: bool,
    ) -> None:
        px, gap = self._skin.px, self._skin.px("space.sm")
        font, color = ("font.body", MUTED) if is_dim else ("font.body-medium", "color.text.primary")
        room = max(1, line.width() - sum(self._width(mark) + gap for mark in marks))
        used = self._text(painter, line, title, font, color, room, "text")
        if self._tips is not None and used < self._skin.metrics(font).horizontalAdvance(title):
            self._note_tip(line, used, title)
        rest = line.adjusted(used + gap, 0, 0, 0)
        for mark in marks:
            self._paint_mark(painter, rest, mark)
            rest.setLeft(rest.left() + self._width(mark) + gap)
        for tag in _chips(tags):
            width = self._skin.metrics("font.small").horizontalAdvance(tag) + 2 * px("chip.padding")
            if width > rest.width():
                break
            chip = QRect(rest.left(), rest.top(), width, px("chip.height"))
            chip.moveTop(rest.top() + (rest.height() - chip.height()) // 2)
            self._box(painter, chip, "chip.background", "chip.background")
            self._text(
                painter,
                chip.adjusted(px("chip.padding"), 0, 0, 0),
                tag,
                "font.small",
                "chip.text",
                subject="tag",
            )
            self._note_tip(rest, width, ", ".join(tags))
            rest.setLeft(chip.right() + 1 + px("space.xs"))

    def _note_tip(self, line: QRect, width: int, tip: str) -> None:
        if self._tips is not None:
            self._tips.append((QRect(line.left(), line.top(), min(width, line.width()), line.height()), tip))

    def _indent_of(self, mark: Mark) -> int:
        px = self._skin.px
        side = px("size.dot") if mark.icon == DOT else px("size.icon-sm") if mark.icon else 0
        return side + (px("card.row-gap") if side and mark.text else 0)

    def _width(self, mark: Mark) -> int:
        text = self._skin.metrics("font.small").horizontalAdvance(mark.text) + 1 if mark.text else 0
        return self._indent_of(mark) + text

    def _paint_mark(
        self, painter: QPainter, place: QRect, mark: Mark, dot: str | QColor | None = None
    ) -> None:
        if mark.icon == DOT:
            radius = self._skin.px("size.dot") / 2
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._skin.color(dot or mark.color))
            painter.drawEllipse(QPointF(place.left() + radius, QRectF(place).center().y()), radius, radius)
        elif mark.icon:
            self._icon(painter, place, mark.icon, mark.color, self._skin.px("size.icon-sm"))
        if self._tips is not None:
            width = self._width(mark)
            self._note_tip(place, width, mark.meaning or (mark.text if width > place.width() else ""))
        words = place.adjusted(self._indent_of(mark), 0, 0, 0)
        self._text(
            painter,
            words,
            mark.text,
            "font.small",
            MUTED if mark.icon == DOT else mark.color,
            subject=mark.subject,
        )


def _chips(tags: tuple[str, ...]) -> Iterator[str]:
    yield from tags[:SHOWN_TAGS]
    if len(tags) > SHOWN_TAGS:
        yield f"+{len(tags) - SHOWN_TAGS}"
