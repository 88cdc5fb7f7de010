"""Scores retrieval on LoCoMo (Maharana et al., 2024), whose authors made its questions and evidence.

Each conversation goes into a store of its own as pi session files. A question's recall is the share of its evidence
among the top k turns, or the first k distinct sessions of 100 hits. All five question categories count; questions
whose evidence names no turn are left out.
"""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from driver import Afore
from shared import shared

# A session's number and a turn's number within it.
Turn = tuple[int, int]


def load() -> list[dict[str, Any]]:
    """Each sample, with its `conversation` and its questions under `qa`."""
    return list(json.loads(shared("locomo/dev.json").read_text("utf-8")))


def stamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%S.000Z")


def write_session(conversation: dict[str, Any], number: int, folder: Path) -> dict[str, Turn]:
    """Writes one pi file and returns its turns by entry id."""
    start = datetime.strptime(conversation[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
    session = f"00000000-0000-4000-8000-{number:012d}"
    lines = [{"type": "session", "version": 3, "id": session, "timestamp": stamp(start), "cwd": "/home/dev/chat"}]
    turns, parent = {}, None
    for position, turn in enumerate(conversation[f"session_{number}"]):
        text = f"{turn['speaker']}: {turn['text']}"
        if turn.get("blip_caption"):
            text += f" [photo: {turn['blip_caption']}]"
        role = "user" if turn["speaker"] == conversation["speaker_a"] else "assistant"
        message = {"role": role, "content": [{"type": "text", "text": text}]}
        entry, time = f"{number:04x}{position:04x}", stamp(start + timedelta(seconds=position))
        lines.append({"type": "message", "id": entry, "parentId": parent, "timestamp": time, "message": message})
        turns[entry], parent = (number, int(turn["dia_id"].split(":")[1])), entry
    (folder / f"{session}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return turns


def store(afore: Afore, conversation: dict[str, Any]) -> dict[str, Turn]:
    """Imports and indexes a conversation, and returns its turns by entry id."""
    folder = afore.home / "sessions"
    folder.mkdir()
    turns: dict[str, Turn] = {}
    for key in conversation:
        if session := re.fullmatch(r"session_(\d+)", key):
            turns |= write_session(conversation, int(session[1]), folder)
    afore.run("import", folder, "--from", "pi")
    afore.run("index")
    return turns


def recall(found: list[Turn], gold: set[Turn]) -> dict[str, float]:
    """The percentages of one question's evidence at each depth."""
    sessions, wanted = list(dict.fromkeys(session for session, _ in found)), {session for session, _ in gold}
    by_session = {f"session recall@{k}": 100 * len(wanted & set(sessions[:k])) / len(wanted) for k in (1, 5, 10)}
    return by_session | {f"turn recall@{k}": 100 * len(gold & set(found[:k])) / len(gold) for k in (5, 10)}


def score(afore: Afore, sample: dict[str, Any], turns: dict[str, Turn], mode: str) -> list[dict[str, float]]:
    """The recall of each question of one stored sample."""
    known, scores = set(turns.values()), []
    for question in sample["qa"]:
        named = re.findall(r"D(\d+):(\d+)", " ".join(question["evidence"]))
        if gold := {(int(session), int(turn)) for session, turn in named} & known:
            hits = afore.hits(question["question"], "--limit", 100, "--mode", mode)
            found = dict.fromkeys(turns[hit["entry"]] for hit in hits if hit.get("entry") in turns)
            scores.append(recall(list(found), gold))
    return scores
