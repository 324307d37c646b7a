"""The actions of the window as a whole. Those with `menu="app"` make up the toolbar's menu."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action, Submenu
from desktop_board.ui.kit.themes import THEME_ICONS, theme_labels
from desktop_board.ui.shell.overlays import Overlays
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.shell.toolbar import Toolbar
from desktop_board.ui.shell.view_table import VIEWS
from desktop_board.ui.transfer.actions import TransferActions


class WindowActions(QObject):
    def __init__(
        self,
        ctx: WindowContext,
        window: QWidget,
        toolbar: Toolbar,
        surfaces: Surfaces,
        overlays: Overlays,
        back_out: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self._ctx = ctx
        self._window = window
        self._toolbar = toolbar
        self._surfaces = surfaces
        self._overlays = overlays
        self._back_out = back_out
        self._transfer = TransferActions(ctx, window, overlays)

    def actions(self) -> Iterator[Action]:
        yield from self._everyday()
        yield from self._views()
        yield from self._finding()
        yield from self._transfer.actions()
        yield from self._upkeep()

    def _everyday(self) -> Iterator[Action]:
        commands = self._ctx.commands
        for text, run, keys, icon in (
            (self.tr("New task"), self._overlays.quick_add, ("C", "Ctrl+N"), "plus"),
            (self.tr("Undo"), commands.undo, ("Ctrl+Z",), "undo-2"),
            (self.tr("Redo"), commands.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), "redo-2"),
            (self.tr("Find a task or action"), self._overlays.palette, ("Ctrl+K",), "command"),
        ):
            yield Action("app", text, run, keys, icon, menu="app", section="everyday")
        if (offer := self._overlays.offer()) and offer.is_refusal and offer.action:
            yield Action("app", offer.action_label, offer.action, (), "circle-alert")
        yield Action("app", self.tr("Go back, or close"), self._back_out, ("Esc",), is_listed=False)
        yield Action("app", self.tr("The window's menu"), self._toolbar.menu.click, ("F10",), is_listed=False)

    def _views(self) -> Iterator[Action]:
        surfaces = self._surfaces
        for number, (name, view) in enumerate(VIEWS.items(), start=1):
            text = self.tr("Go to {view}").format(view=view.label())
            yield Action("view", text, partial(surfaces.show_view, name), (str(number),), view.icon)
        yield Action("view", self.tr("Needs you"), surfaces.toggle_needs_you, ("N",), "inbox")

    def _finding(self) -> Iterator[Action]:
        toolbar, state = self._toolbar, self._ctx.state
        yield Action("find", self.tr("Search"), toolbar.focus_search, ("/", "Ctrl+F"), "search")
        yield Action("find", self.tr("Filter…"), toolbar.filter.click, ("F",), "list-filter")
        yield Action("find", self.tr("Switch project…"), toolbar.project.click, ("P",), "folder")
        yield Action(
            "find", self.tr("Show all tasks"), state.clear_filters, (), "x", enabled=bool(state.filters)
        )

    def _upkeep(self) -> Iterator[Action]:
        show, requests = self._surfaces.show_view, self._ctx.requests
        for text, view, keys, icon in (
            (self.tr("Settings"), "settings", ("Ctrl+,",), "settings-2"),
            (self.tr("Edit columns"), "columns", (), "columns-3"),
            (self.tr("Connect an agent"), "connect", (), "plug"),
        ):
            yield Action("app", text, partial(show, view), keys, icon, menu="app", section="settings")
        for theme, text in theme_labels().items():
            yield Action(
                "app",
                text,
                partial(self._ctx.commands.set_settings, {"theme": theme}),
                icon=THEME_ICONS[theme],
                checked=theme == self._ctx.state.settings.get("theme"),
                menu="app",
                section="settings",
                submenu=Submenu(self.tr("Theme"), "palette"),
            )
        last = partial(Action, "app", menu="app", section="end")
        yield last(self.tr("Keyboard shortcuts"), self._overlays.help, ("?", "F1"), "keyboard")
        yield last(
            self.tr("Start the board"),
            requests.start_core.emit,
            (),
            "play",
            enabled=not self._ctx.state.online,
        )
        yield last(self.tr("Close the window"), self._window.close, ("Ctrl+W",), "x")
        yield last(self.tr("Quit"), requests.quit.emit, ("Ctrl+Q",), "power")
