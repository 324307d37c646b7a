from itertools import pairwise

import pytest

from desktop_board.ui.shell.login_offer import LoginOffer


class Login:
    enabled = False
    error = None

    def is_enabled(self):
        return self.enabled

    def set_enabled(self, enabled):
        if self.error:
            raise self.error
        self.enabled = enabled


@pytest.mark.parametrize("accepts", [True, False])
async def test_it_is_offered_at_the_first_reminder_and_never_again(board, ctx, settle, window, accepts):
    login = Login()
    offer = LoginOffer(ctx, login, window)
    task = board.call("task_create", session="user", title="Pay rent")["id"]
    await settle()
    assert offer.strip is None

    board.call("task_remind", session="user", id=task, remindAt="+1h")
    await settle()
    (offer.accept if accepts else offer.decline).click()
    assert (login.enabled, offer.strip) == (accepts, None)

    next_run = LoginOffer(ctx, Login(), window)
    board.advance(hours=1)
    await settle()
    assert (offer.strip, next_run.strip) == (None, None)


async def test_a_failure_is_shown_and_the_offer_stays(board, ctx, settle, window, person):
    login = Login()
    login.error = PermissionError("The autostart folder is read-only")
    offer = LoginOffer(ctx, login, window)
    board.call("task_create", session="user", title="Pay rent", remindAt="+1h")
    await settle()
    offer.accept.click()
    assert person.message == "The autostart folder is read-only"
    assert offer.strip is not None


async def test_it_covers_nothing_and_nothing_covers_it(ctx, window, person, until):
    window.resize(900, 600)
    offer = LoginOffer(ctx, Login(), window)
    await person.press("C")
    await person.type("Pay rent ~+1h")
    await person.press("Shift+Return")
    await until(lambda: offer.strip and offer.strip.y() > window.surfaces.geometry().bottom())
    shown = window.overlays.message_bar, window.overlays.quick_add_bar, offer.strip
    assert all(each.isVisible() for each in shown)
    assert all(upper.geometry().bottom() < lower.y() for upper, lower in pairwise(shown))
