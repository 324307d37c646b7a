"""Opens what floats over the window, loading each when first wanted, and hands the keyboard back."""

from functools import cached_property
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import ActionList
from desktop_board.ui.kit.floating import Prompt, SomePrompt
from desktop_board.ui.sender import Message, Takeover
from desktop_board.ui.shell.quick_add.reveal import NewTaskRevealer
from desktop_board.ui.shell.surfaces import Surfaces

if TYPE_CHECKING:
    from desktop_board.ui.shell.help import HelpSheet
    from desktop_board.ui.shell.message_bar import MessageBar
    from desktop_board.ui.shell.palette import Palette
    from desktop_board.ui.shell.quick_add.bars import QuickAddBar, StandaloneQuickAdd
    from desktop_board.ui.shell.takeover import TakeoverSheet


class Overlays(QObject):
    def __init__(self, ctx: WindowContext, actions: ActionList, surfaces: Surfaces, window: QWidget) -> None:
        super().__init__(window)
        self._ctx = ctx
        self._actions = actions
        self._surfaces = surfaces
        self._window = window
        self._prompts: list[Prompt] = []
        self._focused_before: QWidget | None = None
        self._message: Message | None = None
        NewTaskRevealer(ctx, surfaces)
        ctx.commands.said.connect(self._say)
        ctx.requests.standalone_quick_add.connect(lambda: self.standalone_quick_add.begin())

    @cached_property
    def message_bar(self) -> "MessageBar":
        from desktop_board.ui.shell.message_bar import MessageBar

        surfaces = self._surfaces
        bar = MessageBar(
            self._ctx.skin, surfaces.centre, lambda: surfaces.review.verdict if surfaces.review else None
        )
        bar.closed.connect(lambda: self._surfaces.focus_centre() if bar.action.hasFocus() else None)
        return bar

    @cached_property
    def quick_add_bar(self) -> "QuickAddBar":
        from desktop_board.ui.shell.quick_add.bars import QuickAddBar

        bar = self.adopt(QuickAddBar(self._ctx, self._surfaces))
        self.message_bar.above = bar
        bar.moved.connect(self.message_bar.place)
        return bar

    @cached_property
    def standalone_quick_add(self) -> "StandaloneQuickAdd":
        from desktop_board.ui.shell.quick_add.bars import StandaloneQuickAdd

        bar = StandaloneQuickAdd(self._ctx)
        # It has no parent, or it would bring the window up with it.
        self.destroyed.connect(bar.deleteLater)
        return bar

    @cached_property
    def palette_sheet(self) -> "Palette":
        from desktop_board.ui.shell.palette import Palette

        return self.adopt(Palette(self._ctx, self._actions, self._window))

    @cached_property
    def help_sheet(self) -> "HelpSheet":
        from desktop_board.ui.shell.help import HelpSheet

        return self.adopt(HelpSheet(self._ctx.skin, self._actions, self._window))

    @cached_property
    def takeover_sheet(self) -> "TakeoverSheet":
        from desktop_board.ui.shell.takeover import TakeoverSheet

        return self.adopt(TakeoverSheet(self._ctx, self._window))

    def quick_add(self, status_id: str = "todo", planned_on: str | None = None) -> None:
        if self._surfaces.view == "today":
            planned_on = planned_on or self._ctx.times.today().isoformat()
        self.make_way(self.quick_add_bar).begin(status_id, planned_on)

    def palette(self) -> None:
        if self.palette_sheet.isVisible():
            self.palette_sheet.dismiss()
        else:
            view = self._surfaces.task_view
            current = view and view.current_task()
            self.make_way(self.palette_sheet).begin(current.task if current else None)

    def help(self) -> None:
        self.make_way(self.help_sheet).begin()

    def ask_takeover(self, takeover: Takeover) -> None:
        self.make_way(self.takeover_sheet).ask(takeover)

    def offer(self) -> Message | None:
        """The message on show, so that its button can be reached from the palette too."""
        return self._message if self._message and self.message_bar.isVisible() else None

    def close_prompts(self) -> bool:
        """Whether one was open."""
        shown = [prompt for prompt in self._prompts if not prompt.isHidden()]
        for prompt in shown:
            prompt.dismiss()
        return bool(shown)

    def adopt(self, prompt: SomePrompt) -> SomePrompt:
        self._prompts.append(prompt)
        prompt.closed.connect(lambda: self._give_focus_back(prompt))
        return prompt

    def make_way(self, prompt: SomePrompt) -> SomePrompt:
        if prompt.isHidden():
            self.close_prompts()
            self._focused_before = self._window.focusWidget()
        return prompt

    def _give_focus_back(self, prompt: Prompt) -> None:
        before, focused = self._focused_before, self._window.focusWidget()
        if focused and not prompt.isAncestorOf(focused):
            return
        if before and shiboken6.isValid(before) and before.isVisible():
            before.setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self._surfaces.focus_centre()

    def _say(self, message: Message) -> None:
        self._message = message
        self.message_bar.say(message, self._surfaces.board.card_on_screen(message.task_id))
