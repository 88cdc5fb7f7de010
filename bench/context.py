"""What every suite is given."""

import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from driver import Afore

Made = TypeVar("Made")


@dataclass(frozen=True)
class Context:
    """The binary under test, the cache folder and the history sizes."""

    binary: Path
    work: Path
    sizes: Sequence[int]
    #: What could not be measured, and why.
    failures: list[str] = field(default_factory=list)
    #: Closing this removes the devices that are kept.
    cleanup: ExitStack = field(default_factory=ExitStack)
    made: dict[str, Any] = field(default_factory=dict)

    @contextmanager
    def fresh_afore(self) -> Iterator[Afore]:
        """A device with an empty store, on the same disk as the cache, which is removed afterwards."""
        models = Path(os.environ.get("AFORE_MODELS", self.work / "models"))
        with tempfile.TemporaryDirectory(prefix="run-", dir=self.work) as root:
            yield Afore(self.binary, Path(root), models)

    def kept(self, name: str, make: Callable[[Afore], Made]) -> Made:
        """What `make` makes of a fresh device, once for all suites. If it fails, it is not tried again."""
        if name not in self.made:
            self.made[name], start = None, time.perf_counter()
            self.made[name] = make(self.cleanup.enter_context(self.fresh_afore()))
            print(f"Made the store of {name} in {time.perf_counter() - start:.0f} s.", file=sys.stderr)
        made: Made | None = self.made[name]
        if made is None:
            raise SystemExit(f"The store of {name} could not be made.")
        return made

    @contextmanager
    def surviving(self, name: str) -> Iterator[None]:
        """Notes a failure and goes on, so that one bad measurement does not cost a long run."""
        try:
            yield
        except (SystemExit, Exception) as failure:
            self.failures.append(f"{name}: {failure if isinstance(failure, SystemExit) else traceback.format_exc()}")
            print(self.failures[-1], file=sys.stderr)

    def fetch_model(self) -> None:
        """Indexes a one-line document, so that no measurement includes a download."""
        with self.fresh_afore() as afore:
            document = afore.home / "README.md"
            document.write_text("This sentence is here to be embedded.\n")
            afore.run("import", document, "--from", "docs")
            afore.run("index")
