"""One line of the panel's list of fields: its name, its value, and room for a refusal."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.labels import ElidedLabel, ErrorLabel
from desktop_board.ui.kit.layouts import Item, row, stack
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.wire import Params, TaskDetail, TaskRow

Editor = TypeVar("Editor", bound=Flyout)


class ValueButton(Button):
    """A field's value that looks like text until it is pointed at."""

    def __init__(self, skin: Skin, name: str) -> None:
        super().__init__(skin, part="button-ghost")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, text: str, color: str = "color.text.primary") -> None:
        self.set_text(text)
        self.set_look(color, "font.body", leading=True)
        self.setAccessibleDescription(text)

    def show_placeholder(self, text: str) -> None:
        self.set_icon(None)
        self.show_value(text, "color.text.muted")


class FieldRow(QWidget):
    task_requested = Signal(int)
    focus_released = Signal()

    def __init__(self, source: OpenTask, name: str) -> None:
        super().__init__()
        self.source = source
        self.ctx = source.ctx
        self.skin = skin = source.ctx.skin
        self.name = ElidedLabel(name, "muted")
        skin.bind(
            self.name, lambda label: label.setFixedSize(skin.px("panel.label-width"), skin.px("size.control"))
        )
        self.refusal = ErrorLabel()
        skin.bind(self.refusal, lambda label: label.setIndent(skin.px("button.padding")))
        self._value = row(skin, gap="space.xs")
        line = row(skin, gap=None, pad=("button.padding", None, None, None))
        line.addWidget(self.name, alignment=Qt.AlignmentFlag.AlignTop)
        line.addLayout(stack(skin, self._value, self.refusal, gap="space.xxs"), 1)
        self.setLayout(line)
        source.switched.connect(self.refusal.clear)

    @property
    def task(self) -> TaskDetail:
        return self.source.task

    def put(self, value: Item, *actions: QWidget) -> None:
        self._value.addLayout(row(self.skin, value, gap=None), 1)
        for action in actions:
            self._value.addLayout(row(self.skin, action, pad=(None, None, "button.padding", None)))

    def refresh(self) -> None:
        raise NotImplementedError

    def edit(self) -> None:
        """Start editing, as a click on the value does."""

    def has_draft(self) -> bool:
        return False

    def is_relevant(self) -> bool:
        """Whether it has something to say about this task. Rows that do not are left out."""
        return True

    def is_editable(self) -> bool:
        """Whether "More fields" brings it out even so."""
        return False

    def is_in_use(self) -> bool:
        return self.has_draft() or holds_focus(self)

    def save(
        self,
        fields: Params,
        say: Callable[[str], None] | None = None,
        done: Callable[[TaskRow], object] | None = None,
    ) -> None:
        self.ctx.commands.update(self.source.id, fields, **self.source.replies(say or self.refusal.say, done))


class FlyoutRow(FieldRow, Generic[Editor]):
    """A row whose value is a button, which opens its editor."""

    def __init__(self, source: OpenTask, name: str) -> None:
        super().__init__(source, name)
        self.editor: Editor | None = None
        self.button = ValueButton(self.skin, name)
        self.button.clicked.connect(self.edit)
        source.switched.connect(self.close_editor)

    def open_editor(self, editor: Editor) -> None:
        self.close_editor()
        self.editor = editor
        editor.closed.connect(self._forget_editor)
        editor.open()

    def close_editor(self) -> None:
        if self.editor:
            self.editor.dismiss()

    def is_in_use(self) -> bool:
        return self.editor is not None or super().is_in_use()

    def _forget_editor(self) -> None:
        self.editor = None
