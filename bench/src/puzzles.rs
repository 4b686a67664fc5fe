//! Puzzles to time: the public collections and the case files, as random isomorphs.

use std::array::from_fn;
use std::path::Path;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

pub type Grid = [u8; 81];

/// Each collection, and how many of its puzzles to time: too many for the CPU to learn their branches.
pub const SETS: [(&str, usize); 7] = [
    ("easy", 10_000),
    ("unbiased", 5000),
    ("seventeen", 5000),
    ("top1465", 1465),
    ("hardest-11", 500),
    ("hardest-1106", 375),
    ("several", 5000),
];

/// The lines of a public collection; `None`, with a line that says so, if it is not at hand.
pub fn collection(file: &str) -> Option<Vec<String>> {
    let read = |folder| std::fs::read_to_string(Path::new(&folder).join(file)).ok();
    let Some(text) = std::env::var_os("SUDOKU_PUZZLES").and_then(read) else {
        println!("Left out: {file} (set SUDOKU_PUZZLES to its folder).");
        return None;
    };
    Some(text.lines().map(String::from).collect())
}

/// The first column of a file in `tests/cases`.
pub fn cases(file: &str) -> Vec<Grid> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases").join(file);
    std::fs::read_to_string(path).expect(file).lines().map(grid).collect()
}

/// Random isomorphs of `count` puzzles, spread evenly over a public collection.
pub fn grids(file: &str, count: usize) -> Option<Vec<Grid>> {
    let (lines, mut rng) = (collection(file)?, Rng::new(1));
    Some((0..count).map(|i| rng.isomorph(&grid(&lines[i * lines.len() / count]))).collect())
}

/// The grid that a line starts with.
pub fn grid(line: &str) -> Grid {
    from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// A grid as 81 characters and a NUL.
pub fn text(grid: &Grid) -> [u8; 82] {
    from_fn(|cell| grid.get(cell).map_or(0, |&digit| if digit == 0 { b'.' } else { b'0' + digit }))
}

/// Whether `solution` is full, obeys the rules and keeps the givens of `puzzle`.
pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let mut houses = [0_u32; 27];
    for (cell, &digit) in solution.iter().enumerate() {
        for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            houses[house] |= 1 << digit.min(10);
        }
    }
    houses == [0x3fe; 27]
        && puzzle.iter().zip(solution).all(|(&given, &digit)| given == 0 || given == digit)
}

pub struct Rng(Pcg64Mcg);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = from_fn(|i| i);
        (1..N).for_each(|i| order.swap(i, self.below(i + 1)));
        order
    }

    fn lines(&mut self) -> [usize; 9] {
        let lines = self.order::<3>().map(|band| self.order::<3>().map(|line| 3 * band + line));
        from_fn(|i| lines[i / 3][i % 3])
    }

    pub fn isomorph(&mut self, grid: &Grid) -> Grid {
        let (rows, columns, digits) = (self.lines(), self.lines(), self.order::<9>());
        let (down, across) = if self.below(2) == 0 { (9, 1) } else { (1, 9) };
        from_fn(|cell| match grid[down * rows[cell / 9] + across * columns[cell % 9]] {
            0 => 0,
            digit => digits[usize::from(digit) - 1] as u8 + 1,
        })
    }
}
