"""The main window. It puts the parts together, routes keys to actions, and remembers its place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QByteArray, QPoint, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QContextMenuEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from desktop_board.ui.board.view import BoardView
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.action_menu import ActionMenu
from desktop_board.ui.kit.actions import (
    AGENT_GROUPS,
    BOARD_GROUPS,
    LIST_GROUPS,
    PANEL_GROUPS,
    REVIEW_GROUPS,
    TASK_GROUPS,
    Action,
    ActionList,
    Group,
    key_of,
)
from desktop_board.ui.kit.activation import bring_to_front, put_away
from desktop_board.ui.kit.focus import holds_focus, next_stop
from desktop_board.ui.kit.layouts import stack
from desktop_board.ui.kit.pasting import no_images, pastes_image
from desktop_board.ui.sender import Takeover
from desktop_board.ui.shell.actions.agents import AgentActions
from desktop_board.ui.shell.actions.board import BoardActions
from desktop_board.ui.shell.actions.cards import CardActions
from desktop_board.ui.shell.actions.days import ListActions
from desktop_board.ui.shell.actions.review import ReviewActions
from desktop_board.ui.shell.actions.selection import SelectionActions
from desktop_board.ui.shell.actions.window import WindowActions
from desktop_board.ui.shell.banner import Banner
from desktop_board.ui.shell.filters import FILTER_ICONS, FilterRow
from desktop_board.ui.shell.footer import Footer
from desktop_board.ui.shell.in_front import is_in_front
from desktop_board.ui.shell.overlays import Overlays
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.shell.toolbar import Toolbar
from desktop_board.ui.shell.view_table import VIEWS

if TYPE_CHECKING:
    from desktop_board.ui.agents.request_window import RequestWindow


class MainWindow(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        self.has_tray: Callable[[], bool] = lambda: False
        self._focused_when_hidden: QWidget | None = None
        self.request_window: RequestWindow | None = None
        self.action_list = ActionList(self)
        self.board = BoardView(ctx)
        self.surfaces = Surfaces(ctx, self.board)
        self.toolbar = Toolbar(ctx, self.surfaces)
        self.banner = Banner(ctx, self)
        self.filter_row = FilterRow(ctx, self.surfaces)
        self.surfaces.put_above_view(self.filter_row)
        self.footer = Footer(ctx)
        self.overlays = Overlays(ctx, self.action_list, self.surfaces, self)
        self._parts = stack(ctx.skin, self.toolbar, self.banner, self.surfaces, self.footer, gap=None)
        self._parts.setStretchFactor(self.surfaces, 1)
        self.setLayout(self._parts)
        self.setWindowTitle("Desktop Board")
        self._gather_actions()
        self._connect()
        self._take_remembered_place()
        self.board.setFocus()
        self.surfaces.show_last_view()

    def present(self) -> None:
        bring_to_front(self)

    def add_strip(self, strip: QWidget) -> None:
        """Above the footer, where it covers nothing and moves no card."""
        self._parts.insertWidget(self._parts.indexOf(self.footer), strip)

    def remember(self) -> None:
        # A window that was never shown has no place yet.
        if self.windowHandle():
            self._ctx.memory.setValue("geometry", self.saveGeometry())
        self._ctx.memory.sync()

    def back_out(self) -> None:
        """Esc undoes one layer of whatever has been opened or narrowed."""
        state, view = self._ctx.state, VIEWS.get(self.surfaces.view)
        if self.board.pointer.cancel_drag() or self.overlays.close_prompts():
            return
        if self._ctx.selected_count:
            self._ctx.selected.clear()
        elif self.surfaces.side:
            self.surfaces.close_side()
        elif self.surfaces.review:
            self.surfaces.close_review()
        elif view and not view.is_under_more and state.filters.keys() - {"project"}:
            state.set_filters(q=None, **dict.fromkeys(FILTER_ICONS))
        elif self.surfaces.view not in ("board", "today", "list"):
            self.surfaces.show_view("board")
        elif self.surfaces.view == "board":
            self.board.selection.select(None)
            self.board.setFocus()

    def _gather_actions(self) -> None:
        self._board_actions = BoardActions(self._ctx, self.board, self._open_selected_menu)
        self.selection_actions = SelectionActions(self._ctx, self.surfaces, self.add_strip)
        for source in (
            # First, since its keys mean other things elsewhere.
            ReviewActions(self._ctx, self.surfaces),
            CardActions(self._ctx, self.board, self.surfaces),
            self.selection_actions,
            WindowActions(self._ctx, self, self.toolbar, self.surfaces, self.overlays, self.back_out),
            self._board_actions,
            ListActions(self.surfaces),
            AgentActions(self._ctx, self.surfaces),
        ):
            self.action_list.add_source(source.actions)

    def _connect(self) -> None:
        ctx = self._ctx
        ctx.is_in_front = partial(is_in_front, self.surfaces)
        ctx.requests.open_task.connect(self._open_task)
        ctx.requests.open_review.connect(self._open_review)
        ctx.requests.quick_add.connect(self._quick_add)
        ctx.requests.open_request.connect(self._open_request)
        ctx.requests.quick_add_on.connect(partial(self.overlays.quick_add, "todo"))
        ctx.requests.task_menu.connect(self._open_line_menu)
        ctx.requests.show_view.connect(self._show_view)
        ctx.state.show_requested.connect(self._open_task)
        ctx.commands.takeover_asked.connect(self._ask_takeover)
        self.board.add_requested.connect(self.overlays.quick_add)
        self.board.column_menu_requested.connect(self._open_column_menu)
        self.board.pointer.menu_requested.connect(self._open_card_menu)
        self.toolbar.menu.clicked.connect(self._open_app_menu)

    def _take_remembered_place(self) -> None:
        skin = self._ctx.skin
        self.setMinimumSize(skin.px("window.min-width"), skin.px("window.min-height"))
        geometry = self._ctx.memory.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            roomy = QSize(skin.px("window.width"), skin.px("window.height"))
            self.resize(roomy.boundedTo(self.screen().availableSize() * 0.92))

    def _open_task(self, task_id: int | None) -> None:
        self.present()
        if task_id:
            self.surfaces.open_task(task_id)

    def _open_review(self, task_id: int) -> None:
        self.present()
        self.surfaces.open_review(task_id)

    def _quick_add(self) -> None:
        self.present()
        self.overlays.quick_add()

    def _open_request(self, session_id: str) -> None:
        from desktop_board.ui.agents.request_window import RequestWindow

        if self.request_window is None:
            self.request_window = RequestWindow(self._ctx)
            # With a parent it would bring this window up with it.
            self.destroyed.connect(self.request_window.deleteLater)
        self.request_window.open_for(session_id)

    def _show_view(self, name: str) -> None:
        self.present()
        self.surfaces.show_view(name)

    def _ask_takeover(self, takeover: Takeover) -> None:
        self.present()
        self.overlays.ask_takeover(takeover)

    def _menu(self, actions: list[Action]) -> ActionMenu:
        return ActionMenu(self._ctx.skin, actions, self)

    def _open_app_menu(self) -> None:
        self._menu(self.action_list.in_menu("app")).open_under(self.toolbar.menu, align_right=True)

    def _open_card_menu(self, at: QPoint) -> None:
        self._menu(self.action_list.in_menu("card")).popup(at)

    def _open_line_menu(self, own: list[Action], at: QPoint) -> None:
        """The list's own actions take the place of a card's with the same words or keys."""
        texts, keys = {action.text for action in own}, {key for action in own for key in action.keys}
        others = [
            replace(action, keys=()) if keys.intersection(action.keys) else action
            for action in self.action_list.in_menu("card")
            if action.text not in texts
        ]
        self._menu(own + others).popup(at)

    def _open_selected_menu(self) -> None:
        self.board.selection.reveal()
        if card := self.board.card_on_screen(self.board.selection.task_id):
            self._open_card_menu(card.center())

    def _open_column_menu(self, status_id: str, at: QPoint) -> None:
        menu = self._menu(list(self._board_actions.for_column(self.board.columns.column(status_id))))
        menu.add(self.tr("Edit columns"), partial(self._show_view, "columns"), "columns-3")
        menu.popup(at)

    def _is_on_board(self) -> bool:
        focused = self.focusWidget()
        return self.board.isVisible() and (focused is None or self.board.isAncestorOf(focused))

    def _groups_in_reach(self) -> frozenset[Group]:
        if self._is_on_board():
            return BOARD_GROUPS | TASK_GROUPS
        panel, focused = self.surfaces.detail, self.focusWidget()
        if self.surfaces.task_view and holds_focus(self.surfaces.centre):
            return LIST_GROUPS | TASK_GROUPS
        if (bar := self.selection_actions.bar) and holds_focus(bar):
            return TASK_GROUPS
        if self._ctx.selected_notices.ids and self.surfaces.side and holds_focus(self.surfaces.side):
            return TASK_GROUPS
        if self.surfaces.review and holds_focus(self.surfaces.centre):
            return REVIEW_GROUPS
        if self.surfaces.view == "agents" and holds_focus(self.surfaces.centre):
            return AGENT_GROUPS
        return PANEL_GROUPS if panel and focused and panel.isAncestorOf(focused) else frozenset()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pastes_image(event):
            self._ctx.commands.say(no_images())
            return
        key = key_of(event)
        is_free = key == "Esc" or not self.board.pointer.drag
        is_repeat = self._ctx.key_repeats.is_repeat(event)
        event.setAccepted(is_free and self.action_list.press(key, self._groups_in_reach(), is_repeat))

    def focusNextPrevChild(self, forward: bool) -> bool:
        surfaces, bar = self.surfaces, self.selection_actions.bar
        regions = (self.toolbar, self.banner, self.filter_row, surfaces.centre, surfaces, bar, self.footer)
        if stop := next_stop(self, [each for each in regions if each], forward):
            stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        return stop is not None

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._ctx.key_repeats.note_release(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self._is_on_board():
            self._open_selected_menu()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember()
        application = QGuiApplication.instance()
        is_logging_out = isinstance(application, QGuiApplication) and application.isSavingSession()
        if not is_logging_out and not self.has_tray():
            event.ignore()
            put_away(self)

    def showEvent(self, event: QShowEvent) -> None:
        self._ctx.times.set_ticking(True)
        # An activation that arrives after the window was hidden makes Qt move the focus elsewhere.
        focused = self._focused_when_hidden
        if focused and shiboken6.isValid(focused) and focused.isVisibleTo(self):
            focused.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ctx.times.set_ticking(False)
        self._focused_when_hidden = self.focusWidget()
