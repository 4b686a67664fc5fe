"""Times every feature through C, Python, JavaScript and the command, and prints a table.

Usage: features.py PATH/TO/libsudoku.so [WORD]. With WORD, only the rows that hold it. It needs
Linux, a C compiler, the installed package, and the `sudoku` command beside the library.
JavaScript is left out unless `make npm` has been run.
The inputs are new on each run, and all the routes must give the same answers.
"""

import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

try:
    from feature_table.inputs import SEED
    from feature_table.routes import Measure, Routes
    from feature_table.row import Row
    from feature_table.rows import ROWS

    import libsudoku as sudoku
except ModuleNotFoundError as missing:
    print(f"Left out: the table of features, which needs `pip install .` ({missing})")
    sys.exit()

GROWTH = 10
COLUMNS = ["Feature", "One: C", *Routes.NAMES[1:], "n", "Many: C", *Routes.NAMES[1:]]
COLUMNS += [f"Time at {GROWTH}n", f"Peak MB at n→{GROWTH}n"]
LEGEND = f"""\
Times are in µs an input, on one thread. "One" is a call, or a whole process for the command.
"Many" is n inputs in a batch call, in a loop where there is none (*), or in one file. The last two
columns give, for each route, the time of {GROWTH}n inputs over that of n, and the memory that
the job adds to its process, results included (for the command, the whole process)."""


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def times(measures: Iterable[Measure | None]) -> list[str]:
    return [figure(each.seconds * 1e6 / each.count) if each else "–" for each in measures]


def agreed(row: Row, measures: list[Measure | None]) -> list[Measure | None]:
    expected = measures[0].answers if measures[0] else b""
    for route, each in zip(Routes.NAMES, measures, strict=True):
        if each and each.answers != expected[: each.count * row.width]:
            sys.exit(f"{row.name}: {route} and C disagree (seed {SEED})")
    return measures


def cells(row: Row, routes: Routes) -> list[str]:
    one = times(agreed(row, routes.one(row)))
    if not row.many:
        return [row.name, *one, *["–"] * 7]
    small, large = (agreed(row, routes.many(row, copies)) for copies in (1, GROWTH))
    time, memory = [], []
    for few, more in zip(small, large, strict=True):
        time.append(f"×{more.seconds / few.seconds:.1f}" if few and more else "–")
        memory.append(f"{few.megabytes:.0f}→{more.megabytes:.0f}" if few and more else "–")
    count = f"{row.many:,}" + ("" if row.batch else "*")
    return [row.name, *one, count, *times(small), " / ".join(time), " / ".join(memory)]


def main(library: str, word: str = "") -> None:
    # With one core to see, calls that would start threads by default start none.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(f"Python {sys.version.split()[0]}, {sudoku.backend()}, seed {SEED}.\n{LEGEND}\n")
    print("|", " | ".join(COLUMNS), "|\n|---|" + "--:|" * (len(COLUMNS) - 1))
    with tempfile.TemporaryDirectory() as folder:
        routes = Routes(Path(library).resolve(), Path(folder))
        for row in ROWS:
            if word in row.name:
                print("|", " | ".join(cells(row, routes)), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
