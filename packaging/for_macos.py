"""The app bundle, signed ad hoc, in a disk image."""

import platform
import shutil
import subprocess
from pathlib import Path

import notices

from desktop_board import __version__
from desktop_board.app.shortcut import TITLE
from desktop_board.paths import APP_NAME


def package(frozen: Path, work: Path) -> list[Path]:
    volume = work / "volume"
    volume.mkdir()
    app = (frozen / f"{TITLE}.app").rename(volume / f"{TITLE}.app")
    # The notification centre takes toasts only from a signed bundle. "-" signs without a certificate.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(Path(__file__).with_name("macos") / "Read me.txt", volume)
    shutil.copy(work / notices.FILE_NAME, volume)
    image = work / f"{APP_NAME}-{__version__}-macos-{platform.machine()}.dmg"
    options = ["-volname", TITLE, "-fs", "HFS+", "-format", "ULFO"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)
    return [image]
