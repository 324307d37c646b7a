"""Names processes so that a reused pid or another namespace is never taken for them. Hooks load this.

An identity is `PID:START:BOOT:NAMESPACE`. Linux is read from /proc, since psutil is slow to import, and
counts a start in ticks since boot, which no suspend or change of the clock moves.
"""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MOST_ANCESTORS = 8


class _Linux:
    """Every method raises OSError for a process that is gone or hidden."""

    def __init__(self) -> None:
        self._space = ""

    def space(self) -> str:
        if not self._space:
            if os.readlink("/proc/self") != str(os.getpid()):
                raise PermissionError("/proc shows another namespace.")
            boot = _read("/proc/sys/kernel/random/boot_id").decode().strip()
            self._space = f"{boot}:{os.stat('/proc/self/ns/pid').st_ino}"
        return self._space

    def start(self, pid: int) -> int:
        fields = self._stat(pid)
        if fields[0] in (b"Z", b"X"):
            raise ProcessLookupError(pid)
        return int(fields[19])

    def age(self, pid: int) -> float:
        if sys.platform != "linux":
            raise OSError("Only Linux counts a start in ticks.")
        return time.clock_gettime(time.CLOCK_BOOTTIME) - self.start(pid) / os.sysconf("SC_CLK_TCK")

    def parent(self, pid: int) -> int:
        return int(self._stat(pid)[1])

    def children(self, pid: int) -> list[int]:
        threads = os.listdir(f"/proc/{pid}/task")
        return [int(child) for one in threads for child in _read(f"/proc/{pid}/task/{one}/children").split()]

    def command(self, pid: int) -> list[str]:
        return os.fsdecode(_read(f"/proc/{pid}/cmdline")).rstrip("\0").split("\0")

    def name(self, pid: int) -> str:
        return os.fsdecode(_read(f"/proc/{pid}/comm")).rstrip("\n")

    def terminal(self, pid: int) -> str:
        """What tells its controlling terminal from others. Empty if it has none."""
        return str(int(self._stat(pid)[4]) or "")

    def variables(self, pid: int) -> dict[str, str]:
        entries = os.fsdecode(_read(f"/proc/{pid}/environ")).split("\0")
        return dict(entry.partition("=")[::2] for entry in entries)

    def folder(self, pid: int) -> str:
        return os.readlink(f"/proc/{pid}/cwd")

    def in_terminals(self, name: str) -> Iterator[int]:
        for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
            try:
                if _read(f"/proc/{pid}/comm") == f"{name}\n".encode() and int(self._stat(pid)[4]):
                    yield pid
            except OSError:
                continue

    def _stat(self, pid: int) -> list[bytes]:
        return _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


if sys.platform == "linux":
    system = _Linux()
else:
    from desktop_board.processes_psutil import Psutil

    system = Psutil()


def identify(pid: int) -> str | None:
    try:
        return f"{pid}:{system.start(pid)}:{system.space()}"
    except OSError:
        return None


def pid_of(identity: str) -> int:
    return int(identity.partition(":")[0])


def is_running(identity: str) -> bool:
    """Whether this very process can be seen from here."""
    return identify(pid_of(identity)) == identity


def is_gone(identity: str) -> bool:
    """Of one that was once seen running from here. Any doubt gives False."""
    pid, start, boot, namespace = identity.split(":")
    try:
        this_boot, this_namespace = system.space().split(":")
    except OSError:
        return False
    if boot != this_boot:
        return True
    try:
        return namespace == this_namespace and system.start(int(pid)) != int(start)
    except OSError as error:
        return isinstance(error, FileNotFoundError | ProcessLookupError)


def lineage() -> Iterator[int]:
    """This process, its parent, and so on."""
    pid = os.getpid()
    for _ in range(_MOST_ANCESTORS):
        yield pid
        if (pid := system.parent(pid)) <= 0:
            return
