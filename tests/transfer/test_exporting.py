import csv
import io
import json
import shutil
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.app import offline_export
from desktop_board.app.restore import RestoreError, restore
from desktop_board.cli.dispatch import main
from desktop_board.client import BoardError, Client
from desktop_board.paths import Home
from tests.support.checks import notices, post, refusal
from tests.support.examples import examples
from tests.support.sockets import Socket
from tests.transfer.boards import bring, check_lawful, fill, person, show, sql, whole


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
    needs = [
        {(n["taskId"], n["kind"]) for n in person(each).inbox_read()["notices"]} for each in (full, copy)
    ]
    assert needs[0] == needs[1]
    check_lawful(copy)

    copy.advance(minutes=21)
    assert [notice["title"] for notice in person(copy).inbox_read()["notices"]] == ["Asks", "Rung"]
    assert person(copy).task_answer(id=5, text="that")["statusId"] == "in_progress"
    assert person(copy).task_release(id=4, force=True)["assignee"] == "first"


@pytest.mark.parametrize("form", ["json", "csv"])
def test_needs_you_comes_through_an_export(board, start_board, form):
    call = board.call
    seen, unseen = (post(call, session="user", remindAt="+1m") for _ in range(2))
    board.advance(minutes=2)
    call("inbox_ack", session="user", ids=[n["id"] for n in notices(call, "user") if n["taskId"] == seen])
    asked, stuck = post(call, session="s"), post(call, session="s")
    call("task_claim", session="s", id=asked)
    call("task_ask", session="s", id=asked, text="Which database?")
    call("task_claim", session="t", id=stuck)
    call("task_status_set", session="t", id=stuck, statusId="blocked", reason="No access")
    copy = start_board()
    copy.clock.instant = board.clock.instant
    assert bring(copy, person(board).board_export(format=form)["content"])["mends"] == []
    needs = {each["taskId"]: each["kind"] for each in notices(copy.call, "user")}
    assert needs == {unseen: "reminder", asked: "question", stuck: "attention"}


def test_any_text_that_the_board_takes_comes_back_the_same(board, start_board):
    me, copy = person(board), start_board()

    @settings(max_examples=examples(30))
    @given(st.text("aA ,'\"\\[\t\x00\x7f\x85\xa0\u2028\ufeff发🌱", min_size=1, max_size=3))
    def write(text):
        with suppress(BoardError):
            number = me.task_create(title=f"a{text}", description=text)["id"]
            me.task_comment(id=number, text=f"a{text}")
            me.task_update(id=number, tags=[f"a{text}", f"A{text}b"], project=f"a{text}b")
            me.task_status_definition_upsert(id=f"s{number}", base_status="todo", label=f"a{text}b")

    write()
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
    [correction] = bring(other, exported(full))["mends"]
    assert (correction["code"], show(other, correction["taskId"])["statusId"]) == (
        "status_unknown",
        "waiting_user",
    )


def test_a_calendar_repeat_keeps_its_hour_in_another_zone(full, start_board):
    abroad = start_board()
    abroad.clock.zone_name = "Asia/Shanghai"
    abroad.sweep()
    bring(abroad, exported(full))
    assert show(abroad, 2)["reminder"]["nextAt"] == "2027-02-28T09:00:00.000Z"


def test_the_person_s_export_is_whole_and_holds_no_claim_id(full):
    claim_id = full.call("task_claim", session="z", id=1)["claimId"]
    text = exported(full)
    assert ("Personal" in text, "Deleted" in text, claim_id in text) == (True, True, False)
    assert "partial" not in json.loads(text)


@pytest.fixture
def mixed(board):
    for title in ("Secret", "Secret, archived", "Secret, deleted"):
        board.call("task_create", session="user", title=title, personal=True)
    board.call("task_create", session="user", title="Open", personal=False, deps=[1])
    board.call("task_archive_set", session="user", id=2, archived=True)
    board.call("task_delete", session="user", id=3)
    return board


@pytest.mark.parametrize("chosen", ["json", "csv", "markdown"])
@pytest.mark.parametrize("name", [{"session": "z"}, {"agent": "claude"}])
def test_an_agent_s_export_has_no_personal_task_and_says_so(mixed, chosen, name):
    text = Client(home=mixed.home.folder, **name).board_export(format=chosen)["content"]
    assert ("Secret" in text, "Open" in text, "partial" in text) == (False, True, True)
    assert ('"deps":[1' in text, "#1" in text) == (False, False)


@pytest.mark.parametrize("chosen", ["json", "csv"])
def test_a_task_that_waits_for_a_personal_one_is_not_freed_by_a_partial_export(mixed, start_board, chosen):
    copy = start_board()
    bring(copy, Client(home=mixed.home.folder, session="z").board_export(format=chosen)["content"])
    assert [task["baseStatus"] for task in whole(copy).values()] == ["blocked"]


def test_a_caller_with_no_name_is_told_how_to_be_the_person(mixed):
    refused = refusal("person_only", mixed.call, "board_export")
    assert (refused.status, "--session user" in refused.message) == (403, True)
    with closing(Socket(mixed, "z")) as agent:
        assert "Secret" not in agent.call("board_export")["content"]


def test_a_partial_export_does_not_replace_a_board(mixed, tmp_path):
    file = tmp_path / "partial.json"
    file.write_text(json.dumps(mixed.call("board_export", session="z"), indent=2))
    mixed.stop()
    with pytest.raises(RestoreError, match="without the personal tasks"):
        restore(mixed.home, str(file))
    assert len(whole(mixed.start())) == 4


def files_in(home):
    return {file: file.read_bytes() for file in Path(home.folder).rglob("*") if file.is_file()}


def test_a_stopped_board_is_exported_by_the_same_rules(mixed, tmp_path):
    file, running = tmp_path / "out.json", json.loads(exported(mixed))["tasks"]
    mixed.stop()
    before, words = files_in(mixed.home), ["--home", mixed.home.folder, "-o", str(file)]
    assert main("export", [*words, "--session", "user"]) == 0
    assert main("export", words) == 1
    assert json.loads(file.read_bytes())["tasks"] == running
    assert main("export", [*words, "--agent", "claude"]) == 0
    assert [task["title"] for task in json.loads(file.read_bytes())["tasks"]] == ["Open"]
    assert main("export", [*words, "--session", "user", "-o", mixed.home.database]) == 2
    assert files_in(mixed.home) == before


def test_a_stopped_board_of_the_first_format_is_exported_and_not_upgraded(tmp_path):
    home, formats = Home(tmp_path), Path(__file__).parent / "formats"
    shutil.copyfile(formats / "1.db", home.database)
    before = files_in(home)
    tasks = json.loads(offline_export.export(home, "user", None, "json"))["tasks"]
    assert files_in(home) == before
    assert [(task["id"], task["title"]) for task in tasks] == sql(
        home.database, "SELECT id, title FROM tasks ORDER BY id"
    )


def test_a_killed_board_s_export_has_what_is_only_in_its_log(serve):
    board = serve()
    board.call("task_create", title="Only in the log")
    board.kill()
    assert "Only in the log" in offline_export.export(board.home, None, None, "markdown")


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
