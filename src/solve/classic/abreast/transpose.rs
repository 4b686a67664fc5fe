//! Grids, which hold one board's cells side by side, to a block, which holds one cell's boards so.

use super::block::{Block, NO_GUESS, SLOTS};
use crate::model::sets::bits;
use crate::solve::classic::simd::{LaneSet, MAX_LANES, PuzzleLanes, table};

/// The first cells of the runs of sixteen that cover a grid.
const RUNS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// `[f(0), …, f(7)]`, unrolled so that the vectors stay in registers.
macro_rules! unroll8 {
    ($i:ident => $item:expr) => { unroll8!($i => $item; 0 1 2 3 4 5 6 7) };
    ($i:ident => $item:expr; $($value:literal)*) => { [$({ let $i: usize = $value; $item }),*] };
}

/// Fills `block` with `grids`, of which there are at least one and at most a lane each, as the
/// puzzles from index `first` on. A grid with a value over 9 is left out.
#[inline(always)]
pub fn read<L: PuzzleLanes>(grids: &[[u8; 81]], first: usize, block: &mut Block<L>) {
    let mut padded;
    let whole = if grids.len() == L::COUNT {
        grids
    } else {
        padded = [[0; 81]; MAX_LANES];
        padded[..grids.len()].copy_from_slice(grids);
        &padded[..L::COUNT]
    };
    let mut largest = L::splat(0);
    for start in RUNS {
        let run = |lane: usize| whole[lane % L::COUNT][start..].first_chunk().unwrap();
        let pairs =
            transpose(unroll8!(i => L::from_parts([run(i), run(8 + i), run(16 + i), run(24 + i)])));
        unroll8!(i => {
            let (low, high) = (pairs[i].and(L::splat(0xff)), pairs[i].shift_right(8));
            largest = largest.max(low.max(high));
            block.cells[SLOTS[start + 2 * i]] = low.candidates();
            block.cells[SLOTS[start + 2 * i + 1]] = high.candidates();
        });
    }
    const LANE_NUMBERS: [u16; MAX_LANES] = table!([0; MAX_LANES], lane => lane as u16);
    block.puzzles = L::from_array(&LANE_NUMBERS).plus(L::splat(first as u16));
    block.guess_slots = L::splat(NO_GUESS);
    block.lanes = L::ALL >> (L::COUNT - grids.len()) & !largest.above(L::splat(9));
}

/// Writes the solved boards in these `lanes` of `block` over the grids of their puzzles, where
/// those are `wanted`.
#[inline(always)]
pub fn write<L: PuzzleLanes>(
    block: &Block<L>,
    lanes: LaneSet,
    grids: &mut [[u8; 81]],
    wanted: impl Fn(usize) -> bool,
) {
    let mut runs = [[L::splat(0); 8]; RUNS.len()];
    for (run, start) in runs.iter_mut().zip(RUNS) {
        *run = transpose(unroll8!(i => {
            let low = block.cells[SLOTS[start + 2 * i]].digit();
            let high = block.cells[SLOTS[start + 2 * i + 1]].digit();
            low.or(high.times(256))
        }));
    }
    for lane in bits(lanes).filter(|&lane| wanted(block.puzzle(lane))) {
        let grid = &mut grids[block.puzzle(lane)];
        for (run, start) in runs.iter().zip(RUNS) {
            grid[start..][..16].copy_from_slice(run[lane % 8].part(lane % L::COUNT / 8));
        }
    }
}

/// Transposes the 8×8 lanes of each part.
#[inline(always)]
fn transpose<L: PuzzleLanes>(rows: [L; 8]) -> [L; 8] {
    perfect_shuffle(perfect_shuffle(perfect_shuffle(rows)))
}

#[inline(always)]
fn perfect_shuffle<L: PuzzleLanes>(rows: [L; 8]) -> [L; 8] {
    unroll8!(i => rows[i / 2].zip(rows[i / 2 + 4])[i % 2])
}
