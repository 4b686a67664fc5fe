import numpy as np
import pytest
from common import PUZZLE

import libsudoku
from libsudoku import Grid

HEART = ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X...."


def test_a_pattern_is_text_rows_an_array_or_a_puzzle():
    puzzle = libsudoku.generate("medium", pattern=HEART, seed=1)
    mask = np.array([sign == "X" for sign in HEART]).reshape(9, 9)
    assert np.array_equal(np.array(puzzle) != 0, mask)
    assert libsudoku.rate(puzzle).level == "medium"
    rows = [HEART[start : start + 9] for start in range(0, 81, 9)]
    for pattern in rows, list(HEART), mask, mask.tolist(), mask.astype(int), puzzle:
        assert libsudoku.generate("medium", pattern=pattern, seed=1) == puzzle
    assert Grid(libsudoku.generate_batch(2, "medium", pattern=mask, seed=1).grids[0]) == puzzle
    with pytest.raises(ValueError, match="fewer than 17"):
        libsudoku.generate(pattern=np.eye(9, dtype=int))


def test_neighbors():
    found = libsudoku.neighbors(PUZZLE)
    assert {libsudoku.count(puzzle) for puzzle in found} == {1}
    minimal = [puzzle for puzzle in found if libsudoku.is_minimal(puzzle)]
    assert libsudoku.neighbors(PUZZLE, minimal=True) == minimal != found
    with pytest.raises(ValueError, match="at most 2"):
        libsudoku.neighbors(PUZZLE, remove=3)
    with pytest.raises(libsudoku.CancelledError):
        libsudoku.neighbors(PUZZLE, 2, 3, progress=lambda done, total: False)


def test_automorphisms():
    assert libsudoku.automorphisms(PUZZLE) == 1
    assert libsudoku.automorphisms([0] * 81) == 1_218_998_108_160
