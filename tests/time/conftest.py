from functools import partial

import pytest


@pytest.fixture
def me(board):
    return partial(board.call, session="user")
