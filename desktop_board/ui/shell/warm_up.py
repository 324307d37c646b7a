"""Readies the panel, views, settings and themes before their first use, in steps too short to feel."""

import importlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from desktop_board.theme_names import BUILT_IN
from desktop_board.ui.context import WindowContext

if TYPE_CHECKING:
    from desktop_board.ui.detail.panel import DetailPanel

# The board's first cards are painted by then.
START_MS = 400
PAUSE_MS = 10
# Each imports a share of what the last one of its kind needs.
PANEL = ("events", "markdown", "description", "reminder_editor", "fields", "panel")
OTHERS = (
    "review.view",
    *(
        f"views.{name}"
        for name in ("task_lines", "table.view", "task_page", "today", "agents.card", "agents.view")
    ),
    *(f"settings.{name}" for name in ("rows", "setting_rows", "general", "page")),
)


class WarmUp(QObject):
    def __init__(self, ctx: WindowContext, panel: Callable[[], "DetailPanel"]) -> None:
        super().__init__(ctx)
        self._steps = _steps(ctx, panel)
        self._pause = QTimer(self, singleShot=True, interval=START_MS)
        self._pause.timeout.connect(self._step)
        ctx.state.refreshed.connect(self._pause.start)

    def _step(self) -> None:
        if next(self._steps, None) is None:
            self.deleteLater()
        else:
            self._pause.start(PAUSE_MS)


def _steps(ctx: WindowContext, panel: Callable[[], "DetailPanel"]) -> Iterator[object]:
    for module in PANEL:
        yield importlib.import_module(f"desktop_board.ui.detail.{module}")
    yield (built := panel())
    yield from built.page.fields.rows_to_come
    yield built.page.grab()  # Painting it once loads its fonts and icons.
    for module in OTHERS:
        yield importlib.import_module(f"desktop_board.ui.{module}")
    yield from map(ctx.skin.library.built_in, BUILT_IN)
