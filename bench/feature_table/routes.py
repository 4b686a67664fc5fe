"""Runs a row by each route, for its time, its memory and its answers."""

import ctypes
import json
import multiprocessing
import os
import re
import subprocess
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .inputs import Inputs
from .row import Row
from .rows import ROWS

HERE = Path(__file__).resolve().parent
ROUNDS_OF_ONE, ROUNDS_OF_MANY = 7, 3

PRELUDE = """
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>
#define PUT(value) memcpy(g, &value, sizeof value)
static sudoku_options one = SUDOKU_OPTIONS_INIT;
static sudoku_steps *s;
static sudoku_shape *sixteen;
static uint16_t marks[81];
static uint64_t n;
static bool tally(void *user_data, const uint8_t *grid) { return ++n; }
__attribute__((constructor)) static void start(void) {
    one.threads = 1;
    sudoku_shape_new(4, 4, 0, &sixteen, 0);
}
"""
FUNCTION = """
void %s(const uint8_t *in, const char *texts, const size_t *starts, uint8_t *out, size_t count) {
    sudoku_status *st = malloc(count * sizeof *st);
    sudoku_rating *r = malloc(count * sizeof *r);
    %s
    free(st);
    free(r);
}"""
EACH = """for (size_t i = 0; i < count; i++) {{
    uint8_t g[256];
    const char *text = texts + starts[i];
    size_t length = starts[i + 1] - starts[i];
    memcpy(g, in + i * {stride}, {stride});
    {c}
    memcpy(out + i * {width}, g, {width});
}}"""


@dataclass
class Measure:
    """The least time of a job on `count` inputs."""

    count: int
    seconds: float
    megabytes: float
    answers: bytes


@dataclass
class Job:
    """Work that runs in this process, and a way to its answers that is not timed."""

    run: Callable[[], object]
    answers: Callable[[], bytes]

    def seconds(self) -> float:
        start = time.perf_counter()
        self.run()
        return time.perf_counter() - start


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1000


def _in_child(job: Job, count: int) -> Measure:
    """Measures in a child process, whose peak memory is then the job's alone."""
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def measure() -> None:
        ctypes.CDLL(None).malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")  # resets the peak
        before = _megabytes("VmRSS")
        seconds = min(job.seconds() for _ in range(ROUNDS_OF_MANY))
        sender.send(Measure(count, seconds, _megabytes("VmHWM") - before, job.answers()))

    child = multiprocessing.get_context("fork").Process(target=measure)
    child.start()
    sender.close()
    measured: Measure = receiver.recv()
    child.join()
    return measured


def _python_job(row: Row, given: Inputs, *, at_once: bool) -> Job:
    if at_once and (batch := row.batch):
        return Job(lambda: batch.python(given), lambda: batch.answer(batch.python(given)))
    values = [row.form(value) for value in given.values]
    return Job(
        lambda: deque(map(row.python, values), maxlen=0),
        lambda: b"".join(map(row.answer, map(row.python, values))),
    )


def _c_source() -> str:
    source = PRELUDE
    for index, row in enumerate(ROWS):
        each = EACH.format(c=row.c, stride=row.inputs(1, 1).array.nbytes, width=row.width)
        source += FUNCTION % (f"each_{index}", each)
        source += FUNCTION % (f"many_{index}", row.batch.c if row.batch else each)
    return source


class Routes:
    """Each method gives a measure for each of `NAMES`, or None where a route lacks the feature."""

    NAMES = ("C", "Python", "JavaScript", "Command")

    def __init__(self, library: Path, folder: Path) -> None:
        self.package = library.parent.with_name("npm") / "package"
        self.folder, self.command = folder, library.with_name("sudoku")
        cc = [os.environ.get("CC", "cc"), "-O2", f"-I{HERE.parents[1] / 'include'}", "-o"]
        subprocess.run([*cc, folder / "timed_run", HERE / "timed_run.c"], check=True)
        shared = ["-shared", "-fPIC", f"-Wl,-rpath,{library.parent}", "-xc", "-", "-xnone"]
        built = str(folder / "rows.so")
        subprocess.run([*cc, built, *shared, library], input=_c_source(), text=True, check=True)
        self.rows = ctypes.CDLL(built)

    def one(self, row: Row) -> list[Measure | None]:
        given = row.inputs(row.calls, 1)
        jobs = self._c_job(row, given, at_once=False), _python_job(row, given, at_once=False)
        # By turns, so that a slow spell of the machine falls on both.
        rounds = [[job.seconds() for job in jobs] for _ in range(ROUNDS_OF_ONE)]
        least = zip(jobs, np.min(rounds, axis=0), strict=True)
        first_line = given.text[: given.text.find(b"\n") + 1]
        return [
            *(Measure(row.calls, seconds, 0, job.answers()) for job, seconds in least),
            self._by_node(row, given.text, row.calls, ROUNDS_OF_ONE),
            self._by_command(row, first_line, 1, ROUNDS_OF_ONE),
        ]

    def many(self, row: Row, copies: int) -> list[Measure | None]:
        given, count = row.inputs(row.many, copies), row.many * copies
        return [
            _in_child(self._c_job(row, given, at_once=True), count),
            _in_child(_python_job(row, given, at_once=True), count),
            self._by_node(row, given.text, count, ROUNDS_OF_MANY),
            self._by_command(row, given.text, count, ROUNDS_OF_MANY),
        ]

    def _c_job(self, row: Row, given: Inputs, *, at_once: bool) -> Job:
        function = self.rows[f"{'many' if at_once else 'each'}_{ROWS.index(row)}"]
        count = len(given.array)
        starts = np.zeros(count + 1, np.uintp)
        ends = np.flatnonzero(np.frombuffer(given.text, np.uint8) == ord("\n"))
        starts[1 : len(ends) + 1] = ends + 1

        def run() -> memoryview:
            # New memory for the results, as a Python call needs too.
            out = np.empty(count * row.width, np.uint8)
            function(
                given.array.ctypes, given.text, starts.ctypes, out.ctypes, ctypes.c_size_t(count)
            )
            return out.data

        return Job(run, lambda: bytes(run()))

    def _by_node(self, row: Row, text: bytes, count: int, rounds: int) -> Measure | None:
        if not row.js or not self.package.exists():
            return None
        node = ["node", str(HERE / "route.mjs"), str(self.package), row.js, str(count), str(rounds)]
        done = subprocess.run(node, input=text, stdout=subprocess.PIPE, check=True)
        seconds, megabytes, answers = json.loads(done.stdout)
        return Measure(count, seconds, megabytes, b"".join(map(row.js_answer, answers)))

    def _by_command(self, row: Row, text: bytes, count: int, rounds: int) -> Measure | None:
        if not row.command:
            return None
        source, output = self.folder / "in.txt", self.folder / "out.txt"
        source.write_bytes(text)
        words = [*row.command.format(count=count).split(), "--threads", "1"]
        words += [] if "{count}" in row.command else [str(source)]
        reports = []
        for _ in range(rounds):
            with output.open("wb") as file:
                command = [str(self.folder / "timed_run"), str(self.command), *words]
                done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, check=True)
            reports.append([float(word) for word in done.stderr.split()[-2:]])
        seconds, kilobytes = min(reports)
        return Measure(count, seconds, kilobytes / 1000, row.printed(output.read_bytes()))
