//! How far singles and locked candidates get on a grid.

use super::board::VectorBoard;
use super::simd::{Backend, Task, Vector, unroll3};
use crate::model::{Digits, Grid};

/// Writes the candidates that singles, pointing and claiming leave. False if they find that the
/// grid has no solution.
///
/// If it has one, the result is the same on every back end, since the order of these rules does not
/// change where they end.
pub(crate) fn basic_candidates(grid: &Grid, candidates: &mut [Digits]) -> bool {
    Backend::run(Closure { grid, candidates })
}

struct Closure<'a> {
    grid: &'a Grid,
    candidates: &'a mut [Digits],
}

impl Task for Closure<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let mut board = VectorBoard::<V>::from_digits(&self.grid.0);
        loop {
            let before = board;
            board = board.round::<true>();
            if board.is_dead() {
                return false;
            }
            let [a, b, c] = unroll3!(k => before.0[k].xor(board.0[k]));
            if a.or(b).or(c).is_zero() {
                self.candidates.copy_from_slice(&board.marks().0);
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::basic_candidates;
    use crate::model::sets::{Cells, HOUSES, members, peers};
    use crate::model::{Grid, Marks};
    use crate::random::Random;
    use crate::solve::smallest;

    /// The same rules, one candidate at a time.
    fn plain(grid: &Grid) -> Marks {
        let mut marks = Marks::from(*grid).0;
        loop {
            let before = marks;
            for digit in (0..9).map(|bit| 1 << bit) {
                for house in HOUSES {
                    let places =
                        Vec::from_iter(members(house).filter(|&at| marks[at] & digit != 0));
                    let seen_by_all = places.iter().fold(Cells::MAX, |set, &at| set & peers(at));
                    members(seen_by_all).for_each(|cell| marks[cell] &= !digit);
                    if let [place] = places[..] {
                        marks[place] = digit;
                    }
                }
                for cell in (0..81).filter(|&cell| before[cell] == digit) {
                    members(peers(cell)).for_each(|peer| marks[peer] &= !digit);
                }
            }
            if marks == before {
                return Marks(marks);
            }
        }
    }

    #[test]
    fn it_leaves_what_the_plain_rules_leave() {
        let mut random = Random::new(1, 0);
        let mut grid = Grid::EMPTY;
        for _ in 0..1000 {
            // Each grid is a sample of a solution of the last.
            let full = smallest(&grid).unwrap();
            grid = Grid(full.0.map(|digit| if random.below(81) < 26 { digit } else { 0 }));
            let mut candidates = [0; 81];
            assert!(basic_candidates(&grid, &mut candidates));
            assert_eq!(Marks(candidates), plain(&grid), "{grid}");
        }
    }
}
