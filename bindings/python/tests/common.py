from pathlib import Path

CASES = Path(__file__).resolve().parents[3] / "tests/cases"

PUZZLE = "001003960040097000087000005000009340050000006000160200000600009600000100003080000"
SOLUTION = "521843967346597812987216435862759341154328796739164258478631529695472183213985674"
CLASH = "1" + PUZZLE[1:]
UNSOLVABLE = "2" + PUZZLE[1:]
AMBIGUOUS = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."
EMPTY = [0] * 81


def digits(line):
    return [0 if symbol == "." else int(symbol) for symbol in line]


def rows(cells, size=9):
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def table(name):
    return [line.split("\t") for line in (CASES / name).read_text().splitlines()]
