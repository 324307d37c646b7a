"""The parts of the panel that are about an agent's work: question, holder, session, history."""

import subprocess
import sys
from typing import get_args

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from desktop_board.agents.resume import resume_command
from desktop_board.domain.event import EventKind
from desktop_board.ui.detail.events import describe
from desktop_board.ui.detail.open_task import HISTORY_PAGE
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.shell import session_counts, warm_up

MARKUP = "<b>x</b> & <img src=a>"


def history(page):
    return [(entry.words.text, entry.words.detail) for entry in page.history.timeline.entries]


def claimed(board, **fields):
    task = board.call("task_create", session="user", **{"title": "Task", "personal": False, **fields})
    return board.call(
        "task_claim", session="s-1", agent="claude", assignee="claude", id=task["id"], cwd="/src/my shop"
    )


async def test_a_question_is_answered_with_one_click_and_the_history_tells_the_story(
    board, show, caught_up, click, keys
):
    task = claimed(board)
    board.call("task_ask", session="s-1", id=task["id"], text="Per what?", options=["Per key", "Per IP"])
    page = await show(task)
    click(page.question.options.findChildren(Button)[1])
    await caught_up()
    page.edit("comment")
    keys("Thanks", Qt.Key.Key_Return)
    await caught_up()

    assert not page.question.isVisible()
    assert "Per IP" in board.call("inbox_read", session="s-1")["notices"][0]["text"]
    name = board.call("session_show", id="s-1")["name"]
    assert history(page) == [
        ("You posted this", ""),
        (f"{name} took it", ""),
        (f"{name} asked a question", "Per what?"),
        ("You answered", "Per IP"),
        ("You commented", "Thanks"),
    ]


async def test_taking_a_card_from_a_working_agent_asks_first(
    board, ctx, show, caught_up, click, stored, until
):
    task, asked = claimed(board), []
    page = await show(task)
    ctx.commands.takeover_asked.disconnect()
    ctx.commands.takeover_asked.connect(asked.append)
    click(page.fields.rows["holder"].button)
    await until(lambda: asked)
    assert stored(task)["claim"]
    asked[0].decide(True)
    await caught_up()
    assert (stored(task)["claim"], stored(task)["statusId"]) == (None, "todo")
    assert history(page)[-1] == ("You took it back", "")


async def test_a_finished_task_still_shows_its_times_and_how_to_resume_its_session(board, show, click):
    task = board.call("task_create", title="Task")
    board.advance(minutes=120)
    board.call(
        "session_event", session="s-1", agent="claude", id="s-1", type="session_started", cwd="/src/my shop"
    )
    board.call("task_claim", session="s-1", agent="claude", id=task["id"])
    board.advance(minutes=38)
    board.call("task_complete", session="s-1", id=task["id"])
    board.call("session_event", session="s-1", id="s-1", type="session_ended")
    board.advance(minutes=30)
    rows = (await show(task)).fields.rows
    assert rows["time"].value.text() == "Queued 2 h · worked 38 min"
    assert rows["folder"].value.text() == "/src/my shop"
    click(rows["resume"].button)
    assert QGuiApplication.clipboard().text() == resume_command("claude", "s-1", "/src/my shop")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_folders_name_stays_a_name_in_the_resume_command(tmp_path):
    folder = tmp_path / "it's $HOME; & more"
    folder.mkdir()
    script = f'codex() {{ pwd; echo "$@"; }}; {resume_command("codex", "s-1", str(folder))}'
    shell = subprocess.run(["sh", "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert shell.stdout.splitlines() == [str(folder), "resume s-1"]


def test_resume_commands_on_windows_and_where_there_is_none():
    assert (
        resume_command("gemini", "s", "C:\\it's", "win32")
        == "Set-Location -LiteralPath 'C:\\it''s'; gemini --resume s"
    )
    assert {
        resume_command("claude", "a b", ""),
        resume_command("claude", "--help", ""),
        resume_command("cron", "s", ""),
    } == {""}


async def test_a_long_history_is_loaded_by_the_page(board, show, caught_up, click):
    task = board.call("task_create", title="Task")
    for number in range(HISTORY_PAGE + 5):
        board.call("task_comment", id=task["id"], text=str(number))
    page = await show(task)
    assert len(history(page)) == HISTORY_PAGE
    click(page.history.earlier)
    await caught_up()
    assert [detail for _, detail in history(page)] == ["", *map(str, range(HISTORY_PAGE + 5))]
    assert not page.history.earlier.isVisible()


async def test_archive_bring_back_delete_and_restore(
    board, ctx, window, show, caught_up, click, settle, stored
):
    task = board.call("task_create", title="Task")
    page = await show(task)
    click(page.header.archive_button)
    await settle()
    assert stored(task)["archivedAt"]
    assert not page.isVisible()

    click((await show(task)).header.back_button)
    await caught_up()
    assert stored(task)["archivedAt"] is None

    other = board.call("task_create", title="Other")
    board.call("task_delete", id=other["id"])
    click(page.header.delete_button)
    await settle()
    assert board.call("task_list")["total"] == 0
    assert not page.isVisible()

    ctx.requests.open_task.emit(other["id"])
    await settle()
    click(window.surfaces.detail.restore_button)
    assert (await caught_up()).title.toPlainText() == "Other"


@pytest.mark.fault(26)
async def test_markup_is_shown_as_typed_all_over_the_panel(board, show):
    task = claimed(board, title=MARKUP, description=MARKUP, tags=[MARKUP], project=MARKUP)
    board.call("task_ask", session="s-1", id=task["id"], text=MARKUP, options=[MARKUP])
    page = await show(task)
    shown = [
        page.title.toPlainText(),
        page.description.view.toPlainText(),
        page.question.text.toPlainText(),
        page.question.options.findChild(Button).plain_text(),
        page.fields.rows["project"].button.plain_text(),
    ]
    assert shown == [MARKUP] * 5
    assert {label.textFormat() for label in page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_every_kind_of_event_has_words_and_an_icon(skin):
    renamed = {"merged": False, "old": {"name": "shop"}, "new": {"name": "store"}}
    for kind in get_args(EventKind):
        data = renamed if kind.startswith("project_") else {}
        words = describe({"kind": kind, "actor": "s", "actorName": "{who}", "data": data}, [])
        assert kind not in words.text
        assert not skin.icon(words.icon, words.color).isNull()


async def test_a_new_comment_is_added_as_plain_text_and_leaves_the_selection(board, show, caught_up):
    task = board.call("task_create", session="user", title="Task", personal=False)
    board.call("task_comment", session="user", id=task["id"], text="One\n\nTwo")
    timeline = (await show(task)).history.timeline
    timeline.selectAll()
    selected = timeline.textCursor().selectedText()
    board.call("task_comment", session="user", id=task["id"], text=MARKUP)
    await caught_up()
    assert timeline.toPlainText() == f"You posted this\nYou commented\nOne\n\nTwo\nYou commented\n{MARKUP}"
    assert timeline.textCursor().selectedText() == selected

    other = board.call("task_create", session="user", title="Other")
    assert (await show(other)).history.timeline.toPlainText() == "You posted this"


async def test_a_very_long_comment_is_shown_whole_on_request(board, show, click):
    task, text = board.call("task_create", title="Task"), "word " * 1000 + "end"
    board.call("task_comment", id=task["id"], text=text)
    shown = (await show(task)).history
    assert shown.timeline.toPlainText().endswith("…")
    click(shown.rest_button)
    assert shown.timeline.toPlainText().endswith(text)
    assert not shown.rest_button.isVisible()


async def test_a_panel_built_ahead_stays_out_of_sight_until_it_is_opened(
    board, ctx, window, show, until, monkeypatch
):
    monkeypatch.setattr(warm_up, "START_MS", 0)
    focused = window.focusWidget()
    warming = warm_up.WarmUp(ctx, window.surfaces.detail_panel)
    ctx.state.refreshed.emit()
    await until(lambda: not shiboken6.isValid(warming))
    panel = window.surfaces.detail
    assert "resume" in panel.page.fields.rows
    assert (panel.isVisible(), window.focusWidget()) == (False, focused)
    page = await show(board.call("task_create", title="Task"))
    assert page.fields.rows["status"].button.isVisible()


async def test_edits_and_moves_are_worded_by_what_changed(board, show):
    task = claimed(board)
    for fields in ({"priority": "high"}, {"tags": ["a"], "project": "p"}, {"progress": 60}):
        board.call("task_update", session="user", id=task["id"], **fields)
    board.call(
        "task_status_set", session="user", id=task["id"], statusId="blocked", reason="No key", force=True
    )
    assert history(await show(task))[2:] == [
        ("You set the priority to High", ""),
        ("You changed the tags, project", ""),
        ("You reported 60% done", ""),
        ("You moved it to Blocked", "No key"),
    ]


async def test_card_panel_and_footer_agree_on_a_sessions_name_and_state(board, ctx, person, show):
    for session in ("first", "second"):
        caller = {"session": session, "agent": "claude"}
        task = board.call("task_create", title="Task")
        board.call("task_claim", id=task["id"], **caller)
    board.call("task_ask", id=task["id"], text="Which?", **caller)
    board.call("session_event", id="second", type="turn_completed", **caller)
    held_by = (await show(task)).fields.rows["holder"]

    session = ctx.state.session("second")
    assert session["presence"] == "idle"
    assert session_counts.describe(session) == "asks · #2"
    assert (held_by.holder.text(), held_by.state.text()) == ("claude-2", "asks")
    assert person.layout(task).content.holder.name == "claude-2"
