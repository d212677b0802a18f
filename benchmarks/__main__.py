"""`python -m benchmarks [NAME...]`: run every `bench_NAME.py`, or those named."""

import sys
from importlib import import_module
from pathlib import Path


def main(names: list[str]) -> None:
    known = sorted(path.stem[6:] for path in Path(__file__).parent.glob("bench_*.py"))
    if unknown := set(names) - set(known):
        sys.exit(f"No benchmark called {', '.join(unknown)}. There are: {', '.join(known)}.")
    print("| Job | Torreluz | Baseline | Ratio | At most | Target |\n|---|---|---|---|---|---|")
    for name in names or known:
        for row in import_module(f"benchmarks.bench_{name}").rows():
            print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
