"""Payloads recorded from the real clients, and playing them to a board."""

import json
import sys
from pathlib import Path
from unittest.mock import Mock

from desktop_board.agents.clients import client_named
from desktop_board.agents.hooks.forwarder import Forwarder

PAYLOADS = Path(__file__).parent / "payloads"
FOLDERS = {"claude": "claude-code", "codex": "codex", "gemini": "gemini-cli"}
FOLDERS |= {"opencode": "opencode", "copilot": "copilot-cli"}
# Each client's payload for what they all do.
STEPS = ("start", "prompt", "ask", "stop", "quit", "start after clear")
USUAL = {
    client: dict(zip(STEPS, names.split(), strict=True))
    for client, names in {
        "claude": "SessionStart.startup UserPromptSubmit PermissionRequest.Bash Stop "
        "SessionEnd.other SessionStart.clear",
        "codex": "SessionStart.startup UserPromptSubmit PermissionRequest.Bash Stop "
        "SessionEnd.other SessionStart.clear",
        "gemini": "SessionStart.startup BeforeAgent Notification.ToolPermission.exec AfterAgent "
        "SessionEnd.exit SessionStart.clear",
        "opencode": "session.shown chat.message permission.asked.bash session.idle dispose session.shown",
        "copilot": "SessionStart.new UserPromptSubmit Notification.permission_prompt Stop "
        "SessionEnd.complete SessionStart.new",
    }.items()
}
PROGRAM = [sys.executable, "-m", "desktop_board"]
# The same program with a deadline that a loaded machine cannot miss, for the tests of what it achieves.
PATIENT = [
    sys.executable,
    "-c",
    "import sys; from desktop_board.agents import hook; from desktop_board.__main__ import main\n"
    "hook.DEADLINE_SECONDS = 100; status = main()\n"
    "heavy = {'aiohttp', 'pydantic', 'platformdirs', 'subprocess', 'dataclasses'} & sys.modules.keys()\n"
    # psutil, which stands in for /proc, loads it.
    "heavy -= set() if sys.platform == 'linux' else {'subprocess'}\n"
    "sys.exit(str(heavy) if heavy else status)",
]


def payload(client, name, **changes):
    name = USUAL[client].get(name, name)
    return json.loads((PAYLOADS / FOLDERS[client] / f"{name}.json").read_text("utf-8")) | changes


def names(client):
    return sorted(path.stem for path in (PAYLOADS / FOLDERS[client]).glob("*.json"))


class Agent:
    """One session of a client. Its hooks run in this process, where they have no deadline to miss."""

    def __init__(self, board, client, session="s1", cwd="/home/user/project"):
        self.board, self.client, self.id, self.cwd = board, client, session, cwd
        self.turn, self.pid = 0, None
        self.starts_waiters = False

    def hook(self, name, is_async=False, at=None, **changes):
        """Gives the hook's output, or None."""
        event = payload(self.client, name, session_id=self.id, cwd=self.cwd)
        event |= {key: self.id for key in ("parent_agent_id", "parentAgentId") if key in event}
        if "agent_id" not in event:
            self.turn += event.get("hook_event_name") == "UserPromptSubmit"
            event |= {key: f"turn-{self.turn}" for key in ("prompt_id", "turn_id") if key in event}
        printed = []
        forwarder = Forwarder(client_named(self.client), self.board.home, event | changes, pid=self.pid)
        if not self.starts_waiters:
            forwarder._waiter = Mock()
        forwarder.forward(printed.append, (at or self.board.clock.now()) / 1000, is_async=is_async)
        assert len(printed) <= 1
        output = json.loads(printed[0]) if printed else None
        return output and output.get("hookSpecificOutput", output)

    def context(self, name, **changes):
        return (self.hook(name, **changes) or {}).get("additionalContext")

    def prompt(self, **changes):
        return self.context("prompt", **changes)

    def stop(self):
        self.hook("stop")

    def call(self, operation, **params):
        return self.board.call(operation, session=self.id, agent=self.client, **params)

    def take(self, title="Mend the login"):
        task = self.board.call("task_create", session=self.id, title=title)
        return self.call("task_claim", id=task["id"])["id"]

    @property
    def session(self):
        return self.board.call("session_show", session="user", id=self.id)


def task(board, task_id):
    return board.call("task_show", session="user", id=task_id)
