"""A new task from one line, showing what it understood before Enter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from desktop_board.domain import quick_choices
from desktop_board.domain.quick_add import QuickAdd, SpanKind, parse_quick_add
from desktop_board.domain.quick_choices import Rewrite
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.inputs import typing_pause
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.pasting import no_images, pastes_image
from desktop_board.ui.refusals import UNREACHABLE, Refusal, refusal_text
from desktop_board.ui.shell.quick_add.line import QuickLine
from desktop_board.ui.shell.quick_add.offers import Offer, OfferRow
from desktop_board.ui.shell.quick_add.posts import Entry, QuickPosts
from desktop_board.ui.shell.quick_add.preview import LinePreview
from desktop_board.ui.shell.quick_add.timing import Timing, TimingQuery
from desktop_board.ui.wire import Facets, Params, Visibility, given

MOST_PASTED_LINES = 200


class QuickAddForm(QWidget):
    finished = Signal()
    wanted = Signal()
    """A refused line has come back, and must be seen."""

    def __init__(self, ctx: WindowContext, *, standalone: bool = False) -> None:
        """A `standalone` form is not about the project that the window happens to show."""
        super().__init__()
        skin = ctx.skin
        self._ctx, self._standalone = ctx, standalone
        self._status_id = "todo"
        self._planned_on: str | None = None
        self._chosen_personal: bool | None = None
        self._asked: Params | None = None
        self._previewed_personal = True
        self._phrases: tuple[str | None, str | None] = (None, None)
        self._timing: Timing | None = None
        self._failure: tuple[SpanKind, Refusal] | None = None
        self._names: Mapping[str, Sequence[str]] = {}
        self._refused: list[tuple[Entry, Refusal]] = []
        self._posts = QuickPosts(ctx, self)
        self.offers = OfferRow(skin)
        self.line = QuickLine(skin, self.offers.take_key)
        self.line.setAccessibleName(self.tr("New task"))
        self.line.setPlaceholderText(self.tr("What needs doing?"))
        self.refusal = ErrorLabel()
        self.audience = Button(skin, small=True)
        self.audience.setToolTip(self.tr("Switch between you alone and agents too"))
        self.preview = LinePreview(ctx)
        self._keys = Label("", "muted", "small")
        foot = row(skin, self.audience, STRETCH, self._keys, pad=(None, "space.xxs", None, None))
        parts = (self.line, self.preview, self.offers, self.refusal, foot)
        self.setLayout(stack(skin, *parts, pad=("space.lg", "space.md")))
        self._pause = typing_pause(self, self._preview_time)
        draft = "lone-task" if standalone else "new-task"
        self.line.setPlainText(ctx.drafts.get(draft))
        self.line.textChanged.connect(lambda: ctx.drafts.keep(draft, self.line.toPlainText()))
        self.line.textChanged.connect(self._read_line)
        self.line.cursorPositionChanged.connect(self._show_offers)
        self.line.entered.connect(self._add)
        self.audience.clicked.connect(self._switch_audience)
        self._posts.refused.connect(self._take_back)

    def begin(self, status_id: str = "todo", planned_on: str | None = None) -> None:
        """A line that was left with Esc is still there, selected, to be finished or typed over."""
        self._status_id, self._planned_on = status_id, planned_on
        if not self.isVisible():
            self.line.selectAll()
            # The line may be typed over, and a switch to public was not meant for another task.
            if not (self._chosen_personal and self.line.toPlainText()):
                self._chosen_personal = None
            self._previewed_personal = True
        self._phrases, self._asked, self._timing, self._failure = (None, None), None, None, None
        self._ctx.link.read(self, reads.FACET_LIST, {}, self._take_names, latest="names")
        self._read_line()

    def focus_line(self) -> None:
        self.line.setFocus(Qt.FocusReason.OtherFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pastes_image(event):
            self.refusal.say(no_images())
        else:
            event.ignore()

    def _take_names(self, facets: Facets) -> None:
        self._names = {
            "tags": facets["tags"],
            "projects": facets["projects"],
            "assignees": facets["assignees"],
        }
        self._show_offers()

    def _entry(self) -> Entry:
        project = None if self._standalone else self._ctx.state.filters.get("project")
        chosen = self._chosen_personal
        shown = self._previewed_personal if chosen is None else chosen
        return Entry(self.line.toPlainText(), self._status_id, project, self._planned_on, chosen, shown)

    def _preview_audience(self, parsed: QuickAdd, entry: Entry) -> None:
        def answered(preview: Visibility) -> None:
            if preview["personal"] != self._previewed_personal:
                self._previewed_personal = preview["personal"]
                self._show()

        rings = self._timing.fields.keys() & {"remindAt", "recurrence"} if self._timing else parsed.remind_at
        asked = given(project=parsed.project or entry.project, assignee=parsed.assignee, reminder=bool(rings))
        if asked != self._asked:
            self._asked = asked
            self._ctx.link.read(self, reads.VISIBILITY_PREVIEW, asked, answered, latest="audience")

    def _switch_audience(self) -> None:
        self._chosen_personal = not self._entry().shown_personal
        self._show()

    def _read_line(self) -> None:
        parsed = parse_quick_add(self.line.toPlainText())
        self.refusal.clear()
        if (parsed.remind_at, parsed.due_on) != self._phrases:
            self._phrases, self._timing, self._failure = (parsed.remind_at, parsed.due_on), None, None
        if any(self._phrases) and not self._timing:
            self._pause.start()
        self._show()

    def _preview_time(self) -> None:
        asked = self._phrases

        def resolved(timing: Timing) -> None:
            if asked == self._phrases:
                self._timing = timing
                self._show()

        def failed(kind: SpanKind, refusal: Refusal) -> None:
            if asked == self._phrases and refusal.code != UNREACHABLE:
                self._failure = kind, refusal
                # Pasted lines are offered as tasks of their own, whatever they mean when joined.
                is_offered = self._readings() or self.line.pasted_lines()[1:]
                self.refusal.say("" if is_offered else refusal_text(refusal))
                self._show()

        TimingQuery(self._ctx, self, parse_quick_add(self.line.toPlainText()), resolved, failed).start()

    def _show(self) -> None:
        entry = self._entry()
        parsed = parse_quick_add(entry.line)
        self._preview_audience(parsed, entry)
        self.preview.show_line(
            parsed, entry, self._timing, is_asking=any(self._phrases) and not self._failure
        )
        is_personal = entry.shown_personal
        self.audience.set_text(self.tr("Only you") if is_personal else self.tr("Agents may take this"))
        self.audience.set_icon("eye-off" if is_personal else "bot", None if is_personal else "color.accent")
        self._show_offers()

    def _readings(self) -> list[Rewrite]:
        line = self.line.toPlainText()
        parsed = parse_quick_add(line)
        if self._failure is None or (parsed.remind_at, parsed.due_on) != self._phrases:
            return []
        kind, details = self._failure[0], self._failure[1].details
        repeats = details.get("key") == "start_ambiguous"
        return quick_choices.readings(line, parsed, kind, details.get("readings", ()), repeats=repeats)

    def _show_offers(self) -> None:
        line, lines, question = self.line.toPlainText(), self.line.pasted_lines(), ""
        put = self.line.rewrite
        if 1 < len(lines) <= MOST_PASTED_LINES:
            text = self.tr("Add {count} tasks, one for each line").format(count=len(lines))
            offers = [Offer(text, "list-plus", partial(self._submit, lines, False))]
        elif names := quick_choices.completions(line, self.line.typed_up_to(), self._names):
            offers = [Offer(each.value, None, partial(put, each)) for each in names]
        elif readings := self._readings():
            question = self.tr("Which do you mean?")
            offers = [
                Offer(self._ctx.times.reading(each.value), None, partial(put, each)) for each in readings
            ]
        elif time := quick_choices.offered_time(line, parse_quick_add(line)):
            offers = [Offer(time.value[1:], "flag" if time.value[0] == "^" else "bell", partial(put, time))]
        else:
            offers = []
        self.offers.show_offers(offers, question)
        self.preview.setVisible(not (offers and self.preview.is_hint))
        keys = [self.tr("↑↓ choose")] * (len(offers) > 1) + [self.tr("Tab takes it")] * bool(offers)
        keys += [self.tr("Enter adds")] * (not self._readings())
        self._keys.setText(" · ".join([*keys, self.tr("Esc closes")]))

    def _add(self, go_on: bool) -> None:
        line = self.line.toPlainText()
        if not parse_quick_add(line).title:
            self.refusal.say(self.tr("Give the task a title.") if line.strip() else "")
        elif not self._readings():
            self._submit([line], go_on)

    def _submit(self, lines: list[str], go_on: bool) -> None:
        if not self._ctx.state.online:
            self.refusal.say(refusal_text(Refusal(UNREACHABLE)))
            return
        entry = self._entry()
        # The line is free at once, for quick hands; it comes back if the board refuses it.
        self.line.clear()
        if not go_on:
            self._chosen_personal = None
            self.finished.emit()
        self._posts.add([replace(entry, line=line) for line in lines])
        self._bring_back()

    def _take_back(self, entry: Entry, refusal: Refusal) -> None:
        self._refused.append((entry, refusal))
        self._bring_back()

    def _bring_back(self) -> None:
        if self._refused and not self.line.toPlainText():
            entry, refusal = self._refused.pop(0)
            self.begin(entry.status_id, entry.planned_on)
            self.wanted.emit()
            self._chosen_personal = entry.chosen_personal
            self.line.rewrite(Rewrite("", entry.line, len(entry.line)))
            self.refusal.say("" if refusal.code == "time_ambiguous" else refusal_text(refusal))
