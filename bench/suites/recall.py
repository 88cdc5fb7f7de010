"""How often search finds the answer, on LoCoMo and on coding questions, in each mode."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Any

import locomo
import questions
import stores
from context import Context
from driver import Afore
from report import Grid, Row, at_least, percent, side_by_side, under

BANDS = 5
MODES = {"auto": "Default", "keyword": "Keywords alone"}
ABSENT, ANSWERED = "No answer, and called weak or none", "Answered, and so called"
FIXED = "`afore fix` has a right step in its top three fixes"
TARGETS = {"session recall@5": 91.1, "session recall@10": 95.4, "turn recall@10": 83.4, ABSENT: 70, FIXED: 75}


def columns(scores: dict[str, dict[str, float]]) -> dict[str, list[Row]]:
    """From the scores of each mode. The targets are for the default one."""

    def row(name: str, value: float, is_judged: bool) -> Row:
        if name == ANSWERED:
            return under(name, value, percent, 10 if is_judged else None)
        return at_least(name, value, percent, TARGETS.get(name) if is_judged else None)

    return {MODES[mode]: [row(*score, mode == "auto") for score in own.items()] for mode, own in scores.items()}


def locomo_table(context: Context) -> Grid:
    def score(sample: dict[str, Any]) -> dict[str, list[dict[str, float]]]:
        with context.fresh_afore() as afore:
            turns = locomo.store(afore, sample["conversation"])
            return {mode: locomo.score(afore, sample, turns, mode) for mode in MODES}

    with ThreadPoolExecutor(2) as pool:
        samples = list(pool.map(score, locomo.load()))
    means = {}
    for mode in MODES:
        scores = [question for sample in samples for question in sample[mode]]
        means[mode] = {name: fmean(question[name] for question in scores) for name in scores[0]}
    note = f"{len(scores):,} questions about {len(samples)} conversations."
    return side_by_side("Recall on LoCoMo", note, columns(means))


def coding_column(afore: Afore, asked: list[questions.Json], mode: str) -> dict[str, float]:
    replies = questions.replies(afore, [question["query"] for question in asked], "--limit", 10, "--mode", mode)
    scores, pairs = questions.score([reply["hits"] for reply in replies], asked), list(zip(asked, replies, strict=True))
    absent = [reply["match"] != "good" for question, reply in pairs if not question["gold"]]
    right = [
        reply["match"] != "good" for question, reply in pairs if questions.rank(reply["hits"], question["gold"]) <= 5
    ]
    return scores | {ABSENT: 100 * fmean(absent), ANSWERED: 100 * fmean(right)}


def fixed_share(afore: Afore, asked: list[questions.Json]) -> float:
    def has_right_step(question: questions.Json) -> bool:
        fixes = afore.json("fix", "--limit", 3, "--", question["query"])["fixes"]
        return any(questions.is_gold(step, question["gold"]) for fix in fixes for step in fix["steps"])

    return 100 * fmean(has_right_step(question) for question in asked if question["kind"] == "fix")


def confidence_table(afore: Afore, asked: list[questions.Json]) -> Grid:
    relevant: list[list[bool]] = [[] for _ in range(BANDS)]
    for question, hits in zip(
        asked, questions.ask(afore, [question["query"] for question in asked], "auto"), strict=True
    ):
        for hit in hits[:5]:
            path = str((hit.get("source") or {}).get("path"))
            band = min(int(hit["confidence"] * BANDS), BANDS - 1)
            relevant[band].append(any(path.endswith(line["file"]) for line in question["gold"]))
    table = [
        [f"{band / BANDS:.1f} to {(band + 1) / BANDS:.1f}", str(len(flags)), percent(100 * fmean(flags or [0]))]
        for band, flags in enumerate(relevant)
    ]
    return Grid(
        "Confidence",
        "The first five hits of each question.",
        ["Confidence", "Hits", "From a session with the answer"],
        table,
    )


def coding_tables(context: Context) -> tuple[Grid, Grid]:
    asked, afore = questions.held_out(), stores.real(context).afore
    scores = {mode: coding_column(afore, asked, mode) for mode in MODES}
    scores["auto"][FIXED] = fixed_share(afore, asked)
    note = f"{len(asked)} model-labelled questions that nothing was fitted on."
    return side_by_side("Recall on coding history", note, columns(scores)), confidence_table(afore, asked)


def run(context: Context) -> Iterator[Grid]:
    yield from coding_tables(context)
    yield locomo_table(context)
