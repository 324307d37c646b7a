"""In a language with no Latin letter, any English on a surface has bypassed translation.

The same walk holds that each control has a name for screen readers.
"""

import re

import pytest
from PySide6.QtCore import QEvent, QTranslator
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from desktop_board.app.demo.story import Story
from desktop_board.app.start_failure import StartFailure
from desktop_board.app.upgrade_dialog import UpgradeDialog
from desktop_board.domain.clock import DAY
from desktop_board.messages.storage import NO_BACKUP
from desktop_board.store.progress import UpgradeProgress
from desktop_board.ui.detail.events import describe
from desktop_board.ui.tray.tray import Tray
from desktop_board.ui.views import notices
from tests.ui.controls import unnamed_controls
from tests.ui.translation import pseudo

THE_SAME_EVERYWHERE = re.compile(
    r"Desktop Board|English|Claude Code|Codex|Gemini CLI|OpenCode|GitHub Copilot CLI"
    r"|CSV|host\.docker\.internal"
    r"|https://\S+"
    r"|(claude --resume|codex resume|copilot --resume|opencode --session) \S+"
    r"|claude|codex|gemini|opencode|openc\w*…|copilot|(curl|curl\.exe|  -[HXd]) .*"
    r"|\bCt[\w+]*…|\b(Ctrl|Alt|Shift|Enter|Esc|Del|Delete|Home|End|PgUp|PgDown)\b"
)
PEOPLES_WORDS = {
    "title",
    "summary",
    "description",
    "reason",
    "text",
    "error",
    "project",
    "name",
    "cwd",
    "tags",
    "options",
}


class DisguisedStage:
    """Plays the demo on the test's board, with what people and agents wrote in the made-up language."""

    def __init__(self, board):
        self._board = board
        self._present = board.clock.now() + 7 * DAY

    def go_to(self, ago):
        self._board.clock.instant = self._present - ago
        self._board.sweep()

    def call(self, operation, session="user", agent=None, **params):
        for name in PEOPLES_WORDS & params.keys():
            value = params[name]
            is_list = isinstance(value, list)
            params[name] = (
                list(map(pseudo.disguised, value)) if is_list else value and pseudo.disguised(value)
            )
        return self._board.call(operation, session=session, agent=agent, **params)


@pytest.fixture(scope="module")
def pseudo_catalogue(tmp_path_factory):
    return pseudo.compiled(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture(autouse=True)
def _pseudo_language(qapp, chinese, pseudo_catalogue):
    translator = QTranslator(qapp)
    assert translator.load(pseudo_catalogue)
    qapp.installTranslator(translator)


@pytest.fixture
def demo(board, tmp_path):
    Story(DisguisedStage(board), str(tmp_path)).tell()


@pytest.fixture
def english(board):
    def among(texts):
        texts = {text.replace(board.home.folder, "") for text in texts}
        return {text for text in texts if re.search("[A-Za-z]{2}", THE_SAME_EVERYWHERE.sub("", text))}

    return among


@pytest.fixture
def look(english, settle):
    """`await look("Words")` holds that they are on screen, in disguise, and that nothing is in English."""

    async def looked(expected):
        await settle()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        texts = pseudo.on_screen()
        assert pseudo.disguised(expected) in " ".join(texts)
        assert english(texts) == set()
        assert unnamed_controls() == []

    return looked


def task_named(board, words):
    return board.call("task_list", session="user", q=pseudo.disguised(words))["tasks"][0]


async def test_the_reader_finds_a_string_that_bypasses_translation(window, english):
    label = QLabel("Forgotten", window, toolTip="Also forgotten")
    label.show()
    assert english(pseudo.on_screen()) == {"Forgotten", "Also forgotten"}
    QLineEdit(window).show()
    assert unnamed_controls() == ["QLineEdit in MainWindow"]


async def test_an_empty_board_and_its_views(window, look):
    await look("Welcome")
    for view, words in (
        ("today", "Add a task for today"),
        ("upcoming", "Nothing is coming up"),
        ("agents", "No agent is running"),
        ("activity", "Nothing has happened"),
        ("archive", "The archive is empty"),
        ("needs_you", "Nothing needs you"),
    ):
        window.surfaces.show_view(view)
        await look(words)


async def test_a_busy_board_and_its_views(demo, window, ctx, look):
    await look("needs your input")
    for view, words in (
        ("today", "Overdue"),
        ("upcoming", "Every week"),
        ("agents", "Give a task"),
        ("list", "By project"),
        ("activity", "asked a question"),
        ("archive", "Speed up product search"),
        ("needs_you", "is idle"),
    ):
        window.surfaces.show_view(view)
        await look(words)
    window.surfaces.show_view("board")
    ctx.state.set_filters(q="нет", priority="high")
    await look("No task matches")


async def test_the_panel_and_its_editors(demo, window, person, board, look):
    window.surfaces.open_task(task_named(board, "rate limits")["id"])
    await look("Held by")
    for field, words in (
        ("description", "Save"),
        ("reminder", "In an hour"),
        ("plannedOn", "type a day"),
        ("recurrence", "Starts on"),
        ("tags", "Find or name a tag"),
        ("deps", "Find a task by"),
    ):
        window.surfaces.detail.edit(field)
        await look(words)
        await person.press("Esc")


async def test_a_review(demo, window, board, ctx, look, until):
    task = task_named(board, "cart total")
    window.surfaces.open_task(task["id"])
    await look("Handed in")
    ctx.requests.open_review.emit(task["id"])
    await until(lambda: window.surfaces.review)
    await look("Send back")


async def test_menus_and_sheets(demo, window, person, board, look, english):
    task = task_named(board, "session storage")
    window.board.selection.select(task["id"])
    assert (
        english(text for each in window.action_list.all() for text in (each.full_text, each.help_text))
        == set()
    )
    for key, words in (
        ("F10", "Back up now"),
        (".", "Mark as done"),
        ("F", "Assignee"),
        ("P", "All projects"),
        ("C", "What needs doing"),
        ("Ctrl+K", "Find a task or action"),
        ("F1", "Keyboard shortcuts"),
        ("D", "Leave it"),
        ("Ctrl+A", "selected"),
        ("A", "Change only the others"),
    ):
        await person.press(key)
        await look(words)
        if person.menu:
            person.menu.close()
        window.overlays.close_prompts()


async def test_settings(window, ctx, look):
    ctx.is_demo = True  # So that it reads no client's real settings.
    window.surfaces.show_view("settings")
    for section, words in (
        ("general", "Quiet hours"),
        ("columns", "Not started"),
        ("agents", "Any other MCP client"),
        ("advanced", "Further host names"),
    ):
        window.surfaces.views["settings"].show_section(section)
        await look(words)


@pytest.mark.qt_log_ignore("systemTrayWindowChanged", extend=True)
async def test_the_tray_and_the_words_of_toasts_and_history(demo, ctx, board, english):
    tray = Tray(ctx, lambda: True)
    texts = [tray.icon.toolTip(), *(entry.text() for entry in tray.menu.actions())]
    tray.close()
    for notice in ctx.state.notices:
        texts += [notices.describe(ctx, notice).line, *(each.label for each in notices.actions(ctx, notice))]
    events = board.call("event_list", session="user", limit=500)["events"]
    texts += [describe(event, ctx.state.statuses).text for event in events]
    assert pseudo.disguised("Snooze") in " ".join(texts)
    assert english(texts) == set()


async def test_a_board_that_has_stopped(window, board, until, english):
    board.stop()
    await until(window.banner.isVisible)
    assert english(pseudo.on_screen()) == set()


async def test_an_upgrade(skin, look):
    dialog = UpgradeDialog(skin, UpgradeProgress())
    dialog.refresh()
    dialog.show()
    await look("Upgrading your board")
    dialog.close()
    dialog.deleteLater()


async def test_a_failed_start(skin, board, look):
    dialog = StartFailure(skin, board.home, NO_BACKUP())
    dialog.show()
    await look("There is no backup")
    dialog.close()
    dialog.deleteLater()
