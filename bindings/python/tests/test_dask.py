from pathlib import Path

from common import CLASH
from dask.distributed import Client, LocalCluster

import libsudoku


def test_a_cluster_gives_what_one_process_does(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "examples")
    import solve_on_dask

    puzzles = [libsudoku.Grid(grid) for grid in libsudoku.generate_batch(1000, seed=1).grids]
    lines = [puzzle.line for puzzle in puzzles]
    expected = [libsudoku.solve(puzzle).line for puzzle in puzzles]
    lines[500], expected[500] = CLASH, "error: CONFLICT"
    (tmp_path / "puzzles.txt").write_text("\n".join(lines))

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster):
        solve_on_dask.solve_file(str(tmp_path / "puzzles.txt"), str(tmp_path / "out"), 7000)

    parts = sorted((tmp_path / "out").iterdir())
    assert len(parts) > 10
    assert "".join(part.read_text() for part in parts).splitlines() == expected
    assert solve_on_dask.solve_lines(lines) == expected
