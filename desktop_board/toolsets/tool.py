"""What a tool is, and how a model's arguments become its parameters."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal, NamedTuple

from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError, invalid
from desktop_board.service.runtime.board import Board
from desktop_board.toolsets.waiting import NEXT_OFFER, SILENT_CLIENTS

Arguments = dict[str, Any]
Task = Mapping[str, Any]
Schema = dict[str, Any]
Effect = Literal["reads", "writes", "destroys"]


# Names that models carry over from the HTTP routes or from other boards. Keys are folded as in `_folded`.
_SYNONYMS = (
    ("id", "taskid"),
    ("title", "subject"),
    ("assignee", "owner"),
    ("status", "statusid"),
    ("at", "remindat"),
)


class ToolCall:
    """One tool call's way to the board, as its caller."""

    def __init__(self, board: Board, caller: Caller, client: str | None = None) -> None:
        self._board = board
        self.caller = caller
        self.is_dropped_silently = client in SILENT_CLIENTS

    async def __call__(self, operation: str, /, **params: Any) -> Any:
        sent = {name: value for name, value in params.items() if value is not None}
        return await self._board.call(operation, sent, self.caller)

    async def wait_for_offer(self, **params: Any) -> bool:
        """Whether claim-next has a task for these parameters before their `wait` is over. It claims none."""
        return (await self._board.execute(NEXT_OFFER, params, self.caller)).result is not None

    def session_id(self) -> str:
        if self.caller.agent_session is None:
            advice = "Send an X-Board-Session header, or use `desktop-board mcp`."
            raise BoardError("invalid_request", f"This needs a session, and the call names none. {advice}")
        return self.caller.agent_session

    async def session(self) -> dict[str, Any] | None:
        if self.caller.agent_session is None:
            return None
        found: dict[str, Any] = await self("session_show", id=self.caller.agent_session)
        return found

    async def project(self) -> str | None:
        session = await self.session()
        return session["project"] if session else None


class Tool(NamedTuple):
    name: str
    description: str
    run: Callable[[ToolCall, Arguments], Awaitable[str | list[str]]]
    parameters: Mapping[str, Schema]
    required: tuple[str, ...] = ()
    effect: Effect = "writes"
    # Accepted, but not worth their bytes in every model request.
    unlisted: tuple[str, ...] = ()
    # These reach `run` even when empty, for a tool that has no other way to empty a field.
    may_be_empty: tuple[str, ...] = ()

    def input_schema(self) -> Schema:
        # Left open to further keys: Gemini's hook adds `_session` before the arguments are checked.
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": dict(self.parameters), **required}

    def read(self, arguments: Mapping[str, Any]) -> Arguments:
        """Under the parameters' own names. The board checks the values."""
        names = {_folded(name): name for name in (*self.parameters, *self.unlisted)}
        for one, other in _SYNONYMS:
            if one in names or other in names:
                names = {one: names.get(other, ""), other: names.get(one, "")} | names
        read: Arguments = {}
        for key, value in given(arguments).items():
            if _folded(key) not in names:
                raise invalid(key, f"{self.name} takes {', '.join(self.parameters) or 'no arguments'}.")
            name = names[_folded(key)]
            if read.setdefault(name, value) != value:
                raise invalid(key, f"it is another name for {name}, which has a different value. Give one.")
        require(read, *self.required)
        return {name: arguments[name] for name in self.may_be_empty if arguments.get(name) in ("", [])} | read


class ToolSet(NamedTuple):
    instructions: str
    tools: tuple[Tool, ...]
    appends_notices: bool = False


def given(arguments: Mapping[str, Any]) -> Arguments:
    """Some models fill every parameter, with an empty value for those that they do not mean."""
    return {key: value for key, value in arguments.items() if value not in (None, "", [])}


def require(arguments: Arguments, *names: str) -> None:
    for name in names:
        if name not in arguments:
            raise invalid(name, "it is required.")


def choice(arguments: Arguments, name: str, valid: tuple[str, ...], default: str) -> str:
    chosen = str(arguments.pop(name, default)).strip().lower()
    if chosen not in valid:
        raise invalid(name, f"use one of {', '.join(valid)}.")
    return chosen


def _folded(name: str) -> str:
    return name.replace("_", "").lower()


def typed(kind: str, description: str = "", **more: Any) -> Schema:
    return {"type": kind, **({"description": description} if description else {}), **more}


def one_of(*values: str) -> Schema:
    return typed("string", enum=list(values))


def list_of(kind: str, description: str = "") -> Schema:
    return typed("array", description, items={"type": kind})
