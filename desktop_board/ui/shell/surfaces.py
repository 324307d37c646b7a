"""The view in the middle and the panel at its side. Each is imported and built when first wanted."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_board.ui.board.motion import Fade
from desktop_board.ui.board.view import BoardView
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.layouts import row, stack
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.selected import TaskView
from desktop_board.ui.shell.view_table import VIEWS
from desktop_board.ui.wire import TaskRow

if TYPE_CHECKING:
    from desktop_board.ui.detail.panel import DetailPanel
    from desktop_board.ui.review.view import ReviewView
    from desktop_board.ui.views.day_page import DayListPage
    from desktop_board.ui.views.needs_you import NeedsYouPanel

LAST_VIEW = "view"
SETTINGS_SECTIONS = {"settings": "general", "columns": "columns", "connect": "agents"}


class Surfaces(QWidget):
    changed = Signal()

    def __init__(self, ctx: WindowContext, board: BoardView) -> None:
        super().__init__()
        self._ctx = ctx
        self.board = board
        ctx.commands.undone.connect(self._return_to)
        self.view = "board"
        self.views: dict[str, QWidget] = {"board": board}
        self.side: QWidget | None = None
        self.detail: DetailPanel | None = None
        self.needs_you: NeedsYouPanel | None = None
        self._covers_needs_you = False
        self._before_review = ("board", False)
        self.centre = QStackedWidget()
        self.centre.setMinimumWidth(1)
        self.centre.addWidget(board)
        self._veil = _Veil(ctx.skin, self)
        self._column = stack(ctx.skin, self.centre, gap=None)
        self._row = row(ctx.skin, self._column, gap=None)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        board.pointer.opened.connect(self.open_task)
        board.selection.moved.connect(self._follow_selection)
        ctx.requests.follow_task.connect(self._follow_selection)
        ctx.requests.edit_task.connect(self.open_task)

    @property
    def open_task_id(self) -> int | None:
        return self.detail.task_id if self.detail and self.side is self.detail else None

    @property
    def day_list(self) -> "DayListPage | None":
        is_shown = self.view in VIEWS and VIEWS[self.view].lists_days
        return cast("DayListPage", self.views[self.view]) if is_shown else None

    @property
    def review(self) -> "ReviewView | None":
        return cast("ReviewView", self.views["review"]) if self.view == "review" else None

    @property
    def task_view(self) -> TaskView | None:
        view = self.views[self.view]
        return view if isinstance(view, TaskView) else None

    @property
    def shows_needs_you(self) -> bool:
        return self.side is not None and self.side is self.needs_you

    def put_above_view(self, strip: QWidget) -> None:
        """The panel stays at its side."""
        strip.setMinimumWidth(1)
        self._column.insertWidget(0, strip)
        self._column.setStretchFactor(self.centre, 1)

    def show_view(self, name: str, focus: bool = True) -> None:
        if name == "needs_you":
            self._show_needs_you()
            return
        section = SETTINGS_SECTIONS.get(name)
        name = "settings" if section else name
        if name not in self.views:
            self.views[name] = self._build(name)
            self.centre.addWidget(self.views[name])
        if section:
            self._put_aside(None)
            self.views[name].show_section(section)  # type: ignore[attr-defined]
        if name != self.view:
            self.view = name
            self.centre.setCurrentWidget(self.views[name])
            self._veil.lift_from(self.centre)
        if name in VIEWS:
            self._ctx.memory.setValue(LAST_VIEW, name)
        if focus:
            self.focus_centre()
        self.changed.emit()

    def show_last_view(self) -> None:
        if (name := str(self._ctx.memory.value(LAST_VIEW))) in VIEWS and name != self.view:
            self.show_view(name)

    def detail_panel(self) -> "DetailPanel":
        if self.detail is None:
            from desktop_board.ui.detail.panel import DetailPanel

            self.detail = DetailPanel(self._ctx, self)
            self.detail.hide()
            self.detail.closed.connect(self.close_side)
            self.detail.task_requested.connect(self._ctx.requests.open_task)
        return self.detail

    def open_task(self, task_id: int, field: str = "") -> None:
        detail = self.detail_panel()
        if self.open_task_id != task_id:
            detail.open_task(task_id)
        if self.side is not detail:
            self._covers_needs_you = self.shows_needs_you
        self._put_aside(detail)
        self.board.selection.select(task_id)
        self._ctx.requests.close_toasts.emit(task_id)
        if field:
            detail.edit(field)

    def open_review(self, task_id: int) -> None:
        if "review" not in self.views:
            # Building it and showing it in one turn would be felt.
            self.views["review"] = self._build("review")
            self.centre.addWidget(self.views["review"])
            QTimer.singleShot(1, self, lambda: self.open_review(task_id))
            return
        if self.review is None:
            self._before_review = self.view, self.shows_needs_you
        self._put_aside(None)
        self.show_view("review")
        if self.review:
            self.review.open_task(task_id)
        self._ctx.requests.close_toasts.emit(task_id)

    def close_review(self) -> None:
        """Back to where it was opened from."""
        view, from_needs_you = self._before_review
        if self.review:
            self.show_view(view)
            if from_needs_you and self._ctx.state.notices:
                self._show_needs_you()

    def toggle_needs_you(self) -> None:
        if self.shows_needs_you:
            self.close_side()
        else:
            self._show_needs_you()

    def close_side(self) -> None:
        """A card that was opened from Needs you leads back there, while anything is left in it."""
        if self.open_task_id and self._covers_needs_you and self._ctx.state.notices:
            self._show_needs_you()
        else:
            self._put_aside(None)

    def focus_centre(self) -> None:
        if self.view == "board":
            self.board.take_focus()
        else:
            self.views[self.view].setFocus(Qt.FocusReason.OtherFocusReason)

    def focus_side(self) -> None:
        if self.side:
            self.side.setFocus(Qt.FocusReason.TabFocusReason)

    def _build(self, name: str) -> QWidget:
        if name in VIEWS:
            return VIEWS[name].build(self._ctx)
        if name == "review":
            from desktop_board.ui.review.view import ReviewView

            review = ReviewView(self._ctx)
            review.closed.connect(self.close_review)
            return review
        from desktop_board.ui.settings.page import SettingsPage

        return SettingsPage(self._ctx, self._ctx.login)

    def _return_to(self, undone: TaskRow) -> None:
        """A subtask that was changed in its parent's panel does not take that panel over."""
        if not (undone.get("parent") and undone["parent"] == self.open_task_id):
            self.board.selection.return_to(undone)

    def _show_needs_you(self) -> None:
        if self.needs_you is None:
            from desktop_board.ui.views.needs_you import NeedsYouPanel

            self.needs_you = NeedsYouPanel(self._ctx)
            self.needs_you.closed.connect(self.close_side)
        self._put_aside(self.needs_you)
        self._ctx.requests.close_toasts.emit(None)
        self.focus_side()

    def _follow_selection(self, task_id: int) -> None:
        if self.open_task_id not in (None, task_id) and not self._ctx.selected.ids:
            self.open_task(task_id)

    def _put_aside(self, panel: QWidget | None) -> None:
        before, self.side = self.side, panel
        if panel is before:
            return
        if before:
            focused = self.window().focusWidget()
            if focused and before.isAncestorOf(focused):
                self.focus_centre()
            before.hide()
        if panel:
            if self._row.indexOf(panel) < 0:
                self._row.addWidget(panel)
            panel.show()
        # Lay out now, so that the card can be brought into the room that is left.
        self._row.activate()
        self.changed.emit()


class _Veil(QWidget):
    """Fades a view in by lying over it in the window's colour, which spares drawing the view off screen."""

    def __init__(self, skin: Skin, parent: QWidget) -> None:
        super().__init__(parent)
        self._skin = skin
        self._fade = Fade(skin, "duration.fade", self)
        self._fade.valueChanged.connect(lambda _: self.update())
        self._fade.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def lift_from(self, widget: QWidget) -> None:
        self._fade.run()
        self.setGeometry(widget.geometry())
        self.setVisible(self._fade.share < 1)
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 - self._fade.share)
            painter.fillRect(self.rect(), self._skin.color("color.window"))
