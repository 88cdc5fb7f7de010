"""Writes fixtures/reference.tsv: what full-precision all-MiniLM-L6-v2 gives for a dozen texts.

The steps are those of sentence-transformers: 256 tokens at most, mean pooling, unit length.
Needs: pip install onnxruntime 'tokenizers<1' huggingface_hub numpy
"""

import importlib
import json
from pathlib import Path

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256
TEXTS = [
    "Why did we move the session cache out of Redis?",
    "The nightly build fails when the disk is almost full.",
    "ok",
    "",
    "Le café déjà réchauffé coûte très cher à Zürich, señor.",
    "数据库连接超时了。データベースを再起動してください。",
    "Сервер снова упал после обновления.",
    "fn parse_config(path: &Path) -> Result<Config> { toml::from_str(&read(path)?) }",
    "error[E0502]: cannot borrow `self.items` as mutable\r\n\t--> src/db.rs:41:9",
    "Shipped it 🚀🎉 thanks 👍🏽",
    "SEE OPS-1384 AND https://example.com/a?b=1 FOR v1.0.21",
    # The subject changes near token 128 and again past token 256, so a cut in the wrong place shows.
    "The importer reads each new line. " * 18 + "Bread needs flour and yeast. " * 22 + "Whales sing at sea. " * 40,
]


def main() -> None:
    """Stores each vector as signed bytes scaled to its largest value, which changes a cosine by up to 0.0002."""
    # Imported by name so that the project's type check does not need these large packages.
    hub, numpy, runtime, tokenizers = map(
        importlib.import_module, ["huggingface_hub", "numpy", "onnxruntime", "tokenizers"]
    )
    session = runtime.InferenceSession(hub.hf_hub_download(REPOSITORY, "onnx/model.onnx"))
    tokenizer = tokenizers.Tokenizer.from_file(hub.hf_hub_download(REPOSITORY, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    lines = []
    for text in TEXTS:
        ids = numpy.array([tokenizer.encode(text).ids], dtype=numpy.int64)
        inputs = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        vector = session.run(None, inputs)[0][0].mean(axis=0)
        codes = numpy.round(vector / numpy.abs(vector).max() * 127).astype(numpy.int8)
        lines.append(f"{json.dumps(text, ensure_ascii=False)}\t{codes.tobytes().hex()}\n")
    (Path(__file__).parent / "fixtures" / "reference.tsv").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
