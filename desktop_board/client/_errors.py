"""What a call can raise."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing typing would slow every hook.
if TYPE_CHECKING:
    from typing import Any


class BoardError(Exception):
    """The board refused a call, or did not answer it.

    `code` is for programs and `message` for people. `details` holds the rest of the board's error, such as
    the current `task` of a `version_conflict`. `status` is the HTTP status, or None if there was no reply.
    """

    def __init__(
        self, code: str, message: str, *, details: dict[str, Any] | None = None, status: int | None = None
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details or {}
        self.status = status

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


class NotRunningError(BoardError):
    """No board was reached, so nothing changed. The code is `not_running` or `connection_denied`."""
