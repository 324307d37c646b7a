"""Projects: the person's choices for them, renaming and merging, and who may know of them."""

import json

import pytest

from tests.support.checks import post, refusal
from tests.support.harness import Refused


def change(call, name, **fields):
    return call("project_set", session="user", name=name, **fields)


def listed(call, session="user"):
    return {each["name"]: each for each in call("project_list", session=session)["projects"]}


def undo(call):
    [event] = call("event_list", session="user", kind=["project_changed"], limit=1)["events"]
    return call("event_undo", session="user", seq=event["seq"])


def add(call, project, **fields):
    return call("task_create", session="user", title="A task", project=project, **fields)


def shown(call, task):
    return call("task_show", session="user", id=task["id"])


def test_a_project_takes_the_board_s_spelling_and_counts_open_tasks(call):
    add(call, "Client/Shop")
    call("task_complete", session="user", id=add(call, "client/shop")["id"])
    shop = {"name": "Client/Shop", "color": "#aabbcc", "personal": None, "review": True, "open": 1}
    assert change(call, "CLIENT/SHOP", color="#AABBCC", review=True) == shop
    assert change(call, "Garden")["open"] == 0
    assert list(listed(call)) == ["Client/Shop", "Garden"]
    assert add(call, "garden")["project"] == "Garden"
    assert undo(call)["name"] == "Garden"


def test_only_the_person_changes_a_project(call):
    refusal("person_only", call, "project_set", session="s", name="shop", review=False)


@pytest.mark.parametrize(
    "fields",
    [{"color": "red"}, {"rename": " "}, {"withTasks": True}, {"personal": True, "clear": ["personal"]}],
)
def test_bad_input_changes_nothing(call, fields):
    refusal("invalid_request", call, "project_set", session="user", name="shop", **fields)
    assert listed(call) == {}


def test_personal_is_the_default_for_the_person_s_posts_alone(call):
    post(call, session="writer", project="shop")
    change(call, "shop", personal=True)
    change(call, "team", personal=False)
    assert [add(call, name)["personal"] for name in ("SHOP", "team")] == [True, False]
    assert not add(call, "shop", personal=False)["personal"]
    assert not call("task_create", session="writer", title="T", project="shop")["personal"]
    change(call, "shop", clear=["personal"])
    assert not add(call, "shop")["personal"]


@pytest.mark.parametrize("choice", [{"personal": True}, {"color": "#112233"}])
def test_others_learn_nothing_of_a_project_with_only_personal_tasks(call, choice):
    add(call, "Divorce")
    change(call, "Divorce", **choice)
    for name in ("project_list", "event_list", "board_export"):
        assert "Divorce" not in json.dumps(call(name, session="s", agent="codex"))
    assert call("task_create", session="s", title="T", project="divorce")["project"] == "divorce"
    assert listed(call, "s")["divorce"]["open"] == 1


def test_switching_its_tasks_leaves_what_an_agent_holds_and_can_be_undone(call):
    free, held = (add(call, "shop", personal=False) for _ in range(2))
    call("task_claim", session="s", id=held["id"])
    change(call, "shop", personal=True, withTasks=True)
    assert [shown(call, task)["personal"] for task in (free, held)] == [True, False]
    assert undo(call)["personal"] is None
    assert not shown(call, free)["personal"]


def test_hiding_a_project_s_tasks_takes_their_subtasks_along(call):
    parent = add(call, "shop", personal=False)
    part = add(call, "docs", personal=False, parent=parent["id"])
    change(call, "shop", personal=True, withTasks=True)
    assert shown(call, part)["personal"]
    undo(call)
    assert [shown(call, task)["personal"] for task in (parent, part)] == [False, False]


def test_handing_over_leaves_finished_tasks_personal(call):
    waiting, done = add(call, "home"), add(call, "home")
    call("task_complete", session="user", id=done["id"])
    change(call, "home", personal=False, withTasks=True)
    assert [shown(call, task)["personal"] for task in (waiting, done)] == [False, True]


@pytest.mark.parametrize("new", ["store", "SHOP"])
def test_a_rename_carries_tasks_sessions_and_the_agents_use(call, new):
    call("session_event", agent="claude", id="s", type="session_started", cwd="/code/shop", project="shop")
    first, deleted = add(call, "shop"), add(call, "shop")
    call("task_delete", session="user", id=deleted["id"])
    change(call, "shop", color="#112233")
    assert change(call, "shop", rename=new)["color"] == "#112233"
    assert list(listed(call)) == [new]
    assert call("task_restore", session="user", id=deleted["id"])["project"] == new
    assert call("session_show", id="s")["project"] == new
    later = add(call, new)
    assert not later["personal"]
    undo(call)
    assert [shown(call, task)["project"] for task in (first, later)] == ["shop", "shop"]
    assert listed(call)["shop"]["color"] == "#112233"


def test_a_merge_keeps_the_target_s_choices_and_its_undo_parts_them_again(call):
    moved, stays = add(call, "web"), add(call, "Shop")
    change(call, "web", color="#111111", review=True)
    change(call, "shop", color="#222222")
    before = listed(call)
    merged = change(call, "web", rename="shop")
    assert merged == {"name": "Shop", "color": "#222222", "personal": None, "review": True, "open": 2}
    undo(call)
    assert listed(call) == before
    assert [shown(call, task)["project"] for task in (moved, stays)] == ["web", "Shop"]
    with pytest.raises(Refused, match="changed since"):
        undo(call)


def test_choices_travel_in_an_export(board, connect):
    sockets = {name: connect(board, name) for name in ("user", "s")}

    def call(operation, /, session, **params):
        return sockets[session].call(operation, **params)

    change(call, "home", color="#112233", personal=True, review=True)
    before, exported = listed(call), call("board_export", session="user")["content"]
    change(call, "home", clear=["color", "personal"], review=False)
    call("board_import", session="s", content=exported)
    assert listed(call) == {}
    call("board_import", session="user", content=exported)
    assert listed(call) == before
