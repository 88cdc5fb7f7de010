"""Installs each package as a person would, outside the checkout, and uses it. `scripts/test-packages` runs these."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import unittest
from collections.abc import Sequence
from pathlib import Path

from registry import Registry

REPOSITORY = Path(__file__).resolve().parents[2]
PACKAGES = Path(os.environ["AFORE_PACKAGES"])
[ARCHIVE] = PACKAGES.glob(f"afore-*-{os.uname().machine}-*-linux-gnu.tar.gz")
FOLDER = ARCHIVE.name.removesuffix(".tar.gz")
SAID = "Prices are stored in cents"
PINNED = "Invoices are rounded half to even"

Command = Sequence[str | Path]


class Installing(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="afore home "))).resolve()
        self.environment = {
            "HOME": str(self.home),
            "PATH": f"{self.home}/.local/bin:{os.environ['PATH']}",
            "AFORE_OFFLINE": "1",
            "AFORE_BACKGROUND": "0",
            "npm_config_prefix": str(self.home / ".local"),
            "npm_config_audit": "false",
            "npm_config_update_notifier": "false",
            "UV_PYTHON": sys.executable,
        }
        self.serve(PACKAGES)
        self.write(".local/share/afore/config.toml", "[hooks]\ntimeout_ms = 60000\n")

    def serve(self, folder: Path) -> None:
        registry = Registry(folder)
        self.addCleanup(registry.close)
        self.url = registry.url
        self.environment |= {
            "AFORE_DOWNLOAD_URL": self.url,
            "npm_config_registry": f"{self.url}/npm/",
            "UV_DEFAULT_INDEX": f"{self.url}/simple",
        }

    def write(self, path: str, text: str) -> None:
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_text(text)

    def attempt(self, command: Command, stdin: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
        environment = self.environment | variables
        return subprocess.run(
            command, env=environment, cwd=self.home, input=stdin, capture_output=True, text=True, timeout=600
        )

    def output(self, command: Command, stdin: str = "", **variables: str) -> str:
        finished = self.attempt(command, stdin, **variables)
        self.assertEqual(finished.returncode, 0, f"{command}: {finished.stdout}{finished.stderr}")
        return finished.stdout

    def use(self, afore: Command) -> None:
        """Imports a session, finds it again, and sets up Claude Code."""
        record = {"type": "user", "uuid": "7b0c6a52-0d0e-4a57-9c1f-000000000001", "sessionId": "trial"}
        place = {"cwd": "/code/shop", "timestamp": "2026-01-01T12:00:00Z"}
        line = json.dumps(record | place | {"message": {"role": "user", "content": SAID}})
        self.write(".claude/projects/-code-shop/trial.jsonl", line + "\n")
        self.output([*afore, "import"])
        self.assertIn(SAID, self.output([*afore, "search", "price", "--mode", "keyword", "--json"]))
        self.output([*afore, "remember", PINNED, "--pin"])
        self.output([*afore, "setup", "claude"])

    def assert_hook_runs(self, program: str) -> None:
        """With nothing on the PATH, the hook briefs a session and the tool server answers, straight from `program`."""
        server = json.loads((self.home / ".claude.json").read_text())["mcpServers"]["afore"]
        self.assertEqual(server["command"], str(self.home / program))
        with (self.home / program).open("rb") as binary:
            self.assertEqual(binary.read(4), b"\x7fELF")
        settings = json.loads((self.home / ".claude/settings.json").read_text())
        hook = settings["hooks"]["SessionStart"][0]["hooks"][0]["command"]
        self.assertIn(server["command"], hook)
        self.assertIn(PINNED, self.output(["/bin/sh", "-c", hook], start_of("new"), PATH="/nowhere"))
        client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
        hello = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": client}) + "\n"
        self.assertIn("serverInfo", self.output([server["command"], *server["args"]], hello, PATH="/nowhere"))

    def test_npx(self) -> None:
        self.use(["npx", "--yes", "afore"])
        shutil.rmtree(self.home / ".npm")
        self.assert_hook_runs(".local/share/afore/bin/afore")

    def test_npm_install_global(self) -> None:
        self.output(["npm", "install", "--global", "--ignore-scripts", "afore"])
        afore = self.home / ".local/bin/afore"
        self.use([afore])
        self.assertEqual(self.attempt([afore, "--no-such-flag"]).returncode, 2)

        # A marketplace plugin finds the binary behind npm's script, with no Node.js to be had.
        launcher: Command = ["/bin/sh", REPOSITORY / "plugins/run-afore", "hook", "codex", "--plugin"]
        copy, aside = self.home / ".local/share/afore/bin", self.home / "aside"
        copy.rename(aside)
        self.assertIn(PINNED, self.output(launcher, start_of("plugin"), PATH=str(afore.parent)))
        aside.rename(copy)

        package = self.home / ".local/lib/node_modules/afore"
        shutil.rmtree(package / "node_modules")
        self.assertIn("without --omit=optional", self.attempt([afore, "status"]).stderr)
        manifest = json.loads((package / "package.json").read_text())
        imported = (re.findall(r'from "\./(.+?)"', file.read_text()) for file in package.glob("adapters/*.ts"))
        for file in [
            manifest["main"],
            *manifest["pi"]["extensions"],
            *(f"adapters/{n}" for ns in imported for n in ns),
        ]:
            self.assertTrue((package / file).is_file(), file)

        self.output(["npm", "uninstall", "--global", "afore"])
        self.assert_hook_runs(".local/share/afore/bin/afore")

    def test_uvx(self) -> None:
        self.use(["uvx", "afore"])
        self.output(["uv", "cache", "clean"])
        self.assert_hook_runs(".local/share/afore/bin/afore")

    def test_uv_tool_install(self) -> None:
        self.output(["uv", "tool", "install", "afore"])
        self.use([self.home / ".local/bin/afore"])
        self.output(["uv", "tool", "uninstall", "afore"])
        self.output(["uv", "tool", "install", "afore"], UV_TOOL_DIR=str(self.home / "elsewhere"))
        self.assert_hook_runs(".local/bin/afore")

    def test_install_script(self) -> None:
        install = ["sh", "-c", f"curl -fsSL {self.url}/install.sh | sh"]
        self.output(install)
        self.use([self.home / ".local/bin/afore"])
        self.output(install)
        self.assert_hook_runs(".local/bin/afore")
        self.assertEqual([file.name for file in (self.home / ".local/bin").iterdir()], ["afore"])
        for file in ("man/man1/afore-search.1", "zsh/site-functions/_afore", "doc/afore/THIRD-PARTY-LICENCES.txt"):
            self.assertTrue((self.home / ".local/share" / file).stat().st_size, file)

    def test_install_script_refuses_another_archive_and_keeps_what_is_installed(self) -> None:
        self.write(".local/bin/afore", "the installed one")
        self.write(f"other/{FOLDER}/afore", "#!/bin/sh\n")
        (self.home / "other" / FOLDER / "afore").chmod(0o755)
        self.serve(self.home / "other")
        missing = self.attempt(["sh", PACKAGES / "install.sh"])
        with tarfile.open(self.home / "other" / ARCHIVE.name, "w:gz") as archive:
            archive.add(self.home / "other" / FOLDER, FOLDER)
        changed = self.attempt(["sh", PACKAGES / "install.sh"])
        for finished, reason in [(missing, "Could not download"), (changed, f"should be {sha256(ARCHIVE)}")]:
            self.assertEqual(finished.returncode, 1)
            self.assertIn(reason, finished.stderr)
        self.assertEqual([file.read_text() for file in (self.home / ".local/bin").iterdir()], ["the installed one"])


class Describing(unittest.TestCase):
    """Homebrew and cargo-binstall are not run, so what they would be told is compared with the archive."""

    def test_checksums_formula_and_binstall_agree_with_the_archive(self) -> None:
        sums = dict(line.split()[::-1] for line in (PACKAGES / "SHA256SUMS").read_text().splitlines())
        self.assertEqual(sums, {file.name: sha256(file) for file in PACKAGES.iterdir() if file.name != "SHA256SUMS"})
        with tarfile.open(ARCHIVE) as archive:
            names = archive.getnames()

        package = tomllib.loads((REPOSITORY / "crates/afore/Cargo.toml").read_text())["package"]
        _, version, target = FOLDER.split("-", 2)
        url = f"{package['repository']}/releases/download/v{version}/{ARCHIVE.name}"
        values = {"repo": package["repository"], "version": version, "target": target, "binary-ext": ""}
        values |= {"name": "afore", "bin": "afore"}
        binstall = package["metadata"]["binstall"]
        fetched, binary = (
            re.sub(r"{ (\S+) }", lambda m: values[m[1]], binstall[key]) for key in ("pkg-url", "bin-dir")
        )
        self.assertEqual(fetched, url)
        self.assertIn(binary, names)

        formula = (PACKAGES / "afore.rb").read_text()
        self.assertRegex(formula, rf'url "{re.escape(url)}"\s+sha256 "{sums[ARCHIVE.name]}"')
        installed = re.findall(r'\.install (?:Dir\[)?"(.+?)"', formula)
        self.assertIn("afore", installed)
        for pattern in [*installed, "LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-LICENCES.txt"]:
            self.assertTrue(any(Path(name).match(f"{FOLDER}/{pattern}") for name in names), pattern)


def start_of(session: str) -> str:
    return json.dumps({"hook_event_name": "SessionStart", "session_id": session})


def sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
