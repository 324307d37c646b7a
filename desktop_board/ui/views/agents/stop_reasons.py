"""Why a waiting session has stopped: the question on its card, a reason, or what it has handed in."""

from PySide6.QtCore import QObject, Signal

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.wire import Question, Session, TaskRow


class StopReasons(QObject):
    """It reads the card itself, since the notice that says the same may have been dismissed."""

    changed = Signal()

    def __init__(self, ctx: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self._ctx = ctx
        self._tasks: dict[int, TaskRow | None] = {}
        ctx.state.tasks_touched.connect(self._take)
        ctx.state.refreshed.connect(self._forget)

    def of(self, session: Session) -> tuple[tuple[int, Question] | None, str]:
        notices = [each for each in self._ctx.state.notices if each["session"] == session["id"]]
        if error := next((each["reason"] for each in notices if each["cause"] == "session_failed"), None):
            return None, error
        if session["state"] not in ("asks", "waiting_user", "blocked", "failed"):
            return None, ""
        # A session may hold several cards, and ask on one that is not its latest.
        asking = (each["taskId"] for each in notices if each["kind"] == "question")
        task = self._task(next(asking, session["taskId"]))
        if task is None:
            return None, ""
        return (task["id"], task["question"]) if task["question"] else None, task["reason"] or ""

    def handed_in(self, session: Session) -> TaskRow | None:
        return self._task(session["handedIn"][0]) if session["state"] == "in_review" else None

    def _task(self, task_id: int | None) -> TaskRow | None:
        if task_id and task_id not in self._tasks:
            self._tasks[task_id] = None
            params = reads.without_comments(task_id)
            self._ctx.link.read(self, reads.TASK_SHOW, params, lambda task: self._take([task]))
        return self._tasks.get(task_id or 0)

    def _take(self, tasks: list[TaskRow]) -> None:
        if known := {task["id"]: task for task in tasks if task["id"] in self._tasks}:
            self._tasks |= known
            self.changed.emit()

    def _forget(self) -> None:
        self._tasks.clear()
        self.changed.emit()
