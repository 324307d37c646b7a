"""Changing 1,000 selected cards, and scrolling the list view with 100 and with 100,000 tasks."""

import asyncio
import os
import statistics
import tempfile
import time

import qasync
import shiboken6
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from desktop_board.app.core import Core
from desktop_board.app.interpreter import tune_for_running
from desktop_board.client._connection import Connection
from desktop_board.paths import Home
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.shell.warm_up import WarmUp
from desktop_board.ui.shell.window import MainWindow
from tests.bench.window import show

FRAMES = 150


class Watch:
    """The time that a step takes, and the longest that it keeps the window's thread from its next beat."""

    def __init__(self, window):
        self.timer = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.beat)
        self.began, self.cpu, self.last, self.stall = (
            time.perf_counter(),
            time.process_time(),
            time.thread_time(),
            0,
        )
        self.gap, self.beaten = 0, self.began
        self.timer.start()

    def beat(self):
        wall = time.perf_counter()
        self.gap, self.beaten = max(self.gap, wall - self.beaten), wall
        now = time.thread_time()
        self.stall, self.last = max(self.stall, now - self.last), now

    def tell(self, name, target):
        self.beat()
        self.timer.stop()
        wall = f"{time.perf_counter() - self.began:.2f} s of wall time"
        show(f"{name}, CPU time of all threads", time.process_time() - self.cpu, target, "s", wall)
        show(
            f"{name}, longest stall in CPU time",
            self.stall * 1000,
            50,
            "ms",
            f"{self.gap * 1000:.0f} ms of wall time",
        )


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


def fill(board, first, last):
    for start in range(first, last, 1000):
        tasks = [
            {
                "title": f"Task {number}: a title of some length",
                "tags": ["api"],
                "project": f"project-{number % 7}",
            }
            for number in range(start, min(start + 1000, last))
        ]
        board.request("POST", "/tasks/batch", {"tasks": tasks})


async def settle(ctx, window, seq):
    columns = window.board.columns.all
    await until(lambda: ctx.state.last_seq >= seq and ctx.link.idle)
    await until(lambda: not any(each.cards.unshown or each.list.is_catching_up for each in columns))


async def measure_changes(ctx, window):
    window.surfaces.show_view("board")
    window.board.select_all()
    await until(lambda: len(ctx.selected.ids) == 1000)
    ids = list(ctx.selected.ids)
    for name, act in (
        ("Priority of 1,000 cards", lambda: ctx.bulk.update(ids, {"priority": "high"})),
        ("Finishing 1,000 cards", lambda: ctx.bulk.move(ids, "done")),
        ("Undoing that", ctx.commands.undo),
    ):
        await asyncio.sleep(0.5)
        watch, seq = Watch(window), ctx.state.last_seq + len(ids)
        act()
        await settle(ctx, window, seq)
        watch.tell(name, 1)


async def scroll(ctx, window, count):
    """The median CPU time of a frame, in steps all through the list."""
    watch = Watch(window)
    window.surfaces.show_view("list")
    view = window.surfaces.views["list"]
    await until(lambda: view.outline.total == count)
    watch.tell(f"Opening a list of {count:,}", None)
    bar, frames = view.table.verticalScrollBar(), []
    for frame in range(FRAMES):
        began = time.thread_time()
        bar.setValue(bar.maximum() * (frame // 30) // 5 + frame % 30 * 13)
        view.table.viewport().repaint()
        frames.append(time.thread_time() - began)
        await until(lambda: ctx.link.idle)
    return statistics.median(frames)


async def measure(app, home):
    board = Connection(home.folder, session="user")
    ctx = WindowContext(home, Skin(app, home.themes))
    window = MainWindow(ctx)
    window.resize(1440, 900)
    window.show()
    warm_up = WarmUp(ctx, window.surfaces.detail_panel)
    ctx.start()
    tune_for_running()
    await until(lambda: not shiboken6.isValid(warm_up))

    async def grow(first, last):
        window.surfaces.show_view("board")
        await asyncio.to_thread(fill, board, first, last)
        await settle(ctx, window, last)

    await grow(0, 100)
    short = await scroll(ctx, window, 100)
    await grow(100, 1000)
    await measure_changes(ctx, window)
    if (most := int(os.environ.get("BENCH_LIST_TASKS", 100_000))) > 1000:
        await grow(1000, most)
        long = await scroll(ctx, window, most)
        show(f"A frame with {most:,} against 100", long / short, 1.5, "x", f"{long * 1000:.1f} ms")
        watch, outline = Watch(window), window.surfaces.views["list"].outline
        outline.sort_by("title")
        await until(lambda: ctx.link.idle)
        watch.tell("Sorting it by title", None)
    await ctx.close()


def main():
    os.environ["DESKTOP_BOARD_PORT"] = "0"
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder, qasync.QEventLoop(app) as loop:
        core = Core(home := Home(folder))
        core.start()
        try:
            loop.run_until_complete(measure(app, home))
        finally:
            core.stop()
