"""Narrowing the board: the filter menu, and the row that shows what is in force."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from desktop_board.domain.names import name_key
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.layouts import STRETCH, clear, row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.statuses import PRIORITIES, priority_label
from desktop_board.ui.kit.text import MENU_LIMIT, one_line
from desktop_board.ui.shell.archive_link import ArchiveLink
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import Facets

FILTER_ICONS = {"tag": "tag", "assignee": "user", "priority": "chevrons-up"}


def _filter_name(name: str) -> str:
    return {
        "q": QCoreApplication.translate("Filters", "Search"),
        "tag": QCoreApplication.translate("Filters", "Tag"),
        "assignee": QCoreApplication.translate("Filters", "Assignee"),
        "priority": QCoreApplication.translate("Filters", "Priority"),
    }[name]


def _value_name(name: str, value: str) -> str:
    if name == "assignee":
        value = display_name(value)
    return priority_label(value) if name == "priority" else one_line(value, MENU_LIMIT)


class FilterButton(IconButton):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx.skin, "list-filter", "")
        self._ctx = ctx
        self.set_tip(self.tr("Filter by tag, assignee or priority"))
        self.clicked.connect(lambda: ctx.link.read(self, reads.FACET_LIST, {}, self._offer, latest="menu"))
        ctx.state.filters_changed.connect(self._refresh)

    def _refresh(self) -> None:
        is_on = self._ctx.state.filters.keys() & FILTER_ICONS.keys()
        self.set_icon("list-filter", "color.accent" if is_on else None)

    def _offer(self, facets: Facets) -> None:
        skin, state = self._ctx.skin, self._ctx.state
        menu = Menu(skin, self)
        for name, values in (
            ("tag", facets["tags"]),
            ("assignee", facets["assignees"]),
            ("priority", PRIORITIES),
        ):
            choices = Menu(skin, menu)
            choices.setTitle(_filter_name(name))
            choices.setIcon(skin.icon(FILTER_ICONS[name]))
            choices.setEnabled(bool(values))
            for value in values:
                is_on = name_key(state.filters.get(name)) == name_key(value)
                choose = partial(state.set_filters, **{name: None if is_on else value})
                choices.add(_value_name(name, value), choose, checked=is_on)
            menu.addMenu(choices)
        menu.open_under(self)


class FilterRow(QWidget):
    """A filter that cannot be seen looks like lost tasks."""

    def __init__(self, ctx: WindowContext, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self._ctx = ctx
        self._chips = row(ctx.skin)
        self.archive = ArchiveLink(ctx, surfaces)
        self.setLayout(
            row(ctx.skin, self._chips, self.archive, STRETCH, pad=("space.lg", "space.md", "space.lg", None))
        )
        ctx.state.filters_changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        state = self._ctx.state
        clear(self._chips)
        for name, icon in {"q": "search", **FILTER_ICONS}.items():
            if value := state.filters.get(name):
                words = f"{_filter_name(name)}: {_value_name(name, value)}"
                chip = Button(self._ctx.skin, words, icon=icon, small=True)
                chip.set_trailing_icon("x")
                chip.setAccessibleName(self.tr("Remove the filter {filter}").format(filter=words))
                chip.clicked.connect(partial(self._remove, name))
                self._chips.addWidget(chip)
        self.setVisible(self._chips.count() > 0)

    def _remove(self, name: str) -> None:
        self._ctx.state.set_filters(**{name: None})
