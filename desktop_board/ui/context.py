"""The one object that every surface is handed."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, QSettings, Signal

from desktop_board.paths import Home
from desktop_board.ui.commands.agents import AgentCommands
from desktop_board.ui.commands.board import Commands
from desktop_board.ui.commands.bulk import BulkCommands
from desktop_board.ui.drafts import Drafts
from desktop_board.ui.hotkey.hotkey import Hotkey
from desktop_board.ui.key_repeats import KeyRepeats
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.link import Link
from desktop_board.ui.projects import ProjectColors
from desktop_board.ui.selected import SelectedTasks, Selection
from desktop_board.ui.state import BoardModel
from desktop_board.ui.times import SystemUiClock, TimeFormatter, UiClock
from desktop_board.ui.wire import Notice


class Login(Protocol):
    """Starting at login, which only the app's wiring knows how to arrange."""

    def is_enabled(self) -> bool: ...

    def set_enabled(self, enabled: bool, /) -> None: ...


class Requests(QObject):
    """What a surface may ask of the window or the app, without knowing either."""

    open_task = Signal(int)
    open_review = Signal(int)
    open_request = Signal(str)
    """A session's request, alone in a small window."""
    quick_add = Signal()
    standalone_quick_add = Signal()
    """Only the bar, over whatever is in front."""
    quick_add_on = Signal(str)
    """With this day as the task's planned day, unless its line names another."""
    edit_task = Signal(int, str)
    follow_task = Signal(int)
    """A list has selected this task. An open panel turns to it."""
    task_menu = Signal(object, object)
    """The selected task's menu, after a list's own actions, at a point of the screen."""
    import_tasks = Signal()
    show_view = Signal(str)
    close_toasts = Signal(object)
    """The person is looking at one task, or with None at all that needs them."""
    quit = Signal()
    start_core = Signal()


class WindowContext(QObject):
    def __init__(self, home: Home, skin: Skin, *, clock: UiClock | None = None) -> None:
        super().__init__()
        self.home = home
        self.skin = skin
        self.is_demo = False
        self.login: Login | None = None
        self.is_in_front: Callable[[Notice], bool] = lambda notice: False
        self.may_quit: Callable[[], bool] = lambda: True
        self.link = Link(home, self)
        self.state = BoardModel(self.link, self)
        self.projects = ProjectColors(self.link, self.state, self)
        self.times = TimeFormatter(clock or SystemUiClock(), self)
        self.memory = QSettings(home.file("window.ini"), QSettings.Format.IniFormat, self)
        self.drafts = Drafts(self.memory)
        self.commands = Commands(self.link, self.state, self.times, self.drafts, self)
        self.agent_commands = AgentCommands(self.link, self.commands, self)
        self.bulk = BulkCommands(self.link, self.state, self.times, self.commands, self)
        self.selected = SelectedTasks(self.link, self.state, self)
        self.selected_notices = Selection(self)
        self.selected_notices.exclude(self.selected)
        self.key_repeats = KeyRepeats()
        self.requests = Requests(self)
        self.hotkey = Hotkey(self.state, self)
        self.hotkey.pressed.connect(self.requests.standalone_quick_add)
        self.state.quick_add_requested.connect(self.requests.standalone_quick_add)
        self.state.settings_changed.connect(self._apply_appearance)

    @property
    def selected_count(self) -> int:
        return len(self.selected.ids or self.selected_notices.ids)

    def start(self) -> None:
        self.link.start()

    async def close(self) -> None:
        self.times.set_ticking(False)
        self.hotkey.close()
        self.memory.sync()
        await self.link.close()

    def _apply_appearance(self) -> None:
        self.skin.configure(self.state.settings["theme"], self.state.settings["reduceMotion"])
