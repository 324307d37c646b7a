"""Turns the filters of a list, or of claim-next, into the store's."""

from desktop_board.domain import limits
from desktop_board.domain.errors import BoardError, invalid
from desktop_board.domain.names import COMMA, split_tags
from desktop_board.domain.status import Status, find_status
from desktop_board.service.call import Call
from desktop_board.service.schemas.inputs.queries import (
    Filters,
)
from desktop_board.store.filters import TaskFilter


def tags_named(call: Call, texts: list[str]) -> list[str] | None:
    """Commas part a filter's tags, unless the board has a tag that is written just so."""
    tags: list[str] = []
    for text in texts:
        parts = split_tags(text)
        whole = parts == [text] or call.store.names.spelling("tag", text, personal_too=call.caller.is_person)
        tags += [text] if whole else parts
    if len(tags) > limits.TAGS or any(len(tag) > limits.TAG for tag in tags):
        raise invalid("tag", f"give at most {limits.TAGS} tags, of at most {limits.TAG} characters each.")
    return tags or None


def filter_of(call: Call, params: Filters) -> TaskFilter:
    status_ids = None
    if named := {status.id for text in params.status for status in _statuses_named(call, text)}:
        status_ids = tuple(status.id for status in call.statuses if named & {status.id, status.base})
    if params.status_id:
        column = find_status(call.statuses, params.status_id, disabled_too=True).id
        status_ids = (column,) if status_ids is None or column in status_ids else ()
    return TaskFilter(
        shelf="deleted" if params.deleted else "archive" if params.archived else "board",
        personal_too=call.caller.is_person,
        status_ids=status_ids,
        assignee=params.assignee or None,
        project=params.project or None,
        tag=tags_named(call, params.tag),
        type=params.type,
        priority=params.priority,
        ready=params.ready,
        text=params.q or None,
    )


def _statuses_named(call: Call, text: str) -> list[Status]:
    """A label may have a comma of its own."""
    try:
        return [find_status(call.statuses, text, disabled_too=True)]
    except BoardError:
        parts = filter(None, map(str.strip, COMMA.split(text)))
        return [find_status(call.statuses, part, disabled_too=True) for part in parts]
