"""Start at login: an autostart entry on Linux, a launch agent on macOS, a Run value on Windows."""

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from desktop_board.app.desktop_entry import entry_text
from desktop_board.paths import APP_NAME, Home, resource, write_atomically


class LoginEntry(Protocol):
    def exists(self) -> bool: ...
    def write(self, command: Sequence[str]) -> None: ...
    def remove(self) -> None: ...


class StartAtLogin:
    """Each home has an entry of its own, so trying out a second board leaves the first one's alone."""

    def __init__(self, home: Home, program: Sequence[str]) -> None:
        self._command = [*program, "--home", home.folder, "--hidden"]
        self._entry = _entry(f"{APP_NAME}-{hashlib.sha256(os.fsencode(home.folder)).hexdigest()[:8]}")

    def is_enabled(self) -> bool:
        return self._entry.exists()

    def set_enabled(self, on: bool) -> None:
        if on:
            self._entry.write(self._command)
        else:
            self._entry.remove()

    def follow_upgrade(self) -> None:
        """Point the entry at the program that is running now, which may have been installed elsewhere."""
        if self.is_enabled():
            self._entry.write(self._command)


def _entry(name: str) -> LoginEntry:
    if sys.platform == "win32":
        return RunValue(name)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy follows the platform only through elif)
        return LaunchAgent(Path.home() / "Library" / "LaunchAgents" / f"{name}.plist")
    else:
        config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        return AutostartEntry(config / "autostart" / f"{name}.desktop")


class AutostartEntry:
    def __init__(self, path: Path) -> None:
        self._path = path

    def exists(self) -> bool:
        # The desktops' own settings switch an entry off by adding one of these lines.
        switched_off = rb"^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)"
        return self._path.exists() and not re.search(switched_off, self._path.read_bytes(), re.MULTILINE)

    def write(self, command: Sequence[str]) -> None:
        _save(self._path, entry_text(command, resource("icons", "app.svg")))

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


class LaunchAgent:
    def __init__(self, path: Path) -> None:
        self._path = path

    def exists(self) -> bool:
        return self._path.exists()

    def write(self, command: Sequence[str]) -> None:
        import plistlib

        agent = {
            "Label": self._path.stem,
            "ProgramArguments": list(command),
            "RunAtLoad": True,
            "LimitLoadToSessionType": "Aqua",
            "ProcessType": "Interactive",  # Otherwise launchd throttles it as a background job.
        }
        _save(self._path, plistlib.dumps(agent).decode())

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


def _save(path: Path, text: str) -> None:
    # macOS announces every change to a login item, so an entry that is right is not touched.
    if not path.exists() or path.read_bytes() != text.encode():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(str(path), text, mode=0o644)


if sys.platform == "win32":
    import contextlib
    import subprocess
    import winreg

    class RunValue:
        KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"

        def __init__(self, name: str) -> None:
            self._name = name

        def exists(self) -> bool:
            try:
                with winreg.OpenKey(winreg.HKEY_CURRENT_USER, self.KEY) as key:
                    winreg.QueryValueEx(key, self._name)
            except FileNotFoundError:
                return False
            return True

        def write(self, command: Sequence[str]) -> None:
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, self.KEY) as key:
                winreg.SetValueEx(key, self._name, 0, winreg.REG_SZ, subprocess.list2cmdline(command))

        def remove(self) -> None:
            with (
                contextlib.suppress(FileNotFoundError),
                winreg.CreateKey(winreg.HKEY_CURRENT_USER, self.KEY) as key,
            ):
                winreg.DeleteValue(key, self._name)
