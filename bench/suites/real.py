"""Import, search, the commands and the disk, on both real histories beside ripgrep."""

from collections.abc import Iterator

import speed
import stores
from context import Context
from report import Table

QUERIES = {**speed.QUERIES, "identifier": ("session_id", r"session_id\b")}


def run(context: Context) -> Iterator[Table]:
    store = stores.real(context)
    note = (
        f"{store.messages:,} messages of real pi, Claude Code and Codex sessions, in one store. `handoff` is of the"
        f" longest session, and `blame`, `brief` and `how` are about the project with the most sessions. {speed.NOTE}"
    )
    yield Table("Speed on the real histories", note, speed.rows(context, store, QUERIES), speed.ripgrep_version())
