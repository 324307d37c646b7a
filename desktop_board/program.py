"""The command that starts this program, for other programs' settings: absolute, and kept by an upgrade."""

import os
import shutil
import sys
import sysconfig

from desktop_board.paths import APP_NAME


def command(*, windowed: bool = False) -> list[str]:
    """`windowed` opens no console on Windows; without it the program has standard input and output."""
    suffix = ".exe" if sys.platform == "win32" else ""
    if getattr(sys, "frozen", False):
        return [_frozen_program(windowed, suffix)]
    if windowed and sys.platform == "win32":
        return [_beside(sys.executable, "pythonw.exe") or sys.executable, "-P", "-m", "desktop_board"]
    script = os.path.join(sysconfig.get_path("scripts"), APP_NAME + suffix)
    if os.path.isfile(script):
        return [_link_on_path(script)]
    # -P: agents run this in their project's folder, whose modules must not stand in for ours.
    return [_beside(sys.executable, "python.exe") or sys.executable, "-P", "-m", "desktop_board"]


def is_same_file(one: str, other: str) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)


def _frozen_program(windowed: bool, suffix: str) -> str:
    # An AppImage is mounted somewhere new at each start. Its variables may also be another program's.
    image, mount = os.environ.get("APPIMAGE"), os.environ.get("APPDIR")
    if image and mount and sys.executable.startswith(os.path.join(mount, "")):
        return image
    name = APP_NAME + ("w" if windowed else "") + suffix
    return _link_on_path(_beside(sys.executable, name) or sys.executable)


def _beside(program: str, name: str) -> str | None:
    path = os.path.join(os.path.dirname(program), name)
    return path if os.path.isfile(path) else None


def _link_on_path(program: str) -> str:
    """Package managers keep the link in place while the folder behind it changes with each version."""
    link = shutil.which(APP_NAME)
    return os.path.abspath(link if link and is_same_file(link, program) else program)
