"""Keyword search on a hub in PostgreSQL. The suite `hub` goes on to crowds, writers and the other back ends."""

import shutil
import time
from collections.abc import Iterator

import hubs
import measure
import questions
import stores
from context import Context
from report import Table, duration, size, under


def run(context: Context) -> Iterator[Table]:
    if not hubs.POSTGRES:
        raise SystemExit("There is no PostgreSQL. Run this through `scripts/test-postgres`.")
    store, queries = stores.largest(context), [question["query"] for question in questions.load()]
    with context.fresh_afore() as host, hubs.database() as url:
        # A copy is uploaded, so that the shared store joins no hub.
        sender = host.neighbour("sender")
        shutil.copytree(store.afore.data, sender.data, ignore=shutil.ignore_patterns("vectors"))
        host.environment["AFORE_DATABASE"] = url
        with hubs.serving(hubs.without_model(host), *hubs.NO_RATE_LIMIT) as hub:
            operator = hub.token("operator")
            hubs.without_model(sender).run("connect", hub.url, "--token", hub.token("sender"))
            start = time.perf_counter()
            sender.run("sync")
            hub.await_index(operator)
            loaded = time.perf_counter() - start
            if (held := hub.json("/v1/status", operator)["messages"]) < store.messages:
                raise SystemExit(f"{held} messages arrived, of {store.messages}.")
            first, _ = hub.search(operator, "a first question opens the connections")
            seconds, hits = zip(*(hub.search(operator, query) for query in queries), strict=True)
        if not any(hits):
            raise SystemExit("No search found anything, so their times would mislead.")
        rows = [
            under("Upload until indexed", loaded, duration),
            under("The database", int(hubs.psql(url, "SELECT pg_database_size(current_database())")), size),
            under("First search", first, duration),
            under(f"Keyword search, median of {len(seconds)}", measure.percentile(seconds, 50), duration),
            under("Keyword search, p95", measure.percentile(seconds, 95), duration, 0.1),
        ]
    note = "Through `/v1/search`, with the hub, its client and the database on one machine. Nothing is embedded."
    yield Table(f"A hub on PostgreSQL with {store.messages:,} messages", note, rows)
