"""What every surface knows about the board, kept current by the bridge's pushes."""

from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_board.domain.names import sort_key
from desktop_board.domain.search import Term, read_search
from desktop_board.ui import reads
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.link import Link
from desktop_board.ui.refusals import Refusal
from desktop_board.ui.wire import (
    PERSON,
    BoardPush,
    BoardState,
    Notice,
    Request,
    Session,
    Settings,
    ShowPush,
    Status,
    TaskRow,
    value_of,
)
from desktop_board.ui.wording import from_key

RETRY_MS = 2000


class BoardModel(QObject):
    refreshed = Signal()
    """Changes may have been missed: load your data again."""
    online_changed = Signal()
    statuses_changed = Signal()
    counts_changed = Signal()
    sessions_changed = Signal()
    requests_changed = Signal()
    notices_changed = Signal()
    settings_changed = Signal()
    storage_error_changed = Signal()
    filters_changed = Signal()
    tasks_touched = Signal(object)
    tasks_removed = Signal(object)
    events_arrived = Signal(object)
    show_requested = Signal(object)
    quick_add_requested = Signal()
    columns_loaded = Signal(object, object)
    """The first page of each column, and the filters that they answer."""
    cards_changed = Signal(object, object)
    """The touched tasks that belong on the filtered board, and the ids of those that do not."""

    def __init__(self, link: Link, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._link = link
        self.online = False
        self.loaded = False
        self.failed_to_connect = False
        self.statuses: list[Status] = []
        self.counts: dict[str, int] = {}
        self.sessions: list[Session] = []
        self.requests: list[Request] = []
        """Oldest first."""
        self.notices: list[Notice] = []
        self.notice_total = 0
        """The list holds a thousand at most, and leaves out the oldest reminders first."""
        self.settings = cast(Settings, {})
        """Empty until `loaded`."""
        self.storage_error = ""
        """In the person's words. Empty while the board can save."""
        self.filters: dict[str, str] = {}
        self.search: tuple[Term, ...] = ()
        self.last_seq = 0
        self._sessions_by_id: dict[str, Session] = {}
        link.opened.connect(self.query)
        link.lost.connect(self._go_offline)
        link.pushed.connect(self._take_push)

    def status(self, status_id: str) -> Status | None:
        return next((status for status in self.statuses if status["id"] == status_id), None)

    def enabled_statuses(self) -> list[Status]:
        return [status for status in self.statuses if status["enabled"]]

    def session(self, session_id: str | None) -> Session | None:
        return self._sessions_by_id.get(session_id or "")

    def holder(self, task: TaskRow) -> Session | None:
        """The live session that holds a task: by a claim, or because it is the session's own card."""
        return self.session(task["claim"]["session"] if task["claim"] else task["session"])

    def holder_name(self, task: TaskRow) -> str:
        session = self.holder(task)
        # A claim signed with the bare client name does not say which of its sessions this is.
        if session and task["assignee"] in (None, session["agent"]):
            return str(session["name"])
        is_yours = task["claim"] and task["claim"]["session"] == PERSON and not task["assignee"]
        return display_name(PERSON if is_yours else task["assignee"] or "")

    def short_holder_name(self, task: TaskRow) -> str:
        """A session is named after its folder, which says nothing new beside the task's project."""
        return self.holder_name(task).removesuffix(f"@{task['project']}")

    def assignable_names(self) -> list[str]:
        return [PERSON, *sorted((session["name"] for session in self.sessions), key=sort_key)]

    def set_filters(self, **changes: str | None) -> None:
        filters = {name: value for name, value in {**self.filters, **changes}.items() if value}
        if filters != self.filters:
            self.filters, self.search = filters, tuple(read_search(filters.get("q", "")))
            self.filters_changed.emit()
            self.query()

    def clear_filters(self) -> None:
        self.set_filters(**dict.fromkeys(self.filters))

    def query(self) -> None:
        if self._link.connected:
            filters = self.filters
            self._link.read(
                self,
                reads.TASK_BOARD_QUERY,
                filters,
                lambda result: self._take_result(result, filters),
                self._query_later,
                latest="board",
            )

    def _query_later(self, refusal: Refusal) -> None:
        if refusal.code in ("storage_failed", "internal_error"):
            QTimer.singleShot(RETRY_MS, self, self.query)

    def _go_offline(self) -> None:
        if self.requests:
            self.requests = []
            self.requests_changed.emit()
        if self.online or not self.failed_to_connect:
            self.online = False
            self.failed_to_connect = True
            self.online_changed.emit()

    def _take_result(self, result: BoardState, filters: dict[str, str]) -> None:
        was_online = self.online
        missed_changes = result["lastSeq"] != self.last_seq
        self.online = self.loaded = True
        self.failed_to_connect = False
        self._take_shared(result)
        self.columns_loaded.emit(result["columns"], filters)
        if not was_online:
            self.online_changed.emit()
        if missed_changes or not was_online:
            self.refreshed.emit()

    def _take_push(self, push: BoardPush | ShowPush) -> None:
        if push.get("quickAdd"):
            self.quick_add_requested.emit()
        elif push["type"] == "window_show":
            self.show_requested.emit(push.get("taskId"))
        elif push["type"] == "task_board_event":
            self._take_shared(push)
            tasks, unmatched, removed = push["tasks"], set(push.get("unmatched", ())), push.get("removed", [])
            if tasks or removed:
                matching = [task for task in tasks if task["id"] not in unmatched]
                self.cards_changed.emit(matching, [*unmatched, *removed])
            if tasks:
                self.tasks_touched.emit(tasks)
            if removed:
                self.tasks_removed.emit(removed)
            if push["events"]:
                self.events_arrived.emit(push["events"])
            renamed = {event["taskId"] for event in push["events"] if "title" in event["data"]["old"]}
            # New positions leave the cursors into a column without meaning, and subtasks name their parent.
            if any(event["data"].get("respaced") for event in push["events"]) or any(
                task["subtasks"] and task["id"] in renamed for task in tasks
            ):
                self.query()

    def _take_shared(self, message: BoardState | BoardPush) -> None:
        """Store every part before announcing any, so that no listener sees half a change."""
        signals = {
            "settings": self.settings_changed,
            "statuses": self.statuses_changed,
            "counts": self.counts_changed,
            "sessions": self.sessions_changed,
            "requests": self.requests_changed,
            "notices": self.notices_changed,
        }
        changed = [
            part for part in signals if part in message and value_of(message, part) != getattr(self, part)
        ]
        for part in changed:
            setattr(self, part, value_of(message, part))
        if "trouble" in message:
            error = from_key(message["troubleWording"]) or message["trouble"] or ""
            if error != self.storage_error:
                self.storage_error, signals["trouble"] = error, self.storage_error_changed
                changed.append("trouble")
        if "sessions" in changed:
            self._sessions_by_id = {session["id"]: session for session in self.sessions}
        if "notices" not in changed and message.get("noticeTotal", self.notice_total) != self.notice_total:
            changed.append("notices")
        self.notice_total = message.get("noticeTotal", self.notice_total)
        self.last_seq = message.get("lastSeq", self.last_seq)
        for part in changed:
            signals[part].emit()
