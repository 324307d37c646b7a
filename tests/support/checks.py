"""Shorthand for what the tests of the core check again and again."""

import pytest

from tests.support.harness import Refused


def refusal(code, call, name, /, **params):
    with pytest.raises(Refused) as caught:
        call(name, **params)
    assert caught.value.code == code, caught.value.message
    return caught.value


def post(call, title="A task", **fields):
    return call("task_create", title=title, **fields)["id"]


def ids(page):
    return [task["id"] for task in page["tasks"]]


def pick(record, *names):
    return tuple(record[name] for name in names)


def notices(call, session, kind=None):
    return [
        notice for notice in call("inbox_read", session=session)["notices"] if kind in (None, notice["kind"])
    ]


def events(call, kind, **filters):
    return call("event_list", session="user", kind=kind, limit=500, **filters)["events"]


def all_pages(call, **params):
    found, cursor = [], None
    while True:
        page = call("task_list", cursor=cursor, **params)
        found += ids(page)
        if not (cursor := page["nextCursor"]):
            assert page["total"] < len(found) if page.get("totalCapped") else page["total"] == len(found)
            return found
