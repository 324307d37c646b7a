"""Trello, todo.txt and iCalendar, with the oddities of real files; and the export to a calendar."""

from datetime import date

import pytest
from icalendar import Calendar

from desktop_board.client import BoardError, Client
from tests.support.checks import pick
from tests.transfer.boards import bring, by_title, check_lawful, corrections, fill, person, said, whole

CARD = "6900000000000000000000c1"


def rings(task):
    return task["reminder"] and task["reminder"]["nextAt"]


def test_trello(board):
    paint = {
        "id": CARD,
        "name": "Paint",
        "desc": "Two coats",
        "idList": "a",
        "idMembers": ["m"],
        "pos": 1,
        "start": "2027-03-20T13:00:00.000Z",
        "due": "2027-03-25T14:00:00.000Z",
        "dueReminder": 60,
        "email": "secret@boards.example.com",
        "isTemplate": False,
        "shortUrl": "https://example.com/c/1",
        "labels": [{"name": "outside"}, {"name": "", "color": "green"}],
        "customFieldItems": [{"idCustomField": "f", "idValue": "o"}],
        "badges": {"comments": 3},
    }
    boxes = [{"name": "Walls", "pos": 2}, {"name": "Door", "pos": 1, "state": "complete"}]
    note = {"type": "commentCard", "date": "2026-11-03T10:00:00Z", "memberCreator": {"fullName": "Kim"}}
    names = {"a": "En cours", "b": "Done 🎉", "c": "Ideas", "d": "Erledigt"}
    others = [("Seeds", "b", {}), ("Pond", "c", {"dueComplete": True}), ("Hedge", "c", {"closed": True})]
    report = bring(
        board,
        {
            "name": "Garden",
            "lists": [{"id": key, "name": name, "closed": key == "d"} for key, name in names.items()],
            "cards": [paint, {"id": "x", "name": "Old", "idList": "d"}]
            + [{"id": name, "name": name, "idList": key, **more} for name, key, more in others],
            "members": [{"id": "m", "username": "robin"}],
            "checklists": [{"idCard": CARD, "name": "Steps", "checkItems": boxes}],
            "customFields": [{"id": "f", "name": "Size", "options": [{"id": "o", "value": {"text": "L"}}]}],
            "actions": [note | {"data": {"card": {"id": CARD}, "text": text}} for text in ("Later", "First")],
        },
    )
    assert pick(report, "format", "personal", "mendCount") == ("trello", 5, 1)
    assert {"name": "older comments", "records": 1, "kept": False} in report["unread"]
    tasks = by_title(board)
    assert {title: (task["statusId"], bool(task["archivedAt"])) for title, task in tasks.items()} == {
        "Paint": ("in_progress", False),
        "Seeds": ("done", False),
        "Pond": ("done", False),
        "Hedge": ("todo", True),
        "Old": ("done", True),
    }
    task = tasks["Paint"]
    assert pick(task, "project", "tags", "assignee", "plannedOn", "dueOn", "createdAt") == (
        *("Garden", ["outside", "green"], "robin", "2027-03-20", "2027-03-25", "2025-10-27T23:28:00.000Z"),
    )
    assert task["description"].startswith(
        "Two coats\n\n## Steps\n\n- [x] Door\n- [ ] Walls\n\n- Size: L\n- due"
    )
    assert (rings(task), said(task)) == ("2027-03-25T13:00:00.000Z", [("Kim", "First"), ("Kim", "Later")])
    assert pick(bring(board, paint), "format", "skipped") == ("trello", 1)
    moved = {"data": {"listAfter": {"id": "z", "name": "Done"}}}
    bring(board, {"id": "y", "name": "Alone", "idList": "z", "actions": [moved]})
    assert by_title(board)["Alone"]["statusId"] == "done"
    check_lawful(board)


def test_todo_txt(board):
    text = """(A)\xa0Paint the shed +garden @outside due:2027-03-25 t:2027-03-20 size:big id:1
x 2026-11-05 2026-11-02 Order seeds pri:C rec:1w

xylophone 1+1 at 10:30 for kim@example.com, see https://example.com/a
2026-11-02 @Ask Kim about the +pond, soon p:1
Water due:2027-02-01 rec:+2w
Mow t:2027-02-01 rec:10d due:never
"""
    report = bring(board, text)
    assert (report["format"], corrections(report)) == ("todo-txt", [("line 7", "value_unreadable")])
    paint, seeds, plain, ask, water, mow = (task for _, task in sorted(whole(board).items()))
    assert pick(paint, "title", "priority", "project", "tags", "plannedOn", "dueOn", "reminder") == (
        *("Paint the shed", "high", "garden", ["outside"], "2027-03-20", "2027-03-25", None),
    )
    assert paint["description"] == "- size: big"
    assert pick(seeds, "title", "statusId", "priority", "recurrence") == (
        "Order seeds",
        "done",
        "low",
        None,
    )
    assert (seeds["createdAt"][:10], seeds["completedAt"][:10]) == ("2026-11-02", "2026-11-05")
    assert pick(plain, "title", "statusId", "links") == (
        text.split("\n")[3],
        "todo",
        ["https://example.com/a"],
    )
    assert pick(ask, "title", "project", "parent") == ("@Ask Kim about the +pond, soon", "pond", 1)
    assert [task["recurrence"]["text"] for task in (water, mow)] == [
        "every 2 weeks on Monday",
        "every 10 days after done",
    ]
    with pytest.raises(BoardError) as refusal:
        bring(board, "Dig a pond\nFill it\n")
    assert "todo-txt" in refusal.value.details["formats"]
    assert bring(board, "Dig a pond\nFill it\n", format="todo-txt")["imported"] == 2


def calendar(*todos, head=""):
    inside = "".join(f"BEGIN:VTODO\n{todo.replace('|', chr(10))}\nEND:VTODO\n" for todo in todos)
    return f"BEGIN:VCALENDAR\n{head.replace('|', chr(10))}{inside}END:VCALENDAR\n".replace("\n", "\r\n")


def test_icalendar(board):
    zone = (
        "BEGIN:VTIMEZONE|TZID:{}|BEGIN:STANDARD|DTSTART:16010101T030000|TZOFFSETFROM:+0400|TZOFFSETTO:+0300|"
        "RRULE:FREQ={}|END:STANDARD|END:VTIMEZONE|"
    )
    head = zone.format("Own", "YEARLY;BYDAY=-1SU;BYMONTH=10") + zone.format("Odd", "SECONDLY")
    report = bring(
        board,
        calendar(
            r"UID:a|SUMMARY:Paint\, th| e shed|DUE;TZID=Own:20270325T140000|PRIORITY:4|CATEGORIES:a\,b,c|"
            "RELATED-TO:b|BEGIN:VALARM|UID:z|DESCRIPTION:Ring|TRIGGER;RELATED=END:-PT15M|END:VALARM",
            "UID:b|SUMMARY:Shed|COMPLETED:20261105T100000Z|PRIORITY:6|CLASS:PRIVATE",
            "UID:c|SUMMARY:Water|DTSTART;VALUE=DATE:20270201|DUE;VALUE=DATE:20270202|RRULE:FREQ=WEEKLY",
            "UID:c|SUMMARY:Watered|RECURRENCE-ID;VALUE=DATE:20270208|STATUS:COMPLETED",
            "UID:d|SUMMARY:Shop|BEGIN:VALARM|TRIGGER:19760401T005545Z|X-APPLE-PROXIMITY:ARRIVE|END:VALARM",
            "UID:e|SUMMARY:Call|DTSTART;TZID=Tokyo Standard Time:20270325T200000|DURATION:P1D|CLASS:PUBLIC",
            "UID:f|SUMMARY:Odd|DUE;TZID=Odd:20270325T140000|CREATED:never|no colon|STATUS:CANCELLED",
            head=f"X-WR-CALNAME:Garden|{head}BEGIN:VEVENT|SUMMARY:Party|END:VEVENT|",
        ),
        personal=False,
    )
    assert pick(report, "format", "imported", "personal") == ("icalendar", 7, 1)
    assert [mend["field"] for mend in report["mends"]] == ["record", "TZID", "line", "CREATED"]
    tasks = by_title(board)
    paint = tasks["Paint, the shed"]
    assert pick(paint, "priority", "tags", "parent", "project") == ("high", ["a,b", "c"], 2, "Garden")
    assert pick(tasks["Shed"], "statusId", "priority") == ("done", "low")
    assert pick(tasks["Water"], "plannedOn", "dueOn", "statusId") == ("2027-02-15", "2027-02-16", "todo")
    assert [tasks[title]["statusId"] for title in ("Watered", "Odd")] == ["done", "cancelled"]
    assert [rings(task) for task in (paint, tasks["Shop"], tasks["Call"])] == [
        *("2027-03-25T10:45:00.000Z", None, "2027-03-26T11:00:00.000Z")
    ]
    check_lawful(board)


def test_the_calendar_export(board):
    fill(board)
    me = person(board)
    links = ["https://example.com/a,b", "https://example.com/c"]
    shed = me.task_create(title="Shed\x1b", due_on="2027-03-25", planned_on="2027-04-01", personal=True)
    me.task_create(
        title="Paint; 门, " + "x" * 90, parent=shed["id"], deps=[1], links=links, due_on="2027-03-24"
    )
    me.task_create(title="Water", recurrence="FREQ=WEEKLY;BYDAY=MO;COUNT=3", personal=False)
    me.task_complete(id=me.task_create(title="Met", due_on="2027-03-01")["id"])
    me.task_complete(id=by_title(board)["Water"]["id"])
    text = me.board_export(format="icalendar")["content"]
    parsed = Calendar.from_ical(text)
    assert [(event["SUMMARY"][:5], event.start, event.end) for event in parsed.events] == [
        ("Shed\ufffd", date(2027, 3, 25), date(2027, 3, 26)),
        ("Paint", date(2027, 3, 24), date(2027, 3, 25)),
    ]
    assert [todo["RRULE"]["COUNT"] for todo in parsed.todos if "RRULE" in todo] == [[2]]
    assert not {"Archived", "Deleted"} & {todo["SUMMARY"] for todo in parsed.todos}
    assert pick(bring(board, text), "imported", "skipped") == (0, len(parsed.todos))
    agents = Client(url=board.url, token=board.token, session="a").board_export(format="icalendar")["content"]
    assert "Water" in agents
    assert "Shed" not in agents

    # With other uids, it comes in as it would on another board.
    before = whole(board)
    report = bring(board, text.replace("\r\n ", "").replace("UID:", "UID:x").replace("PARENT:", "PARENT:x"))
    # A series that is open here does not come twice.
    assert pick(report, "imported", "skipped", "unread") == (len(parsed.todos) - 1, 1, [])
    copies = {task["title"]: task for number, task in whole(board).items() if number not in before}
    keys = ("tags", "project", "assignee", "priority", "dueOn", "links")
    for task in (before[1], before[3], before[shed["id"] + 1]):
        assert pick(copies[task["title"]], *keys) == pick(task, *keys)
    assert copies[before[shed["id"] + 1]["title"]]["parent"] == copies["Shed\ufffd"]["id"]


def test_a_calendar_that_escapes_its_quotes(board):
    bring(board, calendar(r'UID:a|SUMMARY:Paint \"the shed\| "|DESCRIPTION:In "C:\\"'))
    assert by_title(board)['Paint "the shed"']["description"] == 'In "C:\\"'
