import os

import pytest


@pytest.fixture(autouse=True)
def user_home(tmp_path, monkeypatch):
    """No test may see or touch the settings of whoever runs it."""
    folder = tmp_path / "user"
    folder.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in list(os.environ):
        if name.startswith(("CLAUDE_", "CODEX_", "GEMINI_", "COPILOT_", "OPENCODE", "XDG_CONFIG_HOME")):
            monkeypatch.delenv(name)
    return folder
