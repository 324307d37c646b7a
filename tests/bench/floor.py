"""The least that a durable write over HTTP can cost: aiohttp, pydantic, and one row with synchronous=FULL."""

import socket
import sqlite3
import sys

from aiohttp import web
from pydantic import BaseModel


class Task(BaseModel):
    title: str


def main(path):
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE tasks (id INTEGER PRIMARY KEY, title TEXT)"
    )

    async def create(request):
        task = Task.model_validate_json(await request.read())
        row = database.execute("INSERT INTO tasks (title) VALUES (?)", (task.title,))
        return web.json_response({"id": row.lastrowid, "title": task.title}, status=201)

    application = web.Application()
    application.router.add_post("/api/v1/tasks", create)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    web.run_app(application, sock=listener, access_log=None, print=None)


if __name__ == "__main__":
    main(sys.argv[1])
