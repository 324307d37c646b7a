import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.client import BoardError
from tests.support.examples import examples
from tests.transfer.boards import bring, check_lawful, fill, person, show, whole


@pytest.fixture
def full(board):
    fill(board)
    return board


def exported(board, chosen="json"):
    return person(board).board_export(format=chosen)["content"]


def test_an_export_makes_the_same_board(full, start_board):
    copy = start_board()
    copy.clock.instant = full.clock.instant
    report = bring(copy, exported(full))
    assert (report["imported"], report["mends"], report["statusesAdded"]) == (13, [], ["icebox", "review"])
    before, after = whole(full), whole(copy)
    # An agent's live claim is the one thing that does not travel.
    assert (before[5].pop("claim")["expired"], after[5].pop("claim")["expired"]) == (False, True)
    for task in (*before.values(), *after.values()):
        del task["lastSeq"]
    assert after == before
    assert copy.call("task_status_definitions") == full.call("task_status_definitions")
    assert person(copy).inbox_read()["notices"] == []
    check_lawful(copy)

    copy.advance(minutes=21)
    assert [notice["title"] for notice in person(copy).inbox_read()["notices"]] == ["Rung"]
    assert person(copy).task_answer(id=5, text="that")["statusId"] == "in_progress"
    assert person(copy).task_release(id=4, force=True)["assignee"] == "first"


def test_any_text_that_the_board_takes_comes_back_the_same(board, start_board):
    me, copy = person(board), start_board()

    @settings(max_examples=examples(30))
    @given(st.text("aA ,'\"\\[\t\x00\x7f\x85\xa0\u2028\ufeff发🌱", min_size=1, max_size=3))
    def post(text):
        with suppress(BoardError):
            number = me.task_create(title=f"a{text}", description=text)["id"]
            me.task_comment(id=number, text=f"a{text}")
            me.task_update(id=number, tags=[f"a{text}", f"A{text}b"], project=f"a{text}b")
            me.task_status_definition_upsert(id=f"s{number}", base_status="todo", label=f"a{text}b")

    post()
    assert bring(copy, exported(board))["mends"] == []
    assert len(whole(board)) > 15
    assert json.loads(exported(copy)) == json.loads(exported(board))


def test_an_export_adds_nothing_to_a_board_that_has_its_tasks(full, start_board):
    other = start_board()
    other.call("task_create", title="Was here first")
    assert bring(other, exported(full))["imported"] == 13
    waits = next(task for task in whole(other).values() if task["title"] == "Waits")
    assert (waits["id"], waits["externalId"], waits["deps"]) == (4, "3", [2])
    check_lawful(other)
    assert [
        bring(to, exported(full, chosen))["imported"] for to in (full, other) for chosen in ("json", "csv")
    ] == [0] * 4
    assert bring(full, exported(other))["imported"] == 1


def test_the_ids_of_purged_tasks_are_not_given_out_again(board, start_board):
    board.call("task_create_many", tasks=[{"title": "a"}, {"title": "b"}, {"title": "c"}])
    for number in (1, 3):
        board.call("task_delete", id=number)
    board.suspend(days=31)
    copy = start_board()
    bring(copy, exported(board))
    assert (list(whole(copy)), copy.call("task_create", title="d")["id"]) == ([2], 4)


def test_a_status_that_means_something_else_here_keeps_its_meaning(full, start_board):
    other = start_board()
    other.call("task_status_definition_upsert", id="review", baseStatus="done")
    other.call("task_create", title="x")
    [mend] = bring(other, exported(full))["mends"]
    assert (mend["code"], show(other, mend["taskId"])["statusId"]) == ("status_unknown", "waiting_user")


def test_a_calendar_repeat_keeps_its_hour_in_another_zone(full, start_board):
    abroad = start_board()
    abroad.clock.zone_name = "Asia/Shanghai"
    abroad.sweep()
    bring(abroad, exported(full))
    assert show(abroad, 2)["reminder"]["nextAt"] == "2027-02-28T09:00:00.000Z"


def test_anyone_s_export_is_whole_and_holds_no_claim_id(full):
    claim_id = full.call("task_claim", session="z", id=1)["claimId"]
    text = json.dumps(full.call("board_export", session="z"))
    assert ("Personal" in text, "Deleted" in text, claim_id in text) == (True, True, False)


def test_no_cell_runs_as_a_formula_and_an_import_takes_the_mark_off(board, start_board):
    texts = ["=1+1", "+1", "-2 days", "@here", "＝SUM(1)", "'=already", "it's fine", "'quoted'"]
    for text in texts:
        board.call("task_create", title=text, description=f"{text}\nmore", tags=[text, "a;b"], project=text)
    content = exported(board, "csv")
    rows = list(csv.DictReader(io.StringIO(content.removeprefix("\ufeff"), newline="")))
    assert [row["title"] for row in rows] == [f"'{text}" for text in texts[:6]] + texts[6:]
    assert not any(cell.startswith(tuple("=+-@＝")) for row in rows for cell in row.values())
    copy = start_board()
    assert bring(copy, content)["mends"] == []
    fields = ("title", "description", "tags", "project", "createdAt")
    assert [[task[name] for name in fields] for task in whole(copy).values()] == [
        [task[name] for name in fields] for task in whole(board).values()
    ]


def test_a_csv_export_brings_back_each_task_s_state(full, start_board):
    copy = start_board()
    assert {mend["code"] for mend in bring(copy, exported(full, "csv"))["mends"]} == {"status_unknown"}
    fields = (
        "baseStatus",
        "personal",
        "deps",
        "archivedAt",
        "deletedAt",
        "completedAt",
        "summary",
        "progress",
    )
    assert {number: [task[name] for name in fields] for number, task in whole(copy).items()} == {
        number: [task[name] for name in fields] for number, task in whole(full).items()
    }


def test_the_report_reads_by_column_and_text_stays_text(full):
    full.call("task_create", title="<script>[x](y)", description="# Not a heading\n\x1b[31m![p](http://x)")
    lines = exported(full, "markdown").splitlines()
    headings = [line for line in lines if line.startswith("## ")]
    assert headings[:2] + headings[-1:] == ["## Icebox (1)", "## Next (6)", "## Archive: Cancelled (1)"]
    assert "- [ ] **#3** Waits (high priority · assigned to writer · waits for #1)" in lines
    at = lines.index(r"- [ ] **#14** \<script\>\[x\](y)")
    assert [line.strip() for line in lines[at + 1 : at + 3]] == [
        r"> \# Not a heading",
        "> \ufffd" + r"\[31m!\[p\](http://x)",
    ]
    assert not any("Deleted" in line for line in lines)


def test_an_export_of_many_pieces_is_whole(board):
    board.call("task_create_many", tasks=[{"title": "长", "description": "x" * 90_000}] * 10)
    assert [len(task["description"]) for task in board.call("board_export")["tasks"]] == [90_000] * 10
