"""Solves the puzzle given as an argument: python solve.py PUZZLE"""

import sys

import libsudoku

try:
    puzzle = libsudoku.Grid(" ".join(sys.argv[1:]))
    print(libsudoku.solve(puzzle).line, libsudoku.retries(puzzle), "retries")
except libsudoku.PuzzleError as error:
    sys.exit(str(error))
