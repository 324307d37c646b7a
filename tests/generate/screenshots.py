"""Takes the manual's pictures of the demo board: `uv run python -m tests.generate screenshots`."""

import asyncio
import os
import tempfile
from pathlib import Path

os.environ.update(QT_QPA_PLATFORM="offscreen", QT_API="pyside6")

import qasync
from PySide6.QtWidgets import QApplication

from desktop_board import settings
from desktop_board.app.appearance import introduce
from desktop_board.app.core import Core
from desktop_board.app.demo.home import fill
from desktop_board.app.demo.live import bring_to_life
from desktop_board.paths import Home
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.shell.window import MainWindow
from tests.support.harness import FakeClock

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = (1440, 900)
PATIENCE_SECONDS = 30


async def at_rest(ctx, window):
    """The window's picture, once the board has answered everything and nothing moves."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        before = None
        while True:
            await asyncio.sleep(0.3)
            picture = window.grab().toImage()
            if ctx.state.loaded and ctx.link.idle and picture == before:
                return picture
            before = picture


async def photograph(app, home, clock, core):
    ctx = WindowContext(home, Skin(app, home.themes, "dark"), clock=clock)
    window = MainWindow(ctx)
    window.resize(*SIZE)
    window.present()
    ctx.link.belong_to(core)
    ctx.start()
    try:
        save(await at_rest(ctx, window), "board-dark.png")
        window.surfaces.show_view("today")
        save(await at_rest(ctx, window), "today-dark.png")
        bring_to_life(core)
        window.surfaces.show_view("agents")
        save(await at_rest(ctx, window), "agents-dark.png")
        handed_in = next(notice for notice in ctx.state.notices if notice["kind"] == "review")
        ctx.requests.open_review.emit(handed_in["taskId"])
        save(await at_rest(ctx, window), "review-dark.png")
        window.surfaces.show_view("board")
        ctx.commands.set_settings({"theme": "light"})
        question = next(notice for notice in ctx.state.notices if notice["kind"] == "question")
        ctx.requests.open_task.emit(question["taskId"])
        save(await at_rest(ctx, window), "board-light.png")
    finally:
        await ctx.close()


def save(picture, name):
    IMAGES.mkdir(exist_ok=True)
    if not picture.save(str(IMAGES / name), quality=0):  # For PNG, the smallest file.
        raise OSError(f"{IMAGES / name} cannot be written")
    print(f"docs/images/{name}")


def main():
    app = QApplication([])
    introduce(app, "en")
    clock = FakeClock()  # Ages and reminders read the same on every run.
    with tempfile.TemporaryDirectory() as folder, qasync.QEventLoop(app) as loop:
        home = Home(folder)
        home.create()
        settings.save(home, {"port": 0, "theme": "dark"})
        fill(home, clock)
        core = Core(home, clock)
        core.start()
        try:
            loop.run_until_complete(photograph(app, home, clock, core))
        finally:
            core.stop()


if __name__ == "__main__":
    main()
