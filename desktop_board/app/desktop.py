"""The app: one window and tray icon for a home folder, with the core beside them or already running."""

import contextlib
import gc
import importlib
import os
import sys

from desktop_board.app.display import NoDisplay, open_display
from desktop_board.app.interpreter import tune_for_start
from desktop_board.paths import Home


def run(home: Home, *, hidden: bool, demo: bool) -> int:
    if not demo:
        return _run(home, hidden=hidden, demo=False)

    from desktop_board.app.core import StartError
    from desktop_board.app.demo.home import demo_home

    try:
        with demo_home() as scratch:
            print(f"This board is thrown away at the end. Reach it with --home {scratch.folder}", flush=True)
            return _run(scratch, hidden=hidden, demo=True)
    except StartError as error:
        print(error, file=sys.stderr)
        return 1


def load_before_qt(home: Home) -> None:
    """Once PySide is loaded, it reads the source of every module that is imported."""
    tune_for_start()
    if not os.path.exists(home.bridge):  # A second launch needs no core.
        importlib.import_module("desktop_board.app.core")


def _run(home: Home, *, hidden: bool, demo: bool) -> int:
    load_before_qt(home)
    try:
        app = open_display()
    except NoDisplay as reason:
        from desktop_board.app import serve

        print(f"{reason}\nRunning without a window, as `desktop-board serve` does.", file=sys.stderr)
        gc.enable()
        return serve.run(home)

    from desktop_board.app.instance import SingleWindow
    from desktop_board.app.signals import QuitSignals

    with contextlib.closing(QuitSignals(app)) as signals, contextlib.closing(SingleWindow(home)) as instance:
        try:
            home.create()
            if not instance.claim(show_other=not hidden):
                return 0
        except OSError as error:
            failure = str(error)
        else:
            # Only now: a second launch should not wait for imports that it never uses.
            from desktop_board.app.application import Application, CannotStart

            try:
                return Application(app, home, demo=demo).run(instance, signals, hidden=hidden)
            except CannotStart as error:
                failure = str(error)
        instance.close()  # The next launch, once the fault is fixed, must not find this one running.
        from desktop_board.app.start_failure import report

        return report(app, home, failure, signals)
