"""Measure afore against its targets and its peers, and print Markdown tables."""

import argparse
import contextlib
import tempfile
from pathlib import Path

import report
from context import Context
from shared import REPOSITORY
from suites import SUITES


def sizes(text: str) -> list[int]:
    counts = [int(count) for count in text.split(",")]
    if min(counts) < 1000:
        raise argparse.ArgumentTypeError("a history needs at least 1000 messages")
    return counts


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)} (default: all)")
    parser.add_argument("--binary", type=Path, default=REPOSITORY / "target/release/afore")
    parser.add_argument("--work", type=Path, default=REPOSITORY / "target/bench", help="caches histories and peers")
    parser.add_argument("--sizes", type=sizes, default="10000,100000,1000000", help="messages in each history")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.suites if name not in SUITES]:
        parser.error(f"there is no suite {unknown[0]!r}. The suites are: {', '.join(SUITES)}.")
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is missing. Run `cargo build --release`.")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    context = Context(arguments.binary.resolve(), arguments.work.resolve(), arguments.sizes)
    context.work.mkdir(parents=True, exist_ok=True)
    # Children inherit the working directory, and one inside a repository would give afore a current project.
    with tempfile.TemporaryDirectory() as neutral, contextlib.chdir(neutral):
        with context.fresh_afore() as afore:
            print(f"{afore.run('--version').stdout.strip()} on {report.hardware()}.\n", flush=True)
        context.fetch_model()
        for name in arguments.suites or SUITES:
            for table in SUITES[name](context):
                print(table.markdown(), flush=True)


if __name__ == "__main__":
    main()
