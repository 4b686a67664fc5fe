"""What is timed: each feature as C statements, as a Python call and as a command."""

import io
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

import numpy as np

import libsudoku as sudoku

from . import inputs
from .inputs import MOST_SOLUTIONS, SEED, SIXTEEN, SYMBOLS, Inputs

_VALUES = bytes.maketrans(SYMBOLS, bytes(range(len(SYMBOLS))))


def cells(printed: bytes) -> bytes:
    return printed.translate(_VALUES, b"\n")


def number(value: float) -> bytes:
    return round(value).to_bytes(8, "little")


def column(index: int, answer: Callable[[bytes], bytes]) -> Callable[[bytes], bytes]:
    return lambda printed: b"".join(
        answer(line.split(b"\t")[index]) for line in printed.splitlines()
    )


def numbers(index: int, scale: int = 1) -> Callable[[bytes], bytes]:
    return column(index, lambda field: number(float(field) * scale))


def blocks(answer: Callable[[bytes], bytes]) -> Callable[[bytes], bytes]:
    return lambda printed: b"".join(map(answer, printed.rstrip().split(b"\n\n")))


@dataclass
class Batch:
    """A call for many. C has `count` inputs in `in` and `texts`, and writes to `out`."""

    python: Callable[[Inputs], Any]
    c: str
    answer: Callable[[Any], bytes] = lambda batch: batch.grids.tobytes()


@dataclass
class Row:
    """A feature, timed on `calls` single inputs and on `many` at once.

    C has input `i` in `g` and as `text`, and leaves `width` bytes of answer in `g`. `answer` makes
    those bytes from Python's result, and `printed` from the command's output. The `command` reads
    a file, unless it takes a `{count}`. `form` changes an input before Python is timed on it.
    """

    name: str
    calls: int
    many: int
    python: Callable[[Any], Any]
    c: str
    command: str | None = None
    _: KW_ONLY
    batch: Batch | None = None
    inputs: Callable[[int, int], Inputs] = inputs.puzzles
    form: Callable[[Any], Any] = lambda value: value
    width: int = 81
    answer: Callable[[Any], bytes] = bytes
    printed: Callable[[bytes], bytes] = cells


def on_array(function: Callable[..., Any], **keywords: int) -> Callable[[Inputs], Any]:
    return lambda given: function(given.array, threads=1, **keywords)


def line(grid: sudoku.Grid) -> str:
    return grid.line


SOLVE, PARSE = "sudoku_solve(g, 0);", "sudoku_parse(text, 81, g, 0);"
COPY = "memcpy(out, in, count * 81);"
COUNT = "sudoku_count(g, 2, &n, 0); PUT(n);"
COUNT_BATCH = Batch(
    on_array(sudoku.count_batch),
    "sudoku_count_batch(in, count, 2, st, (uint64_t *)out, &one);",
    lambda batch: batch.counts.tobytes(),
)
READ_BATCH = """sudoku_reader *d; size_t k, at = 0; sudoku_reader_new(9, 0, &d);
for (size_t i = 0; i <= count; i += 500) {
    if (i < count) sudoku_reader_feed(d, texts + i * 82, 500 * 82);
    else sudoku_reader_finish(d);
    sudoku_reader_next_grids(d, out + at * 81, count - at, &k, 0);
    at += k;
}
sudoku_reader_free(d);"""
LINE_COUNTS = blocks(lambda block: number(block.count(b"\n") + 1))

# fmt: off
ROWS = [
    Row("solve", 2000, 10_000, sudoku.solve, SOLVE, "solve",
        batch=Batch(on_array(sudoku.solve_batch),
                    COPY + "sudoku_solve_batch(out, count, st, 0, &one);")),
    Row("solve, from text", 2000, 0, sudoku.solve, PARSE + SOLVE, form=line),
    Row("solve, from an int64 array", 2000, 0, sudoku.solve, SOLVE,
        form=partial(np.array, dtype=int)),
    Row("solve, from nested lists", 2000, 0, sudoku.solve, SOLVE, form=sudoku.Grid.tolist),
    Row("count, up to 2", 2000, 10_000, sudoku.count, COUNT, "count --limit 2", batch=COUNT_BATCH,
        width=8, answer=number, printed=numbers(0)),
    Row("enumerate", 300, 200, lambda grid: sudoku.solutions(grid, MOST_SOLUTIONS),
        f"static uint8_t all[{MOST_SOLUTIONS} * 81]; size_t k;"
        f"sudoku_solutions(g, all, {MOST_SOLUTIONS}, &k, 0); n = k; PUT(n);", "enumerate",
        inputs=inputs.loose_puzzles, width=8, answer=lambda found: number(len(found)),
        printed=LINE_COUNTS),
    Row("true candidates", 300, 300, sudoku.true_candidates,
        "sudoku_true_candidates(g, marks, 0); PUT(marks);", inputs=inputs.loose_puzzles,
        width=162, answer=lambda marks: np.array(marks.masks, np.uint16).tobytes()),
    Row("retries", 200, 100, sudoku.retries, "sudoku_retries(g, -1, &n, 0); PUT(n);",
        "solve --retries", width=8, answer=number, printed=numbers(1)),
    Row("solve pencil marks", 1000, 1000, sudoku.solve,
        "memcpy(marks, g, sizeof marks); sudoku_solve_marks(marks, g, 0);", "solve",
        inputs=inputs.pencil_marks),
    Row("check for a clash", 2000, 10_000, sudoku.check, "n = sudoku_check(g, 0); PUT(n);",
        width=8, answer=lambda _: number(0)),
    Row("check that it is proper", 2000, 10_000, sudoku.count, COUNT, "check", batch=COUNT_BATCH,
        width=8, answer=number, printed=column(0, lambda word: number(word == b"proper"))),
    Row("read a line", 2000, 50_000, sudoku.Grid, PARSE, "convert", form=line,
        batch=Batch(lambda given: sudoku.read_array(io.BytesIO(given.text)), READ_BATCH, bytes)),
    Row("format as a grid", 2000, 3000, sudoku.Grid.format,
        "char t[512]; sudoku_format(g, SUDOKU_STYLE_GRID, t, 512, 0); memcpy(g, t, 128);",
        "convert --format grid", width=128, answer=lambda text: text.encode()[:128],
        printed=blocks(lambda block: block[:128])),
    Row("hint", 1000, 1000, sudoku.hint,
        "sudoku_hint(g, 0, 0, &s, 0); memcpy(g, sudoku_steps_get(s, 0)->explanation, 20);"
        "sudoku_steps_free(s);", "hint", width=20,
        answer=lambda hint: hint.steps[0].explanation.encode()[:20],
        printed=column(3, lambda words: words[:20])),
    Row("steps", 100, 50, sudoku.steps,
        "sudoku_explain(g, &s, 0); n = sudoku_steps_count(s); PUT(n); sudoku_steps_free(s);",
        "steps", width=8, answer=lambda steps: number(len(steps)), printed=LINE_COUNTS),
    Row("rate", 200, 100, sudoku.rate, "sudoku_rate(g, r, 0); n = r->er; PUT(n);", "rate",
        width=8, answer=lambda rating: number(rating.er * 10), printed=numbers(0, 10),
        batch=Batch(on_array(sudoku.rate_batch),
                    "sudoku_rate_batch(in, count, st, r, &one);"
                    "for (size_t i = 0; i < count; i++) ((uint64_t *)out)[i] = r[i].er;",
                    lambda batch: np.rint(batch.er * 10).astype(np.uint64).tobytes())),
    Row("generate", 200, 300, lambda index: sudoku.generate(seed=SEED, index=index),
        f"sudoku_generate(g, 0, {SEED}, i, 0);", f"generate --seed {SEED} --count {{count}}",
        inputs=inputs.indices,
        batch=Batch(lambda given: sudoku.generate_batch(len(given.array), seed=SEED, threads=1),
                    f"sudoku_generate_batch(out, count, 0, {SEED}, 0, st, &one);")),
    Row("minimize", 300, 300, lambda grid: sudoku.minimize(grid, seed=1),
        "sudoku_minimize(g, 0, 1, 0);", "minimize --seed 1", inputs=inputs.padded_puzzles,
        batch=Batch(on_array(sudoku.minimize_batch, seed=1),
                    COPY + "sudoku_minimize_batch(out, count, 0, 1, 0, st, &one);")),
    Row("shuffle", 2000, 30_000, lambda grid: sudoku.shuffle(grid, seed=1),
        "sudoku_shuffle(g, 1, 0);", "shuffle --seed 1",
        batch=Batch(on_array(sudoku.shuffle_batch, seed=1),
                    COPY + "sudoku_shuffle_batch(out, count, 1, 0, st, &one);")),
    Row("canonical form", 1000, 2000, sudoku.canonical, "sudoku_canonical(g);", "canonical",
        batch=Batch(on_array(sudoku.canonical_batch),
                    COPY + "sudoku_canonical_batch(out, count, st, &one);")),
    Row("solve a 16×16", 40, 20, SIXTEEN.solve, "sudoku_shape_solve(sixteen, g, 0);", "solve",
        inputs=inputs.large_boards, width=256),
]
# fmt: on
