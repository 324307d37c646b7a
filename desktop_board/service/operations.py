"""The table of operations. It drives HTTP, the WebSocket and OpenAPI."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, get_type_hints

from desktop_board.domain import limits
from desktop_board.domain.caller import Caller
from desktop_board.service.call import Call, Host
from desktop_board.service.data import backup, export, imports
from desktop_board.service.notices import inbox
from desktop_board.service.projects import changing, listing
from desktop_board.service.reminders import preview, reminders
from desktop_board.service.requests import deciding, requests
from desktop_board.service.review import changes, verdicts
from desktop_board.service.runtime import control
from desktop_board.service.schemas.inputs.base import Input
from desktop_board.service.sessions import focus, identity, messages, reports, session_events, views
from desktop_board.service.tasks import (
    archive,
    batch,
    claims,
    create,
    edit,
    history,
    outline,
    queries,
    questions,
    reorder,
    statuses,
    transitions,
    visibility,
)


@dataclass(frozen=True)
class Operation:
    name: str
    route: str
    # Its annotations are the operation's input and output models.
    handler: Callable[[Call, Any], Any]
    summary: str
    status: int = 200
    reply_type: str = "result"
    # What a call with `wait` waits for.
    waits_for: Literal["offers", "events", "notices"] | None = None
    # An `inline` operation runs on the loop unless it turns out long, and as a write may share a commit.
    # `alone` also acts outside the database, so it runs once, on the loop. `slow` goes straight to a thread.
    # `storeless` never waits for a writer. `beside` runs on a thread and opens a snapshot of its own.
    # `outside` waits for other programs, on a thread and without the store: its `prepare` is a short read.
    # `held` is a write whose reply comes later, through the future in `call.prepared`.
    runs: Literal["inline", "alone", "slow", "storeless", "beside", "outside", "held"] = "inline"
    # What the board does for the caller's session first, where the handler does not see to it: note the
    # sign of life, and for a write also take its expired claims off offer.
    touches: Literal["claims", "session", "none"] = "claims"
    # A write that tells what has already happened is applied although its caller has hung up meanwhile.
    outlives_caller: bool = False
    # A read of this kind first turns new posts into the session's notice.
    shows_inbox: bool = False
    # Heavy work that needs no store, done on a worker thread before the transaction opens.
    # The handler finds the result in `call.prepared`.
    prepare: Callable[[Call, Any], Any] | None = None
    body_limit: int = limits.BODY_BYTES
    # Over HTTP these two carry a file as it is: the field that the body fills, and what makes the reply.
    upload: str | None = None
    download: Callable[[Host, Caller, Any], export.Download] | None = None

    @cached_property
    def method(self) -> str:
        return self.route.partition(" ")[0]

    @cached_property
    def path(self) -> str:
        return self.route.split()[1]

    @cached_property
    def input(self) -> type[Input]:
        model: type[Input] = list(get_type_hints(self.handler).values())[1]
        return model

    @cached_property
    def output(self) -> Any:
        return get_type_hints(self.handler)["return"]


# fmt: off
_TABLE = (
    Operation("task_create", "POST /tasks", create.create, "Post a task", status=201),
    Operation("task_create_many", "POST /tasks/batch", create.create_many,
              "Post up to 1,000 tasks, all or none", status=201),
    Operation("task_list", "GET /tasks", queries.list_tasks, "List or search tasks, a page at a time"),
    Operation("task_claim_next", "POST /tasks/claim-next", claims.claim_next,
              "Claim the most urgent task on offer", waits_for="offers", touches="session"),
    Operation("task_show", "GET /tasks/{id}", queries.show, "Show a task with its comments and dependents"),
    Operation("task_update", "PATCH /tasks/{id}", edit.update, "Change the fields given"),
    Operation("task_delete", "DELETE /tasks/{id}", archive.delete, "Delete a task, restorably"),
    Operation("task_restore", "POST /tasks/{id}/restore", archive.restore, "Bring back a deleted task"),
    Operation("task_claim", "POST /tasks/{id}/claim", claims.claim, "Claim a task", touches="session"),
    Operation("task_heartbeat", "POST /tasks/{id}/heartbeat", claims.heartbeat, "Renew a claim's lease",
              outlives_caller=True),
    Operation("task_release", "POST /tasks/{id}/release", transitions.release, "Give a claimed task back",
              outlives_caller=True),
    Operation("task_complete", "POST /tasks/{id}/complete", transitions.complete, "Finish a task as done",
              outlives_caller=True),
    Operation("task_cancel", "POST /tasks/{id}/cancel", transitions.cancel, "Finish a task as cancelled",
              outlives_caller=True),
    Operation("task_status_set", "POST /tasks/{id}/status", transitions.set_status,
              "Move a task to a status, or within its column", reply_type="task_status_result"),
    Operation("task_today_move", "POST /tasks/{id}/today", reorder.move_in_today,
              "Move a task within Today"),
    Operation("task_subtask_move", "POST /tasks/{id}/order", reorder.move_subtask, "Reorder a subtask"),
    Operation("task_archive_set", "PUT /tasks/{id}/archived", archive.set_archived,
              "Archive a task, or bring it back", reply_type="task_archive_result"),
    Operation("task_comment", "POST /tasks/{id}/comments", edit.comment, "Add a comment"),
    Operation("task_changes", "GET /tasks/{id}/changes", changes.show,
              "Show what has changed in the task's repository; the person's alone",
              runs="outside", prepare=changes.look_up),
    Operation("task_review", "POST /tasks/{id}/review", verdicts.give,
              "Accept a task or send it back; the person's alone"),
    Operation("task_board_query", "GET /board", queries.query_board,
              "Read the whole board; on a WebSocket, also subscribe to it", reply_type="task_board_result",
              shows_inbox=True),
    Operation("task_outline", "GET /outline", outline.outline,
              "Give the ids of all matching tasks, sorted and grouped", runs="slow"),
    Operation("task_lookup", "GET /lookup", outline.look_up, "Give the rows of up to 500 tasks by id"),
    Operation("facet_list", "GET /facets", queries.list_facets,
              "List the projects, tags and assignees in use"),

    Operation("project_list", "GET /projects", listing.list_projects, "List the projects"),
    Operation("project_set", "PUT /projects/{name}", changing.set_project,
              "Change, rename or merge a project; the person's alone", runs="slow"),
    Operation("visibility_preview", "GET /visibility", visibility.preview,
              "See whether a task would be personal if it were posted without saying"),
    Operation("task_status_definitions", "GET /statuses", statuses.list_statuses, "List the statuses"),
    Operation("task_status_definition_upsert", "PUT /statuses/{id}", statuses.upsert,
              "Add or change a status", reply_type="task_status_definitions_result"),
    Operation("task_status_definition_remove", "DELETE /statuses/{id}", statuses.remove,
              "Remove a status, moving its tasks", reply_type="task_status_definitions_result", runs="slow"),

    Operation("event_list", "GET /events", history.list_events, "Read the journal", waits_for="events"),
    Operation("event_undo", "POST /events/{seq}/undo", history.undo,
              "Undo the caller's own edit, move, archiving or deletion"),

    Operation("task_remind", "PUT /tasks/{id}/reminder", reminders.remind,
              "Set or replace a task's reminder"),
    Operation("task_remind_clear", "DELETE /tasks/{id}/reminder", reminders.clear,
              "Remove a task's reminder"),
    Operation("task_snooze", "POST /tasks/{id}/snooze", reminders.snooze, "Ring a reminder again later"),
    Operation("reminder_list", "GET /reminders", queries.list_reminders,
              "List the tasks with a reminder still to ring, soonest first"),
    Operation("time_preview", "GET /when", preview.preview, "Resolve a time phrase", runs="storeless"),
    Operation("inbox_read", "GET /inbox", inbox.read, "Read the caller's unacknowledged notices",
              waits_for="notices", shows_inbox=True),
    Operation("inbox_ack", "POST /inbox/ack", inbox.acknowledge, "Acknowledge notices", outlives_caller=True),
    Operation("notice_outcome", "POST /inbox/{id}/outcome", inbox.set_outcome,
              "Record what became of a notice's toast", outlives_caller=True),

    Operation("session_list", "GET /sessions", views.list_sessions, "List agent sessions"),
    Operation("session_show", "GET /sessions/{id}", views.show, "Show a session and what it holds"),
    Operation("task_tracking_set", "PUT /sessions/{id}/tracking", reports.set_tracking,
              "Switch a session's tracking on or off", reply_type="task_tracking_result"),
    Operation("session_event", "POST /sessions/{id}/events", session_events.apply,
              "Tell the board what a session's client did", touches="none", outlives_caller=True),
    Operation("session_call_bind", "POST /sessions/{id}/calls", identity.bind_call,
              "Announce an MCP call as this session's, from a hook", runs="storeless"),
    Operation("session_focus", "POST /sessions/{id}/focus", focus.focus,
              "Bring a session's terminal to the front", runs="outside", prepare=focus.look_up),
    Operation("session_in_front", "GET /sessions/{id}/focus", focus.in_front,
              "See whether a session's terminal is in front", runs="outside", prepare=focus.look_up),
    Operation("session_message", "POST /sessions/{id}/messages", messages.send,
              "Send a session a message from the person, or give it a task"),
    Operation("request_open", "POST /sessions/{id}/requests", requests.open_request,
              "Show what a session's client is asking, from a hook", runs="held", touches="none"),
    Operation("request_list", "GET /requests", requests.list_requests,
              "List what clients are asking in their terminals"),
    Operation("task_report", "POST /sessions/{id}/report", reports.report,
              "Report on a session's current card", touches="none", outlives_caller=True),
    Operation("task_ask", "POST /tasks/{id}/question", questions.ask,
              "Ask the person a question and carry on"),
    Operation("task_answer", "POST /tasks/{id}/answer", questions.answer, "Answer a task's open question"),

    Operation("board_import", "POST /import", imports.import_file, "Import a file, all or none",
              runs="slow", prepare=imports.prepare, body_limit=limits.IMPORT_BYTES, upload="content"),
    Operation("board_import_progress", "GET /import/progress", imports.show_progress,
              "See how far the running import has come", runs="storeless"),
    Operation("board_export", "GET /export", export.export, "Export the whole board",
              runs="beside", download=export.download),
    Operation("board_backup", "POST /backups", backup.back_up, "Back up the database now",
              status=201, runs="beside"),

    Operation("settings_get", "GET /settings", control.get_settings, "Read the settings"),
    Operation("settings_set", "PATCH /settings", control.set_settings, "Change and save settings",
              runs="alone"),
    Operation("window_show", "POST /app/show", control.show_window, "Bring the window to the front",
              runs="alone"),
    Operation("app_stop", "POST /app/stop", control.stop, "Stop the board", runs="storeless"),
    Operation("health", "GET /health", control.health, "Check that the board runs", runs="storeless"),
)
# fmt: on

_TASK_WRITES = (
    each
    for each in _TABLE
    if each.name in ("task_create", "event_undo")
    or (each.method != "GET" and each.path.startswith("/tasks/{id}"))
)
_BATCH = Operation(
    "task_batch",
    "POST /batch",
    batch.handler_of(_TASK_WRITES),
    "Run up to 1,000 writes on tasks in order, all or none",
)

OPERATIONS: Mapping[str, Operation] = MappingProxyType({each.name: each for each in (*_TABLE, _BATCH)})

# It has no route and is in no table, so that nothing made from the table can offer it.
DECIDE = Operation("request_decide", "", deciding.decide, "Allow, deny or answer a request", runs="alone")
