"""The board's replies to an MCP client's opening requests, kept on disk.

A client asks for the tools once, as it starts. It must get them then, at once, even if the board is down.
"""

import atexit
import json
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from desktop_board.agents.mcp_exchange import VERSION_KEY, Exchange, Message, meta_of, params_of
from desktop_board.client import NotRunningError
from desktop_board.client._connection import Connection, read_address
from desktop_board.paths import Home, write_atomically

OPENING_METHODS = ("initialize", "server/discover", "tools/list")
_HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
_STATELESS_VERSION = "2026-07-28"
_PATIENCE_SECONDS = 60


class Catalog:
    def __init__(self, home: Home, tools: str) -> None:
        self._home = home
        self._tools = tools
        self._lock = threading.Lock()
        self.file = home.file(f"mcp-{tools}.json")

    def result_for(self, request: Message) -> Any:
        """None if it is not remembered."""
        return self._read().get(_key(request))

    def counter_offer(self) -> Any:
        """What a server says to a handshake in a revision that it does not know: its own newest."""
        return self._read().get(f"initialize {_HANDSHAKE_VERSIONS[-1]}")

    def is_filled(self) -> bool:
        return self._read().keys() >= set(map(_key, _opening_requests()))

    def remember(self, request: Message, reply: Message) -> None:
        if "result" in reply:
            self._store({_key(request): reply["result"]})

    def fill(self) -> None:
        """Ask in every revision. With the board down, a throw-away one answers."""
        try:
            results = self._ask(Connection(self._home.folder))
        except NotRunningError:
            with _scratch_board() as board:
                results = self._ask(board)
        self._store(results)

    def _ask(self, board: Connection) -> dict[str, Any]:
        results = {}
        for request in _opening_requests():
            reply = Exchange(board, self._tools).send(request, _PATIENCE_SECONDS)
            if "result" in reply:
                results[_key(request)] = reply["result"]
        return results

    def _store(self, results: dict[str, Any]) -> None:
        with self._lock:
            known = self._read()
            if known | results != known:
                os.makedirs(self._home.folder, mode=0o700, exist_ok=True)
                write_atomically(self.file, json.dumps(known | results))

    def _read(self) -> dict[str, Any]:
        try:
            with open(self.file, encoding="utf-8") as file:
                return dict(json.load(file))
        except (OSError, ValueError, TypeError):
            return {}


def _key(request: Message) -> str:
    if request["method"] == "initialize":
        return f"initialize {params_of(request).get('protocolVersion')}"
    return f"{request['method']} {meta_of(request).get(VERSION_KEY, 'handshake')}"


def _opening_requests() -> list[Message]:
    client = {"name": "desktop-board", "version": "0"}
    meta = {VERSION_KEY: _STATELESS_VERSION, "io.modelcontextprotocol/clientCapabilities": {}}
    requests: list[tuple[str, dict[str, Any]]] = [
        ("initialize", {"protocolVersion": version, "capabilities": {}, "clientInfo": client})
        for version in _HANDSHAKE_VERSIONS
    ]
    requests += [("tools/list", {}), ("server/discover", {"_meta": meta}), ("tools/list", {"_meta": meta})]
    return [{"jsonrpc": "2.0", "id": 1, "method": method, "params": params} for method, params in requests]


@contextmanager
def _scratch_board() -> Iterator[Connection]:
    """An empty board in a temporary folder. Starting the real one would ring its reminders unseen."""
    import subprocess
    import tempfile

    from desktop_board import program

    environment = {name: value for name, value in os.environ.items() if not name.startswith("DESKTOP_BOARD_")}
    with tempfile.TemporaryDirectory(prefix="desktop-board-", ignore_cleanup_errors=True) as folder:
        process = subprocess.Popen(
            [*program.command(), "serve", "--home", folder],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=environment | {"DESKTOP_BOARD_PORT": "0"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # The relay may be told to exit while one of its threads is here.
        atexit.register(process.terminate)
        try:
            bridge, deadline = Home(folder).bridge, time.monotonic() + _PATIENCE_SECONDS
            while not os.path.exists(bridge):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise NotRunningError(
                        "not_running", "The board does not start. Try `desktop-board serve`."
                    )
                time.sleep(0.05)
            yield Connection(address=read_address(folder))
        finally:
            process.terminate()
            process.wait()
            atexit.unregister(process.terminate)
