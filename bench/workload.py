"""What `log`, `fix`, `how`, `blame`, `handoff` and `brief` are asked, and sessions that give them work.

A generated history has no edits, failures or commits, so on its own it would let these commands return at once.
"""

import json
import random
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import history
from driver import Afore

# The largest project of a generated history, with about a fifth of its sessions.
PROJECT = "project1"
FOLDER = f"/home/dev/{PROJECT}"
# One worked session is added for this many generated messages.
MESSAGES_PER_SESSION = 20_000
FEWEST_SESSIONS = 4
TABLES = "cart basket coupon invoice refund order parcel address voucher payment supplier review stock price tax brand"


@dataclass(frozen=True)
class Workload:
    """The arguments of the commands, for one history."""

    project: str
    error: str
    path: str
    session: str

    def commands(self) -> dict[str, tuple[list[str], str]]:
        """The arguments of each, and the field of its answer that shows it to have had work."""
        within = ["--project", self.project]
        return {
            "status": ([], "messages"),
            "log": ([], "days"),
            "fix": ([self.error], "fixes"),
            "blame": ([self.path, *within], "changes"),
            "handoff": ([self.session], "text"),
            "brief": (within, "text"),
            "how": (["test", *within], "commands"),
        }

    def seconds(self, afore: Afore, command: str) -> float:
        """Exits if the answer is empty, since that would be quick."""
        arguments, field = self.commands()[command]
        finished = afore.run("--json", command, *arguments)
        answer = json.loads(finished.stdout)[field]
        if not answer or (command == "brief" and "Where the last sessions" not in answer):
            raise SystemExit(f"`afore {command}` found nothing, so its time would mislead: {finished.stdout[:300]}")
        return finished.seconds


REAL = Workload(
    project="agents-md-evaluator",
    error="error: Cannot find package 'zod' from '/tmp/codegen/types.ts'",
    path="frontend/src/components/RemediateTab.tsx",
    session="ffae836b-9420-4060-ac13-7745215f90ff",
)


def failure(table: str) -> str:
    """What the tests print until the schema has been mended."""
    return f"tests/test_{table}.py:31: OperationalError: no such column: {table}.discount_cents\n1 failed, 8 passed"


def exchange(table: str, prose: Iterator[str], commit: str) -> Iterator[tuple[str, object]]:
    """The role and content of each message in which an agent meets an error, mends it and commits."""

    def step(tool: str, arguments: dict[str, str], output: str, failed: bool = False) -> Iterator[tuple[str, object]]:
        call = f"toolu_{commit}_{next(calls)}"
        yield "assistant", [{"type": "tool_use", "id": call, "name": tool, "input": arguments}]
        yield "user", [{"type": "tool_result", "tool_use_id": call, "content": output, "is_error": failed}]

    def edit(path: str, line: str) -> Iterator[tuple[str, object]]:
        arguments = {"file_path": f"{FOLDER}/{path}", "old_string": table, "new_string": f"{table}\n{line}"}
        return step("Edit", arguments, "The file has been updated.")

    calls = iter(range(10))
    yield "user", next(prose)
    yield from edit(f"src/{table}.py", "total -= discount_cents")
    yield from step("Bash", {"command": "uv run pytest -q"}, failure(table), failed=True)
    yield "assistant", [{"type": "text", "text": "The cause is that the schema lacks the column, so it needs one."}]
    yield from edit("db/schema.sql", "discount_cents INTEGER,")
    yield from step("Bash", {"command": "uv run pytest -q"}, "9 passed")
    yield from step("Bash", {"command": f"git commit -am 'Discount {table}'"}, f"[main {commit}] Discount {table}")
    yield "assistant", [{"type": "text", "text": next(prose)}]


def write_sessions(folder: Path, messages: int) -> Workload:
    """Adds worked sessions to a generated history of this many messages, evenly over its days."""
    chooser, lines = random.Random(3), history.real_lines()["assistant"]
    prose, count = iter(lambda: chooser.choice(lines), None), max(FEWEST_SESSIONS, messages // MESSAGES_PER_SESSION)
    folder.mkdir(parents=True)
    for number in range(1, count + 1):
        session, start = str(uuid.UUID(int=number, version=4)), timedelta(days=history.DAYS * number / count)
        said = [turn for table in TABLES.split() for turn in exchange(table, prose, f"{chooser.getrandbits(28):07x}")]
        records: list[dict[str, Any]] = []
        for place, (role, content) in enumerate(said):
            time = (history.FIRST_DAY + start + timedelta(seconds=9 * place)).strftime("%Y-%m-%dT%H:%M:%S.000Z")
            ids = {"uuid": f"{session}-{place}", "parentUuid": records[-1]["uuid"] if records else None}
            message = {"role": role, "content": content}
            records.append(ids | {"sessionId": session, "type": role, "cwd": FOLDER, "timestamp": time})
            records[-1]["message"] = message
        (folder / f"{session}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return Workload(PROJECT, failure("cart"), "db/schema.sql", session)
