"""Wires the core, window, tray and toasts together, runs them, and takes them down in order."""

import asyncio
import logging
import sys
import threading
from contextlib import closing

import qasync  # type: ignore[import-untyped]
from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from desktop_board import program, settings
from desktop_board.app.appearance import introduce
from desktop_board.app.autostart import StartAtLogin
from desktop_board.app.clock import SystemClock
from desktop_board.app.core import AlreadyRunning, Core, StartError
from desktop_board.app.demo.live import bring_to_life
from desktop_board.app.dock import Dock
from desktop_board.app.instance import SingleWindow
from desktop_board.app.interpreter import tune_for_running
from desktop_board.app.signals import QuitSignals
from desktop_board.app.upgrade_dialog import UpgradeWatcher
from desktop_board.paths import Home
from desktop_board.store.progress import UpgradeProgress
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.activation import put_away
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.shell.login_offer import LoginOffer
from desktop_board.ui.shell.warm_up import WarmUp
from desktop_board.ui.shell.window import MainWindow
from desktop_board.ui.toasts.toaster import Toaster
from desktop_board.ui.tray.tray import Tray
from desktop_board.ui.wording import worded

log = logging.getLogger(__name__)

LAST_WRITES_SECONDS = 2
LOOK_SECONDS = 0.01


class CannotStart(Exception):
    """The message is for the person."""


class Application(QObject):
    core_stopped = Signal()

    def __init__(self, app: QApplication, home: Home, *, demo: bool) -> None:
        super().__init__()
        self._app, self._home, self._is_demo = app, home, demo
        self._core: Core | None = None
        self._core_has_told = threading.Event()
        self._is_quitting = self._is_closed = False
        self.core_stopped.connect(self._quit, Qt.ConnectionType.QueuedConnection)

    def run(self, instance: SingleWindow, signals: QuitSignals, *, hidden: bool) -> int:
        upgrade = UpgradeProgress()
        signals.on_quit(upgrade.cancel)
        try:
            chosen = settings.load(self._home)
            introduce(self._app, chosen.language)
            self._app.setQuitOnLastWindowClosed(False)
            skin = Skin(self._app, self._home.themes, chosen.theme, chosen.reduce_motion)
            warnings = self._start_core(skin, upgrade)
        except (settings.SettingsError, StartError) as error:
            if upgrade.is_cancelled:
                return 0
            raise CannotStart(str(error)) from error
        try:
            with qasync.QEventLoop(self._app) as loop:
                asyncio.set_event_loop(loop)
                self._build(skin)
                self._open(hidden=hidden)
                for warning in warnings:
                    self._ctx.commands.say(worded(warning))
                signals.on_quit(self._quit)
                instance.on_later_launch(self._window.present)
                loop.call_soon(self._ctx.start)
                tune_for_running()
                loop.run_forever()
                self._is_quitting = True
                instance.stop_answering()
                if not self._is_closed:
                    loop.run_until_complete(self._close())
        finally:
            if self._core:
                self._core.stop()
                # Its thread emits our signal after stop() has returned, and must find this object alive.
                self._core_has_told.wait()
        return 0

    def _start_core(self, skin: Skin, upgrade: UpgradeProgress) -> list[str]:
        """Runs the core unless another process does. Gives its warnings."""
        core = Core(self._home, upgrade=upgrade)
        try:
            with closing(UpgradeWatcher(skin, upgrade)) as watcher:
                core.start(meanwhile=watcher.look)
        except AlreadyRunning:
            return []
        self._core = core
        core.on_stopped(self.core_stopped.emit)
        core.on_stopped(self._core_has_told.set)
        for warning in core.warnings:
            print(warning, file=sys.stderr)
        return list(core.warnings)

    def _start_core_again(self) -> None:
        try:
            warnings = self._start_core(self._ctx.skin, UpgradeProgress())
        except StartError as error:
            self._window.present()
            warnings = [str(error)]
        for warning in warnings:
            self._ctx.commands.say(worded(warning))
        self._ctx.link.belong_to(self._core)
        self._ctx.link.retry_now()

    def _build(self, skin: Skin) -> None:
        ctx = self._ctx = WindowContext(self._home, skin, clock=SystemClock())
        login = None if self._is_demo else StartAtLogin(self._home, program.command(windowed=True))
        ctx.link.belong_to(self._core)
        ctx.login, ctx.is_demo = login, self._is_demo
        window = self._window = MainWindow(ctx)
        WarmUp(ctx, window.surfaces.detail_panel)
        self._tray = Tray(ctx)
        self._toaster = Toaster(ctx)
        if self._is_demo and (core := self._core):
            ctx.state.refreshed.connect(lambda: bring_to_life(core), Qt.ConnectionType.SingleShotConnection)
        if login:
            LoginOffer(ctx, login, window)
            try:
                login.follow_upgrade()
            except OSError as error:
                log.warning("Could not update the start-at-login entry: %s", error)
        window.has_tray = self._tray.is_present
        self._tray.show_requested.connect(window.present)
        self._tray.vanished.connect(self._keep_reachable)
        ctx.requests.quit.connect(lambda: self._quit() if ctx.may_quit() else window.present())
        ctx.requests.start_core.connect(self._start_core_again)
        self._app.commitDataRequest.connect(window.remember)
        self._app.aboutToQuit.connect(window.remember)
        self._app.aboutToQuit.connect(self._close_for_desktop)
        if sys.platform == "darwin":
            Dock(self._app, self).clicked.connect(window.present)

    def _open(self, *, hidden: bool) -> None:
        if not hidden:
            self._window.present()
        elif not self._tray.is_present():
            self._keep_reachable()

    def _keep_reachable(self) -> None:
        if not self._window.isVisible():
            put_away(self._window)

    def _quit(self) -> None:
        if not self._is_quitting:
            self._is_quitting = True
            self._app.exit()

    def _close_for_desktop(self) -> None:
        """At logoff, Windows ends the process as soon as this returns, with Qt's loop still running."""
        if self._is_quitting:
            return
        self._is_quitting = self._is_closed = True
        closed = asyncio.ensure_future(self._close())
        while not closed.done():
            self._app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        if self._core:
            self._core.stop()

    async def _close(self) -> None:
        # Hiding takes the focus from a field that is being edited, which saves it.
        self._window.hide()
        self._tray.close()
        await self._toaster.close()
        link = self._ctx.link
        for _ in range(round(LAST_WRITES_SECONDS / LOOK_SECONDS)):
            if link.idle or not link.connected:
                break
            await asyncio.sleep(LOOK_SECONDS)
        await self._ctx.close()
