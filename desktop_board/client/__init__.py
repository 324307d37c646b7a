"""Call a running Desktop Board from Python.

    >>> from desktop_board.client import Client
    >>> task = Client(session="nightly").task_create(title="Check the links")

Only the names in `__all__` are public.
"""

from desktop_board.client._client import Client
from desktop_board.client._errors import BoardError, NotRunningError

__all__ = [
    "BoardError",
    "Client",
    "Event",
    "NewTask",
    "NotRunningError",
    "Notice",
    "Session",
    "Status",
    "Task",
    "TaskDetail",
    "TaskRow",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from desktop_board.client._arguments import NewTask
    from desktop_board.client._replies import Event, Notice, Session, Status, Task, TaskDetail, TaskRow
else:

    def __getattr__(name):
        """The types load when first asked for, since importing typing would slow every hook and command."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from desktop_board.client import _arguments, _replies

        return _arguments.NewTask if name == "NewTask" else getattr(_replies, name)
