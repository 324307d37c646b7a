"""The review view. It reads one task's changes, and one file's patch at a time."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.focus import holds_focus
from desktop_board.ui.kit.labels import ElidedLabel
from desktop_board.ui.kit.layouts import STRETCH, divider, row, stack
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.review.diff_view import DiffView
from desktop_board.ui.review.document import Document
from desktop_board.ui.review.draft import Draft
from desktop_board.ui.review.sidebar import Sidebar
from desktop_board.ui.review.verdict_bar import VerdictBar
from desktop_board.ui.wire import ChangedFile, Changes, Session, TaskDetail, TaskRow, has_changes, task_of
from desktop_board.ui.wording import from_key

_parser = ThreadPoolExecutor(1, "diff")


class ReviewView(QWidget):
    closed = Signal()
    _parsed = Signal(int, object)
    _lexer_loaded = Signal()

    def __init__(self, ctx: WindowContext) -> None:
        super().__init__()
        self._ctx = ctx
        skin = ctx.skin
        self.task_id = 0
        self.task: TaskDetail | None = None
        self.changes: Changes | None = None
        # Counts the files asked for, so that a late one is not shown.
        self._asked = 0
        self._arrive_at = 0
        self.draft = Draft(ctx.drafts, self)
        self.sidebar = Sidebar(ctx, self.draft)
        self.files = self.sidebar.files
        self.path = ElidedLabel(style="body-medium")
        self.path.cut_in_middle()
        self.on_file = IconButton(skin, "message-square-plus", self.tr("Comment on this file"))
        self.reload = IconButton(skin, "refresh-cw", self.tr("Read the changes again"))
        self.folder = Button(skin, self.tr("Open folder"), "button-ghost", "folder-open")
        self.terminal = Button(skin, self.tr("Go to terminal"), "button-ghost", "square-terminal")
        self.diff = DiffView(skin, self.draft)
        self.verdict = VerdictBar(ctx, self.draft)
        buttons = (self.on_file, self.reload, self.folder, self.terminal)
        header = row(skin, self.path, STRETCH, *buttons, gap="space.xs", pad=("space.xl", "space.sm"))
        main = stack(skin, header, divider(), self.diff, divider(), self.verdict, gap=None)
        main.setStretchFactor(self.diff, 1)
        self.setLayout(row(skin, self.sidebar, main, gap=None))
        self.setFocusProxy(self.diff)
        self.setAccessibleName(self.tr("Review", "a noun"))

        self.sidebar.back.clicked.connect(self.closed)
        self.sidebar.next.clicked.connect(lambda: self.step_review(1))
        self.sidebar.since.toggled.connect(self._read_changes)
        self.files.chosen.connect(self._read_file)
        self.on_file.clicked.connect(lambda: self.diff.comment(on_file=True))
        self.reload.clicked.connect(self._read_changes)
        self.folder.clicked.connect(self._open_folder)
        self.terminal.clicked.connect(self._go_to_terminal)
        self.verdict.decided.connect(self.closed)
        self._parsed.connect(self._show_file, Qt.ConnectionType.QueuedConnection)
        self._lexer_loaded.connect(self.diff.highlight, Qt.ConnectionType.QueuedConnection)
        ctx.state.tasks_touched.connect(self._follow)
        ctx.state.tasks_removed.connect(self._follow_removal)
        for signal in (ctx.state.sessions_changed, ctx.state.notices_changed):
            signal.connect(self._refresh)

    @property
    def others(self) -> list[int]:
        """The other tasks that are handed in."""
        waiting = (task_of(notice) for notice in self._ctx.state.notices if notice["kind"] == "review")
        return sorted(each for each in waiting if each != self.task_id)

    def open_task(self, task_id: int) -> None:
        self.task_id, self.task, self.changes = task_id, None, None
        self._asked += 1
        self.verdict.show_task(None)
        self.files.show_changes([], [])
        self.path.clear()
        self.diff.show_document(Document(), self.tr("Reading the changes…"))
        self.draft.load(task_id)
        self.sidebar.since.setChecked(False)
        self._read_task()

    def step_review(self, step: int) -> None:
        others = self.others[::step]
        if others:
            self.open_task(next((each for each in others if (each - self.task_id) * step > 0), others[0]))

    def step_change(self, step: int) -> None:
        """After a file's last change comes the next file's first."""
        if not self.diff.step_change(step) and self.files.step(step):
            self._arrive_at = step

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setFixedWidth(min(self._ctx.skin.px("review.sidebar-width"), self.width() // 3))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and holds_focus(self.verdict.text):
            self.diff.setFocus()
        else:
            event.ignore()

    def _read_task(self) -> None:
        params = reads.without_comments(self.task_id)
        self._ctx.link.read(self, reads.TASK_SHOW, params, self._take_task, self._refused, latest="task")

    def _take_task(self, task: TaskDetail) -> None:
        before, self.task = self.task, task
        self._refresh()
        if before is None or (before["work"], before["review"]) != (task["work"], task["review"]):
            self._read_changes()
        else:
            self.verdict.show_task(task)

    def _read_changes(self) -> None:
        if self.task is not None:
            self._ctx.link.read(
                self, reads.TASK_CHANGES, self._params(), self._take_changes, self._refused, latest="changes"
            )

    def _take_changes(self, changes: Changes) -> None:
        if self.task is None:
            return
        self.changes = changes
        # A comment is never out of sight, even on a file that is no longer among the changes.
        missing = {place.path for place in self.draft.comments} - {file["path"] for file in changes["files"]}
        unchanged = [
            ChangedFile(path=path, oldPath=None, status="modified", added=0, removed=0, note=None)
            for path in sorted(missing)
        ]
        self.files.show_changes(changes["files"] + unchanged, changes["commits"])
        # Only now, so that a verdict is on the round that is on the screen.
        self.verdict.show_task(self.task)
        self._refresh()
        self._read_file()

    def _read_file(self) -> None:
        file, changes = self.files.file, self.changes
        self._asked += 1
        self._arrive_at, asked = 0, self._asked
        if changes is None:
            return
        self.on_file.setVisible(file is not None)
        if file is None:
            self.path.clear()
            self.diff.show_document(Document(), from_key(changes["note"]) or self.tr("No file has changed."))
        elif file["note"] or file not in changes["files"]:
            self._show_file(asked, Document(file["path"]))
        else:
            since = self.sidebar.since.isChecked()
            self._ctx.link.read(
                self,
                reads.TASK_CHANGES,
                {**self._params(), "path": file["path"]},
                lambda reply: _parser.submit(self._parse, asked, file["path"], reply["patch"] or "", since),
                self._refused,
                latest="file",
            )

    def _parse(self, asked: int, path: str, patch: str, since: bool) -> None:
        """On the thread."""
        with suppress(RuntimeError):  # The window has gone meanwhile.
            if asked == self._asked:
                document = Document(path, patch, since_last_round=since)
                self._parsed.emit(asked, document)
                document.load_lexer()
                self._lexer_loaded.emit()

    def _show_file(self, asked: int, document: Document) -> None:
        if asked != self._asked or (file := self.files.file) is None:
            return
        remarks = self.task["remarks"]["comments"] if self.task and self.task["remarks"] else []
        self.path.setText(f"{file['oldPath']} → {file['path']}" if file["oldPath"] else file["path"])
        earlier = [each for each in remarks if each["path"] == file["path"]]
        self.diff.show_document(document, from_key(file["note"]), earlier)
        if self._arrive_at and document.changes:
            self.diff.go_to(document.changes[0 if self._arrive_at > 0 else -1])

    def _params(self) -> dict[str, object]:
        return {"id": self.task_id, "sinceLastRound": self.sidebar.since.isChecked()}

    def _refused(self, refusal: Refusal) -> None:
        self.diff.show_document(Document(), refusal_text(refusal))

    def _refresh(self) -> None:
        if self.task is not None and self.isVisible():
            self.sidebar.show_task(self.task, self.changes)
            self.sidebar.next.setVisible(bool(self.others))
            self.reload.setVisible(self.task["claim"] is not None)
            self.folder.setVisible(bool(self._folder()))
            self.terminal.setVisible(self._session() is not None)

    def _follow(self, tasks: list[TaskRow]) -> None:
        if self.isVisible() and any(task["id"] == self.task_id for task in tasks):
            self._read_task()

    def _follow_removal(self, task_ids: list[int]) -> None:
        if self.isVisible() and self.task_id in task_ids:
            self._read_task()

    def _session(self) -> Session | None:
        work = self.task["work"] if self.task else None
        return self._ctx.state.session(work["session"] if work else None)

    def _folder(self) -> str:
        work = self.task["work"] if self.task else None
        return work["folder"] or "" if work and self.task and has_changes(self.task) else ""

    def _open_folder(self) -> None:
        # An agent chose the path. The desktop would run a program or, on a Mac, an application's folder.
        folder = os.path.realpath(self._folder())
        if os.path.isdir(folder) and not os.path.exists(os.path.join(folder, "Contents", "Info.plist")):
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        else:
            self._ctx.commands.say(self.tr("That folder is gone, or is not one to open."))

    def _go_to_terminal(self) -> None:
        if session := self._session():
            self._ctx.commands.go_to_terminal(session["id"])
