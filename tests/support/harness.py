"""A real core on its own thread, with a clock that the test turns."""

import asyncio
import http.client
import json
import os
import re
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode
from zoneinfo import ZoneInfo

from desktop_board import settings
from desktop_board.app.core import Core
from desktop_board.domain.clock import to_millis
from desktop_board.paths import Home
from desktop_board.service.operations import OPERATIONS


def millis(**span):
    return timedelta(**span) // timedelta(milliseconds=1)


def wait_until(condition, seconds=30, pause=0.005):
    """For what another thread or process is about to do. Returns the condition's value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true"
        time.sleep(pause)
    return value


class FakeClock:
    def __init__(self):
        self.instant = to_millis(datetime(2027, 1, 13, 15, tzinfo=UTC))
        self.zone_name = "America/New_York"

    def now(self):
        return self.instant

    def zone(self):
        return ZoneInfo(self.zone_name)


class Refused(Exception):
    def __init__(self, error, status=None):
        super().__init__(f"{error['code']}: {error['message']}")
        self.code, self.message, self.error, self.status = error["code"], error["message"], error, status


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    json: object


def identity_headers(session, agent):
    names = {"X-Board-Session": session, "X-Board-Agent": agent}
    return {name: quote(value, safe="") for name, value in names.items() if value is not None}


class HttpCaller:
    url: str
    token: str

    @property
    def port(self):
        return int(self.url.rsplit(":", 1)[1])

    def read_address(self, path):
        address = json.loads(Path(path).read_text())
        self.url, self.token = address["url"], address["token"]
        return address

    def request(self, method, path, body=None, headers=None):
        """`path` is under /api/v1 unless it starts with /mcp or /api. A header given as None is left out."""
        path = path if path.startswith(("/mcp", "/api")) else "/api/v1" + path
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=100)
        try:
            connection.request(method, path, payload, {k: v for k, v in headers.items() if v is not None})
            response = connection.getresponse()
            text = response.read()
        finally:
            connection.close()
        return Response(response.status, response.headers, json.loads(text) if text else None)

    def call(self, name, /, session=None, agent=None, key=None, **params):
        operation = OPERATIONS[name]
        path = re.sub(r"{(\w+)}", lambda found: quote(str(params.pop(found[1])), safe=""), operation.path)
        file = params.pop(operation.upload).encode() if operation.upload else None
        if operation.method == "GET" or operation.upload:
            texts = {
                k: v if isinstance(v, str) else json.dumps(v) for k, v in params.items() if v is not None
            }
            path, params = f"{path}?{urlencode(texts)}", file
        headers = identity_headers(session, agent) | {"Idempotency-Key": key}
        response = self.request(operation.method, path, params, headers)
        if response.status >= 400:
            raise Refused(response.json["error"], response.status)
        return response.json


class RunningBoard(HttpCaller):
    def __init__(self, folder, **chosen):
        self.home = Home(folder)
        self.clock = FakeClock()
        self.core = None
        self.home.create()
        # Long sleeps keep `advance` quick; whatever is due still wakes the scheduler on time.
        settings.save(self.home, {"port": 0, "sweep_seconds": 3600, **chosen})

    def start(self):
        self.core = Core(self.home, self.clock)
        self.core.start()
        self.url, self.token = self.core.url, self.core.token
        self.sweep()
        return self

    def stop(self):
        if self.core is not None:
            self.core.stop()

    def restart(self, **closed_for):
        self.stop()
        self.clock.instant += millis(**closed_for)
        self.start()

    def on_core(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.core.loop).result(100)

    def sweep(self):
        self.on_core(self.core.scheduler.sweep())

    def advance(self, **span):
        """Time passes with the board awake: the scheduler runs at each moment that it has planned."""

        async def pass_time(scheduler, until):
            while True:
                self.clock.instant = max(self.clock.instant, min(scheduler.planned_at, until))
                await scheduler.sweep()
                if self.clock.instant >= until:
                    return

        self.on_core(pass_time(self.core.scheduler, self.clock.instant + millis(**span)))

    def suspend(self, **span):
        """The clock jumps while the scheduler sleeps, as when a laptop is closed or its time is set."""

        async def jump():
            scheduler = self.core.scheduler
            # A real scheduler never plans further ahead than its default sleep.
            scheduler._wake_by(self.clock.instant + millis(seconds=15))
            self.clock.instant += millis(**span)
            await scheduler.sweep()

        self.on_core(jump())


class ServedBoard(HttpCaller):
    """`desktop-board serve` as a process of its own, on the real clock."""

    def __init__(self, folder, env=None):
        self.home = Home(folder)
        self.env = {**os.environ, "DESKTOP_BOARD_PORT": "0", **(env or {})}
        self.process = None

    def start(self, wrapper=()):
        command = [*wrapper, sys.executable, "-m", "desktop_board", "serve", "--home", self.home.folder]
        self.process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        with self.process.stdout as output:
            assert "listening" in output.readline()
        self.read_address(self.seen_by_process(self.home.bridge) if wrapper else self.home.bridge)
        return self

    def wait_for_window(self):
        """For when the app itself has been started on this home."""
        wait_until(lambda: os.path.exists(self.home.bridge))
        self.read_address(self.home.bridge)
        wait_until(lambda: self.call("window_show")["shown"])

    def seen_by_process(self, path):
        """For a process that has mounts of its own."""
        return f"/proc/{self.process.pid}/root{path}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)
