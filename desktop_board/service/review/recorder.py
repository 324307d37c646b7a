"""Notes a task's base commit after its claim, and saves a copy of its changes when the claim ends."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from desktop_board.domain.work import Work
from desktop_board.repositories.changes import Reading
from desktop_board.repositories.reader import oldest_change
from desktop_board.service.call import Call, WorkChange
from desktop_board.service.review import reading
from desktop_board.service.review.work import Subject, overlaps_another, subject_of
from desktop_board.service.schemas.review_replies import work_view
from desktop_board.service.tasks.writes import record_derived

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Transact = Callable[[Callable[[Call], Any]], Awaitable[Any]]

# How long the agent's reply is held, so that it does not go on before its repository has been looked at.
_SECONDS_FOR_BASE = 0.2
_SECONDS_FOR_COPY = 2.0


class Recorder:
    def __init__(self, transact: Transact) -> None:
        self._transact = transact
        # By task, its latest job and when a reply stops waiting for that.
        self._jobs: dict[int, tuple[asyncio.Task[Work | None], float]] = {}
        self._copying: set[int] = set()
        self._running: set[asyncio.Task[Any]] = set()
        # Apart, so that a large repository holds up no claim, and a run of claims no copy.
        self._copiers = ThreadPoolExecutor(3, "copier")
        self._checker = ThreadPoolExecutor(1, "checker")
        self._checking = asyncio.Lock()
        self._to_check: dict[str, list[tuple[int, Work, float]]] = {}

    def follow(self, change: WorkChange) -> None:
        previous = self._jobs.get(change.task_id)
        job = self._start(self._run(change, previous[0] if previous else None))
        seconds = _SECONDS_FOR_COPY if change.ended else _SECONDS_FOR_BASE
        self._jobs[change.task_id] = job, time.monotonic() + seconds * change.holds_reply
        if change.ended:
            self._copying.add(change.task_id)

    def is_copying(self, task_id: int) -> bool:
        return task_id in self._copying

    async def settle(self, reply: Any) -> None:
        """Waits for what a write has set off, and brings the work in its reply up to date."""
        if not self._jobs or not isinstance(reply, dict):
            return
        for task in reply.get("results", [reply]):
            if isinstance(task, dict) and task.get("work") and (entry := self._jobs.get(task["id"])):
                job, until = entry
                self._jobs[task["id"]] = job, 0  # No other caller waits for it.
                await asyncio.wait([job], timeout=max(0, until - time.monotonic()))
                if job.done() and not job.cancelled() and (work := job.result()):
                    task["work"] = work_view(work)

    async def close(self) -> None:
        """A copy that is nearly made is still saved."""
        if self._jobs:
            await asyncio.wait([job for job, _ in self._jobs.values()], timeout=_SECONDS_FOR_COPY)
        for job in self._running:
            job.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        for pool in (self._copiers, self._checker):
            pool.shutdown(wait=False, cancel_futures=True)

    def _start(self, job: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        task = asyncio.create_task(job)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def _run(self, change: WorkChange, previous: asyncio.Task[Work | None] | None) -> Work | None:
        try:
            if previous is not None:
                await asyncio.wait([previous])
            return await (self._end(change) if change.ended else self._begin(change))
        except Exception:
            log.exception("The work on task %d could not be recorded", change.task_id)
            return None
        finally:
            if self._jobs[change.task_id][0] is asyncio.current_task():
                del self._jobs[change.task_id]
                self._copying.discard(change.task_id)

    async def _begin(self, change: WorkChange) -> Work | None:
        claimed_at = time.time()
        found = await asyncio.to_thread(reading.at_start, change)
        if found == change.work:
            return None
        values = {"folder": found.folder, "branch": found.branch, "base_commit": found.base_commit}
        work: Work | None = await self._transact(lambda call: _save(call, change.task_id, found, **values))
        if found.folder and change.work.base_commit is None:
            if found.folder not in self._to_check:
                self._start(self._check(found.folder))
            self._to_check.setdefault(found.folder, []).append((change.task_id, found, claimed_at))
        return work

    async def _check(self, folder: str) -> None:
        """Whether the folder had changes at the claim. One look serves all the claims that wait for it."""
        async with self._checking:
            claims = self._to_check.pop(folder)
            oldest = await asyncio.get_running_loop().run_in_executor(self._checker, oldest_change, folder)
        if shared := [(task_id, work) for task_id, work, at in claims if oldest is not None and oldest <= at]:
            await self._transact(lambda call: [_save(call, *each, shared=True) for each in shared])

    async def _end(self, change: WorkChange) -> Work | None:
        def look_up(call: Call) -> Subject | None:
            task = call.store.tasks.get(change.task_id)
            return task and subject_of(call, task, change.caller_in, change.claimed_in)

        subject = await self._transact(look_up)
        if subject is None:
            return None
        here = await asyncio.to_thread(reading.located, subject)
        if here.branch is None and here.head_commit is None and here.base_commit is None:
            return None
        found = await asyncio.get_running_loop().run_in_executor(self._copiers, reading.find, subject, here)
        if found is None:
            return None
        work: Work | None = await self._transact(lambda call: _save_copy(call, change.task_id, *found))
        return work


def _save_copy(call: Call, task_id: int, found: Work, copy: Reading) -> Work | None:
    task = call.store.tasks.get(task_id)
    if task is None or task.work is None or task.work.began_at != found.began_at:
        return None
    call.store.copies.save(task_id, call.now, copy)
    # The check of the claim's folder may have ended only now.
    shared = found.shared or (task.work.shared and task.work.folder == found.folder)
    shared = shared or overlaps_another(call, task, found.folder or "")
    values = {"folder": found.folder, "branch": found.branch, "head_commit": found.head_commit}
    return _save(call, task_id, found, shared=shared, **values)


def _save(call: Call, task_id: int, of: Work, /, **values: Any) -> Work | None:
    task = call.store.tasks.get(task_id)
    if task is None or task.work is None or task.work.began_at != of.began_at:
        return None
    work = task.work._replace(**values)
    if work != task.work:
        record_derived(call, task, task._replace(work=work), "work_recorded")
    return work
