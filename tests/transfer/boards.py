"""Boards to import into and export from, and the rules that any board must obey."""

import json
import sqlite3
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path

from desktop_board.client import Client
from desktop_board.service.schemas.inputs.base import read_input
from desktop_board.service.schemas.inputs.tasks import TaskCreate

SAMPLES = Path(__file__).parent / "samples"


def person(board):
    return Client(url=board.url, token=board.token, session="user")


def bring(board, content, **options):
    """Imports a path, a text, bytes, or a value as JSON."""
    if isinstance(content, Path):
        content = content.read_bytes()
    elif not isinstance(content, str | bytes):
        content = json.dumps(content)
    return person(board).board_import(content=content, **options)


def show(board, task):
    return person(board).task_show(id=task)


def corrections(report):
    return [(correction["record"], correction["code"]) for correction in report["mends"]]


def whole(board):
    """Every task with its comments, as the person is shown them."""
    client = person(board)
    rows = [*client.iter_tasks(), *client.iter_tasks(archived=True)]
    tasks = [client.task_show(id=row["id"]) for row in rows] + list(client.iter_tasks(deleted=True))
    return {task["id"]: task for task in tasks}


def by_title(board):
    return {task["title"]: task for task in whole(board).values()}


def said(task):
    return [(comment["authorName"], comment["text"]) for comment in task["comments"]]


def backups_done(board):
    board.on_core(board.core.scheduler.daily_backup.finish())


def sql(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


def fill(board):
    """One of everything that a board can hold."""
    me, call = person(board), board.call
    me.task_status_definition_upsert(id="review", base_status="waiting_user", label="评审", color="#aa00ff")
    me.task_status_definition_upsert(id="icebox", base_status="todo", order=0)
    me.task_status_definition_upsert(id="todo", label="Next")
    me.task_create(
        title="=SUM(A1) 发票 🌱",
        description="  two\r\nlines\n",
        tags=["a, b", "Q3"],
        project="home",
        personal=False,
    )
    me.task_create(title="Personal", personal=True, remind_at="end of next month", repeat="monthly")
    me.task_create(title="Waits", deps=[1], priority="high", type="long", assignee="writer", personal=False)
    for title in ("Expired", "Asks", "Done", "Archived", "Deleted", "Mine", "Iced", "Rung"):
        call("task_create", session="a", title=title, assignee="first")
    call("task_claim", session="b", agent="codex", id=4, leaseMinutes=1, cwd="/srv/app")
    call("task_claim", session="a", agent="claude", id=5)
    call("task_ask", session="a", id=5, text="Which one?", options=["this, please", "that"])
    call("task_comment", session="a", agent="claude", id=1, text="Looked at it")
    call("task_complete", session="a", id=6, summary="All of it")
    me.task_cancel(id=7, reason="Not needed")
    me.task_archive_set(id=7, archived=True)
    me.task_delete(id=8)
    me.task_claim(id=9)
    me.task_status_set(id=9, status_id="review", progress=0)
    me.task_status_set(id=10, status_id="icebox")
    me.task_status_definition_upsert(id="icebox", enabled=False)
    me.task_status_set(id=3, status_id="todo", before=1)
    me.task_remind(id=11, remind_at="+1m", repeat_minutes=90)
    call("task_report", session="c", agent="gemini", id="c", statusId="in_progress", summary="Its own card")
    board.advance(minutes=2)
    me.task_snooze(id=11, until="+20m")
    bring(board, "id,title\nOLD-1,Imported\n")


def check_lawful(board):
    """The rules that the board's own operations keep, seen from outside."""
    client, tasks = person(board), whole(board)
    TopologicalSorter({number: task["deps"] for number, task in tasks.items()}).prepare()
    bases = {status["id"]: status["baseStatus"] for status in client.task_status_definitions()["statuses"]}
    for task in tasks.values():
        given = {
            name: task.get(name) for name in ("title", "description", "tags", "project", "assignee", "deps")
        }
        assert read_input(TaskCreate, given).title == task["title"]
        base, deps = task["baseStatus"], [tasks[dep] for dep in task["deps"]]
        assert bases[task["statusId"]] == base
        assert task["openDeps"] == [dep["id"] for dep in deps if dep["baseStatus"] != "done"]
        assert (task["completedAt"] is not None) == (base in ("done", "cancelled"))
        if base in ("todo", "done", "cancelled"):
            assert task["claim"] is None
        if base == "in_progress":
            assert task["claim"] or task["session"]
    on_board = [task for task in tasks.values() if not task["archivedAt"] and not task["deletedAt"]]
    assert client.task_board_query()["total"] == len(on_board)
