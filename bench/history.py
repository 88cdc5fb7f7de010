"""Write a large, repeatable Claude Code history.

Messages are lines of the real transcripts, shuffled within their role, plus invented identifiers with a long-tailed
distribution, so that texts differ and the vocabulary grows with the size. Good for speed and memory. Not for recall,
nor for compression: the lines repeat.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from shared import shared

PER_SESSION = 200
CYCLE = ["user", "assistant", "call", "result", "call", "result", "assistant", "call", "result", "assistant"]
MEAN_LINES = {"user": 2, "assistant": 4, "call": 1, "result": 14}
FIRST_DAY = datetime(2025, 1, 1, tzinfo=UTC)
DAYS = 700


def cached(work: Path, messages: int, seed: int = 1) -> Path:
    """The folder of a history of this size, written on first use."""
    folder = work / (f"history-{messages}" if seed == 1 else f"history-{messages}-{seed}")
    if not folder.is_dir():
        unfinished = folder.with_suffix(".part")
        shutil.rmtree(unfinished, ignore_errors=True)
        # In a process of its own, because children inherit our peak memory.
        subprocess.run([sys.executable, __file__, unfinished, str(messages), f"--seed={seed}"], check=True)
        unfinished.rename(folder)
    return folder


def texts_of(message: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Each block of a pi or Claude Code message, with its place in the cycle."""
    for part in message["content"]:
        if part.get("type") == "tool_result":
            yield "result", part.get("content")
        elif part.get("type") in ("tool_use", "toolCall"):
            yield "call", (part.get("input") or part.get("arguments") or {}).get("command")
        else:
            yield "result" if message["role"] == "toolResult" else message["role"], part.get("text")


@cache
def real_lines() -> dict[str, list[str]]:
    """The distinct lines of the real transcripts, by who wrote them."""
    pools: dict[str, set[str]] = {kind: set() for kind in MEAN_LINES}
    for path in sorted(shared("transcripts").rglob("*.jsonl")):
        for raw in path.read_bytes().splitlines():
            message = json.loads(raw).get("message")
            if not isinstance(message, dict) or not isinstance(message.get("content"), list):
                continue
            for kind, text in texts_of(message):
                if kind in pools and isinstance(text, str):
                    pools[kind].update(line.strip() for line in text.split("\n") if 15 < len(line.strip()) < 400)
    return {kind: sorted(pool) for kind, pool in pools.items()}


def content(kind: str, text: str, call: str) -> object:
    """A message's content as Claude Code writes it."""
    if kind == "call":
        return [{"type": "tool_use", "id": call, "name": "Bash", "input": {"command": text}}]
    if kind == "result":
        return [{"type": "tool_result", "tool_use_id": call, "content": text}]
    return text if kind == "user" else [{"type": "text", "text": text}]


class Generator:
    """Draws sessions from one seeded stream."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pools = real_lines()

    def new_id(self) -> str:
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))

    def records(self, session: str, project: str, start: datetime, count: int) -> Iterator[dict[str, object]]:
        parent, call = None, ""
        for position in range(count):
            kind, entry = CYCLE[position % len(CYCLE)], self.new_id()
            if kind == "call":
                call = f"toolu_{entry[:8]}"
            lines = self.random.choices(self.pools[kind], k=self.random.randint(1, 2 * MEAN_LINES[kind] - 1))
            text = "\n".join(lines) + f" item_{int(5e6 ** self.random.random()):x} {entry[:7]}"
            role = "user" if kind in ("user", "result") else "assistant"
            yield {
                "parentUuid": parent,
                "isSidechain": False,
                "cwd": f"/home/dev/{project}",
                "sessionId": session,
                "version": "2.1.114",
                "type": role,
                "message": {"role": role, "content": content(kind, text, call)},
                "uuid": entry,
                "timestamp": (start + timedelta(seconds=9 * position)).strftime("%Y-%m-%dT%H:%M:%S.000Z"),
            }
            parent = entry

    def write(self, folder: Path, messages: int) -> None:
        for first in range(0, messages, PER_SESSION):
            session, project = self.new_id(), f"project{int(40 ** self.random.random())}"
            start = FIRST_DAY + timedelta(days=DAYS * first / messages)
            path = folder / f"-home-dev-{project}" / f"{session}.jsonl"
            path.parent.mkdir(parents=True, exist_ok=True)
            records = self.records(session, project, start, min(PER_SESSION, messages - first))
            path.write_text("".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("messages", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    Generator(arguments.seed).write(arguments.folder, arguments.messages)


if __name__ == "__main__":
    main()
