from tests.support.checks import ids, pick, post, refusal

UPSERT, REMOVE = "task_status_definition_upsert", "task_status_definition_remove"


def status_ids(reply):
    return [status["id"] for status in reply["statuses"]]


def test_a_custom_status_obeys_the_rules_of_its_base(call):
    reply = call(UPSERT, id="Waiting Deploy", baseStatus="waiting_user", color="#AABBCC")
    assert pick(reply["statuses"][3], "id", "label", "color", "system") == (
        "waiting_deploy",
        "Waiting deploy",
        "#aabbcc",
        False,
    )
    call(UPSERT, id="review", baseStatus="in_progress")
    post(call), post(call)
    assert "claimId" in call("task_status_set", id=1, statusId="review", session="a")
    call("task_claim", id=2, session="b")
    assert ids(call("task_list", status="in_progress")) == [1, 2]
    assert (ids(call("task_list", status="review")), ids(call("task_list", statusId="in_progress"))) == (
        [1],
        [2],
    )


def test_a_system_status_keeps_its_meaning(call):
    reply = call(UPSERT, id="done", label="Shipped", order=0)
    assert status_ids(reply)[:2] == ["done", "todo"]
    assert [status["order"] for status in reply["statuses"]] == list(range(6))
    refusal("task_status_protected", call, UPSERT, id="done", enabled=False)
    refusal("task_status_protected", call, UPSERT, id="done", baseStatus="todo")
    refusal("task_status_protected", call, REMOVE, id="done")
    refusal("invalid_request", call, UPSERT, id="new")


def test_an_unknown_or_disabled_status_lists_the_valid_ones(call):
    call(UPSERT, id="later", baseStatus="todo", enabled=False)
    post(call)
    for status in ("later", "nonsense"):
        valid = refusal("task_status_unknown", call, "task_status_set", id=1, statusId=status).error["valid"]
        assert valid == ["todo", "in_progress", "waiting_user", "blocked", "done", "cancelled"]


def test_a_status_with_tasks_is_removed_only_by_migrating_them(call):
    call(UPSERT, id="later", baseStatus="todo")
    for task_id in (post(call), post(call)):
        call("task_status_set", id=task_id, statusId="later")
    call("task_archive_set", id=1, archived=True)
    call("task_delete", id=2)
    refusal("task_status_in_use", call, REMOVE, id="later")
    refusal("task_status_in_use", call, UPSERT, id="later", baseStatus="blocked")
    refusal("task_status_in_use", call, REMOVE, id="later", migrateTo="in_progress")
    refusal("task_status_unknown", call, REMOVE, id="later", migrateTo="later")
    assert "later" not in status_ids(call(REMOVE, id="later", migrateTo="blocked"))
    assert ids(call("task_list", archived=True, status="blocked")) == [1]
    assert call("task_restore", id=2)["statusId"] == "todo"


def test_held_tasks_migrate_only_within_their_base(call):
    call(UPSERT, id="review", baseStatus="in_progress")
    call("task_status_set", id=post(call), statusId="review", session="a", reason="Checking")
    refusal("task_status_in_use", call, REMOVE, id="review", migrateTo="todo")
    call(REMOVE, id="review", migrateTo="in_progress")
    task = call("task_show", id=1)
    assert (task["statusId"], task["reason"], task["claim"]["session"]) == ("in_progress", "Checking", "a")
