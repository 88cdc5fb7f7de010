"""Fills a project with more notes, cards and diary entries than a briefing can show."""

import random
from collections.abc import Iterator
from itertools import count, islice

import mcp_client
from driver import Afore

NOTES = 2_000
CARDS = 50
WORDS = "build cache deploy index queue retry schema session staging timeout token worker billing search release"


def sentences(kind: str) -> Iterator[str]:
    """Distinct notes from few words, so that each save has many near-duplicates to compare."""
    chooser = random.Random(kind)
    return (f"{kind} {number}: {' '.join(chooser.choices(WORDS.split(), k=20))}." for number in count())


def fill(afore: Afore, project: str) -> None:
    """Does nothing if another suite has filled it."""
    if afore.json("status")["cards"]:
        return
    texts = sentences("Decision")
    with mcp_client.connect([afore.binary, "mcp"], afore.environment) as client:
        for number, text in enumerate(islice(texts, NOTES)):
            kind = "rule" if number % 40 == 1 else "record"
            client.call("remember", text=text, project=project, kind=kind, pin=number % 40 == 0)
        for number in range(CARDS):
            client.call("task", action="save", title=f"Task {number}", text=next(texts), project=project)
            client.call("diary", action="write", text=next(texts), project=project)
    afore.run("index")
