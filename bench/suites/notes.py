"""How long a durable save and a briefing take, in a full store and while an import runs."""

import json
import os
import random
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import history
import mcp_client
import measure
from context import Context
from driver import Afore
from report import Row, Table, duration, under

# Notes in the store before anything is timed, and timings for each row.
NOTES = 2_000
TIMED = 200
# A p95 of fewer timings is just their maximum.
FEWEST = 20
WORDS = "build cache deploy index queue retry schema session staging timeout token worker billing search release"


def sentences() -> Iterator[str]:
    """Distinct notes from few words, so that each save has many near-duplicates to compare."""
    chooser = random.Random(4)
    for number in range(10**9):
        yield f"Decision {number}: {' '.join(chooser.choices(WORDS.split(), k=20))}."


def p95(name: str, seconds: Sequence[float], limit: float) -> Row:
    return under(f"{name}, p95 of {len(seconds)}", measure.percentile(seconds, 95), duration, limit)


def saves_during_import(afore: Afore, texts: Iterator[str]) -> tuple[list[float], list[float]]:
    """Saves alternate between a running server and whole processes, until the import ends."""
    served, spawned = [], []
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as client, ThreadPoolExecutor() as pool:
        client.call("remember", text=next(texts))
        importing = pool.submit(afore.run, "import")
        while not importing.done():
            served.append(client.call("remember", text=next(texts)).seconds)
            spawned.append(afore.run("remember", next(texts)).seconds)
        importing.result()
    return served, spawned


def fill(client: mcp_client.Client, project: str, texts: Iterator[str]) -> None:
    """Gives every section of the briefing more than it can show."""
    for number, text in enumerate(islice(texts, NOTES)):
        kind = "rule" if number % 40 == 1 else "record"
        client.call("remember", text=text, project=project, kind=kind, pin=number % 40 == 0)
    for number in range(50):
        client.call("task", action="save", title=f"Task {number}", text=next(texts), project=project)
        client.call("diary", action="write", text=next(texts), project=project)


def rows(afore: Afore) -> list[Row]:
    texts = sentences()
    served_busy, spawned_busy = saves_during_import(afore, texts)
    project = afore.json("sessions", "--limit", 1)["sessions"][0]["project"]
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as client:
        fill(client, project, texts)
        served = [client.call("remember", text=text, project=project).seconds for text in islice(texts, TIMED)]
    spawned = [afore.run("remember", text, "--project", project).seconds for text in islice(texts, TIMED)]
    saved = 1 + 2 * len(served_busy) + NOTES + 2 * TIMED
    if (stored := sum(topic["notes"] for topic in afore.json("note", "topics")["topics"])) != saved:
        raise SystemExit(f"{saved} notes were saved, but {stored} are stored.")
    briefings = [afore.run("--json", "brief", "--project", project) for _ in range(TIMED)]
    if not json.loads(briefings[0].stdout)["omitted"]:
        raise SystemExit("The briefing did not fill its budget, so its time would mislead.")
    during = {"Save during an import, MCP": served_busy, "Save during an import, whole process": spawned_busy}
    return [
        p95("Save, MCP", served, 0.01),
        p95("Save, whole process", spawned, 0.01),
        *(
            p95(name, seconds, 0.1) if len(seconds) >= FEWEST else Row(name, "the import ended too soon")
            for name, seconds in during.items()
        ),
        p95("Briefing, whole process", [briefing.seconds for briefing in briefings], 0.05),
    ]


def run(context: Context) -> Iterator[Table]:
    for messages in context.sizes:
        with context.fresh_afore() as afore:
            files = afore.home / ".claude" / "projects"
            shutil.copytree(history.cached(context.work, messages), files, copy_function=os.link)
            note = "A save returns once it is flushed to the disk, and includes the check for similar notes."
            note += f" After the import, the store is given {NOTES:,} notes, 50 cards and 50 diary entries."
            yield Table(f"Notes beside {messages:,} messages", note, rows(afore))
