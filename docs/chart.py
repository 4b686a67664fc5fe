"""Prints the README's chart as SVG, from the figures in performance.md."""

import math
from pathlib import Path

# The first cell of a row of performance.md, and how the chart labels it.
BARS = {
    "`unbiased`": ("Solving one puzzle", "tdoku"),
    "`hardest-11`": ("Solving one of the hardest", "tdoku"),
    "`unbiased`, in a batch": ("Solving in a batch", "tdoku"),
    "Everyday killers, median": ("An everyday killer", "Interactive Sudoku Solver"),
    "`16x16`": ("Solving a 16×16", "CaDiCaL"),
    "All of `rated.tsv`": ("Rating", "skfr"),
    "A minimal puzzle, in a batch": ("Generating", "sudoku crate"),
    "Killer, hard": ("Generating a hard killer", "Solo"),
}
WIDTH, LEFT, RIGHT, TOP, ROW = 760, 390, 50, 44, 26


def speed_up(first_cell: str) -> str:
    """The last cell of the one row that starts with `first_cell`, such as `9.5×`."""
    lines = Path(__file__).with_name("performance.md").read_text(encoding="utf-8").splitlines()
    [row] = [line for line in lines if line.startswith(f"| {first_cell} |")]
    return row.strip("| ").rpartition("| ")[2]


def main() -> None:
    figures = [speed_up(first_cell) for first_cell in BARS]
    ratios = [float(figure.removesuffix("×")) for figure in figures]
    scale = (WIDTH - LEFT - RIGHT) / math.ceil(max(ratios))
    height = TOP + ROW * len(BARS) + 26
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"', end=" ")
    print('font-family="sans-serif" font-size="14" fill="#222">')
    print('<rect width="100%" height="100%" fill="#fff"/>')
    print('<text x="12" y="24" font-weight="bold">Times as fast as the peer, on one core</text>')
    for place, (job, peer) in enumerate(BARS.values()):
        y, width = TOP + ROW * place, round(ratios[place] * scale)
        print(f'<text x="12" y="{y + 14}">{job}</text>')
        print(f'<text x="{LEFT - 10}" y="{y + 14}" text-anchor="end" fill="#666">{peer}</text>')
        print(f'<rect x="{LEFT}" y="{y}" width="{width}" height="18" fill="#2a6fdb"/>')
        print(f'<rect x="{LEFT}" y="{y}" width="{round(scale)}" height="18" fill="#bbb"/>')
        print(f'<text x="{LEFT + width + 6}" y="{y + 14}">{figures[place]}</text>')
    print(f'<text x="{LEFT}" y="{height - 10}" font-size="12" fill="#666">', end="")
    print("The grey part is the peer's speed.</text>\n</svg>")


if __name__ == "__main__":
    main()
