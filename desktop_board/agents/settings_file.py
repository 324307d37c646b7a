"""An agent client's settings file, JSON or TOML. It is the user's, so all that we do not change stays."""

import os
import stat
import tomllib
from collections.abc import MutableMapping
from typing import Any

from desktop_board.agents import json_edit
from desktop_board.paths import write_atomically

Settings = dict[str, Any]
BACKUP_SUFFIX = ".desktop-board.bak"
_BOM = "\ufeff"


class ConnectError(Exception):
    """The message is for the person, and says what to do."""


class SettingsFile:
    def __init__(self, path: str, *, read_from: str | None = None) -> None:
        self.path = path
        self.backup = path + BACKUP_SUFFIX
        self._is_toml = path.endswith(".toml")
        source = read_from or path
        self.exists = os.path.exists(source)
        self.text = _read(source) if self.exists else ""
        try:
            self.settings = self._parse(self.text)
        except (ValueError, RecursionError) as error:
            kind = "TOML" if self._is_toml else "JSON"
            raise ConnectError(f"{path} is not valid {kind}: {error}. Mend it and try again.") from error

    def text_with(self, wanted: Settings) -> str:
        """Its text, changed no more than it takes to hold these settings."""
        if wanted == self.settings:
            return self.text
        body = self.text.removeprefix(_BOM)
        uses_crlf = body.count("\r\n") == body.count("\n") > 0
        body = body.replace("\r\n", "\n") if uses_crlf else body
        try:
            body = _rewrite_toml(body, wanted) if self._is_toml else json_edit.rewrite(body, wanted)
            if self._parse(body) != wanted:
                raise ValueError("a key appears twice, or the layout is unusual")
        except ValueError as error:
            advice = "Edit it by hand: `desktop-board connect --print` shows the entry."
            raise ConnectError(f"{self.path} cannot be changed safely: {error}. {advice}") from error
        body = body.replace("\n", "\r\n") if uses_crlf else body
        return _BOM + body if self.text.startswith(_BOM) else body

    def check_writable(self) -> None:
        """Replacing a file needs only its folder's permission, but a read-only file is meant to stay."""
        target = os.path.realpath(self.path)
        folder = os.path.dirname(target)
        while not os.path.exists(folder):
            folder = os.path.dirname(folder)
        if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
            raise ConnectError(
                f"{folder} is not a folder that you can write to, so {self.path} cannot change."
            )
        if self.exists and not (os.stat(target).st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise ConnectError(
                f"{self.path} is read-only. Make it writable, or add by hand what --dry-run shows."
            )

    def replace(self, text: str) -> None:
        """Through a symbolic link and with the same mode; the old text goes to the backup first."""
        mode = stat.S_IMODE(os.stat(self.path).st_mode) if self.exists else 0o600
        if self.exists:
            if _read(self.path) != self.text:
                raise ConnectError(f"{self.path} was changed by another program just now. Try again.")
            write_atomically(self.backup, self.text, mode)
        os.makedirs(os.path.dirname(os.path.realpath(self.path)), mode=0o700, exist_ok=True)
        write_atomically(self.path, text, mode)

    def put_back(self) -> None:
        """Undo `replace` or a removal."""
        if not self.exists:
            os.remove(os.path.realpath(self.path))
        elif os.path.exists(self.path):
            write_atomically(self.path, self.text, stat.S_IMODE(os.stat(self.path).st_mode))
        else:
            write_atomically(self.path, self.text)

    def _parse(self, text: str) -> Settings:
        text = text.removeprefix(_BOM)
        settings = tomllib.loads(text) if self._is_toml else json_edit.parse(text)
        if not isinstance(settings, dict):
            raise ValueError("it must be an object in braces")
        return settings


def _read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", newline="") as file:
            return file.read()
    except UnicodeDecodeError as error:
        raise ConnectError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from error
    except OSError as error:
        raise ConnectError(f"{path} cannot be read: {error.strerror}.") from error


def _rewrite_toml(text: str, wanted: Settings) -> str:
    import tomlkit

    def change(table: MutableMapping[str, Any], old: Settings, new: Settings, inline: bool) -> None:
        for key in old.keys() - new.keys():
            del table[key]
        for key, value in new.items():
            if isinstance(value, dict) and isinstance(old.get(key), dict):
                change(table[key], old[key], value, inline)
            elif isinstance(value, dict) and inline:
                table[key] = tomlkit.inline_table()
                table[key].update(value)
            elif old.get(key) != value:
                table[key] = value

    # Under dotted keys tomlkit puts a new table's header where it swallows the keys that follow.
    for inline in (False, True):
        document = tomlkit.parse(text)
        change(document, tomllib.loads(text), wanted, inline)
        result = tomlkit.dumps(document)
        if tomllib.loads(result) == wanted:
            break
    # A last table that is taken out would leave behind the blank line that set it apart.
    return result[:-1] if result.endswith("\n\n") and not text.endswith("\n\n") else result
