"""Solves a file of puzzles, one a line, on a Dask cluster: solve_on_dask.py PUZZLES OUT [SCHEDULER]

OUT becomes a folder of numbered parts, which hold a line for each line of PUZZLES, in order. Every
worker must reach both paths. Without a scheduler's address, it starts a cluster on this machine.
"""

import sys

import dask.bag
from dask.distributed import Client

import libsudoku


def solve_lines(lines: list[str]) -> list[str]:
    """A solution or an error for each line. Dask already gives each core a part of its own."""
    solved = libsudoku.solve_batch(lines, check=False, threads=1)
    return [
        f"error: {libsudoku.Status(status).name}" if status else libsudoku.Grid(grid).line
        for grid, status in zip(solved.grids, solved.statuses, strict=True)
    ]


def solve_file(puzzles: str, out: str, part_size: int | str = "16MiB") -> None:
    """Runs on the cluster of the current `Client`."""
    lines = dask.bag.read_text(puzzles, blocksize=part_size)  # type: ignore[no-untyped-call]
    lines.map_partitions(solve_lines).to_textfiles(f"{out}/part-*.txt", last_endline=True)


if __name__ == "__main__":
    with Client(*sys.argv[3:4]):  # type: ignore[no-untyped-call]
        solve_file(sys.argv[1], sys.argv[2])
