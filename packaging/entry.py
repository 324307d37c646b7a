"""The first thing that the frozen program runs."""

import os
import sys

from desktop_board.__main__ import main

# What we start, be it a browser or an agent that runs our hook, must not inherit the bundle's set-up.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")

    # The system's zones, which it keeps up to date, and not those of the Python that built this.
    os.environ.setdefault("PYTHONTZPATH", "/usr/share/zoneinfo")

    # PyInstaller opens the program by name for every import. After an upgrade that is another file, and
    # the first toast or MCP call would read garbage. This name stays with the file that is running.
    if os.path.exists("/proc/self/exe"):
        sys.modules["pyimod02_importers"].pyz_archive._filename = "/proc/self/exe"

sys.exit(main())
