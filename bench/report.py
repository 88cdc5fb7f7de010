"""Markdown tables of measurements beside their targets."""

import os
import platform
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Unit = Callable[[float], str]
MEGABYTE = 1_000_000


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def size(count: float) -> str:
    return f"{count / MEGABYTE:,.1f} MB" if count >= MEGABYTE else f"{count:,.0f} B"


def rate(per_second: float) -> str:
    return f"{per_second:,.0f}/s"


def percent(share: float) -> str:
    return f"{share:.1f}%"


@dataclass(frozen=True)
class Row:
    """One measurement. `met` is None where there is no target."""

    name: str
    measured: str
    peer: str = ""
    target: str = ""
    met: bool | None = None


def under(name: str, value: float, unit: Unit, limit: float | None = None, peer: str = "") -> Row:
    """A value that should stay below `limit`, if there is one."""
    if limit is None:
        return Row(name, unit(value), peer)
    return Row(name, unit(value), peer, f"under {unit(limit)}", value < limit)


def at_least(name: str, value: float, unit: Unit, floor: float | None = None) -> Row:
    """A value that should reach `floor`, if there is one."""
    if floor is None:
        return Row(name, unit(value))
    return Row(name, unit(value), "", f"at least {unit(floor)}", value >= floor)


def faster(name: str, seconds: float, peer_seconds: float, factor: float | None = None) -> Row:
    """A time beside the peer's, which should be `factor` times as long, if that is given."""
    measured, peer = duration(seconds), f"{duration(peer_seconds)} ({peer_seconds / seconds:,.1f}x)"
    if factor is None:
        return Row(name, measured, peer)
    return Row(name, measured, peer, f"{factor:g}x faster", peer_seconds / seconds >= factor)


@dataclass(frozen=True)
class Grid:
    """A table with columns of its own."""

    title: str
    note: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]

    def markdown(self) -> str:
        lines = [self.columns, ["---"] * len(self.columns), *self.rows]
        body = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
        return f"## {self.title}\n\n{self.note}\n\n{body}"


@dataclass(frozen=True)
class Table:
    """The rows of one run, with what a reader needs to know of it."""

    title: str
    note: str
    rows: Sequence[Row]
    peer: str = "Peer"

    def markdown(self) -> str:
        verdicts = {None: "", True: "met", False: "**missed**"}
        lines = [["Measure", "Target", "afore", self.peer, "Result"]]
        lines += [[row.name, row.target, row.measured, row.peer, verdicts[row.met]] for row in self.rows]
        if not any(row.peer for row in self.rows):
            lines = [[*cells[:3], cells[4]] for cells in lines]
        return Grid(self.title, self.note, lines[0], lines[1:]).markdown()


def hardware() -> str:
    """The processor, memory and system, in one line."""
    processor = platform.processor() or platform.machine()
    details = Path("/proc/cpuinfo")
    for line in details.read_text().splitlines() if details.exists() else []:
        if line.startswith("model name"):
            processor = line.partition(":")[2].strip()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()} {platform.release()}"
