"""The app's icons, as each system reads them."""

import struct
from pathlib import Path

from PySide6.QtGui import QImage, QImageReader

from desktop_board.paths import resource


def sizes_read_by_qt(path: Path):
    reader, sizes = QImageReader(str(path)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        sizes.append(reader.read().width())
    return sorted(sizes)


def test_the_windows_icon_holds_every_size(qapp, tmp_path):
    (tmp_path / "app.ico").write_bytes(Path(resource("icons", "app.ico")).read_bytes())
    assert sizes_read_by_qt(tmp_path / "app.ico") == [16, 20, 24, 32, 40, 48, 64, 128, 256]


def test_the_macos_icon_holds_every_size(qapp, tmp_path):
    content = Path(resource("icons", "app.icns")).read_bytes()
    assert struct.unpack(">4sI", content[:8]) == (b"icns", len(content))
    (tmp_path / "app.icns").write_bytes(content)
    assert sizes_read_by_qt(tmp_path / "app.icns") == [16, 32, 32, 64, 128, 256, 256, 512, 512, 1024]


def test_the_icon_is_drawn_on_a_clear_ground():
    image = QImage(str(Path(__file__).parents[2] / "packaging/linux/icons/64.png"))
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(32, 32).alpha()) == (0, 255)
