"""A request's day phrases, and the lists by day."""

from datetime import date
from typing import Any

from desktop_board.domain.days import LocalDay
from desktop_board.service.call import Call
from desktop_board.service.schemas.inputs.queries import TaskList
from desktop_board.service.schemas.inputs.task_fields import DayFields
from desktop_board.store import day_filters
from desktop_board.store.day_filters import Ranges
from desktop_board.store.orders import Order


def days_given(call: Call, params: DayFields) -> dict[str, Any]:
    """By their names in `Task`."""
    return {name: call.day(phrase) for name, phrase in params.day_phrases().items()}


def filters_of(call: Call, params: TaskList) -> tuple[Ranges, ...]:
    """The one that is likely to have the fewest tasks comes first."""
    days = days_given(call, params)
    found = []
    if "done_on" in days:
        found.append(day_filters.done_on(LocalDay.of(date.fromisoformat(days["done_on"]), call.zone)))
    for wanted, ranges in (
        (params.with_agents, day_filters.with_agents),
        (params.overdue, lambda: day_filters.overdue(call.today)),
        (params.today, lambda: day_filters.today(call.today)),
    ):
        if wanted is not None:
            found.append(ranges() if wanted else day_filters.outside(ranges()))
    if "due_by" in days:
        found.append(day_filters.due_by(days["due_by"]))
    if params.upcoming:
        found.append(day_filters.upcoming(params.upcoming, call.today))
    return tuple(found)


def order_of(params: TaskList) -> Order:
    if "sort" in params.model_fields_set:
        return params.sort
    if params.parent is not None:
        return "subtask"
    return params.upcoming or ("today" if params.today else params.sort)
