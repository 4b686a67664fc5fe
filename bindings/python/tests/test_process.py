"""What the package does to the process around it."""

import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest
from common import CLASH, PUZZLE, SOLUTION

import libsudoku


def run(program):
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    return ended.returncode, ended.stdout, ended.stderr


# The main thread lingers in the interpreter's exit, so that the daemon asks for the GIL there.
EXIT = """
import sys, threading, time, types
from libsudoku import *

class Linger:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

def nap(*_):
    time.sleep(0.001)

def work():
    started.set()
    while True:
        try:
            {call}
        except PuzzleError:
            pass

count_batch([])
sys.modules["linger"] = types.ModuleType("linger")
sys.modules["linger"].linger = Linger()
started = threading.Event()
threading.Thread(target=work, daemon=True).start()
started.wait()
time.sleep(0.05)
"""


@pytest.mark.parametrize(
    "call",
    [
        "count([0] * 81, 2**60)",
        "count([0] * 81, 2**60, threads=1)",
        "count([0] * 81, 2**60, threads=1, progress=nap)",
        "count_batch([[0] * 81] * 4, 2**60, progress=nap)",
        "each_solution([0] * 81, nap)",
        f"solve('{PUZZLE}')",
        f"solve('{CLASH}')",
    ],
)
def test_python_exits_while_a_daemon_thread_is_in_a_call(call):
    assert run(EXIT.format(call=call)) == (0, "", "")


def test_only_arrays_need_numpy():
    program = f"""
import sys
sys.modules["numpy"] = None
from libsudoku import *
assert hint("{PUZZLE}").to_dict() and rate(generate()) and Shape(3, 2).generate()
print(solve(Marks(memoryview(bytes(Grid("{PUZZLE}"))))).line, end="")
"""
    assert run(program) == (0, SOLUTION, "")


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_a_free_threaded_python_stays_so():
    assert not sys._is_gil_enabled()


def test_threads_share_values_and_arrays():
    puzzles = libsudoku.generate_batch(40, seed=1).grids
    steps = libsudoku.steps(PUZZLE)

    def work(index):
        solved = libsudoku.solve(puzzles[index])
        return solved, list(libsudoku.count_batch(puzzles)), steps[index].to_dict()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(40))) == list(map(work, range(40)))
