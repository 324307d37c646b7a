import pytest

from desktop_board.client import BoardError
from tests.transfer.boards import bring, corrections, person, show, whole

CLEAN = 'Title,Status,Priority,Tags,Notes\nPay rent,Done,High,"home, money",\n"Café; ""B""",To Do,,,"a\nb"\n'


def refusal(board, content, **options):
    with pytest.raises(BoardError) as caught:
        bring(board, content, **options)
    assert whole(board) == {}
    return caught.value


HEADER = CLEAN.partition("\n")[0]
AS_SAVED = {
    "clean": (CLEAN, "utf-8"),
    "windows": ("\ufeff" + CLEAN.replace("\n", "\r\n"), "utf-8"),
    "old mac": (CLEAN.replace("\n", "\r"), "utf-8"),
    "semicolons": ("sep=;\n" + CLEAN.replace(",", ";"), "windows-1252"),
    "tabs": (CLEAN.replace(",", "\t").replace("home\t", "home,"), "utf-16"),
    "titled": ("[Draft] Task list,,,,\nName,Sprint 4\n,,,,\n\n" + CLEAN + f",,,,\n\n{HEADER}\n", "utf-8"),
    "synonyms": (CLEAN.replace(HEADER, " TASK NAME ,state,Prio*,Labels,Description"), "utf-8"),
    "chinese": (CLEAN.replace(HEADER, "任务,状态,优先级,标签,备注").replace("Done", "已完成"), "gb18030"),
    "pasted": (f"```csv\n{CLEAN}```\n".replace("High", "ＨＩＧＨ.").replace("Done", "done."), "utf-8"),
    "reordered": (
        'Notes,Tags,Priority,Title,Status\n,"home, money",h,Pay rent,closed\n"a\nb",,,"Café; ""B"""',
        "utf-8",
    ),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_every_way_of_saving_a_sheet_gives_the_same_tasks(board, way):
    content, encoding = AS_SAVED[way]
    assert bring(board, content.encode(encoding), encoding=encoding)["mends"] == []
    fields = ("title", "statusId", "priority", "tags", "description")
    assert [[task[name] for name in fields] for task in whole(board).values()] == [
        ["Pay rent", "done", "high", ["home", "money"], ""],
        ['Café; "B"', "todo", "normal", [], "a\nb"],
    ]
    assert bring(board, CLEAN)["imported"] == 0


def test_a_title_column_is_enough_and_two_rows_alike_are_two_tasks(board):
    content = "My list\n\ntitle\nMilk, eggs\nCall\nCall\n"
    assert (bring(board, content)["imported"], bring(board, content + "Call\n")["imported"]) == (3, 1)
    assert [task["title"] for task in whole(board).values()] == ["Milk, eggs", "Call", "Call", "Call"]


def test_a_tracker_s_columns(board):
    person(board).task_status_definition_upsert(id="qa", base_status="waiting_user", label="In Review")
    content = (
        "Summary,Issue key,Type,Status,Labels,Labels,Created,Blocked by,% Complete,Sprint\n"
        "Crash,APP-1,Bug,In Review,ui,urgent,05/Jan/27 3:04 PM,,0.5,S4\n"
        "Docs,APP-2,Task,Closed,,,N/A,APP-1,,\n"
        "Ship,APP-3,,Backlog,,,,Crash,40%,\n"
    )
    assert bring(board, content)["mends"] == []
    crash, docs, ship = (show(board, f"APP-{number}") for number in (1, 2, 3))
    assert (crash["statusId"], crash["tags"], crash["progress"]) == ("qa", ["ui", "urgent"], 50)
    assert (crash["createdAt"], crash["description"]) == (
        "2027-01-05T20:04:00.000Z",
        "- Sprint: S4\n- Type: Bug",
    )
    assert (docs["statusId"], docs["deps"], ship["openDeps"], ship["progress"]) == ("done", [1], [1], 40)


def test_a_column_of_ticks_or_dates_marks_tasks_done(board):
    bring(board, "Task,Completed\nA,TRUE\nB,no\nC,2027-01-02\n")
    assert [task["statusId"] for task in whole(board).values()] == ["done", "todo", "done"]
    assert show(board, 3)["completedAt"] == "2027-01-02T05:00:00.000Z"


def test_row_numbers_of_two_sheets_are_not_taken_for_each_other(board):
    bring(board, "id,title\n1,First sheet\n")
    report = bring(board, "id,title,deps\n1.0,Second sheet,\n2.0,Waits,#1\n")
    assert (report["imported"], show(board, 3)["deps"], show(board, 2)["externalId"]) == (2, [2], "1")


def test_a_due_date_is_read_however_it_is_written(board):
    days = [
        "2027-03-25",
        "2027/3/25",
        "3/25/27",
        "25.03.2027",
        "Thu, 25 March 2027",
        "Mar 25th, 2027",
        "46471",
    ]
    times = ["2027年3月25日 上午9:00", "3/25/2027 9:00 AM", "2027-03-25T13:00Z", "1805979600", "46471,375"]
    report = bring(board, "title;due\n" + "".join(f"{text};{text}\n" for text in days + times))
    assert report["mends"] == []
    assert [
        (task["dueOn"], task["reminder"] and task["reminder"]["nextAt"]) for task in whole(board).values()
    ] == [
        *[("2027-03-25", None)] * len(days),
        *[("2027-03-25", "2027-03-25T13:00:00.000Z")] * len(times),
    ]


def test_a_number_is_read_however_it_is_written(board):
    cells = [("1,440", "0,25"), ("1.440", "2.5E-01"), ("1\xa0440", "２５％"), ("1440.0", "1"), ("1440", "1%")]
    rows = "".join(f"A;2027-03-25;{minutes};{progress}\n" for minutes, progress in cells)
    assert bring(board, "title;due;repeat minutes;progress\n" + rows)["mends"] == []
    bring(board, "title,progress\nJust begun,1\n")
    *repeating, _ = tasks = whole(board).values()
    assert {task["reminder"]["repeatMinutes"] for task in repeating} == {1440}
    assert [task["progress"] for task in tasks] == [25, 25, 25, 100, 1, 1]


def test_a_dash_is_nobody_s_name(board):
    bring(board, "title,assignee,project,tags\n-,-,N/A,—\nB,Nan,NA,none\n")
    assert [
        [task[name] for name in ("title", "assignee", "project", "tags")] for task in whole(board).values()
    ] == [
        ["-", None, None, []],
        ["B", "Nan", "NA", ["none"]],
    ]


def test_a_date_that_could_be_either_is_not_guessed(board):
    content = "title,due\nA,03/04/2027\n"
    error = refusal(board, content)
    assert all(words in error.message for words in ("Row 2", "03/04/2027", "--date-order"))
    bring(board, content, date_order="mdy")
    bring(board, content + "B,25/04/2027\n")
    days = [task["dueOn"] for task in whole(board).values()]
    assert days == ["2027-03-04", "2027-04-03", "2027-04-25"]


def test_odd_cells_are_reported_and_kept(board):
    report = bring(board, "title,due,priority,notes\nA,soonish,9,,stray\n,,,Ring the bank\n")
    assert corrections(report) == [("row 2", "value_unreadable")] * 3 + [("row 3", "title_missing")]
    assert all(text in show(board, 1)["description"] for text in ("soonish", "9", "stray"))
    assert show(board, 2)["title"] == "Ring the bank"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("title\nok\nCafé\n".encode("cp1252"), ("Line 3", "--encoding")),
        ("title\nok\n".encode("utf-16"), ("Line 1", "--encoding")),
        ("title\nok\n".encode("utf-16-le"), ("--encoding",)),
        ('title,notes\nA,fine\nB,"never closed\nC,lost\n', ("Line 3", "quotes")),
        ("id,status,due\n1,To do,\n2,Done,\n", ("title column",)),
        ('# saved today\n{"tasks": [{\n"title": "a"}]}', ("Line 1", "before the JSON")),
        ("colour,size\nred,4\n", ("title column",)),
        (b"PK\x03\x04\xff", ("Save the sheet as CSV",)),
        (" \n", ("empty",)),
        ('{"tasks": [\n{"title": "a"},\n{"title" "b"}]}', ("Line 3, column 10",)),
        ('{"tasks": [\n{"title": "a"}', ("ends too early",)),
        ("[" * 100_000, ("nested",)),
        ('{"path": "tasks.csv"}', ("none of the formats",)),
        ('{"format": "desktop-board", "version": 99, "tasks": []}', ("version", "Upgrade")),
    ],
    ids=range(14),
)
def test_an_unreadable_file_is_refused_with_the_place_and_the_cause(board, content, words):
    error = refusal(board, content)
    assert (error.code, error.status) == ("import_invalid", 422)
    assert all(word in error.message for word in words), error.message


def test_an_unknown_encoding_is_refused(board):
    assert {refusal(board, CLEAN, encoding=name).code for name in ("klingon", "zlib", "punycode")} == {
        "invalid_request"
    }


def test_a_date_is_never_guessed(board):
    unclear = ["Mar 25", "March 2027", "5", "3 4 2027", "2027/3/25 9:00 EST", "2027/3/25 9:00 GMT+2"]
    report = bring(board, "title;due\n" + "".join(f"A;{text}\n" for text in unclear))
    assert [(each["code"], each["value"]) for each in report["mends"]] == [
        ("value_unreadable", text) for text in unclear
    ]
    bring(board, "title;created\nOld;1 Jan 75\n")
    assert show(board, len(unclear) + 1)["createdAt"].startswith("1975-")
