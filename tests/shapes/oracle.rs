//! The rules and a search, as plainly as they can be written.

use sudoku::shape::{Board, Shape};

pub fn are_peers(shape: &Shape, a: usize, b: usize) -> bool {
    let size = shape.size();
    let [(row_a, column_a), (row_b, column_b)] = [a, b].map(|cell| (cell / size, cell % size));
    let falling = row_a == column_a && row_b == column_b;
    let rising = row_a + column_a == size - 1 && row_b + column_b == size - 1;
    a != b
        && (row_a == row_b
            || column_a == column_b
            || shape.regions()[a] == shape.regions()[b]
            || shape.has_diagonals() && (falling || rising))
}

/// The first cell that repeats an earlier peer.
pub fn first_clash(board: &Board) -> Option<usize> {
    let cells = board.cells();
    (0..cells.len()).find(|&b| {
        cells[b] != 0 && (0..b).any(|a| cells[a] == cells[b] && are_peers(board.shape(), a, b))
    })
}

pub fn solves(solution: &Board, puzzle: &Board) -> bool {
    let mut pairs = solution.cells().iter().zip(puzzle.cells());
    solution.shape() == puzzle.shape()
        && pairs.all(|(&value, &given)| value != 0 && (given == 0 || given == value))
        && first_clash(solution).is_none()
}

/// Up to `limit` solutions of a board whose givens do not clash, sorted.
pub fn solutions(board: &Board, limit: usize) -> Vec<Vec<u8>> {
    let (shape, all) = (board.shape(), 0..board.cells().len());
    let peers_of = |a| all.clone().filter(|&b| are_peers(shape, a, b)).collect();
    let peers: Vec<Vec<usize>> = all.clone().map(peers_of).collect();
    let mut found = Vec::new();
    walk(shape.size() as u8, &peers, &mut board.cells().to_vec(), limit, &mut found);
    found.sort();
    found
}

fn walk(size: u8, peers: &[Vec<usize>], cells: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    let allowed = |cell: usize| {
        let taken = peers[cell].iter().fold(0_u32, |taken, &peer| taken | 1 << cells[peer]);
        (1..=size).filter(move |value| taken >> value & 1 == 0)
    };
    let empty = (0..cells.len()).filter(|&cell| cells[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| allowed(cell).count()) else {
        return found.push(cells.to_vec());
    };
    for value in allowed(cell) {
        if found.len() < limit {
            cells[cell] = value;
            walk(size, peers, cells, limit, found);
        }
    }
    cells[cell] = 0;
}
