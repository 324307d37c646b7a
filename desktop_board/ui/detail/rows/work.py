"""Who works on the task, for how long, and where."""

from PySide6.QtCore import QCoreApplication, Qt

from desktop_board.agents.resume import resume_command
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.copying import CopyButton
from desktop_board.ui.kit.labels import Dot, ElidedLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.names import without_folder
from desktop_board.ui.kit.session_states import state_color, state_label, state_on
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.kit.times import span, to_ms
from desktop_board.ui.wire import PERSON, review_state

LIKE_A_BUTTON = ("button.padding", None, None, None)


class HolderRow(FieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Held by"))
        self._dot = Dot(self.skin)
        self.holder = ElidedLabel()
        self.state = Label(tone="muted", style="small")
        self.button = Button(self.skin, self.tr("Take back"), small=True)
        self.button.clicked.connect(self._take_back)
        self.skin.bind(self.holder, lambda label: label.setMinimumHeight(self.skin.px("size.control")))
        # The state has a line of its own: beside the name and the button, one of them would be cut.
        name = row(self.skin, self._dot, self.holder, STRETCH, self.button, gap="button.gap")
        self.put(stack(self.skin, name, self.state, gap=None, pad=("button.padding", None)))

    def refresh(self) -> None:
        state = self.ctx.state
        claim, session = self.task["claim"], state.holder(self.task)
        doing = state_on(self.task, session)
        name = state.short_holder_name(self.task) or self.tr("A script")
        # The folder in a session's name has a row of its own, and this one has no room for it.
        self.holder.setText(without_folder(name) if session and name == session["name"] else name)
        self.holder.setToolTip(tooltip_text(state.holder_name(self.task)))
        if claim and self.task["offered"]:
            self.state.setText(self.tr("can be taken"))
        else:
            self.state.setText(state_label(doing) if session else "")
        self.state.setVisible(bool(self.state.text()))
        self._dot.set_color(state_color(doing))
        is_own = bool(claim and claim["session"] == PERSON)
        self._dot.setVisible(not is_own)
        self.button.set_text(self.tr("Put back") if is_own else self.tr("Take back"))
        self.button.setVisible(bool(claim))

    def is_relevant(self) -> bool:
        return bool(self.task["claim"] or self.task["type"] == "session")

    def _take_back(self) -> None:
        self.ctx.commands.take_back(self.task, **self.source.replies(self.refusal.say))


class TimeRow(FieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Time"))
        self.value = ElidedLabel(tone="secondary")
        self.put(row(self.skin, self.value, pad=LIKE_A_BUTTON))

    def refresh(self) -> None:
        task = self.task
        end = to_ms(task["completedAt"]) if task["completedAt"] else self.ctx.times.now()
        if review_state(task) == "pending":
            end = to_ms(task["statusUpdatedAt"])
        start = to_ms(task["claimedAt"]) if task["claimedAt"] else end
        queued, worked = span(start - to_ms(task["createdAt"])), span(end - start)
        if task["type"] == "session":
            text = self.tr("Worked {worked}").format(worked=span(end - to_ms(task["createdAt"])))
        elif task["claimedAt"]:
            text = self.tr("Queued {queued} · worked {worked}").format(queued=queued, worked=worked)
        else:
            text = self.tr("Queued {queued}").format(queued=queued)
        self.value.setText(text)


class CopiedRow(FieldRow):
    def __init__(self, source: OpenTask, name: str, tip: str, style: str) -> None:
        super().__init__(source, name)
        self.value = ElidedLabel(tone="secondary", style=style)
        self.button = CopyButton(self.skin, tip, self.text)
        self._line = row(self.skin, self.value, pad=LIKE_A_BUTTON)
        self.put(self._line, self.button)

    def text(self) -> str:
        raise NotImplementedError

    def is_relevant(self) -> bool:
        return bool(self.text())

    def folder(self) -> str:
        if (work := self.task["work"]) and work["folder"]:
            return work["folder"]
        claim, session = self.task["claim"], self.source.session
        return (claim["cwd"] if claim else None) or (session["cwd"] if session else None) or ""


class FolderRow(CopiedRow):
    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Folder")
        super().__init__(source, name, QCoreApplication.translate("Fields", "Copy the folder's path"), "body")
        self.value.cut_in_middle()
        self.terminal = IconButton(self.skin, "square-terminal", self.tr("Go to terminal"), small=True)
        self.terminal.clicked.connect(self._go_to_terminal)
        self._line.addWidget(self.terminal, alignment=Qt.AlignmentFlag.AlignRight)

    def text(self) -> str:
        return self.folder()

    def refresh(self) -> None:
        self.value.setText(self.text())
        self.terminal.setVisible(self.ctx.state.holder(self.task) is not None)

    def _go_to_terminal(self) -> None:
        if session := self.ctx.state.holder(self.task):
            self.ctx.commands.go_to_terminal(session["id"])


class ResumeRow(CopiedRow):
    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Resume")
        tip = QCoreApplication.translate("Fields", "Copy a command that resumes this conversation")
        super().__init__(source, name, tip, "mono")

    def text(self) -> str:
        return self._command(in_folder=True)

    def refresh(self) -> None:
        # The folder is in the row above; here it would push out the part that says what this is.
        self.value.setText(self._command(in_folder=False))

    def _command(self, in_folder: bool) -> str:
        session = self.source.session
        if session is None:
            # The board forgets an ended session long before its client does.
            work = self.task["work"]
            folder = self.folder() if in_folder else ""
            return resume_command(work["agent"], work["session"], folder) if work and work["session"] else ""
        # A client finds its sessions by the folder that they were started in.
        folder = session["cwd"] or self.folder() if in_folder else ""
        return resume_command(session["agent"], session["id"], folder)
