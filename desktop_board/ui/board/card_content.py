"""What a card says about its task. Cards with equal content look the same, so nothing else is repainted."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from desktop_board.domain.clock import MINUTE
from desktop_board.domain.search import Subject, Term, match_spans
from desktop_board.domain.session_state import group_of
from desktop_board.ui.board.work_marks import work_marks
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.marks import (
    Mark,
    deadline_marks,
    next_round_marks,
    parent_mark,
    planned_marks,
    repeat_marks,
    subtask_marks,
)
from desktop_board.ui.kit.names import display_name, without_folder
from desktop_board.ui.kit.recurrence import repeat_label
from desktop_board.ui.kit.session_states import state_color, state_label, state_on
from desktop_board.ui.kit.statuses import priority_icon
from desktop_board.ui.kit.text import task_numbers
from desktop_board.ui.planning import rings_at
from desktop_board.ui.wire import PERSON, STALLED, Notice, Session, TaskRow, is_finished, review_state


@dataclass(frozen=True)
class Holder:
    color: str
    name: str
    state: str


@dataclass(frozen=True)
class NextMove:
    """The move that most likely comes next."""

    icon: str
    label: str
    status_id: str


@dataclass(frozen=True)
class CardContent:
    title: str
    is_finished: bool
    needs_person: bool
    holder: Holder | None
    progress: int | None
    note: str
    options: tuple[str, ...]
    number: str
    project: str
    project_color: str | QColor
    tags: tuple[str, ...]
    marks: tuple[Mark, ...]
    notes: tuple[Mark, ...]
    """What is said at the right of the last row, or on a row of its own if it does not fit there."""
    step: NextMove
    parent: Mark | None = None
    search: tuple[Term, ...] = ()

    def spoken(self) -> str:
        holder = f"{self.holder.name} {self.holder.state}" if self.holder else ""
        marks = [mark.meaning for mark in (self.parent, *self.marks, *self.notes) if mark]
        return ", ".join(filter(None, [self.title, self.number, holder, self.note, *self.tags, *marks]))


def _progress(task: TaskRow) -> int | None:
    boxes = task["checklist"]
    return 100 * boxes["done"] // boxes["total"] if boxes and task["progress"] is None else task["progress"]


class CardContentReader(QObject):
    outdated = Signal()
    """Something other than the task has changed what cards say: a session, a notice or the time."""

    def __init__(self, ctx: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self._state = ctx.state
        self._times = ctx.times
        self._projects = ctx.projects
        self._rung: dict[int | None, Notice] = {}
        self._revision = 0
        state = ctx.state
        state.filters_changed.connect(self._outdate)
        ctx.projects.changed.connect(self._outdate)
        ctx.times.ticked.connect(self._outdate)
        state.sessions_changed.connect(self.outdated)
        state.notices_changed.connect(self._read_notices)
        self._read_notices()

    def _read_notices(self) -> None:
        self._rung = {each["taskId"]: each for each in self._state.notices if each["kind"] == "reminder"}
        self._outdate()

    def _outdate(self) -> None:
        self._revision += 1
        self.outdated.emit()

    def revision(self, task: TaskRow) -> object:
        """While this and the task stay the same, so does its content."""
        session = self._state.holder(task)
        return self._revision, session and (state_on(task, session), session["name"])

    def read(self, task: TaskRow) -> CardContent:
        finished = is_finished(task)
        session = None if finished else self._state.holder(task)
        question = task["question"]
        note = question["text"] if question else task["reason"] or task["summary"]
        return CardContent(
            title=task["title"],
            is_finished=finished,
            needs_person=task["baseStatus"] == "waiting_user"
            or bool(task["droppedDeps"] and task["baseStatus"] == "todo")
            or bool(session and group_of(state_on(task, session)) == "waiting"),
            holder=self._holder(task, session),
            progress=None if finished else _progress(task),
            note=note or "",
            options=tuple(question["options"]) if question else self._review_button(task),
            number=f"#{task['id']}",
            project="" if "project" in self._state.filters else task["project"] or "",
            project_color=self._projects.color(task["project"] or ""),
            tags=tuple(task["tags"]),
            marks=(*self._marks(task), *work_marks(task), *self._unseen_match(task)),
            notes=tuple(self._next_round(task) or self._ending(task) if finished else self._notes(task)),
            step=self.step(task),
            parent=parent_mark(task),
            search=self._state.search,
        )

    def has_rung(self, task: TaskRow) -> bool:
        """Whether its reminder has rung, and has not been dealt with."""
        return task["id"] in self._rung

    def step(self, task: TaskRow) -> NextMove:
        if is_finished(task):
            return NextMove("rotate-ccw", self.tr("Reopen"), "todo")
        if task["baseStatus"] == "todo":
            return NextMove("play", self.tr("Start"), "in_progress")
        if review_state(task) == "pending":
            return NextMove("check", self.tr("Accept"), "done")
        return NextMove("check", self.tr("Mark as done"), "done")

    def _review_button(self, task: TaskRow) -> tuple[str, ...]:
        """It stands where a question's answers do. A task never has both."""
        return (self.tr("Review"),) if review_state(task) == "pending" else ()

    def _holder(self, task: TaskRow, session: Session | None) -> Holder | None:
        claim = task["claim"]
        if not claim and not session:
            return None
        if claim and claim["session"] == PERSON:
            color, state = "color.text.secondary", ""
        else:
            color, state = self._presence(task, session)
        words = [state]
        if task["reportingStatus"] == "missing" and not (session and session["needsPrompt"]):
            words.append(self.tr("no report"))
        elif color in ("presence.working", "color.text.secondary") and task["baseStatus"] == "in_progress":
            words.append(self._age(task["claimedAt"] or task["statusUpdatedAt"]))
        name = self._state.short_holder_name(task) or self.tr("A script")
        return Holder(color, name, " · ".join(filter(None, words)))

    def _presence(self, task: TaskRow, session: Session | None) -> tuple[str, str]:
        state = state_on(task, session)
        words = state_label(state)
        if state == "ended" and not (task["claim"] and task["claim"]["session"]):
            words = self.tr("holds it")
        elif state == "quiet" and session:
            words = self.tr("silent for {span}").format(span=self._times.since(session["lastSeenAt"]))
        return state_color(state), words

    def _marks(self, task: TaskRow) -> list[Mark]:
        marks = []
        if task["priority"] != "normal" and not is_finished(task):
            icon, color = priority_icon(task["priority"])
            is_high = task["priority"] == "high"
            marks.append(
                Mark(icon, "", self.tr("High priority") if is_high else self.tr("Low priority"), color)
            )
        if task["type"] == "long":
            marks.append(Mark("hourglass", "", self.tr("Long task")))
        if task["personal"]:
            marks.append(Mark("eye-off", "", self.tr("Only you see this")))
        return marks

    def _unseen_match(self, task: TaskRow) -> list[Mark]:
        """Otherwise a card with nothing marked on it looks like a wrong result."""
        if not self._state.search:
            return []
        shown: list[tuple[str | None, Subject]] = [
            (task["title"], "text"),
            (f"#{task['id']}", "number"),
            (task["project"], "project"),
            (task["assignee"], "assignee"),
            *((tag, "tag") for tag in task["tags"]),
        ]
        for term in self._state.search:
            if not any(text and match_spans([term], text, subject) for text, subject in shown):
                meaning = self.tr("The search matches its description, summary or comments")
                return [Mark("search", "", meaning, "search.match")]
        return []

    def _notes(self, task: TaskRow) -> list[Mark]:
        notes = subtask_marks(task)
        if workers := list(map(display_name, task["subtaskWorkers"])):
            meaning = self.tr("Working on its subtasks: {names}").format(names=", ".join(workers))
            notes.append(Mark("users", ", ".join(dict.fromkeys(map(without_folder, workers))), meaning))
        if task["claim"] and task["offered"]:
            meaning = self.tr("Its agent has been silent for too long, so another may take it")
            notes.append(Mark("timer-off", self.tr("can be taken"), meaning))
        elif not task["claim"] and task["assignee"] and task["type"] != "session":
            meaning = self.tr("Assigned to {name}").format(name=self._state.holder_name(task))
            notes.append(Mark("user", self._state.short_holder_name(task), meaning, subject="assignee"))
        if dropped := task["droppedDeps"]:
            meaning = self.tr("Waits for {tasks}, which will not be done").format(tasks=task_numbers(dropped))
            text = self.tr("{tasks} will not be done").format(tasks=task_numbers(dropped, 1))
            notes.append(Mark("lock", text, meaning, "color.waiting"))
        elif waits_for := task["openDeps"]:
            meaning = self.tr("Waits for {tasks}").format(tasks=task_numbers(waits_for))
            text = self.tr("after {tasks}").format(tasks=task_numbers(waits_for, 1))
            notes.append(Mark("lock", text, meaning))
        today = self._times.today()
        notes += planned_marks(task, today) + deadline_marks(task, today) + repeat_marks(task)
        notes += self._reminder(task)
        if task["baseStatus"] in STALLED:
            if age := self._age(task["statusUpdatedAt"]):
                notes.append(Mark("", age, self.tr("Here for {span}").format(span=age)))
        elif task["progress"] is not None:
            percent = f"{task['progress']}%"
            notes.append(Mark("", percent, self.tr("{percent} done").format(percent=percent)))
        return notes

    def _reminder(self, task: TaskRow) -> list[Mark]:
        reminder = task["reminder"]
        if rung := self._rung.get(task["id"]):
            ago = self._times.ago(rung["dueAt"] or rung["createdAt"])
            return [Mark("bell-ring", ago, self.tr("Reminder rang {ago}").format(ago=ago), "color.waiting")]
        due = rings_at(task)
        if not reminder or not due:
            return []
        moment, repeat = (
            self._times.moment(due),
            "" if task["recurrence"] else repeat_label(reminder),
        )
        meaning = " · ".join(filter(None, [self.tr("Reminder: {time}").format(time=moment), repeat]))
        if task["plannedOn"] == self._times.local(due).date().isoformat():
            moment = self._times.clock_time(due)  # The day stands beside it.
        return [Mark("repeat" if repeat else "bell", moment, meaning)]

    def _next_round(self, task: TaskRow) -> list[Mark]:
        return next_round_marks(task, self._times.today())

    def _ending(self, task: TaskRow) -> list[Mark]:
        at = task["completedAt"] or task["statusUpdatedAt"]
        text = " · ".join(
            filter(
                None,
                [without_folder(self._state.short_holder_name(task)), self._age(at) or self.tr("just now")],
            )
        )
        return [Mark("", text, self.tr("Finished {ago}").format(ago=self._times.ago(at)))]

    def _age(self, at: str) -> str:
        """Nothing for the first minute: cards are refreshed too seldom to count seconds."""
        return self._times.since(at) if self._times.elapsed(at) >= MINUTE else ""
