"""The top of the panel: which task it is, whether it is off the board, and what ends it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.labels import ElidedLabel, ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.wire import is_finished


class Header(QWidget):
    close_requested = Signal()

    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        skin = source.ctx.skin
        self.place = ElidedLabel(tone="muted", style="small")
        self.done_button = Button(skin, self.tr("Done"))
        self.done_button.set_icon("check", "color.done")
        self.done_button.setAccessibleName(self.tr("Mark as done"))
        self.archive_button = IconButton(skin, "archive", self.tr("Archive"))
        self.delete_button = IconButton(skin, "trash", self.tr("Delete"))
        self.close_button = IconButton(skin, "x", self.tr("Close (Esc)"))
        self.refusal = ErrorLabel()
        self.state = Label(tone="secondary", style="small", wrap=True)
        self.back_button = Button(skin, small=True)
        self._banner = QFrame()
        set_part(self._banner, "card")
        banner = row(skin, self.state, self.back_button, pad=("space.md", "space.sm", "space.sm", "space.sm"))
        banner.setStretchFactor(self.state, 1)
        self._banner.setLayout(banner)
        buttons = (self.archive_button, self.delete_button, self.close_button)
        top = row(
            skin,
            self.place,
            STRETCH,
            row(skin, self.done_button, pad=(None, None, "space.xs", None)),
            *buttons,
            gap="space.xxs",
            pad=("panel.padding", None, "space.md", None),
        )
        below = stack(skin, self.refusal, self._banner, pad=("panel.padding", None))
        self.setLayout(stack(skin, top, below, pad=(None, "space.md", None, "space.xs")))
        self.done_button.clicked.connect(self._complete)
        self.archive_button.clicked.connect(self._archive)
        self.delete_button.clicked.connect(self._delete)
        self.back_button.clicked.connect(self._bring_back)
        self.close_button.clicked.connect(self.close_requested)
        source.switched.connect(self.refusal.clear)

    def refresh(self) -> None:
        task, deleted = self._source.task, self._source.deleted
        self.place.setText(" · ".join(part for part in (f"#{task['id']}", task["project"]) if part))
        self._banner.setVisible(deleted or bool(task["archivedAt"]))
        self.archive_button.setVisible(not deleted and not task["archivedAt"])
        self.done_button.setVisible(not (deleted or task["archivedAt"] or is_finished(task)))
        self.delete_button.setVisible(not deleted)
        if deleted:
            self.state.setText(self.tr("This task has been deleted."))
            self.back_button.set_text(self.tr("Restore"))
        elif task["archivedAt"]:
            self.state.setText(
                self.tr("Archived {ago}.").format(ago=self._source.ctx.times.ago(task["archivedAt"]))
            )
            self.back_button.set_text(self.tr("Bring back"))

    def _complete(self) -> None:
        self._source.ctx.commands.complete(self._source.id, **self._source.replies(self.refusal.say))

    def _archive(self) -> None:
        self._source.ctx.commands.archive(
            self._source.id, **self._source.replies(self.refusal.say, self._leave)
        )

    def _delete(self) -> None:
        self._source.ctx.commands.delete(self._source.task, **self._source.replies(self.refusal.say))

    def _leave(self, _: object) -> None:
        self.close_requested.emit()

    def _bring_back(self) -> None:
        source = self._source
        replies = source.replies(self.refusal.say)
        if source.deleted:
            source.ctx.commands.restore(source.id, **replies)
        else:
            source.ctx.commands.archive(source.id, False, **replies)
