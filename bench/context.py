"""What every suite is given."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from driver import Afore


@dataclass(frozen=True)
class Context:
    """The binary under test, the cache folder and the history sizes."""

    binary: Path
    work: Path
    sizes: Sequence[int]

    @contextmanager
    def fresh_afore(self) -> Iterator[Afore]:
        """A device with an empty store, on the same disk as the cache, which is removed afterwards."""
        models = Path(os.environ.get("AFORE_MODELS", self.work / "models"))
        with tempfile.TemporaryDirectory(prefix="run-", dir=self.work) as root:
            yield Afore(self.binary, Path(root), models)

    def fetch_model(self) -> None:
        """Indexes a one-line document, so that no measurement includes a download."""
        with self.fresh_afore() as afore:
            document = afore.home / "README.md"
            document.write_text("This sentence is here to be embedded.\n")
            afore.run("import", document, "--from", "docs")
            afore.run("index")
