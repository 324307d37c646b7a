"""One suite over all clients: what a card says through the recorded sequences, /clear and kills."""

import os
import sys
import time

import pytest

from desktop_board import processes
from desktop_board.agents.clients import CLIENTS, client_named
from desktop_board.agents.hooks.origin import origin
from tests.agents.live import LiveAgent, kill, look, start_process
from tests.agents.recorded import Agent, task
from tests.agents.sequences import SEQUENCES
from tests.support.checks import refusal

STATUS = {"waiting": "waiting_user", "failed": "blocked"}
NEED = {"waiting": ["waiting_user"], "failed": ["blocked"], "idle": ["session_idle"]}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def spawn():
    started = []
    yield lambda: started.append(start_process()) or started[-1]
    for process in started:
        kill(process)


def holding(board, client, process, session="s1"):
    agent = LiveAgent(board, client, process, session)
    agent.hook("start")
    agent.prompt()
    agent.task = agent.take()
    return agent


def assert_shows(agent, presence):
    inbox = agent.board.call("inbox_read", session="user")["notices"]
    needs = [notice["cause"] for notice in inbox if notice["taskId"] == agent.task]
    card = task(agent.board, agent.task)
    assert (agent.session["presence"], card["statusId"], needs, card["claim"]["expired"]) == (
        presence,
        STATUS.get(presence, "in_progress"),
        NEED.get(presence, []),
        presence == "ended",
    )


@pytest.mark.parametrize(("client", "name"), [(one, name) for one in CLIENTS for name in SEQUENCES[one]])
def test_the_card_is_true_at_each_step(board, spawn, client, name):
    agent = holding(board, client, spawn())
    for *steps, presence in SEQUENCES[client][name]:
        for step in steps:
            agent.hook(step) if isinstance(step, str) else getattr(agent, step[0])(*step[1:])
        for seconds in (1, 5):
            look(board, seconds)
            assert_shows(agent, presence)


def test_a_short_turn_does_not_read_working_again_as_it_ends(board, spawn):
    agent = holding(board, "claude", spawn())
    agent.status("busy")
    agent.hook("stop")
    look(board, 1)
    assert_shows(agent, "idle")
    look(board, 2)  # Another hook has carried it on after all.
    assert_shows(agent, "working")


def test_gemini_is_one_session_after_a_fallback_has_changed_its_id(board, spawn, tmp_path):
    agent = holding(board, "gemini", spawn())
    (transcript := tmp_path / "session.jsonl").write_text('{"sessionId": "s1", "kind": "main"}\n{}\n')
    board.advance(seconds=1)
    Agent(board, "gemini", "rotated").hook("stop", transcript_path=str(transcript))
    assert_shows(agent, "idle")
    assert [each["id"] for each in board.call("session_list")["sessions"]] == ["s1"]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_status_file_that_cannot_be_read_leaves_the_hooks_word(board, spawn, client):
    agent = holding(board, client, spawn())
    agent.hook("ask")
    for content in (b"", b"[]", b'{"sessionId": "s1"}', b"\xff{", b'{"$rewindTo": 1, "timestamp": 5}'):
        agent.file.write_bytes(content)
        look(board, 5)
        assert_shows(agent, "waiting")


@pytest.mark.parametrize("doing", ["idle", "working", "waiting"])
@pytest.mark.parametrize("client", CLIENTS)
def test_a_session_ends_with_its_process_and_no_late_hook_brings_it_back(board, spawn, client, doing):
    agent = holding(board, client, spawn())
    {"idle": agent.stop, "working": agent.prompt, "waiting": lambda: agent.hook("ask")}[doing]()
    look(board)
    assert_shows(agent, doing)
    identity = processes.identify(agent.pid)
    kill(agent.process)
    look(board)
    board.clock.instant += 1000
    board.call("session_event", id=agent.id, type="user_input_resolved", process=identity)
    assert_shows(agent, "ended")
    assert board.call("task_claim_next", session="next")["id"] == agent.task


def test_a_live_process_outlasts_a_suspend_and_a_restart_and_is_still_watched(board, spawn):
    agent = holding(board, "claude", spawn())
    agent.stop()
    for pause in (lambda: board.suspend(hours=9), lambda: board.restart(hours=1)):
        pause()
        look(board)
        assert_shows(agent, "idle")
    board.stop()
    kill(agent.process)
    board.start()
    look(board)
    assert_shows(agent, "ended")


@linux_only
def test_only_the_very_process_counts(board, spawn):
    process = spawn()
    pid, start, boot, namespace = processes.identify(process.pid).split(":")
    reused, elsewhere = f"{pid}:{int(start) - 1}:{boot}:{namespace}", f"4194303:{start}:{boot}:1"
    rebooted = f"{pid}:{start}:other:{namespace}"
    assert [processes.is_gone(one) for one in (reused, rebooted, elsewhere)] == [True, True, False]
    for number, unseen in enumerate((reused, rebooted, elsewhere)):
        board.call("session_event", id=f"s{number}", type="session_started", process=unseen)
    look(board)
    assert [one["presence"] for one in board.call("session_list")["sessions"]] == ["idle"] * 3
    process.kill()
    os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
    assert processes.is_gone(f"{pid}:{start}:{boot}:{namespace}"), "a zombie is gone"


def test_a_hook_names_only_an_ancestor_as_its_client(monkeypatch, spawn):
    monkeypatch.setenv("CLAUDE_PID", str(os.getppid()))
    pid, launched = origin(client_named("claude"))
    assert (pid, launched < time.time()) == (os.getppid(), True)
    monkeypatch.setenv("CLAUDE_PID", str(spawn().pid))
    assert origin(client_named("claude"))[0] is None


def test_a_session_of_a_daemon_ends_with_its_last_terminal_once_it_has_stopped_working(board, spawn):
    daemon, *terminals = spawn(), spawn(), spawn()
    named = [processes.identify(process.pid) for process in (daemon, *terminals)]
    board.call("session_event", id="s", type="session_started", process=named[0], terminals=named[1:])
    seen = []
    for step in (terminals[0], "user_message", terminals[1], "turn_completed"):
        board.call("session_event", id="s", type=step) if isinstance(step, str) else kill(step)
        look(board)
        seen.append(board.call("session_show", id="s")["presence"])
    assert seen == ["idle", "working", "working", "ended"]


@pytest.mark.parametrize("client", ["claude", "gemini"])
def test_clear_offers_nothing_even_when_a_neighbour_clears_too(board, spawn, client):
    olds = [holding(board, client, spawn(), name) for name in "ab"]
    for old in olds:
        old.hook("SessionEnd.clear")
    look(board)
    assert board.call("task_claim_next", session="waiter") is None
    LiveAgent(board, client, olds[1].process, "heir").hook("SessionStart.clear")
    look(board, 10)
    claims = [task(board, old.task)["claim"] for old in olds]
    assert [(claim["session"], claim["expired"]) for claim in claims] == [("a", True), ("heir", False)]


@pytest.mark.parametrize(("client", "ending"), [("opencode", None), ("copilot", "SessionEnd.user_exit")])
def test_where_clear_shows_only_with_the_next_prompt_the_claim_waits_for_it(board, spawn, client, ending):
    old, neighbour = (holding(board, client, spawn(), name) for name in "ab")
    for agent in (old, neighbour):
        agent.stop()
    if ending:
        old.hook(ending)
    look(board, 60)
    assert board.call("task_claim_next", session="waiter") is None
    assert f"you hold #{old.task}" in LiveAgent(board, client, old.process, "heir").context("start")
    assert [task(board, one.task)["claim"]["session"] for one in (old, neighbour)] == ["heir", "b"]


def test_a_card_stops_waiting_even_if_the_approved_command_has_claimed_another(board, spawn):
    agent = holding(board, "copilot", spawn())
    agent.hook("ask")
    agent.take("Another")
    agent.hook("PostToolUse.Bash")
    assert_shows(agent, "working")


def test_a_resumed_session_whose_id_changes_is_one_session(board, spawn):
    first = holding(board, "gemini", spawn())
    first.hook("SessionEnd.exit")
    resumed = LiveAgent(board, "gemini", spawn())
    resumed.hook("SessionStart.startup", source="resume")
    LiveAgent(board, "gemini", resumed.process, "s2").prompt()
    listed = [(one["id"], one["name"], one["taskId"]) for one in board.call("session_list")["sessions"]]
    assert listed == [("s2", "gemini@project", first.task)]


@pytest.mark.parametrize(("client", "at_once"), [("claude", False), ("codex", False), ("gemini", True)])
def test_an_answer_that_wakes_nobody_says_that_the_agent_needs_a_prompt(board, client, at_once):
    agent = Agent(board, client)
    agent.prompt()
    claimed = agent.take()
    agent.stop()
    agent.call("task_ask", id=claimed, text="Which?")
    board.call("task_answer", session="user", id=claimed, text="That")
    assert agent.session["needsPrompt"] == at_once
    board.advance(seconds=10)
    assert agent.session["needsPrompt"]
    assert "That" in agent.prompt()
    assert not agent.session["needsPrompt"]


def test_background_work_is_counted_and_costs_no_lease(board):
    agent = Agent(board, "claude")
    agent.prompt()
    claimed = agent.take()
    since = agent.session["presenceSince"]
    board.advance(minutes=1)
    agent.hook("Stop.background.shell")
    session = agent.session
    assert [session[key] for key in ("presenceSince", "inTurn", "subagents", "background")] == [
        since,
        False,
        0,
        1,
    ]
    board.advance(hours=3)
    assert not task(board, claimed)["claim"]["expired"]


@pytest.mark.parametrize("fields", [{"type": "subagent_started"}, {"type": "session_ended", "subagent": "a"}])
def test_an_event_says_rightly_whether_it_is_a_subagents(board, fields):
    refusal("invalid_request", board.call, "session_event", id="s", **fields)


def test_codex_is_not_woken_in_a_conversation_that_clear_has_hidden(board, user_home, monkeypatch):
    def make(path, seconds=0):
        file = user_home / ".codex" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        os.utime(file, (0, time.time() + seconds))

    codex, terminals = client_named("codex"), []
    monkeypatch.setattr(processes.system, "in_terminals", lambda _: terminals)
    assert not codex.is_hidden("old")
    make("tui-thread-reference-capabilities/old", -86_400)
    make("tui-thread-reference-capabilities/new")
    make("thread-writer-locks/new.lock")
    assert (codex.is_hidden("old"), codex.is_hidden("new")) == (True, False)
    terminals.append(os.getpid())
    assert not codex.is_hidden("old"), "it is the first thread of another terminal"
    terminals.clear()
    make("sessions/2027/01/13/rollout-new.jsonl")
    assert not codex.is_hidden("old"), "its hooks have said whose place it takes"


def test_a_subagents_end_alone_makes_no_session(board):
    Agent(board, "claude").hook("SubagentStop.subagent.background")
    assert board.call("session_list", all=True)["sessions"] == []
