"""A list page of tasks, from one or more feeds that are kept current."""

from collections.abc import Sequence

from desktop_board.ui.context import WindowContext
from desktop_board.ui.selected import Current
from desktop_board.ui.views.page import ListPage
from desktop_board.ui.views.row_list import RowList
from desktop_board.ui.views.rows import RowPainter
from desktop_board.ui.views.task_feed import TaskFeed
from desktop_board.ui.wire import Params, TaskRow


class TaskListPage(ListPage):
    def __init__(
        self, ctx: WindowContext, title: str, icon: str, tabs: Sequence[str], rows: RowList | None = None
    ) -> None:
        rows = rows or RowList(ctx, title, RowPainter(ctx.skin, lambda: ctx.state.search))
        super().__init__(ctx, title, icon, tabs, rows)
        self._feeds: list[TaskFeed] = []
        ctx.state.tasks_touched.connect(self._touched)
        ctx.state.tasks_removed.connect(self.load_soon)
        ctx.state.filters_changed.connect(self.start_over)

    def belongs(self, task: TaskRow) -> bool:
        """Whether a task that has just changed may now be listed."""
        raise NotImplementedError

    def show_tasks(self) -> None:
        """Called once every feed has answered."""
        raise NotImplementedError

    def current_task(self) -> Current | None:
        return self.list.current_task()

    def select_first(self) -> None:
        self.list.select_first_task()

    def select_all(self) -> None:
        self.ctx.selected.gather([feed.params() for feed in self._feeds])

    def scroll_to(self, task_id: int) -> bool:
        number = next((number for number, row in enumerate(self.list.rows) if row.task_id == task_id), None)
        if number is not None:
            self.list.scrollTo(self.list.model().index(number, 0))
        return number is not None

    def filters(self) -> Params:
        return self.ctx.state.filters

    def add_feed(self, **params: object) -> TaskFeed:
        feed = TaskFeed(self.ctx.link, lambda: {**self.filters(), **params}, self)
        feed.arrived.connect(self.render_rows)
        feed.refused.connect(self.show_refusal)
        self._feeds.append(feed)
        return feed

    def load(self) -> None:
        for feed in self._feeds:
            feed.load()

    def load_more(self) -> None:
        for feed in self._feeds:
            feed.load_more()

    def start_over(self) -> None:
        self.ctx.selected.clear()
        for feed in self._feeds:
            feed.forget()
        self.list.set_rows([])
        if self.isVisible():
            self.load()

    def render_rows(self) -> None:
        if all(feed.is_loaded and not feed.is_fetching for feed in self._feeds):
            self.show_tasks()

    def _load_if_shown(self) -> None:
        # Asking again would drop the answers on their way, for as long as an agent keeps writing.
        if any(feed.is_fetching for feed in self._feeds):
            self.load_soon()
        else:
            super()._load_if_shown()

    def _touched(self, tasks: list[TaskRow]) -> None:
        if self.isVisible():
            listed = {task["id"] for feed in self._feeds for task in feed.tasks}
            if any(task["id"] in listed or self.belongs(task) for task in tasks):
                self.load_soon()
