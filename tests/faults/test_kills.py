"""`kill -9` at random moments, while several processes post, claim, finish and set reminders."""

import json
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import pytest

from tests.support.harness import wait_until

WORKERS = 3


def read_all(database, query):
    return database.execute(query).fetchall()


@pytest.mark.timeout(1800)
@pytest.mark.fault(23)
def test_nothing_acknowledged_is_lost_or_doubled_by_a_kill(serve, tmp_path, long):
    board = serve()
    logs = [tmp_path / f"worker-{number}.jsonl" for number in range(WORKERS)]
    command = [sys.executable, "-m", "tests.faults.worker", board.home.folder]
    workers = [subprocess.Popen([*command, str(log)], stdin=subprocess.PIPE) for log in logs]
    chance = random.Random(9)
    try:
        for _ in range(200 if long else 5):
            seq = board.call("event_list", limit=1)["lastSeq"]
            board.call("event_list", after=seq + chance.randrange(40), wait=30)
            # Not a wait for anything: it moves the kill to a random point within a write.
            time.sleep(chance.random() / 100)
            board.kill()
            board.start()
    finally:
        for worker in workers:
            worker.communicate()
    assert [worker.returncode for worker in workers] == [0] * WORKERS
    wait_until(lambda: board.call("reminder_list")["total"] == 0)
    board.kill()

    acknowledged = [json.loads(line) for log in logs for line in log.read_text().splitlines()]
    told = {
        kind: [entry for entry in acknowledged if entry["kind"] == kind] for kind in ("post", "claim", "done")
    }
    assert all(told.values())
    with closing(sqlite3.connect(board.home.database)) as database:
        assert read_all(database, "PRAGMA integrity_check") == [("ok",)]
        database.execute("INSERT INTO search (search) VALUES ('integrity-check')")
        tasks = read_all(database, "SELECT id, title FROM tasks ORDER BY id")
        assert tasks == sorted((entry["id"], entry["title"]) for entry in told["post"])
        claims = read_all(
            database, "SELECT task_id, actor FROM events WHERE kind = 'task_claimed' ORDER BY task_id"
        )
        assert claims == sorted((entry["id"], entry["session"]) for entry in told["claim"])
        assert set(Counter(task_id for task_id, _ in claims).values()) == {1}
        done = read_all(database, "SELECT id FROM tasks WHERE status_id = 'done' ORDER BY id")
        assert done == sorted((entry["id"],) for entry in told["done"])
        reminded = sorted(entry["id"] for entry in told["post"] if entry["reminder"])
        rung = read_all(database, "SELECT task_id FROM events WHERE kind = 'reminder_fired' ORDER BY task_id")
        unread = read_all(
            database, "SELECT task_id, rounds FROM notices WHERE kind = 'reminder' ORDER BY task_id"
        )
        assert (rung, unread) == ([(one,) for one in reminded], [(one, 1) for one in reminded])
        assert read_all(database, "SELECT sum(size) FROM groups WHERE tag = ''") == [(len(tasks),)]
