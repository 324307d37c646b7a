"""Opening a review, and the keys of the review view."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from desktop_board.ui.agents.terminal import TERMINAL_KEY
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import has_changes, review_state, task_of

if TYPE_CHECKING:
    from desktop_board.ui.review.view import ReviewView


class ReviewActions(QObject):
    def __init__(self, ctx: WindowContext, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self._ctx = ctx
        self._surfaces = surfaces

    def actions(self) -> Iterator[Action]:
        yield from self._openers()
        view = self._surfaces.review
        steps: tuple[tuple[str, tuple[str, ...], str, Callable[[ReviewView], object]], ...] = (
            (self.tr("Next change"), ("N",), "arrow-down", lambda view: view.step_change(1)),
            (self.tr("Previous change"), ("P",), "arrow-up", lambda view: view.step_change(-1)),
            (self.tr("Next file"), ("]",), "file-down", lambda view: view.files.step(1)),
            (self.tr("Previous file"), ("[",), "file-up", lambda view: view.files.step(-1)),
            (self.tr("Next review"), ("Shift+N",), "chevron-right", lambda view: view.step_review(1)),
            (self.tr("Previous review"), ("Shift+P",), "chevron-left", lambda view: view.step_review(-1)),
            (
                self.tr("Comment on the line"),
                ("M", "Return"),
                "message-square-plus",
                lambda view: view.diff.comment(),
            ),
            (self.tr("Say what to change"), ("W",), "pen-line", lambda view: view.verdict.text.setFocus()),
            (
                self.tr("Only since the last round"),
                ("L",),
                "rotate-ccw-clock",
                lambda view: view.sidebar.since.click(),
            ),
            (self.tr("Send back"), ("Ctrl+Return",), "undo-2", lambda view: view.verdict.send_back.click()),
            (self.tr("Accept"), ("Shift+A",), "check", lambda view: view.verdict.accept.click()),
            (
                self.tr("Go to terminal"),
                (TERMINAL_KEY,),
                "square-terminal",
                lambda view: view.terminal.click(),
            ),
        )
        for text, keys, icon, run in steps:
            yield Action("review", text, partial(self._in_view, run), keys, icon, enabled=view is not None)

    def _openers(self) -> Iterator[Action]:
        surfaces, show = self._surfaces, self._ctx.requests.open_review.emit
        current = surfaces.task_view and surfaces.task_view.current_task()
        task = current.task if current and not self._ctx.selected_count else None
        is_pending = task is not None and review_state(task) == "pending"
        is_in_repository = task is not None and has_changes(task)
        # Work outside a repository has no changes to show, and can still be sent back.
        may_return = task is not None and task["baseStatus"] == "done" and task["work"] is not None
        text = self.tr("Send back…") if may_return and not is_in_repository else self.tr("See changes")
        yield Action(
            "card",
            self.tr("Review") if is_pending else text,
            partial(show, task["id"] if task else 0),
            ("V",),
            "file-diff",
            enabled=is_pending or is_in_repository or may_return,
            menu="card",
            section="agent",
            help_text=self.tr("Review, or see changes"),
        )
        if waiting := [task_of(each) for each in self._ctx.state.notices if each["kind"] == "review"]:
            yield Action(
                "app", self.tr("Review what is handed in"), partial(show, waiting[0]), (), "file-diff"
            )

    def _in_view(self, run: "Callable[[ReviewView], object]") -> None:
        if view := self._surfaces.review:
            run(view)
