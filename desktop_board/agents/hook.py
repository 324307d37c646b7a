"""`desktop-board hook CLIENT`: tells the board what an agent's session does, and hands it its notices.

It runs inside the user's agent on every event, so it never fails, complains or lingers.
"""

from __future__ import annotations

import _thread
import json
import os
import sys
from contextlib import suppress

from desktop_board.agents.agent_client import hooks_are_off
from desktop_board.agents.clients import CLIENTS, all_clients, client_named
from desktop_board.agents.hooks.forwarder import Forwarder
from desktop_board.agents.hooks.origin import origin
from desktop_board.paths import Home

DEADLINE_SECONDS = 1.0
# Nobody waits for an asynchronous hook.
_ASYNC_DEADLINE_SECONDS = 8.0
_LARGEST_PAYLOAD = 64 << 20
_HELP = f"""\
usage: desktop-board hook {{{",".join(CLIENTS)}}} [--home DIR] [--agent NAME] [--wake | --async]

Read one event of an agent client from standard input and pass it to the board.
`desktop-board connect CLIENT` registers this. DESKTOP_BOARD_HOOKS=off makes it do nothing.

  --agent NAME  the name on the board of another client that sends this client's format
  --wake        wait until the idle session has a waking notice, then start its next turn
  --async       the client does not wait for this hook, and passes its output on later"""


def main(argv: list[str]) -> int:
    if "--help" in argv or "-h" in argv:
        print(_HELP)
        return 0
    if hooks_are_off():
        return 0
    # Whatever goes wrong is the board's trouble, not the agent's; `doctor` is where to look for it.
    with suppress(Exception, KeyboardInterrupt):
        return _run(argv)
    return 0


def _run(argv: list[str]) -> int:
    deadline_lifted = _thread.allocate_lock()
    deadline_lifted.acquire()
    is_async = "--async" in argv
    seconds = _ASYNC_DEADLINE_SECONDS if is_async else DEADLINE_SECONDS
    _thread.start_new_thread(_exit_at_deadline, (deadline_lifted, seconds))
    words, options = _split(argv)
    client, home = client_named(words[0]), Home(options.get("--home"))
    payload = json.loads(sys.stdin.buffer.read(_LARGEST_PAYLOAD).decode("utf-8-sig", "replace"))
    agent = options.get("--agent")
    # It has hooks of its own, and its session would show a second time under another name.
    if agent is None and any(other.runs_hook_of(client.name, payload) for other in all_clients()):
        return 0
    pid, launched_at = origin(client)
    occurred_at = client.occurred_at(payload) or launched_at
    # Another client that borrows this format may itself have been started by this client.
    forwarder = Forwarder(client, home, payload, agent, pid if agent in (None, client.name) else None)
    if "--wake" not in words:
        forwarder.forward(_print, occurred_at, is_async=is_async)
        forwarder.ask(_print, occurred_at, deadline_lifted.release)
        return 0
    deadline_lifted.release()
    return forwarder.wait_and_wake()


def _exit_at_deadline(deadline_lifted: _thread.LockType, seconds: float) -> None:
    """Covers what no socket time-out does: input that never ends, a stuck disk, a reply that trickles."""
    if not deadline_lifted.acquire(timeout=seconds):
        os._exit(0)


def _split(argv: list[str]) -> tuple[list[str], dict[str, str]]:
    words, options = [], {}
    remaining = iter(argv)
    for word in remaining:
        name, equals, value = word.partition("=")
        if name in ("--home", "--agent", "--session"):
            options[name] = value if equals else next(remaining)
        else:
            words.append(word)
    return sorted(words, key=lambda word: word.startswith("-")), options


def _print(text: str) -> None:
    # Unbuffered: a closed pipe must fail here, before the notices are acknowledged, and not again at exit.
    remaining = (text + "\n").encode()
    while remaining:
        remaining = remaining[os.write(sys.stdout.fileno(), remaining) :]
