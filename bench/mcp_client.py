"""Just enough of an MCP client to time a server over stdio."""

import json
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}


@dataclass(frozen=True)
class Reply:
    """The answer to one request, and the size of its line."""

    seconds: float
    size: int
    result: dict[str, Any]


class Client:
    """A connection to one server process. `startup_seconds` runs from its spawn to its answer to `initialize`."""

    def __init__(self, process: subprocess.Popen[bytes], spawned: float) -> None:
        assert process.stdin and process.stdout
        self.pid, self.requests, self.replies = process.pid, process.stdin, process.stdout
        self.last_id = 0
        self.request("initialize", HELLO)
        self.startup_seconds = time.perf_counter() - spawned
        self.send({"method": "notifications/initialized"})

    def send(self, message: Mapping[str, object]) -> None:
        self.requests.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.requests.flush()

    def request(self, method: str, parameters: Mapping[str, object]) -> Reply:
        """Waits for the answer. Exits if it is an error."""
        self.last_id += 1
        start = time.perf_counter()
        self.send({"id": self.last_id, "method": method, "params": parameters})
        for line in self.replies:
            seconds, reply = time.perf_counter() - start, json.loads(line)
            if reply.get("id") != self.last_id:
                continue
            if "error" in reply or reply["result"].get("isError"):
                raise SystemExit(f"MCP {method} failed: {line.decode()[:500]}")
            return Reply(seconds, len(line), reply["result"])
        raise SystemExit(f"The MCP server closed its output before it answered {method}.")

    def call(self, tool: str, **arguments: object) -> Reply:
        return self.request("tools/call", {"name": tool, "arguments": arguments})


@contextmanager
def connect(command: Sequence[object], environment: Mapping[str, str]) -> Iterator[Client]:
    """Starts a server, which ends when its input is closed."""
    words, spawned = [str(word) for word in command], time.perf_counter()
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(words, env=environment, stdin=pipe, stdout=pipe, stderr=nowhere) as process:
        yield Client(process, spawned)
