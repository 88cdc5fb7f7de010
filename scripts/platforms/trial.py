"""Runs the main job with a built afore in a scratch home: natively, under qemu, or under Wine.

A Windows binary also goes through what works differently there. On Windows itself, that adds and removes a scheduled
task, so run it only on a machine that is thrown away.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

DEADLINE_SECONDS = 600
# What programs and downloads need. Other variables could lead to the real home.
INHERITED = re.compile("PATH|PATHEXT|SYSTEMROOT|COMSPEC|TEMP|LANG|HF_ENDPOINT|SSL_CERT_.*|.*_PROXY", re.IGNORECASE)
PRICES = "Prices are stored in cents"
LOGIN = "The login page crashes"


def expect(holds: object, claim: str, evidence: object) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


class Machine:
    def __init__(self, root: Path, binary: Path, runner: list[str], models: Path) -> None:
        self.root, self.runner = root, runner
        self.data, self.claude = root / "my data", root / "claude"
        self.program = root / "my tools" / binary.name
        self.program.parent.mkdir()
        for file in [binary, *binary.parent.glob("bcryptprimitives.dll")]:
            shutil.copy(file, self.program.parent)
        inherited = {name: value for name, value in os.environ.items() if INHERITED.fullmatch(name)}
        self.variables = inherited | {
            "HOME": str(root),
            "USERPROFILE": str(root),
            "LOCALAPPDATA": str(root / "local"),
            "USERNAME": "trial",
            "WINEPREFIX": str(root / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "CLAUDE_CONFIG_DIR": self.native(self.claude),
            "AFORE_HOME": self.native(self.data),
            "AFORE_MODELS": self.native(models),
            "AFORE_BACKGROUND": "0",
        }

    def native(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\") if self.runner == ["wine"] else str(path)

    def run(self, words: list[str], stdin: str = "", variables: dict[str, str] | None = None) -> str:
        done = subprocess.run(
            [*self.runner, *words],
            input=stdin,
            env=variables or self.variables,
            cwd=self.root,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=DEADLINE_SECONDS,
        )
        expect(done.returncode == 0, f"{words[1:]} succeeds", f"{done.returncode}: {done.stdout}{done.stderr}")
        return done.stdout

    def afore(self, *arguments: str) -> dict[str, Any]:
        return dict(json.loads(self.run([str(self.program), "--json", *arguments])))

    def found(self, query: str, mode: str = "keyword") -> list[str]:
        return [hit["text"] for hit in self.afore("search", query, "--mode", mode, "--kind", "message")["hits"]]

    def converse(self, number: int, text: str) -> dict[str, str]:
        """Saves a session of Claude Code, and returns what a hook is told of it."""
        session, folder = f"7b0c6a52-0d0e-4a57-9c1f-{number:012}", self.root / "shop"
        path = self.claude / "projects" / "shop" / f"{session}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        (folder / ".git").mkdir(parents=True, exist_ok=True)
        record = {"type": "user", "uuid": session, "sessionId": session, "cwd": self.native(folder)}
        said = {"timestamp": f"2026-01-{number:02}T12:00:00Z", "message": {"role": "user", "content": text}}
        path.write_text(json.dumps(record | said) + "\n")
        return {"session_id": session, "cwd": self.native(folder), "transcript_path": self.native(path)}


def main_job(machine: Machine) -> None:
    machine.converse(1, PRICES)
    machine.converse(2, LOGIN)
    report = machine.afore("import")
    expect(report["messages"] == 2, "import stores both messages", report)
    found = machine.found("price")
    expect(found == [PRICES], "a keyword finds its message", found)
    report = machine.afore("index")
    expect(report["pending"] == 0, "the default model embeds everything", report)
    # It shares no word with either message.
    found = machine.found("currency amounts kept as pennies", "auto")
    expect(found[:1] == [PRICES], "a search by meaning finds its message", found)


def hooks(machine: Machine) -> None:
    machine.afore("setup", "claude")
    settings = machine.claude / "settings.json"
    command = json.loads(settings.read_text())["hooks"]["Stop"][0]["hooks"][0]["command"]
    (machine.root / "hook.cmd").write_text(f"@{command}\n")
    print(f"The hook is: {command}")
    # The hook must find its folders without these, and may start background work.
    bare = {name: value for name, value in machine.variables.items() if not name.startswith("AFORE_")}

    def hook(name: str, event: dict[str, str]) -> str:
        return machine.run(["cmd", "/c", "hook.cmd"], json.dumps(event | {"hook_event_name": name}), bare)

    machine.afore("remember", "Deploy with the blue lever", "--pin", "--project", machine.native(machine.root / "shop"))
    event = machine.converse(3, "An aardvark ate the cable")
    answer = hook("SessionStart", event)
    expect("blue lever" in answer, "a hook briefs a new session", answer)
    hook("Stop", event)
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not (found := machine.found("aardvark")) and time.monotonic() < deadline:
        time.sleep(2)
    expect(found, "a hook has the session imported in the background", found)

    checks = machine.afore("doctor")["checks"]
    expect(any("hook and" in check["detail"] for check in checks), "doctor reaches the hook and the tools", checks)
    machine.afore("setup", "claude", "--remove")
    expect(not settings.exists(), "setup takes its hooks out again", settings)


def erasing_beside_a_server(machine: Machine) -> None:
    words = [*machine.runner, str(machine.program), "mcp"]
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdin=pipe, stdout=pipe, env=machine.variables, encoding="utf-8") as server:

        def ask(method: str, params: dict[str, Any]) -> str:
            assert server.stdin and server.stdout
            message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(message), file=server.stdin, flush=True)
            return str(server.stdout.readline())

        client = {"name": "trial", "version": "1"}
        ask("initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})
        search = {"name": "search", "arguments": {"query": "login"}}
        answer = ask("tools/call", search)
        expect(LOGIN in answer, "the MCP server searches", answer)
        machine.afore("rebuild")
        machine.afore("index", "--rebuild", "--reembed")
        answer = ask("tools/call", search)
        expect(LOGIN in answer, "it searches the indexes that were rebuilt beside it", answer)
        machine.afore("forget", "--search", LOGIN, "--purge", "--yes")
        answer = ask("tools/call", search)
        expect(LOGIN not in answer, "it does not find what was purged beside it", answer)
    holders = [file for file in machine.data.rglob("*") if file.is_file() and b"login" in file.read_bytes()]
    expect(not holders, "no file holds the purged text", holders)


def backup(machine: Machine) -> None:
    folder = machine.native(machine.root / "backup")
    machine.afore("backup", folder)
    machine.afore("backup", folder)
    machine.afore("restore", folder)
    found = machine.found("price")
    expect(found == [PRICES], "a restored store is searched", found)


def schedule(machine: Machine) -> None:
    task = machine.afore("schedule")["files"][0]["text"]
    # Wine registers tasks but never starts one.
    (machine.root / "task.cmd").write_text("@" + re.findall("--headless (.*)</Arguments>", task)[0] + "\n")
    machine.converse(4, "A zebra chewed the router")
    machine.run(["cmd", "/c", "task.cmd"])
    found = machine.found("zebra")
    expect(found, "the task's command imports", found)
    report = machine.afore("schedule", "--remove")
    expect(report["removed"] == ["schtasks"], "the task is removed", report)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--models", type=Path, required=True, help="where the default model is, or is downloaded to")
    parser.add_argument("--qemu", dest="runner", action="store_const", const="qemu-aarch64 -L /usr/aarch64-linux-gnu")
    parser.add_argument("--wine", dest="runner", action="store_const", const="wine")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root:
        runner = (options.runner or "").split()
        machine = Machine(Path(root).resolve(), options.binary, runner, options.models.resolve())
        try:
            main_job(machine)
            if options.binary.suffix == ".exe":
                for part in (erasing_beside_a_server, backup, schedule, hooks):
                    part(machine)
        finally:
            if runner == ["wine"]:
                subprocess.run(["wineserver", "--kill"], env=machine.variables, check=False)


if __name__ == "__main__":
    main()
