"""The person's tasks stay theirs."""

import pytest

from tests.support.checks import events, ids, notices, post, refusal


def posted(call, **fields):
    return call("task_create", title="A task", **fields)["personal"]


@pytest.mark.parametrize(
    ("fields", "personal"),
    [
        ({}, True),
        ({"project": "Move"}, True),
        ({"assignee": "mum"}, True),
        ({"project": "SHOP"}, False),
        ({"project": "docs"}, False),
        ({"assignee": "Claude"}, False),
        ({"assignee": "claude@shop"}, False),
        ({"project": "shop", "remindAt": "+1h"}, True),
        ({"remindAt": "+1h", "personal": False}, False),
        ({"project": "shop", "personal": True}, True),
    ],
)
def test_the_person_s_post_is_theirs_until_they_hand_it_over(call, fields, personal):
    call("session_event", agent="claude", id="s", type="session_started", cwd="/code/shop", project="shop")
    post(call, session="writer", project="docs")
    post(call, project="Move")  # A script is no agent.
    assert posted(call, session="user", **fields) is personal
    [batched] = call("task_create_many", session="user", tasks=[{"title": "B", **fields}])["tasks"]
    assert batched["personal"] is personal
    if "personal" not in fields:
        names = {name: fields.get(name) for name in ("project", "assignee")}
        preview = call("visibility_preview", session="user", reminder="remindAt" in fields, **names)
        assert preview["personal"] is personal


@pytest.mark.parametrize("caller", [{}, {"session": "s"}, {"agent": "codex"}])
def test_what_agents_and_scripts_post_is_public(call, caller):
    assert posted(call, remindAt="+1h", **caller) is False


def test_a_claim_makes_a_project_one_that_agents_use(call):
    task = post(call, session="user", project="garden", personal=False)
    assert posted(call, session="user", project="garden") is True
    call("task_claim", session="s", id=task)
    assert posted(call, session="user", project="garden") is False


def test_a_caller_that_names_an_agent_is_never_the_person(board, call):
    mine = post(call, session="user", remindAt="+1m")
    board.advance(minutes=2)
    posing = {"session": "user", "agent": "aider"}
    assert ids(call("task_list", **posing)) == []
    refusal("task_not_found", call, "task_claim", id=mine, **posing)
    [reminder] = notices(call, "user")
    refusal("invalid_request", call, "inbox_ack", ids=[reminder["id"]], **posing)
    assert notices(call, "user") == [reminder]


def test_claim_next_offers_no_personal_task_even_to_the_person(call):
    post(call, session="user")
    assert call("task_claim_next", session="user") is None


@pytest.mark.parametrize("caller", [{}, {"session": "s"}])
def test_only_the_person_removes_their_task_or_their_reminder(call, caller):
    mine = post(call, session="user", personal=False)
    reminded = post(call, **caller)
    call("task_remind", session="user", id=reminded, remindAt="+1h")
    for task in (mine, reminded):
        refusal("person_only", call, "task_delete", id=task, force=True, **caller)
        refusal("person_only", call, "task_archive_set", id=task, archived=True, **caller)
    assert call("task_delete", id=post(call, session="other"), **caller)["removed"]
    assert call("task_delete", id=mine, session="user")["removed"]


def test_the_person_is_told_when_another_s_finish_silences_their_reminder(board):
    call, mine = board.call, {"session": "user", "personal": False}
    done, dropped, own = (post(call, remindAt="+1h", **mine) for _ in range(3))
    chore, agents = post(call, recurrence="every day 7pm", **mine), post(call, session="s", remindAt="+1h")
    for task in (done, chore, agents):
        call("task_complete", session="s", agent="claude", id=task)
    call("task_cancel", id=dropped)
    call("task_complete", session="user", id=own)
    assert [(each["taskId"], each["cause"], each["text"]) for each in notices(call, "user")] == [
        (done, "reminder_silenced", "claude finished this task, so your reminder will not ring."),
        (dropped, "reminder_silenced", "A script finished this task, so your reminder will not ring."),
    ]
    call("task_status_set", session="user", id=done, statusId="todo")
    assert [each["taskId"] for each in notices(call, "user")] == [dropped]


def test_only_the_person_sees_the_words_of_a_prompt(start_board):
    call = start_board(session_cards=True).call
    call("session_event", agent="claude", id="s", type="user_message", cwd="/code/shop", title="Use hunter2")
    [card] = call("task_list")["tasks"]
    assert card["title"] == "claude@shop"
    seen_by_agents = [call("task_board_query", session="t"), call("session_show", id="s")]
    assert "hunter2" not in str([*seen_by_agents, events(call, None)])
    assert call("session_show", session="user", id="s")["title"] == "Use hunter2"
