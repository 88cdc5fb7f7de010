"""Measure afore against its targets and its peers, and print Markdown tables. Progress goes to standard error."""

import argparse
import contextlib
import sys
import tempfile
import time
from pathlib import Path

import report
from context import Context
from shared import REPOSITORY
from suites import SUITES, TARGETS


def sizes(text: str) -> list[int]:
    counts = [int(count) for count in text.split(",")]
    if min(counts) < 1000:
        raise argparse.ArgumentTypeError("a history needs at least 1000 messages")
    return counts


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)} (default: all)")
    parser.add_argument("--targets", action="store_true", help=f"add those that hold a target: {', '.join(TARGETS)}")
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
    with tempfile.TemporaryDirectory() as neutral, contextlib.chdir(neutral), context.cleanup:
        with context.fresh_afore() as afore:
            version = afore.run("--version").stdout.strip()
        print(f"{version} on {report.hardware()}, with a warm cache. **Bold** marks a missed target.\n", flush=True)
        context.fetch_model()
        chosen = [*arguments.suites, *(TARGETS if arguments.targets else [])] or list(SUITES)
        for name in (name for name in SUITES if name in chosen):
            start = time.perf_counter()
            with context.surviving(f"The suite {name}"):
                for table in SUITES[name](context):
                    print(table.markdown(), flush=True)
            print(f"The suite {name} took {time.perf_counter() - start:.0f} s.", file=sys.stderr)
    if context.failures:
        raise SystemExit("\n".join(["These were not measured:", *context.failures]))


if __name__ == "__main__":
    main()
