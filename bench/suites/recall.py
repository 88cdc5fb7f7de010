"""How often search finds the answer, on LoCoMo and on coding questions, in each mode."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Any

import locomo
import questions
from context import Context
from report import Row, Table, at_least, percent
from shared import shared

MODES = ("auto", "keyword")
TARGETS = {"session recall@5": 92, "session recall@10": 96, "turn recall@10": 82, "hit@5": 80, "identifier hit@10": 100}


def rows(mode: str, scores: dict[str, float]) -> list[Row]:
    """The targets are for the default mode."""
    targets = TARGETS if mode == "auto" else {}
    return [at_least(f"{mode}: {name}", value, percent, targets.get(name)) for name, value in scores.items()]


def locomo_table(context: Context) -> Table:
    def score(sample: dict[str, Any]) -> dict[str, list[dict[str, float]]]:
        with context.fresh_afore() as afore:
            turns = locomo.store(afore, sample["conversation"])
            return {mode: locomo.score(afore, sample, turns, mode) for mode in MODES}

    with ThreadPoolExecutor(2) as pool:
        samples = list(pool.map(score, locomo.load()))
    table: list[Row] = []
    for mode in MODES:
        scores = [question for sample in samples for question in sample[mode]]
        table += rows(mode, {name: fmean(question[name] for question in scores) for name in scores[0]})
    return Table("Recall on LoCoMo", f"{len(scores)} questions about {len(samples)} conversations.", table)


def coding_table(context: Context) -> Table:
    with context.fresh_afore() as afore:
        afore.run("import", shared("transcripts"))
        afore.run("index")
        table = [row for mode in MODES for row in rows(mode, questions.score(afore, mode))]
    return Table("Recall on coding history", f"{len(questions.load())} model-labelled questions.", table)


def run(context: Context) -> Iterator[Table]:
    yield coding_table(context)
    yield locomo_table(context)
