"""What can be done with an agent: the one selected in the Agents view, or the one that holds a card."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from desktop_board.domain.session_state import is_listed
from desktop_board.ui.agents.request_card import ALLOW_KEY, DENY_KEY
from desktop_board.ui.agents.terminal import TERMINAL_KEY
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action, Submenu
from desktop_board.ui.kit.session_states import state_color, state_label, state_of
from desktop_board.ui.shell.surfaces import Surfaces
from desktop_board.ui.wire import TaskRow, is_finished

if TYPE_CHECKING:
    from desktop_board.ui.views.agents.view import AgentsView


class AgentActions(QObject):
    def __init__(self, ctx: WindowContext, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self._ctx = ctx
        self._surfaces = surfaces

    @property
    def view(self) -> "AgentsView | None":
        return cast("AgentsView", self._surfaces.views["agents"]) if self._surfaces.view == "agents" else None

    def actions(self) -> Iterator[Action]:
        yield from self._in_view()
        if requests := self._ctx.state.requests:
            show = partial(self._ctx.requests.open_request.emit, requests[0]["session"])
            yield Action("app", self.tr("Show the next request"), show, (), "shield-question-mark")
        view = self._surfaces.task_view
        current = view.current_task() if view and self._surfaces.view != "archive" else None
        yield from self._on_card(current.task if current and not self._ctx.selected_count else None)

    def _in_view(self) -> Iterator[Action]:
        view = self.view
        card = view.selected if view else None
        # The request's card takes these keys itself. The palette would cover what is being allowed.
        for text, key in ((self.tr("Allow once"), ALLOW_KEY), (self.tr("Deny…"), DENY_KEY)):
            yield Action("agent", text, _nothing, (key,), enabled=False)
        is_live, has_task = bool(card and card.is_live), bool(card and card.session["taskId"])
        for text, run, key, icon, enabled in (
            (self.tr("Reply…"), card and card.write_reply, "R", "reply", is_live),
            (self.tr("Give a task…"), card and card.give_task, "T", "list-plus", is_live),
            (
                self.tr("Go to terminal"),
                card and card.go_to_terminal,
                TERMINAL_KEY,
                "square-terminal",
                is_live,
            ),
            (self.tr("Review, or see changes"), card and card.open_review, "V", "file-diff", bool(card)),
            (self.tr("Open its task"), card and card.open_task, "Return", "panel-right-open", has_task),
            (
                self.tr("Unfold its last message"),
                card and card.fold_message,
                "Space",
                "text-align-start",
                is_live,
            ),
            (
                self.tr("Show or hide agents that have ended"),
                view and view.ended.click,
                "E",
                "rotate-ccw-clock",
                bool(view),
            ),
        ):
            yield Action("agent", text, run or _nothing, (key,), icon, enabled=enabled)

    def _on_card(self, task: TaskRow | None) -> Iterator[Action]:
        state, in_menu = self._ctx.state, partial(Action, "card", menu="card", section="agent")
        holder = state.holder(task) if task else None
        go = partial(self._ctx.commands.go_to_terminal, holder["id"] if holder else "")
        yield in_menu(self.tr("Go to terminal"), go, (TERMINAL_KEY,), "square-terminal", enabled=bool(holder))
        if task and holder:
            reply = partial(self._reply, holder["id"])
            yield in_menu(self.tr("Reply to the agent…"), reply, (), "reply")
        if not task or is_finished(task) or task["session"] or (task["claim"] and not task["offered"]):
            return
        live = [session for session in state.sessions if is_listed(state_of(session))]
        for session in sorted(
            live,
            key=lambda each: (each["state"] not in ("idle", "in_review"), each["project"] != task["project"]),
        ):
            yield in_menu(
                f"{session['name']} · {state_label(state_of(session))}",
                partial(self._ctx.agent_commands.give, session, task),
                icon="bot",
                color=state_color(state_of(session)),
                submenu=Submenu(self.tr("Give to"), "send"),
            )

    def _reply(self, session_id: str) -> None:
        self._surfaces.show_view("agents")
        if self.view:
            self.view.reply_to(session_id)


def _nothing() -> None:
    pass
