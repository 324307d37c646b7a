import subprocess
import sys

STARTING = """
import gc, linecache
import PySide6.QtWidgets
from desktop_board.app.interpreter import tune_for_running, tune_for_start

tune_for_start()
linecache.clearcache()
import desktop_board.ui.shell.window
tune_for_running()
print([name for name in linecache.cache if "desktop_board" in name], gc.isenabled())
"""


def test_a_start_leaves_no_source_text_in_memory_and_the_collector_on():
    printed = subprocess.run([sys.executable, "-c", STARTING], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == "[] True"
