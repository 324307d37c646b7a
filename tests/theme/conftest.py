import json

import pytest

from desktop_board.theme.library import ThemeLibrary


@pytest.fixture
def library(tmp_path):
    return ThemeLibrary(str(tmp_path))


@pytest.fixture
def load(library, tmp_path):
    """Saves a theme file, given as bytes, text or JSON data, and loads it."""

    def load(content, name="mine.tokens.json", system="dark"):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return library.load(name, system)

    return load
