//! The rules and a search, as plainly as they can be written.

use sudoku::shape::{Board, Constraint, NO_REGION, Shape};

/// Whether two cells must differ.
pub fn are_peers(shape: &Shape, a: usize, b: usize) -> bool {
    let size = shape.size();
    let [(row_a, column_a), (row_b, column_b)] = [a, b].map(|cell| (cell / size, cell % size));
    let falling = row_a == column_a && row_b == column_b;
    let rising = row_a + column_a == size - 1 && row_b + column_b == size - 1;
    let knight = row_a.abs_diff(row_b) * column_a.abs_diff(column_b) == 2;
    a != b
        && (row_a == row_b
            || column_a == column_b
            || shape.regions()[a] == shape.regions()[b] && shape.regions()[a] != NO_REGION
            || shape.has_diagonals() && (falling || rising)
            || shape.constraints().contains(&Constraint::AntiKnight) && knight)
}

/// The cells of each thermometer, from its bulb.
fn thermometers(shape: &Shape) -> Vec<Vec<usize>> {
    let lines = shape.constraints().iter().filter_map(|constraint| match constraint {
        Constraint::Thermometer { cells } => Some(cells),
        _ => None,
    });
    lines.map(|line| line.iter().map(|&cell| shape.index(cell)).collect()).collect()
}

/// The first cell that repeats an earlier peer.
pub fn first_clash(board: &Board) -> Option<usize> {
    let cells = board.cells();
    (0..cells.len()).find(|&b| {
        cells[b] != 0 && (0..b).any(|a| cells[a] == cells[b] && are_peers(board.shape(), a, b))
    })
}

fn is_marked(board: &Board, cell: usize, value: u8) -> bool {
    board.marks().is_none_or(|marks| marks[cell] >> (value - 1) & 1 == 1)
}

pub fn solves(solution: &Board, puzzle: &Board) -> bool {
    let values = solution.cells();
    let is_kept = |(cell, &given): (usize, &u8)| {
        let value = values[cell];
        value != 0 && (given == 0 || given == value) && is_marked(puzzle, cell, value)
    };
    let rises = |line: &Vec<usize>| line.is_sorted_by(|&a, &b| values[a] < values[b]);
    solution.shape() == puzzle.shape()
        && puzzle.cells().iter().enumerate().all(is_kept)
        && first_clash(solution).is_none()
        && thermometers(puzzle.shape()).iter().all(rises)
}

/// Up to `limit` solutions of a board whose givens do not clash, sorted.
pub fn solutions(board: &Board, limit: usize) -> Vec<Vec<u8>> {
    let shape = board.shape();
    let all = 0..shape.cell_count();
    let peers_of = |a| all.clone().filter(|&b| are_peers(shape, a, b)).collect();
    let peers = all.clone().map(peers_of).collect();
    let rules = Rules { board, peers, thermometers: thermometers(shape) };
    let mut found = Vec::new();
    rules.search(&mut board.cells().to_vec(), limit, &mut found);
    found.sort();
    found
}

struct Rules<'a> {
    board: &'a Board,
    peers: Vec<Vec<usize>>,
    thermometers: Vec<Vec<usize>>,
}

impl Rules<'_> {
    fn search(&self, cells: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
        let empty = (0..cells.len()).filter(|&cell| cells[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.allowed(cells, cell).count()) else {
            return found.push(cells.to_vec());
        };
        for value in self.allowed(cells, cell) {
            if found.len() < limit {
                cells[cell] = value;
                self.search(cells, limit, found);
            }
        }
        cells[cell] = 0;
    }

    /// The values that the filled cells leave to `cell`.
    fn allowed<'a>(&'a self, cells: &[u8], cell: usize) -> impl Iterator<Item = u8> + use<'a> {
        let size = self.board.shape().size() as u8;
        let (mut low, mut high) = (1, size);
        // Each step along a thermometer rises by at least one, and an empty cell may hold anything.
        for line in &self.thermometers {
            let Some(here) = line.iter().position(|&other| other == cell) else { continue };
            for (there, &other) in line.iter().enumerate() {
                let steps = here.abs_diff(there) as u8;
                if there < here {
                    low = low.max(cells[other].max(1) + steps);
                } else if there > here {
                    let top = if cells[other] == 0 { size } else { cells[other] };
                    high = high.min(top.saturating_sub(steps));
                }
            }
        }
        let taken = self.peers[cell].iter().fold(0_u32, |taken, &peer| taken | 1 << cells[peer]);
        let board = self.board;
        (low..=high).filter(move |&value| taken >> value & 1 == 0 && is_marked(board, cell, value))
    }
}
