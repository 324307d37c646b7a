"""The real program on a real desktop. A launch takes seconds, so each test takes several steps."""

import json
import re
import signal
from pathlib import Path

import pytest

from tests.desktop.x11 import wait_for

MARKUP = "<b>x</b> & <img src=a>"


class OtherProgram:
    """A window that has the keyboard and writes down what it gets."""

    def __init__(self, desktop):
        self._desktop = desktop
        desktop.spawn("xev", "xev", "-name", "Editor", "-event", "keyboard", "-event", "focus")
        [self.window] = wait_for(lambda: desktop.windows("Editor"))
        desktop.activate(self.window)
        self.type("a")
        self._start = len(desktop.output("xev"))

    def type(self, letters):
        self._desktop.run("xdotool", "type", f"{letters}.")
        wait_for(lambda: self._keys().endswith(f"{letters}."))

    def has_kept_the_keyboard(self):
        self.type("still")
        return "FocusOut" not in self._desktop.output("xev")[self._start :]

    def _keys(self):
        return "".join(
            re.findall(r'XmbLookupString gives 1 bytes: \(\w+\) "(.)"', self._desktop.output("xev"))
        )


def open_app(desktop, bridge, *arguments):
    app = desktop.launch(*arguments)
    bridge.wait()
    return app, wait_for(desktop.windows)[0]


def check_clean_quit(desktop, app, bridge):
    assert app.wait(60) == 0, desktop.output("app")
    assert desktop.output("app") == ""
    assert not Path(bridge.home, "bridge.json").exists()


@pytest.mark.fault(21)
@pytest.mark.fault(26)
def test_a_reminder_toasts_from_the_tray_and_its_click_and_buttons_work(desktop, bridge):
    desktop.start_tray()
    desktop.start_toast_daemon()
    app, window = open_app(desktop, bridge)
    wait_for(desktop.tray_icon)
    desktop.close_window(window)
    wait_for(lambda: not desktop.windows())
    editor = OtherProgram(desktop)

    asked = bridge.call("POST", "/tasks", "claude", title="Posting raises no toast")["id"]
    bridge.call("POST", f"/tasks/{asked}/claim", "claude")
    bridge.call("POST", f"/tasks/{asked}/question", "claude", text=MARKUP, options=["Per key", "Per IP"])
    wait_for(lambda: bridge.events("toast_shown"))
    assert desktop.toast_count() == 1
    assert editor.has_kept_the_keyboard()

    desktop.press_toast_button("Per IP")
    assert wait_for(lambda: bridge.events("question_answered"))[0]["data"]["text"] == "Per IP"
    wait_for(lambda: desktop.toast_count() == 0)
    assert desktop.windows() == []

    reminded = bridge.post(MARKUP, remindAt="+1s")
    wait_for(lambda: len(bridge.events("toast_shown")) == 2)
    assert editor.has_kept_the_keyboard()
    desktop.click_toast()
    [window] = wait_for(desktop.windows)
    wait_for(lambda: desktop.focused() == window)
    # Delete acts on the open card, which shows from outside which one the click opened.
    # The window has the keyboard a moment before its card does, so the key may have to be pressed again.

    def delete_open_card():
        seq = bridge.call("GET", "/events?limit=1")["lastSeq"]
        if not bridge.events("task_deleted"):
            desktop.run("xdotool", "key", "Delete")
            bridge.call("GET", f"/events?after={seq}&kind=task_deleted&wait=5")
        return bridge.events("task_deleted")

    assert wait_for(delete_open_card)[0]["taskId"] == reminded
    wait_for(lambda: len(desktop.closed_toasts()) == 2)
    drawn = "\n".join(toast["message"] for toast in desktop.closed_toasts())
    assert drawn.count("&lt;b&gt;x&lt;/b&gt; &amp; &lt;img src=a&gt;") == 2

    app.send_signal(signal.SIGTERM)
    check_clean_quit(desktop, app, bridge)


@pytest.mark.fault(21)
@pytest.mark.fault(22)
def test_with_no_tray_or_toast_daemon_nothing_is_out_of_reach(desktop, bridge):
    app, window = open_app(desktop, bridge, "--hidden")
    wait_for(lambda: desktop.is_minimised(window))
    editor = OtherProgram(desktop)

    task = bridge.post("Water the plants", remindAt="+1s")
    [shown] = wait_for(lambda: bridge.events("toast_shown"))
    assert "no notification service" in shown["data"]["why"]
    toast = wait_for(lambda: desktop.run("xdotool", "search", "--onlyvisible", "--name", "^Notification$"))
    assert editor.has_kept_the_keyboard()
    height = int(re.search(r"Height: (\d+)", desktop.run("xwininfo", "-id", toast))[1])
    desktop.click(toast, 40, height - 28)
    wait_for(lambda: bridge.task(task)["statusId"] == "done")
    assert editor.has_kept_the_keyboard()

    desktop.close_window(window)
    wait_for(lambda: desktop.is_minimised(window))
    desktop.start_tray()
    wait_for(desktop.tray_icon)

    desktop.activate(window)
    desktop.run("xdotool", "key", "ctrl+q")
    check_clean_quit(desktop, app, bridge)


@pytest.mark.fault(23)
def test_killed_and_then_launched_twice_at_once_there_is_one_core_and_one_window(desktop, bridge):
    killed, _ = open_app(desktop, bridge)
    task = bridge.post("Survives")
    killed.kill()
    wait_for(lambda: not desktop.windows())

    launches = [desktop.launch(name=name) for name in ("first", "second")]
    [left] = wait_for(lambda: [launch for launch in launches if launch.poll() is not None])
    [stayed] = [launch for launch in launches if launch is not left]
    assert left.returncode == 0
    bridge.wait()
    assert len(wait_for(desktop.windows)) == 1
    assert json.loads(Path(bridge.home, "bridge.json").read_text())["pid"] == stayed.pid
    assert bridge.task(task)["title"] == "Survives"

    assert desktop.launch("stop", name="stop").wait(60) == 0
    assert stayed.wait(60) == 0
    assert desktop.output("first") == desktop.output("second") == ""


@pytest.mark.fault(23)
def test_a_window_attaches_to_a_headless_core_and_can_take_over_from_it(desktop, bridge):
    desktop.start_tray()
    core = desktop.launch("serve", name="serve")
    bridge.wait()
    app = desktop.launch("--hidden")
    wait_for(lambda: bridge.call("POST", "/app/show", "user")["shown"])
    [window] = wait_for(desktop.windows)
    core.terminate()
    assert core.wait(60) == 0

    desktop.close_window(window)
    wait_for(lambda: not desktop.windows())
    assert desktop.launch(name="second").wait(60) == 0
    assert len(wait_for(desktop.windows)) == 1

    # The tray's menu starts with "Start the board" while there is no core.
    desktop.run("xdotool", "mousemove", "--window", wait_for(desktop.tray_icon), "8", "8", "click", "3")
    wait_for(desktop.has_open_menu)
    desktop.run("xdotool", "key", "Down", "Return")
    bridge.wait()
    assert json.loads(Path(bridge.home, "bridge.json").read_text())["pid"] == app.pid

    app.send_signal(signal.SIGINT)
    check_clean_quit(desktop, app, bridge)


def test_a_bad_setting_is_named_on_stderr_and_in_a_window(desktop, bridge):
    app = desktop.launch(env={"DESKTOP_BOARD_LEASE_MINUTES": "soon"})
    [window] = wait_for(lambda: desktop.windows("could not start"))
    desktop.close_window(window)
    assert app.wait(60) == 1
    assert "lease_minutes cannot be 'soon'" in desktop.output("app")
    assert "Traceback" not in desktop.output("app")
