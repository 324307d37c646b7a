"""The panel's list of a task's subtasks, with the box that adds one."""

from functools import partial
from typing import Unpack

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_board.domain.status import FINISHED
from desktop_board.ui.detail.composer import Composer
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import ValueButton
from desktop_board.ui.detail.subtask_line import SubtaskLine, needs_person
from desktop_board.ui.kit.buttons import IconButton
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, discard, divider, holder, row, stack
from desktop_board.ui.kit.parts import restyle
from desktop_board.ui.sender import Replies, Undoable
from desktop_board.ui.wire import Subtask

AT_FIRST = 20
PER_CLICK = 50


class Subtasks(QWidget):
    task_requested = Signal(int)

    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source, self._commands = source, source.ctx.commands
        skin, inset = source.ctx.skin, ("button.padding", None)
        self.lines: dict[int, SubtaskLine] = {}
        self._limit = AT_FIRST
        self._dragged: SubtaskLine | None = None
        self.count = Label(tone="muted", style="small")
        heading = row(
            skin,
            Label(self.tr("Subtasks"), style="body-strong"),
            self.count,
            STRETCH,
            pad=("button.padding", "space.xs"),
        )
        self._heading = holder(heading)
        self._column = stack(skin, gap=None)
        self.more = ValueButton(skin, self.tr("Show more"))
        self.refusal = ErrorLabel()
        self.adder = Composer(source, "subtask", self.tr("Add a subtask"), self._add)
        restyle(self.adder.box, quiet=True)
        plus = IconButton(skin, "plus", self.tr("Add a subtask"))
        plus.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        plus.clicked.connect(lambda: self.adder.box.setFocus())
        adding = row(skin, plus, self.adder, gap=None, pad=("space.xxs", None, "button.padding", None))
        parts = (self._heading, self._column, self.more, row(skin, self.refusal, pad=inset), adding)
        self.setLayout(stack(skin, stack(skin, *parts, gap=None), row(skin, divider(), pad=inset)))
        self.more.clicked.connect(self._show_more)
        source.switched.connect(self._start_afresh)

    def refresh(self) -> None:
        task = self._source.task
        self.setVisible(task["session"] is None)
        children, counts = task["children"], task["subtasks"]
        self._heading.setVisible(bool(children))
        self.count.setText(self.tr("{done} of {total}").format_map(counts) if counts else "")
        shown = [each for place, each in enumerate(children) if place < self._limit or needs_person(each)]
        self.more.show_placeholder(self.tr("{count} more…").format(count=len(children) - len(shown)))
        self.more.setVisible(len(children) > len(shown))
        if self._dragged is None:
            self._show_lines(shown)

    def _show_lines(self, shown: list[Subtask]) -> None:
        """One that stays in the list keeps its widget and the focus."""
        for gone in self.lines.keys() - {child["id"] for child in shown}:
            line = self.lines.pop(gone)
            discard(self._column, line)
        previous: QWidget = self._heading
        for place, child in enumerate(shown):
            line = self.lines.get(child["id"]) or self._new_line(child)
            self._put(line, place)
            line.show_child(child)
            if place:
                self.setTabOrder(previous, line.tick)
            self.setTabOrder(line.tick, previous := line.title)
        if shown:
            self.setTabOrder(previous, self.more)
            self.setTabOrder(self.more, self.adder.box)

    def _new_line(self, child: Subtask) -> SubtaskLine:
        self.lines[child["id"]] = line = SubtaskLine(self._source.ctx, child)
        line.opened.connect(partial(self.task_requested.emit, child["id"]))
        line.ticked.connect(partial(self._tick, line))
        line.stepped.connect(partial(self._step, line))
        line.dragged.connect(partial(self._drag, line))
        line.dropped.connect(partial(self._send_place, line))
        line.taken_out.connect(lambda: self._commands.take_out(child["id"], **self._replies()))
        return line

    def _put(self, line: SubtaskLine, place: int) -> bool:
        """Whether that has moved it."""
        if self._column.indexOf(line) == place or not 0 <= place < len(self.lines):
            return False
        self._column.removeWidget(line)
        self._column.insertWidget(place, line)
        return True

    def _replies(self) -> Replies:
        return self._source.replies(self.refusal.say, failed=self.refresh)

    def _add(self, parent: int, title: str, **replies: Unpack[Replies]) -> None:
        self._limit = max(self._limit, len(self.lines) + 1)
        self._commands.create({"title": " ".join(title.split()), "parent": parent}, **replies)

    def _tick(self, line: SubtaskLine) -> None:
        if line.child["baseStatus"] in FINISHED:
            self._commands.move(line.child["id"], "todo", **self._replies())
        else:
            self._commands.complete(line.child["id"], **self._replies())

    def _step(self, line: SubtaskLine, places: int) -> None:
        if self._put(line, self._column.indexOf(line) + places):
            self._send_place(line)

    def _drag(self, line: SubtaskLine, point: QPoint) -> None:
        self._dragged = line
        below_top = self.mapFromGlobal(point).y() - self._column.geometry().top()
        self._put(line, min(max(below_top // line.height(), 0), len(self.lines) - 1))

    def _send_place(self, line: SubtaskLine) -> None:
        self._dragged = None
        ids = sorted(self.lines, key=lambda each: self._column.indexOf(self.lines[each]))
        if ids == [child["id"] for child in self._source.task["children"] if child["id"] in self.lines]:
            self.refresh()
        elif len(ids) > 1:
            place = ids.index(line.child["id"])
            params = {"id": ids[place], **({"after": ids[place - 1]} if place else {"before": ids[1]})}
            self._commands.send(
                "task_subtask_move", params, Undoable(self.tr("Reordered {task}")), **self._replies()
            )

    def _show_more(self) -> None:
        self._limit += PER_CLICK
        self.refresh()

    def _start_afresh(self) -> None:
        self._limit, self._dragged = AT_FIRST, None
        self.refusal.clear()
