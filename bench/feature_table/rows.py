"""What is timed: each feature in C, Python and JavaScript, and as a command."""

import io
import json
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import libsudoku as sudoku

from . import inputs
from .inputs import MAX_SOLUTIONS, SEED, SIXTEEN, Inputs
from .row import Batch, Row, blocks, cells, column, number, numbers


def on_array(function: Callable[..., Any], **keywords: int) -> Callable[[Inputs], Any]:
    return lambda given: function(given.array, threads=1, **keywords)


def line(grid: sudoku.Grid) -> str:
    return grid.line


def solve_text(text: str) -> sudoku.Board:
    board = sudoku.Board.parse(text)
    return board.rules.solve(board)


PATTERN = sudoku.generate(givens=22, seed=SEED)
ORDER = "sudoku_order o = SUDOKU_ORDER_INIT;"
READ = """sudoku_reader *d; const sudoku_puzzle *p; sudoku_reader_new(SUDOKU_ANY_SIZE, 0, &d);
sudoku_reader_feed(d, text, length); sudoku_reader_finish(d); sudoku_reader_next(d, &p, 0);"""
FREE = "sudoku_reader_free(d);"
SOLVE_READ = "memcpy(g, p->cells, 81); sudoku_shape_solve(p->shape, g, 0);" + FREE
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
    Row("solve", 2000, 10_000, sudoku.solve, SOLVE, "solve", js="sudoku.solve(text)",
        batch=Batch(on_array(sudoku.solve_batch),
                    COPY + "sudoku_solve_batch(out, count, st, 0, &one);")),
    Row("solve, from text", 2000, 0, sudoku.solve, PARSE + SOLVE, form=line),
    Row("solve, from an int64 array", 2000, 0, sudoku.solve, SOLVE,
        form=partial(np.array, dtype=int)),
    Row("solve, from nested lists", 2000, 0, sudoku.solve, SOLVE, form=sudoku.Grid.tolist),
    Row("count, up to 2", 2000, 10_000, sudoku.count, COUNT, "count --limit 2", batch=COUNT_BATCH,
        js="sudoku.count(text)", width=8, answer=number, printed=numbers(0)),
    Row("enumerate", 300, 200, lambda grid: sudoku.solutions(grid, MAX_SOLUTIONS),
        f"static uint8_t all[{MAX_SOLUTIONS} * 81]; size_t k;"
        f"sudoku_solutions(g, all, {MAX_SOLUTIONS}, &k, 0); n = k; PUT(n);", "enumerate",
        js=f"sudoku.solutions(text, {{ limit: {MAX_SOLUTIONS} }}).length",
        inputs=inputs.loose_puzzles, width=8, answer=lambda found: number(len(found)),
        printed=LINE_COUNTS),
    Row("true candidates", 300, 300, sudoku.true_candidates,
        "sudoku_true_candidates(g, marks, 0); PUT(marks);", inputs=inputs.loose_puzzles,
        width=162, answer=lambda marks: np.array(marks.masks, np.uint16).tobytes()),
    Row("retries", 200, 100, sudoku.retries, "sudoku_retries(g, -1, &n, 0); PUT(n);",
        "solve --retries", width=8, answer=number, printed=numbers(1)),
    Row("solve pencil marks", 1000, 1000, sudoku.solve,
        "memcpy(marks, g, sizeof marks); sudoku_solve_marks(marks, g, 0);", "solve",
        js="sudoku.solve(text)", inputs=inputs.pencil_marks),
    Row("check for a clash", 2000, 10_000, sudoku.check, "n = sudoku_check(g, 0); PUT(n);",
        js="sudoku.check(text).conflicts.length", width=8, answer=lambda _: number(0)),
    Row("check that it is proper", 2000, 10_000, sudoku.count, COUNT, "check", batch=COUNT_BATCH,
        width=8, answer=number, printed=column(0, lambda word: number(word == b"proper"))),
    Row("read a line", 2000, 50_000, sudoku.Grid, PARSE, "convert", form=line,
        js="sudoku.read(text).puzzle",
        batch=Batch(lambda given: sudoku.read_array(io.BytesIO(given.text)), READ_BATCH, bytes)),
    Row("format as a grid", 2000, 3000, sudoku.Grid.format,
        "char t[512]; sudoku_format(g, SUDOKU_STYLE_GRID, t, 512, 0); memcpy(g, t, 128);",
        "convert --format grid", js="sudoku.format(text, 'grid')", width=128,
        answer=lambda text: text.encode()[:128], printed=blocks(lambda block: block[:128])),
    Row("hint", 1000, 1000, lambda grid: sudoku.hint(grid).steps[0].explanation,
        "sudoku_hint(g, 0, 0, &s, 0); memcpy(g, sudoku_steps_get(s, 0)->explanation, 20);"
        "sudoku_steps_free(s);", "hint", js="sudoku.hint(text).steps[0].explanation", width=20,
        answer=lambda words: words.encode()[:20], printed=column(3, lambda words: words[:20])),
    Row("steps", 100, 50, lambda grid: [step.explanation for step in sudoku.steps(grid)],
        "sudoku_explain(g, &s, 0); n = sudoku_steps_count(s); PUT(n); sudoku_steps_free(s);",
        "steps", js="sudoku.steps(text).length", width=8,
        answer=lambda steps: number(len(steps)), printed=LINE_COUNTS),
    Row("rate", 200, 100, sudoku.rate, "sudoku_rate(g, r, 0); n = r->er; PUT(n);", "rate",
        js="sudoku.rate(text).er * 10",
        width=8, answer=lambda rating: number(rating.er * 10), printed=numbers(0, 10),
        batch=Batch(on_array(sudoku.rate_batch),
                    "sudoku_rate_batch(in, count, st, r, &one);"
                    "for (size_t i = 0; i < count; i++) ((uint64_t *)out)[i] = r[i].er;",
                    lambda batch: np.rint(batch.er * 10).astype(np.uint64).tobytes())),
    Row("effort", 100, 50, sudoku.effort,
        "uint32_t e; sudoku_shape_effort(0, g, &e, 0); n = e; PUT(n);", "rate --effort",
        js="sudoku.effort(text)", width=8, answer=number, printed=numbers(-1)),
    Row("generate", 200, 300, lambda index: sudoku.generate(seed=SEED, index=index),
        f"sudoku_generate(g, 0, {SEED}, i, 0);", f"generate --seed {SEED} --count {{count}}",
        js=f"sudoku.generate({{ seed: {SEED}, index: i }}).puzzle", inputs=inputs.indices,
        batch=Batch(lambda given: sudoku.generate_batch(len(given.array), seed=SEED, threads=1),
                    f"sudoku_generate_batch(out, count, 0, {SEED}, 0, st, &one);")),
    Row("generate a hard puzzle", 100, 100,
        lambda index: sudoku.generate("hard", seed=SEED, index=index),
        ORDER + f"o.level = SUDOKU_LEVEL_HARD; sudoku_generate(g, &o, {SEED}, i, 0);",
        f"generate --difficulty hard --seed {SEED} --count {{count}}", inputs=inputs.indices,
        js=f"sudoku.generate({{ level: 'hard', seed: {SEED}, index: i }}).puzzle"),
    Row("generate on a pattern", 50, 50,
        lambda index: sudoku.generate(pattern=PATTERN, seed=SEED, index=index),
        ORDER + f"static const uint8_t mask[] = {{{', '.join(map(str, bytes(PATTERN)))}}};"
        f"o.pattern = mask; sudoku_generate(g, &o, {SEED}, i, 0);",
        f"generate --pattern {PATTERN.line} --seed {SEED} --count {{count}}", inputs=inputs.indices,
        js=f"sudoku.generate({{ pattern: '{PATTERN.line}', seed: {SEED}, index: i }}).puzzle"),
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
    Row("automorphisms", 1000, 1000, sudoku.automorphisms, "sudoku_automorphisms(g, &n); PUT(n);",
        "automorphisms", width=8, answer=number, printed=numbers(0)),
    Row("neighbours at {-1+1}", 20, 10, lambda grid: sudoku.neighbors(grid, 1, 1),
        "n = 0; sudoku_neighbors(g, 1, 1, false, tally, 0, 0); PUT(n);",
        width=8, answer=lambda found: number(len(found))),
    Row("solve a 16×16", 40, 20, SIXTEEN.solve, "sudoku_shape_solve(sixteen, g, 0);", "solve",
        js="sudoku.solve(text)", inputs=inputs.large_boards, width=256),
    Row("solve a killer, from JSON", 100, 100, solve_text, READ + SOLVE_READ, "solve",
        js="sudoku.solve(text)", inputs=inputs.killers),
    Row("solve a killer, from a link", 100, 100, solve_text, READ + SOLVE_READ, "solve",
        js="sudoku.solve(text)", inputs=inputs.killer_links),
    Row("hint for a killer", 100, 100,
        lambda text: sudoku.hint(sudoku.Board.parse(text)).steps[0].explanation,
        READ + "sudoku_request q = {sizeof q, p->shape, p->cells}; sudoku_request_hint(&q, &s, 0);"
        "memcpy(g, sudoku_steps_get(s, 0)->explanation, 20); sudoku_steps_free(s);" + FREE, "hint",
        js="sudoku.hint(text).steps[0].explanation", inputs=inputs.killers, width=20,
        answer=lambda words: words.encode()[:20], printed=column(3, lambda words: words[:20])),
    Row("rate a killer", 100, 50, lambda text: sudoku.rate(sudoku.Board.parse(text)),
        READ + "sudoku_shape_rate(p->shape, p->cells, r, 0); n = r->er; PUT(n);" + FREE, "rate",
        js="sudoku.rate(text).er * 10", inputs=inputs.killers, width=8,
        answer=lambda rating: number(rating.er * 10), printed=numbers(0, 10)),
    Row("draw a killer", 100, 100, lambda text: sudoku.Board.parse(text).format("svg"),
        READ + "static char t[1 << 16];"
        "sudoku_shape_format(p->shape, p->cells, 0, SUDOKU_STYLE_SVG, t, sizeof t, 0);"
        "memcpy(g, t, 128);" + FREE,
        js="sudoku.draw(text).svg", inputs=inputs.killers, width=128,
        answer=lambda svg: svg.encode()[:128], printed=blocks(lambda block: block[:128])),
    Row("write a killer's link", 100, 100, lambda text: sudoku.Board.parse(text).export("link"),
        READ + "static char t[1 << 16];"
        "sudoku_shape_export(p->shape, p->cells, 0, 0, SUDOKU_EXPORT_LINK, t, sizeof t, 0, 0);"
        "memcpy(g, t, 128);" + FREE, "convert --format link",
        js="sudoku.format(text, 'link')", inputs=inputs.killers, width=128,
        answer=lambda link: link.encode()[:128], printed=column(0, lambda link: link[:128])),
    Row("generate a medium killer", 20, 20,
        lambda index: sudoku.generate("medium", variants=["killer"], seed=SEED, index=index),
        ORDER + "o.level = SUDOKU_LEVEL_MEDIUM; o.variants = SUDOKU_VARIANT_KILLER; sudoku_made *m;"
        f"sudoku_generate_board(0, &o, {SEED}, i, &m, 0); memcpy(g, m->solution, 81);"
        "sudoku_made_free(m);",
        f"generate --variant killer --difficulty medium --seed {SEED} --count {{count}}",
        js=f"sudoku.generate({{ variants: ['killer'], level: 'medium', seed: {SEED}, index: i }})"
        ".solution",
        inputs=inputs.indices, answer=lambda killer: bytes(killer.solution),
        printed=column(0, lambda line: cells(json.loads(line)["solution"].encode()))),
]
# fmt: on
