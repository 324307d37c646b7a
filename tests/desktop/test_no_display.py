import signal
import sys

import pytest

pytestmark = [pytest.mark.fault(25), pytest.mark.skipif(sys.platform != "linux", reason="X11 is Linux's")]


def serves_and_says(headless, bridge, env):
    app = headless.launch(env=env)
    bridge.wait()
    assert bridge.task(bridge.post("Still works"))["title"] == "Still works"
    app.send_signal(signal.SIGTERM)
    assert app.wait(60) == 0
    said = headless.output("app")
    assert "Running without a window" in said
    return said


def test_without_a_display_it_says_so_and_serves(headless, bridge):
    assert "neither DISPLAY nor WAYLAND_DISPLAY is set" in serves_and_says(headless, bridge, {})


def test_a_display_that_has_gone_is_not_blamed_on_a_library(headless, bridge):
    gone = str(headless.folder / "gone")
    said = serves_and_says(headless, bridge, {"WAYLAND_DISPLAY": gone})
    assert f"no display that answers (WAYLAND_DISPLAY={gone})" in said
    assert "libxcb" not in said


@pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libEGL.so.1", "libgssapi_krb5.so.2"])
def test_a_library_that_cannot_be_loaded_is_named_with_the_packages(headless, bridge, library):
    (headless.folder / library).touch()
    env = {"DISPLAY": str(headless.folder / "gone"), "LD_LIBRARY_PATH": str(headless.folder)}
    said = serves_and_says(headless, bridge, env)
    assert f"needs the system library {library}" in said
    assert "apt install libegl1" in said
