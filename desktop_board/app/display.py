"""Opens the screen, or says why there is none. Left alone, Qt aborts the process in that case."""

import os
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

# Qt tries a list of platforms in turn. This one needs and shows nothing, so landing on it means failure.
LAST_RESORT = "minimal"

PACKAGES = """\
Install the libraries that Qt needs:
  Debian, Ubuntu: sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 \
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libgssapi-krb5-2
  Fedora: sudo dnf install libglvnd-egl libglvnd-glx fontconfig dbus-libs glib2 \
libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms
  Arch: sudo pacman -S libglvnd fontconfig dbus glib2 \
libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"""


class NoDisplay(Exception):
    """No window can be shown. The message names the cause and what to do."""


def open_display() -> "QApplication":
    """The application object, connected to a screen that works."""
    platforms = _platforms() if os.name == "posix" and sys.platform != "darwin" else None
    os.environ["QT_API"] = "pyside6"  # qasync obeys it, and other tools export their own choice.
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 has no plug-in for this input method, which also answers as ibus.
        os.environ.setdefault("QT_IM_MODULES", "wayland;fcitx;ibus")
    try:
        import PySide6.QtNetwork  # noqa: F401 (needed next, and it links to libraries of its own)
        from PySide6.QtCore import qInstallMessageHandler

        from desktop_board.app.qt_application import QtApplication
    except ImportError as error:
        raise NoDisplay(_missing_library(error)) from error
    if platforms is None:
        return QtApplication(sys.argv[:1])

    # Qt blames libxcb-cursor for every failure, even a wrong DISPLAY; ours is the only explanation given.
    qInstallMessageHandler(lambda *_: None)
    try:
        app = QtApplication([*sys.argv[:1], "-platform", f"{platforms};{LAST_RESORT}"])
    finally:
        qInstallMessageHandler(None)
    if app.platformName() == LAST_RESORT:
        app.shutdown()
        raise NoDisplay(_diagnosis(platforms))
    return app


def _platforms() -> str:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen
    variables = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    found = [platform for platform, variable in variables.items() if os.environ.get(variable)]
    if not found:
        raise NoDisplay("There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.")
    return ";".join(found)


def _diagnosis(platforms: str) -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    folder = os.path.join(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for platform in platforms.split(";"):
        plugin = os.path.join(folder, f"libq{platform}.so")
        try:
            if os.path.exists(plugin):
                ctypes.CDLL(plugin)
        except OSError as error:
            return _missing_library(error)
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    tried = ", ".join(f"{name}={os.environ[name]}" for name in variables if os.environ.get(name))
    return f"There is no display that answers ({tried})."


def _missing_library(error: Exception) -> str:
    library = re.search(r"lib[\w+.-]+\.so[.\d]*", str(error))
    if library is None:
        return f"Qt could not be loaded: {error}"
    return f"The window needs the system library {library.group()}, which could not be loaded.\n{PACKAGES}"
