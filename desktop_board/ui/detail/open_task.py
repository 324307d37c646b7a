"""The task that a page of the panel shows, kept current while it is in view."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QTextEdit

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.events import NOTABLE_KINDS
from desktop_board.ui.kit.search_marks import TextMatches
from desktop_board.ui.refusals import DECLINED, Refusal, refusal_text
from desktop_board.ui.sender import Message, Replies
from desktop_board.ui.wire import PERSON, Event, EventPage, Params, Session, TaskDetail

_DEPENDENTS_PAGE = 100
HISTORY_PAGE = 20
# A panel left open on a busy task lets go of the oldest.
MOST_NEW_EVENTS = 200
# However fast an agent writes, the panel asks again no more often than this.
RELOAD_MS = 60


class OpenTask(QObject):
    leaving = Signal()
    """The last chance to keep this task: `rest()` calls the switch off."""
    switched = Signal()
    """Another task has taken this one's place; `changed` follows."""
    changed = Signal()
    history_changed = Signal()
    links_changed = Signal()
    unavailable = Signal(object)

    def __init__(self, ctx: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self.ctx = ctx
        self.task = cast(TaskDetail, {})
        """Empty until the first `switched`."""
        self.deleted = False
        self.events: list[Event] = []
        self.has_earlier = False
        self.old_comments_wanted = HISTORY_PAGE
        """How many to show of the comments that the journal lacks."""
        self._dependents_wanted = _DEPENDENTS_PAGE
        self.linked: dict[int, TaskDetail | None] = {}
        """The dependencies and dependents that are shown; None for one that has been deleted."""
        self._links_asked: set[int] = set()
        self._events_wanted = HISTORY_PAGE
        self.session: Session | None = None
        self._wanted = 0
        self._session_id: str | None = None
        self._in_view = False
        self._is_loading = False
        self._due = QTimer(self, singleShot=True, interval=RELOAD_MS)
        self._due.timeout.connect(self._load_when_free)
        ctx.state.tasks_touched.connect(self._take_touched)
        ctx.state.tasks_removed.connect(self._take_removed)
        ctx.state.events_arrived.connect(self._take_events)
        ctx.state.refreshed.connect(self._start_over)

    @property
    def id(self) -> int:
        return self.task["id"]

    def open(self, task_id: int) -> None:
        self._wanted, self._in_view = task_id, True
        self._start_over()

    def rest(self) -> None:
        self._in_view = False
        self._due.stop()

    def load_earlier(self) -> None:
        task_id = self.id

        def take(page: EventPage) -> None:
            if task_id == self.id:
                self._merge_history(page, is_earlier=True)
                self._read_session()
                self.changed.emit()
                self._load_soon()  # For the comments of that time.

        params = {**_history_of(task_id), "before": self.events[0]["seq"]}
        self.ctx.link.read(self, reads.EVENT_LIST, params, take, latest="earlier")

    def load_old_comments(self) -> None:
        self.old_comments_wanted += HISTORY_PAGE
        self._load()

    def load_more_dependents(self) -> None:
        self._dependents_wanted += _DEPENDENTS_PAGE
        self._load()

    def read_links(self, ids: list[int]) -> None:
        for other in set(ids) - self._links_asked:
            self._links_asked.add(other)
            self._read_link(other)

    def mark_matches(self, view: QTextEdit) -> None:
        state = self.ctx.state
        state.filters_changed.connect(TextMatches(view, self.ctx.skin, lambda: state.search).refresh)

    def replies(
        self,
        say: Callable[[str], None],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[], object] | None = None,
    ) -> Replies:
        """A refusal goes to `say`, or to the window's message bar once this task is out of view."""
        task_id = self.id
        say("")

        def then(result: Any) -> None:
            if self.id == task_id and done:
                done(result)

        def refused(refusal: Refusal) -> None:
            if self.id == task_id and failed:
                failed()
            if refusal.code == DECLINED:
                return
            if self.id == task_id:
                say(refusal_text(refusal))
            if self.id != task_id or not self._in_view:
                self.ctx.commands.said.emit(Message(f"#{task_id}: {refusal_text(refusal)}", is_refusal=True))

        return {"then": then, "refused": refused, "owner": self}

    def _start_over(self) -> None:
        if self._in_view:
            self.linked, self._links_asked = {}, set()
            self._session_id = None
            self._load()

    def _load(self) -> None:
        """The task and its history are shown together, so that the page is laid out and painted once."""
        self._due.stop()
        task_id, link = self._wanted, self.ctx.link

        # The history comes second, so that it holds the event of every comment that the task has.
        def read_history(task: TaskDetail) -> None:
            take = partial(self._take_task, task)
            link.read(self, reads.EVENT_LIST, _history_of(task_id), take, self._miss, latest="task")

        self._is_loading = True
        comments = len(self.events) + HISTORY_PAGE + self.old_comments_wanted + 1
        link.read(
            self,
            reads.TASK_SHOW,
            {"id": task_id, "commentLimit": comments, "dependentLimit": self._dependents_wanted},
            read_history,
            self._miss,
            latest="task",
        )

    def _load_soon(self) -> None:
        if self._in_view and not self._due.isActive():
            self._due.start()

    def _load_when_free(self) -> None:
        # Asking again would drop the answer that is on its way, for as long as an agent keeps writing.
        if self._is_loading:
            self._due.start()
        else:
            self._load()

    def _take_task(self, task: TaskDetail, history: EventPage) -> None:
        self._is_loading = False
        is_other = task["id"] != self.task.get("id")
        if is_other and self.task:
            self.leaving.emit()
            if not self._in_view:
                return
        self.task, self.deleted = task, bool(task.get("deletedAt"))
        if is_other:
            self.events, self.has_earlier, self.linked = [], False, {}
            self._links_asked = set()
            self._events_wanted = self.old_comments_wanted = HISTORY_PAGE
            self._dependents_wanted = _DEPENDENTS_PAGE
            self.session = self._session_id = None
            self.switched.emit()
        self._merge_history(history, is_earlier=False)
        self._read_session()
        self.changed.emit()

    def _miss(self, refusal: Refusal) -> None:
        self._is_loading = False
        if self.task.get("id") != self._wanted:
            self.unavailable.emit(refusal)
        elif refusal.code == "task_not_found":
            self.deleted = True
            self.changed.emit()

    def _merge_history(self, history: EventPage, is_earlier: bool) -> None:
        page = history["events"]
        known = {event["seq"]: event for event in self.events}
        if is_earlier or not any(event["seq"] in known for event in page):
            # A newest page that does not touch what is known starts the list afresh: no hidden gap.
            known = known if is_earlier else {}
            self.has_earlier = history["more"]
        known.update((event["seq"], event) for event in page)
        self.events = [known[seq] for seq in sorted(known)]
        if is_earlier:
            self._events_wanted = len(self.events)
        elif len(self.events) > self._events_wanted + MOST_NEW_EVENTS:
            self.events, self.has_earlier = self.events[-self._events_wanted :], True
        self.history_changed.emit()

    def _read_link(self, other: int) -> None:
        def take(task: TaskDetail | None) -> None:
            self.linked[other] = task
            self.links_changed.emit()

        def miss(refusal: Refusal) -> None:
            if refusal.code == "task_not_found":
                take(None)

        self.ctx.link.read(
            self, reads.TASK_SHOW, reads.without_comments(other), take, miss, latest=f"link {other}"
        )

    def _read_session(self) -> None:
        session_id = self._last_worker()
        if session_id == self._session_id:
            return
        self._session_id = session_id
        self.session = self.ctx.state.session(session_id)
        if session_id and self.session is None:
            self.ctx.link.read(
                self, reads.SESSION_SHOW, {"id": session_id}, self._take_session, latest="session"
            )

    def _take_session(self, session: Session) -> None:
        if session["id"] == self._session_id:
            self.session = session
            self.changed.emit()

    def _last_worker(self) -> str | None:
        """The agent session that holds the task or, once it is finished, the one that did."""
        task = self.task
        if task["claim"]:
            worker = task["claim"]["session"]
        elif task["work"] and task["baseStatus"] != "todo":
            worker = task["work"]["session"]
        elif task["session"]:
            worker = task["session"]
        elif task["claimedAt"]:
            claims = (event for event in reversed(self.events) if event["kind"] == "task_claimed")
            worker = next((event["actor"] for event in claims), None)
        else:
            worker = None
        return None if worker == PERSON else worker

    def _take_touched(self, tasks: list[TaskDetail]) -> None:
        if not self._in_view:
            return
        dependents = set(self.task.get("dependents", ()))
        shown = {task["id"]: task for task in tasks if task["id"] in self.linked}
        for task in tasks:
            if task["id"] == self._wanted or (self._wanted in task["deps"]) != (task["id"] in dependents):
                self._load_soon()
        if shown:
            self.linked |= shown
            self.links_changed.emit()

    def _take_removed(self, ids: list[int]) -> None:
        if shown := self.linked.keys() & ids:
            self.linked |= dict.fromkeys(shown)
            self.links_changed.emit()
        if not {self._wanted, *self.task.get("deps", ()), *self.task.get("dependents", ())}.isdisjoint(ids):
            self._load_soon()

    def _take_events(self, events: list[Event]) -> None:
        if any(event["taskId"] == self._wanted for event in events):
            self._load_soon()


def _history_of(task_id: int) -> Params:
    return {"task": task_id, "kind": NOTABLE_KINDS, "limit": HISTORY_PAGE}
