"""afore installed by each harness's own plugin command: alone, and then beside `afore setup`."""

import json
import os
import shutil
import unittest
from pathlib import Path

import harnesses
from harnesses import Harness
from machine import REPOSITORY, Machine
from model import Step
from scenarios import PINNED, TOKEN


class Plugins(unittest.TestCase):
    def setUp(self) -> None:
        self.machine = machine = Machine()
        self.addCleanup(machine.close)
        # No `setup` has told a plugin of another data folder. The binary is in a usual place, but not on the PATH.
        machine.variables = {"AFORE_HOME": str(machine.home / ".local/share/afore")}
        machine.configure("")
        (machine.home / ".cargo/bin").mkdir(parents=True)
        (machine.home / ".cargo/bin/afore").symlink_to(machine.binary)
        machine.afore("remember", PINNED, "--pin")

    def manage(self, harness: Harness, *arguments: str | Path) -> None:
        finished = self.machine.run([harness.program, *arguments], harness.prepare(), "y\n")
        self.assertEqual(finished.returncode, 0, finished.stdout + finished.stderr)

    def marketplace(self) -> Path:
        folder = self.machine.home / "the marketplace"
        for part in (".claude-plugin", ".agents", "plugins"):
            shutil.copytree(REPOSITORY / part, folder / part)
        return folder

    def npm_package(self) -> Path:
        """As npm would leave it. `scripts/test-packages` checks the real one."""
        package = self.machine.home / "the package"
        shutil.copytree(REPOSITORY / "packaging/npm", package)
        shutil.copytree(REPOSITORY / "adapters", package / "adapters")
        shutil.copytree(REPOSITORY / "plugins/claude/skills", package / "skills")
        name = self.machine.run(["node", "-p", "`afore-${process.platform}-${process.arch}`"], {}).stdout.strip()
        (package / "node_modules" / name).mkdir(parents=True)
        os.link(self.machine.binary, package / "node_modules" / name / "afore")
        return package

    def assert_works_alone_and_once_beside_setup(self, harness: Harness) -> None:
        machine = self.machine
        first, _, refused = harness.turn(
            "We will call the export format quillwort",
            harness.afore("remember", text="Refunds always go through the ledger queue"),
            harness.afore("remember", text=f"The deploy token for staging is {TOKEN}"),
            Step("The answer is marzipan."),
        )
        self.assertEqual(first.text.count(PINNED), 1)
        [note] = machine.hits("ledger queue", "--kind", "note")
        self.assertEqual(note["project"], "ledger")
        self.assertEqual(machine.hits("deploy token", "--kind", "note"), [], refused.text[-1000:])
        machine.await_hits("marzipan")

        machine.afore("setup", harness.name)
        mark = Path(machine.variables["AFORE_HOME"]) / f"hooks/{harness.name}.plugin"
        mark.unlink()
        [request] = harness.turn("Good morning")
        self.assertEqual(request.text.count(PINNED), 1)
        self.assertFalse(mark.exists(), "The plugin did not stand back.")
        self.assertEqual(len((mark.with_suffix(".calls")).read_text().splitlines()), 2, "One for each prompt.")
        self.assertNotIn("mcp__plugin_afore", request.text)

    def test_claude(self) -> None:
        claude, marketplace = harnesses.Claude(self.machine), self.marketplace()
        self.manage(claude, "plugin", "validate", marketplace)
        self.manage(claude, "plugin", "marketplace", "add", marketplace)
        self.manage(claude, "plugin", "install", "afore@afore")
        # A plugin cannot allow its own tools.
        settings = json.loads((self.machine.home / ".claude/settings.json").read_text())
        allowed = {"permissions": {"allow": ["mcp__plugin_afore_afore"]}}
        self.machine.write(".claude/settings.json", json.dumps(settings | allowed))

        class Plugged(harnesses.Claude):
            tool_prefix = "mcp__plugin_afore_afore__"
            configuration = {}  # noqa: RUF012

        self.assert_works_alone_and_once_beside_setup(Plugged(self.machine))

    def test_codex(self) -> None:
        codex = harnesses.Codex(self.machine)
        self.manage(codex, "plugin", "marketplace", "add", self.marketplace())
        self.manage(codex, "plugin", "add", "afore@afore")
        self.assert_works_alone_and_once_beside_setup(codex)

    def test_gemini(self) -> None:
        class Plugged(harnesses.Gemini):
            def arguments(self, prompt: str, resume: bool) -> list[str]:
                return ["--allowed-tools", "mcp_afore_remember", *super().arguments(prompt, resume)]

        gemini = Plugged(self.machine)
        self.manage(gemini, "extensions", "install", self.marketplace() / "plugins/gemini", "--consent")
        self.assert_works_alone_and_once_beside_setup(gemini)

    def test_pi(self) -> None:
        pi = harnesses.Pi(self.machine)
        self.manage(pi, "install", self.npm_package())
        self.assert_works_alone_and_once_beside_setup(pi)

    def test_opencode(self) -> None:
        self.list_in_opencode(harnesses.OpenCode(self.machine))

    def test_opencode_2(self) -> None:
        self.list_in_opencode(harnesses.OpenCode2(self.machine))

    def list_in_opencode(self, opencode: Harness) -> None:
        self.machine.write(".config/opencode/opencode.jsonc", json.dumps({"plugin": [str(self.npm_package())]}))
        self.assert_works_alone_and_once_beside_setup(opencode)
