"""Search on a hub in PostgreSQL beside the same hub in SQLite, both through `GET /v1/search`.

It needs a server: run it as `scripts/test-postgres python3 bench/run.py postgres`.
"""

import json
import os
import subprocess
import time
import urllib.parse
import urllib.request
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from typing import Any

import history
import locomo
import questions
from context import Context
from driver import Afore
from measure import percentile
from report import Grid, duration, percent
from shared import shared

MODES = ("auto", "keyword")
LARGEST_HISTORY = 100_000
COLUMNS = ["", "SQLite", "PostgreSQL"]
Scores = dict[str, float]


class Served(Afore):
    """A data folder's device, whose searches go to a hub."""

    def __init__(self, afore: Afore, url: str, token: str) -> None:
        vars(self).update(vars(afore))
        self.url, self.token = url, token
        self.seconds: list[float] = []

    def hits(self, query: str, *flags: object) -> list[dict[str, Any]]:
        options = {str(name).removeprefix("--"): value for name, value in zip(flags[::2], flags[1::2], strict=True)}
        address = f"{self.url}/v1/search?{urllib.parse.urlencode({'query': query} | options)}"
        request = urllib.request.Request(address, headers={"Authorization": f"Bearer {self.token}"})
        started = time.perf_counter()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            results = json.load(response)
        self.seconds.append(time.perf_counter() - started)
        if results["partial"] or results["mode"] != options["mode"]:
            raise SystemExit(f"The search for {query!r} cannot be scored: {results['warnings']}")
        return list(results["hits"])


@contextmanager
def database(server: str) -> Iterator[str]:
    """The URL of a fresh database."""
    psql = [Path(os.environ.get("AFORE_TEST_POSTGRES_PROGRAMS", "")) / "psql", "-Xq", "-d", server, "-c"]
    name, (place, _, options) = f"afore_bench_{uuid.uuid4().hex}", server.partition("?")
    subprocess.run([*map(str, psql), f"CREATE DATABASE {name}"], check=True)
    try:
        yield f"{place.rpartition('/')[0]}/{name}?{options}"
    finally:
        subprocess.run([*map(str, psql), f"DROP DATABASE {name} WITH (FORCE)"], check=True)


@contextmanager
def serve(afore: Afore, token: str, *flags: str) -> Iterator[Served]:
    command = [str(afore.binary), "--json", "serve", "--listen", "127.0.0.1:0", "--rate", "100000", *flags]
    with subprocess.Popen(command, env=afore.environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield Served(afore, json.loads(process.stdout.readline())["url"], token)
        finally:
            process.terminate()


def on_both(afore: Afore, server: str, score: Callable[[Served], Scores]) -> tuple[Scores, Scores]:
    """Scores an indexed data folder as a hub, then again once it has been moved."""
    token = afore.json("token", "create", "asker")["token"]
    with serve(afore, token) as hub:
        embedded = score(hub)
    with database(server) as url:
        afore.run("move-hub", "--database", url)
        with serve(afore, token, "--database", url) as hub:
            return embedded, score(hub)


def coding_table(context: Context, server: str) -> Grid:
    queries, slowest = [question["query"] for question in questions.load()], []

    def score(hub: Served) -> Scores:
        by_mode = {mode: questions.score(questions.ask(hub, queries, mode)) for mode in MODES}
        slowest.append(duration(percentile(hub.seconds, 95)))
        return {f"{mode}: hit@{depth}": by_mode[mode][f"hit@{depth}"] for mode in MODES for depth in (1, 5, 10)}

    with context.fresh_afore() as afore:
        afore.run("import", shared("transcripts"))
        afore.run("index")
        both = on_both(afore, server, score)
    rows = [[name, *(percent(scores[name]) for scores in both)] for name in both[0]]
    note = f"{len(queries)} model-labelled questions, two at a time."
    return Grid("Recall on coding history, by back end", note, COLUMNS, [*rows, ["search p95", *slowest]])


def locomo_scores(context: Context, server: str, sample: dict[str, Any]) -> tuple[Scores, Scores]:
    def score(hub: Served) -> Scores:
        each = locomo.score(hub, sample, turns, "auto")
        return {name: fmean(question[name] for question in each) for name in each[0]} | {"questions": len(each)}

    with context.fresh_afore() as afore:
        turns = locomo.store(afore, sample["conversation"])
        return on_both(afore, server, score)


def locomo_table(context: Context, server: str) -> Grid:
    samples = [locomo_scores(context, server, sample) for sample in locomo.load()]
    counts = [embedded["questions"] for embedded, _ in samples]
    rows = [
        [f"auto: {name}", *(percent(fmean([both[side][name] for both in samples], counts)) for side in (0, 1))]
        for name in samples[0][0]
        if name != "questions"
    ]
    note = f"{sum(counts)} questions about {len(samples)} conversations."
    return Grid("Recall on LoCoMo, by back end", note, COLUMNS, rows)


def speed_table(context: Context, server: str, messages: int) -> Grid:
    def score(hub: Served) -> Scores:
        for question in questions.load():
            hub.hits(question["query"], "--mode", "keyword")
        return {f"search p{share}": percentile(hub.seconds, share) for share in (50, 95)}

    with context.fresh_afore() as afore:
        # Without a model the hub embeds nothing while it is timed.
        afore.environment |= {"AFORE_OFFLINE": "1", "AFORE_MODELS": str(afore.home / "no-models")}
        afore.run("import", history.cached(context.work, messages))
        both = on_both(afore, server, score)
    rows = [[name, *(duration(scores[name]) for scores in both)] for name in both[0]]
    return Grid(f"Keyword search in {messages:,} messages, by back end", "One question at a time.", COLUMNS, rows)


def run(context: Context) -> Iterator[Grid]:
    server = os.environ.get("AFORE_TEST_POSTGRES")
    if not server:
        print("Skipped PostgreSQL: run `scripts/test-postgres python3 bench/run.py postgres`.\n")
        return
    yield coding_table(context, server)
    yield locomo_table(context, server)
    for messages in context.sizes:
        if messages <= LARGEST_HISTORY:
            yield speed_table(context, server, messages)
