"""The bridge's replies. Generated: python -m tests.generate references"""

from typing import Any, Literal, NotRequired, TypedDict

Recurrence = TypedDict("Recurrence", {"text": str, "rule": str, "from": Literal["schedule", "completion"]})


class Tally(TypedDict):
    done: int
    total: int


class Claim(TypedDict):
    session: str | None
    cwd: str | None
    expiresAt: str | None
    expired: bool


class Snooze(TypedDict):
    by: str | None
    until: str


class Reminder(TypedDict):
    remindAt: str
    repeatMinutes: int | None
    repeat: Literal["daily", "weekdays", "weekly", "monthly", "yearly"] | None
    rule: str | None
    text: str | None
    zone: str | None
    notify: Literal["both", "user", "session"]
    wake: bool
    nextAt: str | None
    snoozedUntil: str | None
    snoozes: list[Snooze]
    lastFiredAt: str | None
    fireCount: int
    session: str | None


class Question(TypedDict):
    text: str
    options: list[str]
    askedAt: str


class Work(TypedDict):
    folder: str | None
    branch: str | None
    baseCommit: str | None
    headCommit: str | None
    session: str | None
    agent: str | None


class Review(TypedDict):
    state: Literal["pending", "changes", "accepted", "closed"]
    round: int


class TaskRow(TypedDict):
    id: int
    title: str
    type: Literal["short", "long", "session"]
    priority: Literal["low", "normal", "high"]
    tags: list[str]
    project: str | None
    assignee: str | None
    personal: bool
    plannedOn: str | None
    dueOn: str | None
    recurrence: Recurrence | None
    nextTaskId: int | None
    nextOn: str | None
    todayPosition: float
    deps: list[int]
    openDeps: list[int]
    droppedDeps: list[int]
    parent: int | None
    parentTitle: str | None
    subtasks: Tally | None
    subtaskWorkers: list[str]
    checklist: Tally | None
    ready: bool
    statusId: str
    baseStatus: Literal["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]
    position: float
    reason: str | None
    summary: str | None
    progress: int | None
    source: Literal["user", "agent", "hook"]
    reportingStatus: Literal["reported", "missing"] | None
    claim: Claim | None
    abandoned: bool
    offered: bool
    session: str | None
    reminder: Reminder | None
    question: Question | None
    links: list[str]
    needsReview: bool
    work: Work | None
    review: Review | None
    version: int
    lastSeq: int
    createdBy: str | None
    archivedBy: str | None
    externalId: str | None
    createdAt: str
    updatedAt: str
    statusUpdatedAt: str
    claimedAt: str | None
    completedAt: str | None
    archivedAt: str | None
    deletedAt: str | None


class Remark(TypedDict):
    path: str
    line: int | None
    side: Literal["new", "old", "earlier"]
    lineText: str | None
    text: str


class Remarks(TypedDict):
    text: str | None
    comments: list[Remark]


class Ancestor(TypedDict):
    id: int
    title: str
    descriptionStart: str


class Task(TaskRow):
    description: str
    remarks: Remarks | None
    claimId: NotRequired[str]
    ancestors: NotRequired[list[Ancestor]]


class TaskBatch(TypedDict):
    tasks: list[Task]


class TaskPage(TypedDict):
    tasks: list[TaskRow]
    total: int
    totalCapped: NotRequired[bool]
    nextCursor: str | None


class Comment(TypedDict):
    id: int
    kind: Literal["comment", "question", "answer"]
    author: str | None
    authorName: str | None
    text: str
    createdAt: str


class Subtask(TypedDict):
    id: int
    title: str
    statusId: str
    baseStatus: Literal["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]
    assignee: str | None
    openDeps: list[int]
    archived: bool


class TaskDetail(Task):
    comments: list[Comment]
    dependents: list[int]
    dependentCount: int
    children: list[Subtask]


class Removed(TypedDict):
    id: int
    removed: bool
    lastSeq: int


class Commit(TypedDict):
    id: str
    subject: str


class ChangesNote(TypedDict):
    message: str
    key: str
    values: dict[str, Any]


class ChangedFile(TypedDict):
    path: str
    oldPath: str | None
    status: Literal["added", "modified", "deleted", "renamed"]
    added: int
    removed: int
    note: ChangesNote | None


class Changes(TypedDict):
    branch: str | None
    commits: list[Commit]
    files: list[ChangedFile]
    shared: bool
    truncated: bool
    note: ChangesNote | None
    savedAt: str | None
    hasEarlierRound: bool
    patch: NotRequired[str | None]


class Status(TypedDict):
    id: str
    label: str
    baseStatus: Literal["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]
    description: str
    color: str | None
    order: int
    system: bool
    enabled: bool


class Tracking(TypedDict):
    enabled: bool
    enabledAt: str | None
    disabledAt: str | None


class Step(TypedDict):
    text: str
    status: Literal["pending", "in_progress", "completed"]


class Session(TypedDict):
    id: str
    agent: str | None
    name: str
    title: str | None
    project: str | None
    cwd: str | None
    branch: str | None
    state: str
    presence: Literal["idle", "working", "waiting", "failed", "quiet", "ended"]
    presenceSince: str
    inTurn: bool
    prompts: int
    subagents: int
    background: int
    needsPrompt: bool
    taskId: int | None
    taskTitle: str | None
    taskFinished: bool
    taskHasChanges: bool
    handedIn: list[int]
    lastSeenAt: str
    tracking: Tracking
    turnId: str | None
    wakeable: bool
    lastMessage: NotRequired[str | None]
    steps: NotRequired[list[Step]]


class RequestOption(TypedDict):
    label: str
    description: str


class RequestQuestion(TypedDict):
    text: str
    options: list[RequestOption]
    multiple: bool


class Request(TypedDict):
    id: str
    session: str
    subagent: str | None
    taskId: int | None
    kind: Literal["permission", "question", "plan"]
    tool: str
    text: str
    options: list[str]
    questions: list[RequestQuestion]
    askedAt: str
    canDecide: bool


class Notice(TypedDict):
    id: int
    kind: str
    taskId: int | None
    title: str | None
    text: str
    count: int
    wake: bool
    createdAt: str
    session: str | None
    cause: str | None
    reason: str | None
    options: list[str]
    repeats: bool
    dueAt: str | None
    late: bool
    via: Literal["user", "bound", "broadcast", "fallback", "window"] | None
    outcome: Literal["shown", "held", "failed"] | None


class Settings(TypedDict):
    port: int
    allowedHosts: list[str]
    leaseMinutes: float
    archiveAfterHours: float
    sweepSeconds: float
    notifyOnPost: bool
    toastReviews: bool
    remindWakeup: bool
    sessionCards: bool
    theme: str
    language: Literal["system", "en", "zh_CN"]
    reduceMotion: bool
    quietHours: str
    pausedUntil: str
    quickAddShortcut: str


class BoardState(TypedDict):
    statuses: list[Status]
    counts: dict[str, int]
    total: int
    totalCapped: NotRequired[bool]
    columns: dict[str, TaskPage]
    sessions: list[Session]
    requests: NotRequired[list[Request]]
    notices: list[Notice]
    noticeTotal: int
    settings: Settings
    trouble: str | None
    troubleWording: dict[str, Any]
    lastSeq: int


class OutlineGroup(TypedDict):
    name: str | None
    ids: list[int]


class Outline(TypedDict):
    groups: list[OutlineGroup]
    subtasks: dict[str, list[int]]
    total: int


class TaskRows(TypedDict):
    tasks: list[TaskRow]


class Facets(TypedDict):
    projects: list[str]
    tags: list[str]
    assignees: list[str]


class Project(TypedDict):
    name: str
    color: str | None
    personal: bool | None
    review: bool
    open: int


class ProjectList(TypedDict):
    projects: list[Project]


class Visibility(TypedDict):
    personal: bool
    project: str | None


class StatusList(TypedDict):
    statuses: list[Status]


class Event(TypedDict):
    seq: int
    at: str
    kind: str
    taskId: int | None
    taskTitle: str | None
    actor: str | None
    actorName: str | None
    data: dict[str, Any]


class EventPage(TypedDict):
    events: list[Event]
    lastSeq: int
    more: bool


class Times(TypedDict):
    at: str
    next: list[str]
    day: str
    hasTime: bool
    recurrence: Recurrence | None


class Inbox(TypedDict):
    notices: list[Notice]
    total: int


class Acknowledged(TypedDict):
    acknowledged: list[int]


class SessionList(TypedDict):
    sessions: list[Session]


class OpenQuestion(TypedDict):
    taskId: int
    text: str


class SessionDetail(Session):
    holds: list[int]
    openQuestions: list[OpenQuestion]
    awaitsWake: bool


class Bound(TypedDict):
    callId: str


class Focused(TypedDict):
    reached: Literal["pane", "window", "none"]
    raised: bool


class InFront(TypedDict):
    inFront: bool | None


class Delivery(TypedDict):
    delivery: Literal["woken", "queued"]


class Decision(TypedDict):
    behavior: Literal["allow", "deny"]
    reason: str | None
    answers: list[list[int] | str]


class RequestList(TypedDict):
    requests: list[Request]


class Preview(TypedDict):
    title: str
    statusId: str
    baseStatus: Literal["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]
    priority: Literal["low", "normal", "high"]
    project: str | None
    assignee: str | None
    tags: list[str]
    personal: bool
    plannedOn: str | None
    dueOn: str | None
    remindAt: str | None
    recurrence: Recurrence | None
    isSubtask: bool


class UnreadField(TypedDict):
    name: str
    records: int
    kept: bool


class Mend(TypedDict):
    record: str
    externalId: str | None
    taskId: int | None
    title: str
    code: str
    field: str
    value: str
    message: str
    wording: dict[str, Any]
    recordWording: dict[str, Any]


class ImportReport(TypedDict):
    format: str
    formatLabel: str
    dryRun: bool
    imported: int
    personal: int
    public: int
    archived: int
    deleted: int
    skipped: int
    skippedDeleted: int
    statusesAdded: list[str]
    preview: list[Preview]
    unread: list[UnreadField]
    mendCount: int
    mends: list[Mend]


class ImportProgress(TypedDict):
    stage: Literal["idle", "reading", "checking", "writing"]
    done: int
    total: int


class Export(TypedDict):
    format: Literal["json", "csv", "markdown", "icalendar"]
    content: str


class Backup(TypedDict):
    path: str
    createdAt: str
    bytes: int


class Shown(TypedDict):
    shown: bool


class Stopping(TypedDict):
    stopping: bool


class Health(TypedDict):
    ok: bool
    name: str
    version: str


class BatchResults(TypedDict):
    results: list[Any]


class BoardPush(TypedDict):
    type: Literal["task_board_event"]
    events: list[Event]
    tasks: list[Task]
    counts: dict[str, int]
    lastSeq: int
    removed: NotRequired[list[int]]
    unmatched: NotRequired[list[int]]
    statuses: NotRequired[list[Status]]
    sessions: NotRequired[list[Session]]
    requests: NotRequired[list[Request]]
    notices: NotRequired[list[Notice]]
    noticeTotal: NotRequired[int]
    settings: NotRequired[Settings]
    trouble: NotRequired[str | None]
    troubleWording: NotRequired[dict[str, Any]]


class ShowPush(TypedDict):
    type: Literal["window_show"]
    taskId: int | None
    quickAdd: NotRequired[bool]
