"""Other tools' CSV files, and lists that have no reader of their own."""

import pytest

from desktop_board.client import BoardError
from tests.transfer.boards import SAMPLES, bring, check_lawful, corrections, whole

PAINT, SAND, SEEDS = "Paint the shed", "Sand the door", "Order seeds"
DUE, DONE = {"dueOn": "2027-03-25"}, {"statusId": "done"}
# For each sample: its format, and what each task has that a bare one has not.
RIGHT = {
    "todoist.csv": (
        "todoist",
        {
            PAINT: {
                "priority": "high",
                "plannedOn": "2027-03-25",
                "tags": ["outside"],
                "comments": ["The green tin is in the loft"],
            },
            SAND: {"parent": PAINT},
            "Water the ferns": {"rule": "FREQ=WEEKLY;BYDAY=MO", "plannedOn": "2027-01-18"},
        },
    ),
    "ticktick.csv": (
        "ticktick",
        {
            SAND: {"parent": PAINT},
            PAINT: {
                "priority": "high",
                "rule": "FREQ=WEEKLY;BYDAY=TH",
                "plannedOn": "2027-03-25",
                "rings": "2027-03-25T04:00",
                **DUE,
            },
            SEEDS: {"priority": "low", **DONE},
        },
    ),
    "linear.csv": (
        "linear",
        {
            PAINT: DUE,
            "Dig a pond": {"priority": "low", "archived": True},
            "Paint the hut": {"priority": "low", "statusId": "cancelled", "parent": PAINT},
        },
    ),
    "jira.csv": (
        "jira",
        {
            PAINT: {"deps": ["Buy paint"], "comments": ["Use green"], **DUE},
            SEEDS: DONE,
            "Dig a pond": {"statusId": "cancelled"},
            "Buy paint": {},
        },
    ),
    "plain-list.json": ("json", {SEEDS: DONE, PAINT: DUE}),
    "mstodo.json": ("json", {SEEDS: {"priority": "high", **DONE}}),
    "empty-reminder-column.csv": ("csv", {PAINT: DUE, SEEDS: {"dueOn": "2027-02-18"}}),
    "asana.csv": (
        "csv",
        {
            PAINT: {
                "statusId": "in_progress",
                "tags": ["outside"],
                "assignee": "Robin",
                "deps": ["Buy paint"],
                **DUE,
            },
            SAND: {"parent": PAINT, **DONE},
            "Buy paint": {},
        },
    ),
    "notion.csv": (
        "csv",
        {
            PAINT: {"statusId": "in_progress", "priority": "high", "assignee": "Robin", **DUE},
            SAND: {"priority": "low", "plannedOn": "2027-03-20", "dueOn": "2027-03-22", "parent": PAINT},
            "Ring the roofer": {"dueOn": "2027-03-26", "rings": "2027-03-26T14:00"},
        },
    ),
    "outlook.csv": (
        "csv",
        {
            PAINT: {
                "statusId": "in_progress",
                "priority": "high",
                "tags": ["Home", "Garden"],
                "rings": "2027-03-24T18:30",
                **DUE,
            },
            SEEDS: DONE,
            "Get a quote": {"statusId": "blocked", "priority": "low"},
        },
    ),
    "total-row.csv": ("csv", {PAINT: {}, SEEDS: {}}),
    "days.csv": (
        "csv",
        {
            "Plan the trip": {"plannedOn": "2027-03-01", "links": ["https://example.org/trip"], **DUE},
            "Book the train": {"dueOn": "2027-03-03", "rings": "2027-03-03T14:00", "parent": "Plan the trip"},
            "Stretch": {
                "plannedOn": "2027-02-01",
                "dueOn": "2027-02-01",
                "rule": "FREQ=WEEKLY;BYDAY=MO",
                "rings": "2027-02-01T13:00",
            },
        },
    ),
}
BARE = (None, False, [], "todo", "normal")
TODOIST = "TYPE,CONTENT,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,DEADLINE\n"
TICKTICK = (
    "Folder Name,List Name,Title,Content,Due Date,Reminder,Repeat,Status,"
    "Created Time,Completed Time,Timezone,Is All Day,taskId\n"
)


def brought(board, content, **options):
    """The report, and by its title what each new task has."""
    last, report = max(whole(board), default=0), bring(board, content, **options)
    tasks, facts = whole(board), {}
    for task in (task for number, task in tasks.items() if number > last):
        plain = ("statusId", "priority", "tags", "assignee", "plannedOn", "dueOn", "links")
        values = {name: task[name] for name in plain} | {
            "parent": task["parent"] and tasks[task["parent"]]["title"],
            "deps": [tasks[dep]["title"] for dep in task["deps"]],
            "comments": [comment["text"] for comment in task["comments"]],
            "rule": task["recurrence"] and task["recurrence"]["rule"],
            "rings": task["reminder"] and task["reminder"]["nextAt"][:16],
            "archived": bool(task["archivedAt"]),
        }
        facts[task["title"]] = {name: value for name, value in values.items() if value not in BARE}
    return report, facts


@pytest.mark.parametrize("name", RIGHT)
def test_a_sample_comes_in_right_and_once(board, name):
    report, facts = brought(board, SAMPLES / "sheets" / name)
    assert (report["format"], facts) == RIGHT[name]
    assert bring(board, SAMPLES / "sheets" / name)["imported"] == 0
    check_lawful(board)


def test_the_report_names_what_has_no_field_and_what_is_no_task(board):
    def unread(name):
        report = bring(board, SAMPLES / "sheets" / name, dry_run=True)
        return [tuple(each.values()) for each in report["unread"]], corrections(report)

    assert unread("asana.csv") == ([("Blocking (Dependencies)", 1, True)], [])
    assert unread("total-row.csv") == ([], [("row 4", "not_a_task")])
    assert unread("mstodo.json") == ([("createdDateTime", 1, True)], [])
    assert unread("table.md")[1] == []
    assert unread("todoist.csv") == ([("section", 3, True), ("AUTHOR", 3, False), ("TIMEZONE", 3, False)], [])


def test_a_format_and_a_project_can_be_named(board):
    sheet = SAMPLES / "sheets" / "todoist.csv"
    assert bring(board, sheet, format="csv", dry_run=True)["imported"] == 6
    assert bring(board, sheet, name="Home [2203].csv", dry_run=True)["preview"][0]["project"] == "Home"
    assert bring(board, sheet, name="Home.csv", project="Yard")["preview"][0]["project"] == "Yard"
    assert bring(board, sheet, name="Home (1).csv")["imported"] == 0
    with pytest.raises(BoardError, match="cannot be read as Jira") as caught:
        bring(board, sheet, format="jira")
    assert {"csv", "todoist"} <= set(caught.value.details["formats"])
    with pytest.raises(BoardError, match="none of the formats"):
        bring(board, {"name": "a-package", "version": "1.0"})


def test_todoist_s_phrases_and_attachments(board):
    rows = """note,About the project
task,* Ask robin@example.org @/town,4,1,,Robin (7),4 Jan,en,
note,"See [[file {""file_name"":""a.png"",""file_url"":""https:\\/\\/example.org\\/a""}]]"
Task.,Call,2.0,3,,,Mar 3 2027 9:30,en,2027-03-05
task,Mow,4,1,,,after 10 days,en,
task,Rasen,4,1,,,jeden Montag,de,
"""
    report, facts = brought(board, TODOIST + rows)
    assert facts == {
        "Ask robin@example.org": {
            "tags": ["/town"],
            "assignee": "Robin",
            "plannedOn": "2027-01-04",
            "comments": ["See a.png: https://example.org/a"],
        },
        "Call": {
            "priority": "high",
            "plannedOn": "2027-03-03",
            "dueOn": "2027-03-05",
            "rings": "2027-03-03T14:30",
            "parent": "Ask robin@example.org",
        },
        "Mow": {"plannedOn": "2027-01-13", "rule": "FREQ=DAILY;INTERVAL=10"},
        "Rasen": {},
    }
    assert corrections(report) == [("row 2", "not_a_task"), ("row 7", "value_unreadable")]


def test_ticktick_numbers_each_backup_afresh_and_keeps_finished_rounds(board):
    made = "2026-01-05T10:00:00+0000"
    series = (
        f',Inbox,Back up,"▫Disk\n▪Cloud",{{}}T23:00:00+0000,P0DT9H0M0S,FREQ=WEEKLY,0,{made},{made},,true,1\n'
    )
    past = f",Inbox,Back up,,,,,2,{made},{{}} 10:00:00,,,{{}}\n"
    _, facts = brought(board, TICKTICK + series.format("2027-01-16") + f",Home,Move,,,,,-1,{made},,,,2\n")
    days = {"plannedOn": "2027-01-17", "dueOn": "2027-01-17", "rings": "2027-01-17T08:00"}
    assert facts == {"Back up": {"rule": "FREQ=WEEKLY;BYDAY=SU", **days}, "Move": {"statusId": "cancelled"}}
    assert (whole(board)[1]["description"], whole(board)[1]["project"]) == ("- [ ] Disk\n- [x] Cloud", None)
    later = past.format("2027-01-17", 2) + series.format("2027-01-23") + f",Home,Move,,,,,-1,{made},,,,3\n"
    assert brought(board, TICKTICK + later)[1] == {"Back up": DONE}


def test_trackers_own_statuses_and_repeated_columns(board):
    jira = """Summary,Issue key,Issue id,Status,Resolution,Assignee,Assignee Id,\
Labels,Labels,Comment,Comment,Parent,Status Category
Part,A-2,12,QA,,,,ui,,,"03/Nov/26 9:00 AM;u1;Yes; green",11,In Progress
Never,A-3,13,Closed,Won’t Fix,,,,,,,,Done
Whole,A-1,11,Blocked,,Robin,u1,ui,api,,,,In Progress
"""
    assert brought(board, jira)[1] == {
        "Part": {"statusId": "in_progress", "tags": ["ui"], "comments": ["Yes; green"], "parent": "Whole"},
        "Never": {"statusId": "cancelled"},
        "Whole": {"statusId": "blocked", "tags": ["ui", "api"], "assignee": "Robin"},
    }
    assert whole(board)[1]["comments"][0]["authorName"] == "Robin"
    spanish = "Resumen,Clave de incidencia,Estado,Categoría de estado,Fecha de vencimiento\n"
    report, facts = brought(board, spanish + "Pintar,C-1,En curso,En curso,04/ago/27 12:00 AM\n")
    assert (facts, report["mends"]) == ({"Pintar": {"statusId": "in_progress", "dueOn": "2027-08-04"}}, [])
    linear = """ID,Team,Title,Status,Completed,Due Date,Parent issue,Blocked by,Roadmaps
B-1,Web,'- Ship,Live,2026-11-05T10:00:00.000Z,2027-03-25T00:00:00.000Z
B-2,Web,Tell,Triage,,Thu Mar 25 2027 00:00:00 GMT+0900 (JST),,B-1
Total,,,2
"""
    assert brought(board, linear)[1] == {"- Ship": DONE | DUE, "Tell": {"deps": ["- Ship"], **DUE}}


def test_notes_and_the_report_name_a_column_as_the_file_does(board):
    sheet = "Task,Deadline,Start date,Completed,Created on\nDig,soonish,later,99/99,once\n"
    report = bring(board, sheet)
    named = {"Deadline": "soonish", "Start date": "later", "Completed": "99/99", "Created on": "once"}
    assert {each["wording"]["values"]["field"]: each["value"] for each in report["mends"]} == named
    assert set(whole(board)[1]["description"].splitlines()) == {f"- {a}: {b}" for a, b in named.items()}
    assert report["unread"] == []


def test_a_row_of_units_is_left_out_and_named(board):
    report = bring(board, "Task,Effort,Due,Progress,Owner\n,(hours),dd/mm/yyyy,%,-\nDig,3,25/03/2027,40,\n")
    assert corrections(report) == [("row 2", "not_a_task")]
    assert report["mends"][0]["title"] == "(hours), dd/mm/yyyy, %, -"
    assert [task["title"] for task in whole(board).values()] == ["Dig"]


def test_a_row_of_sums_or_dashes_is_left_out_but_a_task_called_total_is_not(board):
    report = bring(
        board, "Task,ID,Effort,Notes\n,,-,\nDig,,3,\nSum,,,\nTotal,7,,\nTotal,,1,Add up\nTotal,,4.5,\n"
    )
    assert corrections(report) == [("row 2", "not_a_task"), ("row 7", "not_a_task")]
    assert [task["title"] for task in whole(board).values()] == ["Dig", "Sum", "Total", "Total"]


def test_a_row_that_might_be_a_task_is_not_taken_for_units(board):
    for rows in ("Hours,,,h", ",7,,h", ",,days,h", ",,,(ask Robin)", "Dig,,,3\n,,,h"):
        report = bring(board, f"Task,ID,Notes,Effort\n{rows}\n", dry_run=True)
        assert report["imported"] == len(rows.splitlines()), rows


def test_a_title_keeps_the_characters_that_a_post_keeps(board):
    title = "Paint\tthe \x1b[31mshed\x07"
    posted = board.call("task_create", title=title)
    bring(board, f'Title\n"{title}"\n"Two\x0blines"\n')
    assert [task["title"] for task in whole(board).values()] == [posted["title"], title, "Two lines"]
