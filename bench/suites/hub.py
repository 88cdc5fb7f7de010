"""How a hub grows on each back end, with every process on this machine. Nothing is embedded."""

import json
import random
import shutil
import time
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import history
import hubs
import measure
import questions
from context import Context
from driver import Afore
from hubs import NO_RATE_LIMIT, Hub, without_model
from report import Row, Table, at_least, duration, rate, size, under

QUESTIONS = 100
WRITERS = 20
WRITING_SECONDS = 3
DEVICES = 200
# Each device searches once in this many seconds, at a random moment.
PERIOD = 10
ROUNDS = 2
# These of the devices are whole machines, which hold the smallest projects.
MACHINES = 4
IDLE_SYNCS = 10
NOTE = (
    f"Each of the {DEVICES} devices has a token for one project, holds an event stream open, and searches once in "
    f"{PERIOD} seconds, while a note is saved each second. Searches are by keyword, through `/v1/search`."
)


@dataclass(frozen=True)
class Team:
    """Who uses one hub."""

    operator: str
    writers: Sequence[str]
    limited: Sequence[str]
    projects: Sequence[str]
    sender: Afore


def projects_by_size(files: Path) -> list[str]:
    sessions = Counter(path.parent.name.rpartition("-")[2] for path in sorted(files.rglob("*.jsonl")))
    return [name for name, _ in sessions.most_common()]


def save(hub: Hub, token: str, project: str) -> None:
    hub.json(
        "/v1/notes", token, {"text": f"Ticket {uuid.uuid4().hex} waits for {uuid.uuid4().hex}", "project": project}
    )


def load(host: Afore, original: Afore, projects: Sequence[str], messages: int) -> tuple[Team, list[Row]]:
    """Uploads a copy of `original`, since a project goes to one hub only."""
    sender = host.neighbour(f"sender-to-{host.home.name}")
    shutil.copytree(original.data, sender.data)
    with hubs.serving(host, *NO_RATE_LIMIT) as hub, ThreadPoolExecutor(2) as pool:
        operator = hub.token("operator")
        sender.run("connect", hub.url, "--token", hub.token(sender.home.name))
        start = time.perf_counter()
        uploaded = sender.run("sync").seconds
        hub.await_index(operator)
        indexed = time.perf_counter() - start
        if (held := hub.json("/v1/status", operator)["messages"]) != messages:
            raise SystemExit(f"{held} messages arrived, of {messages}.")
        writers = list(pool.map(lambda number: hub.token(f"writer{number}"), range(WRITERS)))
        limited = pool.map(lambda n: hub.token(f"device{n}", "--project", projects[n % len(projects)]), range(DEVICES))
        team = Team(operator, writers, list(limited), projects, sender)
    return team, [under("Load, by one device's sync", uploaded, duration), under("Until indexed", indexed, duration)]


def search_rows(hub: Hub, team: Team, queries: Sequence[str]) -> list[Row]:
    seconds, hits = zip(*(hub.search(team.operator, query) for query in queries), strict=True)
    if not any(hits):
        raise SystemExit("No search found anything, so their times would mislead.")
    return [
        under(f"Search, p50 of {len(seconds)}", measure.percentile(seconds, 50), duration),
        under("Search, p95", measure.percentile(seconds, 95), duration, 0.1),
    ]


def write_row(hub: Hub, team: Team, projects: int) -> Row:
    def write(number: int) -> int:
        saved = 0
        while time.perf_counter() < start + WRITING_SECONDS:
            save(hub, team.writers[number], f"project{1 + number % projects}")
            saved += 1
        return saved

    for number in range(projects):
        save(hub, team.operator, f"project{1 + number}")
    with ThreadPoolExecutor(WRITERS) as pool:
        start = time.perf_counter()
        per_second = sum(pool.map(write, range(WRITERS))) / (time.perf_counter() - start)
    hub.await_index(team.operator)
    where = "one project" if projects == 1 else f"{projects} projects"
    return at_least(f"Notes saved by {WRITERS} writers in {where}", per_second, rate)


def crowd_rows(hub: Hub, team: Team, queries: Sequence[str]) -> list[Row]:
    def behave(number: int) -> list[float]:
        chooser, seconds = random.Random(number), []
        for turn in range(ROUNDS):
            time.sleep(max(0, began + (turn + chooser.random()) * PERIOD - time.perf_counter()))
            seconds.append(hub.search(team.limited[number], chooser.choice(queries))[0])
        return seconds

    with ThreadPoolExecutor(DEVICES) as pool:
        began = time.perf_counter()
        devices = pool.map(behave, range(DEVICES))
        for second in range(ROUNDS * PERIOD):
            time.sleep(max(0, began + second - time.perf_counter()))
            save(hub, team.operator, team.projects[second % len(team.projects)])
        seconds = [taken for device in devices for taken in device]
    return [
        under(f"{DEVICES} devices: search, p50 of {len(seconds)}", measure.percentile(seconds, 50), duration),
        under(f"{DEVICES} devices: search, p95", measure.percentile(seconds, 95), duration, 0.1),
        under(f"{DEVICES} devices: the process's memory", measure.resident_bytes(hub.pid), size),
    ]


def idle_rows(hub: Hub, team: Team, name: str, machines: Sequence[Afore]) -> list[Row]:
    for machine in machines:
        machine.run("sync")
    before = hub.metrics(team.operator)
    runs = [machine.run("--json", "sync") for machine in machines for _ in range(IDLE_SYNCS)]
    after = hub.metrics(team.operator)
    if any(json.loads(run.stdout)["hubs"][0]["round_trips"] != 1 for run in runs):
        raise SystemExit("An idle sync took more than one round trip.")
    total = 'afore_request_seconds_sum{route="/v1/sync"}'
    return [
        under(f"Idle sync {name}: in the hub, mean", (after[total] - before[total]) / len(runs), duration),
        under(f"Idle sync {name}: whole process, median", median(run.seconds for run in runs), duration),
    ]


def serve_rows(host: Afore, team: Team, queries: Sequence[str]) -> list[Row]:
    """Starts a new process on a hub that is loaded and indexed."""
    start = time.perf_counter()
    with hubs.serving(host, *NO_RATE_LIMIT) as hub, ExitStack() as streams:
        hub.search(team.operator, queries[0])
        rows = [under("A new process, until its first search is answered", time.perf_counter() - start, duration, 2)]
        rows += search_rows(hub, team, queries)
        rows.append(under("The process's memory after those", measure.resident_bytes(hub.pid), size))
        rows.append(under("The process's data folder", measure.folder_bytes(host.data), size))
        rows += [write_row(hub, team, projects) for projects in (1, WRITERS)]
        for token in team.limited:
            streams.enter_context(hub.open("/v1/events", token))
        rows += crowd_rows(hub, team, queries)
        machines = [hub.device(f"{host.home.name}-{name}", "--project", name) for name in team.projects[-MACHINES:]]
        rows += idle_rows(hub, team, "with one project", [without_model(machine) for machine in machines])
        # The process listens on another port than the one that took the upload.
        settings = team.sender.data / "hubs.json"
        settings.write_text(settings.read_text().replace(team.sender.json("hubs")["hubs"][0]["url"], hub.url))
        return rows + idle_rows(hub, team, "with all projects", [team.sender])


def tables(original: Afore, projects: Sequence[str], messages: int, queries: Sequence[str]) -> Iterator[Table]:
    def host(name: str, **variables: str) -> Afore:
        afore = without_model(original.neighbour(name))
        afore.environment |= variables
        return afore

    embedded = host("sqlite")
    team, rows = load(embedded, original, projects, messages)
    yield Table(f"A hub on SQLite with {messages:,} messages", NOTE, rows + serve_rows(embedded, team, queries))
    for finished in (embedded, team.sender):
        shutil.rmtree(finished.home)
    if not hubs.POSTGRES:
        return
    with hubs.database() as url:
        team, rows = load(host("loading", AFORE_DATABASE=url), original, projects, messages)
        rows.append(under("The database", int(hubs.psql(url, "SELECT pg_database_size(current_database())")), size))
        rows += serve_rows(host("postgres", AFORE_DATABASE=url), team, queries)
        yield Table(f"A hub on PostgreSQL with {messages:,} messages", NOTE, rows)
        if not hubs.OPENSEARCH:
            return
        variables, start = {"AFORE_DATABASE": url, "AFORE_SEARCH": hubs.OPENSEARCH}, time.perf_counter()
        with hubs.serving(host("feeding", **variables)) as hub:
            hub.await_index(team.operator)
            rows = [under("Until indexed, from that database", time.perf_counter() - start, duration)]
        rows += serve_rows(host("opensearch", **variables), team, queries)
        yield Table(f"A hub on PostgreSQL and OpenSearch with {messages:,} messages", NOTE, rows)


def run(context: Context) -> Iterator[Table]:
    hubs.say_what_is_skipped()
    queries = [question["query"] for question in questions.load()]
    queries = random.Random(1).sample(queries, min(QUESTIONS, len(queries)))
    for messages in context.sizes:
        files = history.cached(context.work, messages)
        with context.fresh_afore() as original:
            without_model(original).run("import", files)
            yield from tables(original, projects_by_size(files), messages, queries)
