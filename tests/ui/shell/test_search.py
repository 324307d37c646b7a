"""The search box: what it finds is marked in each view, and the archive is not forgotten."""

import pytest

from desktop_board.domain.search import match_spans, read_search


@pytest.mark.parametrize(
    ("search", "text", "subject", "marked"),
    [
        ("checkout flaky", "Fix Flaky checkout test", "text", ["Flaky", "checkout"]),
        ('"flaky check" checkout', "Fix flaky  checkout", "text", ["flaky  checkout"]),
        ("cafe strasse", "🙂 Cafe\u0301 an der Straße", "text", ["Cafe\u0301", "Straße"]),
        ("发票", "寄出发票。", "text", ["发票"]),
        ("#api", "API", "tag", ["API"]),
        ("#api", "api", "project", []),
        ("#12", "#12", "number", ["#12"]),
        ("#12 12", "#123", "number", []),
    ],
)
def test_what_is_marked(search, text, subject, marked):
    assert [text[start:end] for start, end in match_spans(read_search(search), text, subject)] == marked


async def test_typing_finds_and_marks_in_each_view_and_tells_of_the_archive(
    board, ctx, window, person, settle, until, monkeypatch
):
    def post(title, **fields):
        return board.call("task_create", title=title, plannedOn="today", **fields)

    flaky, unseen = post("Fix flaky checkout test"), post("Tidy up", description="The checkout is flaky")
    post("Flaky login")
    board.call("task_archive_set", id=post("Checkout was flaky")["id"], archived=True)
    board.call("session_event", session="s", agent="claude", id="s", type="turn_started")
    board.call("task_claim", session="s", id=flaky["id"])
    await person.press("/")
    await person.type("checkout flaky")
    await until(window.filter_row.archive.isVisible)
    await settle()
    assert (person.titles("in_progress"), person.titles("todo")) == ([flaky["title"]], ["Tidy up"])
    assert [len(person.layout(task).matches) for task in (flaky, unseen)] == [2, 0]
    assert "matches its description" in person.layout(unseen).content.spoken()
    assert window.filter_row.archive.text() == "1 more in the archive"

    window.surfaces.open_task(unseen["id"])
    description = window.surfaces.detail.page.description.view
    marked = await until(description.extraSelections)
    assert [each.cursor.selectedText() for each in marked] == ["checkout", "flaky"]
    window.surfaces.close_side()

    def marks_drawn():
        drawn = []
        with monkeypatch.context() as patch:
            for module in ("views.rows", "kit.labels"):
                patch.setattr(
                    f"desktop_board.ui.{module}.paint_matches", lambda *given: drawn.extend(given[2])
                )
            window.grab()
        return len(drawn)

    for view in ("today", "upcoming", "list", "agents"):
        window.surfaces.show_view(view)
        await until(lambda: marks_drawn() == 2)
    await person.click(person.centre(window.filter_row.archive))
    assert (window.surfaces.view, marks_drawn()) == ("archive", 2)
    assert not window.filter_row.archive.isVisible()
    ctx.state.clear_filters()
    await until(lambda: not description.extraSelections())


async def test_a_search_does_not_move_the_panel(board, ctx, window, settle):
    window.surfaces.open_task(board.call("task_create", title="Pay the rent")["id"])
    await settle()
    panel = window.surfaces.detail
    before = panel.mapTo(window, panel.rect().topLeft())
    ctx.state.set_filters(q="rent")
    await settle()
    assert window.filter_row.isVisible()
    assert panel.mapTo(window, panel.rect().topLeft()) == before


@pytest.mark.parametrize("view", ["upcoming", "agents"])
async def test_esc_ends_a_search_before_it_leaves_the_view(ctx, window, person, view):
    window.surfaces.show_view(view)
    ctx.state.set_filters(q="rent")
    await person.press("Esc")
    assert (window.surfaces.view, ctx.state.filters) == (view, {})
    await person.press("Esc")
    assert window.surfaces.view == "board"


@pytest.mark.parametrize("view", ["board", "today", "list"])
async def test_enter_goes_to_the_first_result(board, window, person, settle, until, view):
    for title, priority in (("Water the ferns", "high"), ("Pay the rent", "normal"), ("Rent a van", "low")):
        board.call("task_create", title=title, plannedOn="today", priority=priority)
    window.surfaces.show_view(view)
    await settle()
    await person.press("/")
    await person.type("rent")
    await person.press("Return")
    assert (await until(window.surfaces.task_view.current_task)).task["title"] == "Pay the rent"
