"""A notice in words."""

from __future__ import annotations

from desktop_board.cli.times import short_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from desktop_board.client._replies import Notice

HEADINGS = ("ID", "Kind", "Task", "Notice", "Since")


def notice_row(notice: Notice) -> list[str]:
    task = "" if notice["taskId"] is None else f"#{notice['taskId']}"
    return [
        str(notice["id"]),
        notice["kind"],
        task,
        WORDS.get(notice["kind"], _about_task)(notice),
        short_time(notice["createdAt"]),
    ]


def _about_task(notice: Notice) -> str:
    return ": ".join(filter(None, (notice["title"], notice["text"])))


def _reminder(notice: Notice) -> str:
    return notice["text"] + (f" ({notice['count']} rounds)" if notice["count"] > 1 else "")


def _posts(notice: Notice) -> str:
    return (f"{notice['count']:,} new tasks, most lately " if notice["count"] > 1 else "") + notice["text"]


def _question(notice: Notice) -> str:
    return _about_task(notice) + (f" [{' | '.join(notice['options'])}]" if notice["options"] else "")


def _review(notice: Notice) -> str:
    return f"{_about_task(notice)} (`show {notice['taskId']}` has every remark)"


def _attention(notice: Notice) -> str:
    """The board puts the cause into words."""
    if notice["cause"] == "dependency_dropped":
        return f"{_about_task(notice)} `edit {notice['taskId']} --deps` changes what it waits for."
    return _about_task(notice)


WORDS: dict[str, Callable[[Notice], str]] = {
    "reminder": _reminder,
    "task_posted": _posts,
    "question": _question,
    "attention": _attention,
    "answer": _about_task,
    "comment": _about_task,
    "message": _about_task,
    "claim_lost": _about_task,
    "review": _review,
}
