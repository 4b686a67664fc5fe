//! The plain walk itself, for as long as it is short.

use super::blanks::{Blanks, candidates, houses_of};
use crate::solve::classic::simd::{Stack, unroll3};
use crate::{Digits, Grid};

/// The blanks that a walk is credited with from the start, so that an early dead end does not stop it.
const GRACE: u64 = 5;

/// How a walk ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Solved,
    NoSolution,
    /// It was broken off at a dead end.
    TooLong,
}

/// A plain walk, as far as it went.
pub struct Walk {
    pub end: End,
    /// The givens, and the digits that it has placed and not taken back.
    pub path: Grid,
    pub placements: u64,
}

/// A blank, as the walk sees it.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The digits that the givens leave it.
    free: Digits,
    /// The depth of the blank before it in its row, its column and its box; or 81, if there is none.
    previous: [u8; 3],
}

impl Walk {
    /// Walks from the start, until it ends or has made more than about `patience` placements for
    /// each blank that it has filled. A long walk shows itself early, by getting nowhere.
    #[inline(always)]
    pub fn run(blanks: &Blanks, patience: u64) -> Self {
        let mut steps = [Step::default(); 81];
        let mut last_in_house = [81; 32];
        for (depth, step) in steps[..blanks.count].iter_mut().enumerate() {
            let cell = blanks.cell(depth);
            step.free = candidates(&blanks.held, cell);
            step.previous = houses_of(cell)
                .map(|house| std::mem::replace(&mut last_in_house[house], depth as u8));
        }
        let steps = &steps[..blanks.count];

        // By depth, the digits placed so far in the blank's three houses, and then its own digit. So
        // going back has nothing to undo. Sized so that a byte as an index needs no check.
        let mut placed = [[0; 4]; 256];
        // The depths on the path that have digits yet to try, with those digits.
        let mut forks = Stack::<(u8, Digits), 82>::new();
        let (mut depth, mut placements) = (0, 0);
        let end = loop {
            let Some(step) = steps.get(depth) else { break End::Solved };
            let placed_before =
                |step: &Step| unroll3!(kind => placed[usize::from(step.previous[kind])][kind]);
            let mut houses: [Digits; 3] = placed_before(step);
            let mut untried = step.free & !(houses[0] | houses[1] | houses[2]);
            // A dead end leads straight back to the last fork, however far that is.
            if untried == 0 {
                if placements >= patience * (depth as u64 + GRACE) {
                    break End::TooLong;
                }
                let Some(fork) = forks.pop() else { break End::NoSolution };
                (depth, untried) = (fork.0.into(), fork.1);
                houses = placed_before(&steps[depth]);
            }
            let digit = untried & untried.wrapping_neg();
            forks.push_if(untried != digit, (depth as u8, untried ^ digit));
            placed[depth] = [houses[0] | digit, houses[1] | digit, houses[2] | digit, digit];
            depth += 1;
            placements += 1;
        };
        let mut path = blanks.givens;
        for (depth, [.., digit]) in placed[..depth].iter().enumerate() {
            path.0[blanks.cell(depth)] = digit.trailing_zeros() as u8 + 1;
        }
        Self { end, path, placements }
    }
}
