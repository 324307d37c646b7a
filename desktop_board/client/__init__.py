"""Call a running Desktop Board from Python."""

from desktop_board.client._errors import BoardError, NotRunningError

__all__ = ["BoardError", "NotRunningError"]
