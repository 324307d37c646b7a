"""Ctrl+K: any action or task, by a few of its letters."""

import re
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_board.domain.folding import fold_accents
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import ARROW_STEPS, Action, ActionList
from desktop_board.ui.kit.buttons import ENTER_KEYS
from desktop_board.ui.kit.floating import Sheet
from desktop_board.ui.kit.labels import Chip, IconLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, divider, holder, row, stack
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.statuses import status_color, status_icon
from desktop_board.ui.kit.text import one_line
from desktop_board.ui.kit.text_metrics import elide
from desktop_board.ui.shell.search_box import LONGEST_SEARCH
from desktop_board.ui.wire import TaskRow

SHOWN_ROWS = 9
FOUND_TASKS = 20
TASK_NUMBER = re.compile(r"#?([0-9]{1,15})")


class Palette(Sheet):
    def __init__(self, ctx: WindowContext, actions: ActionList, window: QWidget) -> None:
        skin = ctx.skin
        super().__init__(skin, window)
        self._ctx = ctx
        self._actions = actions
        self._offered: list[Action] = []
        self.entries: list[Action] = []
        self.notes: list[str] = []
        self.query = QLineEdit(maxLength=LONGEST_SEARCH, placeholderText=self.tr("Find a task or action"))
        self.query.setAccessibleName(self.query.placeholderText())
        set_part(self.query, "bare-input")
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Results"))
        self.list.setItemDelegate(_EntryDelegate(skin, self))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMouseTracking(True)
        self.nothing = Label(tone="muted")
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        top = row(skin, IconLabel(skin, "search"), self.query, pad=("space.lg", "space.md"))
        self.subject = Chip()
        self._subject_row = holder(
            row(skin, self.subject, STRETCH, pad=("space.lg", "space.md", "space.lg", None))
        )
        results = stack(skin, self.list, self.nothing, pad="space.sm")
        self.setLayout(stack(skin, self._subject_row, top, divider(), results, gap=None))
        self.query.textChanged.connect(self._search)
        self.list.clicked.connect(lambda index: self._run(index.row()))

    def begin(self, task: TaskRow | None) -> None:
        """`task` is the one that the keyboard was on."""
        if count := self._ctx.selected_count:
            self.subject.setText(self.tr("{count} selected").format(count=f"{count:,}"))
        elif task:
            self.subject.setText(f"#{task['id']} {one_line(task['title'])}")
        self._subject_row.setVisible(bool(count or task))
        self._offered = [action for action in self._actions.available() if action.is_listed]
        if count or task:
            self._offered.sort(key=lambda action: action.menu != "card")
        self.query.clear()
        self._search()
        self.open()
        self.query.setFocus(Qt.FocusReason.OtherFocusReason)

    def _search(self) -> None:
        text = self.query.text().strip()
        wanted = fold_accents(text)
        words = wanted.split()
        matching = [
            each for each in self._offered if all(word in fold_accents(each.full_text) for word in words)
        ]
        matching.sort(key=lambda action: not fold_accents(action.text).startswith(wanted))
        self.list.clear()
        self.nothing.clear()  # Until the board has been asked too.
        self.entries, self.notes = [], []
        self._append([(action, action.shown_key) for action in matching])

        def found(tasks: list[TaskRow]) -> None:
            if text == self.query.text().strip():
                self.nothing.setText(self.tr("No task or action matches"))
                tasks.sort(key=lambda task: wanted not in fold_accents(task["title"]))
                self._append([self._entry(task) for task in tasks if f"#{task['id']}" not in self.notes])

        read = self._ctx.link.read
        if number := TASK_NUMBER.fullmatch(text):
            numbered = reads.without_comments(int(number[1]))
            read(self, reads.TASK_SHOW, numbered, lambda task: found([task]), latest="number")
        if text:
            params = {"q": text, "sort": "updated", "limit": FOUND_TASKS}
            read(self, reads.TASK_LIST, params, lambda page: found(page["tasks"]), latest="words")

    def _entry(self, task: TaskRow) -> tuple[Action, str]:
        status = self._ctx.state.status(task["statusId"]) or task
        open_it = partial(self._ctx.requests.open_task.emit, task["id"])
        action = Action(
            "find", task["title"], open_it, (), status_icon(status), status_color(self._skin, status)
        )
        return action, f"#{task['id']}"

    def _append(self, entries: list[tuple[Action, str]]) -> None:
        """Tasks come later than actions, and go below them so that the chosen row stays put."""
        for action, note in entries:
            self.entries.append(action)
            self.notes.append(note)
            self.list.addItem(action.full_text)
        if self.list.currentRow() < 0:
            self.list.setCurrentRow(0)
        height = self._skin.px("palette.row-height")
        fitting = max(1, self._window.height() * 2 // 3 // height - 2)
        self.list.setFixedHeight(height * min(len(self.entries), SHOWN_ROWS, fitting))
        self.list.setVisible(bool(self.entries))
        self.nothing.setFixedHeight(height)
        self.nothing.setVisible(not self.entries)

    def _run(self, row: int) -> None:
        if row >= 0:
            self.dismiss()
            self.entries[row].run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._run(self.list.currentRow())
        elif (step := ARROW_STEPS.get(event.key())) and self.entries:
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self.entries))
        else:
            super().keyPressEvent(event)


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, skin: Skin, palette: Palette) -> None:
        super().__init__(palette)
        self._skin = skin
        self._palette = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, self._skin.px("palette.row-height"))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        skin, rect = self._skin, option.rect
        action, note = self._palette.entries[index.row()], self._palette.notes[index.row()]
        inset, side, middle = skin.px("space.sm"), skin.px("size.icon"), Qt.AlignmentFlag.AlignVCenter
        is_current = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if is_current or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(skin.color("menu.background-hover"))
            painter.setOpacity(1 if is_current else 1 / 2)
            painter.drawRoundedRect(rect, skin.px("radius.md"), skin.px("radius.md"))
            painter.setOpacity(1)
        if action.icon:
            skin.paint_icon(
                painter, QRect(rect.x() + inset, rect.y(), side, rect.height()), action.icon, action.color
            )
        words = rect.adjusted(2 * inset + side + skin.px("space.xxs"), 0, -skin.px("space.md"), 0)
        painter.setFont(skin.font("font.small"))
        painter.setPen(skin.color("color.text.muted"))
        painter.drawText(words, middle | Qt.AlignmentFlag.AlignRight, note)
        room = words.width() - skin.metrics("font.small").horizontalAdvance(note) - inset
        painter.setFont(skin.font("font.body"))
        painter.setPen(skin.color("menu.text"))
        painter.drawText(words, middle, elide(action.full_text, skin.metrics("font.body"), room))
        painter.restore()
