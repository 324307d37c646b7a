"""The keys that move a line of Today or Upcoming."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject

from desktop_board.ui.kit.actions import Action
from desktop_board.ui.shell.surfaces import Surfaces


class ListActions(QObject):
    def __init__(self, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self._surfaces = surfaces

    def actions(self) -> Iterator[Action]:
        page, by_day = self._surfaces.day_list, self._surfaces.view == "upcoming"
        has_line = bool(page and page.selected_task)
        for text, step, key, icon, is_for_days in (
            (self.tr("Move up in Today"), -1, "Alt+Up", "arrow-up", False),
            (self.tr("Move down in Today"), 1, "Alt+Down", "arrow-down", False),
            (self.tr("A day earlier in Upcoming"), -1, "Alt+Up", "arrow-up", True),
            (self.tr("A day later in Upcoming"), 1, "Alt+Down", "arrow-down", True),
        ):
            enabled = has_line and by_day == is_for_days
            yield Action("list", text, partial(self._nudge, step), (key,), icon, enabled=enabled)

    def _nudge(self, step: int) -> None:
        if page := self._surfaces.day_list:
            page.nudge(step)
