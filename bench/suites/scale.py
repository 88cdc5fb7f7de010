"""How import, search, the MCP server and the commands grow with the size of a generated history."""

from collections.abc import Iterator

import speed
import stores
import vectors
import workload
from context import Context
from report import Grid, Row, side_by_side


def run(context: Context) -> Iterator[Grid]:
    columns: dict[str, list[Row]] = {}
    lines = 0
    for messages in sorted(context.sizes):
        with context.surviving(f"The history of {messages:,} messages"):
            store = stores.generated(context, messages)
            columns[f"{messages:,}"] = speed.rows(context, store, speed.QUERIES)
            lines = store.filled["lines"] if store.filled else 0
    if not columns:
        return
    note = (
        "Generated Claude Code histories, with a column for each number of messages. Their lines come from the real"
        " transcripts and repeat, so they show speed and not recall. After the timed import, one session with edits,"
        f" failures and commits is added for each {workload.MESSAGES_PER_SESSION:,} messages, and at least"
        f" {workload.FEWEST_SESSIONS}. `blame`, `brief` and `how` are asked about the largest project, which has a"
        f" fifth of the sessions.\n\n{speed.NOTE}\n\nThe vectors are composed. {vectors.METHOD.format(lines=lines)}"
        " The exact top ten is that of comparing every stored vector with each coding question."
    )
    yield side_by_side("Growth", note, columns, f"{speed.ripgrep_version()} at {list(columns)[-1]}")
