"""A scratch home with a project and a copy of afore, and nothing of the caller's environment but PATH."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from model import Model
from wire import Json

REPOSITORY = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("AFORE_BINARY", REPOSITORY / "target/debug/afore"))
PATIENCE_SECONDS = 120


class Machine:
    """The names have spaces, and the data folder is one that only `afore setup` is told of."""

    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="afore-")).resolve()
        self.home = self.root / "my home"
        self.project = self.home / "ledger"
        self.binary = self.home / "my tools" / "afore"
        self.binary.parent.mkdir(parents=True)
        shutil.copy(BINARY, self.binary)
        self.environment = {
            "HOME": str(self.home),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "TERM": "dumb",
            "SHELL": "/bin/bash",
            "USER": "dev",
            "AFORE_OFFLINE": "1",
        }
        self.variables = {"AFORE_HOME": str(self.root / "afore's data")}
        self.configure("")
        self.model = Model()
        self.project.mkdir()
        self.run(["git", "init", "--quiet"], {})

    def run(
        self, command: Sequence[str | Path], variables: Mapping[str, str], stdin: str = ""
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            env=self.environment | dict(variables),
            cwd=self.project,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )

    def afore(self, *arguments: str, fails: bool = False) -> Json:
        finished = self.run([self.binary, "--json", *arguments], self.variables)
        assert (finished.returncode != 0) == fails, f"afore {arguments}: {finished.stdout}{finished.stderr}"
        answer: Json = json.loads(finished.stdout)
        return answer

    def configure(self, settings: str) -> None:
        """Hooks get long enough that a busy machine is not taken for a slow disk."""
        self.write(f"{self.variables['AFORE_HOME']}/config.toml", f"[hooks]\ntimeout_ms = 9000\n{settings}")

    def hits(self, text: str, *flags: str) -> list[Json]:
        return list(self.afore("search", "--mode", "literal", *flags, "--", text)["hits"])

    def await_hits(self, text: str) -> list[Json]:
        """Capture runs in the background."""
        deadline = time.monotonic() + PATIENCE_SECONDS / 4
        while not (hits := self.hits(text, "--kind", "message")):
            assert time.monotonic() < deadline, f"{text!r} was not captured: {self.afore('status')['warnings']}"
            time.sleep(0.1)
        return hits

    def write(self, path: str, text: str) -> Path:
        file = self.home / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def close(self) -> None:
        self.model.close()
        shutil.rmtree(self.root, ignore_errors=True)
