"""What one operation works with, and what it leaves for the board to pass on after the commit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, tzinfo
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

from desktop_board.domain.caller import Caller
from desktop_board.domain.clock import HOUR, Clock, Millis
from desktop_board.domain.days import LocalDay
from desktop_board.domain.errors import BoardError
from desktop_board.domain.session import Session
from desktop_board.domain.status import Status
from desktop_board.domain.when import Moment
from desktop_board.domain.work import Work
from desktop_board.paths import Home
from desktop_board.service.data.import_progress import ImportProgress
from desktop_board.service.reminders.phrases import Moments
from desktop_board.service.requests.open_requests import OpenRequests
from desktop_board.service.review.folders import Folders
from desktop_board.service.schemas.inputs.base import Phrase
from desktop_board.service.sessions.call_bindings import CallBindings
from desktop_board.service.sessions.live_details import LiveDetails
from desktop_board.settings import Settings
from desktop_board.store.backups import Backups
from desktop_board.store.store import Store

Reading = TypeVar("Reading")


class Host(Protocol):
    """The running board, as far as an operation may reach it."""

    home: Home
    clock: Clock
    settings: Settings
    storage_error: str | None
    call_bindings: CallBindings
    requests: OpenRequests
    live_details: LiveDetails
    folders: Folders
    backups: Backups
    # The file to take a snapshot of. The one in the home may have been replaced.
    database_path: Callable[[], str]
    import_progress: ImportProgress

    def change_settings(self, changes: Mapping[str, Any]) -> Callable[[], None]:
        """Returns what takes the change back."""

    def show_window(self, task_id: int | None, *, quick_add: bool) -> bool: ...

    def has_own_window(self) -> bool: ...

    def is_listening(self, session_id: str) -> bool:
        """Whether a call is waiting for the session's notices."""

    def is_copying(self, task_id: int) -> bool:
        """Whether a copy of the task's changes is still being made."""

    def set_lasting_storage_error(self, error: str | None) -> None: ...

    def request_stop(self) -> None: ...


class WorkChange(NamedTuple):
    """Work on a task has begun or ended, so its repository has to be looked at."""

    task_id: int
    work: Work
    ended: bool
    # Where the one who ended it stands, if the work was theirs.
    caller_in: str | None = None
    # The person who ends an agent's claim changes no file next, so need not wait.
    holds_reply: bool = True
    # Where the claim that has ended was made.
    claimed_in: str | None = None
    # What the task remembered before the claim that has begun, and whether it was sent back from there.
    before: Work | None = None
    sent_back: bool = False


@dataclass(slots=True)
class Changes:
    events: bool = False
    # A task has become one that claim-next could give.
    offers: bool = False
    posts: bool = False
    statuses: bool = False
    # Also stands for the board's storage error.
    settings: bool = False
    session_list: bool = False
    requests: bool = False
    # Sessions whose presence or cards changed, so that what they need of the person may have.
    sessions: set[str] = field(default_factory=set)
    inboxes: set[str] = field(default_factory=set)
    saved_sessions: dict[str, Session] = field(default_factory=dict)
    # Changes of what is kept in memory. They wait for the commit, since a write may run twice or fail.
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    work: list[WorkChange] = field(default_factory=list)
    # The soonest new job for the scheduler.
    due_at: Millis | None = None

    def due(self, at: Millis | None) -> None:
        if at is not None and (self.due_at is None or at < self.due_at):
            self.due_at = at

    def session(self, session_id: str) -> None:
        self.sessions.add(session_id)
        self.session_list = True


class Call:
    def __init__(
        self,
        host: Host,
        store: Store,
        caller: Caller,
        moments: Moments | None = None,
        prepared: Any = None,
    ) -> None:
        self.host = host
        self.store = store
        self.caller = caller
        self.now = host.clock.now()
        self.changes = Changes()
        # What the caller signs with; its session may refine that.
        self.name = caller.agent or caller.session
        # The claimId that the caller has shown, if any.
        self.claim_id: str | None = None
        # Undoes what the operation did outside the database, should the commit fail.
        self.take_back: Callable[[], None] | None = None
        # What the operation's `prepare` returned.
        self.prepared = prepared
        self._moments = moments or {}

    @property
    def settings(self) -> Settings:
        return self.host.settings

    @property
    def stay(self) -> Millis:
        """How long a finished task stays on the board."""
        return round(self.settings.archive_after_hours * HOUR)

    @cached_property
    def statuses(self) -> list[Status]:
        return self.store.statuses.all()

    @cached_property
    def zone(self) -> tzinfo:
        return self.host.clock.zone()

    @cached_property
    def today(self) -> LocalDay:
        return LocalDay.at(self.now, self.zone)

    def system_status(self, base: str) -> Status:
        return next(status for status in self.statuses if status.id == base)

    def status_on(self, base: str, *, staying_in: str) -> Status:
        """A card that is already in a status of the right base stays there."""
        present = next(status for status in self.statuses if status.id == staying_in)
        return present if present.base == base else self.system_status(base)

    def moment(self, phrase: Phrase) -> Moment:
        return self.reading(phrase, Moment)

    def day(self, phrase: Phrase) -> str:
        return self.reading(phrase, date).isoformat()

    def reading(self, phrase: Phrase, kind: type[Reading]) -> Reading:
        reading = self._moments[phrase]
        if isinstance(reading, BoardError):
            raise reading
        assert isinstance(reading, kind)
        return reading
