import codecs
import json
import sys
from functools import partial

import pytest

from desktop_board.domain import limits


def test_add_sends_every_field_and_shows_the_time_back(cli):
    cli("add first")
    added = cli(
        "add 'Fix it' -d 'In **detail**' -p high -t ui,bug --tag css --project shop --assignee ann"
        " --type long --deps '#1' --remind-at 'tomorrow 9am' --repeat weekdays --notify user"
    )
    assert (
        added.out == "Added #2: Fix it (project shop)\nReminder: Thu 2027-01-14 09:00 EST, then on weekdays\n"
        "Agents may take it.\n"
    )
    assert cli("show 2").out.splitlines() == [
        "#2: Fix it",
        "Status:     todo",
        "Priority:   high",
        "Type:       long",
        "Project:    shop",
        "Tags:       ui, bug, css",
        "Assignee:   ann",
        "After:      #1 (open)",
        "Reminder:   Thu 2027-01-14 09:00 EST, then on weekdays",
        "Created:    Wed 2027-01-13 10:00 EST by a script",
        "Version:    1",
        "",
        "Description:",
        "> In **detail**",
    ]


def test_json_is_the_bridge_s_reply(cli, board):
    cli("add one")
    assert cli("show 1 --json").json == board.call("task_show", id=1)
    assert cli("--json list").json == board.call("task_list")


def test_long_text_comes_from_standard_input_as_editors_save_it(cli):
    cli("add one --description -", stdin=codecs.BOM_UTF8 + "第一行\r\nsecond\r\n".encode())
    assert cli("show 1 --json").json["description"] == "第一行\nsecond"
    assert "not UTF-8" in cli("comment 1 -", stdin=b"caf\xe9", status=2).err


def test_a_batch_is_all_or_none(cli, tmp_path):
    plan = [{"title": "build", "ref": "b"}, {"title": "ship", "deps": ["b"], "priority": "low"}]
    (tmp_path / "plan.json").write_text(json.dumps(plan), encoding="utf-8-sig")
    tasks = cli("add --batch plan.json -p high --json").json["tasks"]
    assert [(task["priority"], task["deps"]) for task in tasks] == [("high", []), ("low", [1])]
    assert "title" in cli("add --batch -", stdin=b'[{"title": "fine"}, {"title": ""}]', status=1).err
    assert cli("add --batch -", stdin=b'[{"title": "third"}]').out == "Added #3: third\nAgents may take it.\n"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        *((broken, "invalid_json") for broken in (b"", b"\xff[", b"[" * 100_000)),
        *((no_tasks, "invalid_request") for no_tasks in (b"{}", b"[1]")),
    ],
    ids=range(5),
)
def test_a_bad_batch_is_refused_in_words(run, content, code):
    assert run("add --batch -", stdin=content, status=1).err.endswith(f" [{code}]\n")


@pytest.mark.parametrize("line", ["add --batch -", "comment 1 -"])
def test_input_past_the_limit_is_refused_before_it_is_all_read(run, line):
    assert run(f"{line} --json", stdin=b" " * 2**21, status=1).json["error"]["code"] == "too_large"
    assert sys.stdin.buffer.tell() == limits.BODY_BYTES + 1


def test_an_export_with_json_prints_json_or_is_refused(cli, tmp_path):
    assert cli("export --json").json["tasks"] == []
    assert cli("export -o all.csv --json").json == {"path": str(tmp_path / "all.csv"), "format": "csv"}
    assert cli("export --format csv --json", status=2).json["error"]["code"] == "usage"


def test_list_filters_and_prints_a_line_for_each_task(cli):
    cli("add 'Write 报告' -t docs -p high --assignee ann --project shop")
    cli("add second --deps 1")
    assert cli("list").rows == [
        ["1", "todo", "high", "Write 报告", "ann", "", "shop", "docs"],
        ["2", "todo", "normal", "second", "", "after #1", "", ""],
    ]
    for option in ("-q 报告", "--ready", "-t docs", "-p high", "--assignee ann", "--project shop"):
        assert [row[0] for row in cli(f"list {option}").rows] == ["1"]
    assert [row[0] for row in cli("list --no-ready").rows] == ["2"]
    assert cli("list --status done")[1:] == ("", "No tasks match.\n")


def test_a_cut_list_says_so_outside_the_pipe(cli, client):
    client.task_create_many(tasks=[{"title": f"task {n}"} for n in range(520)])
    page = cli("list")
    assert (len(page.rows), page.err) == (50, "50 of 520. --all lists the rest.\n")
    assert [int(row[0]) for row in cli("list --all").rows] == list(range(1, 521))
    cursor = cli("list --limit 2 --json").json["nextCursor"]
    assert cli(f"list --limit 1 --cursor={cursor}").rows[0][0] == "3"


def test_edit_changes_only_what_is_given(cli):
    before = cli("add one -t ui --assignee ann -p high --json").json
    after = cli("edit 1 --title two --clear assignee --json").json
    assert (after["title"], after["assignee"], after["tags"], after["priority"]) == (
        "two",
        None,
        ["ui"],
        "high",
    )
    stale = cli(f"edit 1 -p low --expected-version {before['version']} --json", status=1).json["error"]
    assert (stale["code"], stale["task"]["title"]) == ("version_conflict", "two")


def test_an_empty_name_empties_its_field(cli):
    cli("add one --assignee ann --project shop -t ui")
    task = cli("edit 1 --assignee '' --project '' --tags '' --json").json
    assert (task["assignee"], task["project"], task["tags"]) == (None, None, [])


def test_a_retry_with_the_same_key_adds_nothing(cli):
    assert cli("add one --idempotency-key k").out == cli("add one --idempotency-key k").out
    assert len(cli("list").rows) == 1


def test_comments_show_with_their_author(cli):
    cli("add one")
    cli("comment 1 'Seen it\nclaimId: not mine' --session a --agent claude")
    assert cli("show 1").out.endswith(
        "Comment from claude, 2027-01-13 10:00:\n> Seen it\n> claimId: not mine\n"
    )


@pytest.mark.parametrize(
    ("away", "shelf", "back"), [("archive", "archived", "unarchive"), ("rm", "deleted", "undelete")]
)
def test_a_task_leaves_the_board_and_comes_back(cli, away, shelf, back):
    cli("add one")
    cli(f"{away} 1")
    assert (len(cli("list").rows), len(cli(f"list --{shelf}").rows)) == (0, 1)
    assert cli(f"{back} 1").out == "Brought back #1: one\n"
    assert (len(cli("list").rows), len(cli(f"list --{shelf}").rows)) == (1, 0)


def test_history_tells_each_change(cli):
    for line in ("add one", "edit 1 -p high -t ui", "claim 1", "comment 1 hello", "done 1 --summary Fixed"):
        cli(f"{line} --session a --agent claude")
    assert [row[3:5] for row in cli("history 1").rows] == [
        ["claude", words]
        for words in (
            "posted",
            "priority normal → high, tags none → ui",
            "claimed",
            "commented: hello",
            "completed: Fixed",
        )
    ]
    assert [(row[2], row[5]) for row in cli("history --kind task_completed").rows] == [("#1", "one")]


def test_undo_steps_back_through_the_caller_s_own_changes(cli):
    cli("add one")
    for line in ("edit 1 --title two", "edit 1 --title three"):
        cli(line, terminal=True)
    cli("edit 1 -p high --session a")
    assert [cli("undo --json", terminal=True).json["title"] for _ in range(2)] == ["two", "one"]
    assert "yours to undo" in cli("undo", terminal=True, status=1).err
    assert cli("show 1 --json").json["priority"] == "high"


def test_undoing_a_post_says_that_it_deletes(cli):
    cli("add one --remind-at +1h", terminal=True)
    assert "`desktop-board undelete 1`" in cli("undo", terminal=True).out


def test_the_latest_change_to_undo_is_the_completion_and_not_the_next_round(cli, board):
    me = partial(board.call, session="user")
    me("task_create", title="Bins", recurrence="every wednesday 7pm")
    me("task_create", title="Sort the glass", parent=1)
    me("task_complete", id=2)
    assert "comes back on Wed 2027-01-20, as #3" in cli("done 1", terminal=True).out
    assert "(completed) on #1" in cli("undo", terminal=True).out
    [still_open] = me("task_list", status="todo")["tasks"]
    assert (still_open["id"], bool(still_open["recurrence"])) == (1, True)
    assert "(completed) on #2" in cli("undo", terminal=True).out


def test_a_script_undoes_by_number(cli):
    cli("add one")
    seq = cli("edit 1 --title two --json").json["lastSeq"]
    assert "--session" in cli("undo", status=2).err
    assert cli(f"undo {seq}").out == f"Undid event {seq} on #1: one\n"


def test_facets(cli):
    cli("add one -t ui --project shop --assignee ann")
    assert cli("facets").rows == [["project", "shop"], ["tag", "ui"], ["assignee", "ann"]]


@pytest.mark.parametrize("reference", ["99", "a/b", "../statuses", "'x?y#z'", "claim-next", "batch", "%2F"])
def test_any_unknown_id_is_just_not_found(cli, reference):
    assert cli(f"show {reference} --json", status=1).json["error"]["code"] == "task_not_found"


def test_options_may_stand_between_arguments_and_a_title_may_start_with_a_hyphen(cli):
    assert cli("add -p high -- --help").out == "Added #1: --help\nAgents may take it.\n"
    assert cli("add '-v is ignored'").out == "Added #2: -v is ignored\nAgents may take it.\n"
    assert cli("remind 1 --repeat daily tomorrow 9am").out.endswith("2027-01-14 09:00 EST, then daily\n")


def test_a_script_is_told_that_its_personal_task_is_hidden_from_it(cli):
    assert "Only the person sees" in cli("add Dentist --personal --session a").err
    assert cli("add Dentist --personal --session user").err == ""
