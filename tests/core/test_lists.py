import json
from itertools import product

import pytest

from tests.support.checks import all_pages, ids, post, refusal


@pytest.mark.fault(8)
def test_a_default_list_of_a_large_board_is_one_short_page(board):
    for _ in range(10):
        board.call("task_create_many", tasks=[{"title": "Long", "description": "word " * 300}] * 500)
    page = board.call("task_list")
    assert (ids(page), page["total"]) == (list(range(1, 51)), 5000)
    assert len(json.dumps(page, separators=(",", ":"))) < 50_000
    assert ids(board.call("task_list", cursor=page["nextCursor"]))[0] == 51


@pytest.mark.parametrize("few", [0, 1500])
def test_every_filter_and_sort_pages_through_the_right_tasks(board, monkeypatch, few):
    monkeypatch.setattr("desktop_board.store.matches._FEW", few)
    names = ("project", "priority", "tags", "assignee")
    kinds = product((None, "p"), ("low", "high"), ([], ["x", "y"]), (None, "kim"))
    board.call(
        "task_create_many", tasks=[{"title": "t", **dict(zip(names, kind, strict=True))} for kind in kinds]
    )
    for task_id in (3, 16, 8):
        board.advance(seconds=1)
        board.call("task_complete", id=task_id)
    tasks = board.call("task_list")["tasks"]
    filters = [
        ({}, lambda task: True),
        ({"project": "P"}, lambda task: task["project"]),
        ({"tag": "y", "priority": "high"}, lambda task: task["tags"] and task["priority"] == "high"),
        ({"assignee": "kim", "ready": True}, lambda task: task["assignee"] and task["ready"]),
        ({"status": "completed"}, lambda task: task["statusId"] == "done"),
        ({"tag": ["x", "y"], "status": ["todo", "done"]}, lambda task: task["tags"]),
        ({"q": "t", "tag": "x"}, lambda task: task["tags"]),
    ]
    sorts = {
        "created": lambda task: task["id"],
        "newest": lambda task: -task["id"],
        "board": lambda task: (task["statusId"] == "done", task["position"]),
    }
    for params, matches in filters:
        wanted = [task for task in tasks if matches(task)]
        for sort, key in sorts.items():
            assert all_pages(board.call, limit=2, sort=sort, **params) == [
                t["id"] for t in sorted(wanted, key=key)
            ]
        latest = sorted(wanted, key=lambda task: (task["updatedAt"], task["id"]), reverse=True)
        assert all_pages(board.call, limit=2, sort="updated", **params) == [task["id"] for task in latest]


def test_a_bad_cursor_is_refused(call):
    post(call), post(call)
    cursor = call("task_list", limit=1)["nextCursor"]
    for params in ({"cursor": "nonsense"}, {"cursor": "é"}, {"cursor": cursor, "sort": "board"}):
        assert refusal("invalid_request", call, "task_list", **params).error["field"] == "cursor"


@pytest.mark.parametrize("filler", ["", "z" * 40_000], ids=["not yet indexed", "indexed"])
def test_search_finds_substrings_in_any_script_and_is_never_syntax(call, filler):
    post(call, "整理第三季度发票")
    post(call, "Straße", description='Say "hi" OR 100%_done', tags="Backend")
    post(call, "ПРОВЕРИТЬ отчёт")
    call("task_comment", id=3, text="See the wiki")
    call("task_complete", id=3, summary="Shipped 报告")
    post(call, "z", description=filler)
    found = {
        "发票": [1], "票": [1], "第三季": [1], "STRASSE": [2], "backe": [2],
        '"hi" or': [2], "%_": [2], "%": [2],
        "проверить": [3], "ПР": [3], "WIKI": [3], "报告": [3], "ki": [3],
        "wiki OR straße": [], "s*": [], '"""': [], "NEAR(": [], "s\0q": [], '"sse backend"': [],
    }  # fmt: skip
    assert {text: ids(call("task_list", q=text)) for text in found} == found
    call("task_update", id=1, title="Renamed")
    call("task_archive_set", id=1, archived=True)
    assert [ids(call("task_list", q=text, archived=True)) for text in ("发票", "renam")] == [[], [1]]


def test_search_follows_edits_across_indexing_a_refusal_and_a_restart(board):
    def found(*texts):
        return [ids(board.call("task_list", q=text)) for text in texts]

    long_task = {"title": "z", "description": "z" * 40_000}
    post(board.call, "First draft")
    board.call("task_update", id=1, summary="Promising")
    board.call("task_create", **long_task)
    board.call("task_update", id=1, title="Second draft", clear=["summary"])
    refusal(
        "task_deps_unknown", board.call, "task_create_many", tasks=[long_task, {"title": "t", "deps": [99]}]
    )
    assert found("first", "promising", "second", "draft", "zzz") == [[], [], [1], [1], [2]]
    board.restart()
    assert found("second") == [[1]]
    board.call("task_create", **long_task)
    assert found("first", "promising", "second", "draft", "zzz") == [[], [], [1], [1], [2, 3]]


def test_the_board_query_counts_add_up_and_its_columns_page_on(call):
    call("task_create_many", tasks=[{"title": "t", "project": "p"}] * 3 + [{"title": "t"}])
    call("task_claim", id=1, session="a")
    state = call("task_board_query", project="p", limit=1)
    assert state["counts"] == {
        "todo": 2,
        "in_progress": 1,
        "waiting_user": 0,
        "blocked": 0,
        "done": 0,
        "cancelled": 0,
    }
    assert (state["total"], state["lastSeq"], ids(state["columns"]["todo"])) == (3, 5, [2])
    cursor = state["columns"]["todo"]["nextCursor"]
    assert ids(call("task_list", statusId="todo", sort="board", project="p", cursor=cursor)) == [3]
    assert call("facet_list") == {"projects": ["p"], "tags": [], "assignees": ["a"]}


def test_order_survives_endless_squeezing_into_one_gap(board):
    board.call("task_create_many", tasks=[{"title": "t"}] * 6)
    order = [1, 2, 3, 4, 5, 6]
    for turn in range(160):
        moved = order.pop(-1 if turn < 80 else 0)
        place = {"after": order[0]} if turn < 80 else {"before": order[-1]}
        order.insert(1 if turn < 80 else -1, moved)
        board.call("task_status_set", id=moved, statusId="todo", **place)
        assert ids(board.call("task_list", sort="board")) == order
    refusal("invalid_request", board.call, "task_status_set", id=1, statusId="blocked", before=2)


def test_a_list_takes_any_of_several_statuses_and_all_of_several_tags(board):
    for tags in (["a"], ["b", "A"], ["a", "b", "c"], ["b"], ["a", "b"]):
        post(board.call, tags=tags)
    board.call("task_complete", id=2)
    board.call("task_status_set", id=5, statusId="blocked")
    found = {
        "status=done&status=blocked": [2, 5],
        "status=done,%20blocked": [2, 5],
        "tag=a&tag=B": [2, 3, 5],
        "tag=%23a,%23b&status=todo,done": [2, 3],
        "tag=a,b&tag=c": [3],
        "tag=a,a": [1, 2, 3, 5],
        "tag=a,none": [],
        "tag=a,b&status=todo,done&statusId=done": [2],
    }
    for query, wanted in found.items():
        page = board.request("GET", f"/tasks?{query}").json
        assert (ids(page), page["total"]) == (wanted, len(wanted)), query
    counts = board.call("task_board_query", tag=["a", "b"])["counts"]
    assert {column: count for column, count in counts.items() if count} == {
        "todo": 1,
        "blocked": 1,
        "done": 1,
    }
    refusal("task_status_unknown", board.call, "task_list", status="todo,nonsense")
    refusal("invalid_request", board.call, "task_list", tag=",".join(map(str, range(33))))


@pytest.mark.parametrize("tag", ["1,000", "[wip]", "#general"])
def test_a_filter_still_finds_one_tag_that_looks_like_a_list(call, tag):
    post(call, tags=[tag]), post(call, tags=["1", "000", "wip", "general"])
    assert ids(call("task_list", tag=tag)) == [1]


def test_a_task_can_be_shown_with_only_its_newest_comments(call):
    post(call)
    for text in "abc":
        call("task_comment", id=1, text=text)
    shown = [call("task_show", id=1, commentLimit=most)["comments"] for most in (None, 2, 0)]
    assert ["".join(comment["text"] for comment in comments) for comments in shown] == ["abc", "bc", ""]
