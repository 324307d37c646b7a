"""What the board must know about an agent client. Hooks load this, so no dataclasses and no typing."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Mapping
    from typing import Any, Literal

    from desktop_board.client._replies import Decision

    Payload = Mapping[str, Any]
    # An `Observation`'s state, the time in seconds at which it began, and the error of a failed turn.
    Status = tuple[Literal["idle", "working", "waiting", "failed", "approved", "stopped"], float, str | None]

SERVER_NAME = "board"
# Ends the line of a hook whose failure would deny a tool, as it would once the board is uninstalled.
NEVER_FAILS = "; exit 0"
WAKE_WORDS = "Desktop Board has a notice for you"


class Hook:
    """One entry in a client's hook settings. `options` go into it as they are."""

    def __init__(
        self,
        event: str,
        *,
        matcher: str | None = None,
        wakes: bool = False,
        ignores_sigterm: bool = False,
        ending: str = "",
        **options: object,
    ) -> None:
        self.event = event
        self.matcher = matcher
        self.wakes = wakes
        self.ignores_sigterm = ignores_sigterm
        # What follows the command in this hook's line, in any shell.
        self.ending = ending
        self.options = options
        self.is_async = bool(options.get("async"))
        # What tells it from the client's other hooks, whatever the person has changed in it.
        self.key = (event, wakes)


class Version:
    """What one version of the board writes into a client's settings, beside its commands."""

    def __init__(self, hooks: tuple[Hook, ...], server_options: Mapping[str, object]) -> None:
        self.hooks = hooks
        self.server_options = server_options


class Signal:
    """What one run of a hook means. Nothing of the payload reaches the board but what is in here."""

    def __init__(
        self,
        event: str | None = None,
        *,
        fields: Mapping[str, object] | None = None,
        takes_notices: bool = False,
        wants_summary: bool = False,
        starts_waiter: bool = False,
        call_id: str | None = None,
        output: Mapping[str, object] | None = None,
        needs_board: bool = True,
    ) -> None:
        self.event = event
        self.fields = fields or {}
        self.takes_notices = takes_notices
        self.wants_summary = wants_summary
        self.starts_waiter = starts_waiter
        self.call_id = call_id
        self.output = output
        # Whether the output is kept back while no board runs.
        self.needs_board = needs_board


class AgentClient(ABC):
    name: str
    label: str
    hooks: tuple[Hook, ...]
    # What reopens a session, before its id.
    resume_words: str | None = None
    # What its model's shell has: a variable with the session's id, and others that only mark that shell.
    session_variable: str | None = None
    shell_marks: tuple[str, ...] = ()
    # Set where the person has opened a terminal inside the client, which has its marks too.
    persons_mark: str | None = None
    # When the hooks or the server's options change, the released ones go here, newest first.
    # `connect` needs them to tell what it wrote from what the person has changed.
    earlier_versions: tuple[Version, ...] = ()
    turn_key: str | None = None
    # Whether its status file says what it does now, and not only what has happened.
    has_live_status = False
    servers_key = "mcpServers"
    # Whether the server's `command` holds its arguments too.
    server_command_is_list = False
    allows_trailing_commas = False
    # A file in `resources/plugins/` that is written as the hooks file, for a client that takes code.
    plugin: str | None = None
    # Whether hooks stand in groups, which hold the matcher.
    groups_hooks = True
    hooks_file_version: int | None = None
    permission: str | None = None
    windows_shell_is_powershell = True
    # Whether a hook may be a `command` with `args`, which no shell reads. Used on Windows.
    has_exec_form = False
    # Whether a hook that changes its place in the file must be trusted again.
    trusts_by_position = False
    after_connecting: tuple[str, ...] = ()
    # In a hook, the client's process, if it was found.
    pid: int | None = None

    @abstractmethod
    def signal(self, payload: Payload) -> Signal | None:
        """None for an event that means nothing to the board."""

    @abstractmethod
    def folder(self) -> str:
        """Where the client keeps the user's settings."""

    @abstractmethod
    def server_file(self) -> str: ...

    @abstractmethod
    def hooks_file(self) -> str: ...

    @abstractmethod
    def server_options(self) -> dict[str, object]:
        """What its MCP entry holds beside the command."""

    @abstractmethod
    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        """Why the client will not run hooks that are in place, and the remedy."""

    def versions(self) -> tuple[Version, ...]:
        return Version(self.hooks, self.server_options()), *self.earlier_versions

    def normalized(self, payload: Payload) -> Payload:
        """With `hook_event_name`, `cwd`, the main session's `session_id`, and a subagent's `agent_id`."""
        return payload

    def occurred_at(self, payload: Payload) -> float | None:
        """In seconds, where the client says. Otherwise an event has the time of its hook's launch."""
        return None

    def output(self, payload: Payload, fields: Mapping[str, object]) -> Mapping[str, object]:
        """What a hook prints to give the client these fields, such as `additionalContext`."""
        return {"hookSpecificOutput": {"hookEventName": payload["hook_event_name"], **fields}}

    def runs_hook_of(self, client: str, payload: Payload) -> bool:
        """Whether this client has started a hook that was meant for that one."""
        return False

    def shell_session(self) -> str | None:
        """The session in whose shell this process runs."""
        return os.environ.get(self.session_variable) if self.session_variable else None

    def runs_without(self, words: Container[str]) -> bool:
        """Whether its process is known, and was started with none of these."""
        from desktop_board.processes import system

        try:
            command = system.command(self.pid) if self.pid else []
        except OSError:
            return False
        return bool(command) and not any(word.partition("=")[0] in words for word in command[1:])

    def is_own_process(self, pid: int) -> bool:
        """Whether this ancestor of a hook is the client. Never a shell or a wrapper, which ends sooner."""
        return False

    def terminals(self, pid: int, folder: str) -> list[int]:
        """For a client whose hooks run apart from its terminal: the processes that may show the session."""
        return []

    def status_file(self, payload: Payload, pid: int) -> str | None:
        return None

    def read_status(self, tail: bytes, session: str, changed_at: float) -> Status | None:
        """What the end of that file says beyond the hooks. The board calls it, and survives any error."""
        return None

    def is_approved_command(self, child: int, askers: Container[str]) -> bool:
        """Whether this new child of the client is a command that one of these had to ask for."""
        return False

    def request(self, payload: Payload) -> dict[str, Any] | None:
        """What a `user_input_requested` asks, as `request_open` takes it. See `request_text.py`."""
        return None

    def can_decide(self, payload: Payload) -> bool:
        """Only where the terminal's own prompt stays usable while the hook waits."""
        return False

    def decision_output(self, payload: Payload, decision: Decision) -> Mapping[str, object] | None:
        """What the hook prints to carry out the person's decision."""
        return None

    def is_hidden(self, session: str) -> bool:
        """Whether its terminal may have gone on to another conversation without saying so."""
        return False

    def can_wake(self) -> bool:
        return False

    def wake(self, session: str, words: str) -> int:
        """Start a turn in an idle session, from the waiting process. Gives that process's exit status."""
        return 0


def hooks_are_off() -> bool:
    return os.environ.get("DESKTOP_BOARD_HOOKS", "").strip().lower() in ("off", "0", "false", "no")


def user_folder(variable: str, default: str) -> str:
    return os.path.abspath(os.path.expanduser(os.environ.get(variable) or default))
