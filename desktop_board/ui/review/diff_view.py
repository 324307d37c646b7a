"""One file's diff with the person's comments between its lines. Only what is on the screen is painted."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from desktop_board.ui.kit.actions import key_of
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.review.comment_box import CommentBox, EarlierRemark
from desktop_board.ui.review.document import Document
from desktop_board.ui.review.draft import Draft, Place
from desktop_board.ui.review.line_painter import LinePainter
from desktop_board.ui.wire import Remark

_HIGHLIGHT_SECONDS = 0.008
# The row of what stands above the first line.
_TOP = -1


class DiffView(QAbstractScrollArea):
    def __init__(self, skin: Skin, draft: Draft) -> None:
        super().__init__()
        self._skin, self._draft = skin, draft
        self.document = Document()
        self._lines = LinePainter(skin, self.document)
        self.row = _TOP
        """Where the keyboard is."""
        self._pointed: int | None = None
        self.comments: dict[Place, CommentBox] = {}
        # Widgets in order, each with the row that it follows, and the height of all before each.
        self._boxes: list[tuple[int, QWidget]] = []
        self._heights = [0]
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Changes"))
        self.viewport().setMouseTracking(True)
        self._highlighting = QTimer(self, singleShot=True, interval=0)
        self._highlighting.timeout.connect(self.highlight)
        self._arranging = QTimer(self, singleShot=True, interval=0)
        self._arranging.timeout.connect(self._arrange)
        skin.changed.connect(self._arranging.start)

    def show_document(self, document: Document, note: str = "", earlier: Sequence[Remark] = ()) -> None:
        for _, box in list(self._boxes):
            self._drop(box)
        self.document, self.row, self._pointed = document, _TOP, None
        self._boxes = [(_TOP, EarlierRemark(self._skin, remark, self.viewport())) for remark in earlier]
        if note:
            label = Label(note, "muted", wrap=True)
            label.setParent(self.viewport())
            self._boxes.append((_TOP, label))
        for place in self._draft.comments:
            if place.path == document.path:
                self._add_comment(place)
        self._arrange()
        self.verticalScrollBar().setValue(0)
        self.horizontalScrollBar().setValue(0)

    def go_to(self, row: int, margin: int = 2) -> None:
        if self.document.lines:
            self.row = max(0, min(row, len(self.document.lines) - 1))
            room = margin * self._lines.height
            self._reveal(self._top_of(self.row) - room, self._top_of(self.row + 1) + room)
            self.setAccessibleDescription(self.document.lines[self.row].text[:200])
            self.viewport().update()

    def step_change(self, step: int) -> bool:
        """Whether there is another in this file."""
        changes = self.document.changes
        index = bisect_right(changes, self.row) if step > 0 else bisect_left(changes, self.row) - 1
        if found := 0 <= index < len(changes):
            self.go_to(changes[index], margin=self._page() // 3)
        return found

    def comment(self, *, on_file: bool = False) -> None:
        lines, path = self.document.lines, self.document.path
        if not path:
            return
        place = Place(path) if on_file or self.row == _TOP else self.document.place(lines[self.row])
        box = self.comments.get(place) or self._add_comment(place)
        self._arrange()
        top = box.y() + self.verticalScrollBar().value()
        self._reveal(top - self._lines.height, top + box.height() + self._lines.height)
        box.box.setFocus()
        box.box.moveCursor(box.box.textCursor().MoveOperation.End)

    def highlight(self) -> None:
        if self.document.highlight(self._rows_shown(), _HIGHLIGHT_SECONDS):
            self._highlighting.start()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        down, across = self.verticalScrollBar().value(), self.horizontalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self._skin.color("color.window"))
            painter.setFont(self._skin.font("font.mono"))
            for row in self._rows_shown():
                rect = QRect(0, self._top_of(row) - down, self.viewport().width(), self._lines.height)
                if not rect.intersects(event.rect()):
                    continue
                if row == self.row:
                    painter.fillRect(rect, self._skin.color("review.current"))
                self._lines.paint(painter, row, rect, across, is_pointed=row == self._pointed)
                if row == self.row:
                    rect.setWidth(self._skin.px("stroke.thick"))
                    painter.fillRect(rect, self._skin.color("color.accent"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page, all_ = key_of(event), self._page(), len(self.document.lines)
        steps = {"Down": 1, "J": 1, "Up": -1, "K": -1, "PgDown": page, "Space": page, "PgUp": -page}
        steps |= {"End": all_, "Home": -all_}
        if key in steps:
            self.go_to(self.row + steps[key])
        elif key in ("Left", "Right"):
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Copy) and self.row != _TOP:
            QGuiApplication.clipboard().setText(self.document.lines[self.row].text)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The line under the pointer as the person saw it, before an empty box closed above it.
        row = self._row_at(event) if self._pointed is None else self._pointed
        if event.button() == Qt.MouseButton.LeftButton and row is not None:
            self.row = row
            self.comment()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._row_at(event))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._pointed = None
        self._place_boxes()

    def _add_comment(self, place: Place) -> CommentBox:
        box = self.comments[place] = CommentBox(self._skin, self._draft, place, self.viewport())
        box.left.connect(self.setFocus)
        box.resized.connect(self._arranging.start)
        box.emptied.connect(partial(self._drop, box))
        self._boxes.append((self.document.rows.get(place, _TOP), box))
        self._boxes.sort(key=lambda entry: entry[0])
        return box

    def _drop(self, box: QWidget) -> None:
        self._boxes = [entry for entry in self._boxes if entry[1] is not box]
        self.comments = {place: each for place, each in self.comments.items() if each is not box}
        if box.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        box.hide()
        box.deleteLater()
        self._arrange()

    def _arrange(self) -> None:
        skin, view = self._skin, self.viewport()
        self._lines = lines = LinePainter(skin, self.document)
        width = min(skin.px("review.comment-width"), view.width() - lines.sign_left - skin.px("space.lg"))
        for _, box in self._boxes:
            box.show()
            box.resize(
                width, box.heightForWidth(width) if box.hasHeightForWidth() else box.sizeHint().height()
            )
        gaps = 2 * skin.px("space.sm")
        self._heights = list(accumulate((box.height() + gaps for _, box in self._boxes), initial=0))
        sizes = (
            (self.verticalScrollBar(), self._top_of(len(self.document.lines)), view.height()),
            (
                self.horizontalScrollBar(),
                lines.text_left + self.document.columns * lines.character,
                view.width(),
            ),
        )
        for bar, whole, shown in sizes:
            bar.setRange(0, max(0, round(whole) + gaps - shown))
            bar.setPageStep(shown)
            bar.setSingleStep(lines.height)
        self._place_boxes()

    def _place_boxes(self) -> None:
        above = 2 * self._skin.px("space.sm") - self.verticalScrollBar().value()
        for (row, box), before in zip(self._boxes, self._heights, strict=False):
            box.move(self._lines.sign_left, above + (row + 1) * self._lines.height + before)
        self._highlighting.start()
        self.viewport().update()

    def _top_of(self, row: int) -> int:
        before = bisect_left(self._boxes, row, key=lambda entry: entry[0])
        return self._skin.px("space.sm") + row * self._lines.height + self._heights[before]

    def _row_from(self, top: int) -> int:
        return max(0, bisect_right(range(len(self.document.lines)), top, key=self._top_of) - 1)

    def _rows_shown(self) -> range:
        first = self._row_from(self.verticalScrollBar().value())
        return range(first, min(first + self._page() + 3, len(self.document.lines)))

    def _row_at(self, event: QMouseEvent) -> int | None:
        top = round(event.position().y()) + self.verticalScrollBar().value()
        row = self._row_from(top)
        is_on_it = self.document.lines and 0 <= top - self._top_of(row) < self._lines.height
        return row if is_on_it and self.document.lines[row].kind not in ("hunk", "no_newline") else None

    def _page(self) -> int:
        return max(1, self.viewport().height() // self._lines.height)

    def _point_at(self, row: int | None) -> None:
        if row != self._pointed:
            self._pointed = row
            self.viewport().update()

    def _reveal(self, top: int, bottom: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(min(max(bar.value(), bottom - self.viewport().height()), top))
