"""What the window says after Go to terminal."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from desktop_board.agents.resume import resume_command
from desktop_board.ui.sender import Message
from desktop_board.ui.wire import Session


def not_raised() -> Message:
    return Message(
        QCoreApplication.translate(
            "Terminal", "Its pane is selected. Switch to the terminal's window yourself."
        )
    )


def not_reached(session: Session) -> Message:
    """Names the folder, and offers to copy the resume command or else the folder."""
    if session["presence"] == "ended":
        text = QCoreApplication.translate("Terminal", "{name} has ended.")
    else:
        text = QCoreApplication.translate("Terminal", "The terminal of {name} was not reached.")
    text, folder = text.format(name=session["name"]), session["cwd"] or ""
    if folder:
        text += " " + QCoreApplication.translate("Terminal", "Folder: {folder}").format(folder=folder)
    if copied := resume_command(session["agent"], session["id"], folder):
        label = QCoreApplication.translate("Terminal", "Copy resume command")
    elif copied := folder:
        label = QCoreApplication.translate("Terminal", "Copy folder")
    else:
        return Message(text)
    return Message(text, action_label=label, action=partial(QGuiApplication.clipboard().setText, copied))
