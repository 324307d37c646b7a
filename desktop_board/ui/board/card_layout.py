"""A card laid out for one width: where each word, icon and button goes. Painting only replays it."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor

from desktop_board.domain.search import Subject, match_spans
from desktop_board.ui.board.card_content import CardContent, Holder
from desktop_board.ui.kit.marks import SHOWN_TAGS, Mark
from desktop_board.ui.kit.names import without_folder
from desktop_board.ui.kit.search_marks import match_rects, on_match
from desktop_board.ui.kit.skin import MUTED, Skin
from desktop_board.ui.kit.text_metrics import SHOWN_CHARACTERS, TextMetrics

TITLE_LINES = 2
NOTE_LINES = 2
QUESTION_LINES = 4


@dataclass(frozen=True)
class CardButton:
    """An answer to the card's question, or, with no `answer`, its next step."""

    rect: QRect
    label: str
    answer: str | None = None


@dataclass
class CardLayout:
    """Fonts, colours and radii are token names; places are relative to the card's corner."""

    content: CardContent
    width: int
    height: int = 0
    texts: list[tuple[QPoint, str, str, str]] = field(default_factory=list)
    boxes: list[tuple[QRect, int, str | QColor]] = field(default_factory=list)
    matches: list[QRect] = field(default_factory=list)
    icons: list[tuple[QRect, str, str]] = field(default_factory=list)
    buttons: list[CardButton] = field(default_factory=list)
    tips: list[tuple[QRect, str]] = field(default_factory=list)

    def button_at(self, point: QPoint) -> CardButton | None:
        return next((button for button in self.buttons if button.rect.contains(point)), None)

    def tip_at(self, point: QPoint) -> str:
        return next((tip for rect, tip in self.tips if rect.contains(point)), "")


def card_metrics(skin: Skin) -> dict[str, TextMetrics]:
    return {
        font: TextMetrics(skin.font(font)) for font in ("font.small", "font.small-medium", "font.body-medium")
    }


def lay_out(
    content: CardContent, width: int, skin: Skin, metrics_by_font: dict[str, TextMetrics]
) -> CardLayout:
    return _Typesetter(content, width, skin, metrics_by_font).layout


class _Typesetter:
    def __init__(
        self, content: CardContent, width: int, skin: Skin, metrics_by_font: dict[str, TextMetrics]
    ) -> None:
        self.layout = CardLayout(content, width)
        self._skin = skin
        self._metrics_by_font = metrics_by_font
        self._small = metrics_by_font["font.small"]
        self._left = skin.px("card.padding")
        self._width = width - 2 * self._left
        self._gap = skin.px("card.row-gap")
        self._row = max(skin.px("chip.height"), self._small.height)
        self._y = self._left - skin.px("stroke.thin")

        self._step(content)
        if content.parent:
            self._mark(self._left, content.parent)
            self._y += self._row
        color = "color.text.secondary" if content.is_finished else "card.text"
        self._paragraph(content.title, "font.body-medium", color, TITLE_LINES)
        if content.holder:
            self._holder(content.holder)
        if content.progress is not None:
            self._progress(content.progress)
        if content.note:
            lines = QUESTION_LINES if content.options else NOTE_LINES
            self._paragraph(content.note, "font.small", "color.text.secondary", lines)
        if content.options:
            self._options(content.options)
        self._last_row(content)
        self.layout.height = self._y + self._row + self._left - skin.px("stroke.thin")

    def _text(self, x: int, text: str, font: str, color: str, height: int = 0) -> int:
        metrics = self._metrics_by_font[font]
        baseline = self._y + ((height or self._row) + metrics.cap_height + 1) // 2
        self.layout.texts.append((QPoint(x, baseline), text, font, color))
        return x + metrics.width(text)

    def _mark_matches(self, whole: str, subject: Subject | None, lines: int = 1) -> None:
        """In the last lines that were set, which show `whole` or its start."""
        if not (self.layout.content.search and subject and lines):
            return
        whole, offset = " ".join(whole[:SHOWN_CHARACTERS].split()), 0
        spans = match_spans(self.layout.content.search, whole, subject)
        for number in range(-lines, 0) if spans else ():
            baseline, line, font, color = self.layout.texts[number]
            self.layout.texts[number] = baseline, line, font, on_match(color)
            metrics = self._metrics_by_font[font].font_metrics
            self.layout.matches += match_rects(baseline, line, spans, metrics, offset)
            offset += len(line) + whole.startswith(" ", offset + len(line))

    def _centred(self, x: int, width: int, height: int) -> QRect:
        return QRect(x, self._y + (self._row - height + 1) // 2, width, height)

    def _step(self, content: CardContent) -> None:
        side, inset = self._skin.px("size.control-sm"), self._skin.px("space.sm")
        rect = QRect(self.layout.width - inset - side, inset, side, side)
        self.layout.buttons.append(CardButton(rect, content.step.label))
        self.layout.tips.append((rect, content.step.label))

    def _paragraph(self, text: str, font: str, color: str, most_lines: int) -> None:
        metrics, top = self._metrics_by_font[font], self._y
        height = max(self._row, metrics.height + self._skin.px("space.xxs"))
        lines = metrics.wrap(text, self._width, most_lines)
        step, is_hidden = self.layout.buttons[0].rect, lines != [] and lines[-1].endswith("…")
        for line in lines:
            end = self._text(self._left, line, font, color, height)
            is_hidden |= self._y < step.bottom() and end > step.left()
            self._y += height
        self._mark_matches(text, "text", len(lines))
        if is_hidden:
            self.layout.tips.append((QRect(self._left, top, self._width, self._y - top), text))
        self._y += self._gap

    def _holder(self, holder: Holder) -> None:
        dot = self._skin.px("size.dot")
        self.layout.boxes.append((self._centred(self._left, dot, dot), dot, holder.color))
        room = self._width - dot - 2 * self._gap
        name_room = max(room // 3, room - self._small.width(holder.state))
        metrics = self._metrics_by_font["font.small-medium"]
        fits = metrics.width(holder.name) <= name_room
        name = metrics.elide(holder.name if fits else without_folder(holder.name), name_room)
        x = self._text(self._left + dot + self._gap, name, "font.small-medium", "color.text.secondary")
        self._mark_matches(holder.name, "assignee")
        x += self._gap
        self._text(x, self._small.elide(holder.state, self._left + self._width - x + 1), "font.small", MUTED)
        tip = f"{holder.name} {holder.state}"
        self.layout.tips.append((self._centred(self._left, self._width, self._row), tip))
        self._y += self._row + self._gap

    def _progress(self, percent: int) -> None:
        height = self._skin.px("card.progress-height")
        self._y += self._skin.px("space.xxs")
        for share, color in ((100, "card.progress-track"), (percent, "card.progress-fill")):
            bar = QRect(self._left, self._y, self._width * share // 100, height)
            self.layout.boxes.append((bar, height, color))
        self._y += height + self._gap + self._skin.px("space.xxs")

    def _options(self, options: tuple[str, ...]) -> None:
        metrics = self._metrics_by_font["font.small-medium"]
        height, padding = self._skin.px("size.control-sm"), self._skin.px("button.padding")
        x = self._left
        for option in options:
            label = metrics.elide(option, self._width - 2 * padding)
            width = metrics.width(label) + 2 * padding
            if x > self._left and x + width > self._left + self._width:
                x, self._y = self._left, self._y + height + self._gap
            rect = QRect(x, self._y, width, height)
            self.layout.buttons.append(CardButton(rect, label, option))
            self.layout.tips.append((rect, option))
            x += width + self._gap
        self._y += height + self._gap

    def _last_row(self, content: CardContent) -> None:
        advance, between = self._small.width, self._skin.px("space.sm")
        label = " · ".join(filter(None, [content.number, content.project]))
        marks = sum(self._mark_width(mark) + self._gap for mark in content.marks)
        chips = self._chips(content.tags, SHOWN_TAGS)
        notes = sum(self._mark_width(note) + between for note in content.notes)
        dot = self._skin.px("size.dot")
        # The dot stands where the label has " · ".
        around_dot = between + dot + self._skin.px("space.xs")
        room = self._width - marks - (around_dot - advance(" · ") if content.project else 0)
        if advance(label) + self._chips_width(chips) + notes <= room or self._is_brief(content.notes, notes):
            x = self._left + self._width - notes + between
            for note in content.notes:
                x = self._mark(x, note) + between
            room -= notes
        else:
            self._own_rows(content.notes)

        # When it is tight, tags give way to a count, and then the project is cut.
        shortest_label = min(advance(label), advance(content.number) + self._width // 4)
        for shown in range(SHOWN_TAGS, -1, -1):
            chips = self._chips(content.tags, shown)
            if (advance(label) if shown > 1 else shortest_label) + self._chips_width(chips) <= room:
                break
        cut = self._small.elide(label, room - self._chips_width(chips) + 1)
        x = self._text(self._left, content.number, "font.small", MUTED)
        self._mark_matches(content.number, "number")
        if len(cut) > len(content.number) + 4:
            self.layout.boxes.append((self._centred(x + between, dot, dot), dot, content.project_color))
            x = self._text(x + around_dot, cut.partition(" · ")[2], "font.small", MUTED)
            self._mark_matches(content.project, "project")
        self.layout.tips.append((self._centred(self._left, x - self._left, self._row), label))
        for number, chip in enumerate(chips):
            x = self._chip(x + self._gap, chip, ", ".join(content.tags))
            if number < shown:
                self._mark_matches(content.tags[number], "tag")
        for mark in content.marks:
            x = self._mark(x + self._gap, mark)

    def _is_brief(self, notes: tuple[Mark, ...], width: int) -> bool:
        """A bare age or percentage would look lost on a row of its own."""
        return not any(note.icon for note in notes) and width <= self._width // 2

    def _own_rows(self, notes: tuple[Mark, ...]) -> None:
        x = self._left
        for note in notes:
            if x > self._left and x + self._mark_width(note) > self._left + self._width:
                x, self._y = self._left, self._y + self._row + self._gap
            x = self._mark(x, note) + self._skin.px("space.md")
        self._y += self._row + self._gap

    def _chips(self, tags: tuple[str, ...], shown: int) -> list[str]:
        chips = [self._small.elide(tag, self._width // 3) for tag in tags[:shown]]
        return [*chips, f"+{len(tags) - shown}"] if len(tags) > shown else chips

    def _chips_width(self, chips: list[str]) -> int:
        around = 2 * self._skin.px("chip.padding") + self._gap
        return sum(self._small.width(chip) + around for chip in chips)

    def _chip(self, x: int, text: str, tip: str) -> int:
        padding = self._skin.px("chip.padding")
        end = self._text(x + padding, text, "font.small", "chip.text") + padding
        rect = self._centred(x, end - x, self._row)
        self.layout.boxes.append((rect, self._skin.px("chip.radius"), "chip.background"))
        self.layout.tips.append((rect, tip))
        return end

    def _mark_width(self, mark: Mark) -> int:
        icon = self._skin.px("size.icon") if mark.icon else 0
        gap = self._skin.px("space.xs") if mark.icon and mark.text else 0
        return min(self._width, icon + gap + self._small.width(mark.text))

    def _mark(self, x: int, mark: Mark) -> int:
        width = self._mark_width(mark)
        self.layout.tips.append((self._centred(x, width, self._row), mark.meaning))
        indent = 0
        if mark.icon:
            side = self._skin.px("size.icon")
            self.layout.icons.append((self._centred(x, side, side), mark.icon, mark.color))
            indent = side + self._skin.px("space.xs")
        if mark.text:
            self._text(x + indent, self._small.elide(mark.text, width - indent + 1), "font.small", mark.color)
            self._mark_matches(mark.text, mark.subject)
        return x + width
