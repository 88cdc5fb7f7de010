"""How long the requests behind the web page's views take, in a full store."""

import json
import subprocess
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median
from urllib.parse import urlsplit

import stores
from context import Context
from driver import Afore
from report import Row, Table, duration, under

REPEATS = 9
LONG_SESSION = 5_000
# What `web/views/overview.js` asks for, all at once.
OVERVIEW = ("status", "activity", "sessions?limit=6", "mail/threads?limit=3", "devices")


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


def overview_rows(address: str, token: str) -> list[Row]:
    connections = [HTTPConnection(address) for _ in OVERVIEW]
    with ThreadPoolExecutor(len(OVERVIEW)) as pool:

        def load() -> float:
            start = time.perf_counter()
            list(pool.map(seconds_for, connections, [token] * len(OVERVIEW), OVERVIEW))
            return time.perf_counter() - start

        first, later = load(), median(load() for _ in range(REPEATS))
    return [under("Overview, first load", first, duration, 0.1), under("Overview, later loads", later, duration, 0.1)]


def rows(afore: Afore) -> list[Row]:
    session = write_long_session(afore)
    afore.run("import")
    routes = {
        "Overview: activity alone": "activity",
        "Overview: counts alone": "status",
        f"Open a session of {LONG_SESSION:,} messages": f"conversation?id={session}&offset=2500&limit=120&html=true",
        "Search for an unfinished word": "search?query=compac*&limit=20&mode=keyword",
        "List 50 sessions": "sessions?limit=50",
    }
    command = [str(afore.binary), "--json", "ui", "--no-open"]
    with subprocess.Popen(command, env=afore.environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            started = json.loads(server.stdout.readline())
            address, token = urlsplit(started["url"]).netloc, started["token"]
            connection = HTTPConnection(address)
            return overview_rows(address, token) + [
                Row(name, duration(median(seconds_for(connection, token, route) for _ in range(REPEATS))))
                for name, route in routes.items()
            ]
        finally:
            server.kill()


def run(context: Context) -> Iterator[Table]:
    store = stores.largest(context)
    note = (
        f"Beside {store.messages:,} messages: the median of {REPEATS} requests to `afore ui`, without the browser's"
        f" drawing. The overview makes its {len(OVERVIEW)} requests at once, and waits for the last."
    )
    yield Table("The web page", note, rows(store.afore))
