"""The window's Import, Export and Back up."""

import os
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QEvent, QObject, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from desktop_board.client import Client, _files
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action, Submenu
from desktop_board.ui.kit.floating import PromptHost
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.sender import Message
from desktop_board.ui.transfer.background import BackgroundCalls

if TYPE_CHECKING:
    from desktop_board.ui.transfer.import_sheet import ImportSheet

Format = Literal["json", "csv", "markdown", "icalendar"]


class TransferActions(QObject):
    def __init__(self, ctx: WindowContext, window: QWidget, overlays: PromptHost) -> None:
        super().__init__(window)
        self._ctx = ctx
        self._window = window
        self._overlays = overlays
        self._calls = BackgroundCalls(ctx, self)
        self._folder = ""
        ctx.requests.import_tasks.connect(self._choose_import)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A file or folder that is dropped on the window is offered for import."""
        if not isinstance(event, QDropEvent):
            return False
        urls = event.mimeData().urls()
        if len(urls) != 1 or not urls[0].isLocalFile() or not self._ctx.state.online:
            return False
        # A move would have the file manager delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._window.activateWindow()
            self._import(os.path.normpath(urls[0].toLocalFile()))
        return True

    def actions(self) -> Iterator[Action]:
        action = partial(Action, "app", menu="app", section="data", enabled=self._ctx.state.online)
        yield action(self.tr("Import…"), self._choose_import, icon="import")
        yield action(self.tr("Import a folder…"), self._choose_folder, icon="folder")
        exports: tuple[tuple[Format, str, str, str], ...] = (
            ("json", "json", self.tr("Everything, as JSON…"), "braces"),
            ("csv", "csv", self.tr("A spreadsheet, as CSV…"), "table"),
            ("markdown", "md", self.tr("A report, as Markdown…"), "file-text"),
            ("icalendar", "ics", self.tr("Deadlines, for a calendar…"), "calendar"),
        )
        for chosen, suffix, text, icon in exports:
            run = partial(self._choose_export, chosen, suffix)
            yield action(text, run, icon=icon, submenu=Submenu(self.tr("Export"), "download"))
        yield action(self.tr("Back up now"), self._back_up, icon="database-backup")

    @cached_property
    def import_sheet(self) -> "ImportSheet":
        from desktop_board.ui.transfer.import_sheet import ImportSheet

        return self._overlays.adopt(ImportSheet(self._ctx, self._window))

    def _choose_import(self) -> None:
        dialog = self._dialog(self.tr("Import tasks"), self._import)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters(
            [
                self.tr("Task files") + " (*.csv *.tsv *.json *.jsonl *.md *.txt *.ics)",
                self.tr("All files") + " (*)",
            ]
        )
        _open(dialog)

    def _choose_folder(self) -> None:
        dialog = self._dialog(self.tr("Import a tool’s or project’s folder"), self._import)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        _open(dialog)

    def _import(self, path: str) -> None:
        self._overlays.make_way(self.import_sheet).begin(path)

    def _choose_export(self, chosen: Format, suffix: str) -> None:
        dialog = self._dialog(self.tr("Export the board"), partial(self._export, chosen))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"board-{self._ctx.times.local(self._ctx.times.now()):%Y-%m-%d}.{suffix}")
        _open(dialog)

    def _export(self, chosen: Format, path: str) -> None:
        def export(client: Client) -> None:
            _files.save_export(path, client.board_export(format=chosen)["content"])

        self._ctx.commands.say(self.tr("Exporting…"))
        self._calls.run(
            export, lambda _: self._saved(self.tr("Exported to {name}"), path), self._ctx.commands.refuse
        )

    def _back_up(self) -> None:
        words = self.tr("Backed up to {name}")
        self._calls.run(
            Client.board_backup, lambda backup: self._saved(words, backup["path"]), self._ctx.commands.refuse
        )

    def _dialog(self, title: str, then: Callable[[str], None]) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        usual = documents if os.path.isdir(documents) else os.path.expanduser("~")
        dialog = QFileDialog(self._window, title, self._folder or usual)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Qt's own translations lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, self.tr("Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, self.tr("Files of type:"))

        def chosen() -> None:
            path = dialog.selectedFiles()[0]
            self._folder = os.path.dirname(path)
            then(path)

        dialog.accepted.connect(chosen)
        return dialog

    def _saved(self, words: str, path: str) -> None:
        folder, name = os.path.split(path)
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(folder))
        self._ctx.commands.said.emit(Message(words.format(name=name), False, self.tr("Open folder"), show))


def _open(dialog: QFileDialog) -> None:
    """Where the desktop has no dialog of its own, Qt's has a list of completions that the theme must fill."""
    dialog.open()
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    if name is not None and (completions := name.completer().popup()) is not None:
        set_part(completions, "completions")
