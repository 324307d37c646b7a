"""The status editor: the board's columns, in their order, and a line to add one."""

import itertools
import re
from collections.abc import Collection

from PySide6.QtWidgets import QFrame, QWidget

from desktop_board.domain.names import name_key
from desktop_board.domain.status import BASES, status_key
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.inputs import Choice, LineInput
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import discard, row, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.statuses import base_label, status_label
from desktop_board.ui.settings.column_row import ColumnRow
from desktop_board.ui.settings.rows import replies_beside

ID_LENGTH = 32


class ColumnsSection(QWidget):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        self.rows: dict[str, ColumnRow] = {}
        skin = ctx.skin
        hint = self.tr(
            "Each column counts as one of the six built-in ones, and the board treats its cards that way. "
            "Agents see the names and descriptions."
        )
        self._column = stack(skin, gap=None)
        box = QFrame()
        set_part(box, "group")
        box.setLayout(self._column)
        self.name = LineInput(skin, self.tr("Name a new column…"), "plus")
        self.base = Choice(skin, self.tr("Counts as"))
        self.base.set_options((base, base_label(base)) for base in BASES)
        self.base.set_value("waiting_user")
        skin.bind(self.base, lambda base: base.setFixedWidth(skin.px("settings.status-width")))
        self.add_button = Button(skin, self.tr("Add"), "button-primary")
        self.refusal = ErrorLabel()
        adding = row(skin, self.name, Label(self.tr("counts as"), "muted"), self.base, self.add_button)
        self.setLayout(
            stack(skin, Label(hint, "muted", wrap=True), adding, self.refusal, box, gap="space.md")
        )
        self.name.returnPressed.connect(self._add)
        self.add_button.clicked.connect(self._add)
        ctx.state.statuses_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        """Rows are kept and moved, never made again, so that a draft and the focus stay."""
        statuses = self._ctx.state.statuses
        for gone in self.rows.keys() - {status["id"] for status in statuses}:
            leaving = self.rows.pop(gone)
            if holds_focus(leaving):
                self.name.setFocus()
            discard(self._column, leaving)
        for index, status in enumerate(statuses):
            if status["id"] not in self.rows:
                self.rows[status["id"]] = ColumnRow(self._ctx, status)
            each = self.rows[status["id"]]
            if self._column.indexOf(each) != index:
                self._column.removeWidget(each)
                self._column.insertWidget(index, each)
            each.line.setVisible(index > 0)
            each.show_status(status)

    def _add(self) -> None:
        label, base, statuses = self.name.text().strip(), self.base.value(), self._ctx.state.statuses
        if not label:
            self.refusal.say(self.tr("Give the column a name first."))
            self.name.setFocus()
        elif any(name_key(status_label(status)) == name_key(label) for status in statuses):
            self.refusal.say(self.tr("There is a column with that name already."))
        else:
            params = {"id": new_id(label, self.rows), "label": label, "baseStatus": base}
            replies = replies_beside(self.refusal, lambda _: self.name.clear(), self.name.setFocus)
            self._ctx.commands.send("task_status_definition_upsert", params, **replies)


def new_id(label: str, taken: Collection[str]) -> str:
    """An id that agents can type, and that is neither in use nor another word for one that is."""
    stem = (
        "_".join(re.findall(r"\b[a-z][a-z0-9]*\b", label.lower(), re.ASCII))[:ID_LENGTH].rstrip("_")
        or "column"
    )
    candidates = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if status_key(candidate) not in taken)
