//! Plain, obviously right solvers, which share no logic with the library.

use sudoku::{Grid, Marks};

/// The digits that each row, column and box holds.
#[derive(Default)]
struct Taken([u16; 27]);

impl Taken {
    fn houses(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }

    fn around(&self, cell: usize) -> u16 {
        let [row, column, block] = Self::houses(cell);
        self.0[row] | self.0[column] | self.0[block]
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        for house in Self::houses(cell) {
            self.0[house] ^= 1 << (digit - 1);
        }
    }

    /// None if two givens clash.
    fn of(cells: &[u8; 81]) -> Option<Self> {
        let mut taken = Self::default();
        for cell in (0..81).filter(|&cell| cells[cell] != 0) {
            if has(taken.around(cell), cells[cell]) {
                return None;
            }
            taken.toggle(cell, cells[cell]);
        }
        Some(taken)
    }
}

fn has(digits: u16, digit: u8) -> bool {
    digits >> (digit - 1) & 1 == 1
}

pub fn clashes(grid: &Grid) -> bool {
    Taken::of(grid.cells()).is_none()
}

/// Whether `solution` is full, obeys the rules and lies within `marks`.
pub fn solves(solution: &Grid, marks: &Marks) -> bool {
    let mut cells = solution.cells().iter().zip(marks.cells());
    cells.all(|(&digit, &digits)| digit != 0 && has(digits, digit)) && !clashes(solution)
}

/// The plain walk: the solution that it finds, if any, and its retries. The givens must not clash.
pub fn plain_walk(grid: &Grid) -> (Option<Grid>, u64) {
    fn walk(cells: &mut [u8; 81], from: usize, taken: &mut Taken, retries: &mut u64) -> bool {
        let Some(cell) = (from..81).find(|&cell| cells[cell] == 0) else { return true };
        let around = taken.around(cell);
        for digit in (1..=9).filter(|&digit| !has(around, digit)) {
            cells[cell] = digit;
            taken.toggle(cell, digit);
            if walk(cells, cell + 1, taken, retries) {
                return true;
            }
            taken.toggle(cell, digit);
            cells[cell] = 0;
            *retries += 1;
        }
        false
    }
    let (mut cells, mut retries) = (*grid.cells(), 0);
    let solved = walk(&mut cells, 0, &mut Taken::of(grid.cells()).unwrap(), &mut retries);
    (solved.then(|| Grid::new(cells).unwrap()), retries)
}

/// Up to `limit` solutions within `marks`, by backtracking on the cell with the fewest digits.
pub fn solutions(marks: &Marks, limit: usize) -> Vec<Grid> {
    fn search(
        marks: &Marks,
        cells: &mut [u8; 81],
        taken: &mut Taken,
        limit: usize,
        found: &mut Vec<Grid>,
    ) {
        let empty = (0..81).filter(|&cell| cells[cell] == 0);
        let choices = empty.map(|cell| (cell, marks.cells()[cell] & !taken.around(cell)));
        let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.count_ones()) else {
            return found.push(Grid::new(*cells).unwrap());
        };
        for digit in (1..=9).filter(|&digit| has(digits, digit)) {
            if found.len() < limit {
                cells[cell] = digit;
                taken.toggle(cell, digit);
                search(marks, cells, taken, limit, found);
                taken.toggle(cell, digit);
                cells[cell] = 0;
            }
        }
    }
    let mut found = Vec::new();
    search(marks, &mut [0; 81], &mut Taken::default(), limit, &mut found);
    found
}
