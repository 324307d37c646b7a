"""The operations that the window reads with, each with the type of its reply."""

from typing import Generic, TypeVar

from desktop_board.ui import wire

Reply = TypeVar("Reply")


class Read(str, Generic[Reply]):
    """An operation's name. `Link.read` takes only a callback that fits its reply."""


TASK_BOARD_QUERY = Read[wire.BoardState]("task_board_query")
TASK_LIST = Read[wire.TaskPage]("task_list")
TASK_OUTLINE = Read[wire.Outline]("task_outline")
TASK_LOOKUP = Read[wire.TaskRows]("task_lookup")
TASK_SHOW = Read[wire.TaskDetail]("task_show")
TASK_CHANGES = Read[wire.Changes]("task_changes")
EVENT_LIST = Read[wire.EventPage]("event_list")
FACET_LIST = Read[wire.Facets]("facet_list")
PROJECT_LIST = Read[wire.ProjectList]("project_list")
INBOX_READ = Read[wire.Inbox]("inbox_read")
TIME_PREVIEW = Read[wire.Times]("time_preview")
VISIBILITY_PREVIEW = Read[wire.Visibility]("visibility_preview")
SESSION_LIST = Read[wire.SessionList]("session_list")
SESSION_IN_FRONT = Read[wire.InFront]("session_in_front")
SESSION_SHOW = Read[wire.SessionDetail]("session_show")


def without_comments(task_id: object) -> wire.Params:
    """For `TASK_SHOW`."""
    return {"id": task_id, "commentLimit": 0}
