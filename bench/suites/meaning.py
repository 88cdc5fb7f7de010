"""The default sentence model in afore and in ONNX Runtime, with the same file, texts and cores."""

import json
import subprocess
import sys
import threading
from array import array
from collections.abc import Iterator, Sequence
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from statistics import median
from typing import Any

import measure
import stores
from context import Context
from driver import Afore
from report import Row, Table, duration, faster, under

PACKAGES = ("onnxruntime==1.32.0", "tokenizers<1")
QUERY = "why did we move the session cache out of redis?"
PROCESSES = 7
# One passage in so many is embedded by the example too, to compare the vectors.
COMPARED_EVERY = 50
DIMENSIONS = 384
EMBEDDING_SECONDS = 30


def peer_python(work: Path) -> Path:
    """The interpreter of an environment that has ONNX Runtime, made on first use."""
    folder = work / "onnxruntime"
    python, receipt = folder / "bin" / "python", folder / "installed.txt"
    if not receipt.exists() or receipt.read_text() != " ".join(PACKAGES):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES], check=True, stdout=sys.stderr)
        receipt.write_text(" ".join(PACKAGES))
    return python


def embedded_texts(afore: Afore) -> list[str]:
    """The texts that afore gives a model, heard by standing in for an embeddings server."""
    texts: list[str] = []

    class Listener(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            given = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
            texts.extend(given)
            body = json.dumps({"data": [{"index": at, "embedding": [1.0]} for at in range(len(given))]}).encode()
            self.send_response(200)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """Requests are not printed."""

    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        afore.run("config", "set", "embedding.model", "minilm")
        afore.run("config", "set", "embedding.endpoint", f"http://127.0.0.1:{server.server_port}/v1")
        stores.index(afore)
        server.shutdown()
    return texts


def report_of(command: Sequence[object], afore: Afore) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(measure.run(command, afore.environment).stdout)
    return report


def embed(command: Sequence[object], afore: Afore, texts: Sequence[str]) -> tuple[dict[str, Any], list["array[float]"]]:
    """The report of one of the two programs, and its vectors."""
    file = afore.home / "passages.jsonl"
    file.write_text("".join(f"{json.dumps(text)}\n" for text in texts))
    report, values = report_of([*command, file], afore), array("f", file.with_suffix(".f32").read_bytes())
    return report, [values[start : start + DIMENSIONS] for start in range(0, len(values), DIMENSIONS)]


def query_rows(ours: Sequence[object], theirs: Sequence[object], afore: Afore) -> list[Row]:
    pairs = [(report_of(ours, afore), report_of(theirs, afore)) for _ in range(PROCESSES)]
    names = {"first_query": "Load and embed one query", "load": "Load for many texts", "query": "A later query"}
    return [
        faster(f"{name}, median", median(own[key] for own, _ in pairs), median(peer[key] for _, peer in pairs))
        for key, name in names.items()
    ]


def run(context: Context) -> Iterator[Table]:
    example = context.binary.parent / "examples" / "embed_speed"
    if not example.is_file():
        raise SystemExit(f"{example} is missing. Run `cargo build --release --bins --examples`.")
    real = stores.real(context)
    assert real.embedded
    seconds = real.embedded.seconds
    with context.fresh_afore() as afore:
        models = Path(afore.environment["AFORE_MODELS"])
        ours = [example, models, "minilm", QUERY]
        theirs = [peer_python(context.work), Path(__file__).with_name("meaning_peer.py"), models / "minilm", QUERY]
        rows = query_rows(ours, theirs, afore)
        afore.run("import", *real.sources)
        texts = embedded_texts(afore)
        peer, peer_vectors = embed(theirs, afore, texts)
        own, vectors = embed(ours, afore, texts[::COMPARED_EVERY])
    pairs = zip(vectors, peer_vectors[::COMPARED_EVERY], strict=True)
    cosines = [sum(a * b for a, b in zip(*pair, strict=True)) for pair in pairs]
    beside = f"{duration(peer['passages'])} ({peer['passages'] / seconds:.1f}x)"
    rows += [
        under("Embed the real histories", seconds, duration, EMBEDDING_SECONDS, beside),
        Row(
            f"Cosine of both vectors of {len(cosines)} texts: median; least",
            f"{median(cosines):.4f}; {min(cosines):.4f}",
        ),
    ]
    note = (
        f"`transcripts/` and `projects/` give {len(texts):,} distinct passages of {peer['tokens']:,} tokens. afore's"
        f" time for them is the whole of `afore index`, with {own['instructions'] or 'rten'}; the peer's is tokenising"
        " and running alone. Both run one text on each core. Loading includes the tokenizer, but not a process's start."
    )
    yield Table("The sentence model beside ONNX Runtime", note, rows, f"ONNX Runtime {peer['version']}")
