"""What a subscriber has yet to hear. The journal is its queue, so a slow reader costs no memory."""

import asyncio
import time
from typing import NamedTuple

from desktop_board.domain import limits
from desktop_board.domain.caller import Caller
from desktop_board.domain.event import PERSONS_KINDS
from desktop_board.domain.task import Task
from desktop_board.messages import key_and_values
from desktop_board.service.call import Call, Changes
from desktop_board.service.notices import inbox
from desktop_board.service.requests import requests
from desktop_board.service.schemas import replies
from desktop_board.service.schemas.serializers import event_view, settings_view, status_view, task_view
from desktop_board.service.sessions.views import sessions_on_board
from desktop_board.service.tasks import queries
from desktop_board.store.filters import TaskFilter
from desktop_board.store.journal import JournalRow

# Few enough that a window takes one in without a stall.
_EVENTS_PER_PUSH = 64
_FURTHEST_BEHIND = 10_000
# Changes within this many seconds go out as one push. Nobody follows a burst card by card.
_PAUSE = 0.025
_PAUSE_IN_A_BURST = 0.075
_BURST_EVENTS = 6


class FellBehind(Exception):
    """The subscriber is better off with a new query than with all that it has missed."""


class News(NamedTuple):
    # None if nothing that the subscriber may see has changed.
    push: replies.BoardPush | None
    seq: int
    events_read: int
    more: bool
    # What it cost to read.
    seconds: float


class Subscription:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.has_news = asyncio.Event()
        self.to_show: replies.ShowPush | None = None
        # The parts of the board, other than tasks, that the next push has to send again.
        self.stale: set[str] = set()
        self._wanted = TaskFilter()
        self._seq = 0

    @property
    def searches(self) -> bool:
        return self._wanted.text is not None

    def start(self, wanted: TaskFilter, seq: int) -> None:
        self._wanted, self._seq = wanted, seq

    def notice(self, changes: Changes) -> None:
        notices = self.caller.session in changes.inboxes or (changes.posts and self.caller.agent_session)
        parts = (
            ("statuses", changes.statuses),
            ("sessions", changes.session_list),
            ("notices", notices),
            ("requests", changes.requests and self.caller.is_person),
            ("settings", changes.settings),
        )
        self.stale.update(part for part, changed in parts if changed)
        if self.stale or changes.events:
            self.has_news.set()

    def take_stale(self) -> set[str]:
        """Comes before the read, so that what is committed during it makes for another push."""
        stale, self.stale = self.stale, set()
        self.has_news.clear()
        return stale

    def read_news(self, stale: set[str], call: Call) -> News:
        """Changes nothing, so it may run on a thread, and twice."""
        started = time.thread_time()
        last_seq = call.store.journal.last_seq()
        if last_seq - self._seq > _FURTHEST_BEHIND:
            raise FellBehind
        page = call.store.journal.read(_EVENTS_PER_PUSH, personal_too=True, after=self._seq)
        entries, touched = _with_tasks(call, page.entries)
        more = page.more or len(entries) < len(page.entries)
        seq = entries[-1].event.seq if more else last_seq
        push = self._task_news(call, entries, touched, seq)
        if "statuses" in stale:
            push["statuses"] = [status_view(status) for status in call.statuses]
        if "sessions" in stale:
            push["sessions"] = sessions_on_board(call)
        if "requests" in stale:
            push["requests"] = requests.views(call)
        if "notices" in stale:
            push["notices"] = inbox.unread(call)
            push["noticeTotal"] = inbox.count(call)
        if "settings" in stale:
            push["settings"] = settings_view(call)
            push["trouble"] = call.host.storage_error
            push["troubleWording"] = key_and_values(call.host.storage_error or "")
        has_news = stale or push["events"] or "removed" in push
        return News(push if has_news else None, seq, len(entries), more, time.thread_time() - started)

    def advance(self, news: News) -> float:
        """Moves past the news. Returns the seconds until the next push."""
        self._seq = news.seq
        if news.more:
            self.has_news.set()
            return 0
        # A costly subscription, such as a search of a huge board, must leave most time to the callers.
        usual = _PAUSE_IN_A_BURST if news.events_read > _BURST_EVENTS else _PAUSE
        return min(max(usual, 3 * news.seconds), 1)

    def _task_news(
        self, call: Call, entries: list[JournalRow], touched: list[Task], seq: int
    ) -> replies.BoardPush:
        hidden = {task.id for task in touched if not task.visible_to(self.caller)}
        shown: list[Task] = [task for task in touched if task.id not in hidden and task.shelf != "deleted"]
        early = () if self.caller.is_person else call.store.journal.before_publishing(self._seq + 1, seq)
        told = [each for each in entries if each.event.task_id not in hidden and each.event.seq not in early]
        if not self.caller.is_person:
            told = [each for each in told if each.event.kind not in PERSONS_KINDS]
        push: replies.BoardPush = {
            "type": "task_board_event",
            "events": [event_view(call, entry) for entry in told],
            "tasks": [task_view(call, task) for task in shown],
            "counts": queries.counts_by_status(call, call.store.listing.find(self._wanted)),
            "lastSeq": seq,
        }
        once_public = {event.task_id for event, _ in entries if event.old.get("personal") is False}
        removed = [
            task.id
            for task in touched
            if (task.id in once_public if task.id in hidden else task.shelf == "deleted")
        ]
        if removed:
            push["removed"] = removed
        ids = {task.id for task in shown}
        if ids and (unmatched := ids - call.store.listing.matching_among(self._wanted, ids)):
            push["unmatched"] = sorted(unmatched)
        return push


def _with_tasks(call: Call, entries: list[JournalRow]) -> tuple[list[JournalRow], list[Task]]:
    """The first entries, as many as have their tasks fit one push, and those tasks."""
    touched: dict[int, Task] = {}
    size = 0
    for index, (event, _) in enumerate(entries):
        own = (touched.get(event.task_id) or call.store.tasks.get(event.task_id)) if event.task_id else None
        if own is None:
            continue
        # A parent's counts and workers change with its subtasks, and have no events of their own.
        parents = {each for each in (own.parent, event.old.get("parent")) if each and each not in touched}
        found = [own, *call.store.tasks.many(parents)] if parents else [own]
        new = {task.id: task for task in found if task.id not in touched}
        size += sum(len(task.description.encode()) for task in new.values())
        if touched and new and size > limits.EVENT_PAGE_BYTES:
            entries = entries[:index]
            break
        touched |= new
    return entries, [touched[task_id] for task_id in sorted(touched)]
