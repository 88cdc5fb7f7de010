"""Time and memory of whole processes, and the size of folders."""

import math
import os
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Finished:
    """A process that has exited.

    The kernel starts a child's peak memory at its parent's, so `peak_bytes` is never below this script's own 20 MB.
    """

    seconds: float
    peak_bytes: int
    stdout: str
    cpu_seconds: float


def run(
    command: Sequence[object], environment: Mapping[str, str], stdin: str = "", accepted: Sequence[int] = (0,)
) -> Finished:
    """Runs a command from spawn to exit. Its streams are files, so nothing of ours runs in between."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        given.write(stdin.encode())
        given.seek(0)
        streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), number) for number, file in enumerate((given, out, errors))]
        start = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawn(words[0], words, environment, file_actions=streams), 0)
        seconds = time.perf_counter() - start
        out.seek(0)
        errors.seek(0)
        stdout = out.read().decode(errors="replace")
        if os.waitstatus_to_exitcode(status) not in accepted:
            detail = (stdout + errors.read().decode(errors="replace"))[-1000:]
            raise SystemExit(f"`{' '.join(words)}` ended with {os.waitstatus_to_exitcode(status)}: {detail}")
    return Finished(seconds, usage.ru_maxrss * MAXRSS_UNIT, stdout, usage.ru_utime + usage.ru_stime)


def percentile(values: Sequence[float], percent: int) -> float:
    """The nearest-rank percentile."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def folder_bytes(folder: Path) -> int:
    """The sum of the sizes of the files below a folder."""
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def resident_bytes(process: int) -> int:
    """The memory that a running process holds now."""
    status = Path(f"/proc/{process}/status")
    if status.exists():
        return 1024 * int(status.read_text().split("VmRSS:")[1].split()[0])
    return 1024 * int(run(["/bin/ps", "-o", "rss=", "-p", process], {}).stdout)
