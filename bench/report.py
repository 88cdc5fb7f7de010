"""Markdown tables of measurements beside their targets."""

import os
import platform
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import measure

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


def times(factor: float) -> str:
    return f"{factor:,.1f}x"


@dataclass(frozen=True)
class Row:
    """One measurement. `met` is None where there is no target."""

    name: str
    measured: str
    peer: str = ""
    target: str = ""
    met: bool | None = None

    def marked(self) -> str:
        """The figure, in bold if it misses its target."""
        return f"**{self.measured}**" if self.met is False else self.measured


def under(name: str, value: float, unit: Unit, limit: float | None = None, peer: str = "") -> Row:
    """A value that should stay below `limit`, if there is one."""
    if limit is None:
        return Row(name, unit(value), peer)
    return Row(name, unit(value), peer, f"under {unit(limit)}", value < limit)


def p95(name: str, seconds: Sequence[float], limit: float) -> Row:
    return under(f"{name}, p95 of {len(seconds)}", measure.percentile(seconds, 95), duration, limit)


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
        return side_by_side(self.title, self.note, {"afore": self.rows}, self.peer).markdown()


def side_by_side(title: str, note: str, runs: Mapping[str, Sequence[Row]], peer: str = "Peer") -> Grid:
    """A column for each run of the same measures. The peer's figures are those of the last run."""
    by_name, lines = [{row.name: row for row in rows} for rows in runs.values()], [["Measure", *runs, peer, "Target"]]
    for name in dict.fromkeys(name for rows in sorted(by_name, key=len, reverse=True) for name in rows):
        cells = [rows.get(name, Row(name, "")) for rows in by_name]
        target = next((row.target for row in reversed(cells) if row.target), "")
        lines.append([name, *(row.marked() for row in cells), cells[-1].peer, target])
    filled = [column for column in zip(*lines, strict=True) if any(column[1:])] or list(zip(*lines, strict=True))
    heading, *body = zip(*filled, strict=True)
    return Grid(title, note, heading, body)


def hardware() -> str:
    """The processor, memory and system, in one line."""
    processor = platform.processor() or platform.machine()
    details = Path("/proc/cpuinfo")
    for line in details.read_text().splitlines() if details.exists() else []:
        if line.startswith("model name"):
            processor = line.partition(":")[2].strip()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()} {platform.release()}"
