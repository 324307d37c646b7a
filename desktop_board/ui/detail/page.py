"""Everything that the panel shows of one task, from its header to the comment box."""

from PySide6.QtCore import QCoreApplication, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.detail.composer import Composer
from desktop_board.ui.detail.description import Description
from desktop_board.ui.detail.dropped import DroppedDependencyBox
from desktop_board.ui.detail.fields import FieldRows
from desktop_board.ui.detail.header import Header
from desktop_board.ui.detail.history import History
from desktop_board.ui.detail.in_place import InPlaceText
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.question import QuestionBox
from desktop_board.ui.detail.request_box import RequestBox
from desktop_board.ui.detail.review_box import ReviewBox
from desktop_board.ui.detail.subtasks import Subtasks
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.labels import ErrorLabel
from desktop_board.ui.kit.layouts import STRETCH, divider, row, scrolled, stack
from desktop_board.ui.kit.parts import restyle
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.text_links import TextLinks

TITLE_LINES = 30
# Sessions change with every call of every agent; their dots can follow at this pace.
AMBIENT_MS = 200
# Long enough for the history to come back with the comment in it.
OWN_COMMENT_MS = 1000
# Controls that show a frame only when pointed at reach this far past the text's edge.
_INSET = ("button.padding", None)


class TaskDetailPage(QWidget):
    focus_released = Signal()

    def __init__(self, ctx: WindowContext, parent: QWidget) -> None:
        super().__init__(parent)
        self.source = source = OpenTask(ctx, self)
        self._follows_end = False
        skin = ctx.skin
        self.header = Header(source)
        self.title_refusal = ErrorLabel()
        self.title = InPlaceText(
            source, "title", self.title_refusal, self.tr("Title"), most_lines=TITLE_LINES, to_value=_title
        )
        restyle(self.title, textStyle="heading")
        self.request = RequestBox(source)
        self.question = QuestionBox(source)
        self.dropped = DroppedDependencyBox(source)
        self.review = ReviewBox(source)
        self.fields = FieldRows(source)
        self.description = Description(source)
        self.subtasks = Subtasks(source)
        self.history = History(source)
        self.comment = Composer(source, "comment", self.tr("Add a comment…"), ctx.commands.comment)
        column = stack(
            skin,
            self.title,
            stack(
                skin, self.title_refusal, self.request, self.question, self.dropped, self.review, pad=_INSET
            ),
            self.fields,
            row(skin, divider(), pad=_INSET),
            self.description,
            row(skin, divider(), pad=_INSET),
            self.subtasks,
            self.fields.work,
            row(skin, divider(), pad=_INSET),
            row(skin, self.history, pad=("button.padding", "space.sm")),
            STRETCH,
            pad=("panel.inset", None, None, None),
        )
        content = QWidget()
        skin.bind(content, lambda widget: widget.setFixedWidth(_width_beside_scroll_bar(skin)))
        self.area = scrolled(content)
        footer = row(skin, self.comment, pad=("panel.padding", "space.md"))
        self._edge = divider()
        self._edge.hide()
        parts = stack(skin, self.header, self.area, self._edge, footer, gap=None)
        parts.setStretchFactor(self.area, 1)
        # From the outside in: a widget is styled anew each time that an ancestor gets a parent.
        self.setLayout(parts)
        content.setLayout(column)

        self._ambient = QTimer(self, singleShot=True, interval=AMBIENT_MS)
        self._ambient.timeout.connect(self.refresh)
        for signal in (
            ctx.state.sessions_changed,
            ctx.state.notices_changed,
            ctx.state.statuses_changed,
            ctx.times.ticked,
        ):
            signal.connect(self._refresh_soon)
        skin.changed.connect(self.refresh)
        source.changed.connect(self.refresh)
        source.switched.connect(self._start_at_top)
        self.comment.sent.connect(self._follow_end)
        self.comment.left.connect(self.focus_released)
        self.request.focus_released.connect(self.focus_released)
        self.question.focus_released.connect(self.focus_released)
        self.area.verticalScrollBar().rangeChanged.connect(self._keep_end_in_view)
        self.area.verticalScrollBar().rangeChanged.connect(self._mark_edge)
        self.dropped.focus_released.connect(self.focus_released)
        self.subtasks.adder.left.connect(self.focus_released)
        self.subtasks.task_requested.connect(self.fields.task_requested)
        for view in (self.description.view, self.history.timeline, self.question.text):
            TextLinks(view, skin, self.fields.task_requested.emit)
        for text in (self.title, self.description.view, self.history.timeline, self.question.text):
            source.mark_matches(text)
        self.title.left.connect(self.focus_released)
        self.fields.focus_released.connect(self.focus_released)

    def refresh(self) -> None:
        if self.source.task:
            self.header.refresh()
            self.request.refresh()
            self.question.refresh()
            self.dropped.refresh()
            self.review.refresh()
            self.fields.refresh()
            self.subtasks.refresh()

    def has_draft(self) -> bool:
        parts = (
            self.title,
            self.question.answer,
            self.fields,
            self.description.editor,
            self.subtasks.adder,
            self.comment,
        )
        return any(part.has_draft() for part in parts)

    def save_edits(self) -> None:
        for box in self.findChildren(InPlaceText):
            if box.has_draft():
                box.save()

    def edit(self, field: str) -> None:
        match field:
            case "title":
                self.title.setFocus()
                self.title.selectAll()
            case "description":
                self.description.edit()
            case "subtask":
                self.subtasks.adder.box.setFocus()
            case "answer" if self.question.isVisible():
                self.question.answer.box.setFocus()
            case "comment" | "answer":
                self.comment.box.setFocus()
            case _:
                self.area.ensureWidgetVisible(self.fields.rows[field])
                self.fields.edit(field)
                return
        if holds_focus(self.area) and (focused := self.focusWidget()):
            self.area.ensureWidgetVisible(focused)

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._ambient.isActive():
            self._ambient.start()

    def _start_at_top(self) -> None:
        self._follows_end = False
        self.area.verticalScrollBar().setValue(0)

    def _mark_edge(self) -> None:
        self._edge.setVisible(self.area.verticalScrollBar().maximum() > 0)

    def _follow_end(self) -> None:
        """The person's own comment scrolls into view. Nobody else's does."""
        self._follows_end = True
        self._keep_end_in_view()
        QTimer.singleShot(OWN_COMMENT_MS, self, self._stop_following)

    def _keep_end_in_view(self) -> None:
        if self._follows_end:
            bar = self.area.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _stop_following(self) -> None:
        self._follows_end = False


def _width_beside_scroll_bar(skin: Skin) -> int:
    """So that no line breaks differently when the bar comes or goes."""
    return max(skin.px("panel.width") - skin.px("size.scrollbar") - skin.px("stroke.thin"), 1)


def _title(text: str) -> str:
    if not text.strip():
        raise ValueError(
            QCoreApplication.translate("Fields", "A task needs a title. Esc brings back the old one.")
        )
    return text
