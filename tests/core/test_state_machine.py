"""Random callers do random things; the board's rules must hold after each step."""

import sqlite3
from contextlib import closing
from graphlib import TopologicalSorter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from desktop_board.domain.clock import to_datetime
from tests.support.examples import examples
from tests.support.harness import Refused

task_ids = st.integers(1, 8)
callers = st.sampled_from(["a", "b", "user", None])
rarely = st.sampled_from([False, False, False, True])
statuses = st.sampled_from(["todo", "in_progress", "review", "waiting_user", "blocked", "done", "cancelled"])
edits = st.fixed_dictionaries(
    {},
    optional={
        "deps": st.lists(task_ids, max_size=2),
        "assignee": st.sampled_from(["a", "kim", ""]),
        "priority": st.sampled_from(["low", "high"]),
        "tags": st.sampled_from([[], ["x"], ["X", "y"]]),
        "personal": rarely,
        "parent": task_ids,
        "statusId": statuses,
        "needsReview": st.booleans(),
        "plannedOn": st.sampled_from(["today", "tomorrow"]),
    },
)
WRITES = (
    "task_claim task_claim task_release task_complete task_cancel task_delete task_restore task_heartbeat"
)
EVENTS = "user_message user_input_requested user_input_resolved turn_completed turn_failed session_ended"
FINISHED = ("done", "cancelled")


def is_in_review(task):
    return bool(task["review"]) and task["review"]["state"] == "pending"


class Callers(RuleBasedStateMachine):
    def __init__(self, start_board):
        super().__init__()
        self.board = start_board(archive_after_hours=2)
        self.database = sqlite3.connect(self.board.home.database)
        self.tasks = {}

    def teardown(self):
        self.database.close()
        self.board.stop()

    @initialize(verdict=st.sampled_from(["changes", "accept", None]))
    def post(self, verdict):
        self.board.call("task_status_definition_upsert", id="review", baseStatus="in_progress")
        batch = [
            {"title": "t", "needsReview": True},
            {"title": "t", "deps": [1]},
            {"title": "t", "remindAt": "+1h"},
            {"title": "t", "ref": "whole"},
            {"title": "t", "ref": "part", "parent": "whole"},
            {"title": "t", "parent": "part"},
            {"title": "chore", "ref": "chore", "recurrence": "daily"},
            {"title": "t", "parent": "chore"},
        ]
        self.board.call("task_create_many", tasks=batch)
        self.tasks = self.read_tasks()
        if verdict:  # Hypothesis leaves rules out at random, so a short run might judge nothing.
            self.judge(verdict, "a")

    def read_tasks(self):
        shelves = ({}, {"archived": True}, {"deleted": True})
        pages = [self.board.call("task_list", session="user", **shelf) for shelf in shelves]
        assert all(page["total"] == len(page["tasks"]) for page in pages)
        return {task["id"]: task for page in pages for task in page["tasks"]}

    def stored(self):
        tables = ("tasks", "events", "notices", "comments", "groups", "members", "dependents")
        return [self.database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]

    def attempt(self, name, session=None, **params):
        stored, before = self.stored(), self.tasks
        try:
            reply = self.board.call(name, session=session, **params)
        except Refused as refused:
            if refused.status >= 500:
                raise
            assert self.stored() == stored
            return None
        self.tasks = self.read_tasks()
        for task_id, old in before.items():
            new = self.tasks[task_id]
            assert new["version"] >= old["version"]
            if any(
                old[field] != new[field]
                for field in ("statusId", "assignee", "deps", "archivedAt", "deletedAt")
            ):
                assert new["version"] > old["version"]
            if name != "event_undo" and session != "user" and old["personal"]:
                assert new["version"] == old["version"] or old["deletedAt"] or old["archivedAt"]
            if new["completedAt"] and not old["completedAt"]:
                assert not self.has_open_subtasks(new)
            if session != "user":
                self.check_only_the_person_judges(old, new)
            if not params.get("force") and name != "event_undo":
                self.check_nobody_was_overruled(
                    old, new, params["id"] if name == "session_event" else session
                )
        return reply

    def check_only_the_person_judges(self, old, new):
        if old["needsReview"]:
            assert new["needsReview"]
            assert old["completedAt"] or not new["completedAt"]
        if is_in_review(old):
            assert (new["review"], new["statusId"]) == (old["review"], old["statusId"])

    def check_nobody_was_overruled(self, old, new, session):
        if (
            old["claim"]
            and not old["claim"]["expired"]
            and (session is None or old["claim"]["session"] != session)
        ):
            kept = ("statusId", "assignee", "claimedAt")
            assert [old[field] for field in kept] == [new[field] for field in kept]
            # Anyone may bring a task back, but only its holder puts it away.
            assert all(new[field] in (old[field], None) for field in ("archivedAt", "deletedAt"))
        if new["claim"] and not old["claim"]:
            if is_in_review(old):  # Sent back to whoever did it.
                assert (session, new["claim"]["session"]) == ("user", old["work"]["session"])
            else:
                assert (new["claim"]["session"], new["openDeps"]) == (session, [])

    @rule(name=st.sampled_from(WRITES.split()), task=task_ids, session=callers, force=rarely)
    def write(self, name, task, session, force):
        self.attempt(name, session, id=task, force=force)

    @rule(task=task_ids, session=callers, fields=edits, force=rarely)
    def edit(self, task, session, fields, force):
        self.attempt("task_update", session, id=task, force=force, **fields)

    @rule(task=task_ids, session=callers, status=statuses, before=st.none() | task_ids, force=rarely)
    def move(self, task, session, status, before, force):
        self.attempt("task_status_set", session, id=task, statusId=status, before=before, force=force)

    @rule(task=task_ids, session=callers, parent=st.none() | task_ids)
    def regroup(self, task, session, parent):
        self.attempt(
            "task_update", session, id=task, **{"parent": parent} if parent else {"clear": ["parent"]}
        )

    @rule(task=task_ids, session=callers, archived=st.booleans(), force=rarely)
    def archive(self, task, session, archived, force):
        self.attempt("task_archive_set", session, id=task, archived=archived, force=force)

    @rule(
        steps=st.lists(st.tuples(st.sampled_from(WRITES.split()), task_ids), min_size=2, max_size=3),
        session=callers,
    )
    def batch(self, steps, session):
        operations = [{"type": name, "params": {"id": task}} for name, task in steps]
        self.attempt("task_batch", session, operations=operations)

    @rule(round_=st.integers(0, 3), session=callers, gated=st.booleans())
    def do_the_chore(self, round_, session, gated):
        rounds = sorted(number for number, task in self.tasks.items() if task["title"] == "chore")
        for task in rounds[::-1][round_ % max(len(rounds), 1) :][:1]:
            if gated:
                self.attempt("task_update", "user", id=task, needsReview=True)
            self.attempt("task_complete", session, id=task, force=True)

    @rule(verdict=st.sampled_from(["accept", "changes"]), other=st.sampled_from(["a", "b", None]))
    def judge(self, verdict, other):
        if not any(map(is_in_review, self.tasks.values())):  # Chance alone seldom hands one in.
            rounds = [number for number, task in self.tasks.items() if task["title"] == "chore"]
            for part in self.counted(self.tasks[max(rounds)]) if rounds else ():
                self.attempt("task_complete", "user", id=part["id"], force=True)
            self.do_the_chore(0, other, gated=True)
        for task in [number for number, task in self.tasks.items() if is_in_review(task)][-1:]:
            given = {"id": task, "verdict": verdict, "text": "Look again"}
            assert self.attempt("task_review", other, **given) is None
            if self.attempt("task_review", "user", **given):
                shown = self.board.call("task_show", session="user", id=task)
                state, is_done = shown["review"]["state"], shown["baseStatus"] == "done"
                assert (state, is_done) == (("accepted", True) if verdict == "accept" else ("changes", False))
                assert is_done or shown["remarks"]["text"] == "Look again"

    @rule(session=callers)
    def claim_next(self, session):
        def offered(task):
            claim = task["claim"]
            stale = (
                claim and claim["expired"] and task["baseStatus"] == "in_progress" and not task["abandoned"]
            )
            ready = task["ready"] and task["assignee"] in (None, session)
            seen = not (task["archivedAt"] or task["deletedAt"] or task["personal"])
            return seen and (ready or (stale and not self.has_open_subtasks(task)))

        def urgency(task):
            columns = ["todo", "in_progress", "review"]
            return (
                ["high", "normal", "low"].index(task["priority"]),
                columns.index(task["statusId"]),
                task["position"],
                task["id"],
            )

        expected = min(filter(offered, self.tasks.values()), key=urgency, default=None)
        taken = self.attempt("task_claim_next", session)
        assert (taken and taken["id"]) == (expected and expected["id"])

    @rule(back=st.integers(0, 6), force=rarely)
    def undo(self, back, force):
        event = self.board.call("event_list", session="user", limit=back + 1)["events"][0]
        if event["actor"] != "board":
            self.attempt("event_undo", event["actor"], seq=event["seq"], force=force)

    @rule(session=st.sampled_from("ab"), kind=st.sampled_from(EVENTS.split()))
    def tell(self, session, kind):
        self.attempt("session_event", id=session, type=kind)

    @rule(minutes=st.sampled_from([30, 61]))
    def wait(self, minutes):
        self.board.advance(minutes=minutes)
        self.tasks = self.read_tasks()

    @rule(days=st.sampled_from([1, 1, 31]))
    def sleep(self, days):
        self.board.suspend(days=days)
        self.tasks = self.read_tasks()

    @invariant()
    def a_series_has_one_open_round(self):
        rounds = [task for task in self.tasks.values() if task["recurrence"] and not task["deletedAt"]]
        assert sum(task["baseStatus"] not in FINISHED for task in rounds) <= 1
        assert all(task["nextOn"] for task in rounds if task["baseStatus"] == "done")

    @invariant()
    def a_review_is_pending_only_while_the_task_waits_for_it(self):
        assert all(task["baseStatus"] == "waiting_user" for task in self.tasks.values() if is_in_review(task))

    @invariant()
    def a_task_has_a_holder_just_while_it_is_worked_on(self):
        for task in self.tasks.values():
            if task["baseStatus"] in ("todo", "in_progress", *FINISHED):
                assert bool(task["claim"]) == (task["baseStatus"] == "in_progress")
            assert bool(task["completedAt"]) == (task["baseStatus"] in FINISHED)

    @invariant()
    def readiness_is_true_and_there_is_no_cycle(self):
        TopologicalSorter({task["id"]: task["deps"] for task in self.tasks.values()}).prepare()
        for task in self.tasks.values():
            deps = [self.tasks[dep] for dep in task["deps"]]
            still_open = [dep["id"] for dep in deps if dep["baseStatus"] != "done"]
            waiting = task["baseStatus"] == "todo" and not task["archivedAt"] and not task["deletedAt"]
            held_back = self.has_open_subtasks(task) or any(
                self.waits(each) for each in (task, *self.above(task))
            )
            assert (task["openDeps"], task["ready"]) == (still_open, waiting and not held_back)

    def waits(self, task):
        today = to_datetime(self.board.clock.now()).astimezone(self.board.clock.zone()).date().isoformat()
        return task["baseStatus"] not in FINISHED and (task["openDeps"] or (task["plannedOn"] or "") > today)

    def counted(self, task):
        children = (each for each in self.tasks.values() if each["parent"] == task["id"])
        return [each for each in children if not each["deletedAt"] and each["baseStatus"] != "cancelled"]

    def has_open_subtasks(self, task):
        return any(each["baseStatus"] != "done" for each in self.counted(task))

    def above(self, task):
        return [parent := self.tasks[task["parent"]], *self.above(parent)] if task["parent"] else []

    @invariant()
    def subtasks_are_counted_and_none_waits_for_ever(self):
        steps = TopologicalSorter()
        for number, task in self.tasks.items():
            steps.add(("end", number), ("start", number))
            steps.add(("start", number), *(("end", dep) for dep in task["deps"]))
            if parent := task["parent"]:
                assert parent in self.tasks
                steps.add(("end", parent), ("end", number))
                steps.add(("start", number), ("start", parent))
        steps.prepare()
        for task in self.tasks.values():
            states = [each["baseStatus"] for each in self.counted(task)]
            assert task["subtasks"] == (
                {"done": states.count("done"), "total": len(states)} if states else None
            )
            assert len(self.above(task)) < 4
            assert task["deletedAt"] or not any(each["deletedAt"] for each in self.above(task))

    @invariant()
    def counts_add_up(self):
        state = self.board.call("task_board_query", session="user")
        shown = [task for task in self.tasks.values() if not task["archivedAt"] and not task["deletedAt"]]
        assert state["total"] == sum(state["counts"].values()) == len(shown)
        for status, count in state["counts"].items():
            assert (
                count == len(state["columns"][status]["tasks"]) == sum(t["statusId"] == status for t in shown)
            )
        with closing(
            self.database.execute("SELECT coalesce(sum(size), 0) FROM groups WHERE tag_key = 'x'")
        ) as rows:
            assert rows.fetchone()[0] == sum(
                "x" in map(str.lower, task["tags"]) for task in self.tasks.values()
            )


def test_the_rules_hold_whatever_callers_do(start_board):
    run_state_machine_as_test(
        lambda: Callers(start_board),
        settings=settings(max_examples=examples(10), stateful_step_count=40),
    )
