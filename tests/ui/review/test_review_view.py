"""The review view, used with the mouse and the keyboard."""

import pytest
from PySide6.QtCore import QPoint

from desktop_board.domain.patch import Line
from desktop_board.ui.kit.work import link_label
from desktop_board.ui.review.document import Document, shown
from desktop_board.ui.toasts.rules import wants_toast
from tests.support.harness import wait_until
from tests.support.repository import Repository

LINES = "".join(f"value_{number} = {number}\n" for number in range(1, 41))


@pytest.fixture
def repo(tmp_path):
    made = Repository(tmp_path / "shop").init()
    made.commit("Start", {"cart.py": LINES})
    return made


def hand_in(board, task_id):
    board.call(
        "task_complete", session="s1", id=task_id, summary="Did it", links=["https://a.example/b/pull/7"]
    )
    wait_until(lambda: board.call("task_changes", session="user", id=task_id)["savedAt"])


@pytest.fixture
async def task(board, repo, person, settle):
    task = board.call("task_create", title="Add tax", needsReview=True)
    board.call("task_claim", session="s1", agent="claude", id=task["id"], cwd=str(repo.folder))
    wait_until(lambda: board.call("task_show", id=task["id"])["work"]["baseCommit"])
    repo.write(
        {"cart.py": LINES.replace("= 2\n", "= 0\n").replace("= 30\n", "= 1\n"), "tax.py": "rate = 0\n"}
    )
    hand_in(board, task["id"])
    await settle()
    return task


@pytest.fixture
def showing(window, until):
    async def shows(path):
        await until(lambda: window.surfaces.review and window.surfaces.review.diff.document.path == path)
        return window.surfaces.review

    return shows


async def test_comments_survive_closing_and_are_sent_back(
    board, ctx, repo, person, window, task, showing, settle
):
    assert "PR 7" in person.words_on(task)
    await person.click(person.button_on(task, "Review"))
    await showing("cart.py")
    await person.press("N", "M")
    await person.type("Keep two")
    await person.press("Return", "N", "N")
    view = await showing("tax.py")
    await person.click(view.diff.viewport().mapTo(window, QPoint(300, 15)))
    await person.type("Not zero")
    await person.press("Esc", "Esc")
    assert window.surfaces.view == "board"

    window.board.selection.select(task["id"], focus=True)
    await person.press("V")
    await showing("cart.py")
    assert [box.box.toPlainText() for box in view.diff.comments.values()] == ["Keep two"]
    assert view.verdict.send_back.text() == "Send back with 2 comments"
    await person.press("Ctrl+Return")
    sent = board.call("task_show", id=task["id"])["remarks"]["comments"]
    assert [tuple(each.values()) for each in sent] == [
        ("cart.py", 2, "old", "value_2 = 2", "Keep two"),
        ("tax.py", 1, "new", "rate = 0", "Not zero"),
    ]
    assert (window.surfaces.view, view.draft.comments) == ("board", {})
    await person.press("Ctrl+Z")
    assert len(view.draft.comments) == 2, "an Undo gives the comments back"
    ctx.requests.open_review.emit(task["id"])
    await showing("cart.py")
    await person.press("Ctrl+Return")

    repo.write({"tax.py": "rate = 19\n"})
    hand_in(board, task["id"])
    await settle()
    await person.click(person.button_on(task, "Review"))
    await showing("cart.py")
    ctx.commands.say("Something")
    assert window.overlays.message_bar.geometry().bottom() < view.verdict.mapTo(window, QPoint()).y()
    await person.press("L")
    await showing("tax.py")
    assert [line.text for line in view.diff.document.lines] == ["rate = 0", "rate = 19"]
    assert list(view.diff.document.rows) == [("tax.py", 1, "earlier"), ("tax.py", 1, "new")]
    await person.press("Shift+A")
    assert (board.call("task_show", id=task["id"])["statusId"], person.message) == (
        "done",
        "Accepted #1 “Add tax”",
    )


async def test_it_waits_quietly_in_needs_you_and_opens_from_there_and_from_agents(
    ctx, person, window, task, showing, until
):
    [notice], surfaces = ctx.state.notices, window.surfaces
    assert not wants_toast(notice, ctx.state.settings)
    assert wants_toast(notice, ctx.state.settings | {"toastReviews": True})
    surfaces.show_view("needs_you")
    await person.press("Return")
    await showing("cart.py")
    await person.press("M", "Esc", "Esc")
    assert surfaces.shows_needs_you
    assert surfaces.views["review"].diff.comments == {}, "an empty comment goes"
    surfaces.close_side()
    surfaces.show_view("agents")
    await until(lambda: surfaces.views["agents"].selected)
    await person.press("V")
    assert surfaces.review.task_id == task["id"]


async def test_v_reviews_from_a_card_of_needs_you(person, window, task, showing):
    window.surfaces.show_view("needs_you")
    await person.press("V")
    await showing("cart.py")
    assert window.surfaces.review.task_id == task["id"]


async def test_an_idle_agents_card_shows_what_it_handed_in(board, window, task, until):
    board.call("session_event", id="s1", type="turn_completed")
    window.surfaces.show_view("agents")
    cards = window.surfaces.views["agents"].cards
    await until(lambda: "s1" in cards and cards["s1"].handed_in and cards["s1"].body.extent.text())
    card = cards["s1"]
    assert card.heading.doing.text() == "is ready for review"
    assert card.heading.subject.text() == f"#{task['id']} {task['title']}"
    card.body.accept.click()
    await until(lambda: card.handed_in is None)
    assert board.call("task_show", id=task["id"])["statusId"] == "done"


async def test_the_keys_go_to_the_next_review(board, ctx, person, window, task, showing, settle):
    board.call("task_create", title="No folder", needsReview=True)
    board.call("task_complete", session="s2", id=2)
    ctx.requests.open_review.emit(task["id"])
    await settle()
    view = await showing("cart.py")
    await person.press("Shift+N")
    assert (view.sidebar.title.text(), view.changes["note"]["key"]) == ("No folder", "no_folder")
    await person.press("Ctrl+Return")
    assert view.verdict.refusal.isVisible(), "there is nothing to send"
    await person.press("Esc", "Shift+P")
    await showing("cart.py")


def test_each_side_is_coloured_as_a_program_of_its_own():
    document = Document("a.py", '@@ -1,2 +1,2 @@\n-x = """\n+if x:\n y = 1\n')
    document.load_lexer()
    assert not document.highlight(range(3), 60)
    assert document.runs(0)[-1] == ('"""', "code.string")
    assert document.runs(1)[0] == ("if ", "code.keyword")
    assert document.runs(2)[-1] == ("1", "code.number")


def test_a_character_that_hides_code_is_spelt_out():
    assert shown(Line("added", "a\u202eb\r名")) == "a<U+202E>b<U+000D>名"


@pytest.mark.parametrize(
    ("url", "label"),
    [
        ("https://git.example.com/a/b/pull/1423/files", "PR 1423"),
        ("https://git.example.com/a/b/-/merge_requests/9", "PR 9"),
        ("https://www.example.com/issues/3?x=/pull/4", "example.com"),
        ("https://bank.example@other.example/", "other.example"),
    ],
)
def test_a_link_has_a_short_label(url, label):
    assert link_label(url) == label


async def test_undoing_a_subtasks_tick_leaves_its_parents_panel_open(board, person, window, settle):
    parent = board.call("task_create", title="Whole")["id"]
    part = board.call("task_create", title="Part", parent=parent)["id"]
    window.surfaces.open_task(parent)
    await settle()
    window.surfaces.detail.page.subtasks.lines[part].tick.click()
    await settle()
    await person.press("Ctrl+Z")
    assert board.call("task_show", id=part)["statusId"] == "todo"
    assert window.surfaces.open_task_id == parent


async def test_accepting_asks_about_open_subtasks(board, ctx, person, window, task, showing, settle):
    part = board.call("task_create", session="user", title="Part", parent=task["id"])
    ctx.requests.open_review.emit(task["id"])
    view, sheet = await showing("cart.py"), window.overlays.takeover_sheet
    await person.press("Shift+A")
    assert sheet.question.text() == f"Finish #{task['id']} with its subtasks?"
    await person.press("Esc")
    assert (view.verdict.refusal.text(), view.verdict.accept.isEnabled()) == ("", True)
    assert board.call("task_show", session="user", id=part["id"])["statusId"] == "todo"
    await person.press("Shift+A")
    await person.click(person.centre(sheet.take))
    for each in (task, part):
        assert board.call("task_show", session="user", id=each["id"])["statusId"] == "done"
    assert window.surfaces.view == "board"
