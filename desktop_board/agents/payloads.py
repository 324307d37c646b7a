"""Reading what the clients' payloads have in common. Hooks load this."""

from __future__ import annotations

from desktop_board.agents.agent_client import WAKE_WORDS, Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from desktop_board.agents.agent_client import Payload
    from desktop_board.client._replies import Decision

# Of a session's subagents, and of its background commands.
MOST_RUNNING = 100
_MOST_STEPS = 100
STEP_STATUSES = ("pending", "in_progress", "completed")


def started(payload: Payload, follows: str | None) -> Signal:
    # Compacting happens in the middle of a turn: the model needs the summary again, but is not idle.
    event = None if payload.get("source") == "compact" else "session_started"
    return Signal(event, fields={"follows": follows}, takes_notices=True, wants_summary=True)


def ended(payload: Payload) -> Signal:
    return Signal("session_ended", fields={"replaced": payload.get("reason") in ("clear", "resume")})


def prompted(prompt: str) -> Signal:
    if prompt.startswith(WAKE_WORDS):
        return Signal("turn_started", takes_notices=True)
    return Signal("user_message", fields={"title": first_line(prompt, 120)}, takes_notices=True)


def last_message(payload: Payload, key: str) -> dict[str, object]:
    return {"last_message": text_in(payload, key).strip()[:2000].encode("utf-8", "replace").decode()}


def steps_in(payload: Payload, tool: str, list_key: str, text_key: str) -> dict[str, object]:
    """The client's own todo list, if this is the tool that writes it whole."""
    is_that_tool = payload.get("tool_name") == tool
    return steps_of(nested(payload, "tool_input", list_key), text_key) if is_that_tool else {}


def steps_of(items: object, text_key: str) -> dict[str, object]:
    if not isinstance(items, list):
        return {}
    steps = [
        {"text": first_line(text_in(item, text_key), 200), "status": item["status"]}
        for item in items
        if isinstance(item, dict) and item.get("status") in STEP_STATUSES
    ]
    return {"steps": steps[:_MOST_STEPS]}


def denial(decision: Decision) -> str:
    """What the model reads."""
    return "The user denied this." + (f" Their reason: {decision['reason']}" if decision["reason"] else "")


def prompt_id(asked: object) -> dict[str, object]:
    """Tools run side by side, and a request has no id. One byte of a checksum gives no command away."""
    from zlib import crc32

    return {"prompt_id": f"{crc32(ascii(asked).encode()) & 0xFF:02x}"}


def text_in(payload: Payload, key: str) -> str:
    value = payload.get(key)
    return value if isinstance(value, str) else ""


def first_line(text: str, limit: int) -> str:
    line = "".join(text.lstrip()[:limit].splitlines()[:1])
    return line.encode("utf-8", "replace").decode().strip()


def error_line(error: str) -> str:
    return first_line(error, 500)


def seconds_at(timestamp: str) -> float:
    from datetime import datetime

    return datetime.fromisoformat(timestamp).timestamp()


def nested(value: Any, *keys: str) -> Any:
    """What these keys lead to, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
