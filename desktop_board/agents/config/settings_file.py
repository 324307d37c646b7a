"""An agent client's settings file, JSON or TOML. It is the user's, so all that we do not change stays."""

import json
import os
import stat
import sys
import tomllib
from contextlib import suppress
from typing import Any

import tomlkit

from desktop_board.agents.config import json_edit, toml_edit
from desktop_board.messages.connecting import (
    CONFIG_FOLDER_READ_ONLY,
    CONFIG_INVALID,
    CONFIG_JUST_CHANGED,
    CONFIG_NOT_AN_OBJECT,
    CONFIG_NOT_EDITABLE,
    CONFIG_NOT_UTF8,
    CONFIG_READ_ONLY,
    CONFIG_UNREADABLE,
    CONFIG_UNUSUAL,
)
from desktop_board.paths import write_atomically

Settings = dict[str, Any]
BACKUP_SUFFIX = ".desktop-board.bak"
_BOM = "\ufeff"


class ConnectError(Exception):
    """The message is for the person, and says what to do."""


class SettingsFile:
    def __init__(self, path: str, *, read_from: str | None = None, trailing_commas: bool = False) -> None:
        self.path = path
        self._trailing_commas = trailing_commas
        self.backup = path + BACKUP_SUFFIX
        self.is_toml = path.endswith(".toml")
        source = read_from or path
        self.exists = os.path.exists(source)
        self.text = _read(source) if self.exists else ""
        try:
            self.settings = self._parse(self.text)
        except (ValueError, RecursionError) as error:
            kind = "TOML" if self.is_toml else "JSON"
            raise ConnectError(CONFIG_INVALID(path=path, kind=kind, error=error)) from error

    def text_with(self, wanted: Settings) -> str:
        """Its text, changed no more than it takes to hold these settings."""
        if wanted == self.settings:
            return self.text
        body = self.text.removeprefix(_BOM)
        uses_crlf = body.count("\r\n") == body.count("\n") > 0
        body = body.replace("\r\n", "\n") if uses_crlf else body
        try:
            body = toml_edit.rewrite(body, wanted) if self.is_toml else json_edit.rewrite(body, wanted)
            if _filled(self._parse(body)) != _filled(wanted):
                raise ValueError(CONFIG_UNUSUAL())
        except ValueError as error:
            raise ConnectError(CONFIG_NOT_EDITABLE(path=self.path, error=error)) from error
        body = body.replace("\n", "\r\n") if uses_crlf else body
        return _BOM + body if self.text.startswith(_BOM) else body

    def lines_of(self, settings: Settings) -> list[str]:
        """Any settings, in this file's format."""
        text = tomlkit.dumps(settings) if self.is_toml else json.dumps(settings, indent=2, ensure_ascii=False)
        return text.splitlines() if settings else []

    def check_writable(self) -> None:
        """Replacing a file needs only its folder's permission, but a read-only file is meant to stay."""
        target = os.path.realpath(self.path)
        folder = os.path.dirname(target)
        while not os.path.exists(folder):
            folder = os.path.dirname(folder)
        if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
            raise ConnectError(CONFIG_FOLDER_READ_ONLY(folder=folder, path=self.path))
        if self.exists and not (os.stat(target).st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise ConnectError(CONFIG_READ_ONLY(path=self.path))

    def replace(self, text: str) -> None:
        """The old text goes to the backup first, for its owner alone: it holds other programs' keys."""
        if self.exists:
            self._check_unchanged()
            # A link left under the backup's name must not lead the copy into another file.
            if os.path.islink(self.backup):
                os.remove(self.backup)
            write_atomically(self.backup, self.text, 0o600)
        os.makedirs(os.path.dirname(os.path.realpath(self.path)), mode=0o700, exist_ok=True)
        self._check_unchanged()
        self._write(text)

    def remove(self) -> None:
        self._check_unchanged()
        os.remove(self.path)

    def _check_unchanged(self) -> None:
        if (_read(self.path) if os.path.exists(self.path) else "") != self.text:
            raise ConnectError(CONFIG_JUST_CHANGED(path=self.path))

    def _write(self, text: str) -> None:
        """Through a symbolic link, and with the same mode, owner and group."""
        old = os.stat(self.path) if os.path.exists(self.path) else None
        write_atomically(self.path, text, stat.S_IMODE(old.st_mode) if old else 0o600)
        if old and sys.platform != "win32":
            with suppress(PermissionError):
                os.chown(self.path, old.st_uid, old.st_gid)

    def put_back(self) -> None:
        """Undo `replace` or a removal."""
        if self.exists:
            self._write(self.text)
        else:
            os.remove(os.path.realpath(self.path))

    def _parse(self, text: str) -> Settings:
        text = text.removeprefix(_BOM)
        settings = tomllib.loads(text) if self.is_toml else json_edit.parse(text, self._trailing_commas)
        if not isinstance(settings, dict):
            raise ValueError(CONFIG_NOT_AN_OBJECT())
        return settings


def _read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", newline="") as file:
            return file.read()
    except UnicodeDecodeError as error:
        raise ConnectError(CONFIG_NOT_UTF8(path=path)) from error
    except OSError as error:
        raise ConnectError(CONFIG_UNREADABLE(path=path, error=error.strerror)) from error


def _filled(settings: Settings) -> Settings:
    """A TOML table without a header of its own goes with its last entry."""
    return {key: value for key, value in settings.items() if value != {}}
