"""The figures of one store, generated or real, with their targets."""

import json
import shutil
from collections.abc import Iterator, Mapping
from statistics import median

import mcp_client
import measure
import questions
from context import Context
from report import MEGABYTE, Row, at_least, duration, percent, size, times, under
from stores import TARGET_SIZE, Store

REPEATS = 15
SCANS = 5
STARTS = 100
# How many of the coding questions are timed as whole processes.
QUESTIONS = 20
# What afore is asked, and the nearest case-insensitive pattern for ripgrep.
Queries = Mapping[str, tuple[str, str]]
# Each occurs in every generated history.
QUERIES: Queries = {
    "common word": ("error", "error"),
    "rare word": ("debounce", "debounce"),
    "identifier": ("item_2a", r"item_2a\b"),
    "path": ("package.json", r"package\.json"),
    "phrase": ('"session manager"', "session manager"),
    "prefix": ("compact*", "compact"),
    "three words": ("terminal theme color", "terminal|theme|color"),
    "question": ("why did the build fail after the refactor", "build|fail|refactor"),
}


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise SystemExit(f"`{name}` is not on PATH. Install it, since afore is measured beside it.")
    return path


def ripgrep_version() -> str:
    return " ".join(measure.run([program("rg"), "--version"], {}).stdout.split()[:2])


def scan_seconds(store: Store, pattern: str) -> float:
    """ripgrep only counts matching lines, which spares it the cost of printing them."""
    scan = [program("rg"), "--no-config", "--no-ignore", "--hidden", "--ignore-case", "--count", pattern]
    return median(measure.run([*scan, *store.sources], {}).seconds for _ in range(SCANS))


def at_target_size(store: Store, limit: float) -> float | None:
    return limit if store.messages >= TARGET_SIZE else None


def import_rows(store: Store, scan: float) -> Iterator[Row]:
    imported = store.imported
    yield under("Import until searchable by keyword", imported.seconds, duration, at_target_size(store, 30))
    yield under("Import, in scans by `rg`", imported.seconds / scan, "{:,.0f}".format, at_target_size(store, 150))
    yield under("Import, processor time", imported.cpu_seconds, duration)
    yield under("Import, peak memory", imported.peak_bytes, size, 300 * MEGABYTE)
    yield under("Import with nothing new", store.unchanged_seconds, duration)
    if store.grown_seconds:
        yield under("Import after one file grows", store.grown_seconds, duration)
    if store.embedded:
        yield under("Embedding", store.embedded.seconds, duration, 30)
        yield under("Embedding, peak memory", store.embedded.peak_bytes, size)
    yield under("Sources", store.source_bytes, size)
    yield under("Data folder without vectors", store.bytes_without_vectors, size)
    is_judged = store.embedded or store.messages >= TARGET_SIZE
    yield under("Data folder with vectors", store.bytes_with_vectors, size, store.source_bytes if is_judged else None)


def keyword_rows(store: Store, queries: Queries, scans: Mapping[str, float]) -> Iterator[Row]:
    afore, ours = store.afore, {}
    for kind, (query, _) in queries.items():
        if not afore.hits(query, "--mode", "keyword"):
            raise SystemExit(f"The search for {query} found nothing, so its time would mislead.")
        ours[kind] = median(afore.run("search", "--mode", "keyword", query).seconds for _ in range(REPEATS))

    def row(name: str, seconds: float, scan: float, limit: float | None = None) -> Row:
        return under(f"Keyword search, {name}", seconds, duration, limit, f"{duration(scan)} ({times(scan / seconds)})")

    yield from (row(f"{kind}: `{query}`", ours[kind], scans[kind]) for kind, (query, _) in queries.items())
    yield row("median of those", median(ours.values()), median(scans.values()), 0.012)
    slowest = max(ours, key=ours.__getitem__)
    yield row("slowest of those", ours[slowest], scans[slowest], 0.02)
    lead = scans[slowest] / ours[slowest]
    yield at_least("Keyword search, lead of the slowest over `rg`", lead, times, at_target_size(store, 10))


def meaning_rows(store: Store) -> Iterator[Row]:
    """A lone identifier is searched without the model, so only questions of several words are timed."""
    queries = [question["query"] for question in questions.load() if " " in question["query"]]
    queries = queries[:: len(queries) // QUESTIONS][:QUESTIONS]
    runs = [store.afore.run("--json", "search", "--", query) for query in queries]
    for results in (json.loads(run.stdout) for run in runs):
        if results["mode"] != "auto":
            raise SystemExit(f"A search did without meaning, so its time would mislead: {results['warnings']}")
    seconds = [run.seconds for run in runs]
    yield under(f"Search with meaning, median of {len(runs)} questions", median(seconds), duration, 0.06)
    yield under("Search with meaning, p95", measure.percentile(seconds, 95), duration)
    yield under("Search with meaning, peak memory, mapped files included", max(run.peak_bytes for run in runs), size)
    if store.filled:
        yield under("Vectors", store.filled["history"]["vectors"], "{:,.0f}".format)
        yield at_least("Exact top ten that their index finds", 100 * store.filled["history"]["recall"], percent, 98)
        if separate := store.filled["temporary"]:
            name = f"The same in a separate index of {separate['vectors']:,}, each made of one to four random lines"
            yield at_least(name, 100 * separate["recall"], percent, 98)


def server_rows(store: Store, keywords: Queries) -> Iterator[Row]:
    command, environment, startups = [store.afore.binary, "mcp"], store.afore.environment, []
    for _ in range(SCANS):
        with mcp_client.connect(command, environment) as client:
            startups.append(client.startup_seconds)
    queries = [query for query, _ in keywords.values()] + [question["query"] for question in questions.load()]
    with mcp_client.connect(command, environment) as client:
        tools, idle = client.request("tools/list", {}), measure.resident_bytes(client.pid)
        first = client.call("search", query="a first question opens the indexes").seconds
        searches = [client.call("search", query=query).seconds for query in queries]
        busy = measure.resident_bytes(client.pid)
    count = len(tools.result["tools"])
    yield under("MCP, spawn to `initialize`", median(startups), duration)
    yield under("MCP, idle memory", idle, size)
    yield under("MCP, `tools/list`", tools.size, size, 7000)
    yield Row("MCP, tools in it", str(count), target="at most 11", met=count <= 11)
    yield under("MCP, first search", first, duration)
    yield under(f"MCP search with meaning, median of {len(queries)}", median(searches), duration)
    yield under("MCP search with meaning, p95", measure.percentile(searches, 95), duration, 0.02)
    yield under("MCP, memory after those", busy, size)


def start_rows(store: Store) -> Iterator[Row]:
    """They take turns, so that all three meet the same noise. `afore folders` lists an empty table."""
    afore = store.afore
    commands = [[program("true")], [str(afore.binary), "--version"], [str(afore.binary), "folders"]]
    turns = [[measure.run(command, afore.environment).seconds for command in commands] for _ in range(STARTS)]
    nothing, started, opened = map(median, zip(*turns, strict=True))
    yield under("Spawning `true`", nothing, duration)
    yield under("`afore --version`", started, duration)
    yield under("A process that only opens the store: `afore folders`", opened, duration, 0.004)


def command_rows(store: Store, command: str) -> Iterator[Row]:
    if command in store.first_runs:
        yield under(f"`{command}`, first run", store.first_runs[command], duration, 0.05)
    later = median(store.work.seconds(store.afore, command) for _ in range(REPEATS))
    yield under(f"`{command}`, later runs", later, duration, 0.05)


def rows(context: Context, store: Store, queries: Queries) -> list[Row]:
    """Every figure that could be measured."""
    scans = {kind: scan_seconds(store, pattern) for kind, (_, pattern) in queries.items()}
    groups = {
        "Import": import_rows(store, median(scans.values())),
        "Start-up": start_rows(store),
        "Keyword search": keyword_rows(store, queries, scans),
        "Search with meaning": meaning_rows(store),
        "MCP": server_rows(store, queries),
    } | {f"`{command}`": command_rows(store, command) for command in store.work.commands()}
    measured: list[Row] = []
    for name, group in groups.items():
        with context.surviving(f"{name} at {store.messages:,} messages"):
            measured.extend(group)
    return measured


NOTE = (
    "Searches and commands are whole processes, from spawn to exit, unless they are through MCP; each time is a median"
    " unless it says otherwise. ripgrep only counts matching lines, and a scan is the median of its searches. A first"
    " run is straight after the import, in the order listed, before `afore index` has prepared anything."
)
