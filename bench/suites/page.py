"""How long the requests behind the web page's views take, in a full store."""

import json
import os
import shutil
import subprocess
import time
import uuid
from collections.abc import Iterator
from http.client import HTTPConnection
from statistics import median
from urllib.parse import urlsplit

import history
from context import Context
from driver import Afore
from report import Row, Table, duration

REPEATS = 9
LONG_SESSION = 5_000


def write_long_session(afore: Afore) -> str:
    """Saves one session of `LONG_SESSION` messages, and returns its id."""
    session, folder = str(uuid.uuid4()), afore.home / ".claude" / "projects" / "long"
    folder.mkdir(parents=True)
    with (folder / f"{session}.jsonl").open("w", encoding="utf-8") as file:
        for place in range(LONG_SESSION):
            role = "assistant" if place % 2 else "user"
            ids = {"sessionId": session, "uuid": f"{place}", "parentUuid": f"{place - 1}" if place else None}
            message = {"role": role, "content": f"Turn {place}. " + "Some **Markdown** with `code` in it. " * 20}
            record = {"type": role, "cwd": "/long", "timestamp": "2025-03-10T00:00:00Z", "message": message}
            file.write(json.dumps(ids | record) + "\n")
    return session


def seconds_for(connection: HTTPConnection, token: str, route: str) -> float:
    start = time.perf_counter()
    connection.request("GET", f"/v1/{route}", headers={"Authorization": f"Bearer {token}"})
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        raise SystemExit(f"{route} answered {response.status}: {body.decode()}")
    return time.perf_counter() - start


def rows(afore: Afore) -> list[Row]:
    session = write_long_session(afore)
    afore.run("import")
    routes = {
        f"Open a session of {LONG_SESSION:,} messages": f"conversation?id={session}&offset=2500&limit=120&html=true",
        "Search for an unfinished word": "search?query=compac*&limit=20&mode=keyword",
        "List 50 sessions": "sessions?limit=50",
        "Overview: activity": "activity",
        "Overview: counts": "status",
    }
    command = [str(afore.binary), "--json", "ui", "--no-open"]
    with subprocess.Popen(command, env=afore.environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            started = json.loads(server.stdout.readline())
            connection = HTTPConnection(urlsplit(started["url"]).netloc)
            return [
                Row(name, duration(median(seconds_for(connection, started["token"], route) for _ in range(REPEATS))))
                for name, route in routes.items()
            ]
        finally:
            server.kill()


def run(context: Context) -> Iterator[Table]:
    for messages in context.sizes:
        with context.fresh_afore() as afore:
            files = afore.home / ".claude" / "projects"
            shutil.copytree(history.cached(context.work, messages), files, copy_function=os.link)
            note = f"The median of {REPEATS} requests to `afore ui`. The browser's drawing is not included."
            yield Table(f"The web page beside {messages:,} messages", note, rows(afore))
