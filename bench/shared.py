"""The benchmark data, which lies beside the repository because its licences keep it out."""

from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent


def shared(name: str) -> Path:
    """A file or folder under `../shared`. Exits if it is missing."""
    path = REPOSITORY.parent / "shared" / name
    if not path.exists():
        raise SystemExit(f"{path} is missing. The benchmarks read their data from a `shared` folder beside the clone.")
    return path
