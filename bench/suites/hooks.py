"""How long hooks keep an agent waiting, in a full store."""

import json
import os
import shutil
from collections.abc import Iterator
from itertools import islice

import history
import mcp_client
import vectors
from context import Context
from driver import Afore
from report import Row, Table
from suites.notes import NOTES, TIMED, fill, p95, sentences


class Agent:
    """Sends the events of Claude Code, from the folder of the latest session."""

    def __init__(self, afore: Afore) -> None:
        self.afore = afore
        self.cwd = str(afore.json("sessions", "--limit", 1)["sessions"][0]["cwd"])

    def time(self, name: str, events: list[dict[str, object]], says: str = "") -> list[float]:
        """Exits unless each answer has `says`, since a hook that failed would be quick."""
        seconds = []
        for event in events:
            report = {"hook_event_name": name, "session_id": "0", "cwd": self.cwd} | event
            finished = self.afore.run("hook", "claude", stdin=json.dumps(report))
            if says not in finished.stdout:
                raise SystemExit(f"The answer to {name} lacks {says!r}: {finished.stdout[:300]}")
            seconds.append(finished.seconds)
        if warnings := self.afore.json("status")["warnings"]:
            raise SystemExit(f"A hook failed: {warnings}")
        return seconds


def rows(afore: Afore) -> list[Row]:
    agent, texts = Agent(afore), sentences()
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as client:
        fill(client, agent.cwd, texts)
    afore.run("index")
    sessions: list[dict[str, object]] = [{"session_id": str(number)} for number in range(TIMED)]
    prompts: list[dict[str, object]] = [{"prompt": text} for text in islice(texts, TIMED)]
    firsts = [session | prompt for session, prompt in zip(sessions, prompts, strict=True)]
    saves: list[dict[str, object]] = [
        {"tool_name": "mcp__afore__remember", "tool_input": {"text": text}} for text in islice(texts, TIMED)
    ]
    edit: dict[str, object] = {"tool_name": "Edit", "tool_input": {"file_path": "main.rs"}}
    measured = [
        p95("Session start, with the briefing", agent.time("SessionStart", sessions, "Hot memory"), 0.05),
        p95("First prompt, ranking the cards", agent.time("UserPromptSubmit", firsts, "Active task cards"), 0.015),
        p95("Later prompt", agent.time("UserPromptSubmit", prompts), 0.015),
        p95("Before a save, with the gate", agent.time("PreToolUse", saves), 0.015),
        p95("After a tool", agent.time("PostToolUse", [edit] * TIMED), 0.015),
    ]
    (afore.data / "config.toml").write_text("[hooks.recall]\nenabled = true\nmin_confidence = 0.0\n")
    return [*measured, p95("Prompt with automatic recall", agent.time("UserPromptSubmit", firsts, "Recalled"), 0.15)]


def run(context: Context) -> Iterator[Table]:
    vectors.program(context)
    for messages in context.sizes:
        with context.fresh_afore() as afore:
            files = afore.home / ".claude" / "projects"
            shutil.copytree(history.cached(context.work, messages), files, copy_function=os.link)
            afore.run("import")
            vectors.fill(context, afore, None)
            note = f"Whole processes, from spawn to exit. The project also has {NOTES:,} notes and 50 active cards."
            yield Table(f"Hooks beside {messages:,} messages", note, rows(afore))
