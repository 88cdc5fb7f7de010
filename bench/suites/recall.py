"""How often search finds the answer, on LoCoMo and on coding questions, in each mode."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Any

import locomo
import questions
from context import Context
from report import Grid, Row, Table, at_least, percent
from shared import shared

THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7)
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


def confidence_table(answers: list[questions.Hits], unrelated: list[questions.Hits]) -> Grid:
    def reaches(hits: questions.Hits, threshold: float) -> bool:
        return bool(hits) and hits[0]["confidence"] >= threshold

    def share(flags: list[bool]) -> str:
        return f"{percent(100 * fmean(flags))} ({sum(flags)} of {len(flags)})" if flags else "none"

    asked, table = list(zip(answers, questions.load(), strict=True)), []
    for threshold in THRESHOLDS:
        related = [reaches(hits, threshold) for hits in answers]
        right = [questions.rank(hits, question["gold"]) <= 5 for hits, question in asked if reaches(hits, threshold)]
        stray = [reaches(hits, threshold) for hits in unrelated]
        table.append([str(threshold), share(related), share(right), share(stray)])
    note = "How often the top hit reaches a confidence, in auto mode. The unrelated prompts are model-written."
    columns = ["Confidence", "Coding questions", "Of those, answered in the top 5", "Unrelated prompts"]
    return Grid("Confidence", note, columns, table)


def coding_tables(context: Context) -> tuple[Table, Grid]:
    queries = [question["query"] for question in questions.load()]
    with context.fresh_afore() as afore:
        afore.run("import", shared("transcripts"))
        afore.run("index")
        answers = {mode: questions.ask(afore, queries, mode) for mode in MODES}
        unrelated = questions.ask(afore, questions.unrelated(), "auto")
    table = [row for mode in MODES for row in rows(mode, questions.score(answers[mode]))]
    recall = Table("Recall on coding history", f"{len(queries)} model-labelled questions.", table)
    return recall, confidence_table(answers["auto"], unrelated)


def run(context: Context) -> Iterator[Table | Grid]:
    yield from coding_tables(context)
    yield locomo_table(context)
