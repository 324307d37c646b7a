"""What the window calls the person and the agents."""

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.wire import PERSON


def display_name(name: str) -> str:
    return QCoreApplication.translate("Names", "You") if name == PERSON else name


def without_folder(name: str) -> str:
    """`claude@fix-login` is `claude` where room is short."""
    return name.partition("@")[0] or name
