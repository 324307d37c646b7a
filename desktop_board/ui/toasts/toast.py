"""What a toast says and offers, whoever draws it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import uuid4

from desktop_board.ui.views.notices import NoticeAction


@dataclass(frozen=True)
class Toast:
    """`title` and `body` are plain text. One that `stays` waits for the person; others may time out."""

    title: str
    body: str
    icon: str
    color: str
    clicked: Callable[[], None]
    actions: tuple[NoticeAction, ...] = ()
    stays: bool = True
    sound: bool = True
    key: str = field(default_factory=lambda: uuid4().hex)
