#!/usr/bin/env python3
"""Has the real MemPalace fill a palace with over 2,000 drawers, imports it, and compares every drawer.

    scripts/check_mempalace.py RUNNER AFORE FOLDER

`RUNNER HOME COMMAND...` must run MemPalace's commands with that home folder. The palace takes several minutes to
make, so it is kept in FOLDER and used again.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

WORDS = ["gauge", "tide", "pier", "frame", "retry", "cache", "index", "queue", "sensor", "会议", "smörgås", "🦀"]
PAGE = 100
Json = dict[str, Any]


class Server:
    """An MCP server on standard input and output."""

    def __init__(self, command: list[str], env: dict[str, str] | None = None) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8", env=env
        )
        client = {"name": "check", "version": "1"}
        self.request("initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})
        self.send({"method": "notifications/initialized"})

    def send(self, message: Json) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self.process.stdin, flush=True)

    def request(self, method: str, params: Json) -> Json:
        assert self.process.stdout
        self.send({"id": 1, "method": method, "params": params})
        result: Json = json.loads(self.process.stdout.readline())["result"]
        return result

    def call(self, tool: str, **arguments: object) -> Json:
        reply = self.request("tools/call", {"name": f"mempalace_{tool}", "arguments": arguments})
        result: Json = json.loads(reply["content"][0]["text"])
        if "error" in result:
            sys.exit(f"{tool}: {result}")
        return result

    def drawers(self) -> dict[str, list[str]]:
        """The wing, room and text of every drawer, by id."""
        found: dict[str, list[str]] = {}
        while page := self.call("list_drawers", limit=PAGE, offset=len(found))["drawers"]:
            for drawer in self.call("get_drawers", drawer_ids=[drawer["drawer_id"] for drawer in page])["results"]:
                found[drawer["drawer_id"]] = [drawer["wing"], drawer["room"], drawer["content"]]
        return {key: drawer for key, drawer in found.items() if drawer[1] != "_registry"}

    def close(self) -> None:
        self.process.communicate()


def make_palace(runner: str, folder: Path) -> dict[str, list[str]]:
    chance = random.Random(7)

    def prose(words: int) -> str:
        return " ".join(f"{chance.choice(WORDS)}{chance.randrange(1000)}" for _ in range(words))

    for kind in ("docs", "chats"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for number in range(20):
        (folder / f"docs/page{number}.md").write_text("\n\n".join(prose(55) for _ in range(40)), encoding="utf-8")
        turns = [{"type": role, "message": {"role": role, "content": prose(12)}} for role in ["user", "assistant"] * 50]
        (folder / f"chats/chat{number}.jsonl").write_text("".join(f"{json.dumps(turn)}\n" for turn in turns))
    palace = Server([runner, str(folder / "home"), "mempalace-mcp"])
    for number in range(220):
        text = prose(300 if number % 10 == 0 else 20)
        added = palace.call("add_drawer", wing=f"wing{number % 7}", room=f"room {number % 5}", content=text)
        if number % 20 == 0:
            palace.call("update_drawer", drawer_id=added["drawer_id"], content=prose(200), room="moved")
        elif number % 25 == 0:
            palace.call("delete_drawer", drawer_id=added["drawer_id"])
        elif number % 11 == 0:
            palace.call("diary_write", agent_name="pi", entry=prose(150))
    palace.call("mine", source=str(folder / "docs"), wing="manual")
    palace.call("mine", source=str(folder / "chats"), wing="talk", mode="convos")
    drawers = palace.drawers()
    palace.close()
    return drawers


def main(runner: str, afore: str, folder: Path) -> None:
    listing = folder / "drawers.json"
    if not listing.exists():
        listing.write_text(json.dumps(make_palace(runner, folder)))
    expected = json.loads(listing.read_text())
    with tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, "AFORE_BACKGROUND": "0", "AFORE_OFFLINE": "1"}
        started = time.monotonic()
        subprocess.run([afore, "import", str(folder / "home/.config/mempalace")], env=env, check=True)
        seconds = time.monotonic() - started
        ours = Server([afore, "mcp", "--tools", "mempalace"], env)
        found = ours.drawers()
        ours.close()
    wrong = sorted(key for key in expected.keys() | found.keys() if expected.get(key) != found.get(key))
    print(f"{len(expected)} drawers, imported in {seconds:.2f} s; {len(wrong)} differ", *wrong[:10])
    sys.exit(1 if wrong or len(expected) < 2000 else 0)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve())
