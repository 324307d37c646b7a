"""Asks where a column's cards go when it is removed."""

from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import Choice
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.statuses import status_label
from desktop_board.ui.settings.rows import replies_beside
from desktop_board.ui.wire import Status


class RemovalFlyout(Flyout):
    def __init__(self, ctx: WindowContext, anchor: QWidget, status: Status) -> None:
        skin = ctx.skin
        super().__init__(skin, anchor)
        self._ctx, self._status = ctx, status
        question = self.tr("Where do the cards in {name} go?").format(name=status["label"])
        self.target = Choice(skin, question)
        others = [other for other in ctx.state.enabled_statuses() if _can_take(other, status)]
        self.target.set_options((other["id"], status_label(other)) for other in others)
        self.target.set_value(status["baseStatus"])
        self.remove_button = Button(skin, self.tr("Move and remove"), "button-primary")
        self.refusal = ErrorLabel()
        title = Label(question, style="body-medium", wrap=True)
        hint = Label(self.tr("Its archived cards go there too."), "muted", "small", wrap=True)
        choices = row(skin, self.target, STRETCH, self.remove_button)
        self.setLayout(
            stack(skin, stack(skin, title, hint, gap="space.xxs"), choices, self.refusal, pad="space.md")
        )
        self.remove_button.clicked.connect(self._remove)

    def _remove(self) -> None:
        params = {"id": self._status["id"], "migrateTo": self.target.value()}
        held = self.tr("Some of its cards are held. Choose a column that counts as the same.")
        replies = replies_beside(
            self.refusal, lambda _: self.dismiss(), self.target.setFocus, {"task_status_in_use": held}
        )
        self._ctx.commands.send("task_status_definition_remove", params, **replies)


def _can_take(target: Status, status: Status) -> bool:
    """Only a claim starts a task, so cards do not move into progress with their column."""
    starts = target["baseStatus"] == "in_progress" != status["baseStatus"]
    return target["id"] != status["id"] and not starts
