"""What `processes.py` reads from /proc on Linux, for macOS and Windows."""

from __future__ import annotations

import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Psutil:
    def space(self) -> str:
        return f"{sys.platform}:0"

    def start(self, pid: int) -> int:
        if _ask(pid, "status") == _psutil().STATUS_ZOMBIE:
            raise ProcessLookupError(pid)
        # On macOS a change of the clock may move it, which would make a live process look like another.
        return round(_ask(pid, "create_time")) if sys.platform == "win32" else 0

    def age(self, pid: int) -> float:
        return time.time() - float(_ask(pid, "create_time"))

    def parent(self, pid: int) -> int:
        return int(_ask(pid, "ppid"))

    def children(self, pid: int) -> list[int]:
        return [child.pid for child in _ask(pid, "children")]

    def command(self, pid: int) -> list[str]:
        return list(_ask(pid, "cmdline")) or [""]

    def name(self, pid: int) -> str:
        return str(_ask(pid, "name"))

    def terminal(self, pid: int) -> str:
        if sys.platform == "win32":  # It does not say which process has a terminal.
            return ""
        import subprocess

        # psutil lists the terminals only once, so it knows none that was opened since.
        command = ["/bin/ps", "-o", "tty=", "-p", str(pid)]
        name = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True
        ).stdout.strip()
        return f"/dev/{name}" if name.strip("?") else ""

    def variables(self, pid: int) -> dict[str, str]:
        return dict(_ask(pid, "environ"))

    def folder(self, pid: int) -> str:
        return str(_ask(pid, "cwd"))

    def in_terminals(self, name: str) -> Iterator[int]:
        for process in _psutil().process_iter(["name"]):
            if process.info["name"] == name and self.terminal(process.pid):
                yield process.pid


def _psutil() -> Any:
    """Loaded late, since every command imports this module and few ask about a process."""
    import psutil  # type: ignore[import-untyped]

    return psutil


def _ask(pid: int, question: str) -> Any:
    psutil = _psutil()
    try:
        return getattr(psutil.Process(pid), question)()
    except psutil.NoSuchProcess as error:
        raise ProcessLookupError(pid) from error
    except psutil.Error as error:
        raise PermissionError(pid) from error
