"""A session with a process and a status file, as the board's watcher meets it."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from desktop_board.agents.clients import client_named
from desktop_board.domain.clock import to_text
from tests.agents.recorded import Agent

# It starts a child for each line that it is given. All end when their input does.
# Most tests give it none, so it imports late.
_CLIENT = """
import sys
children = []
for line in sys.stdin:
    import json, os, subprocess
    variables, words = json.loads(line)
    command = [sys.executable, "-Sc", "print(flush=True); input()", *words]
    children.append(subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-3, env=os.environ | variables))
    print(children[-1].stdout.readline(), flush=True)
"""


def start_process():
    return subprocess.Popen([sys.executable, "-Sc", _CLIENT], stdin=-1, stdout=-1, text=True)


def kill(process):
    process.kill()
    with suppress(ValueError):
        process.communicate()


def look(board, seconds=1):
    board.clock.instant += seconds * 1000
    board.on_core(board.core.watcher.look())


class LiveAgent(Agent):
    def __init__(self, board, client, process, session="s1"):
        super().__init__(board, client, session)
        self.process, self.pid = process, process.pid
        self.transcript = os.path.join(board.home.folder, f"{session}.jsonl")
        named = {"transcript_path": self.transcript, "session_id": session}
        self.file = Path(client_named(client).status_file(named, self.pid) or self.transcript)
        self.file.parent.mkdir(parents=True, exist_ok=True)

    def hook(self, name, **changes):
        self.board.clock.instant += 10
        return super().hook(name, transcript_path=self.transcript, timestamp=None, **changes)

    def status(self, status, waiting_for=None):
        """Claude's file."""
        self.board.clock.instant += 10
        said = {"sessionId": self.id, "status": status, "statusUpdatedAt": self.board.clock.now()}
        self.file.write_text(json.dumps(said | {"waitingFor": waiting_for}))
        self._stamp()

    def writes(self, *records):
        """Lines of a transcript, in which NOW stands for the time."""
        self.board.clock.instant += 10
        with self.file.open("a") as file:
            for record in records:
                line = json.dumps(record, separators=(",", ":"))
                print(line.replace("NOW", to_text(self.board.clock.now())), file=file)
        self._stamp()

    def cuts_last_line(self):
        self.board.clock.instant += 10
        self.file.write_text("".join(self.file.read_text().splitlines(keepends=True)[:-1]))
        self._stamp()

    def _stamp(self):
        os.utime(self.file, ns=(0, self.board.clock.now() * 10**6))

    def runs(self, variables, *words):
        self.board.clock.instant += 60_000  # The child's age is real, and the board's clock is not.
        print(json.dumps([variables, words]), file=self.process.stdin, flush=True)
        self.process.stdout.readline()
