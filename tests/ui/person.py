"""Uses the window as a person does: events enter at the top, and Qt routes them."""

import asyncio

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier


async def outside_any_task(step):
    """QTest runs Qt's loop, and with it other tasks, which asyncio allows only between tasks."""
    loop = asyncio.get_running_loop()
    done = loop.create_future()

    def run():
        try:
            done.set_result(step())
        except Exception as error:
            done.set_exception(error)

    loop.call_soon(run)
    return await done


class Person:
    def __init__(self, window, settle):
        self.window = window
        self.columns = window.board.columns
        self._settle = settle

    # Looking

    def column(self, status_id):
        return self.columns.column(status_id)

    def titles(self, status_id):
        return [card.task["title"] for card in self.column(status_id).cards.rows]

    def layout(self, task):
        return self.columns.find_card(task["id"])[1].layout

    def words_on(self, task):
        return [text for _, text, _, _ in self.layout(task).texts]

    def rect(self, task):
        """In the window."""
        cards = self.columns.find_card(task["id"])[0].list
        rect = cards.card_rect(cards.cards.row_of(task["id"]))
        return rect.translated(cards.viewport().mapTo(self.window, QPoint()))

    def centre(self, widget):
        return widget.mapTo(self.window, widget.rect().center())

    def button_on(self, task, label):
        button = next(button for button in self.layout(task).buttons if button.label == label)
        return self.rect(task).topLeft() + button.rect.center()

    def tooltip(self, point):
        widget = self.window.childAt(point)
        where = widget.mapFrom(self.window, point)
        QApplication.sendEvent(widget, QHelpEvent(QHelpEvent.Type.ToolTip, where, widget.mapToGlobal(where)))
        return QToolTip.text()

    def tooltips_along(self, widget, rect):
        """The words of each tooltip from the left of a row to its right."""
        points = (
            widget.mapTo(self.window, QPoint(x, rect.center().y()))
            for x in range(rect.left(), rect.right(), 8)
        )
        tips = (QTextDocumentFragment.fromHtml(self.tooltip(point)).toPlainText() for point in points)
        return list(dict.fromkeys(filter(None, tips)))

    @property
    def selected(self):
        task = self.window.board.selection.task
        return task and task["title"]

    @property
    def message(self):
        bar = self.window.overlays.message_bar
        return bar.text.text() if bar.isVisible() else ""

    @property
    def menu(self):
        return QApplication.activePopupWidget()

    # Doing

    async def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            await self._send(QTest.keyClick, combination.key(), combination.keyboardModifiers())

    async def type(self, text):
        for character in text:
            event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, NO_MODIFIER, character)
            QApplication.sendEvent(self.window.focusWidget(), event)
        await self._settle()

    async def hover(self, point):
        await self._send(QTest.mouseMove, point)

    async def click(self, point, modifier=NO_MODIFIER):
        await self.grab(point, modifier)
        await self.let_go(point)

    async def double_click(self, point):
        """The board answers between the two halves, as it does under a real hand."""
        await self.grab(point)
        # Without a stated delay, QTest moves its clock on after a release to rule a double click out.
        for action in (QTest.mouseRelease, QTest.mousePress, QTest.mouseRelease):
            await self._send(action, LEFT, NO_MODIFIER, point, 10)

    async def grab(self, point, modifier=NO_MODIFIER):
        await self.hover(point)
        # The delay is only written into the event's time: it keeps two clicks from being a double one.
        await self._send(QTest.mousePress, LEFT, modifier, point, 1000)

    async def let_go(self, point):
        await self._send(QTest.mouseRelease, LEFT, NO_MODIFIER, point)

    async def lift(self, task, to):
        start = self.rect(task).center()
        await self.grab(start)
        await self.hover(start + QPoint(15, 15))
        await self.hover(to)

    async def drag(self, task, to):
        await self.lift(task, to)
        await self.let_go(to)

    async def right_click(self, point):
        widget = self.window.childAt(point)
        where = widget.mapFrom(self.window, point)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, where, widget.mapToGlobal(where))
        QApplication.sendEvent(widget, event)
        await self._settle()

    def entries(self, menu=None):
        return {action.text(): action for action in (menu or self.menu).actions()}

    async def choose(self, *path):
        menu = top = self.menu
        for text in path[:-1]:
            menu = self.entries(menu)[text].menu()
        entry = self.entries(menu)[path[-1]]
        top.close()
        entry.trigger()
        await self._settle()

    async def _send(self, action, *arguments):
        await outside_any_task(lambda: action(self.window.windowHandle(), *arguments))
        await self._settle()
