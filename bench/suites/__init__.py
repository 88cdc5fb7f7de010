"""One module per suite. Each has `run`, which yields tables."""

from collections.abc import Callable, Iterator

from context import Context
from report import Grid, Table
from suites import (
    fleet,
    history,
    hooks,
    hub,
    hub_recall,
    languages,
    large,
    meaning,
    notes,
    page,
    peer,
    postgres,
    real,
    recall,
    replies,
    scale,
)

# They run in this order. `hooks`, `page` and `notes` add to the store that `scale` and `postgres` only read.
SUITES: dict[str, Callable[[Context], Iterator[Table | Grid]]] = {
    "scale": scale.run,
    "postgres": postgres.run,
    "hooks": hooks.run,
    "page": page.run,
    "notes": notes.run,
    "large": large.run,
    "real": real.run,
    "peer": peer.run,
    "meaning": meaning.run,
    "recall": recall.run,
    "languages": languages.run,
    "history": history.run,
    "replies": replies.run,
    "fleet": fleet.run,
    "hub": hub.run,
    "hub-recall": hub_recall.run,
}
# What `--targets` runs: all but those that take minutes to look further into one part.
TARGETS = [name for name in SUITES if name not in ("languages", "history", "replies", "fleet", "hub", "hub-recall")]
