"""Scores retrieval on model-labelled questions about the real coding transcripts."""

import json
import math
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from driver import Afore
from shared import shared

Hits = list[dict[str, Any]]


def load() -> list[dict[str, Any]]:
    """Each question, with its `query`, its `kind` and the `gold` lines that answer it."""
    return [json.loads(line) for line in shared("transcripts-questions.jsonl").read_text("utf-8").splitlines()]


def unrelated() -> list[str]:
    """Prompts that nothing in the transcripts answers."""
    lines = Path(__file__).with_name("unrelated.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def ask(afore: Afore, queries: list[str], mode: str) -> list[Hits]:
    """The top ten of each query. The transcripts are imported."""
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda query: afore.hits(query, "--limit", 10, "--mode", mode), queries))


def rank(hits: Hits, gold: list[dict[str, Any]]) -> float:
    """The position of the first hit that cites a gold line."""
    for position, hit in enumerate(hits, 1):
        source = hit.get("source") or {}
        if any(str(source.get("path")).endswith(line["file"]) and source.get("line") == line["line"] for line in gold):
            return position
    return math.inf


def share(ranks: list[float], depth: int) -> float:
    return 100 * sum(position <= depth for position in ranks) / len(ranks)


def score(answers: list[Hits]) -> dict[str, float]:
    """Percentages of questions answered in the top 1, 5 and 10, overall and by kind."""
    by_kind: dict[str, list[float]] = defaultdict(list)
    for question, hits in zip(load(), answers, strict=True):
        by_kind[question["kind"]].append(rank(hits, question["gold"]))
    overall = [position for ranks in by_kind.values() for position in ranks]
    scores = {f"hit@{depth}": share(overall, depth) for depth in (1, 5, 10)}
    return scores | {f"{kind} hit@{depth}": share(ranks, depth) for kind, ranks in by_kind.items() for depth in (5, 10)}
