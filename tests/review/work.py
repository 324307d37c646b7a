"""Starts a task in a repository, and reads its changes."""

from tests.support.checks import post
from tests.support.harness import wait_until


def start(board, repo, session="s1", **fields):
    task = post(board.call, **fields)
    board.call("task_claim", session=session, agent="claude", id=task, cwd=str(repo.folder))
    wait_until(lambda: (work := board.call("task_show", id=task)["work"])["branch"] or not work["folder"])
    return task


def changes(board, task, **params):
    return board.call("task_changes", session="user", id=task, **params)


def saved(board, task, **params):
    """On a busy machine the reply to a finish may come before the copy is made."""
    return wait_until(lambda: (found := changes(board, task, **params))["savedAt"] and found)


def paths(found):
    return [file["path"] for file in found["files"]]


def subjects(found):
    return [commit["subject"] for commit in found["commits"]]
