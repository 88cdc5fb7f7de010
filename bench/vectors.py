"""Gives a generated history its vectors through the `fill_vectors` example, since embedding it would take too long."""

import json
import shutil
from pathlib import Path
from typing import Any

import history
import measure
import questions
from context import Context
from driver import Afore

METHOD = (
    "The default model embedded each of the {lines:,} real lines that the prose is drawn from. A passage's vector is"
    " the length-weighted sum of its lines' vectors, plus seeded noise a fifth as long. Queries are embedded as usual."
)
Filled = dict[str, Any]
MEMORY_DISK = Path("/dev/shm")
# A generous bound on what the temporary index and its store take for each vector.
BYTES_PER_VECTOR = 1000


def program(context: Context) -> Path:
    """The example that was built with the binary. Exits if it is missing."""
    path = context.binary.parent / "examples" / "fill_vectors"
    if not path.is_file():
        raise SystemExit(f"{path} is missing. Run `cargo build --release --bins --example fill_vectors`.")
    return path


def fill(context: Context, afore: Afore, temporary_vectors: int | None) -> Filled:
    """Fills the device's index, and a temporary one if given its size. Returns the `vectors` and `recall` of each."""
    pools, lines, queries = history.real_lines(), context.work / "prose-lines.txt", afore.home / "queries.txt"
    lines.write_bytes("".join(f"{line}\n" for line in sorted({*pools["user"], *pools["assistant"]})).encode())
    queries.write_text("".join(f"{question['query']}\n" for question in questions.load()), "utf-8")
    command: list[object] = [program(context), afore.environment["AFORE_MODELS"], afore.data, lines, queries]
    scratch = afore.home
    if temporary_vectors:
        command.append(temporary_vectors)
        # Each batch is flushed, which in memory costs nothing.
        if MEMORY_DISK.is_dir() and shutil.disk_usage(MEMORY_DISK).free > temporary_vectors * BYTES_PER_VECTOR:
            scratch = MEMORY_DISK
    report: Filled = json.loads(measure.run(command, afore.environment | {"TMPDIR": str(scratch)}).stdout)
    if pending := afore.json("status")["meaning"]["pending"]:
        raise SystemExit(f"{pending} texts were left without vectors, so the times would mislead.")
    return report
