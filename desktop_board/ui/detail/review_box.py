"""Says that the task is handed in, or what the person asked for in sending it back."""

from PySide6.QtWidgets import QFrame

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import row, stack
from desktop_board.ui.kit.parts import restyle, set_part
from desktop_board.ui.kit.text import shorten
from desktop_board.ui.wire import is_finished, review_state

_REMARKS_LENGTH = 1200


class ReviewBox(QFrame):
    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        skin = source.ctx.skin
        set_part(self, "card")
        self.text = Label(wrap=True)
        self.remarks = Label(tone="secondary", wrap=True)
        self.button = Button(skin, self.tr("Review"), "button-primary", small=True)
        self.setLayout(stack(skin, row(skin, self.text, self.button), self.remarks, pad="card.padding"))
        self.hide()
        self.button.clicked.connect(lambda: source.ctx.requests.open_review.emit(source.id))

    def refresh(self) -> None:
        task = self._source.task
        state = None if is_finished(task) or self._source.deleted else review_state(task)
        asked = task["remarks"] if state == "changes" else None
        lines = [asked["text"] or ""] if asked else []
        for each in asked["comments"] if asked else ():
            place = f"{each['path']}:{each['line']}" if each["line"] else each["path"]
            lines.append(f"{place} · {each['text']}")
        self.text.setText(
            self.tr("Handed in for your review.") if state == "pending" else self.tr("You sent it back.")
        )
        self.remarks.setText(shorten("\n".join(filter(None, lines)), _REMARKS_LENGTH))
        self.remarks.setVisible(bool(asked))
        self.button.setVisible(state == "pending")
        restyle(self, attention=state == "pending")
        self.setVisible(state in ("pending", "changes"))
