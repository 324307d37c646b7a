"""Taskwarrior and Backlog.md on the same tasks. Each is left out unless its command is on the PATH."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.measure import report, run_time, served_board, some_task

RUNS = 7
ENOUGH_MS = 20_000


def median_time(command, **options):
    times = []
    while len(times) < RUNS and sum(times) < ENOUGH_MS:
        times.append(run_time(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options))
    return statistics.median(times)


def ours(tasks, _folder):
    given = iter(tasks)
    program = str(Path(sys.executable).with_name("desktop-board"))
    with served_board(len(tasks), lambda: next(given)) as board:
        env = {**os.environ, "DESKTOP_BOARD_HOME": board.home.folder}
        return [
            median_time([program, *words], env=env)
            for words in (["add", "A task"], ["list"], ["list", "-q", "review"])
        ]


def taskwarrior(tasks, folder):
    Path(folder, ".taskrc").write_text(f"data.location={folder}/data\nverbose=nothing\n")
    env = {"HOME": folder, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    records = [
        {
            "description": task["title"],
            "project": task["project"],
            "tags": task["tags"],
            "notes": task["description"],
        }
        for task in tasks
    ]
    run_time(["task", "import"], input=json.dumps(records).encode(), env=env)
    commands = (["add", "A task"], ["list", "limit:50"], ["/Review/", "list", "limit:50"])
    return [median_time(["task", *words], env=env) for words in commands]


def backlog(tasks, folder):
    options = {"env": {"HOME": folder, "PATH": os.environ["PATH"]}, "cwd": folder}
    quietly = {**options, "stderr": subprocess.DEVNULL}
    run_time(["git", "init", "-q"], **options)
    run_time(["backlog", "init", "Bench", "--defaults", "--integration-mode", "none"], **quietly)
    for setting in ("remoteOperations", "checkActiveBranches"):
        run_time(["backlog", "config", "set", setting, "false"], **quietly)
    for number, task in enumerate(tasks, start=1):
        head = f"id: TASK-{number}\ntitle: {task['title']}\nstatus: To Do\nlabels: {task['tags']}"
        head += "\ncreated_date: '2027-01-13'"
        text = f"---\n{head}\n---\n\n## Description\n\n{task['description']}\n"
        Path(folder, "backlog", "tasks", f"task-{number} - Task.md").write_text(text, encoding="utf-8")
    commands = (
        ["task", "create", "A task"],
        ["task", "list", "--limit", "50"],
        ["search", "review", "--limit", "50"],
    )
    return [median_time(["backlog", *words, "--plain"], **options) for words in commands]


def main():
    peers = {"Taskwarrior": ("task", taskwarrior), "Backlog.md": ("backlog", backlog)}
    present = {name: run for name, (command, run) in peers.items() if shutil.which(command)}
    for name in peers.keys() - present.keys():
        print(f"{name} is not installed, so it is left out.")
    for size in (1000, 10_000) if present else ():
        tasks = [some_task() for _ in range(size)]
        took = {}
        for name, run in {"Desktop Board": ours, **present}.items():
            with tempfile.TemporaryDirectory() as folder:
                took[name] = run(tasks, folder)
            for work, theirs, own in zip(
                ("add", "list", "search"), took[name], took["Desktop Board"], strict=True
            ):
                report(f"{name}'s CLI at {size:,} tasks: {work}", f"{theirs:.0f} ms", theirs / own)
