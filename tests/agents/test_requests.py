"""What the hooks show of a request, and which decisions they pass on."""

import json
import subprocess
from pathlib import Path

import pytest

from desktop_board.agents.clients import client_named
from desktop_board.agents.hooks import requests
from desktop_board.client import NotRunningError
from desktop_board.domain import limits
from desktop_board.paths import Home
from tests.agents.recorded import PATIENT, Agent, payload
from tests.support.harness import wait_until

BASH = "PermissionRequest.Bash"


@pytest.fixture
def ask(board, monkeypatch):
    """Starts a real hook. Gives it, and the request that it has posted."""
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ATTENDED", "1")
    started = []

    def start(client, name, *words, home=board.home, on=board, **changes):
        command = [*PATIENT, "hook", client, "--home", home.folder, *words]
        started.append(hook := subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        with hook.stdin:
            hook.stdin.write(json.dumps(payload(client, name, session_id="s1", **changes)).encode())
        return hook, wait_until(lambda: on.call("request_list", session="user")["requests"])[0]

    yield start
    for hook in started:
        hook.kill()
        hook.wait()
        hook.stdout.close()


def decision_of(hook):
    printed = hook.stdout.read()
    assert hook.wait(20) == 0
    return json.loads(printed)["hookSpecificOutput"]["decision"] if printed else None


def test_claude_is_allowed_once_and_given_no_rule(ask, own_window):
    hook, request = ask("claude", BASH)
    own_window.call("request_decide", id=request["id"], behavior="allow")
    assert decision_of(hook) == {"behavior": "allow"}


def test_claude_reads_why_it_was_denied(ask, own_window):
    hook, request = ask("claude", BASH)
    own_window.call("request_decide", id=request["id"], behavior="deny", reason="Not there")
    assert decision_of(hook) == {
        "behavior": "deny",
        "message": "The user denied this. Their reason: Not there",
    }


def test_claudes_question_is_answered(ask, own_window):
    hook, request = ask("claude", "PermissionRequest.AskUserQuestion")
    own_window.call("request_decide", id=request["id"], behavior="allow", answers=[[1]])
    assert decision_of(hook)["updatedInput"]["answers"] == {"Which one?": "B"}


def test_a_stopping_board_decides_nothing(ask, board, own_window):
    hook, request = ask("claude", BASH)
    board.stop()
    assert (request["canDecide"], decision_of(hook)) == (True, None)


@pytest.mark.parametrize("why", ["codex", "subagent", "headless", "borrowed", "cut", "variables", "no lock"])
def test_where_deciding_is_not_safe_the_request_is_only_shown(
    ask, board, own_window, monkeypatch, tmp_path, why
):
    more = {"tool_input": {"command": "x" * (limits.REQUEST_TEXT + 1)}} if why == "cut" else {}
    if why == "subagent":
        more = {"agent_id": "helper"}
    if why == "headless":
        monkeypatch.setenv("CLAUDE_CODE_SESSION_ATTENDED", "0")
    if why == "variables":
        monkeypatch.setenv("DESKTOP_BOARD_URL", board.url)
        monkeypatch.setenv("DESKTOP_BOARD_TOKEN", board.token)
    if why == "no lock":
        more = {"home": stale_home(board, tmp_path)}
    words = ("--agent", "dsh") if why == "borrowed" else ()
    hook, request = ask("codex" if why == "codex" else "claude", BASH, *words, **more)
    assert (request["canDecide"], decision_of(hook)) == (False, None)


def stale_home(board, tmp_path):
    """A killed board's home, whose port has gone to a program that knows the token."""
    home = Home(tmp_path / "stale")
    home.create()
    Path(home.bridge).write_bytes(Path(board.home.bridge).read_bytes())
    return home


def test_the_lock_is_checked_on_the_connection_that_waits(board, tmp_path):
    with pytest.raises(NotRunningError):
        requests.wait_for_decision(
            stale_home(board, tmp_path), "s1", "claude", {"tool": "Bash", "text": "ls"}
        )
    assert board.call("request_list", session="user")["requests"] == []


def text_of(tool, **given):
    return client_named("claude").request({"tool_name": tool, "tool_input": given})["text"]


def test_all_that_would_be_allowed_is_in_the_text(tmp_path):
    command = {"command": "rm x", "description": "Lists files", "dangerouslyDisableSandbox": True}
    assert text_of("Bash", **command) == "rm x\n\ndangerouslyDisableSandbox: true"
    assert (
        text_of("mcp__db__run", sql="DROP TABLE a", description="b")
        == 'sql: "DROP TABLE a"\ndescription: "b"'
    )
    file = tmp_path.resolve() / "notes"
    assert text_of("Write", file_path=str(file), content="a\n") == f"{file}\n@@ -0,0 +1 @@\n+a"
    file.write_bytes(b"a\nb\n")
    assert text_of("Write", file_path=str(file), content="a\nc\rd\n").endswith("\n a\n-b\n+c\rd")
    file.write_bytes(b"\xff")
    assert text_of("Write", file_path=str(file), content="a\n").endswith(
        "+a\n\nThis replaces all that the file holds."
    )
    edit = text_of("Edit", file_path=str(file), old_string="a", new_string="b", replace_all=True)
    assert edit.endswith("\n@@\n-a\n+b\n\nreplace_all: true")
    assert requests.LONGEST_TEXT == limits.REQUEST_TEXT


@pytest.mark.parametrize(
    ("client", "name", "options"),
    [
        ("codex", "PreToolUse.request_user_input", ["A", "B"]),
        ("gemini", "BeforeTool.ask_user", ["A", "B"]),
        ("gemini", "Notification.ToolPermission.exec", []),
        ("gemini", "Notification.ToolPermission.mcp", []),
    ],
)
def test_the_other_clients_show_what_they_ask(ask, client, name, options):
    hook, request = ask(client, name)
    assert (bool(request["text"]), request["options"], decision_of(hook)) == (True, options, None)


def test_a_tool_that_ends_beside_a_prompt_leaves_its_request(board):
    agent = Agent(board, "claude")
    agent.hook(BASH)
    agent.hook("PostToolUse.mcp")
    assert agent.session["prompts"] == 1


@pytest.mark.parametrize(
    ("client", "name", "tool", "list_key", "text_key"),
    [
        ("claude", "PostToolUse.mcp", "TodoWrite", "todos", "content"),
        ("codex", "PostToolUse.mcp", "update_plan", "plan", "step"),
        ("gemini", "AfterTool.mcp", "write_todos", "todos", "description"),
    ],
)
def test_a_session_has_its_steps_last_message_and_branch(
    board, tmp_path, client, name, tool, list_key, text_key
):
    (git := tmp_path / "shop" / ".git").mkdir(parents=True)
    (git / "HEAD").write_text("ref: refs/heads/fix/login\n")
    agent = Agent(board, client, cwd=str(git.parent))
    agent.hook(name, tool_name=tool, tool_input={list_key: [{text_key: "Form", "status": "completed"}]})
    assert agent.session["steps"] == [{"text": "Form", "status": "completed"}]
    assert agent.session["branch"] == "fix/login"
    (git / "HEAD").write_text("0" * 40)
    said = dict.fromkeys(("last_assistant_message", "prompt_response"), "Done. " * 1000)
    agent.hook("AfterAgent" if client == "gemini" else "Stop", **said)
    assert (agent.session["lastMessage"], agent.session["branch"]) == (("Done. " * 1000)[:2000], None)


def test_claudes_tasks_are_steps(board):
    agent = Agent(board, "claude")
    for number in "12":
        made = {"tool_input": {"subject": f"Step {number}"}, "tool_response": {"task": {"id": number}}}
        agent.hook("PostToolUse.mcp", tool_name="TaskCreate", **made)
    for number, status in (("1", "deleted"), ("2", "in_progress"), ("9", "completed")):
        agent.hook("PostToolUse.mcp", tool_name="TaskUpdate", tool_input={"taskId": number, "status": status})
    agent.hook("PostToolUse.subagent.mcp", tool_name="TodoWrite", tool_input={"todos": []})
    assert agent.session["steps"] == [{"text": "Step 2", "status": "in_progress"}]
