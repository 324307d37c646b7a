import json

import pytest

from desktop_board.ui.kit.skin import Skin


@pytest.fixture
def skin(qapp, tmp_path):
    """The kit needs no board."""
    skin = Skin(qapp, str(tmp_path), system_scheme="dark")
    yield skin
    skin.deleteLater()


@pytest.fixture
def save_theme(tmp_path):
    """Saves as editors do: a new file takes the old one's place."""

    def save(content):
        draft = tmp_path / "draft"
        draft.write_text(content if isinstance(content, str) else json.dumps(content))
        draft.replace(tmp_path / "mine.tokens.json")

    return save
