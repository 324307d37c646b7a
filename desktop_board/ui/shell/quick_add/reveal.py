"""Scrolls to a task that the person has just added, or says why it cannot be seen and leads to it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.text import task_name
from desktop_board.ui.sender import Message
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import TaskPage, TaskRow

LOOK_AGAIN_MS = 30


class NewTaskRevealer(QObject):
    def __init__(self, ctx: WindowContext, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self._ctx, self._surfaces = ctx, surfaces
        self._task: TaskRow | None = None
        self._again = QTimer(self, singleShot=True, interval=LOOK_AGAIN_MS)
        self._again.timeout.connect(self._look)
        ctx.commands.added.connect(self._follow)

    def _follow(self, task: TaskRow) -> None:
        self._task = task
        self._look()

    def _look(self) -> None:
        task, state, view = self._task, self._ctx.state, self._surfaces.task_view
        if not (task and state.online and self._surfaces.isVisible()):
            return
        is_on_its_way = state.last_seq < task["lastSeq"] or not self._ctx.link.idle
        if is_on_its_way or any(
            task["id"] in each.cards.unshown for each in self._surfaces.board.columns.all
        ):
            self._again.start()
        elif view and view.scroll_to(task["id"]):
            pass
        elif state.filters:
            params = {**state.filters, "q": f"#{task['id']} {state.filters.get('q', '')}", "sort": "updated"}
            self._ctx.link.read(
                self, reads.TASK_LIST, params, partial(self._explain, task), latest="filtered"
            )
        else:
            self._explain(task)

    def _explain(self, task: TaskRow, matching: TaskPage | None = None) -> None:
        is_filtered_out = matching is not None and all(each["id"] != task["id"] for each in matching["tasks"])
        column = self._surfaces.board.columns.column(task["statusId"])
        if is_filtered_out:
            words = self.tr("Added {task}. The search or a filter hides it.")
        elif self._surfaces.view not in ("board", "list"):
            words = self.tr("Added {task} to {column}. This view does not list it.")
        elif self._surfaces.view == "list" or (column and column.is_folded):
            words = self.tr("Added {task} to {column}. Its place is folded away.")
        else:
            words = self.tr("Added {task} far down in {column}.")
        text = words.format(task=task_name(task), column=column.label if column else task["statusId"])
        show = partial(self._show, task["id"], is_filtered_out)
        self._ctx.commands.said.emit(Message(text, action_label=self.tr("Show it"), action=show))

    def _show(self, task_id: int, is_filtered_out: bool) -> None:
        if is_filtered_out:
            self._ctx.state.clear_filters()
        self._ctx.requests.open_task.emit(task_id)
