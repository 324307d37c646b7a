"""A fortnight with a clock change, two flights, a weekend away and a restart, seen each day through Today."""

from collections import Counter, defaultdict
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from desktop_board.domain.clock import to_datetime, to_millis

FIRST = date(2027, 3, 8)  # A Monday. New York's clocks go forward on the 14th.
NEW_YORK, TOKYO, LOS_ANGELES = "America/New_York", "Asia/Tokyo", "America/Los_Angeles"
ZONES = {17: TOKYO, 18: TOKYO, 19: LOS_ANGELES, 20: LOS_ANGELES, 21: LOS_ANGELES, 22: LOS_ANGELES}
AWAY = (12, 13)
CHORES = {
    "pills": "every day 8am",
    "bins": "every wednesday 7pm",
    "gym": "every mon, wed, fri",
    "ferns": "every 3 days after done",
    "rent": "every month on the 13th",
}
# What is never done, and the day from which it must stay in sight.
LATE = {
    "invoice": ({"dueOn": "March 10", "plannedOn": "March 30"}, 10),
    "certificate": ({"plannedOn": "March 13"}, 13),
    "dentist": ({"remindAt": "2027-03-14 02:30"}, 14),
    "visa": ({"dueOn": "March 17"}, 17),
}


def test_nothing_late_drops_out_of_sight_and_no_chore_is_lost_or_doubled(board, me):
    def until(day, hour):
        at = to_millis(datetime(day.year, day.month, day.day, hour, tzinfo=board.clock.zone()))
        return {"milliseconds": at - board.clock.instant}

    board.suspend(**until(FIRST, 6))
    for title, phrase in CHORES.items():
        me("task_create", title=title, recurrence=phrase)
    for title, (fields, _) in LATE.items():
        me("task_create", title=title, **fields)
    done_on, pill_hours = defaultdict(list), []
    for day in (FIRST + timedelta(days=count) for count in range(15)):
        if day.day in AWAY:
            continue
        zone = ZONES.get(day.day, NEW_YORK)
        # The machine sleeps through a flight or a weekend, and wakes in whatever zone it is.
        slept = zone != board.clock.zone_name or day.day - 1 in AWAY
        board.clock.zone_name = zone
        (board.restart if day.day == 21 else board.suspend if slept else board.advance)(**until(day, 7))
        board.advance(**until(day, 12))
        me("inbox_ack", ids=[notice["id"] for notice in me("inbox_read")["notices"]])

        today = {task["title"]: task for task in me("task_list", today=True)["tasks"]}
        assert today.keys() & LATE == {title for title, (_, since) in LATE.items() if since <= day.day}, day
        rang = datetime.fromisoformat(today["pills"]["reminder"]["lastFiredAt"]).astimezone(ZoneInfo(zone))
        pill_hours.append((rang.date() == day, rang.hour))
        for title in today.keys() & CHORES:
            if (title, day.day) == ("bins", 10):
                me("task_update", id=today[title]["id"], plannedOn="tomorrow")
                continue
            finished = me("task_complete", id=today[title]["id"])
            if day.day == 15:  # Ticked by mistake, taken back, and done after all.
                me("event_undo", seq=finished["lastSeq"])
                me("task_complete", id=finished["id"])
            done_on[title].append(day.day)

        assert {task["title"] for task in me("task_list", today=True)["tasks"]} <= LATE.keys(), day
        assert Counter(task["title"] for task in me("task_list", status="todo")["tasks"]) == Counter(
            [*CHORES, *LATE]
        )
        done = {task["title"] for task in me("task_list", doneOn="today")["tasks"]}
        assert done >= {title for title, days in done_on.items() if day.day in days}

    assert to_datetime(board.clock.instant).date() == date(2027, 3, 22)
    assert done_on == {
        "pills": [8, 9, 10, 11, *range(14, 23)],
        "bins": [11, 17],
        "gym": [8, 10, 14, 15, 17, 19, 22],
        "ferns": [8, 11, 14, 17, 20],
        "rent": [14],
    }
    assert set(pill_hours) == {(True, 8)}
