"""Times each feature through Python, on one input and on many, beside the same calls from C.

Usage: python.py PATH/TO/libsudoku.so [WORD]. With WORD, only the rows that hold it. It needs the
installed package and a C compiler. Every answer from Python is checked against the one from C.
"""

import ctypes
import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

try:
    import numpy as np
    from numpy.typing import NDArray

    import libsudoku as sudoku
except ImportError:
    print("Left out: the Python benchmark, which needs `pip install .`")
    sys.exit()

ROUNDS = 7
SIX = sudoku.Shape(3, 2)


@dataclass
class Row:
    """A job on `count` puzzles, each given to Python as `form` makes it (or all at once if None).

    The C statements have puzzle `i` in `g` and as `text`, or all `count` in `in` and `texts`. They
    leave the answers in `g` or `out`, which must start with the bytes that `answer` gives.
    """

    name: str
    count: int
    form: Callable[[Any], Any] | None
    python: Callable[[Any], Any]
    c: str
    answer: Callable[[Any], Any] = bytes


def line(cells: NDArray[np.uint8]) -> str:
    return sudoku.Grid(cells).line


def number(value: float) -> bytes:
    return round(value).to_bytes(8, "little")


def first_step(steps: Sequence[sudoku.Step]) -> bytes:
    return steps[0].explanation.encode()[:20]


def grids(batch: sudoku.GridBatch) -> bytes:
    return batch.grids.tobytes()


def read_text(puzzles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return sudoku.read_array(io.BytesIO(TEXTS[: len(puzzles) * 82]))


PUZZLES = sudoku.shuffle_batch(np.tile(sudoku.generate_batch(1000, seed=1).grids, (100, 1))).grids
TEXTS = np.pad(PUZZLES + ord("0"), ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()

Grid = sudoku.Grid
SOLVE, PARSE = "sudoku_solve(g, 0);", "sudoku_parse(text, 81, g, 0);"
STEPS = "memcpy(g, sudoku_steps_get(s, 0)->explanation, 20); sudoku_steps_free(s);"
COPY, SOLVE_BATCH = "memcpy(out, in, count * 81);", "sudoku_solve_batch(out, count, st, 0, 0);"
# fmt: off
ROWS = [
    Row("solve, a Grid", 2000, Grid, sudoku.solve, SOLVE),
    Row("solve, text", 2000, line, sudoku.solve, PARSE + SOLVE),
    Row("solve, bytes", 2000, bytes, sudoku.solve, SOLVE),
    Row("solve, a uint8 array", 2000, np.array, sudoku.solve, SOLVE),
    Row("solve, an int64 array", 2000, partial(np.array, dtype=int), sudoku.solve, SOLVE),
    Row("solve, a flat list", 2000, np.ndarray.tolist, sudoku.solve, SOLVE),
    Row("solve, nested lists", 2000, lambda g: Grid(g).tolist(), sudoku.solve, SOLVE),
    Row("count", 2000, Grid, sudoku.count, "sudoku_count(g, 2, &n, 0); PUT(n);", number),
    Row("retries", 50, Grid, sudoku.retries, "sudoku_retries(g, -1, &n, 0); PUT(n);", number),
    Row("parse", 2000, line, Grid, PARSE),
    Row("format", 2000, Grid, lambda grid: grid.line,
        "char t[82]; sudoku_format(g, 0, t, 82, 0); memcpy(g, t, 81);", str.encode),
    Row("rate", 100, Grid, sudoku.rate, "sudoku_rate(g, r, 0); n = r->er; PUT(n);",
        lambda rating: number(rating.er * 10)),
    Row("hint", 1000, Grid, sudoku.hint, "sudoku_hint(g, 0, 0, &s, 0);" + STEPS,
        lambda hint: first_step(hint.steps)),
    Row("steps", 100, Grid, sudoku.steps, "sudoku_explain(g, &s, 0);" + STEPS, first_step),
    Row("generate", 200, bytes, lambda cells: sudoku.generate(seed=cells[0]),
        "sudoku_generate(g, 0, g[0], 0, 0);"),
    Row("minimize", 200, Grid, partial(sudoku.minimize, seed=1), "sudoku_minimize(g, 0, 1, 0);"),
    Row("shuffle", 2000, Grid, partial(sudoku.shuffle, seed=1), "sudoku_shuffle(g, 1, 0);"),
    Row("canonical", 1000, Grid, sudoku.canonical, "sudoku_canonical(g);"),
    Row("shape, solve a 6x6", 500, lambda _: bytes(36), SIX.solve,
        "memset(g, 0, 36); sudoku_shape_solve(six, g, 0);"),
    Row("solve_batch", 100_000, None, sudoku.solve_batch, COPY + SOLVE_BATCH, grids),
    Row("count_batch", 100_000, None, sudoku.count_batch,
        "sudoku_count_batch(in, count, 2, st, (uint64_t *)out, 0);", lambda b: b.counts.tobytes()),
    Row("read_array", 100_000, None, read_text,
        "sudoku_reader *d; size_t k, at = 0; sudoku_reader_new(9, 0, &d);"
        "for (size_t i = 0; i <= count; i += 500) {"
        "  if (i < count) sudoku_reader_feed(d, texts + i * 82, 500 * 82);"
        "  else sudoku_reader_finish(d);"
        "  sudoku_reader_next_grids(d, out + at * 81, count - at, &k, 0); at += k;"
        "} sudoku_reader_free(d);"),
    Row("rate_batch", 1000, None, sudoku.rate_batch,
        "sudoku_rate_batch(in, count, st, r, 0);"
        "for (size_t i = 0; i < count; i++) out[i] = r[i].er;",
        lambda batch: np.rint(batch.er * 10).astype(np.uint8).tobytes()),
    Row("generate_batch", 2000, None, lambda puzzles: sudoku.generate_batch(len(puzzles), seed=1),
        "sudoku_generate_batch(out, count, 0, 1, 0, st, 0);", grids),
    Row("minimize_batch", 2000, None, partial(sudoku.minimize_batch, seed=1),
        COPY + "sudoku_minimize_batch(out, count, 0, 1, 0, st, 0);", grids),
    Row("shuffle_batch", 100_000, None, partial(sudoku.shuffle_batch, seed=1),
        COPY + "sudoku_shuffle_batch(out, count, 1, 0, st, 0);", grids),
    Row("canonical_batch", 10_000, None, sudoku.canonical_batch,
        COPY + "sudoku_canonical_batch(out, count, st, 0);", grids),
]
# fmt: on

PRELUDE = """
#include <string.h>
#include <sudoku.h>
#define PUT(value) memcpy(g, &value, sizeof value)
static sudoku_status st[100000];
static sudoku_rating r[1000];
static sudoku_steps *s;
static sudoku_shape *six;
static uint64_t n;
__attribute__((constructor)) static void start(void) { sudoku_shape_new(3, 2, 0, &six, 0); }
"""
EACH = """for (size_t i = 0; i < count; i++) {
    uint8_t *g = memcpy(out + i * 81, in + i * 81, 81);
    const char *text = texts + i * 82;
    %s
}"""


def compile_rows(library: Path, folder: str) -> ctypes.CDLL:
    """A library with the function `row_N` for each row."""
    source = PRELUDE + "".join(
        f"void row_{index}(const uint8_t *in, const char *texts, uint8_t *out, size_t count)"
        f"{{ {EACH % row.c if row.form else row.c} }}\n"
        for index, row in enumerate(ROWS)
    )
    include, built = Path(__file__).parents[1] / "include", f"{folder}/rows.so"
    command = [os.environ.get("CC", "cc"), "-O2", "-shared", "-fPIC", f"-I{include}", "-o", built]
    command += [f"-Wl,-rpath,{library.parent}", "-xc", "-", "-xnone", str(library)]
    subprocess.run(command, input=source, text=True, check=True)
    return ctypes.CDLL(built)


def measure(row: Row, in_c: Callable[..., object]) -> tuple[float, float]:
    """The least time of Python and of C, in microseconds a puzzle."""
    puzzles, out = PUZZLES[: row.count], np.zeros((row.count, 81), np.uint8)
    inputs = [row.form(puzzle) for puzzle in puzzles] if row.form else [puzzles]
    c_times, python_times, python = [], [], row.python
    for _ in range(ROUNDS):
        start = time.perf_counter()
        in_c(puzzles.ctypes, TEXTS, out.ctypes, ctypes.c_size_t(row.count))
        middle = time.perf_counter()
        for given in inputs:
            python(given)
        c_times.append(middle - start)
        python_times.append(time.perf_counter() - middle)
    for given, expected in zip(inputs, out if row.form else [out], strict=True):
        if not expected.tobytes().startswith(row.answer(python(given))):
            sys.exit(f"{row.name}: Python and C disagree")
    return min(python_times) * 1e6 / row.count, min(c_times) * 1e6 / row.count


def main(library: str, word: str = "") -> None:
    print(f"Python {sys.version.split()[0]} beside C, on {sudoku.backend()}, in µs a puzzle")
    print(f"{'':24}{'puzzles':>8}{'Python':>10}{'C':>10}{'over C':>10}")
    with tempfile.TemporaryDirectory() as folder:
        in_c = compile_rows(Path(library).resolve(), folder)
        for index, row in enumerate(ROWS):
            if word in row.name:
                python, c = measure(row, in_c[f"row_{index}"])
                over = f"{python - c:+.2f}" if row.form else f"{python / c - 1:+.0%}"
                print(f"{row.name:24}{row.count:8}{python:10.2f}{c:10.2f}{over:>10}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
