"""The two places of the quick-add form: a bar in the window, and a bar alone over other programs."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.floating import Prompt
from desktop_board.ui.kit.layouts import stack
from desktop_board.ui.kit.standalone_window import StandaloneWindow
from desktop_board.ui.shell.quick_add.form import QuickAddForm


class QuickAddBar(Prompt):
    def __init__(self, ctx: WindowContext, view: QWidget) -> None:
        super().__init__(ctx.skin, view.window())
        self._view = view
        view.installEventFilter(self)
        self.form = QuickAddForm(ctx)
        self.setLayout(stack(ctx.skin, self.form))
        self.form.finished.connect(self.dismiss)
        self.form.wanted.connect(self._show_form)

    def begin(self, status_id: str = "todo", planned_on: str | None = None) -> None:
        self.form.begin(status_id, planned_on)
        self._show_form()

    def corner(self) -> QPoint:
        spare = self._window.size() - self.size()
        floor = self._view.geometry().bottom() - spare.height() // 12
        return QPoint(spare.width() // 2, floor - self.height())

    def _show_form(self) -> None:
        self.open()
        self.form.focus_line()


class StandaloneQuickAdd(StandaloneWindow):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx.skin)
        self.form = QuickAddForm(ctx, standalone=True)
        self.setWindowTitle(self.form.line.accessibleName())
        self.setLayout(stack(ctx.skin, self.form))
        ctx.skin.bind(self, lambda bar: bar.setFixedWidth(ctx.skin.px("popover.width")))
        self.form.finished.connect(self.leave)
        self.form.wanted.connect(self._show_form)

    def begin(self) -> None:
        self.form.begin()
        self._show_form()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self.setFixedHeight(max(self.heightForWidth(self.width()), 1))
        return handled

    def _show_form(self) -> None:
        self.present()
        self.form.focus_line()
