"""Sets the interpreter up for a quick start, and for threads that never hold each other up."""

import gc
import linecache
import sys


def tune_for_start() -> None:
    # Nearly all that is made at the start lives to the end, so collecting then only delays the window.
    gc.disable()


def tune_for_running() -> None:
    linecache.clearcache()  # It holds the sources that PySide has read.
    gc.freeze()  # A full collection stalls the window; spare it all that lives to the end.
    gc.enable()
    switch_threads_often()


def switch_threads_often() -> None:
    # Each query, and each call into Qt, hands a busy thread the interpreter; this is the wait to get it back.
    sys.setswitchinterval(0.0002)
