"""Getting about the board by keyboard, moving the selected card, and folding columns."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from desktop_board.ui.board.cards import PAGE
from desktop_board.ui.board.column import Column
from desktop_board.ui.board.view import BoardView
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.actions import Action
from desktop_board.ui.selected import CTRL, SHIFT

ROWS_IN_A_LEAP = 8


class BoardActions(QObject):
    def __init__(self, ctx: WindowContext, board: BoardView, open_card_menu: Callable[[], None]) -> None:
        super().__init__(board)
        self._ctx = ctx
        self._board = board
        self._columns = board.columns
        self._selection = board.selection
        self._open_card_menu = open_card_menu

    def actions(self) -> Iterator[Action]:
        yield from self._selecting()
        yield from self._moving()
        yield from self.for_column(self._selection.column() if self._board.isVisible() else None)
        folded = [column for column in self._columns.all if column.is_folded and self._board.isVisible()]
        for column in folded:
            unfold = partial(self._columns.set_folded, column.status_id, False)
            yield Action(
                "column",
                self.tr("Unfold {column}").format(column=column.label),
                unfold,
                (),
                "unfold-horizontal",
            )
        unfold_all = partial(self._unfold, folded)
        yield Action(
            "column",
            self.tr("Unfold all columns"),
            unfold_all,
            ("]",),
            "unfold-horizontal",
            enabled=bool(folded),
        )

    def for_column(self, column: Column | None) -> Iterator[Action]:
        status_id, label = (column.status_id, column.label) if column else ("", "")
        yield Action(
            "column",
            self.tr("Add a task to {column}").format(column=label),
            partial(self._board.add_requested.emit, status_id),
            ("Shift+C",),
            "plus",
            enabled=bool(column),
            menu="column",
            help_text=self.tr("Add a task to this column"),
        )
        yield Action(
            "column",
            self.tr("Select all in {column}").format(column=label),
            partial(self._board.select_all, [column] if column else []),
            ("Ctrl+Shift+A",),
            "list-checks",
            enabled=bool(column and not column.is_folded),
            menu="column",
            help_text=self.tr("Select all in this column"),
        )
        is_folded = bool(column and column.is_folded)
        yield Action(
            "column",
            (self.tr("Unfold {column}") if is_folded else self.tr("Fold {column}")).format(column=label),
            partial(self._columns.set_folded, status_id, not is_folded),
            () if is_folded else ("[",),
            "unfold-horizontal" if is_folded else "fold-horizontal",
            enabled=bool(column),
            menu="column",
            help_text=self.tr("Fold this column"),
        )

    def _selecting(self) -> Iterator[Action]:
        near, far = self.tr("Select a card"), self.tr("Jump")
        everything = PAGE * PAGE
        for text, key, columns, rows in (
            (near, "Left", -1, 0),
            (near, "Up", 0, -1),
            (near, "Down", 0, 1),
            (near, "Right", 1, 0),
            (far, "PgUp", 0, -ROWS_IN_A_LEAP),
            (far, "PgDown", 0, ROWS_IN_A_LEAP),
            (far, "Home", 0, -everything),
            (far, "End", 0, everything),
        ):
            step = partial(self._selection.step, columns, rows)
            yield Action("select", text, step, (key,), is_listed=False)
            # The key sheet would be long with all of these, so it names those that stand for the rest.
            for name, modifier, words in (
                ("Shift", SHIFT, self.tr("Select more")),
                ("Ctrl", CTRL, self.tr("Move on and keep the selection")),
            ):
                keys, is_shown = (f"{name}+{key}",), key in ("Up", "Down")
                yield Action(
                    "select", words, partial(step, modifier), keys, is_listed=False, is_in_help=is_shown
                )
        yield Action("select", self.tr("The card's menu"), self._open_card_menu, (".",), is_listed=False)

    def _moving(self) -> Iterator[Action]:
        place = self._selection.place() if self._board.isVisible() else None
        for text, key, icon, run in (
            (self.tr("Move the card left"), "Alt+Left", "arrow-left", partial(self._move_across, -1)),
            (self.tr("Move the card up"), "Alt+Up", "arrow-up", partial(self._move_along, -1)),
            (self.tr("Move the card down"), "Alt+Down", "arrow-down", partial(self._move_along, 1)),
            (self.tr("Move the card right"), "Alt+Right", "arrow-right", partial(self._move_across, 1)),
        ):
            yield Action(
                "move", text, run, (key,), icon, enabled=bool(place), help_text=self.tr("Move the card")
            )
        to_top = partial(self._move_along, -place[1] if place else 0)
        yield Action(
            "move",
            self.tr("Move the card to the top"),
            to_top,
            ("Alt+Home",),
            "arrow-up-to-line",
            enabled=bool(place),
        )

    def _move_along(self, rows: int) -> None:
        if self._ctx.selected.ids:
            self._move_selected_along(rows)
        elif place := self._selection.place():
            cards, row = place[0].cards.rows, place[1]
            if rows and 0 <= row + rows < len(cards):
                other = cards[row + rows].task["id"]
                before, after = (other, None) if rows < 0 else (None, other)
                self._ctx.commands.move(cards[row].task, place[0].status_id, before, after)

    def _move_selected_along(self, rows: int) -> None:
        """Those in the keyboard's column gather beyond the next card."""
        if not (rows and (column := self._selection.column())):
            return
        ids, selected = column.cards.ids, self._ctx.selected
        if at := [row for row, task_id in enumerate(ids) if task_id in selected]:
            row = max(at[0] + rows, 0) if rows < 0 else at[-1] + rows
            if row < len(ids) and ids[row] not in selected:
                beside = ("before" if rows < 0 else "after", ids[row])
                self._ctx.bulk.move([ids[each] for each in at], column.status_id, beside)

    def _move_across(self, columns: int) -> None:
        """To the same height in the next open column, so that the card stays in view."""
        place, unfolded = self._selection.place(), self._columns.unfolded()
        if place is None or not 0 <= (index := unfolded.index(place[0]) + columns) < len(unfolded):
            return
        (source, row), target = place, unfolded[index]
        if self._ctx.selected.ids:
            self._ctx.bulk.move(list(self._ctx.selected.ids), target.status_id)
            return
        top = source.list.card_rect(row).top()
        below = (card.task["id"] for _, card, rect in target.list.in_view() if rect.center().y() > top)
        self._ctx.commands.move(source.cards.rows[row].task, target.status_id, before=next(below, None))

    def _unfold(self, columns: list[Column]) -> None:
        for column in columns:
            self._columns.set_folded(column.status_id, False)
