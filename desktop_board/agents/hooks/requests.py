"""Shows the board what a client is asking, and takes the person's decision from it."""

from __future__ import annotations

import json

from desktop_board.client._calls import to_wire
from desktop_board.client._connection import Connection, address_in_variables, read_address
from desktop_board.client._trust import writer_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from desktop_board.client._replies import Decision
    from desktop_board.paths import Home

LONGEST_TEXT = 100_000
_CUT = "\n… The rest is only in the terminal."
_WAIT_SECONDS = 86_400


def truncated(request: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
    """The request as the board takes it, and whether that is all of it."""
    # Half a surrogate pair cannot be sent.
    sendable = json.loads(json.dumps(request, ensure_ascii=False).encode("utf-8", "replace"))
    if len(sendable["text"]) > LONGEST_TEXT:
        sendable["text"] = sendable["text"][: LONGEST_TEXT - len(_CUT)] + _CUT
    return sendable, sendable == request


def is_own_board(home: Home) -> bool:
    """Whether the hook talks to the board that holds this home's lock, on this machine."""
    if address_in_variables():
        return False
    url = read_address(home.folder).url
    return _is_loopback(url) and writer_runs(home.bridge, url)


def wait_for_decision(home: Home, session: str, agent: str, request: Mapping[str, Any]) -> Decision | None:
    """One call, asleep until the request is settled. It is never made again, so no other board can answer."""
    from urllib.parse import quote

    address = read_address(home.folder)
    # Knowing the token proves nothing here, since the agent may know it too.
    address.must_hold_lock = True
    if not _is_loopback(address.url):
        return None
    decision: Decision | None = Connection(session=session, agent=agent, address=address).request(
        "POST",
        f"/sessions/{quote(session, safe='')}/requests",
        to_wire({**request, "can_decide": True}),
        wait=_WAIT_SECONDS,
    )
    return decision


def _is_loopback(url: str) -> bool:
    return url.removeprefix("http://127.0.0.1:").isdigit()
