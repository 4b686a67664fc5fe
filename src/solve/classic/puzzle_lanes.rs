//! Sixteen puzzles at once: the same rules, with a lane for each puzzle and a vector for each cell.
//!
//! One board fills only nine of the sixteen lanes of AVX2 or NEON, and must be shuffled. Here no lane
//! is idle, nothing is shuffled, and each box sees at once what the boxes before it have lost. But
//! puzzles cannot branch out_of_line, so this only gives a batch a head start.

use super::rules::{self, by_column, keep_in_columns, keep_in_rows, supported, union};
use super::simd::{Backend, Lanes, Lines, PuzzleLanes, PuzzleLanesTask, Three, table, unroll3};
use crate::model::ALL_DIGITS;

pub const GRIDS: usize = 16;

/// A sweep costs as much as a round each for this many puzzles, so it needs that many to gain.
const BREAK_EVEN: usize = 6;

/// Each box after the first shares a band or stack with the one before.
const BOX_ORDER: [usize; 9] = [0, 1, 4, 5, 8, 6, 3, 7, 2];

/// The first cells of the runs of sixteen that cover a grid.
const RUNS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// How far propagation took a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// To its one solution.
    Solved,
    /// To a grid with the same solutions.
    Partly,
    /// To a cell with no candidate.
    Dead,
}

/// Copies up to sixteen `grids` to `filled`, with the cells that the rules decide filled in. `None` if
/// they are too few, or the back end has no idle lanes to fill. Nothing can be said of a grid with a
/// value over 9.
pub fn propagate(grids: &[[u8; 81]], filled: &mut [[u8; 81]; GRIDS]) -> Option<[Progress; GRIDS]> {
    (grids.len() >= 2 * BREAK_EVEN)
        .then(|| Backend::run_in_puzzle_lanes(Propagate { grids, filled }))
        .flatten()
}

struct Propagate<'a> {
    grids: &'a [[u8; 81]],
    filled: &'a mut [[u8; 81]; GRIDS],
}

/// One box of every puzzle, with the digits of its triads.
#[derive(Clone, Copy)]
struct Boxes<L> {
    cells: [Three<L>; 3],
    rows: Three<L>,
    columns: Three<L>,
}

impl<L: Lanes> Boxes<L> {
    /// Takes `cells`, with each solved one cleared from the rest. Returns the solved digits.
    #[inline(always)]
    fn set(&mut self, cells: [Three<L>; 3]) -> L {
        let solved = unroll3!(k => cells[k].singles());
        let cells = rules::clear_solved(cells, solved);
        *self = Self { cells, rows: union(cells), columns: union(by_column(cells)) };
        union(union(solved).0)
    }
}

/// The cell that vector `k` holds in line `r` of box `index`.
#[inline(always)]
const fn cell(index: usize, k: usize, r: usize) -> usize {
    const CORNERS: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];
    CORNERS[index] + 9 * r + (r + k) % 3
}

impl PuzzleLanesTask for Propagate<'_> {
    type Output = [Progress; GRIDS];

    #[inline(always)]
    fn run<L: PuzzleLanes>(self) -> Self::Output {
        let none = Three::<L>::splat(0);
        let mut boxes = [Boxes { cells: [none; 3], rows: none, columns: none }; 9];
        let mut digits = [L::splat(0); 81];
        let grids = self.grids.first_chunk().unwrap_or_else(|| {
            self.filled.fill([0; 81]);
            self.filled[..self.grids.len()].copy_from_slice(self.grids);
            self.filled
        });
        read(grids, &mut digits);
        let mut progress = L::splat(0);
        for (index, this) in boxes.iter_mut().enumerate() {
            progress =
                progress.plus(this.set(
                    unroll3!(k => Three(unroll3!(r => digits[cell(index, k, r)].candidates()))),
                ));
        }
        // A puzzle's progress is the sum of its boxes' solved digits.
        let full = L::splat(9 * ALL_DIGITS);
        loop {
            let before = std::mem::replace(&mut progress, sweep(&mut boxes));
            let gaining = progress.xor(before).where_any(progress.xor(full)).to_array();
            if gaining.iter().filter(|&&gain| gain != 0).count() < BREAK_EVEN {
                break;
            }
        }

        let (mut least, mut missing) = (L::splat(ALL_DIGITS), progress.xor(full));
        for (index, this) in boxes.iter().enumerate() {
            unroll3!(k => unroll3!(r => {
                least = least.least(this.cells[k].0[r]);
                let solved = this.cells[k].0[r].singles();
                digits[cell(index, k, r)] = solved.digit().where_any(solved);
            }));
        }
        for line in 0..3 {
            let rows = union(unroll3!(stack => boxes[3 * line + stack].rows));
            let columns = union(unroll3!(band => boxes[3 * band + line].columns));
            missing = missing.or(union(Three::splat(ALL_DIGITS).without(rows.and(columns)).0));
        }
        write(&digits, self.filled);
        let (least, missing) = (least.to_array(), missing.to_array());
        table!([Progress::Dead; GRIDS], grid => match (least[grid], missing[grid]) {
            (0, _) => Progress::Dead,
            (_, 0) => Progress::Solved,
            _ => Progress::Partly,
        })
    }
}

/// Applies the rules to each box in turn.
#[inline(always)]
fn sweep<L: Lanes>(boxes: &mut [Boxes<L>; 9]) -> L {
    let mut progress = L::splat(0);
    for index in BOX_ORDER {
        let (band, stack) = (index / 3, index % 3);
        let (a, b) =
            (boxes[3 * band + (stack + 1) % 3].rows, boxes[3 * band + (stack + 2) % 3].rows);
        let cells = keep_in_rows(
            boxes[index].cells,
            supported([a.next(), a.previous()], [b.next(), b.previous()]),
        );
        let (a, b) = (boxes[(index + 3) % 9].columns, boxes[(index + 6) % 9].columns);
        let cells =
            keep_in_columns(cells, supported([a.next(), a.previous()], [b.next(), b.previous()]));
        progress = progress.plus(boxes[index].set(rules::place_hidden(cells)));
    }
    progress
}

/// `[f(0), …, f(7)]`, unrolled so that the vectors stay in registers.
macro_rules! unroll8 {
    ($i:ident => $item:expr) => { unroll8!($i => $item; 0 1 2 3 4 5 6 7) };
    ($i:ident => $item:expr; $($value:literal)*) => { [$({ let $i: usize = $value; $item }),*] };
}

#[inline(always)]
fn read<L: PuzzleLanes>(grids: &[[u8; 81]; GRIDS], digits: &mut [L; 81]) {
    for first in RUNS {
        let run = |grid: usize| grids[grid][first..].first_chunk().unwrap();
        let pairs = transpose(unroll8!(grid => L::from_halves(run(grid), run(grid + 8))));
        let digits = &mut digits[first..][..16];
        unroll8!(i => (digits[2 * i], digits[2 * i + 1]) = (pairs[i].and(L::splat(0xff)), pairs[i].shift_right(8)));
    }
}

#[inline(always)]
fn write<L: PuzzleLanes>(digits: &[L; 81], grids: &mut [[u8; 81]; GRIDS]) {
    for first in RUNS {
        let digits = &digits[first..][..16];
        let runs = transpose(unroll8!(i => digits[2 * i].or(digits[2 * i + 1].times(256))));
        unroll8!(grid => {
            let [low, high] = runs[grid].to_halves();
            grids[grid][first..][..16].copy_from_slice(&low);
            grids[grid + 8][first..][..16].copy_from_slice(&high);
        });
    }
}

/// Transposes the 8×8 lanes of each half.
#[inline(always)]
fn transpose<L: PuzzleLanes>(rows: [L; 8]) -> [L; 8] {
    perfect_shuffle(perfect_shuffle(perfect_shuffle(rows)))
}

#[inline(always)]
fn perfect_shuffle<L: PuzzleLanes>(rows: [L; 8]) -> [L; 8] {
    unroll8!(i => rows[i / 2].zip(rows[i / 2 + 4])[i % 2])
}
