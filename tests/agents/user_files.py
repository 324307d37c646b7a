"""The clients' settings files as people keep them, and ways to write and read them."""

import subprocess
import sys
import tomllib

import pytest

from desktop_board.agents.config import json_edit
from tests.agents.recorded import PROGRAM

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes or a POSIX shell")
THEIR_HOOKS = """\
{
    // Keep it quiet
    "model": "x",
    "permissions": {"allow": ["Bash(ls:*)"], "deny": []},
    "hooks": {
        "SessionStart": [
            {"hooks": [{"type": "command", "command": "echo 你好"}]} /* greeting */
        ]
    },
    "mcpServers": {"docs": {"url": "https://example.com//mcp", "env": {"KEY": "secret"}}}
}
"""
THEIR_TOML = """\
# Mine
model = "x"   # aligned

[mcp_servers.docs]
command = 'docs'

[projects."/home/me/a b"]
trust_level = "trusted"
"""
THEIR_JSONC = """\
{
  "model": "x", // Mine
  "mcp": {
    "docs": {"type": "local", "command": ["docs", ",]",],},
  },
}
"""
THEIRS = {
    "claude": {
        ".claude.json": '{"numStartups":7,"cost":1e-7,"mcpServers":{}}',
        ".claude/settings.json": THEIR_HOOKS,
    },
    "codex": {".codex/config.toml": THEIR_TOML, ".codex/hooks.json": THEIR_HOOKS},
    "gemini": {".gemini/settings.json": THEIR_HOOKS},
    "opencode": {".config/opencode/opencode.jsonc": THEIR_JSONC},
    "copilot": {".copilot/mcp-config.json": THEIR_HOOKS},
}


def keep(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".bak")
    return {
        path.relative_to(folder).as_posix(): path.read_bytes().decode("utf-8", "replace") for path in found
    }


def read(path):
    text = path.read_text("utf-8-sig")
    return tomllib.loads(text) if path.suffix == ".toml" else json_edit.parse(text)


def run(home, *words):
    return subprocess.run([*PROGRAM, *words, "--home", home.folder], capture_output=True, encoding="utf-8")
