"""Scores retrieval on model-labelled questions about the real coding transcripts."""

import json
import math
from collections import defaultdict
from typing import Any

from driver import Afore
from shared import shared


def load() -> list[dict[str, Any]]:
    """Each question, with its `query`, its `kind` and the `gold` lines that answer it."""
    return [json.loads(line) for line in shared("transcripts-questions.jsonl").read_text("utf-8").splitlines()]


def rank(hits: list[dict[str, Any]], gold: list[dict[str, Any]]) -> float:
    """The position of the first hit that cites a gold line."""
    for position, hit in enumerate(hits, 1):
        source = hit.get("source") or {}
        if any(str(source.get("path")).endswith(line["file"]) and source.get("line") == line["line"] for line in gold):
            return position
    return math.inf


def share(ranks: list[float], depth: int) -> float:
    return 100 * sum(position <= depth for position in ranks) / len(ranks)


def score(afore: Afore, mode: str) -> dict[str, float]:
    """Percentages of questions answered in the top 1, 5 and 10, overall and by kind. The transcripts are imported."""
    by_kind: dict[str, list[float]] = defaultdict(list)
    for question in load():
        hits = afore.hits(question["query"], "--limit", 10, "--mode", mode)
        by_kind[question["kind"]].append(rank(hits, question["gold"]))
    overall = [position for ranks in by_kind.values() for position in ranks]
    scores = {f"hit@{depth}": share(overall, depth) for depth in (1, 5, 10)}
    return scores | {f"{kind} hit@{depth}": share(ranks, depth) for kind, ranks in by_kind.items() for depth in (5, 10)}
