"""A task's parts: counts, readiness, and what reaches the whole subtree."""

import pytest

from tests.support.checks import notices, pick, post, refusal


def show(call, task, *keys, session="user"):
    return pick(call("task_show", session=session, id=task), *keys)


def undo(call, reply, session="user"):
    return call("event_undo", session=session, seq=reply["lastSeq"])


@pytest.fixture
def plan(call):
    """1 has 2 and 3, and 3 has 4."""
    batch = [
        {"title": "Release", "ref": "all", "project": "shop", "description": "Ship it"},
        {"title": "Notes", "parent": "all"},
        {"title": "Test", "ref": "test", "parent": "all"},
        {"title": "Refunds", "parent": "test"},
    ]
    return call("task_create_many", session="planner", tasks=batch)["tasks"]


def test_a_plan_is_worked_from_its_leaves_and_the_board_finishes_no_parent(call, plan):
    assert [pick(task, "parent", "project", "ready", "subtasks") for task in plan] == [
        (None, "shop", False, {"done": 0, "total": 2}),
        (1, "shop", True, None),
        (1, "shop", False, {"done": 0, "total": 1}),
        (3, "shop", True, None),
    ]
    call("task_claim", session="planner", id=1)
    assert call("task_claim_next", session="a", agent="codex")["id"] == 2
    assert call("task_claim_next", session="b")["ancestors"] == [
        {"id": 1, "title": "Release", "descriptionStart": ""},
        {"id": 3, "title": "Test", "descriptionStart": ""},
    ]
    assert show(call, 1, "subtaskWorkers", "title") == (["codex"], "Release")
    assert call("task_show", id=2)["ancestors"][0]["descriptionStart"] == "Ship it"
    assert refusal("task_subtasks_open", call, "task_complete", session="planner", id=1).error[
        "subtasks"
    ] == [2, 3]
    call("task_complete", session="a", id=2)
    call("task_complete", session="b", id=4)
    call("task_cancel", id=3)
    assert show(call, 1, "statusId", "subtasks") == ("in_progress", {"done": 1, "total": 1})
    assert "no open subtasks" in notices(call, "planner")[-1]["text"]


def test_a_subtask_may_come_before_its_parent_in_a_batch(call):
    batch = [{"title": "Part", "parent": "whole"}, {"title": "Whole", "ref": "whole", "personal": True}]
    part, whole = call("task_create_many", session="user", tasks=batch)["tasks"]
    assert pick(part, "id", "parent", "personal") == (1, whole["id"], True)


def test_subtasks_wait_while_an_ancestor_does(call, board, plan):
    first = post(call, "First")
    call("task_update", id=1, deps=[first])
    assert [task["id"] for task in call("task_list", ready=True)["tasks"]] == [first]
    assert refusal("task_deps_open", call, "task_claim", session="a", id=4).error["deps"] == [first]
    call("task_update", id=1, plannedOn="tomorrow")
    call("task_complete", id=first)
    assert call("task_claim_next", session="a") is None
    board.advance(hours=24)
    assert [task["id"] for task in call("task_list", ready=True)["tasks"]] == [2, 4]


@pytest.mark.parametrize(
    ("task", "change"), [(1, {"parent": 1}), (1, {"parent": 4}), (4, {"deps": [1]}), (1, {"deps": [4]})]
)
def test_a_loop_is_refused(call, plan, task, change):
    refusal("task_deps_cycle", call, "task_update", id=task, **change)


def test_a_loop_is_refused_in_a_post_too(call, plan):
    refusal("task_deps_cycle", call, "task_create", title="t", parent=3, deps=[1])
    batch = [{"title": "a", "ref": "a", "deps": ["b"]}, {"title": "b", "ref": "b", "deps": [1]}]
    batch[0]["parent"] = 3
    refusal("task_deps_cycle", call, "task_create_many", tasks=batch)
    assert call("task_list")["total"] == 4


def test_there_are_four_levels_and_a_thousand_subtasks(board):
    call = board.call
    for parent in (None, 1, 2, 3):
        call("task_create", title="t", parent=parent)
    refusal("invalid_request", call, "task_create", title="t", parent=4)
    top = post(call, "Top")
    refusal("invalid_request", call, "task_update", id=1, parent=top)
    call("task_create_many", tasks=[{"title": "t", "parent": top}] * 1000)
    refusal("invalid_request", call, "task_create", title="t", parent=top)


def test_subtasks_keep_the_order_that_they_are_given(board):
    call = board.call
    call("task_create_many", tasks=[{"title": "t", "ref": "p"}, *[{"title": "t", "parent": "p"}] * 3])
    for _ in range(20):  # Until there is no room between two.
        call("task_subtask_move", id=4, after=2)
        moved = call("task_subtask_move", session="user", id=3, before=4)
    assert [task["id"] for task in call("task_list", parent=1)["tasks"]] == [2, 3, 4]
    undo(call, moved)
    first = call("task_list", parent=1, limit=2)
    rest = call("task_list", parent=1, cursor=first["nextCursor"])
    assert [task["id"] for task in first["tasks"] + rest["tasks"]] == [2, 4, 3]
    assert [child["id"] for child in call("task_show", id=1)["children"]] == [2, 4, 3]
    refusal("invalid_request", call, "task_subtask_move", id=2, before=1)


def test_force_finishes_the_subtree_and_one_undo_reopens_it(call, plan):
    call("task_claim", session="a", id=4)
    done = call("task_cancel", session="user", id=1, force=True)
    assert call("task_list", status="cancelled")["total"] == 4
    assert notices(call, "a")[-1]["kind"] == "claim_lost"
    reopened = undo(call, done)
    assert [task["statusId"] for task in call("task_list")["tasks"]] == ["todo"] * 3 + ["in_progress"]
    call("event_undo", session="user", seq=reopened["lastSeq"], force=True)
    assert call("task_list", status="cancelled")["total"] == 4


def test_no_review_is_got_round_through_a_parent(call, plan):
    call("task_update", session="user", id=4, needsReview=True)
    for operation in ("task_complete", "task_cancel", "task_delete"):
        refusal("person_only", call, operation, session="planner", id=1, force=True)
    assert call("task_list", status="todo")["total"] == 4


WAYS_OUT = {
    "task_delete": ({}, "task_restore", {}),
    "task_archive_set": ({"archived": True}, "task_archive_set", {"archived": False}),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_what_left_with_a_task_comes_back_with_it(call, plan, way):
    how, back, how_back = WAYS_OUT[way]
    call(way, id=2, **how)
    call(way, id=1, **how)
    assert call("task_list")["total"] == 0
    call(back, id=1, **how_back)
    assert [task["id"] for task in call("task_list")["tasks"]] == [1, 3, 4]
    assert call("task_show", id=1)["subtasks"]["total"] == (1 if way == "task_delete" else 2)


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("obstacle", ["posted", "personal", "held", "reminder"])
def test_an_agent_removes_no_subtree_with_a_part_that_it_could_not_remove(call, plan, way, obstacle):
    match obstacle:
        case "posted":
            call("task_create", session="user", title="Mine", parent=3)
        case "personal":
            call("task_update", session="user", id=4, personal=True)
        case "held":
            call("task_claim", session="other", id=4)
        case "reminder":
            call("task_remind", session="user", id=4, remindAt="+1h")
    code = "task_not_holder" if obstacle == "held" else "person_only"
    refusal(code, call, way, session="planner", id=1, **WAYS_OUT[way][0])
    assert call("task_list", session="user")["total"] >= 4


def test_a_subtask_that_is_restored_alone_stands_alone(call, board, plan):
    call("task_delete", id=1)
    assert call("task_restore", id=3)["parent"] is None
    board.suspend(days=31)
    assert [pick(task, "id", "parent") for task in call("task_list")["tasks"]] == [(3, None), (4, 3)]


def test_personal_relatives_are_hidden_from_agents(call, plan):
    hidden = call("task_update", session="user", id=3, personal=True)
    assert [task["id"] for task in call("task_list")["tasks"]] == [1, 2]
    seen = call("task_show", session="a", id=1)
    assert (seen["subtasks"]["total"], len(seen["children"])) == (1, 1)
    refusal("person_only", call, "task_complete", session="a", id=1, force=True)
    undo(call, hidden)
    assert call("task_list")["total"] == 4

    call("task_update", session="user", id=1, personal=True)
    call("task_update", session="user", id=2, personal=False)
    claimed = call("task_claim", session="a", id=2)
    assert (claimed["parent"], claimed["parentTitle"], "ancestors" in claimed) == (None, None, False)
    refusal("task_not_found", call, "task_list", session="a", parent=1)
    call("task_update", session="a", id=2, clear=["parent"])
    assert show(call, 2, "parent", "parentTitle") == (1, "Release")


def test_the_board_archives_nothing_of_a_task_that_is_still_open(call, board, plan):
    call("task_complete", id=2)
    board.advance(days=3)
    assert call("task_list")["total"] == 4
    call("task_complete", id=1, force=True)
    board.advance(hours=25)
    assert call("task_list", archived=True)["total"] == 4


def test_a_subscriber_hears_of_the_parents_too(board, connect):
    board.call("task_create_many", tasks=[{"title": "t"}, {"title": "t"}, {"title": "t", "parent": 1}])
    board.call("task_create", title="t", parent=1)
    socket = connect(board, "user")
    socket.call("task_board_query")
    board.call("task_update", id=3, parent=2)
    assert [task["subtasks"] for task in socket.push()["tasks"]] == [{"done": 0, "total": 1}] * 2 + [None]


def test_a_next_round_has_its_subtasks_open_and_its_boxes_unticked(call):
    batch = [
        {"title": "Report", "ref": "all", "recurrence": "every day", "description": "- [x] a"},
        {"title": "Gather", "ref": "gather", "parent": "all", "description": "- [x] b"},
        {"title": "Send", "parent": "all", "deps": ["gather"]},
    ]
    call("task_create_many", tasks=batch)
    refusal("invalid_request", call, "task_update", id=2, recurrence="every day")
    refusal("invalid_request", call, "task_update", id=1, parent=post(call, "Other"))
    done = call("task_complete", session="user", id=1, force=True)
    assert show(call, 5, "subtasks", "checklist") == ({"done": 0, "total": 2}, {"done": 0, "total": 1})
    assert show(call, 6, "description", "ready") == ("- [ ] b", False)
    assert show(call, 7, "parent", "openDeps") == (5, [6])
    undo(call, done)
    assert [task["id"] for task in call("task_list", status="todo")["tasks"]] == [1, 2, 3, 4]


def test_a_session_that_has_split_its_task_needs_the_person_once_the_parts_are_done(board):
    parent = post(board.call)
    board.call("task_claim", session="s1", agent="claude", id=parent)
    part = post(board.call, parent=parent)
    board.call("session_event", id="s1", type="turn_completed")
    assert notices(board.call, "user") == []
    board.call("task_complete", session="s2", id=part)
    assert [each["cause"] for each in notices(board.call, "user")] == ["session_idle"]
