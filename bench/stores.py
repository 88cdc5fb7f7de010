"""The full stores that suites share. Each is imported and embedded once, and what that cost is kept with it."""

import json
import os
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import history
import measure
import vectors
import workload
from context import Context
from driver import Afore
from shared import shared
from workload import Workload

# The targets that compare afore with its sources or with `rg` are set for this many messages.
TARGET_SIZE = 1_000_000
REPEATS = 5


@dataclass(frozen=True)
class Store:
    """A device with a history, and what only its making can tell."""

    afore: Afore
    sources: list[Path]
    source_bytes: int
    messages: int
    imported: measure.Finished
    unchanged_seconds: float
    bytes_without_vectors: int
    bytes_with_vectors: int
    work: Workload
    #: The first run of each command after the import, before `afore index` has prepared anything for it.
    first_runs: dict[str, float]
    #: Only for the real histories.
    embedded: measure.Finished | None = None
    #: Only for a generated one: an import of one more message, and what `vectors.fill` reported.
    grown_seconds: float | None = None
    filled: vectors.Filled | None = None


def read_through(folders: list[Path]) -> None:
    """Fills the page cache."""
    for path in (path for folder in folders for path in folder.rglob("*") if path.is_file()):
        with path.open("rb") as file:
            while file.read(1 << 20):
                pass


def timed_import(afore: Afore, messages: int, *paths: Path) -> measure.Finished:
    finished = afore.run("--json", "import", *paths)
    if (stored := json.loads(finished.stdout)["messages"]) != messages:
        raise SystemExit(f"The import stored {stored} messages instead of {messages}.")
    return finished


def import_one_more(afore: Afore, path: Path) -> float:
    """Continues a session by one prompt."""
    last = json.loads(path.read_text("utf-8").splitlines()[-1])
    message = {"role": "user", "content": "One more thing before we stop."}
    record = last | {"parentUuid": last["uuid"], "uuid": str(uuid.uuid4()), "type": "user", "message": message}
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(record) + "\n")
    return timed_import(afore, 1).seconds


def first_runs(context: Context, afore: Afore, work: Workload) -> dict[str, float]:
    # Otherwise the import's pages are still being written while the commands are timed.
    os.sync()
    seconds = {}
    for command in work.commands():
        with context.surviving(f"The first `{command}`"):
            seconds[command] = work.seconds(afore, command)
    return seconds


def index(afore: Afore) -> measure.Finished:
    finished = afore.run("--json", "index")
    if pending := json.loads(finished.stdout)["pending"]:
        raise SystemExit(f"`afore index` left {pending} texts without vectors, so the times would mislead.")
    os.sync()
    return finished


def generated(context: Context, messages: int) -> Store:
    """A generated history of this size, with a few worked sessions and with composed vectors."""

    def make(afore: Afore) -> Store:
        vectors.program(context)
        files = afore.home / ".claude" / "projects"
        shutil.copytree(history.cached(context.work, messages), files, copy_function=os.link)
        growing = min(files.rglob("*.jsonl"))
        # This one is appended to, so it must not stay a link into the cache.
        Path(shutil.copy(growing, afore.home / "growing")).replace(growing)
        read_through([files])
        imported = timed_import(afore, messages)
        bytes_without_vectors = measure.folder_bytes(afore.data)
        unchanged = median(timed_import(afore, 0).seconds for _ in range(REPEATS))
        grown = median(import_one_more(afore, growing) for _ in range(REPEATS))
        work = workload.write_sessions(files / "worked", messages)
        afore.run("import")
        firsts = first_runs(context, afore, work)
        # Only prose is embedded, so a million messages have fewer than a million vectors.
        filled = vectors.fill(context, afore, TARGET_SIZE if messages >= TARGET_SIZE else None)
        index(afore)
        return Store(
            afore=afore,
            sources=[files],
            source_bytes=measure.folder_bytes(files),
            messages=messages,
            imported=imported,
            unchanged_seconds=unchanged,
            bytes_without_vectors=bytes_without_vectors,
            bytes_with_vectors=measure.folder_bytes(afore.data),
            work=work,
            first_runs=firsts,
            grown_seconds=grown,
            filled=filled,
        )

    return context.kept(f"{messages:,} messages", make)


def largest(context: Context) -> Store:
    """The largest generated history. Suites that add to it come after those that only read."""
    return generated(context, max(context.sizes))


def real(context: Context) -> Store:
    """Both real histories in one store, so that each is the other's noise. No suite may add to it."""

    def make(afore: Afore) -> Store:
        sources = [shared("transcripts"), shared("projects")]
        read_through(sources)
        imported = afore.run("--json", "import", *sources)
        bytes_without_vectors = measure.folder_bytes(afore.data)
        unchanged = median(timed_import(afore, 0, *sources).seconds for _ in range(REPEATS))
        firsts = first_runs(context, afore, workload.REAL)
        embedded = index(afore)
        return Store(
            afore=afore,
            sources=sources,
            source_bytes=sum(map(measure.folder_bytes, sources)),
            messages=json.loads(imported.stdout)["messages"],
            imported=imported,
            unchanged_seconds=unchanged,
            bytes_without_vectors=bytes_without_vectors,
            bytes_with_vectors=measure.folder_bytes(afore.data),
            work=workload.REAL,
            first_runs=firsts,
            embedded=embedded,
        )

    return context.kept("the real histories", make)
