from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QLocale, QPointF, Qt
from PySide6.QtGui import QEnterEvent, QKeySequence, QMouseEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from desktop_board.ui.kit import times
from desktop_board.ui.kit.buttons import Button
from desktop_board.ui.kit.flyout import Flyout
from desktop_board.ui.kit.labels import Chip, ElidedLabel, Label
from desktop_board.ui.kit.layouts import FlowLayout, stack
from desktop_board.ui.kit.menus import Menu
from desktop_board.ui.kit.statuses import status_color, status_label
from desktop_board.ui.kit.text import shorten, tooltip_text

MARKUP = "<b>x</b> & <img src=a>"
ZONE = ZoneInfo("America/New_York")


@pytest.mark.fault(26)
def test_markup_stays_text_in_labels_buttons_menus_and_tooltips(skin):
    label = Label(MARKUP)
    assert label.sizeHint().width() >= skin.metrics("font.body").horizontalAdvance(MARKUP) - 2
    button = Button(skin, "R&D")
    assert (button.plain_text(), button.shortcut()) == ("R&D", QKeySequence())
    menu = Menu(skin)
    assert menu.add(f"{MARKUP}\tCtrl+Q", print).text() == "<b>x</b> && <img src=a> Ctrl+Q"
    assert QTextDocumentFragment.fromHtml(tooltip_text(MARKUP)).toPlainText() == MARKUP


def test_text_is_shortened_between_whole_characters():
    family = "👨‍👩‍👧"
    assert {shorten(family * 9, limit) for limit in range(6, 11)} == {family + "…"}
    assert shorten("报告", 2) == "报告"


def test_a_label_with_too_little_room_ends_in_an_ellipsis(skin):
    label = ElidedLabel("first line\nand a long second line")
    label.resize(label.sizeHint())
    assert label.shown_text() == "first line and a long second line"
    label.resize(60, 20)
    assert label.shown_text().endswith("…")


def test_chips_flow_on_to_further_lines(skin):
    box, flow = QWidget(), FlowLayout(skin)
    box.setLayout(flow)
    chips = [Chip(text) for text in ["tag"] * 8 + ["very long " * 20]]
    for chip in chips:
        flow.addWidget(chip)
    box.resize(120, flow.heightForWidth(120))
    box.grab()
    assert all(box.rect().contains(chip.geometry()) for chip in chips)
    assert not any(a.geometry().intersects(b.geometry()) for a in chips for b in chips if a is not b)


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_button_is_pressed_by_enter_and_by_space(skin, key):
    button, presses = Button(skin, "Go"), []
    button.clicked.connect(lambda: presses.append(key))
    QTest.keyClick(button, key)
    assert presses == [key]


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_a_buttons_hover_fades_in_and_out_unless_motion_is_reduced(skin, reduce_motion):
    skin.configure("dark", reduce_motion)
    button = Button(skin, "Go")
    rest, lit = (skin.color(f"button.{token}").blue() for token in ("background", "background-hover"))
    at, none = QPointF(4, 14), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    button.ensurePolished()
    crossings = [(QEnterEvent(at, at, at), lit), (QEvent(QEvent.Type.Leave), rest)]
    for crossing, end in crossings:
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, end == lit)
        QApplication.sendEvent(button, crossing)
        QApplication.sendEvent(button, move)
        fade = button.findChild(QAbstractAnimation)
        for milliseconds, blue in ((50, end if reduce_motion else (rest + lit) / 2), (100, end)):
            fade.setCurrentTime(milliseconds)
            assert button.grab().toImage().pixelColor(4, 14).blue() == pytest.approx(blue, abs=1)
        assert fade.state() == QAbstractAnimation.State.Stopped


@pytest.mark.parametrize("top", [20, 350])
def test_a_flyout_leaves_its_control_in_sight(skin, top):
    window, anchor = QWidget(), Button(skin, "Tags")
    window.resize(500, 400)
    anchor.setParent(window)
    anchor.move(20, top)
    window.show()
    flyout = Flyout(skin, anchor)
    flyout.setLayout(stack(skin, *(Button(skin, "Tag") for _ in range(4))))
    flyout.open()
    place = flyout.geometry()
    flyout.dismiss()
    assert window.rect().contains(place)
    assert not place.intersects(anchor.geometry())


def test_a_status_keeps_its_own_label_and_colour(skin):
    status = {"id": "todo", "label": "Backlog", "baseStatus": "todo", "color": "#123456"}
    assert (status_label(status), status_color(skin, status).name()) == ("Backlog", "#123456")
    assert status_color(skin, {**status, "color": None}) == skin.color("status.todo")


@pytest.mark.parametrize(
    ("local", "words"),
    [
        ("2027-01-13 23:59", "Today 23:59"),
        ("2027-01-14 00:00", "Tomorrow 00:00"),
        ("2027-01-12 09:00", "Yesterday 09:00"),
        ("2027-01-18 10:00", "Mon 10:00"),
        ("2027-01-20 17:00", "Wed 20 Jan, 17:00"),
        ("2028-01-20 17:00", "Thu 20 Jan 2028, 17:00"),
    ],
)
def test_a_moment_is_named_by_the_local_calendar(local, words):
    QLocale.setDefault(QLocale(QLocale.Language.English))
    at = datetime.fromisoformat(local).replace(tzinfo=ZONE).timestamp() * 1000
    assert times.moment(at, times.to_ms("2027-01-14T02:00:00.000Z"), ZONE) == words


@pytest.mark.parametrize(
    ("seconds", "words"), [(-5, "0 s"), (59, "59 s"), (60, "1 min"), (7199, "1 h"), (259_200, "3 d")]
)
def test_spans(seconds, words):
    assert times.span(seconds * 1000) == words
