"""afore beside MemPalace, on the real transcripts that both can read."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from statistics import median

import mcp_client
import measure
import questions
from context import Context
from driver import Afore
from report import Row, Table, faster, size, under
from shared import shared

# MemPalace misreads pi's files as raw JSON.
FOLDERS = ("claude-code", "codex")
SEARCHES = 10
COMMAND_RUNS = 3


class MemPalace:
    """MemPalace with a scratch home. Each call runs in a network namespace of its own."""

    def __init__(self, work: Path, home: Path) -> None:
        self.launcher, self.home = work / "mempalace" / "run", home
        self.environment = {"PATH": "/usr/bin:/bin:/usr/sbin:/sbin"}
        if not self.launcher.exists():
            subprocess.run(["bash", shared("mempalace/setup.sh"), self.launcher.parent], check=True, stdout=sys.stderr)
        # What the launcher itself costs is not held against MemPalace.
        self.launch_seconds = median(self.run("true").seconds for _ in range(5))

    def run(self, *command: object) -> measure.Finished:
        return measure.run([self.launcher, self.home, *command], self.environment)

    def seconds(self, finished: measure.Finished) -> float:
        return finished.seconds - self.launch_seconds

    def serve(self) -> AbstractContextManager[mcp_client.Client]:
        return mcp_client.connect([self.launcher, self.home, "mempalace-mcp"], self.environment)


def import_rows(afore: Afore, peer: MemPalace, transcripts: Path) -> list[Row]:
    imported, indexed = afore.run("--json", "import", transcripts), afore.run("--json", "index")
    if pending := json.loads(indexed.stdout)["pending"]:
        raise SystemExit(f"`afore index` left {pending} texts without vectors, so its time would mislead.")
    mined = peer.run("mempalace", "mine", transcripts, "--mode", "convos", "--include-subagents")
    stored, palace = measure.folder_bytes(afore.data), measure.folder_bytes(peer.home / ".config" / "mempalace")
    return [
        faster("Import until searchable by keyword", imported.seconds, peer.seconds(mined), 200),
        faster("Import until `afore index` returns", imported.seconds + indexed.seconds, peer.seconds(mined), 5),
        faster("The same in processor time", imported.cpu_seconds + indexed.cpu_seconds, mined.cpu_seconds),
        under("Peak memory of both", max(imported.peak_bytes, indexed.peak_bytes), size, peer=size(mined.peak_bytes)),
        under("Data folder", stored, size, measure.folder_bytes(transcripts), size(palace)),
    ]


def search_rows(afore: Afore, peer: MemPalace, queries: list[str]) -> list[Row]:
    theirs = [peer.run("mempalace", "search", "--results", 10, "--", query) for query in queries]
    seconds, memory = median(map(peer.seconds, theirs)), size(max(search.peak_bytes for search in theirs))
    rows = []
    for mode in ("keyword", "auto"):
        ours = [afore.run("search", "--mode", mode, "--", query) for query in queries]
        rows.append(faster(f"Search ({mode}), whole process, median", median(run.seconds for run in ours), seconds))
    return [*rows, under("Search (auto), peak memory", max(run.peak_bytes for run in ours), size, peer=memory)]


def command_rows(afore: Afore, peer: MemPalace) -> list[Row]:
    """MemPalace has nothing like `log`, `fix`, `how`, `blame` or `handoff`."""
    project = afore.json("sessions", "--limit", 1)["sessions"][0]["project"]
    pairs = {
        "`status`": (["status"], "status"),
        "`brief`, beside `wake-up`": (["brief", "--project", project], "wake-up"),
    }
    return [
        faster(
            f"{name}, whole process, median",
            median(afore.run(*ours).seconds for _ in range(COMMAND_RUNS)),
            median(peer.seconds(peer.run("mempalace", theirs)) for _ in range(COMMAND_RUNS)),
        )
        for name, (ours, theirs) in pairs.items()
    ]


def server_rows(afore: Afore, peer: MemPalace, queries: list[str]) -> list[Row]:
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as ours:
        our_seconds = median(ours.call("search", query=query, limit=10).seconds for query in queries)
    with peer.serve() as theirs:
        their_seconds = median(theirs.call("mempalace_search", query=query, limit=10).seconds for query in queries)
    return [
        faster("MCP, spawn to `initialize`", ours.startup_seconds, theirs.startup_seconds - peer.launch_seconds),
        faster("MCP search, median", our_seconds, their_seconds),
    ]


def compare(afore: Afore, peer: MemPalace, transcripts: Path) -> Table:
    """Both tools import one folder and answer the questions whose answers lie in it."""
    answerable = [question for question in questions.load() if question["gold"][0]["file"].startswith(FOLDERS)]
    queries = [question["query"] for question in answerable]
    rows = import_rows(afore, peer, transcripts)
    rows += search_rows(afore, peer, queries[:: len(queries) // SEARCHES][:SEARCHES])
    rows += server_rows(afore, peer, queries) + command_rows(afore, peer)
    status = afore.json("status")
    note = f"{size(measure.folder_bytes(transcripts))} of real Claude Code and Codex transcripts, with"
    note += f" {status['messages']:,} messages. The rest is left out, since MemPalace would take many minutes over it."
    return Table("Beside MemPalace", note, rows, peer.run("mempalace", "--version").stdout.strip())


def run(context: Context) -> Iterator[Table]:
    with context.fresh_afore() as afore:
        transcripts = afore.home.parent / "transcripts"
        for folder in FOLDERS:
            shutil.copytree(shared("transcripts") / folder, transcripts / folder)
        yield compare(afore, MemPalace(context.work, afore.home.parent / "mempalace"), transcripts)
