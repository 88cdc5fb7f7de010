"""The `embed_speed` example with ONNX Runtime in afore's place: `meaning_peer.py MODEL_FOLDER QUERY [FILE]`.

Each core runs one text at a time, as in afore. The time that Python takes to start and import is left out.
"""

import importlib
import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

# Imported by name so that the project's type check does not need these large packages.
numpy, runtime, tokenizers = map(importlib.import_module, ["numpy", "onnxruntime", "tokenizers"])
MAX_TOKENS = 256
REPEATS = 21


class Model:
    def __init__(self, folder: Path) -> None:
        options = runtime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = runtime.InferenceSession(folder / "model_quantized.onnx", options)
        self.tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.lengths: list[int] = []

    def embed(self, text: str) -> bytes:
        ids = numpy.array([self.tokenizer.encode(text).ids], dtype=numpy.int64)
        self.lengths.append(ids.size)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        vector = self.session.run(None, inputs)[0][0].sum(axis=0)
        return bytes((vector / numpy.linalg.norm(vector)).tobytes())


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main() -> None:
    folder, query, *files = sys.argv[1:]
    model, load = timed(lambda: Model(Path(folder)))
    first, *later = (timed(lambda: model.embed(query))[1] for _ in range(1 + REPEATS))
    report = {"version": runtime.__version__, "first_query": load + first, "load": load, "query": median(later)}
    for file in map(Path, files):
        texts = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
        model.lengths.clear()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            start = time.perf_counter()
            vectors = list(pool.map(model.embed, texts))
            report |= {"passages": time.perf_counter() - start, "tokens": sum(model.lengths)}
        file.with_suffix(".f32").write_bytes(b"".join(vectors))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
