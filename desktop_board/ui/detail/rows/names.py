"""The fields that are names, picked from those in use or typed anew: project, assignee and tags."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy

from desktop_board.domain.folding import fold_accents
from desktop_board.domain.names import name_key, split_tags
from desktop_board.ui import reads
from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.picked import PendingList, PickedRow
from desktop_board.ui.kit.labels import Chip
from desktop_board.ui.kit.layouts import FlowLayout, clear
from desktop_board.ui.kit.names import display_name
from desktop_board.ui.kit.picker import Option
from desktop_board.ui.kit.skin import MUTED
from desktop_board.ui.wire import Facets, value_of

MOST_OPTIONS = 100


def named_options(
    query: str,
    chosen: Sequence[str],
    offered: Sequence[str],
    icon: str,
    label_of: Callable[[str], str] = str,
    color_of: Callable[[str], str | QColor] = lambda _: MUTED,
) -> list[Option]:
    """Names that hold `query`, an exact one first; then `query` itself, if it is new."""
    wanted, exact = fold_accents(query), name_key(query)
    names = [name for name in dict.fromkeys([*chosen, *offered]) if wanted in fold_accents(label_of(name))]
    names.sort(key=lambda name: name_key(label_of(name)) != exact)
    options = [
        Option(name, label_of(name), icon, color_of(name), name in chosen) for name in names[:MOST_OPTIONS]
    ]
    if query and not (names and name_key(label_of(names[0])) == exact):
        label = QCoreApplication.translate("Fields", "Use “{name}”").format(name=query)
        options.append(Option(query, label, "plus"))
    return options


class _FacetRow(PickedRow):
    def __init__(self, source: OpenTask, name: str, facet: str, icon: str, placeholder: str) -> None:
        super().__init__(source, name)
        self._facet, self.icon, self._placeholder = facet, icon, placeholder
        self._in_use: list[str] = []
        self.put(self.button)

    def edit(self) -> None:
        picker = self.open_picker(
            self._placeholder, QCoreApplication.translate("Fields", "Type a name to add it.")
        )
        self.ctx.link.read(picker, reads.FACET_LIST, {}, self._take_facets)

    def label_of(self, name: str) -> str:
        return name

    def named_options(self, query: str, chosen: Sequence[str], offered: Sequence[str] = ()) -> list[Option]:
        names = [*offered, *self._in_use]
        return named_options(query, chosen, names, self.icon, self.label_of, self.color_of)

    def color_of(self, name: str) -> str | QColor:
        return MUTED

    def _take_facets(self, facets: Facets) -> None:
        self._in_use = value_of(facets, self._facet)
        self.list_options()


class _SingleNameRow(_FacetRow):
    field: str
    nobody: str

    def offered(self) -> list[str]:
        return []

    def refresh(self) -> None:
        if name := value_of(self.task, self.field):
            self.button.show_value(self.label_of(name))
            self.button.set_icon(self.icon, self.color_of(name))
        else:
            self.button.show_placeholder(self.nobody)

    def list_options(self) -> None:
        if self.editor:
            query, current = self.editor.query, value_of(self.task, self.field)
            options = self.named_options(query, [current] if current else [], self.offered())
            none = [Option(None, self.nobody, "circle-slash")] if current and not query else []
            self.editor.show_options(options + none, query)

    def pick(self, value: object) -> None:
        if value == value_of(self.task, self.field):
            self.close_editor()
        else:
            fields = {"clear": [self.field]} if value is None else {self.field: value}
            picker = self.editor
            self.save(fields, self.say, lambda _: self.close_editor() if self.editor is picker else None)


class ProjectRow(_SingleNameRow):
    field = "project"

    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Project")
        placeholder = QCoreApplication.translate("Fields", "Find or name a project…")
        super().__init__(source, name, "projects", "folder", placeholder)
        self.nobody = self.tr("No project")

    def color_of(self, name: str) -> str | QColor:
        return self.ctx.projects.color(name)


class AssigneeRow(_SingleNameRow):
    field = "assignee"

    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Assignee")
        placeholder = QCoreApplication.translate("Fields", "Find or name an assignee…")
        super().__init__(source, name, "assignees", "user", placeholder)
        self.nobody = self.tr("Nobody")

    def label_of(self, name: str) -> str:
        return display_name(name)

    def offered(self) -> list[str]:
        return self.ctx.state.assignable_names()

    def is_relevant(self) -> bool:
        return bool(self.task["assignee"]) and not self.task["claim"] and self.is_editable()

    def is_editable(self) -> bool:
        return bool(self.task["type"] != "session")


class TagsRow(_FacetRow):
    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Tags")
        super().__init__(
            source, name, "tags", "tag", QCoreApplication.translate("Fields", "Find or name a tag…")
        )
        self._shown: list[str] | None = None
        self._chosen = PendingList(self, "tags")
        self._chips = FlowLayout(self.skin, pad=("button.padding", "panel.chip-inset"))
        self.button.setLayout(self._chips)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.skin.bind(self.button, lambda button: button.setMinimumHeight(self.skin.px("size.control")))

    def refresh(self) -> None:
        tags = self.task["tags"]
        if tags == self._shown:
            return
        self._shown = tags
        clear(self._chips)
        for tag in tags:
            chip = Chip(tag)
            chip.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._chips.addWidget(chip)
        self.button.show_placeholder("" if tags else self.tr("Add tags"))
        self.button.setAccessibleDescription(", ".join(tags))
        self.list_options()

    def list_options(self) -> None:
        if self.editor:
            query = self.editor.query
            options = self.named_options(query.lstrip("#"), self._chosen.values())
            self.editor.show_options(options, query)

    def pick(self, value: object) -> None:
        chosen = self._chosen.values()
        if value in chosen or value in self._in_use:
            self._chosen.toggle(value)
        else:
            self._chosen.change_to([*chosen, *split_tags(str(value))])
