"""The relay as a process, spoken to line by line."""

import json
import subprocess
from contextlib import contextmanager

from tests.agents.recorded import PROGRAM


class Relay:
    def __init__(self, process):
        self.process = process

    def send(self, message):
        self.process.stdin.write(
            (message if isinstance(message, bytes) else json.dumps(message).encode()) + b"\n"
        )
        self.process.stdin.flush()

    def ask(self, message):
        self.send(message)
        return self.read()

    def read(self):
        return json.loads(self.process.stdout.readline())

    def tool(self, name, **arguments):
        return self.ask(call(name, **arguments))["result"]["content"][0]["text"]


def call(name, request_id=1, **arguments):
    params = {"name": name, "arguments": arguments}
    return {"jsonrpc": "2.0", "id": request_id, "method": "tools/call", "params": params}


@contextmanager
def relay_to(home, *words, cwd=None):
    command = [*PROGRAM, "mcp", "--home", home.folder, *words]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=cwd) as process:
        yield Relay(process)
        process.stdin.close()
        assert (process.stdout.read(), process.wait(60)) == (b"", 0)
