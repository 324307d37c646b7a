"""Where and when a hook was started: the client's process, and the moment that orders its event."""

from __future__ import annotations

import os
import time
from contextlib import suppress

from desktop_board import processes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.agents.agent_client import AgentClient


def origin(client: AgentClient) -> tuple[int | None, float]:
    """Hooks that run side by side start Python at different speeds, so the time is that of their launch."""
    launched, pid = os.getpid(), None
    with suppress(OSError):
        below = launched
        for ancestor in processes.lineage():
            if ancestor != launched and client.is_own_process(ancestor):
                launched, pid = below, ancestor
                break
            below = ancestor
    with suppress(OSError):
        return pid, time.time() - processes.system.age(launched)
    return pid, time.time()
