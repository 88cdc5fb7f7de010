"""How long a durable save takes, in a full store and while an import runs."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import history
import mcp_client
import notebook
import stores
from context import Context
from driver import Afore
from report import Row, Table, duration, p95, under
from workload import PROJECT

TIMED = 200
# A p95 of fewer timings is just their maximum.
FEWEST = 20
# The import that saves compete with adds this many messages.
FURTHER_MESSAGES = 100_000


def rows(afore: Afore, further: Path) -> Iterator[Row]:
    texts, before = notebook.sentences("Finding"), afore.json("status")["notes"]

    def spawn() -> float:
        return afore.run("remember", next(texts), "--project", PROJECT).seconds

    # While a server holds the store open, no process pays for being the last to close it.
    yield p95("Save, whole process", [spawn() for _ in range(TIMED)], 0.01)
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as client, ThreadPoolExecutor() as pool:
        served = (client.call("remember", text=text, project=PROJECT).seconds for text in texts)
        yield p95("Save, MCP", list(islice(served, TIMED)), 0.01)
        busy: dict[str, list[float]] = {"whole process": [], "MCP": []}
        importing = pool.submit(stores.timed_import, afore, FURTHER_MESSAGES, further)
        while not importing.done():
            busy["whole process"].append(spawn())
            busy["MCP"].append(next(served))
        importing.result()
    timings = [seconds for front in busy.values() for seconds in front]
    if (stored := afore.json("status")["notes"] - before) != 2 * TIMED + len(timings):
        raise SystemExit(f"{2 * TIMED + len(timings)} notes were saved, but {stored} are stored.")
    for front, seconds in busy.items():
        name = f"Save during an import, {front}"
        yield p95(name, seconds, 0.05) if len(seconds) >= FEWEST else Row(name, f"only {len(seconds)} saves fitted in")
    yield under("Save during an import, the slowest", max(timings), duration)


def run(context: Context) -> Iterator[Table]:
    store, further = stores.largest(context), history.cached(context.work, FURTHER_MESSAGES, seed=2)
    notebook.fill(store.afore, PROJECT)
    stores.read_through([further])
    measured: list[Row] = []
    with context.surviving("Saving"):
        measured.extend(rows(store.afore, further))
    note = (
        f"Beside {store.messages:,} messages, in a project with {notebook.NOTES:,} notes. A save returns once it is on"
        f" the disk, and includes the check for similar notes. The import adds {FURTHER_MESSAGES:,} messages."
    )
    yield Table("Saving a note", note, measured)
