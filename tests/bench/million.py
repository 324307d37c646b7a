"""A million tasks on a board that uses everything: against the floor, and against 1,000 tasks.

Run `python -m tests.bench.million [TASKS]` for another size.
"""

import json
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import psutil

from desktop_board import processes
from tests.bench import window
from tests.bench.footprint import IDLE_SECONDS, cpu_share
from tests.bench.full_board import PARENT, full_board
from tests.bench.measure import WORDS, Caller, floor_server, medians, report, some_task
from tests.bench.operations import WRITES, write_round

TASKS = 1_000_000
ROUNDS = 300
AGENTS = 20
PAGES = {
    "a default page": "/tasks",
    "Today": "/tasks?today=true",
    "a task's subtasks": f"/tasks?parent={PARENT}",
}
SEARCHES = {
    f"search for {name}": f"/tasks?q={quote(text)}"
    for name, text in {
        "a rare word": WORDS[77],
        "two rare words": f"{WORDS[77]} {WORDS[78]}",
        "a word in a tenth of the tasks": "review",
        "that word and a rare one": f"review {WORDS[77]}",
        "two common words that few tasks share": "review upgrade",
        "a phrase": f'"review {WORDS[77]}"',
        "a word and a project": "review +project-3",
        "a word that no task has": "zzyzx",
        "an id": "#123456",
        "one Latin letter": "e",
        "a common pair of letters": "ba",
        "a letter that no task has": "q",
        "a pair that no task has": "zq",
        "two Chinese characters": "发票",
    }.items()
} | {
    "search of the archive for one Latin letter": "/tasks?q=e&archived=true",
    "search of Today for a common word": "/tasks?q=review&today=true",
    "search of a tag for a common word": "/tasks?q=review&tag=tag-7",
    "search of two tags that no task shares": "/tasks?q=review&tag=tag-7&tag=tag-8",
    "search of the offers for a common word": "/tasks?q=review&offered=true",
    "search of every column for a common word": "/board?q=review",
}


@contextmanager
def relay(board):
    """Gives a function that posts a task as an agent's client does, and returns the milliseconds."""
    command = [sys.executable, "-m", "desktop_board", "mcp", "--home", board.home.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def call(method, **params):
            request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
            started = time.perf_counter()
            print(request, file=process.stdin, flush=True)
            result = json.loads(process.stdout.readline())["result"]
            assert not result.get("isError"), result
            return (time.perf_counter() - started) * 1000

        client = {"name": "bench", "version": "1"}
        call("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        yield lambda task: call("tools/call", name="task_create", arguments=task)


def operations(large):
    with floor_server() as floor_port, full_board(1000) as small, relay(large) as post_over_mcp:
        bare, few, many = Caller(floor_port), Caller(small.port, small.token), Caller(large.port, large.token)
        at_small, at_large = defaultdict(list), defaultdict(list)
        for turn in range(ROUNDS):
            at_large["floor"] += [bare.timed("POST", "/tasks", some_task())[0] for _ in range(3)]
            write_round(few, at_small)
            write_round(many, at_large)
            at_large["mcp"].append(post_over_mcp(some_task()))
            for name, path in (PAGES | SEARCHES if turn % 20 == 0 else PAGES).items():
                at_large[name].append(many.timed("GET", path, session="user")[0])
    before, took = medians(at_small), medians(at_large)
    report("the floor", f"{took['floor']:.2f} ms")
    report("tasks in Today", str(large.call("task_list", session="user", today=True)["total"]))
    for names, target in ((WRITES, 2.5), (PAGES, 5), (SEARCHES, 100)):
        for name in names:
            report(name, f"{took[name]:.2f} ms", took[name] / took["floor"], at_most=target)
    for name in WRITES:
        measured = f"{before[name]:.2f} ms there"
        report(f"{name}, against 1,000 tasks", measured, took[name] / before[name], at_most=1.3)
    measured = f"{took['mcp']:.2f} ms"
    report("a post through the MCP relay, against HTTP", measured, took["mcp"] / took["create"], at_most=4)


@contextmanager
def live_agents(board):
    """Each has a process and a status file for the board to watch, as a session of Claude Code does."""
    with ExitStack() as agents:
        for number in range(AGENTS):
            waits = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
            process = agents.enter_context(subprocess.Popen(waits, stdin=subprocess.PIPE))
            session, status = f"agent-{process.pid}", Path(board.home.folder, f"status-{number}.json")
            said = {"sessionId": session, "status": "busy", "statusUpdatedAt": time.time() * 1000}
            status.write_text(json.dumps(said))
            watched = {"process": processes.identify(process.pid), "statusFile": str(status)}
            board.call("session_event", agent="claude", id=session, type="user_message", **watched)
        yield
    # Only a watched session ends with its process.
    time.sleep(3)
    assert board.call("session_show", id=session)["presence"] == "ended"


def main(tasks=TASKS):
    with full_board(tasks) as board:
        operations(board)
        with live_agents(board):
            share = cpu_share(board.process.pid, IDLE_SECONDS)
        report(f"idle with {AGENTS} live agents being watched", "", share, at_most=0.5, unit="%")
        memory = psutil.Process(board.process.pid).memory_info().rss / 1e6
        report("the headless core after all that, resident", "", memory, at_most=130, unit=" MB")

    window.prepare_environment(board.home.folder)
    window.measure_start(board.home)
    with closing(window.Probe(board.home.folder)) as probe:
        probe.wait_for("cards")
        time.sleep(window.SETTLE_SECONDS)
        window.load_mcp(board.home)
        window.measure_flood(board.home, probe)
        memory = psutil.Process(probe.process.pid).memory_info().rss / 1e6
        report("the window after those callers, resident", "", memory, at_most=220, unit=" MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
