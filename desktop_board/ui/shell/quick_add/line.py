"""The line that a task is typed on, with what it understands in the accent colour."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QSyntaxHighlighter, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from desktop_board.domain.quick_add import parse_quick_add
from desktop_board.domain.quick_choices import Rewrite, pasted_lines
from desktop_board.ui.kit.buttons import ENTER_KEYS
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.pasting import pastes_image
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text import qt_length

MOST_LINES = 4
# On macOS the arrow keys come with it.
_KEYPAD = Qt.KeyboardModifier.KeypadModifier


class QuickLine(QTextEdit):
    """One line of text, wrapped when it is long. QLineEdit cannot colour a part of itself."""

    entered = Signal(bool)
    """True with Shift, to go on with another."""

    def __init__(self, skin: Skin, take_key: Callable[[int], bool]) -> None:
        """`take_key` is asked first about each plain key."""
        super().__init__()
        self._take_key = take_key
        self._pasted = ""
        self._skin = skin
        set_part(self, "bare-input")
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self._marks = _Marks(skin, self.document())
        skin.changed.connect(self._marks.rehighlight)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        skin.bind(self, QuickLine._fit)

    def _fit(self) -> None:
        document = self.document()
        least = self._skin.metrics("font.large").height() + self._skin.px("space.xs")
        # Measured, since a line of Chinese is taller than the font says.
        height, lines = document.size().height(), max(1, document.firstBlock().layout().lineCount())
        self.setFixedHeight(max(least, round(height * min(1, MOST_LINES / lines))))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._pasted = source.text()
        self.insertPlainText(" ".join(source.text().splitlines()))

    def pasted_lines(self) -> list[str]:
        """While the line is just what was pasted."""
        return pasted_lines(self._pasted) if self._pasted.split() == self.toPlainText().split() else []

    def typed_up_to(self) -> int:
        """The cursor, in characters and not Qt's UTF-16 units. With a selection, nothing is being typed."""
        cursor = self.textCursor()
        before = self.toPlainText().encode("utf-16-le")[: 2 * cursor.position()]
        return 0 if cursor.hasSelection() else len(before.decode("utf-16-le", "ignore"))

    def rewrite(self, rewrite: Rewrite) -> None:
        """As one edit, which Ctrl+Z takes back."""
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(rewrite.line)
        cursor.setPosition(qt_length(rewrite.line[: rewrite.cursor]))
        self.setTextCursor(cursor)

    def event(self, event: QEvent) -> bool:
        # Here, since Tab never gets as far as keyPressEvent.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_plain = not event.modifiers() & ~_KEYPAD
            return (is_plain and self._take_key(event.key())) or super().event(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif pastes_image(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Marks(QSyntaxHighlighter):
    def __init__(self, skin: Skin, document: QTextDocument) -> None:
        super().__init__(document)
        self._skin = skin

    def highlightBlock(self, text: str) -> None:
        for span in parse_quick_add(text).spans:
            start, length = qt_length(text[: span.start]), qt_length(text[span.start : span.end])
            self.setFormat(start, length, self._skin.color("color.accent"))
