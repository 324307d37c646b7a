"""The list from which an agent is given a task."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.picker import Option, Picker
from desktop_board.ui.kit.statuses import priority_icon
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.wire import Session, TaskPage, TaskRow

OFFERED = 100


class TaskPicker(Picker):
    """What is ready in its own project comes up at once. Typing finds any task in To do."""

    def __init__(self, ctx: WindowContext, session: Session, anchor: QWidget) -> None:
        super().__init__(
            ctx.skin,
            anchor,
            QCoreApplication.translate("Agents", "Find a task in To do"),
            QCoreApplication.translate("Agents", "No task is ready to give."),
        )
        self._ctx, self._session = ctx, session
        self._offered: dict[int, TaskRow] = {}
        self.searched.connect(self._find)
        self.picked.connect(self._give)
        self._find("")

    def _find(self, query: str) -> None:
        def found(page: TaskPage) -> None:
            # Giving a personal task shows it to agents, so it takes a search to find one.
            tasks = [task for task in page["tasks"] if query or not task["personal"]]
            tasks.sort(key=lambda task: task["project"] != self._session["project"])
            self._offered = {task["id"]: task for task in tasks}
            self.show_options([_option(task) for task in tasks], query)

        params = {"status": ["todo"], "ready": True, "sort": "board", "limit": OFFERED}
        params |= {"q": query} if query else {}
        self._ctx.link.read(self, reads.TASK_LIST, params, found, self._refused, latest="tasks")

    def _give(self, task_id: int) -> None:
        give = self._ctx.agent_commands.give
        give(
            self._session,
            self._offered[task_id],
            then=lambda _: self.dismiss(),
            refused=self._refused,
            owner=self,
        )

    def _refused(self, refusal: Refusal) -> None:
        self.refusal.say(refusal_text(refusal))


def _option(task: TaskRow) -> Option:
    icon, color = ("eye-off", "color.text.muted") if task["personal"] else priority_icon(task["priority"])
    return Option(task["id"], f"#{task['id']} {task['title']}", icon, color)
