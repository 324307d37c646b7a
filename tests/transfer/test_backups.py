import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from desktop_board import __version__
from desktop_board.app.core import StartError
from desktop_board.app.restore import RestoreError, list_backups, restore
from desktop_board.domain import limits
from desktop_board.store import backups, migrate, opening, snapshots
from tests.transfer.boards import SAMPLES, backups_done, fill, person, sql, whole


def names(board):
    return [Path(backup["path"]).name.removeprefix("board-") for backup in list_backups(board.home)]


def pass_time(board, **span):
    backups_done(board)
    board.suspend(**span)
    backups_done(board)


def titles(board):
    return [task["title"] for task in whole(board).values()]


@pytest.fixture
def stopped(board):
    """A board with a task that is in its one backup, and a later one that is not."""
    board.call("task_create", title="Saved")
    pass_time(board, seconds=1)
    board.call("task_create", title="Later")
    board.stop()
    return board


def test_a_backup_is_made_each_day_that_the_board_changes_and_seven_are_kept(board):
    pass_time(board, days=1)
    assert names(board) == []
    mine = board.call("board_backup", session="user")
    Path(board.home.backups, "board-mine.db").touch()
    for _ in range(18):
        board.call("task_create", title="x")
        pass_time(board, hours=12)
    daily = [f"202701{day}T030000Z-daily.db" for day in range(23, 16, -1)]
    assert names(board) == [*daily, "20270114T150000Z-manual.db"]
    assert (os.path.getsize(mine["path"]), len(os.listdir(board.home.backups))) == (mine["bytes"], 9)


def test_an_idle_board_keeps_the_backups_that_it_has(stopped):
    for _ in range(3):
        stopped.restart(days=2)
        pass_time(stopped, days=2)
    assert names(stopped) == ["20270115T150001Z-daily.db", "20270113T150001Z-daily.db"]


def test_the_person_s_backups_stay_and_the_others_push_out_only_their_own_kind(stopped):
    stopped.start()
    kept = [backup["path"] for backup in list_backups(stopped.home)]
    for session, how_many in (("user", 9), (None, 7), ("z", 7)):
        kept += [stopped.call("board_backup", session=session)["path"] for _ in range(9)][-how_many:]
    assert [backup["path"] for backup in list_backups(stopped.home)] == kept[::-1]


def test_callers_do_not_wait_for_the_daily_backup(board, monkeypatch):
    copying, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(backups, "check_pages", lambda _: (copying.set(), go_on.wait(60)))
    board.call("task_create", title="x", remindAt="+1m")
    board.sweep()
    assert copying.wait(60)
    board.advance(minutes=1)
    assert (len(person(board).inbox_read()["notices"]), names(board)) == (1, [])
    go_on.set()


def test_callers_do_not_wait_for_a_backup_by_hand(board, monkeypatch):
    copying, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(backups, "check_pages", lambda _: (copying.set(), go_on.wait(20)))
    with ThreadPoolExecutor() as threads:
        running = threads.submit(board.call, "board_backup")
        assert copying.wait(60)
        meanwhile = board.call("task_create", title="x")["id"], names(board)
        go_on.set()
    assert (meanwhile, sql(running.result()["path"], "SELECT id FROM tasks")) == ((1, []), [])


def test_a_retry_makes_no_second_backup(board):
    assert board.call("board_backup", key="k") == board.call("board_backup", key="k")
    assert len(names(board)) == 1


def test_backups_that_keep_failing_are_shown_until_one_succeeds(board):
    os.rmdir(board.home.backups)
    Path(board.home.backups).touch()
    for _ in range(3):
        board.call("task_create", title="x")
        pass_time(board, minutes=10)
    board.call("task_create", title="x")
    assert "No backup could be written" in board.call("task_board_query")["trouble"]
    os.remove(board.home.backups)
    pass_time(board, minutes=10)
    assert (board.call("task_board_query")["trouble"], len(names(board))) == (None, 1)


@pytest.mark.fault(34)
def test_a_backup_taken_during_writes_is_sound_and_restores(board):
    enough, store = threading.Event(), backups.Backups(board.home.database, board.home.backups)

    def write():
        while not enough.is_set():
            board.call("task_create_many", tasks=[{"title": "x", "description": "words " * 200}] * 5)

    with ThreadPoolExecutor() as threads:
        writers = [threads.submit(write) for _ in range(2)]
        board.call("event_list", after=0, wait=60)
        made = [store.make("daily", board.clock.now()).path for _ in range(3)]
        made.append(board.call("board_backup")["path"])
        enough.set()
    assert [writer.result() for writer in writers] == [None, None]
    for path in made:
        board.stop()
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]
        restore(board.home, path)
        total = board.start().call("task_list")["total"]
        assert (total > 0, total % 5, board.call("task_list", q="words")["total"]) == (True, 0, total)


def overwrite(path, offset):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 4096)


def page_of_tasks(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'tasks'")
    return (page - 1) * 4096


def another_program_s(path):
    os.remove(path)
    sql(path, "CREATE TABLE recipes (name)")


DAMAGE = {
    "header": lambda path: overwrite(path, 0),
    "schema": lambda path: overwrite(path, 100),
    "page": lambda path: overwrite(path, page_of_tasks(path)),
    "halved": lambda path: os.truncate(path, os.path.getsize(path) // 2),
    "emptied": lambda path: os.truncate(path, 0),
    "missing": os.remove,
    "foreign": another_program_s,
}


def files_of(board):
    return {file.name: file.read_bytes() for file in Path(board.home.folder).glob("board.db*")}


@pytest.mark.fault(33)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_left_untouched_and_the_newest_backup_is_named(stopped, damage, monkeypatch):
    monkeypatch.setattr(opening, "ALWAYS_CHECKED_BYTES", 0)
    DAMAGE[damage](stopped.home.database)
    before = files_of(stopped)
    for _ in range(2):
        with pytest.raises(StartError) as caught:
            stopped.start()
        assert list_backups(stopped.home)[0]["path"] in str(caught.value)
    assert files_of(stopped) == before
    set_aside = restore(stopped.home, None).set_aside
    assert (set_aside and Path(set_aside).read_bytes()) == before.get("board.db")
    assert titles(stopped.start()) == ["Saved"]


@pytest.mark.fault(33)
def test_an_emptied_file_is_no_new_board_even_with_no_backup(stopped):
    shutil.rmtree(stopped.home.backups)
    os.truncate(stopped.home.database, 0)
    with pytest.raises(StartError, match="no backup"):
        stopped.start()


@pytest.mark.fault(33)
def test_a_newer_release_s_file_is_left_untouched_and_the_release_is_named(stopped):
    sql(stopped.home.database, "PRAGMA user_version = 99")
    sql(stopped.home.database, "UPDATE facts SET value = '7.1.0' WHERE name = 'release'")
    before = files_of(stopped)
    with pytest.raises(StartError, match=rf"newer release.*7\.1\.0.*{__version__}"):
        stopped.start()
    assert files_of(stopped) == before


@pytest.mark.fault(33)
def test_silent_damage_to_a_large_file_is_found_by_the_next_backup(stopped, monkeypatch):
    monkeypatch.setattr(opening, "ALWAYS_CHECKED_BYTES", 0)
    path, good = stopped.home.database, names(stopped)
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'comments'")
    overwrite(path, (page - 1) * 4096)
    opening.note_closed(path)
    stopped.start()
    pass_time(stopped, days=1)
    assert ("damaged" in stopped.call("task_board_query")["trouble"], names(stopped)) == (True, good)
    with pytest.raises(StartError, match="damaged"):
        stopped.restart()


def with_next_format(monkeypatch, script):
    scripts = [*migrate.migrations(), [script]]
    for module in (migrate, snapshots):
        monkeypatch.setattr(module, "migrations", lambda: scripts)
    return len(scripts)


def test_a_migration_is_preceded_by_a_backup(stopped, monkeypatch):
    number = with_next_format(monkeypatch, "UPDATE tasks SET title = upper(title);")
    stopped.restart(hours=1)
    assert titles(stopped) == ["SAVED", "LATER"]
    newest = list_backups(stopped.home)[0]["path"]
    assert (newest.endswith("-migration.db"), sql(newest, "PRAGMA user_version")) == (True, [(number - 1,)])
    assert sql(newest, "SELECT title FROM tasks") == [("Saved",), ("Later",)]


def test_a_migration_that_fails_changes_nothing_and_wears_out_no_backups(stopped, monkeypatch):
    with monkeypatch.context() as patch:
        with_next_format(patch, "DELETE FROM tasks; SELECT nonsense;")
        for _ in range(8):
            with pytest.raises(StartError, match="could not be upgraded"):
                stopped.start()
    assert (titles(stopped.start()), len(names(stopped))) == (["Saved", "Later"], 2)


def test_a_restore_can_be_undone_and_reuses_no_id(stopped):
    first = restore(stopped.home, f"board-{names(stopped)[0]}")
    assert stopped.start().call("task_create", title="After")["id"] == 3
    stopped.stop()
    restore(stopped.home, first.set_aside)
    assert titles(stopped.start()) == ["Saved", "Later"]


def test_a_backup_made_under_a_wrong_clock_does_not_pass_for_the_newest(board):
    board.call("task_create", title="Earlier")
    pass_time(board, days=400)
    pass_time(board, days=-399)
    board.call("task_create", title="Later")
    right = board.call("board_backup")["path"]
    board.stop()
    with pytest.raises(RestoreError, match="The clock may have been wrong"):
        restore(board.home, None)
    restore(board.home, right)
    assert titles(board.start()) == ["Earlier", "Later"]


def test_an_export_with_more_than_an_import_takes_is_restored(board, monkeypatch, tmp_path):
    fill(board)
    export, before = tmp_path / "board.json", sorted(titles(board))
    export.write_bytes(person(board).board_export()["content"].encode())
    board.call("task_create", title="Later")
    board.stop()
    monkeypatch.setattr(limits, "IMPORT_TASKS", 5)
    set_aside = restore(board.home, str(export)).set_aside
    assert (sorted(titles(board.start())), len(sql(set_aside, "SELECT id FROM tasks"))) == (before, 14)
    assert board.call("task_create", title="After")["id"] == 15
    refused = board.request("POST", "/import", export.read_bytes())
    assert refused.json["error"]["code"] == "too_large"


def test_a_restore_sets_a_killed_board_s_log_aside_with_its_file(serve):
    board = serve()
    board.call("task_create", title="Saved")
    backup = board.call("board_backup")["path"]
    board.call("task_create", title="Only in the log")
    board.kill()
    set_aside = restore(board.home, backup).set_aside
    assert sql(board.home.database, "SELECT title FROM tasks") == [("Saved",)]
    assert sql(set_aside, "SELECT title FROM tasks") == [("Saved",), ("Only in the log",)]


def test_a_restore_that_cannot_succeed_changes_nothing(stopped, tmp_path):
    before, backup = files_of(stopped), list_backups(stopped.home)[0]["path"]
    overwrite(backup, page_of_tasks(backup))
    (tmp_path / "cut.json").write_text('{"format": "desktop-board", "version": 1, "tasks": [{}')
    for chosen, words in (
        (str(tmp_path / "cut.json"), "ends too early"),
        (str(SAMPLES / "taskboard" / "tasks.json"), "not this board's export"),
        (None, "not a sound backup"),
        (stopped.home.settings, "not a sound"),
        ("x", "no file"),
    ):
        with pytest.raises(RestoreError, match=words):
            restore(stopped.home, chosen)
    assert files_of(stopped) == before
    with pytest.raises(RestoreError, match="is running"):
        restore(stopped.start().home, None)
