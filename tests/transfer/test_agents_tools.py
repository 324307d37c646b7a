"""Backlog.md, Beads, Task Master, GitHub and Markdown plans, with the oddities of real files."""

import json

import pytest

from desktop_board.client import BoardError, _files
from desktop_board.transfer import markdown_blocks
from tests.support.checks import pick
from tests.transfer.boards import bring, by_title, check_lawful, corrections, person, said, whole

PAINT = """---
id: BACK-2.1
title: Paint: the shed
status: Checking
assignee: [@robin, '@kim']
reporter: @kim
created_date: 2026-11-02 10:00
due_date: 2027-03-25
labels: [outside, no]
dependencies:
  - task-007
references: [https://example.com/paint]
parent_task_id: task-2
priority: high
ordinal: 1000
---

## Description

<!-- SECTION:DESCRIPTION:BEGIN -->
Two coats.
<!-- SECTION:DESCRIPTION:END -->

## Acceptance Criteria
<!-- AC:BEGIN -->
- [x] #1 Door
- [ ] #2 Walls
<!-- AC:END -->

## Comments

<!-- COMMENTS:BEGIN -->
author: @kim
created: 2026-11-03 09:00
---
Green, please.
---
<!-- COMMENTS:END -->
"""


def test_a_backlog_folder(board, tmp_path):
    def task(name, title, status):
        return f"---\nid: {name}\ntitle: {title}\nstatus: {status}\n---\n"

    files = {
        "config.yml": 'date_format: [odd\nstatuses: ["To Do", "In Progress", "Checking", "Shipped"]\n',
        "tasks/back-2.1 - Paint.md": PAINT.replace("\n", "\r\n"),
        "tasks/back-2 - Shed.md": task("BACK-2", "Shed", "Shipped"),
        "tasks/readme.md": "# Tasks\n",
        "completed/back-7 - Buy.md": task("BACK-7", "Buy", "Done"),
        "archive/tasks/task-7 - Old.md": task("task-7", "Old", "To Do"),
        "drafts/draft-7 - Pond.md": task("DRAFT-7", "Pond", "To Do"),
        "docs/doc-1.md": task("doc-1", "No task", "To Do"),
    }
    for name, text in files.items():
        (path := tmp_path / "garden/backlog" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    report = bring(board, _files.read_import(str(tmp_path / "garden"))[0])
    assert pick(report, "format", "imported", "public") == ("backlog-md", 5, 5)
    assert report["mends"][0]["value"] == "tasks/readme.md"
    tasks = by_title(board)
    paint = tasks["Paint: the shed"]
    assert pick(paint, "statusId", "priority", "tags", "assignee", "dueOn", "createdAt", "links") == (
        *("in_progress", "high", ["outside", "no"], "robin", "2027-03-25", "2026-11-02T10:00:00.000Z"),
        ["https://example.com/paint"],
    )
    assert pick(paint, "deps", "parent") == ([tasks["Buy"]["id"]], tasks["Shed"]["id"])
    assert paint["description"].startswith(
        "Two coats.\n\n## Acceptance Criteria\n- [x] Door\n- [ ] Walls\n\n- rep"
    )
    assert said(paint) == [("kim", "Green, please.")]
    assert [tasks[title]["statusId"] for title in ("Shed", "Pond", "Old")] == ["done", "blocked", "todo"]
    assert [title for title, task in tasks.items() if task["archivedAt"]] == ["Old"]
    assert bring(board, PAINT)["skipped"] == 1
    check_lawful(board)


def test_what_is_broken_or_would_swamp_a_library_is_refused(board):
    def folder(head):
        return {"files": {"tasks/a.md": f"---\nid: task-1\n{head}\n---\n"}}

    for content, cause in (
        (folder("a: &a [x, x]\nb: [*a, *a]"), "no YAML aliases"),
        (folder("a: " + "[" * 30), "10 levels"),
        (folder("a: " + "x" * 70_000), "64 KiB"),
        (folder("a: b\n c: d"), "tasks/a.md, line 4"),
        ("".join(f"{'  ' * depth}- [ ] Deeper\n" for depth in range(40)), "Line 29: this is nested"),
        ("- [ ] One\n" + "\n" * 20_000 + "  more", "Line 1: this item goes on"),
        ('{"master": {"tasks": []},}', "column 2[56]: the JSON is broken"),
        ("BEGIN:VCALENDAR\n" + "BEGIN:VTODO\n" * 20, "Line 11: this is nested"),
        ("BEGIN:VCALENDAR\nBEGIN:VTODO\nSUMMARY:Cut sh", "Line 2: BEGIN and END"),
        ("BEGIN:VCALENDAR\nBEGIN:VEVENT\nEND:VEVENT\nEND:VCALENDAR", "no to-dos"),
    ):
        with pytest.raises(BoardError, match=cause):
            bring(board, content)
    assert whole(board) == {}


def test_beads(board):
    def issue(name, title, status="open", links=(), **more):
        made = {"issue_type": "task", "created_at": "2026-11-02T10:00:00.123456789-08:00"}
        links = [{"depends_on_id": other, "type": kind} for kind, other in links]
        return {"id": name, "title": title, "status": status, "dependencies": links, **made, **more}

    note = {"author": "kim", "text": "Green", "created_at": "2026-11-03T10:00:00Z"}
    issues = [
        issue("gar-1", "Buy", priority=3),
        issue(
            "gar-2", "Paint", links=[("blocks", "gar-1"), ("related", "gar-4")], priority=0, comments=[note]
        ),
        issue("gar-2.1", "Sand", "closed", close_reason="Smooth", issue_type="chore", labels=["outside"]),
        issue("gar-3", "Prime", "hooked", [("parent-child", "gar-4")], assignee="robin", notes="Thinly"),
        issue("gar-4", "Shed", "deferred", [("blocks", "gar-3")]),
        issue("gar-5", "Sow", "deferred", defer_until="2027-03-01T15:00:00Z", due_at="2027-03-25T15:00:00Z"),
        issue("gar-6", "Gone", "tombstone"),
        {"_type": "memory", "key": "soil", "value": "clay"},
    ]
    report = bring(board, "\n".join(map(json.dumps, issues)))
    assert pick(report, "format", "imported", "public") == ("beads", 7, 7)
    assert corrections(report) == [("task 8", "not_a_task"), ("task 5", "status_unknown")]
    tasks = by_title(board)
    assert pick(tasks["Paint"], "priority", "deps", "description") == ("high", [1], "- related: gar-4")
    assert said(tasks["Paint"]) == [("kim", "Green")]
    assert pick(tasks["Sand"], "parent", "summary", "tags") == (2, "Smooth", ["outside", "chore"])
    assert pick(tasks["Prime"], "parent", "assignee", "description") == (5, "robin", "## Notes\n\nThinly")
    assert pick(tasks["Sow"], "plannedOn", "dueOn") == ("2027-03-01", "2027-03-25")
    statuses = ["todo", "todo", "done", "in_progress", "blocked", "todo", "cancelled"]
    assert [task["statusId"] for _, task in sorted(whole(board).items())] == statuses
    assert bring(board, [issues[0] | {"title": "Buy more"}])["skipped"] == 1
    check_lawful(board)


def test_task_master(board):
    def task(number, title, status="pending", deps=(), **more):
        return {"id": number, "title": title, "status": status, "dependencies": deps, **more}

    steps = [task(1, "Sand", "done"), task(2, "Prime", "review", [1]), task(3, "Coat", deps=["2.2"])]
    main = [task(1, "Buy", "in-progress"), task("2", "Paint", deps=["1"], priority="high", subtasks=steps)]
    pond = [task(1, "Dig", "deferred", details="Deep"), task(2, "Fill", "cancelled", [1])]
    report = bring(board, {"master": {"tasks": main, "metadata": {}}, "pond": {"tasks": pond}})
    assert pick(report, "format", "public") == ("task-master", 7)
    keys = ("externalId", "statusId", "deps", "parent", "priority", "tags")
    assert [pick(task, *keys) for _, task in sorted(whole(board).items())] == [
        ("1", "in_progress", [], None, "normal", []),
        ("2", "todo", [1], None, "high", []),
        ("2.1", "done", [], 2, "high", []),
        ("2.2", "waiting_user", [3], 2, "high", []),
        ("2.3", "todo", [4], 2, "high", []),
        ("pond:1", "blocked", [], None, "normal", ["pond"]),
        ("pond:2", "cancelled", [6], None, "normal", ["pond"]),
    ]
    assert pick(bring(board, {"tasks": main}), "format", "skipped") == ("task-master", 5)
    check_lawful(board)


def test_github_issues(board):
    url = "https://github.com/robin/garden/issues/"
    paint = {
        "number": 7,
        "title": "Paint",
        "state": "OPEN",
        "stateReason": "REOPENED",
        "url": url + "7",
        "labels": [{"name": "outside, north", "color": "00ff00"}],
        "assignees": [{"login": "robin"}, {"login": "kim"}],
        "comments": [{"author": {"login": "kim"}, "body": "Green", "createdAt": "2026-11-03T10:00:00Z"}],
        "blockedBy": {
            "nodes": [{"number": 8, "url": url + "8"}, {"number": 9, "url": "https://a.b/c/d/issues/9"}]
        },
        "milestone": {"title": "Spring"},
    }
    others = [
        {"number": 8, "title": "Seeds", "closedAt": "2026-11-05T10:00:00Z"},
        {"number": 9, "title": "Pond", "state": "CLOSED", "stateReason": "NOT_PLANNED", "milestone": None},
        {"number": 10, "title": "Api", "state": "closed", "html_url": url + "10", "url": "x", "comments": 2},
    ]
    report = bring(board, [paint, *others])
    assert (report["format"], corrections(report)) == ("github", [("task 1", "dep_unknown")])
    tasks = by_title(board)
    assert pick(tasks["Paint"], "statusId", "tags", "assignee", "project", "links", "deps") == (
        *("todo", ["outside, north"], "robin", "garden", [url + "7"], [2]),
    )
    assert tasks["Paint"]["description"].startswith("- milestone: Spring\n- also assigned to: kim\n")
    assert said(tasks["Paint"]) == [("kim", "Green")]
    assert [tasks[title]["statusId"] for title in ("Seeds", "Pond", "Api")] == ["done", "cancelled", "done"]
    assert bring(board, [{"number": 1, "title": "Enough"}])["format"] == "github"


TODO = """---
kind: list
---
Garden
======

Some words first.

| Name | Role |
|---|---|
| Robin | Painter |

### Shed
- [ ] **Paint** the [shed](https://example.com/shed) ~3d #outside @robin 2027-03-25
  Two coats.
\t- [x] Sand `__door__`
                - [?] Indented too far
  - a note
  ```
  - [ ] Code
  ```
<!--
- [ ] Hidden
-->
1. [-] Call @kim
* [ ] ~~Dig a pond~~
-[]\xa01.5 kg of seeds for #12

### Done ✓

    - [ ] Order seeds

### Review
- [ ] Look
### Cancelled (1)
- [x] Hedge
"""


@pytest.mark.parametrize("at_once", [3, 2000])
def test_a_markdown_list(board, monkeypatch, at_once):
    monkeypatch.setattr(markdown_blocks, "_LINES_AT_ONCE", at_once)
    report = bring(board, TODO.replace("\n", "\r\n"))
    assert report["format"] == "markdown"
    assert corrections(report) == [
        ("line 7", "not_a_task"),
        ("line 23", "not_a_task"),
        ("line 17", "value_unreadable"),
    ]
    tasks = [task for _, task in sorted(whole(board).items())]
    assert [pick(task, "title", "statusId", "parent") for task in tasks] == [
        ("Paint the shed", "todo", None),
        ("Sand `__door__`", "done", 1),
        ("Indented too far", "todo", 2),
        ("Call @kim", "in_progress", None),
        ("Dig a pond", "cancelled", None),
        ("1.5 kg of seeds for #12", "todo", None),
        ("Order seeds", "done", None),
        ("Look", "todo", None),
        ("Hedge", "cancelled", None),
    ]
    assert pick(tasks[0], "tags", "assignee", "dueOn", "links", "externalId", "description") == (
        *(["outside"], "robin", "2027-03-25", ["https://example.com/shed"], None),
        "Two coats.\n- a note\n```\n- [ ] Code\n```\n\n- estimate: 3d\n- section: Shed",
    )
    edited = TODO.replace("Two coats", "Three coats").replace("1. [-]", "- [ ] New\n1. [x]")
    assert bring(board, edited)["imported"] == 1


def test_numbered_plans(board):
    spec_kit = (
        "- [X] T001 Buy\n- [ ] T002 Sand\n- [ ] T003 Prime\n- [ ] T004 [P] [US1] Paint (depends on T001-T003)"
    )
    kiro = "# Plan\n\n- [-] 1. {}\n\n\n- [ ]* 1.1 Test it\n\n  - _Requirements: 2_\n- [ ] 2. Checkpoint\n"
    for text in (spec_kit, kiro.format("Fence"), kiro.format("Gate")):
        assert pick(bring(board, text), "skipped", "mends") == (0, [])
    tasks = whole(board)
    assert pick(tasks[4], "externalId", "tags", "deps") == ("T004", ["parallel", "US1"], [1, 2, 3])
    assert pick(tasks[9], "title", "parent", "tags") == ("Test it", 8, ["optional"])
    assert tasks[9]["description"] == "- _Requirements: 2_"


def test_a_checklist_in_a_cell_leaves_the_file_csv(board):
    person(board).task_create(title="Paint", description="Steps\n- [ ] Sand\n- [x] Prime")
    exported = person(board).board_export(format="csv")["content"]
    for text in (
        exported,
        'Title\n"Paint\n- [ ] Sand"\n',
        "Title,Tags\n- [ ] Sand,a\n",
        "Task\n(A) Dig +pond\n",
    ):
        assert bring(board, text, dry_run=True)["format"] == "csv"


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_one_backlog_file_with_other_line_ends(board, end):
    assert bring(board, PAINT.replace("\n", end))["format"] == "backlog-md"
    assert said(by_title(board)["Paint: the shed"]) == [("kim", "Green, please.")]


@pytest.mark.parametrize(
    "text",
    [
        "# Garden\n\n- Dig\n- Plan, task, status\n- Water\n",
        "Garden\n\n* Name\n* Height\n",
        "# Garden\n\n## Beds\n\nTwo.\n\n**Summary**\n\nAll is well.\n",
        "# Garden\n\n## Beds\n\nEach has a number, name, and\nan owner.\n",
        "- Task\n(A) Dig +pond\n",
    ],
)
def test_a_page_with_no_boxes_is_not_taken_for_csv(board, text):
    with pytest.raises(BoardError) as refusal:
        bring(board, text)
    assert "csv" in refusal.value.details["formats"]
    assert bring(board, text, format="csv")["imported"]


@pytest.mark.parametrize(
    "text",
    [
        "# Garden\nTask\nDig\n",
        "## Garden\n- by Kim\nTitle,Status\nDig,open\n",
        "## Beds\n| Task |\n|---|\n| Dig |\n",
    ],
)
def test_a_table_under_a_markdown_heading_stays_csv(board, text):
    assert pick(bring(board, text), "format", "imported") == ("csv", 1)


@pytest.mark.parametrize(
    ("asked_for", "key", "expected"),
    [
        ({"comments": [{"authorAssociation": "NONE", "body": "Green"}]}, "title", "Paint"),
        ({"assignees": [{"id": "a", "login": "kim"}]}, "assignee", "kim"),
        ({"labels": [{"id": "a", "name": "shed", "description": "", "color": "00ff00"}]}, "tags", ["shed"]),
        ({"state": "CLOSED", "stateReason": "NOT_PLANNED"}, "statusId", "cancelled"),
        ({"url": "https://example.com/robin/garden/issues/7"}, "externalId", "7"),
    ],
)
def test_github_issues_without_their_numbers(board, asked_for, key, expected):
    issues = [{"title": "Paint", **asked_for}]
    assert bring(board, issues)["format"] == "github"
    assert pick(by_title(board)["Paint"], key, "description") == (expected, "")
    assert len(said(by_title(board)["Paint"])) == len(asked_for.get("comments", ()))
    assert bring(board, issues)["imported"] == 0
    assert bring(board, [{"title": "Dig", "comments": [{"body": "Deep"}]}])["format"] == "json"


def test_the_counts_of_githubs_api_stay_out_of_descriptions(board):
    issue = {"number": 1, "title": "Dig", "html_url": "", "issue_dependencies_summary": {"blocking": 0}}
    assert [each["kept"] for each in bring(board, [issue])["unread"]] == [False]
    assert by_title(board)["Dig"]["description"] == ""
