"""What the demo's agents are saying and asking. That lives in memory, so it is told after the start."""

import asyncio
import contextlib
from typing import Any

from desktop_board.app.core import Core
from desktop_board.app.demo.story import SESSIONS
from desktop_board.domain.caller import Caller
from desktop_board.domain.errors import BoardError

STEPS = (
    ("Read how sessions are stored", "completed"),
    ("Write the schema", "completed"),
    ("Add the SQLite store", "completed"),
    ("Migrate the stored sessions", "in_progress"),
    ("Remove the old files", "pending"),
)
LAST_MESSAGE = "The cart total was read before tax had loaded. Shall I also cover the gift card path?"
COMMAND = "npm install stripe@14 && npm test"


def bring_to_life(core: Core) -> None:
    """Call it once the window is connected: only then can a request be decided."""
    asyncio.run_coroutine_threadsafe(_play(core), core.loop)


async def _play(core: Core) -> None:
    async def tell(session: str, operation: str, **params: Any) -> None:
        caller = Caller(f"demo-{session}", SESSIONS[session][0])
        await core.board.call(operation, {"id": caller.session, **params}, caller)

    steps = [{"text": text, "status": status} for text, status in STEPS]
    with contextlib.suppress(BoardError):  # The board has stopped.
        events: tuple[tuple[str, dict[str, Any]], ...] = (
            ("working", {"type": "subagent_started", "subagent": "schema", "steps": steps}),
            ("working", {"type": "subagent_started", "subagent": "tests"}),
            ("idle", {"type": "turn_completed", "lastMessage": LAST_MESSAGE}),
            ("asking", {"type": "turn_completed"}),
            ("waiting", {"type": "user_input_requested"}),
        )
        for session, event in events:
            await tell(session, "session_event", branch=SESSIONS[session][1], **event)
        await tell("waiting", "request_open", tool="Bash", text=COMMAND, canDecide=True)
