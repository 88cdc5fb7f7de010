"""How long hooks keep an agent waiting, in a full store."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

import notebook
import stores
import workload
from context import Context
from driver import Afore
from report import Row, Table, p95

TIMED = 200
ORDINARY = 0.006
BRIEFING = 0.025
Event = dict[str, object]


@dataclass(frozen=True)
class Case:
    """Events of Claude Code, and what each answer must have, since a hook that failed would be quick."""

    name: str
    hook: str
    events: Sequence[Event]
    limit: float
    says: str = ""
    configuration: str = ""


def cases() -> list[Case]:
    texts, tables = notebook.sentences("Request"), cycle(workload.TABLES.split())
    sessions: list[Event] = [{"session_id": str(number)} for number in range(TIMED)]
    prompts: list[Event] = [{"prompt": text} for text in islice(texts, TIMED)]
    firsts = [session | prompt for session, prompt in zip(sessions, prompts, strict=True)]
    saves: list[Event] = [{"tool_name": "mcp__afore__remember", "tool_input": {"text": next(texts)}} for _ in sessions]
    edits: list[Event] = [{"tool_name": "Edit", "tool_input": {"file_path": "main.rs"}}] * TIMED
    tests: Event = {"tool_name": "Bash", "tool_input": {"command": "uv run pytest -q"}}
    failures = [session | tests | {"error": workload.failure(next(tables))} for session in sessions]
    recall = "[hooks.recall]\nenabled = true\nmin_confidence = 0.0\n"
    return [
        Case("Session start, briefed from notes and cards", "SessionStart", sessions, BRIEFING, "Hot memory"),
        Case("First prompt, ranking the cards", "UserPromptSubmit", firsts, ORDINARY, "Active task cards"),
        Case("Later prompt", "UserPromptSubmit", prompts, ORDINARY),
        Case("Before a save, with the gate", "PreToolUse", saves, ORDINARY),
        Case("After an edit", "PostToolUse", edits, ORDINARY),
        Case("After a failure, with its earlier fix", "PostToolUseFailure", failures, 0.025, "was fixed here"),
        Case("Prompt with automatic recall", "UserPromptSubmit", firsts, 0.07, "Recalled", recall),
    ]


def timed(afore: Afore, case: Case) -> Row:
    seconds, configuration = [], afore.data / "config.toml"
    if case.configuration:
        configuration.write_text(case.configuration)
    try:
        for event in case.events:
            report = {"hook_event_name": case.hook, "session_id": "0", "cwd": workload.FOLDER} | event
            finished = afore.run("hook", "claude", stdin=json.dumps(report))
            if case.says not in finished.stdout:
                raise SystemExit(f"The answer to {case.hook} lacks {case.says!r}: {finished.stdout[:300]}")
            seconds.append(finished.seconds)
    finally:
        configuration.unlink(missing_ok=True)
    if warnings := afore.json("status")["warnings"]:
        raise SystemExit(f"A hook failed: {warnings}")
    return p95(case.name, seconds, case.limit)


def run(context: Context) -> Iterator[Table]:
    store, rows = stores.largest(context), []
    starts: list[Event] = [{"session_id": f"early-{number}"} for number in range(TIMED)]
    # This one comes before the notes, which leave the briefing no room for history.
    early = Case("Session start, briefed from history", "SessionStart", starts, BRIEFING, "Where the last sessions")
    with context.surviving(early.name):
        rows.append(timed(store.afore, early))
    notebook.fill(store.afore, workload.PROJECT)
    for case in cases():
        with context.surviving(case.name):
            rows.append(timed(store.afore, case))
    note = (
        f"Whole processes, from spawn to exit, beside {store.messages:,} messages. The project has a fifth of them,"
        f" and after the first row {notebook.NOTES:,} notes and {notebook.CARDS} active cards too."
    )
    yield Table("Hooks", note, rows)
