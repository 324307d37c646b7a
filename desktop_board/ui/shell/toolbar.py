"""The bar along the top: views, project, search, what needs the person, and a new task."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.layouts import STRETCH, row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.shell.filters import FilterButton
from desktop_board.ui.shell.project_menu import ProjectButton
from desktop_board.ui.shell.search_box import SearchBox
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.shell.view_table import VIEWS
from desktop_board.ui.views.notices import count_words


class Toolbar(QFrame):
    def __init__(self, ctx: WindowContext, surfaces: Surfaces) -> None:
        super().__init__()
        self._ctx = ctx
        self._surfaces = surfaces
        skin = ctx.skin
        self.tabs: dict[str, Button] = {}
        for name, view in VIEWS.items():
            if view.is_under_more:
                continue
            label = view.label()
            tab = self.tabs[name] = Button(skin, label, "button-ghost", view.icon)
            tab.setCheckable(True)
            tab.setAccessibleName(label)
            tab.clicked.connect(partial(self._show_view, name))
        self.more = Button(skin, self.tr("More"), "button-ghost")
        self.more.setCheckable(True)
        self.more.setAccessibleName(self.tr("More views"))
        self.more.clicked.connect(self._offer_more)
        self.project = ProjectButton(ctx)
        self.search = SearchBox(ctx)
        self.filter = FilterButton(ctx)
        self.needs_you = Button(skin, "", "badge", "inbox")
        self.needs_you.setCheckable(True)
        self.new_task = Button(skin, self.tr("New task"), "button-primary", "plus")
        self.new_task.setAccessibleName(self.tr("New task"))
        self.menu = IconButton(skin, "settings-2", self.tr("Settings and more"))

        views = row(skin, *self.tabs.values(), self.more, gap="space.xs", pad=(None, None, "space.sm", None))
        finding = row(skin, self.search, self.filter, gap="space.xs")
        self._row = row(
            skin,
            views,
            self.project,
            STRETCH,
            finding,
            self.needs_you,
            self.new_task,
            self.menu,
            pad=("space.lg", None),
        )
        self._row.setStretchFactor(finding, 100)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(1)
        set_part(self, "toolbar")
        skin.bind(self, lambda bar: bar.setFixedHeight(skin.px("toolbar.height")))

        self.needs_you.clicked.connect(surfaces.toggle_needs_you)
        self.new_task.clicked.connect(ctx.requests.quick_add)
        self.search.textEdited.connect(self._show_what_is_searched)
        self.search.left.connect(surfaces.focus_centre)
        self.search.results_wanted.connect(partial(ctx.link.when_idle, self, self._select_first_result))
        for signal in (surfaces.changed, ctx.state.notices_changed, ctx.state.filters_changed, skin.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _select_first_result(self) -> None:
        view = self._surfaces.task_view
        if view and view.current_task() is None and holds_focus(self._surfaces.views[self._surfaces.view]):
            view.select_first()

    def focus_search(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def _show_what_is_searched(self) -> None:
        view = VIEWS.get(self._surfaces.view)
        if not (view and view.follows_search):
            self._surfaces.show_view("board", focus=False)

    def _show_view(self, name: str) -> None:
        self._surfaces.show_view(name)

    def _offer_more(self) -> None:
        self._refresh()  # The click has checked it.
        menu, shown = Menu(self._ctx.skin, self), self._surfaces.view
        for name, view in VIEWS.items():
            if view.is_under_more:
                menu.add(view.label(), partial(self._show_view, name), view.icon, checked=name == shown)
        menu.open_under(self.more)

    def _refresh(self) -> None:
        """Labels give way, the least needed first, until everything fits."""
        count = self._ctx.state.notice_total
        set_part(self.needs_you, "badge" if count else "button-ghost")
        self.needs_you.setChecked(self._surfaces.shows_needs_you)
        for name, tab in self.tabs.items():
            tab.setChecked(name == self._surfaces.view)
        for compactness in range(4):
            self._label(compactness, count)
            if self._width_needed() <= self.width():
                break

    def _label(self, compactness: int, count: int) -> None:
        for name, tab in self.tabs.items():
            label = VIEWS[name].label()
            _caption(tab, label, "" if compactness > (name == self._surfaces.view) else label)
        shown = VIEWS.get(self._surfaces.view)
        under_more = shown if shown and shown.is_under_more else None
        self.more.setChecked(under_more is not None)
        is_bare = compactness > bool(under_more)
        self.more.set_icon(under_more.icon if under_more else "ellipsis" if is_bare else None)
        self.more.set_trailing_icon(None if is_bare else "chevron-down")
        self.more.set_text("" if is_bare else under_more.label() if under_more else self.tr("More"))
        project_width = "toolbar.project-min-width" if compactness > 2 else "toolbar.project-width"
        self.project.setMaximumWidth(self._ctx.skin.px(project_width))
        words = count_words(count)
        _caption(self.needs_you, words, words if count and compactness < 2 else str(count or ""))
        _caption(self.new_task, self.tr("New task"), "" if compactness > 1 else self.tr("New task"))

    def _width_needed(self) -> int:
        skin = self._ctx.skin
        buttons = [
            *self.tabs.values(),
            self.more,
            self.project,
            self.filter,
            self.needs_you,
            self.new_task,
            self.menu,
        ]
        around = skin.px("space.sm") * len(buttons) + 2 * skin.px("space.lg")
        widths = (min(button.sizeHint().width(), button.maximumWidth()) for button in buttons)
        return sum(widths) + around + skin.px("toolbar.search-min-width")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()


def _caption(button: Button, name: str, shown: str) -> None:
    button.set_text(shown)
    button.setAccessibleName(name)
    button.setToolTip("" if shown == name else tooltip_text(name))
