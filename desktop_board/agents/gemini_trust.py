"""Which folders Gemini CLI trusts. In any other it runs no MCP server or hook, not even the user's own."""

import os

from desktop_board.agents.config.settings_file import Settings, SettingsFile
from desktop_board.agents.gemini import Gemini
from desktop_board.agents.payloads import nested

_DISTRUST, _TRUST_PARENT = "DO_NOT_TRUST", "TRUST_PARENT"


def read_rules(settings: Settings) -> dict[str, object] | None:
    """A level of trust for each folder. None if Gemini does not ask. Raises ConnectError."""
    is_off = nested(settings, "security", "folderTrust", "enabled") is False
    if is_off or os.environ.get("GEMINI_CLI_TRUST_WORKSPACE") == "true":
        return None
    usual = os.path.join(Gemini().folder(), "trustedFolders.json")
    return SettingsFile(os.environ.get("GEMINI_CLI_TRUSTED_FOLDERS_PATH") or usual).settings


def distrusted(rules: dict[str, object]) -> list[str]:
    return [path for path, level in rules.items() if level == _DISTRUST]


def is_trusted(folder: str, rules: dict[str, object]) -> bool | None:
    """The rule with the longest path decides. None if there is none for this folder."""
    covering = [
        path
        for path, level in rules.items()
        if _real(folder).startswith(_real(os.path.dirname(path) if level == _TRUST_PARENT else path))
    ]
    return rules[max(covering, key=len)] != _DISTRUST if covering else None


def _real(folder: str) -> str:
    return os.path.join(os.path.normcase(os.path.realpath(folder)), "")
