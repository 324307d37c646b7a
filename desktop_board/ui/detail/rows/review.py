"""A task's review, links, branch and commits in the panel."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_board.ui.detail.open_task import OpenTask
from desktop_board.ui.detail.rows.base import FieldRow
from desktop_board.ui.detail.rows.choices import ChoiceFieldRow
from desktop_board.ui.detail.rows.work import LIKE_A_BUTTON, CopiedRow
from desktop_board.ui.kit.buttons import Button, IconButton
from desktop_board.ui.kit.inputs import LineInput
from desktop_board.ui.kit.labels import ElidedLabel
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.link_buttons import LinkButtons
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.picker import Option
from desktop_board.ui.wire import has_changes


class NeedsReviewRow(ChoiceFieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Review", "a noun"), "needsReview")

    def options(self) -> list[Option]:
        return [
            Option(True, self.tr("Needs your review"), "scan-eye"),
            Option(False, self.tr("As its project says"), "check"),
        ]

    def is_relevant(self) -> bool:
        return self.task["needsReview"]

    def is_editable(self) -> bool:
        return self.task["type"] != "session"


class LinksRow(FieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Links"))
        self.links = LinkButtons(self.skin)
        self.input = LineInput(self.skin, self.tr("Paste a link…"))
        self.more = IconButton(self.skin, "ellipsis", self.tr("Add or remove a link"), small=True)
        self.put(stack(self.skin, self.links, self.input, gap="space.xs", pad=LIKE_A_BUTTON), self.more)
        self.input.returnPressed.connect(self._add)
        self.more.clicked.connect(self._offer)
        source.switched.connect(self.input.clear)

    def refresh(self) -> None:
        links = self.task["links"]
        self.links.show_links(links)
        self.more.setVisible(bool(links))
        self.input.setVisible(not links or self.has_draft() or self.input.hasFocus())

    def edit(self) -> None:
        self.input.show()
        self.input.setFocus()

    def has_draft(self) -> bool:
        return bool(self.input.text())

    def is_relevant(self) -> bool:
        return bool(self.task["links"])

    def is_editable(self) -> bool:
        return True

    def _add(self) -> None:
        if url := self.input.text().strip():
            self.save({"links": [*self.task["links"], url]}, done=lambda _: self.input.clear())

    def _offer(self) -> None:
        menu, links = Menu(self.skin, self), self.task["links"]
        menu.add(self.tr("Add a link…"), self.edit, "plus")
        for url in links:
            others = {"links": [each for each in links if each != url]}
            text = self.tr("Remove {link}").format(link=url.partition("://")[2])
            menu.add(text, partial(self.save, others), "x")
        menu.open_under(self.more)


class BranchRow(CopiedRow):
    def __init__(self, source: OpenTask) -> None:
        name = QCoreApplication.translate("Fields", "Branch")
        super().__init__(source, name, QCoreApplication.translate("Fields", "Copy the branch's name"), "body")

    def text(self) -> str:
        work = self.task["work"]
        return (work["branch"] if work else None) or ""

    def refresh(self) -> None:
        self.value.setText(self.text())


class ChangesRow(FieldRow):
    def __init__(self, source: OpenTask) -> None:
        super().__init__(source, QCoreApplication.translate("Fields", "Commits"))
        self.value = ElidedLabel(tone="secondary", style="mono")
        self.button = Button(self.skin, self.tr("See changes"), icon="file-diff", small=True)
        self.put(row(self.skin, self.value, STRETCH, pad=LIKE_A_BUTTON), self.button)
        self.button.clicked.connect(lambda: self.ctx.requests.open_review.emit(source.id))

    def refresh(self) -> None:
        work = self.task["work"]
        commits = filter(None, (work["baseCommit"], work["headCommit"]) if work else ())
        self.value.setText("..".join(dict.fromkeys(each[:7] for each in commits)))

    def is_relevant(self) -> bool:
        return has_changes(self.task)
