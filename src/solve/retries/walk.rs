//! The plain walk itself, for as long as it is cheap.

use crate::grid::{ALL_DIGITS, digit_bit};
use crate::{Digits, Grid};

/// An empty cell, and the indices of its houses.
#[derive(Clone, Copy, Default)]
struct Blank {
    cell: u8,
    houses: [u8; 3],
}

const BLANKS: [Blank; 81] = {
    let (mut blanks, mut cell) = ([Blank { cell: 0, houses: [0; 3] }; 81], 0);
    while cell < 81 {
        blanks[cell as usize] =
            Blank { cell, houses: [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] };
        cell += 1;
    }
    blanks
};

/// How a walk ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Solved,
    NoSolution,
    OutOfRetries,
}

/// A plain walk under way. Its *depth* is the number of blanks that it has filled.
///
/// The arrays are sized so that a masked index needs no check.
#[derive(Clone)]
pub struct Walk {
    givens: Grid,
    blanks: [Blank; 128],
    blank_count: usize,
    /// The digits that each house lacks.
    free: [Digits; 32],
    /// At each depth, the digit placed, and the larger ones yet to be tried.
    placed: [Digits; 128],
    untried: [Digits; 128],
    pub depth: usize,
    pub retries: u64,
}

impl Walk {
    /// `None` if two givens clash.
    #[inline]
    pub fn new(givens: &Grid) -> Option<Self> {
        let mut walk = Self {
            givens: *givens,
            blanks: [Blank::default(); 128],
            blank_count: 0,
            free: [0; 32],
            placed: [0; 128],
            untried: [0; 128],
            depth: 0,
            retries: 0,
        };
        // Digits that differ add up to their union, and a repeated one to more.
        let (bits, mut sum) = (givens.0.map(digit_bit), 0_u32);
        for (blank, bit) in BLANKS.into_iter().zip(bits) {
            walk.blanks[walk.blank_count % 128] = blank;
            walk.blank_count += usize::from(bit == 0);
            sum += u32::from(bit);
        }
        for i in 0..9 {
            let corner = i / 3 * 27 + i % 3 * 3;
            for j in 0..9 {
                walk.free[i] |= bits[9 * i + j];
                walk.free[9 + j] |= bits[9 * i + j];
                walk.free[18 + i] |= bits[corner + j / 3 * 9 + j % 3];
            }
        }
        let clash = walk.free.iter().map(|&held| u32::from(held)).sum::<u32>() != 3 * sum;
        walk.free = walk.free.map(|held| ALL_DIGITS ^ held);
        walk.untried[0] = walk.candidates(0);
        (!clash).then_some(walk)
    }

    #[inline(always)]
    pub fn candidates(&self, depth: usize) -> Digits {
        let [row, column, block] =
            self.blanks[depth % 128].houses.map(|house| self.free[usize::from(house % 32)]);
        row & column & block
    }

    #[inline(always)]
    fn toggle(&mut self, depth: usize, digit: Digits) {
        for house in self.blanks[depth % 128].houses {
            self.free[usize::from(house % 32)] ^= digit;
        }
    }

    /// Walks on until the grid is full, or the blank at depth `floor` has no digit left to try, or
    /// the retries have passed `most`.
    pub fn run(&mut self, floor: usize, most: u64) -> End {
        let (mut depth, mut retries) = (self.depth, self.retries);
        let mut untried = self.untried[depth % 128];
        let end = 'walk: loop {
            if depth == self.blank_count {
                break End::Solved;
            }
            while untried == 0 {
                if depth == floor {
                    break 'walk End::NoSolution;
                }
                if retries > most {
                    break 'walk End::OutOfRetries;
                }
                (depth, retries) = (depth - 1, retries + 1);
                self.toggle(depth, self.placed[depth % 128]);
                untried = self.untried[depth % 128];
            }
            let digit = untried & untried.wrapping_neg();
            (self.placed[depth % 128], self.untried[depth % 128]) = (digit, untried ^ digit);
            self.toggle(depth, digit);
            depth += 1;
            untried = self.candidates(depth);
        };
        (self.depth, self.retries, self.untried[depth % 128]) = (depth, retries, untried);
        end
    }

    /// The cell that the walk fills next, unless the grid is full.
    pub fn cell(&self) -> Option<usize> {
        (self.depth < self.blank_count).then(|| self.blanks[self.depth].cell.into())
    }

    /// The digits yet to be tried in the next cell.
    pub fn untried(&mut self) -> &mut Digits {
        &mut self.untried[self.depth]
    }

    /// Puts `digit` in the next cell.
    pub fn place(&mut self, digit: Digits) {
        self.placed[self.depth] = digit;
        self.toggle(self.depth, digit);
        self.depth += 1;
        self.untried[self.depth] = self.candidates(self.depth);
    }

    /// Takes the last digit back, which is a retry.
    pub fn take_back(&mut self) {
        (self.depth, self.retries) = (self.depth - 1, self.retries + 1);
        self.toggle(self.depth, self.placed[self.depth]);
    }

    /// How many of the digits placed so far, from the first on, are those of `solution`.
    pub fn agreement(&self, solution: &Grid) -> usize {
        let right = |&depth: &usize| {
            self.placed[depth] == digit_bit(solution.0[usize::from(self.blanks[depth].cell)])
        };
        (0..self.depth).take_while(right).count()
    }

    /// The givens and the digits placed.
    pub fn grid(&self) -> Grid {
        let mut grid = self.givens;
        for (blank, digit) in self.blanks.iter().zip(self.placed).take(self.depth) {
            grid.0[usize::from(blank.cell)] = digit.trailing_zeros() as u8 + 1;
        }
        grid
    }
}
