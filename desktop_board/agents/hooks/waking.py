"""Waits beside an idle session for a notice that may wake it, then has its client start a turn."""

from __future__ import annotations

import json
import os
import sys
import time
from urllib.parse import quote

from desktop_board import processes
from desktop_board.agents.agent_client import WAKE_WORDS, AgentClient
from desktop_board.agents.hooks import session_files
from desktop_board.client import BoardError, Client
from desktop_board.paths import Home, write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from desktop_board.client import Notice
    from desktop_board.client._replies import SessionDetail

_LONGEST_WAIT_SECONDS = 86_000
_POLL_SECONDS = 30
_RETRY_SECONDS = 5
_START_SECONDS = 10


class Waiter:
    """Each turn's end starts another. A file per session names the newest, and the others retire."""

    def __init__(self, client: AgentClient, home: Home, session: str, process: str | None) -> None:
        self._client = client
        self._home = home
        self._session = session
        self._process = process
        self._inbox = Client(home=home.folder, session=session, agent=client.name)
        # Anonymous, so that watching a session does not keep it alive.
        self._observer = Client(home=home.folder)
        self._folder = session_files.folder_in(home)
        self._file = os.path.join(self._folder, quote(session, safe="") + ".json")
        self._name = os.urandom(8).hex()

    def start_in_background(self) -> None:
        """For a client with no hook that may wait. The process holds none of the client's pipes."""
        import subprocess

        from desktop_board import program

        command = [*program.command(), "hook", self._client.name, "--wake", "--home", self._home.folder]
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=self._home.folder,
            env=os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"},
            **apart,
        )
        assert process.stdin
        with process.stdin as pipe:
            pipe.write(json.dumps({"session_id": self._session, "client_process": self._process}).encode())

    def run(self, *, after_start: bool = False) -> int:
        """Gives the exit status that the client expects."""
        if after_start:
            self._wait_for_start()
        # The person may write to any idle session, so each has a waiter.
        session = self._observer.session_show(id=self._session)
        if session["presence"] == "ended":
            return 0
        self._take_over()
        deadline = time.time() + _LONGEST_WAIT_SECONDS
        while time.time() < deadline:
            try:
                notices = self._inbox.inbox_read(wake_only=True, wait=_POLL_SECONDS)["notices"]
                session = self._observer.session_show(id=self._session)
            except BoardError as error:
                if (
                    error.code == "session_not_found"
                    or self._is_retired()
                    or not self._outlasts_the_board(session)
                ):
                    return 0
                # The board may be restarting, and an answer given afterwards should still arrive.
                time.sleep(_RETRY_SECONDS)
                continue
            if self._is_retired() or session["presence"] == "ended":
                return 0
            if notices and session["inTurn"]:
                # In a turn its hooks hand notices over. Or the hook that ends the turn is still on its way.
                time.sleep(1)
            elif notices:
                return self._wake(notices)
        return 0

    def _wait_for_start(self) -> None:
        """The hook that tells of the start runs beside this one, and brings what the session inherits."""
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            try:
                if self._observer.session_show(id=self._session)["presence"] != "ended":
                    return
            except BoardError as error:
                if error.code != "session_not_found":
                    raise
            time.sleep(0.2)

    def _outlasts_the_board(self, session: SessionDetail) -> bool:
        """With no board to say that the session has ended, a waiter must not linger for nothing."""
        return not processes.is_gone(self._process) if self._process else session["awaitsWake"]

    def _is_retired(self) -> bool:
        return self._record().get("waiter") != self._name

    def _wake(self, notices: list[Notice]) -> int:
        # The woken turn's hook acknowledges the notice. Should it fail to, waking again would loop at a cost.
        newest = max(notices, key=lambda notice: notice["id"])
        if newest["id"] == self._record().get("wokeFor") or self._client.is_hidden(self._session):
            return 0
        write_atomically(self._file, json.dumps({"wokeFor": newest["id"]}))
        about = f" about task {newest['taskId']}" if newest["taskId"] else ""
        words = f"{WAKE_WORDS}{about}. If it is not shown, call the inbox tool."
        return self._client.wake(self._session, words)

    def _take_over(self) -> None:
        session_files.prepare(self._folder)
        write_atomically(self._file, json.dumps(self._record() | {"waiter": self._name}))

    def _record(self) -> dict[str, Any]:
        try:
            with open(self._file, encoding="utf-8") as file:
                return dict(json.load(file))
        except (OSError, ValueError):
            return {}
