"""The agent clients that the board knows."""

from desktop_board.agents.agent_client import AgentClient
from desktop_board.agents.claude import Claude
from desktop_board.agents.codex import Codex
from desktop_board.agents.gemini import Gemini

_KINDS = (Claude, Codex, Gemini)
CLIENTS = tuple(kind.name for kind in _KINDS)


def client_named(name: str) -> AgentClient:
    return _KINDS[CLIENTS.index(name)]()
