"""What a large repository costs other callers, and what a long diff costs the window."""

import asyncio
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.bench.measure import Caller, report, served_board
from tests.bench.window_probe import Pulse
from tests.support.repository import Repository

FILES = 100_000
LINES = 20_000


def main():
    with tempfile.TemporaryDirectory() as folder, served_board(100) as board:
        large_repository(board, Repository(Path(folder, "large")).init())
        long_diff(board, Repository(Path(folder, "long")).init())


def large_repository(board, repo):
    repo.commit("Start", {f"{number % 1000}/{number}.txt": "" for number in range(FILES)})
    agent, other = Caller(board.port, board.token), Caller(board.port, board.token)

    def list_one():
        time.sleep(0.01)
        return other.timed("GET", "/tasks?limit=1")[0]

    alone = [list_one() for _ in range(100)]
    plain, _ = agent.timed("POST", "/tasks/2/claim", {}, "agent")
    claim, task = agent.timed("POST", "/tasks/1/claim", {"cwd": str(repo.folder)}, "agent")
    assert task["work"]["baseCommit"]
    report(
        f"A claim in a repository of {FILES:,} files",
        f"{plain:.0f} ms in none",
        claim,
        at_most=200,
        unit=" ms",
    )
    repo.write({"new.txt": "new\n"})
    with ThreadPoolExecutor() as pool:
        finish, beside = pool.submit(agent.timed, "POST", "/tasks/1/complete", {}, "agent"), []
        while not finish.done():
            beside.append(list_one())
    report("Finishing there, with the copy", "", finish.result()[0], at_most=2100, unit=" ms")
    ratio = statistics.median(beside) / statistics.median(alone)
    report("A list meanwhile, against alone", f"longest {max(beside):.0f} and {max(alone):.0f} ms", ratio)


def long_diff(board, repo):
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_API="pyside6")
    import qasync
    from PySide6.QtWidgets import QApplication

    repo.commit("Start", {"README": ""})
    board.call("task_claim", session="agent", id=3, cwd=str(repo.folder))
    repo.write(
        {"long.py": "".join(f"value_{n} = call({n}, 'text') if ready else None\n" for n in range(LINES))}
    )
    board.call("task_complete", session="agent", id=3)
    app = QApplication.instance() or QApplication([])
    with qasync.QEventLoop(app) as loop:
        loop.run_until_complete(_read_it(app, board.home))


async def _read_it(app, home):
    from desktop_board.app.interpreter import tune_for_running
    from desktop_board.ui.context import WindowContext
    from desktop_board.ui.kit.skin import Skin
    from desktop_board.ui.shell.warm_up import WarmUp
    from desktop_board.ui.shell.window import MainWindow

    ctx = WindowContext(home, Skin(app, home.themes, "dark"))
    window = MainWindow(ctx)
    window.present()
    WarmUp(ctx, window.surfaces.detail_panel)
    ctx.start()
    tune_for_running()
    await asyncio.sleep(5)
    pulse = Pulse(window)

    def tell(work):
        measured = f"the longest gap was {max(pulse.gaps) * 1000:.0f} ms"
        report(work, measured, max(pulse.work) * 1000, at_most=50, unit=" ms")

    pulse.start()
    ctx.requests.open_review.emit(3)
    while not (window.surfaces.review and len(window.surfaces.review.diff.document.lines) == LINES):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await asyncio.sleep(1)
    tell(f"The window's longest work as {LINES:,} lines open")
    pulse.start()
    for row in range(0, LINES, 999):
        window.surfaces.review.diff.go_to(row)
        await asyncio.sleep(0.1)
    tell("And while jumping through them")
    await ctx.close()
