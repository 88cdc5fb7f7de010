"""Whether a very long line, and a very long message that arrives by sync, cost in proportion to their size."""

import json
import random
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

import history
import hubs
import measure
from context import Context
from driver import Afore
from report import MEGABYTE, Grid, Row, duration, side_by_side, size, times, under

LINE_MEGABYTES = (6, 20, 60)
# A sync leaves a smaller message for the next search to index, so it would not be doing the same work.
MESSAGE_MEGABYTES = (2, 6, 18)
# A megabyte of the largest may cost this many times what one of the smallest does.
PROPORTION = 1.5
FIRST_WORD, LAST_WORD = "quillwort", "zephyranthes"
TEXT = "@text@"


def write_session(path: Path, kind: str, megabytes: float) -> None:
    """A session that ends with one message of this size. It is written in pieces, since children inherit our memory."""
    session, chooser, lines = str(uuid.uuid4()), random.Random(5), history.real_lines()["result"]
    said = [("user", "user", "Read the log"), ("assistant", "call", "cat build.log"), ("user", kind, TEXT)]
    records = []
    for place, (role, part, text) in enumerate(said):
        ids = {"sessionId": session, "uuid": f"{session}-{place}", "parentUuid": f"{session}-{place - 1}"}
        message = {"role": role, "content": history.content(part, text, "toolu_1")}
        records.append(ids | {"type": role, "cwd": "/large", "timestamp": "2025-03-10T00:00:00Z", "message": message})
    before, after = "".join(json.dumps(record) + "\n" for record in records).split(TEXT)
    with path.open("w", encoding="utf-8") as file:
        written = file.write(f"{before}{FIRST_WORD} ")
        while written < megabytes * MEGABYTE:
            written += file.write(json.dumps(f"{chooser.choice(lines)} item_{chooser.getrandbits(20):x}\n")[1:-1])
        file.write(f" {LAST_WORD}{after}")


def expect(afore: Afore, word: str) -> None:
    if not afore.hits(word, "--mode", "keyword"):
        raise SystemExit(f"{word!r} was not found in the long message, so its time would mislead.")


def import_line(context: Context, kind: str, megabytes: float) -> measure.Finished:
    with context.fresh_afore() as afore:
        write_session(afore.home / "session.jsonl", kind, megabytes)
        finished = afore.run("import", afore.home / "session.jsonl")
        expect(afore, FIRST_WORD)
        return finished


def receive_message(context: Context, megabytes: float) -> measure.Finished:
    with context.fresh_afore() as host, hubs.serving(hubs.without_model(host)) as hub:
        sender, receiver = hub.device("sender"), hub.device("receiver")
        write_session(sender.home / "session.jsonl", "user", megabytes)
        sender.run("import", sender.home / "session.jsonl")
        sender.run("sync")
        hub.await_index(hub.token("operator"))
        finished = receiver.run("sync")
        expect(receiver, LAST_WORD)
        return finished


def columns_of(name: str, sizes: tuple[float, ...], timed: Callable[[float], measure.Finished]) -> list[list[Row]]:
    runs = [timed(megabytes) for megabytes in sizes]
    each = [run.cpu_seconds / megabytes for run, megabytes in zip(runs, sizes, strict=True)]
    return [
        [
            under(name, megabytes * MEGABYTE, size),
            under(f"{name}: time", run.seconds, duration),
            under(f"{name}: peak memory", run.peak_bytes, size),
            under(f"{name}: processor time a megabyte, against the smallest", cost / each[0], times, PROPORTION),
        ]
        for run, megabytes, cost in zip(runs, sizes, each, strict=True)
    ]


def run(context: Context) -> Iterator[Grid]:
    cases: list[tuple[str, tuple[float, ...], Callable[[float], measure.Finished]]] = [
        ("A prompt, imported", LINE_MEGABYTES, lambda megabytes: import_line(context, "user", megabytes)),
        ("A tool's output, imported", LINE_MEGABYTES, lambda megabytes: import_line(context, "result", megabytes)),
        ("A prompt, arriving by sync", MESSAGE_MEGABYTES, lambda megabytes: receive_message(context, megabytes)),
    ]
    columns: dict[str, list[Row]] = {"Smallest": [], "Middle": [], "Largest": []}
    for name, sizes, timed in cases:
        with context.surviving(name):
            for column, rows in zip(columns.values(), columns_of(name, sizes, timed), strict=True):
                column += rows
    note = (
        "One line of a transcript, made of real lines of output, goes into an empty store. Each is one whole process,"
        " until the text is searchable. Of a tool's output only `max_tool_output` bytes are kept."
    )
    yield side_by_side("Very long messages", note, columns)
