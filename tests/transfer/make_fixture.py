"""Writes formats/N.db and what it must show, for the present format N.

Run `python -m tests.transfer.make_fixture` once after adding a migration. Never run it for a format that has
been released: its file stands for the boards that people have.
"""

import json
import shutil
import tempfile
from pathlib import Path

from desktop_board.store.migrate import migrations
from tests.support.harness import RunningBoard
from tests.transfer.boards import fill, person, whole

FORMATS = Path(__file__).parent / "formats"


def shown_by(board):
    client = person(board)
    return {
        "tasks": list(whole(board).values()),
        **client.task_status_definitions(),
        **client.inbox_read(),
        "events": client.event_list(limit=500)["events"],
        "sessions": [session["id"] for session in client.session_list()["sessions"]],
    }


def main():
    target = FORMATS / f"{len(migrations())}.db"
    with tempfile.TemporaryDirectory() as folder:
        board = RunningBoard(folder).start()
        fill(board)
        expected = {"now": board.clock.now(), "shown": shown_by(board), "export": board.call("board_export")}
        shutil.copyfile(board.call("board_backup")["path"], target)
        board.stop()
    text = json.dumps(expected, ensure_ascii=False, separators=(",", ":")).replace('{"id"', '\n{"id"')
    target.with_suffix(".json").write_text(text.replace('{"seq"', '\n{"seq"') + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
