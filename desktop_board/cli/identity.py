"""Whom a command acts as."""

import io
import os
import sys

from desktop_board.client._connection import PERSON

_CLIENT_VARIABLES = {"CLAUDE_CODE_SESSION_ID": "claude", "CODEX_SESSION_ID": "codex", "DSH_SESSION_ID": "dsh"}


def identify(session: str | None, agent: str | None) -> tuple[str | None, str | None]:
    """The session and its display name. No session means an anonymous script."""
    agent = agent or os.environ.get("DESKTOP_BOARD_AGENT")
    if chosen := session or os.environ.get("DESKTOP_BOARD_SESSION"):
        return chosen, agent
    for variable, client in _CLIENT_VARIABLES.items():
        if inherited := os.environ.get(variable):
            return inherited, agent or client
    # Gemini CLI runs its model's commands on a pseudo-terminal, and names no session.
    if _input_is_a_terminal() and not os.environ.get("GEMINI_CLI"):
        return PERSON, agent
    return None, agent


def _input_is_a_terminal() -> bool:
    if not sys.stdin.isatty():
        return False
    # On Windows NUL passes for a terminal too, but unlike a real console it is opened as a plain file.
    return sys.platform != "win32" or not isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)
