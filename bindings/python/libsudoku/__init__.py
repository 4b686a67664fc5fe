"""Solve, explain, rate and generate sudoku.

>>> import libsudoku
>>> puzzle = libsudoku.generate("hard", seed=1)
>>> libsudoku.solve(puzzle).givens
81
"""

from ._batch import (
    canonical_batch,
    count_batch,
    effort_batch,
    is_minimal_batch,
    minimize_batch,
    rate_batch,
    shuffle_batch,
    solve_batch,
)
from ._batch_input import Puzzles
from ._board_batch import SolvedBoards, count_boards, solve_boards
from ._conflicts import Conflict, conflicts
from ._errors import (
    BadCellError,
    CancelledError,
    ConflictError,
    LimitError,
    MultipleSolutionsError,
    NoSolutionError,
    PuzzleError,
    Status,
    SudokuError,
    TextError,
)
from ._generate import SeededBoards, generate, generate_batch
from ._grade import GradedBatch, grade_batch
from ._grid import Grid, GridLike, Marks, MarksLike, Style
from ._hints import Hint, Mistake, Position, hint, mistakes, practice, steps, trace
from ._language import Language, Technique, technique, techniques
from ._make import (
    SeededGrid,
    automorphisms,
    canonical,
    full_grid,
    is_minimal,
    minimize,
    neighbors,
    shuffle,
)
from ._names import (
    GRADES,
    LEVELS,
    STRATEGIES,
    SYMMETRIES,
    TECHNIQUES,
    VARIANTS,
    __version__,
    backend,
)
from ._options import Options
from ._places import Cell, House
from ._rate import effort, rate
from ._rating import Rating
from ._read import Puzzle, read, read_array, read_boards
from ._results import (
    Batch,
    CountedBatch,
    EffortBatch,
    GridBatch,
    MinimalBatch,
    RatedBatch,
    SeededBatch,
    SolvedBatch,
)
from ._shape import Board, SeededBoard, Shape
from ._solve import (
    can_place,
    candidates,
    check,
    count,
    each_solution,
    retries,
    solutions,
    solve,
    solve_any,
    solve_marks,
    true_candidates,
)
from ._steps import Candidate, Link, Part, Step
from ._theme import Theme

__all__ = [
    "BadCellError", "Batch", "Board", "CancelledError", "Candidate", "Cell", "Conflict",
    "ConflictError", "CountedBatch", "EffortBatch", "GRADES", "GradedBatch", "Grid", "GridBatch",
    "GridLike", "Hint", "House", "LEVELS", "Language", "LimitError", "Link", "Marks", "MarksLike",
    "MinimalBatch", "Mistake", "MultipleSolutionsError", "NoSolutionError", "Options", "Part",
    "Position", "Puzzle", "PuzzleError", "Puzzles", "RatedBatch", "Rating", "STRATEGIES",
    "SYMMETRIES", "SeededBatch", "SeededBoard", "SeededBoards", "SeededGrid", "Shape",
    "SolvedBatch", "SolvedBoards", "Status", "Step", "Style", "SudokuError", "TECHNIQUES",
    "Technique", "TextError", "Theme", "VARIANTS", "__version__", "automorphisms", "backend",
    "can_place", "candidates", "canonical", "canonical_batch", "check", "conflicts", "count",
    "count_batch", "count_boards", "each_solution", "effort", "effort_batch", "full_grid",
    "generate", "generate_batch", "grade_batch", "hint", "is_minimal", "is_minimal_batch",
    "minimize", "minimize_batch", "mistakes", "neighbors", "practice", "rate", "rate_batch", "read",
    "read_array", "read_boards", "retries", "shuffle", "shuffle_batch", "solutions", "solve",
    "solve_any", "solve_batch", "solve_boards", "solve_marks", "steps", "technique", "techniques",
    "trace", "true_candidates",
]  # fmt: skip
