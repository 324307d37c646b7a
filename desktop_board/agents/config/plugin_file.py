"""The board's plugin in a client's folder: the shipped code, with the command that it runs filled in."""

import json
import re
from typing import Any
from zlib import crc32

from desktop_board.agents.config.settings_file import ConnectError, Settings, SettingsFile
from desktop_board.messages.connecting import PLUGIN_NAME_TAKEN
from desktop_board.paths import resource

_COMMAND = re.compile(r"^const HOOK = (\[.*\])\r?$", re.MULTILINE)


class PluginFile(SettingsFile):
    """It reads as one setting: its command, and a checksum of its code. Any other file reads as none."""

    def __init__(self, path: str, shipped: str) -> None:
        super().__init__(path)
        with open(resource("plugins", shipped), encoding="utf-8") as file:
            self._shipped = file.read()

    def running(self, entry: dict[str, Any]) -> Settings:
        """The settings of the shipped code with this command."""
        return {"plugin": self._parse(self._shipped)["plugin"] | entry}

    def text_with(self, wanted: Settings) -> str:
        if wanted == self.settings:
            return self.text
        if not wanted:
            return ""
        if self.text.strip() and not self.settings:
            raise ConnectError(PLUGIN_NAME_TAKEN(path=self.path))
        return _COMMAND.sub(
            lambda _: f"const HOOK = {json.dumps(wanted['plugin']['command'])}", self._shipped
        )

    def _parse(self, text: str) -> Settings:
        if not (found := _COMMAND.search(text)):
            return {}
        code = " ".join(_COMMAND.sub("", text).split())
        return {"plugin": {"command": json.loads(found[1]), "checksum": f"{crc32(code.encode()):08x}"}}
