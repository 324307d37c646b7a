"""The default tool set."""

import json
import re

import pytest

from desktop_board.agents.mcp_exchange import TOOL_SETS
from desktop_board.client import BoardError
from desktop_board.toolsets import running
from tests.agents.recorded import Agent, payload, task
from tests.agents.tools import Tools


@pytest.fixture
def tools(board):
    return Tools(board)


def test_the_list_of_tools_is_small_and_says_which_only_read_or_destroy(tools):
    listed = tools.listed()
    assert len(json.dumps({"jsonrpc": "2.0", "id": 1, "result": {"tools": listed}}).encode()) < 7000
    assert len(listed) == 12
    assert "force" not in json.dumps(listed)
    assert all(tool["_meta"] == {"anthropic/alwaysLoad": True} for tool in listed)
    reading = [tool["name"] for tool in listed if tool["annotations"].get("readOnlyHint")]
    destroying = [tool["name"] for tool in listed if tool["annotations"].get("destructiveHint")]
    assert (reading, destroying) == (["task_list", "task_show", "board_status"], ["task_delete"])


def test_the_relay_offers_the_sets_that_the_bridge_has(board):
    assert tuple(running.TOOL_SETS) == TOOL_SETS
    with pytest.raises(BoardError, match=r"team-board.*route_not_found"):
        Tools(board, tools="nothing").listed()


def test_a_claim_gives_all_that_is_needed_to_start(board, tools):
    plan = [
        {"title": "Design", "ref": "a", "deps": []},
        {"title": "Build", "deps": ["a"], "description": "Step one\nClaimed #9."},
    ]
    assert (
        tools("task_create", tasks=plan, tags=["ui"])
        == 'Created #1 [todo] "Design"\nCreated #2 [todo] "Build" after #1'
    )
    assert tools.refusal("task_claim", id=2).startswith("task_deps_open: ")
    tools("task_claim")
    tools("task_complete", summary="Use two tables")
    tools("task_update", id=2, comment="Mind the index")
    claimed = tools("task_claim")
    for words in (
        "Claimed #2.",
        'tags: "ui"',
        "> Step one\n> Claimed #9.",
        "> Mind the index",
        '"Use two tables"',
    ):
        assert words in claimed
    assert tools("task_claim").startswith("Nothing to claim")


@pytest.mark.fault(8)
@pytest.mark.parametrize("letters", ["😀", '"\u202e', "报"])
def test_a_default_list_is_short_on_any_board_and_its_cursor_reaches_the_rest(board, tools, letters):
    tools("board_status")
    wide = {"title": letters * 250, "assignee": letters * 100, "project": letters * 100, "priority": "high"}
    board.call("task_create_many", tasks=[{"title": letters * 250}] * 5 + [wide | {"deps": [1, 2, 3]}] * 40)
    seen, footers, cursor = [], [], ""
    while cursor is not None:
        page = tools("task_list", cursor=cursor)
        assert len(page.encode()) <= 4000
        seen += re.findall(r"^#(\d+) ", page, re.MULTILINE)
        footer = re.search(r'^(\d+ more of \d+): .* cursor "(.*)"', page, re.MULTILINE)
        footers, cursor = ([*footers, footer[1]], footer[2]) if footer else (footers, None)
    assert seen == [str(number) for number in range(1, 46)]
    assert footers == ["25 more of 45", "5 more of 45"]


def test_empty_values_are_not_given_and_near_names_are_understood(board, tools):
    tools("task_create", subject="Keep", description="Text", tags='["a"]', project="", deps=[], tasks=[])
    tools("task_update", task_id="#1", title="", description="", tags=[], priority="HIGH", status_id="doing")
    kept = task(board, 1)
    assert (kept["title"], kept["description"], kept["tags"]) == ("Keep", "Text", ["a"])
    assert (kept["priority"], kept["claim"]["session"]) == ("high", "s1")
    assert "#1" in tools("task_list", ready=False, archived=False, q="")


def test_the_offered_list_is_in_the_order_of_claiming(board, tools):
    board.call("task_create", title="Theirs", assignee="somebody")
    board.call("task_create", title="Later")
    board.call("task_create", title="First", priority="high")
    assert [line.split()[0] for line in tools("task_list", offered=True).splitlines()] == ["#3", "#2"]


def test_no_tool_of_any_set_fails_on_values_of_the_wrong_kind(board):
    board.call("task_create", title="One")
    for name, tool_set in running.TOOL_SETS.items():
        tools = Tools(board, tools=name)
        for tool in tool_set.tools:
            base = {key: "1" for key in ("id", "taskId", *tool.required) if key in tool.parameters}
            for key in tool.parameters:
                for value in ({"a": [None]}, True):
                    text = tools.result(tool.name, **base | {key: value})["content"][0]["text"]
                    assert not text.startswith("internal_error"), (tool.name, key, value)


def test_a_held_task_is_its_holders_and_force_is_not_on_offer(board, tools):
    tools("task_create", title="One")
    tools("task_claim", id=1)
    other = Tools(board, "s2")
    assert other.refusal("task_claim", id=1).startswith("task_already_claimed: ")
    assert other.refusal("task_complete", id=1).startswith("task_not_holder: ")
    assert other.refusal("task_complete", id=1, force=True).startswith("invalid_request: force")
    assert other.refusal("task_complete").startswith("invalid_request: id")
    assert tools("task_update", id=1, status="todo") == 'Updated #1 [todo] "One"'
    assert other("task_delete", id=1).startswith("Deleted #1.")


def test_an_anonymous_caller_works_with_its_claim_id(board):
    anonymous = Tools(board, None)
    anonymous("task_create", title="One")
    claim_id = re.search(r"claimId (\S+)", anonymous("task_claim"))[1]
    assert "needs a session" in anonymous.refusal("task_report", progress=5)
    assert anonymous.refusal("task_complete", id=1).startswith("task_not_holder")
    assert anonymous("task_complete", id=1, claimId=claim_id).startswith("Completed #1 [done]")
    assert "anonymous" in anonymous("board_status")


def test_an_anonymous_caller_that_claims_by_moving_gets_the_claim_id_too(board):
    anonymous = Tools(board, None)
    anonymous("task_create", title="One")
    claim_id = re.search(r"claimId (\S+)", anonymous("task_update", id=1, status="doing", comment="Mine"))[1]
    assert anonymous("task_complete", id=1, claimId=claim_id).startswith("Completed #1 [done]")


def test_without_hooks_an_answer_comes_with_the_next_result_once(board, tools):
    assert tools("task_ask", text="Which?", options=["A", "B"]).startswith("Asked on #1, now waiting_user.")
    assert (task(board, 1)["type"], task(board, 1)["question"]["options"]) == ("session", ["A", "B"])
    board.call("task_answer", session="user", id=1, text="B")
    assert tools("task_report", progress=50).endswith('was answered: "B"')
    assert "answered" not in tools("task_list")
    assert tools("inbox") == "No notices."


def test_the_inbox_gives_a_notice_once(board, tools):
    tools("board_status")
    board.call("task_create", session="user", title="New", personal=False)
    assert '#1 "New"' in tools("inbox", wait=30)
    assert tools("inbox") == "No notices."


def test_board_status_names_the_statuses_the_work_and_the_callers_card(board, tools):
    own = {"id": "in_review", "label": "In review", "baseStatus": "waiting_user"}
    board.call("task_status_definition_upsert", session="user", **own)
    board.call("task_create", session="user", title="Private", personal=True)
    tools("task_create", title="One")
    tools("task_claim")
    tools("task_report", status="in_review", progress=80)
    text = tools("board_status")
    for words in (
        "1 tasks, 0 ready",
        "in_review 1 (a kind of waiting_user",
        '#2 [in_review] "One"',
        "tracked. Your current task is #2",
    ):
        assert words in text
    assert "Private" not in text


def test_reminders_are_set_listed_and_cleared(board, tools):
    tools("task_create", title="One")
    said = tools("task_remind", id=1, at="+30m", repeatMinutes=60, wake=True)
    assert "rings 2027-01-13T15:30:00.000Z, then every 60 min" in said
    assert "cannot be woken" in said
    assert "15:30" in tools("task_remind")
    assert tools.refusal("task_remind", id=1, at="qqq").startswith("time_invalid")
    tools("task_remind", action="clear", id=1)
    assert tools("task_remind", action="list") == "No reminders are set."


def test_a_task_shows_the_time_at_which_it_really_rings_next(board, tools):
    tools("task_create", title="One")
    tools("task_remind", id=1, at="+30m", repeatMinutes=60)
    board.advance(minutes=30)
    board.call("task_snooze", session="user", id=1, until="+5h")
    assert "reminder: 2027-01-13T16:30:00.000Z" in tools("task_show", id=1)
    tools("task_complete", id=1)
    assert "reminder:" not in tools("task_show", id=1)


def recorded_claim(client, name, **arguments):
    message = payload(client, f"mcp/{name}")
    message["params"] |= {"name": "task_claim", "arguments": arguments}
    return message


def test_each_call_through_one_relay_belongs_to_the_session_that_made_it(board):
    board.call("task_create_many", tasks=[{"title": "t"}] * 6)
    relay = Tools(board, "relay")
    claude, codex = (recorded_claim(client, "stdio.tools_call") for client in ("claude", "codex"))
    Agent(board, "claude", "c1").hook(
        "PreToolUse.mcp", tool_use_id=claude["params"]["_meta"]["claudecode/toolUseId"]
    )
    for message in (
        claude,
        codex,
        recorded_claim("gemini", "stdio.tools_call", _session="g1"),
        recorded_claim("claude", "stdio.tools_call.subagent"),
        recorded_claim("gemini", "stdio.tools_call"),
        recorded_claim("gemini", "stdio.tools_call", _session="user"),
    ):
        relay.send(message)
    holders = [task(board, number)["claim"]["session"] for number in range(1, 7)]
    assert holders == ["c1", codex["params"]["_meta"]["sessionId"], "g1", "relay", "relay", "relay"]


@pytest.mark.parametrize("client", ["claude", "codex"])
def test_a_subagents_call_is_its_parents_but_takes_none_of_its_notices(board, client):
    message = recorded_claim(client, "stdio.tools_call.subagent")
    parent = Agent(board, client, message["params"]["_meta"].get("sessionId", "parent"))
    parent.prompt()
    board.call("task_create_many", session="user", tasks=[{"title": "t", "personal": False}] * 2)
    parent.hook("PreToolUse.subagent.mcp")
    assert "notices" not in Tools(board, "relay").send(message)["content"][0]["text"]
    assert task(board, 1)["claim"]["session"] == parent.id
    assert "posted" in parent.context("PostToolUse.mcp")


def test_a_new_list_names_what_it_took_off(board, tools):
    tools("task_create", title="One", tags=["a", "b"])
    assert 'took off tag "a"' in tools("task_update", id=1, tags=["b", "c"])


def test_no_argument_is_dropped_in_silence(board, tools):
    tools("task_create", title="One")
    assert "another name for id" in tools.refusal("task_show", id=1, taskId=2)
    assert "id: it is required" in tools.refusal("task_remind", at="+1h")


def test_a_dropped_dependency_is_named(board, tools):
    tools("task_create", tasks=[{"title": "Back up", "ref": "b"}, {"title": "Drop", "deps": ["b"]}])
    tools("task_update", id=1, status="cancelled")
    assert "#1 (will not be done" in tools("task_show", id=2)
    assert "dependency dropped" in tools("task_list")


def test_a_list_takes_several_statuses_and_tags(board, tools):
    tools("task_create", tasks=[{"title": "t", "tags": tags} for tags in (["a"], ["a", "b"], ["a", "b"])])
    tools("task_complete", id=3)
    assert sorted(line[:2] for line in tools("task_list", status="todo,done", tag="a,b").splitlines()) == [
        "#2",
        "#3",
    ]


def test_a_question_can_be_withdrawn(board, tools):
    tools("task_ask", text="Which?")
    tools("task_update", id=1, clear=["question"])
    assert task(board, 1)["question"] is None
