"""A comment under a line of the diff."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.inputs import TextArea
from desktop_board.ui.kit.labels import ElidedLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.parts import restyle, set_part
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text import shorten
from desktop_board.ui.review.draft import Draft, Place
from desktop_board.ui.wire import Remark

_STILL_HERE = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
_EARLIER_LENGTH = 400


class CommentBox(QFrame):
    """What is typed is kept at once. An empty box goes when the keyboard leaves it."""

    left = Signal()
    emptied = Signal()
    resized = Signal()

    def __init__(self, skin: Skin, draft: Draft, place: Place, parent: QWidget) -> None:
        super().__init__(parent)
        set_part(self, "card")
        restyle(self, comment=True)
        if place.line is None:
            title = self.tr("Your comment on this file")
        elif place.side != "new":
            title = self.tr("Your comment on removed line {line}")
        else:
            title = self.tr("Your comment on line {line}")
        self.remove = IconButton(skin, "x", self.tr("Remove the comment"), small=True)
        self.box = TextArea(skin, self.tr("What should change here?"), enter_submits=True)
        self.box.setPlainText(draft.comments.get(place, ""))
        restyle(self.box, quiet=True)
        heading = ElidedLabel(title.format(line=place.line), "muted", "small")
        top = row(skin, heading, STRETCH, self.remove, pad=("button.padding", None, None, None))
        self.setLayout(stack(skin, top, self.box, gap=None, pad="space.xs"))
        self.box.installEventFilter(self)
        self.box.textChanged.connect(lambda: draft.set_comment(place, self.box.toPlainText()))
        self.box.submitted.connect(self.left)
        self.remove.clicked.connect(self._remove)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resized.emit()
        has_left = isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _STILL_HERE
        if has_left and not self.box.toPlainText().strip():
            self.emptied.emit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that is meant for the text acts on the diff."""
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.box.setFocus()

    def _remove(self) -> None:
        self.box.clear()
        self.left.emit()
        self.emptied.emit()


class EarlierRemark(QFrame):
    """What the person asked for in the round before, to hold the new changes against."""

    def __init__(self, skin: Skin, remark: Remark, parent: QWidget) -> None:
        super().__init__(parent)
        set_part(self, "card")
        if remark["line"] is None:
            title = self.tr("You asked, on this file")
        elif remark["side"] != "new":
            title = self.tr("You asked, on removed line {line}")
        else:
            title = self.tr("You asked, on line {line}")
        heading = Label(title.format(line=remark["line"]), "muted", "small")
        quote = ElidedLabel((remark["lineText"] or "").strip(), "muted", "mono")
        words = Label(shorten(remark["text"], _EARLIER_LENGTH), "secondary", wrap=True)
        top = row(skin, heading, quote, STRETCH)
        self.setLayout(stack(skin, top, words, gap="space.xs", pad=("card.padding", "space.sm")))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
