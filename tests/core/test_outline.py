"""The order of a whole list, and its rows by id."""

import pytest


@pytest.fixture(autouse=True)
def tasks(board):
    posted = [
        {"title": "Step 10", "priority": "low", "project": "Web", "dueOn": "2030-02-01", "assignee": "zoe"},
        {"title": "step 2", "project": "api", "plannedOn": "2030-01-02"},
        {"title": "Éclair", "priority": "high", "dueOn": "2030-01-01", "assignee": "Ann"},
        {"title": "Zebra", "project": "web", "plannedOn": "2030-01-01"},
    ]
    board.call("task_create_many", tasks=posted)


def groups(call, **params):
    return [(group["name"], group["ids"]) for group in call("task_outline", **params)["groups"]]


@pytest.mark.parametrize(
    ("sort", "forwards", "backwards"),
    [
        ("id", [1, 2, 3, 4], [4, 3, 2, 1]),
        ("board", [1, 2, 3, 4], [4, 3, 2, 1]),
        ("title", [3, 2, 1, 4], [4, 1, 2, 3]),
        ("priority", [3, 2, 4, 1], [1, 2, 4, 3]),
        ("project", [2, 1, 4, 3], [1, 4, 2, 3]),
        ("assignee", [3, 1, 2, 4], [1, 3, 2, 4]),
        ("planned", [4, 2, 1, 3], [2, 4, 1, 3]),
        ("due", [3, 1, 2, 4], [1, 3, 2, 4]),
    ],
)
def test_any_column_sorts_either_way_with_empty_values_last(board, sort, forwards, backwards):
    assert groups(board.call, sort=sort) == [(None, forwards)]
    assert groups(board.call, sort=sort, reverse=True) == [(None, backwards)]


def test_groups_follow_the_columns_or_the_names_and_the_filters_apply(board, call):
    board.advance(minutes=1)
    call("task_complete", id=1)
    assert groups(call, groupBy="status", sort="updated") == [("todo", [2, 3, 4]), ("done", [1])]
    assert groups(call, groupBy="project") == [("api", [2]), ("Web", [4, 1]), (None, [3])]
    assert groups(call, q="step", sort="updated") == [(None, [1, 2])]


def test_a_subtask_is_under_its_parent_unless_that_is_not_listed_or_it_needs_the_person(call):
    for title in ("Inner", "Stuck"):
        call("task_create", title=title, parent=2)
    call("task_status_set", id=6, statusId="blocked")
    outline = call("task_outline")
    assert (outline["groups"][0]["ids"], outline["subtasks"], outline["total"]) == (
        [1, 2, 3, 4, 6],
        {"2": [5]},
        6,
    )
    assert groups(call, q="inner") == [(None, [5])]


def test_personal_tasks_are_in_neither_reply_to_an_agent(call):
    call("task_update", session="user", id=2, personal=True)
    assert groups(call, session="s1", groupBy="project") == [("Web", [1, 4]), (None, [3])]
    assert [task["id"] for task in call("task_lookup", session="s1", ids=[4, 2, 99, 1])["tasks"]] == [4, 1]
