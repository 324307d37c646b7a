"""Who is calling. Identity keeps cooperating agents apart; it is no security boundary."""

from typing import Literal, NamedTuple

Source = Literal["user", "agent", "hook"]

USER = "user"
BOARD = "board"


class Caller(NamedTuple):
    session: str | None = None
    agent: str | None = None
    # Where it works, for a session that sends no events to say so.
    project: str | None = None
    cwd: str | None = None

    @property
    def is_person(self) -> bool:
        return self.session == USER

    @property
    def agent_session(self) -> str | None:
        """The session, unless it stands for the person or for the board itself."""
        return None if self.session in (USER, BOARD) else self.session

    @property
    def source(self) -> Source:
        return "user" if self.is_person else "agent"


PERSON = Caller(USER)
SCHEDULER = Caller(BOARD)
