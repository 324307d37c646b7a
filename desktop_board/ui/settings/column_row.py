"""One column in the status editor: its colour, name, description, meaning and place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_board.domain.status import BASES
from desktop_board.ui import refusals
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import ARROW_STEPS
from desktop_board.ui.kit.buttons import IconButton, ToggleSwitch
from desktop_board.ui.kit.color_flyout import ColorFlyout
from desktop_board.ui.kit.inputs import Choice
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import divider, row, stack
from desktop_board.ui.kit.parts import restyle
from desktop_board.ui.kit.statuses import (
    base_label,
    status_color,
    status_description,
    status_icon,
    status_label,
)
from desktop_board.ui.sender import Message
from desktop_board.ui.settings.removal_flyout import RemovalFlyout
from desktop_board.ui.settings.rows import SavedInput
from desktop_board.ui.wire import Params, Status, StatusList

_DEFINITION = ("id", "label", "baseStatus", "description", "color", "order", "enabled")


class ColumnRow(QWidget):
    def __init__(self, ctx: WindowContext, status: Status) -> None:
        super().__init__()
        self._ctx, self.status = ctx, status
        skin = ctx.skin
        self.color_button = IconButton(skin, status_icon(status), self.tr("Colour"))
        self.label = SavedInput(skin, self.tr("Name"))
        self.description = SavedInput(skin, self.tr("Description"), self.tr("Add a description…"))
        restyle(self.label, quiet=True, textStyle="body-medium")
        restyle(self.description, quiet=True, textStyle="small", subdued=True)
        self.base = Choice(skin, self.tr("Counts as"))
        self.base.set_options((base, base_label(base)) for base in BASES)
        self.base.setToolTip(self.tr("What it counts as, in every rule of the board"))
        for control in (self.label, self.base):
            skin.bind(control, lambda each: each.setFixedWidth(skin.px("settings.status-width")))
        self.switch = ToggleSwitch(skin, self.tr("Show this column"))
        self.switch.setToolTip(self.tr("Show this column"))
        self.remove_button = IconButton(skin, "trash", self.tr("Remove"))
        self.up_button = IconButton(skin, "arrow-up", self.tr("Move earlier (Alt+Up)"))
        self.down_button = IconButton(skin, "arrow-down", self.tr("Move later (Alt+Down)"))
        self.refusal = ErrorLabel()
        self.line = divider()
        own = (
            [Label(self.tr("Built in"), "muted", "small")]
            if status["system"]
            else [self.base, self.switch, self.remove_button]
        )
        for optional in (self.base, self.switch, self.remove_button):
            optional.setParent(self)
            optional.setHidden(status["system"])
        controls = row(skin, self.color_button, gap="space.xs")
        controls.addWidget(self.label)
        controls.addWidget(self.description, 1)
        controls.addLayout(row(skin, *own, pad=("space.xs", None)))
        controls.addLayout(row(skin, self.up_button, self.down_button, gap=None))
        self.setLayout(
            stack(
                skin,
                self.line,
                stack(skin, controls, self.refusal, gap="space.xs", pad="space.sm"),
                gap=None,
            )
        )

        self.color_button.clicked.connect(self._offer_colors)
        self.label.committed.connect(partial(self._save_text, self.label, "label"))
        self.description.committed.connect(partial(self._save_text, self.description, "description"))
        self.label.escaped.connect(self.refusal.clear)
        self.base.chosen.connect(self._rebase)
        self.switch.clicked.connect(self._enable)
        self.remove_button.clicked.connect(self._remove)
        self.up_button.clicked.connect(self._move_up)
        self.down_button.clicked.connect(self._move_down)
        skin.changed.connect(self._show_stored)

    def show_status(self, status: Status) -> None:
        self.status = status
        self.color_button.set_icon(status_icon(status), status_color(self._ctx.skin, status))
        self.label.show_value(status_label(status))
        self.description.show_value(status_description(status))
        self.base.set_value(status["baseStatus"])
        self.switch.setChecked(status["enabled"])
        # Dimmed, not disabled: a disabled button would drop the focus at the end of a run of moves.
        for button, step in ((self.up_button, -1), (self.down_button, 1)):
            button.set_look(None if self._place(step) is not None else "color.inactive")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROW_STEPS.get(event.key())
        if step and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._move(step)
        else:
            event.ignore()

    def _show_stored(self) -> None:
        self.show_status(self.status)

    def _save(self, fields: Params, then: Callable[[], object] | None = None) -> None:
        def saved(result: StatusList) -> None:
            self.show_status(next(each for each in result["statuses"] if each["id"] == self.status["id"]))
            if then:
                then()

        self.refusal.clear()
        params = {"id": self.status["id"], **fields}
        self._ctx.commands.send(
            "task_status_definition_upsert", params, then=saved, refused=self._refuse, owner=self
        )

    def _refuse(self, error: refusals.Refusal) -> None:
        if error.code == "task_status_in_use":
            self.refusal.say(self.tr("Move its cards elsewhere first, archived ones too."))
        else:
            self.refusal.say(refusals.refusal_text(error))
        self._show_stored()

    def _save_text(self, box: SavedInput, field: str, text: str) -> None:
        if field == "label" and not text.strip():
            self.refusal.say(self.tr("A column needs a name. Esc brings back the old one."))
        else:
            self._save({field: text.strip()}, lambda: box.settle(text))

    def _rebase(self, base: object) -> None:
        self._save({"baseStatus": base})

    def _enable(self) -> None:
        self._save({"enabled": self.switch.isChecked()})

    def _place(self, step: int) -> int | None:
        ids = [status["id"] for status in self._ctx.state.statuses]
        index = ids.index(self.status["id"]) + step if self.status["id"] in ids else -1
        return index if 0 <= index < len(ids) else None

    def _move(self, step: int) -> None:
        if (index := self._place(step)) is not None:
            self._save({"order": index})

    def _move_up(self) -> None:
        self._move(-1)

    def _move_down(self) -> None:
        self._move(1)

    def _offer_colors(self) -> None:
        flyout = ColorFlyout(
            self._ctx.skin, self.color_button, status_icon(self.status), self.status["color"]
        )
        flyout.picked.connect(self._recolor)
        flyout.open()

    def _recolor(self, color: str) -> None:
        self._save({"color": color} if color else {"clear": ["color"]})

    def _remove(self) -> None:
        """An empty column goes at once. One with cards asks where they go."""
        commands, status = self._ctx.commands, self.status
        definition = {key: value for key, value in status.items() if key in _DEFINITION and value is not None}
        text, undo = self.tr("Removed the column {name}").format(name=status["label"]), self.tr("Undo")

        def offer_undo(_: object) -> None:
            put_back = partial(commands.send, "task_status_definition_upsert", definition)
            commands.said.emit(Message(text, action_label=undo, action=put_back))

        self.refusal.clear()
        # The row is gone by the time of the reply, so the reply is not tied to it.
        commands.send(
            "task_status_definition_remove", {"id": status["id"]}, then=offer_undo, refused=self._ask_where
        )

    def _ask_where(self, error: refusals.Refusal) -> None:
        if error.code == "task_status_in_use":
            RemovalFlyout(self._ctx, self.remove_button, self.status).open()
        else:
            self._refuse(error)
