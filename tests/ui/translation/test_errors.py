"""Messages that the core words in English reach the person in their own language."""

import socket
from pathlib import Path

import pytest

from desktop_board import settings
from desktop_board.app.core import Core, StartError
from desktop_board.paths import Home
from desktop_board.store.store import storage_failed
from desktop_board.ui.refusals import Refusal, refusal_text
from desktop_board.ui.wording import from_key, worded
from tests.ui.asking import ask


def start_error(home):
    with pytest.raises(StartError) as raised:
        Core(home).start()
    return str(raised.value)


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "Dr. Li {0}")
    home.create()
    settings.save(home, {"port": 0})
    return home


def test_a_damaged_board(chinese, home):
    Path(home.database).write_bytes(b"not a database" * 100)
    assert worded(start_error(home)) == (
        f"{home.database} 已损坏（file is not a database）。文件未被改动。"
        "没有可用的备份。如需从空白看板开始，请将该文件移到别处。"
    )


def test_a_wrong_setting(chinese, home):
    Path(home.settings).write_text("port = -1", encoding="utf-8")
    assert worded(start_error(home)).endswith("：port 不能设为 -1。有效值：0 到 65535，0 表示任意空闲端口。")


def test_a_port_that_is_taken(chinese, home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        settings.save(home, {"port": port})
        core = Core(home)
        core.start()
        core.stop()
    instead = core.url.rpartition(":")[2]
    assert worded(core.warnings[0]) == f"端口 {port} 已被占用或不允许使用，看板改为监听 {instead}。"


def test_a_broken_theme(chinese, skin, board):
    Path(board.home.themes, "x.tokens.json").write_text('{"color": {"card": {"$value": "no"}}}')
    skin.configure("x.tokens.json", False)
    assert skin.error == 'x.tokens.json: color.card: 应为颜色（如 "#3366e6"），实际为 "no"'


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"title": "长" * 501}, "内容过长，最多 500 个字符。"),
        ({"tags": [str(number) for number in range(33)]}, "数量过多，最多 32 个。"),
        ({"title": "a\nb"}, "只能写一行。"),
        ({"remindAt": "2030-02-30"}, "没有这个日期。试试 17:00、2小时后、明天上午9点。"),
        ({"progress": "some"}, "看板无法使用该值。"),
        ({"deps": [404]}, "没有该编号的任务。"),
        ({"remindAt": "2020-01-01 09:00"}, "该时间已过。"),
    ],
)
async def test_a_refused_task(chinese, ctx, fields, words):
    with pytest.raises(Refusal) as raised:
        await ask(ctx.link, "task_create", {"title": "x", **fields})
    assert refusal_text(raised.value) == words


async def test_a_failing_disk(chinese, window, board, until):
    message = storage_failed("disk full").message
    board.core.loop.call_soon_threadsafe(board.core.board.set_lasting_storage_error, message)
    await until(window.banner.isVisible)
    advice = "请检查主文件夹是否存在，磁盘是否正常且有可用空间。"
    assert window.banner.text.text() == f"看板无法读写磁盘（disk full）。未做任何更改。{advice}"
    assert refusal_text(Refusal("storage_failed", message)) == window.banner.text.text()


def test_what_another_release_says_is_not_lost(chinese):
    assert from_key({"key": "port_taken", "values": {}}) == ""
    assert refusal_text(Refusal("task_not_found", "Gone.", {"key": "new"})) == "该任务已被删除。"
    assert refusal_text(Refusal("new", "Odd {x}.")) == worded("Odd {x}.") == "Odd {x}."


def test_english_is_left_alone():
    message = storage_failed("disk full").message
    assert worded(message) == message
