"""The parts that only some sessions' cards have."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop_board.agents.resume import resume_command
from desktop_board.ui.agents.click_guard import ClickGuard
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.copying import CopyButton
from desktop_board.ui.kit.labels import ElidedLabel, IconLabel
from desktop_board.ui.kit.layouts import STRETCH, FlowLayout, holder, row, stack
from desktop_board.ui.kit.paragraph import Paragraph
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.wire import Question, Session, Step


class Steps(QWidget):
    """Progress through the client's own todo list."""

    def __init__(self, skin: Skin, steps: list[Step]) -> None:
        super().__init__()
        done = sum(step["status"] == "completed" for step in steps)
        current = next((step["text"] for step in steps if step["status"] == "in_progress"), "")
        count = self.tr("{done} of {total}").format(done=done, total=len(steps))
        self.line = ElidedLabel(" · ".join(filter(None, (count, current))), "secondary", "small")
        bar = QProgressBar(maximum=len(steps), value=done, textVisible=False)
        bar.setAccessibleName(count)
        set_part(bar, "steps")
        icon = IconLabel(skin, "list-checks", size="size.icon-sm")
        self.setLayout(stack(skin, bar, row(skin, icon, self.line, STRETCH)))
        signs = {"completed": "✓", "in_progress": "→", "pending": "·"}
        self.setToolTip(tooltip_text("\n".join(f"{signs[step['status']]} {step['text']}" for step in steps)))


class CardQuestion(QWidget):
    """What the agent asked through the board."""

    other_wanted = Signal()

    def __init__(self, ctx: WindowContext, task_id: int, question: Question) -> None:
        super().__init__()
        self.guard = ClickGuard(self, ctx.key_repeats)
        self.buttons = [Button(ctx.skin, option) for option in question["options"]]
        flow = FlowLayout(ctx.skin, "space.sm")
        for option, button in zip(question["options"], self.buttons, strict=True):
            button.setToolTip(tooltip_text(option))
            button.clicked.connect(partial(_answer, ctx, task_id, option))
            self.guard.protect(button)
            flow.addWidget(button)
        other = Button(ctx.skin, self.tr("Other…"))
        other.clicked.connect(self.other_wanted)
        flow.addWidget(other)
        self.terminal = Button(ctx.skin, self.tr("Go to terminal"), "button-ghost", "square-terminal")
        line = row(ctx.skin, holder(flow), self.terminal)
        line.setStretch(0, 1)
        line.setAlignment(self.terminal, Qt.AlignmentFlag.AlignBottom)
        options = holder(line)
        self.setLayout(stack(ctx.skin, Paragraph(question["text"]), STRETCH, options))
        options.setVisible(bool(self.buttons))


def _answer(ctx: WindowContext, task_id: int, option: str) -> None:
    ctx.commands.answer(task_id, option)


class Resume(QWidget):
    """Where an ended session was, and the command that brings it back."""

    def __init__(self, skin: Skin, session: Session) -> None:
        super().__init__()
        folder = session["cwd"] or ""
        command = partial(resume_command, session["agent"], session["id"])
        column = stack(skin, gap=None)
        self.buttons: list[CopyButton] = []
        for shown, copied, tip in (
            (folder, folder, self.tr("Copy the folder's path")),
            (command(""), command(folder), self.tr("Copy a command that resumes this conversation")),
        ):
            if shown:
                label = ElidedLabel(shown, "secondary", "mono")
                label.cut_in_middle()
                self.buttons.append(CopyButton(skin, tip, partial(str, copied)))
                column.addLayout(row(skin, label, STRETCH, self.buttons[-1]))
        self.setLayout(column)
