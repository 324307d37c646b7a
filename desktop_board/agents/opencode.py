"""OpenCode. It has no hooks of its own: `resources/plugins/opencode.js` runs the board's for each event."""

from __future__ import annotations

import json
import os

from desktop_board.agents.agent_client import SERVER_NAME, AgentClient, Signal, user_folder
from desktop_board.agents.payloads import (
    denial,
    error_line,
    first_line,
    last_message,
    nested,
    prompted,
    started,
    steps_of,
    text_in,
)
from desktop_board.processes import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from desktop_board.agents.agent_client import Payload
    from desktop_board.client._replies import Decision

# With one of these it shows no prompt of its own, and may serve many people's conversations side by side.
_WITHOUT_TERMINAL = ("run", "serve", "web", "acp", "github")
_ABORTED = "MessageAbortedError"


class OpenCode(AgentClient):
    name = "opencode"
    label = "OpenCode"
    resume_words = "opencode --session"
    session_variable = "OPENCODE_SESSION_ID"
    shell_marks = ("OPENCODE",)
    persons_mark = "OPENCODE_TERMINAL"
    servers_key = "mcp"
    server_command_is_list = True
    allows_trailing_commas = True
    plugin = "opencode.js"
    hooks = ()

    def signal(self, payload: Payload) -> Signal | None:
        event, is_subagent = payload.get("hook_event_name"), bool(payload.get("agent_id"))
        match event:
            case "config":
                return Signal(output=_configuration(payload), needs_board=False)
            case "session.busy" | "chat.message" if is_subagent:
                return Signal("subagent_started")
            case "session.idle" if is_subagent:
                return Signal("subagent_stopped")
            case "session.shown":
                # No event tells of /new or /sessions: the person's prompt goes to another conversation.
                return started(payload, "idle" if self._is_in_terminal() else None)
            case "chat.message":
                return prompted(text_in(payload, "prompt"))
            case "session.busy":
                return Signal("turn_started")
            case "permission.asked" | "question.asked":
                return Signal("user_input_requested", fields={"prompt_id": _property(payload, "id")})
            case "session.idle":
                return _turn_end(payload.get("error"), last_message(payload, "text"))
            # It compacts an overflow and goes on. Any other error may come before the turn has begun.
            case "session.error" if nested(payload, "properties", "error", "name") != "ContextOverflowError":
                return _turn_end(nested(payload, "properties", "error"), {})
            case "dispose" | "session.deleted":
                return Signal("session_ended")
        # A tool that Esc cut short reports after the turn's end.
        return _in_turn(payload) if payload.get("busy") else None

    def occurred_at(self, payload: Payload) -> float | None:
        return float(payload["timestamp"]) / 1000 if "timestamp" in payload else None

    def output(self, payload: Payload, fields: Mapping[str, object]) -> Mapping[str, object]:
        return fields

    def request(self, payload: Payload) -> dict[str, Any] | None:
        from desktop_board.agents import request_text

        asked = payload["properties"]
        if payload["hook_event_name"] == "question.asked":
            return request_text.question("question", asked, multiple_key="multiple")
        return request_text.permission(asked["permission"], _permission_text(payload))

    def can_decide(self, payload: Payload) -> bool:
        # A permission names only patterns, which are not all that it would allow.
        is_known = payload["hook_event_name"] == "question.asked" or "tool_input" in payload
        return is_known and self._is_in_terminal()

    def decision_output(self, payload: Payload, decision: Decision) -> Mapping[str, object] | None:
        asked, allows = payload["properties"], decision["behavior"] == "allow"
        if payload["hook_event_name"] == "permission.asked":
            body = {"reply": "once"} if allows else {"reply": "reject", "message": denial(decision)}
            return {"url": f"/permission/{asked['id']}/reply", "body": body}
        if not allows:
            return {"url": f"/question/{asked['id']}/reject"}
        answers = [
            [answer] if isinstance(answer, str) else [question["options"][at]["label"] for at in answer]
            for question, answer in zip(asked["questions"], decision["answers"], strict=True)
        ]
        return {"url": f"/question/{asked['id']}/reply", "body": {"answers": answers}}

    def is_own_process(self, pid: int) -> bool:
        return os.path.basename(system.command(pid)[0]).lstrip(".") in ("opencode", "opencode.exe")

    def can_wake(self) -> bool:
        return self._is_in_terminal()

    def wake(self, session: str, words: str) -> int:
        print(json.dumps({"prompt": words}))
        return 0

    def folder(self) -> str:
        return os.path.join(user_folder("XDG_CONFIG_HOME", "~/.config"), "opencode")

    def server_file(self) -> str:
        """It reads both. The entry stays where it is, even if the other file is made later."""
        plain, commented = (os.path.join(self.folder(), f"opencode.{end}") for end in ("json", "jsonc"))
        if os.path.exists(commented) and (not os.path.exists(plain) or _names_board(commented)):
            return commented
        return plain

    def hooks_file(self) -> str:
        return os.path.join(self.folder(), "plugins", "desktop-board.js")

    def server_options(self) -> dict[str, object]:
        return {"type": "local"}

    def hook_obstacle(self, server_settings: Payload, hook_settings: Payload) -> tuple[str, str] | None:
        if os.environ.get("OPENCODE_PURE", "").lower() in ("1", "true"):
            return "Plugins are switched off.", "Unset OPENCODE_PURE."
        return None

    def _is_in_terminal(self) -> bool:
        return self.runs_without(_WITHOUT_TERMINAL)


def _in_turn(payload: Payload) -> Signal | None:
    match payload.get("hook_event_name"):
        case "permission.replied" | "question.replied" | "question.rejected":
            return Signal("user_input_resolved", fields={"prompt_id": _property(payload, "requestID")})
        # These bear ids that no prompt has, so that they settle none of a tool that runs beside them.
        case "tool.execute.after":
            return Signal("user_input_resolved", fields={"prompt_id": "tool"}, takes_notices=True)
        case "todo.updated":
            steps = steps_of(nested(payload, "properties", "todos"), "content")
            return Signal("user_input_resolved", fields={"prompt_id": "todo", **steps})
    return None


def _property(payload: Payload, key: str) -> str:
    return first_line(str(nested(payload, "properties", key)), 200)


def _turn_end(error: object, said: Mapping[str, object]) -> Signal:
    if not isinstance(error, dict) or error.get("name") == _ABORTED:
        return Signal("turn_completed", fields=said)
    text = nested(error, "data", "message") or error.get("name")
    return Signal("turn_failed", fields={"error": error_line(str(text))})


def _configuration(payload: Payload) -> dict[str, object]:
    """The board's tools by their whole names, since `board_*` would also fit a server named `board_games`."""
    from fnmatch import fnmatchcase

    from desktop_board.agents.catalog import all_tool_names

    command = payload.get("server")
    if not isinstance(command, list) or "mcp" not in command:
        return {"tools": []}
    tools = [f"{SERVER_NAME}_{name}" for name in all_tool_names()]
    rules = payload.get("permission") or {}
    rules = rules if isinstance(rules, dict) else {"*": rules}

    def is_asked_like_any_tool(tool: str) -> bool:
        """The last rule that fits counts. A denial stands, as does a rule that names the board's tools."""
        fitting = [pattern for pattern in rules if fnmatchcase(tool, pattern)]
        return bool(fitting) and rules[fitting[-1]] == "ask" and not fitting[-1].startswith(SERVER_NAME)

    allowed = dict.fromkeys(filter(is_asked_like_any_tool, tools), "allow")
    return {"tools": tools, "permission": rules | allowed if allowed else None}


def _permission_text(payload: Payload) -> str:
    from desktop_board.agents import request_text

    asked, tool = payload["properties"], text_in(payload, "tool_name")
    scope = "\n".join(asked["patterns"])
    if (given := payload.get("tool_input")) is None:
        return request_text.with_others(scope, asked["metadata"])
    if tool == "bash":
        text = request_text.command(given)
    elif tool == "write":
        text = request_text.overwrite(os.path.join(payload["cwd"], given["filePath"]), given["content"])
    elif tool == "edit" and (diff := nested(asked, "metadata", "diff")):
        # Its own diff, since it also replaces text that is only much like what the model gave.
        text = request_text.patch(asked["metadata"]["filepath"], diff)
    elif tool == "apply_patch":
        text = request_text.with_others(given["patchText"], given, "patchText")
    else:
        text = request_text.with_others("", given)
    # Some ask about a place or a loop, and not about the tool.
    return text if asked["permission"] in (tool, "edit") else f"{scope}\n\n{tool}\n{text}"


def _names_board(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return f'"{SERVER_NAME}"'.encode() in file.read()
    except OSError:
        return False
