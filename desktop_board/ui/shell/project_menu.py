"""The project switcher, whose menu also changes a project: its colour, its audience and its name."""

from functools import partial

from desktop_board.domain.names import name_key
from desktop_board.ui import reads
from desktop_board.ui.context import WindowContext
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.color_flyout import ColorFlyout
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.inputs import LineInput
from desktop_board.ui.kit.labels import ErrorLabel, Label
from desktop_board.ui.kit.layouts import STRETCH, row, stack
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.refusals import refusal_text
from desktop_board.ui.wire import Project, ProjectList


class ProjectButton(Button):
    def __init__(self, ctx: WindowContext) -> None:
        super().__init__(ctx.skin, part="button-ghost")
        self._ctx = ctx
        self.set_trailing_icon("chevron-down")
        self.setAccessibleName(self.tr("Project"))
        ctx.skin.bind(self, lambda button: button.setMaximumWidth(ctx.skin.px("toolbar.project-width")))
        self.clicked.connect(lambda: ctx.link.read(self, reads.PROJECT_LIST, {}, self._offer, latest="menu"))
        ctx.state.filters_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        project = self._ctx.state.filters.get("project")
        self.set_text(project or self.tr("All projects"))
        self.set_look("color.accent" if project else None)

    def _offer(self, reply: ProjectList) -> None:
        state, menu, projects = self._ctx.state, Menu(self._ctx.skin, self), reply["projects"]
        key = name_key(state.filters.get("project"))
        menu.add(self.tr("All projects"), partial(state.set_filters, project=None), "layers", checked=not key)
        menu.addSeparator()
        for project in projects:
            name = project["name"]
            choose = partial(state.set_filters, project=name)
            icon = "folder-lock" if project["personal"] else "folder"
            menu.add(name, choose, icon, self._ctx.projects.color(name), checked=name_key(name) == key)
        if not projects:
            menu.addAction(self.tr("Write +name in a new task to start a project")).setEnabled(False)
        elif chosen := next((each for each in projects if name_key(each["name"]) == key), None):
            menu.addSeparator()
            self._add_changes(menu, chosen, projects)
        else:
            menu.addSeparator()
            menu.addAction(self.tr("Choose a project to change it here")).setEnabled(False)
        menu.open_under(self)

    def _add_changes(self, menu: Menu, project: Project, projects: list[Project]) -> None:
        name, personal = project["name"], bool(project["personal"])
        menu.add(self.tr("Colour…"), partial(self._ask_color, project), "palette")
        switch = partial(self._ask_audience, project, not personal)
        menu.add(self.tr("Personal"), switch, "eye-off", checked=personal)
        review = partial(self._ctx.commands.set_project, name, {"review": not project["review"]})
        menu.add(self.tr("Needs your review"), review, "scan-eye", checked=project["review"])
        others = [each["name"] for each in projects if each is not project]
        menu.add(
            self.tr("Rename or merge…"), lambda: RenameFlyout(self._ctx, self, name, others).open(), "pencil"
        )

    def _ask_color(self, project: Project) -> None:
        def pick(color: str) -> None:
            fields = {"color": color} if color else {"clear": ["color"]}
            self._ctx.commands.set_project(project["name"], fields)

        flyout = ColorFlyout(self._ctx.skin, self, "folder", project["color"])
        flyout.picked.connect(pick)
        flyout.open()

    def _ask_audience(self, project: Project, personal: bool) -> None:
        AudienceFlyout(self._ctx, self, project["name"], personal).open()


class AudienceFlyout(Flyout):
    def __init__(self, ctx: WindowContext, anchor: Button, name: str, personal: bool) -> None:
        skin = ctx.skin
        super().__init__(skin, anchor)
        if personal:
            question = self.tr("New tasks in {name} will be only for you. Hide its other tasks too?")
            hint = self.tr("An agent keeps a task that it holds.")
        else:
            question = self.tr("Agents may take new tasks in {name}. Hand over its open tasks too?")
            hint = self.tr("Finished tasks stay as they are.")
        self.setAccessibleName(question.format(name=name))
        self.only_new = Button(skin, self.tr("Only new tasks"))
        self.with_tasks = Button(skin, self.tr("Change its tasks too"), "button-primary")
        title = Label(question.format(name=name), style="body-medium", wrap=True)
        words = stack(skin, title, Label(hint, "muted", "small", wrap=True), gap="space.xxs")
        self.setLayout(stack(skin, words, row(skin, STRETCH, self.only_new, self.with_tasks), pad="space.md"))

        def choose(with_tasks: bool) -> None:
            ctx.commands.set_project(name, {"personal": personal, "withTasks": with_tasks})
            self.dismiss()

        self.only_new.clicked.connect(lambda: choose(False))
        self.with_tasks.clicked.connect(lambda: choose(True))


class RenameFlyout(Flyout):
    def __init__(self, ctx: WindowContext, anchor: Button, name: str, others: list[str]) -> None:
        skin = ctx.skin
        super().__init__(skin, anchor)
        self._ctx, self._name = ctx, name
        self._others = {name_key(other): other for other in others}
        self.box = LineInput(skin)
        self.box.setAccessibleName(self.tr("New name"))
        self.button = Button(skin, "", "button-primary")
        self.hint = Label("", "muted", "small", wrap=True)
        self.refusal = ErrorLabel()
        self.setLayout(stack(skin, row(skin, self.box, self.button), self.hint, self.refusal, pad="space.md"))
        self.box.textChanged.connect(self._explain)
        self.box.setText(name)
        self.box.selectAll()
        self.box.returnPressed.connect(self._rename)
        self.button.clicked.connect(self._rename)

    def _explain(self, text: str) -> None:
        if other := self._others.get(name_key(text.strip())):
            hint = self.tr("Its tasks and folders move into {name}.").format(name=other)
        else:
            hint = self.tr("Type another project's name to merge the two.")
        self.hint.setText(hint)
        self.button.set_text(self.tr("Merge") if other else self.tr("Rename"))
        self.button.setEnabled(bool(text.strip()))
        self.refusal.clear()

    def _rename(self) -> None:
        if new := self.box.text().strip():
            self._ctx.commands.set_project(
                self._name,
                {"rename": new},
                then=lambda _: self.dismiss(),
                refused=lambda refusal: self.refusal.say(refusal_text(refusal)),
                owner=self,
            )
