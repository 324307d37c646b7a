"""A task as a row, and its fields as JSON for the journal."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, get_args, get_origin, get_type_hints

from pydantic_core import from_json, to_json

from desktop_board.domain import days
from desktop_board.domain.names import name_key
from desktop_board.domain.task import Task, day_number
from desktop_board.domain.task_fields import FIELDS, without_none


def _reviver(hint: Any) -> Callable[[Any], Any] | None:
    """What makes a tuple or a record of its JSON again. Any other value needs nothing."""
    if get_origin(hint) is tuple:
        item = _reviver(get_args(hint)[0])
        return tuple if item is None else lambda plain: tuple(map(item, plain))
    if not hasattr(hint, "_fields"):
        return None
    hints = get_type_hints(hint)
    parts = {name: revive for name in hints if (revive := _reviver(without_none(hints[name])))}

    def record(plain: Any) -> Any:
        # A record inside another is stored as a list, so its new fields go at the end.
        values = plain if isinstance(plain, dict) else dict(zip(hint._fields, plain, strict=False))
        inner = {name: revive(values[name]) for name, revive in parts.items() if values.get(name) is not None}
        return hint(**values | inner)

    return record


_REVIVERS = {name: revive for name, field in FIELDS.items() if (revive := _reviver(field.type))}
_LISTS = frozenset(name for name in _REVIVERS if get_origin(FIELDS[name].type) is tuple)
_RECORDS = _REVIVERS.keys() - _LISTS
_JSON_AT = tuple((Task._fields.index(name), name) for name in _REVIVERS)
_REVIVERS_AT = tuple((index, _REVIVERS[name], () if name in _LISTS else None) for index, name in _JSON_AT)
_FLAGS_AT = tuple(index for index, field in enumerate(FIELDS.values()) if field.type is bool)


@lru_cache(256)
def _keys_as_json(tags: tuple[str, ...]) -> str:
    return dump_json(tag_keys(tags))


# Columns that are worked out at every write, for indexes, filters and sorts.
DERIVED: dict[str, Callable[[Task], object]] = {
    **{name: attrgetter(name) for name in ("shelf", "ready", "expired", "up_for_taking", "ring_at")},
    "holder": lambda task: task.claim.session if task.claim else None,
    "claim_order": lambda task: task.claim.order if task.claim else None,
    "reminded_session": lambda task: task.reminder.session if task.reminder else None,
    "today_from": days.today_from,
    "today_rank": days.today_rank,
    "rang_at": days.rang_at,
    "planned_rank": lambda task: day_number(task.planned_on) if task.planned_on and task.active else None,
    # Those with no deadline come last. Each has a rank of its own, so that a page can start at any of them.
    "due_rank": lambda task: day_number(task.due_on) if task.due_on else 10**8 + task.id,
    "work_folder": lambda task: task.work and task.work.folder,
    "handed_in_by": lambda task: task.work.session if task.work and task.in_review and task.active else None,
    "tag_keys": lambda task: _keys_as_json(task.tags),
    "project_key": lambda task: name_key(task.project),
    "assignee_key": lambda task: name_key(task.assignee),
}

COLUMNS = (*Task._fields, *DERIVED)
WHOLE = ", ".join(f"t.{name}" for name in Task._fields)
# For lists, which leave the description out. A write sends only changed columns, so it cannot lose one.
BRIEF = WHOLE.replace("t.description", "''")


def dump_json(value: object) -> str:
    return to_json(value).decode()


def load_json(text: str) -> Any:
    # Left to itself pydantic keeps the last 16,384 short texts, strewn over megabytes.
    return from_json(text, cache_strings="keys")


def to_plain(name: str, value: Any) -> Any:
    """A record goes without its unset parts: a row that grows less splits fewer pages."""
    if name not in _RECORDS or value is None:
        return value
    parts, defaults = zip(value._fields, value, strict=True), value._field_defaults
    return {part: held for part, held in parts if held is not None or defaults.get(part, ...) is not None}


def from_plain(name: str, plain: Any) -> Any:
    if not plain:
        return () if name in _LISTS else plain
    return _REVIVERS[name](plain) if name in _REVIVERS else plain


def tag_keys(tags: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(map(name_key, tags)))


def to_row(task: Task) -> list[Any]:
    row: list[Any] = list(task)
    for index, name in _JSON_AT:
        row[index] = _as_json(name, row[index])
    return row + [derive(task) for derive in DERIVED.values()]


def changed_cells(before: Task, after: Task) -> dict[str, Any]:
    """By column."""
    fields = zip(Task._fields, before, after, strict=True)
    cells: dict[str, Any] = {name: new for name, old, new in fields if old != new}
    for name in [name for name in cells if name in _REVIVERS]:
        cells[name] = _as_json(name, cells[name])
    for name, derive in DERIVED.items():
        if (value := derive(after)) != derive(before):
            cells[name] = value
    return cells


def _as_json(name: str, value: Any) -> str | None:
    return dump_json(to_plain(name, value)) if value else None


def from_row(row: Sequence[Any]) -> Task:
    values = list(row)
    for index, revive, empty in _REVIVERS_AT:
        plain = (text := values[index]) and load_json(text)
        values[index] = revive(plain) if plain else empty
    for index in _FLAGS_AT:
        values[index] = None if values[index] is None else bool(values[index])
    return Task._make(values)
