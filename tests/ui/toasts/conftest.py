import pytest

from desktop_board.ui.toasts.toaster import Toaster


class Service:
    """Stands in for the desktop's notification service, which tests/desktop runs for real."""

    def __init__(self):
        self.rung = []
        self.open = []
        self.error = None

    async def show(self, toast):
        if self.error:
            raise self.error
        self.rung.append(toast)
        self.open.append(toast)

    async def close(self, toast):
        if toast in self.open:
            self.open.remove(toast)

    async def disconnect(self):
        pass

    def titles(self):
        return [toast.title for toast in self.rung]

    def press(self, label):
        [action] = [action for action in self.open[-1].actions if action.label == label]
        action.run()


@pytest.fixture(autouse=True)
def _no_gathering(monkeypatch):
    monkeypatch.setattr("desktop_board.ui.toasts.toaster.GATHER_SECONDS", 0)


@pytest.fixture
def service():
    return Service()


@pytest.fixture
async def toaster(ctx, service):
    toaster = Toaster(ctx, service)
    yield toaster
    await toaster.close()


@pytest.fixture
def rest(toaster, settle, until):
    """`await rest()`: the toaster has seen every notice and the clock as they are now, and has reported."""

    async def rested():
        await settle()
        toaster.refresh()
        await until(lambda: toaster.idle)
        await settle()

    return rested
