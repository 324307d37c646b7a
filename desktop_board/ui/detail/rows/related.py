"""The tasks that this one waits for, and those that wait for it."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_board.ui import reads
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow, ValueButton
from desktop_board.ui.detail.rows.picked import PendingList, PickedRow
from desktop_board.ui.kit.layouts import discard, row, stack
from desktop_board.ui.kit.picker import Option
from desktop_board.ui.kit.statuses import status_color, status_icon
from desktop_board.ui.kit.text import tooltip_text
from desktop_board.ui.wire import Params, TaskRow, is_finished

SEARCH_RESULTS = 30
LINKS_AT_FIRST = 8
LINKS_PER_CLICK = 20


class TaskLinks(QWidget):
    """A button for each of the first tasks. One that stays in the list keeps its widget and the focus."""

    followed = Signal(int)
    ran_out = Signal()

    def __init__(self, source: OpenTask) -> None:
        super().__init__()
        self._source = source
        self.buttons: dict[int, ValueButton] = {}
        self._column = stack(source.ctx.skin, gap=None)
        self._ids: list[int] = []
        self._total = 0
        self._limit = LINKS_AT_FIRST
        self.more = ValueButton(source.ctx.skin, self.tr("Show more"))
        self.setLayout(stack(source.ctx.skin, self._column, self.more, gap=None))
        self.more.clicked.connect(self._show_more)
        source.switched.connect(self._start_afresh)

    def show_links(self, known: list[int], total: int) -> None:
        self._ids, self._total, ids = known, total, known[: self._limit]
        self._source.read_links(ids)
        self.more.show_placeholder(self.tr("{count} more…").format(count=total - len(ids)))
        self.more.setVisible(total > len(ids))
        for gone in self.buttons.keys() - set(ids):
            button = self.buttons.pop(gone)
            discard(self._column, button)
        for task_id in ids:
            if task_id not in self.buttons:
                self.buttons[task_id] = button = ValueButton(self._source.ctx.skin, f"#{task_id}")
                button.clicked.connect(partial(self._follow, task_id))
                self._column.addWidget(button)
            option = task_option(self._source, task_id, self._source.linked.get(task_id))
            self.buttons[task_id].show_value(option.label)
            self.buttons[task_id].set_icon(option.icon, option.color)
            self.buttons[task_id].setToolTip(tooltip_text(option.label))
        self.setVisible(bool(ids))

    def _show_more(self) -> None:
        self._limit += LINKS_PER_CLICK
        self.show_links(self._ids, self._total)
        if len(self._ids) < min(self._limit, self._total):
            self.ran_out.emit()

    def _start_afresh(self) -> None:
        self._limit = LINKS_AT_FIRST

    def _follow(self, task_id: int) -> None:
        self.followed.emit(task_id)


class TaskPickRow(PickedRow):
    """A field that names other tasks, which are found by their words or number."""

    def __init__(self, source: OpenTask, name: str) -> None:
        super().__init__(source, name)
        self.links = TaskLinks(source)
        line = row(self.skin, gap=None, pad=(None, None, "space.sm", None))
        line.addWidget(self.links, 1)
        line.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignTop)
        self.put(line)
        self.links.followed.connect(self.task_requested)
        source.links_changed.connect(self.refresh)

    def stored(self) -> list[int]:
        raise NotImplementedError

    def chosen(self) -> list[int]:
        return self.stored()

    def words(self) -> tuple[str, str]:
        """Its button's text while it names no task, and its tooltip once it does."""
        raise NotImplementedError

    def refresh(self) -> None:
        ids, (placeholder, tip) = self.stored(), self.words()
        self.links.show_links(ids, len(ids))
        # One button in two shapes, because an open picker hangs on it.
        self.button.show_placeholder("" if ids else placeholder)
        self.button.set_icon("pencil" if ids else None)
        self.button.setToolTip(tip if ids else "")
        policy = QSizePolicy.Policy
        self.button.setSizePolicy(policy.Fixed if ids else policy.Ignored, policy.Fixed)

    def edit(self) -> None:
        self.source.read_links(self.stored())
        self.open_picker(
            QCoreApplication.translate("DependenciesRow", "Find a task by its words or #number…"),
            QCoreApplication.translate("DependenciesRow", "No task matches."),
        )

    def list_options(self) -> None:
        if not self.editor:
            return
        picker, query, link = self.editor, self.editor.query, self.ctx.link
        params: Params = {"sort": "updated", "limit": SEARCH_RESULTS, **({"q": query} if query else {})}

        def search(numbered: list[TaskRow]) -> None:
            link.read(
                picker,
                reads.TASK_LIST,
                params,
                lambda page: self._offer(query, numbered, page["tasks"]),
                latest="find",
            )

        number = query.removeprefix("#")
        if number.isascii() and number.isdecimal():
            link.read(
                picker,
                reads.TASK_SHOW,
                reads.without_comments(number),
                lambda task: search([task]),
                lambda _: search([]),
                latest="find",
            )
        else:
            search([])

    def _offer(self, query: str, numbered: list[TaskRow], found: list[TaskRow]) -> None:
        if not self.editor:
            return
        chosen = self.chosen()
        tasks: dict[int, TaskRow | None] = (
            {} if query else {each: self.source.linked.get(each) for each in chosen}
        )
        tasks |= {task["id"]: task for task in [*numbered, *sorted(found, key=is_finished)]}
        options = [
            task_option(self.source, task_id, task)._replace(checked=task_id in chosen)
            for task_id, task in tasks.items()
            if task_id != self.source.id
        ]
        self.editor.show_options(options, query)


class DependenciesRow(TaskPickRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Depends on"))
        self._chosen = PendingList(self, "deps")

    def is_relevant(self) -> bool:
        return bool(self.task["deps"])

    def stored(self) -> list[int]:
        return self.task["deps"]

    def chosen(self) -> list[int]:
        return self._chosen.values()

    def words(self) -> tuple[str, str]:
        return self.tr("Add a task"), self.tr("Add or remove a task")

    def pick(self, value: object) -> None:
        self._chosen.toggle(value)


class DependentsRow(FieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Needed by"))
        self.links = TaskLinks(source)
        self.put(self.links)
        self.links.ran_out.connect(source.load_more_dependents)
        self.links.followed.connect(self.task_requested)
        source.links_changed.connect(self.refresh)

    def refresh(self) -> None:
        self.links.show_links(self.task["dependents"], self.task["dependentCount"])

    def is_relevant(self) -> bool:
        return bool(self.task["dependents"])


def task_option(source: OpenTask, task_id: int, task: TaskRow | None) -> Option:
    if task is None and task_id in source.linked:
        label = QCoreApplication.translate("Fields", "#{id} (deleted)").format(id=task_id)
        return Option(task_id, label, "trash")
    if task is None:
        return Option(task_id, f"#{task_id}", "circle")
    status = source.ctx.state.status(task["statusId"]) or task
    return Option(
        task_id, f"#{task_id} {task['title']}", status_icon(status), status_color(source.ctx.skin, status)
    )
