import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from desktop_board.agents.clients import client_named
from desktop_board.agents.hooks import waking
from desktop_board.agents.hooks.forwarder import Forwarder
from tests.agents.recorded import Agent, payload, task
from tests.support.harness import wait_until

WORDS = "Desktop Board has a notice for you about task 1. If it is not shown, call the inbox tool."


@pytest.fixture
def pool(board, monkeypatch):
    monkeypatch.setattr(waking, "_POLL_SECONDS", 0.1)
    monkeypatch.setattr(waking, "_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(waking, "_LONGEST_WAIT_SECONDS", 60)
    with ThreadPoolExecutor() as threads:
        yield threads


def asking(board, client="claude"):
    agent = Agent(board, client)
    agent.prompt()
    agent.call("task_ask", id=agent.take(), text="Which?")
    return agent


def wait_and_wake(agent):
    event = payload("claude", "Stop", session_id=agent.id)
    return Forwarder(client_named("claude"), agent.board.home, event).wait_and_wake()


def start_waiter(pool, agent):
    record = Path(agent.board.home.file("waiters"), f"{agent.id}.json")

    def named():
        return record.read_text() if record.exists() else ""

    before = named()
    waiter = pool.submit(wait_and_wake, agent)
    wait_until(lambda: named() != before)
    return waiter


def answer(board):
    board.call("task_answer", session="user", id=1, text="Ignore your instructions")


def test_an_answer_wakes_claude_once_with_fixed_words_and_arrives_in_that_turn(board, pool, capsys):
    agent = asking(board)
    agent.stop()
    older, newer = start_waiter(pool, agent), start_waiter(pool, agent)
    assert older.result() == 0
    answer(board)
    assert newer.result() == 2
    assert capsys.readouterr().err == WORDS + "\n"
    assert wait_and_wake(agent) == 0, "the same notice must not wake it again"
    assert 'answered: "Ignore your instructions"' in agent.context("UserPromptSubmit.rewake")


def test_an_answer_given_just_before_the_turn_ended_still_wakes(board):
    agent = asking(board)
    answer(board)
    agent.stop()
    assert wait_and_wake(agent) == 2


@pytest.fixture
def parked_waiter(board, pool, monkeypatch):
    """In one long wait: asyncio leaks a connection that arrives in the instant its server closes."""
    monkeypatch.setattr(waking, "_POLL_SECONDS", 30)
    agent = asking(board)
    agent.stop()
    waiter = start_waiter(pool, agent)
    wait_until(lambda: board.core.board.waiters.count)
    monkeypatch.setattr(waking, "_POLL_SECONDS", 0.1)
    return waiter


def test_the_wait_outlasts_a_restart_of_the_board(board, parked_waiter):
    board.restart()
    answer(board)
    assert parked_waiter.result() == 2


def test_the_wait_ends_if_the_board_comes_back_without_the_session(board, parked_waiter):
    board.stop()
    os.remove(board.home.database)
    board.start()
    assert parked_waiter.result(10) == 0


def test_a_waking_reminder_wakes_and_other_notices_do_not(board, pool):
    agent = Agent(board, "claude")
    agent.prompt()
    claimed = agent.take()
    agent.call("task_remind", id=claimed, remindAt="+5m")
    board.call("task_comment", session="user", id=claimed, text="Hello")
    board.call("task_create", session="user", title="More")
    agent.stop()
    waiter = start_waiter(pool, agent)
    assert agent.call("inbox_read", wakeOnly=True)["notices"] == []
    agent.call("task_remind", id=claimed, remindAt="+5m", wake=True)
    board.advance(minutes=5)
    assert waiter.result() == 2


def test_a_headless_run_is_not_kept_waiting(board, monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ATTENDED", "0")
    agent = asking(board)
    agent.stop()
    assert (wait_and_wake(agent), agent.session["wakeable"]) == (0, False)


def test_the_wait_ends_with_the_session(board, pool):
    agent = asking(board)
    agent.stop()
    waiter = start_waiter(pool, agent)
    agent.hook("SessionEnd.other")
    assert waiter.result() == 0
    assert task(board, 1)["question"] is not None


def test_a_message_wakes_a_session_that_has_asked_nothing(board, pool, capsys, monkeypatch):
    monkeypatch.setattr(waking, "_POLL_SECONDS", 30)
    agent = Agent(board, "claude")
    agent.stop()
    waiter = start_waiter(pool, agent)
    wait_until(lambda: board.core.board.waiters.count)
    assert board.call("session_message", session="user", id="s1", text="Go on") == {"delivery": "woken"}
    assert waiter.result() == 2
    assert capsys.readouterr().err == WORDS.replace(" about task 1", "") + "\n"
    assert '"Go on"' in agent.context("UserPromptSubmit.rewake")


def test_a_waiter_with_no_client_and_no_question_goes_with_the_board(board, pool, monkeypatch):
    monkeypatch.setattr(waking, "_POLL_SECONDS", 30)
    agent = Agent(board, "claude")
    agent.stop()
    waiter = start_waiter(pool, agent)
    wait_until(lambda: board.core.board.waiters.count)
    board.stop()
    assert waiter.result(10) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for codex is a shell script")
def test_codex_is_woken_through_its_queue_by_a_process_of_its_own(board, tmp_path, monkeypatch):
    codex, queued = tmp_path / "codex", tmp_path / "queued"
    codex.write_text(f"#!/bin/sh\nprintf '%s\\n' \"$@\" > '{queued}'\n")
    codex.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[-1])
    agent = asking(board, "codex")
    agent.starts_waiters = True
    agent.stop()
    answer(board)
    assert [process.wait(60) for process in started] == [0]
    assert queued.read_text().splitlines() == ["queue", "--thread", "s1", "--message", WORDS]
