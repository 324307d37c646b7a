import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import QFrame, QScrollBar

from desktop_board.ui.kit.labels import Label
from desktop_board.ui.kit.layouts import row
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.parts import set_part
from desktop_board.ui.kit.skin import Skin
from desktop_board.ui.kit.system_look import SystemLook


def colors(**values):
    return {"color": {name: {"$value": value} for name, value in values.items()}}


def share_of(widget, color):
    image = widget.grab().toImage()
    points = [(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)]
    return sum(image.pixelColor(x, y) == QColor(color) for x, y in points) / len(points)


async def test_a_changed_token_reaches_frames_menus_scroll_bars_and_the_palette(
    qapp, skin, save_theme, until
):
    save_theme(colors(accent="#3366e6"))
    skin.configure("mine", False)
    card, menu, bar = QFrame(), Menu(skin), QScrollBar(Qt.Orientation.Vertical)
    set_part(card, "card")
    card.resize(100, 100)
    menu.add("One", print)
    bar.setRange(0, 1)
    expected = [(card, "#402010"), (menu, "#402010"), (bar, "#10e020")]
    assert [share_of(*each) for each in expected] == [0, 0, 0]

    save_theme(colors(card="#402010", border="#10e020", window="#000040"))
    await until(lambda: skin.color("color.card") == QColor("#402010"))

    assert all(share_of(*each) > 0.3 for each in expected)
    assert qapp.palette().color(QPalette.ColorRole.Window) == QColor("#000040")


async def test_sizes_and_fonts_follow_too(skin, save_theme):
    frame, label = QFrame(), Label("Some words")
    frame.setLayout(row(skin, label, pad="space.md"))
    width = label.sizeHint().width()
    save_theme({"space": {"md": {"$value": "30px"}}, "text-size": {"md": {"$value": "26px"}}})
    skin.configure("mine", False)
    assert frame.layout().contentsMargins().left() == 30
    assert label.sizeHint().width() > 1.8 * width


async def test_a_broken_save_is_named_and_the_last_good_theme_stays(skin, save_theme, tmp_path, until):
    save_theme(colors(accent="#3366e6"))
    skin.configure("mine.tokens.json", False)

    save_theme(colors(accent="#33zz66"))
    assert (await until(lambda: skin.error)).startswith("mine.tokens.json: color.accent:")
    assert skin.color("color.accent") == QColor("#3366e6")

    (tmp_path / "mine.tokens.json").write_text(json.dumps(colors(accent="#e66633")))
    await until(lambda: skin.color("color.accent") == QColor("#e66633"))
    assert skin.error == ""


async def test_a_theme_missing_at_the_start_gives_the_default_until_it_appears(
    qapp, tmp_path, save_theme, until
):
    skin = Skin(qapp, str(tmp_path), "mine", system_scheme="light")
    assert "mine" in skin.error
    assert skin.color("color.card") == QColor("white")
    save_theme(colors(card="#101010"))
    await until(lambda: not skin.error)
    assert skin.color("color.card") == QColor("#101010")
    skin.deleteLater()


def test_only_the_default_follows_the_system(qapp, tmp_path, monkeypatch):
    def turn_desktop(scheme):
        monkeypatch.setattr(SystemLook, "scheme", lambda _: scheme)
        hints = qapp.styleHints()
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Unknown)

    turn_desktop("dark")
    skin, changes = Skin(qapp, str(tmp_path)), []
    skin.changed.connect(lambda: changes.append(skin.color("color.window").name()))
    turn_desktop("light")
    skin.configure("high-contrast", False)
    turn_desktop("dark")
    assert changes == ["#f7f8fa", "#000000"]
    skin.deleteLater()


def test_reduced_motion_takes_no_time(skin):
    assert skin.duration("duration.move") == 180
    skin.configure("system", True)
    assert skin.duration("duration.move") == 0


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_an_icon_is_drawn_for_the_screens_own_pixels(skin, ratio):
    def drawn(side, scale):
        image = QImage(40, 40, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        image.setDevicePixelRatio(scale)
        with QPainter(image) as painter:
            skin.paint_icon(painter, QRect(0, 0, side, side), "square", "color.accent")
        return [image.pixel(x, y) for x in range(40) for y in range(40)]

    assert drawn(16, ratio) == drawn(round(16 * ratio), 1)
    assert any(drawn(16, ratio))


def test_an_unknown_icon_fails(skin):
    with pytest.raises(KeyError, match="no-such-icon"):
        skin.icon("no-such-icon")


def test_the_built_in_themes_do_without_the_colour_library():
    script = (
        "import sys; from desktop_board.theme.library import *; import desktop_board.theme.stylesheet;"
        "[ThemeLibrary('').load(name, 'dark') for name in BUILT_IN]; print('coloraide' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
