"""Running hubs, and the servers that they can be kept in."""

import http.client
import json
import os
import subprocess
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from driver import Afore

POSTGRES = os.environ.get("AFORE_TEST_POSTGRES", "")
OPENSEARCH = os.environ.get("AFORE_TEST_SEARCH", "")
# Indexing has failed if it makes no progress for this many seconds.
PATIENCE = 300
# A hub on SQLite leaves fewer records than this unindexed, and searches read them directly.
SHORT_TAIL = 64
NO_RATE_LIMIT = ("--rate", "100000")


class Hub:
    """One process of a hub."""

    def __init__(self, afore: Afore, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        said = json.loads(process.stdout.readline() or "{}")
        if "url" not in said:
            raise SystemExit(f"The hub did not start: {said}")
        self.afore, self.pid = afore, process.pid
        self.url: str = said["url"]

    def token(self, device: str, *flags: str) -> str:
        return str(self.afore.json("token", "create", device, *flags)["token"])

    def device(self, name: str, *flags: str) -> Afore:
        """A machine that has joined with a token made with these flags."""
        device = self.afore.neighbour(name)
        device.run("connect", self.url, "--token", self.token(name, *flags))
        return device

    @contextmanager
    def open(self, route: str, token: str, body: object = None) -> Iterator[http.client.HTTPResponse]:
        """A GET, or with a body a POST. Exits if it fails."""
        headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        with closing(http.client.HTTPConnection(self.url.removeprefix("http://"))) as connection:
            if body is None:
                connection.request("GET", route, headers=headers)
            else:
                connection.request("POST", route, json.dumps(body).encode(), headers)
            response = connection.getresponse()
            if response.status != http.HTTPStatus.OK:
                raise SystemExit(f"{route} answered {response.status}: {response.read()!r}")
            yield response

    def json(self, route: str, token: str, body: object = None) -> dict[str, Any]:
        with self.open(route, token, body) as response:
            answer: dict[str, Any] = json.load(response)
        return answer

    def search(self, token: str, query: str) -> tuple[float, int]:
        """The time of a keyword search, and the number of its hits."""
        start = time.perf_counter()
        results = self.json(f"/v1/search?{urlencode({'query': query, 'mode': 'keyword'})}", token)
        if results["partial"]:
            raise SystemExit(f"The search for {query!r} was partial, so its time would mislead: {results['warnings']}")
        return time.perf_counter() - start, len(results["hits"])

    def metrics(self, token: str) -> dict[str, float]:
        with self.open("/metrics", token) as response:
            samples = [line.rpartition(" ") for line in response.read().decode().splitlines() if line[:1] != "#"]
        return {name: float(value) for name, _, value in samples if name}

    def await_index(self, token: str) -> None:
        least, moved = float("inf"), time.monotonic()
        while (left := self.metrics(token)["afore_unindexed_records"]) >= SHORT_TAIL:
            if left < least:
                least, moved = left, time.monotonic()
            elif time.monotonic() - moved > PATIENCE:
                raise SystemExit(f"The hub has stopped indexing, with {left:,.0f} records left.")
            # Counting a long backlog takes the processor from the indexer.
            time.sleep(min(3, 0.1 + left / 100_000))


def without_model(afore: Afore) -> Afore:
    afore.data.mkdir(mode=0o700, exist_ok=True)
    (afore.data / "config.toml").write_text('[embedding]\nmodel = "none"\n')
    return afore


@contextmanager
def serving(afore: Afore, *flags: str) -> Iterator[Hub]:
    command = [str(afore.binary), "--json", "serve", "--listen", "127.0.0.1:0", *flags]
    with subprocess.Popen(command, env=afore.environment, stdout=subprocess.PIPE) as process:
        try:
            yield Hub(afore, process)
        finally:
            process.terminate()


def psql(url: str, sql: str) -> str:
    program = Path(os.environ.get("AFORE_TEST_POSTGRES_PROGRAMS", "")) / "psql"
    return subprocess.run(
        [program, "-XAtq", "-d", url, "-c", sql], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@contextmanager
def database() -> Iterator[str]:
    """The URL of a fresh database."""
    name, (place, _, options) = f"afore_bench_{uuid.uuid4().hex}", POSTGRES.partition("?")
    psql(POSTGRES, f"CREATE DATABASE {name}")
    try:
        yield f"{place.rpartition('/')[0]}/{name}?{options}"
    finally:
        psql(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


def say_what_is_skipped() -> None:
    if not POSTGRES:
        print("Skipped PostgreSQL and OpenSearch: run this through `scripts/test-opensearch`.\n", flush=True)
    elif not OPENSEARCH:
        print("Skipped OpenSearch: run this through `scripts/test-opensearch`.\n", flush=True)
