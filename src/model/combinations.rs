//! The ways in which cells that all differ can make up a sum.

use std::array::from_fn;

use super::digits::{Digits, MAX_MARKED_SIZE, digit_sets};
use super::sets::bits;

/// This many sets of digits are tried side by side, which the compiler does in one vector.
const LANES: usize = 8;
type Lanes = [Digits; LANES];

/// Narrows `marks`, which are the candidates of cells that differ, to those that are in some way to
/// make `sum`. Only the sets of digits that `is_wanted` count, and `see` gets each that fits.
#[inline]
pub(crate) fn narrow_to_sum(
    size: usize,
    marks: &mut [Digits],
    sum: usize,
    is_wanted: impl Fn(Digits) -> bool,
    mut see: impl FnMut(Digits),
) {
    let anywhere = marks.iter().fold(0, |all, mark| all | mark);
    let mut kept = [0; MAX_MARKED_SIZE];
    let sets = digit_sets(size, marks.len(), sum);
    let mut sets = sets.iter().copied().filter(|&set| set & !anywhere == 0 && is_wanted(set));
    loop {
        let mut sharing = Sharing::new(marks);
        let count = sharing.sets.iter_mut().zip(&mut sets).map(|(lane, set)| *lane = set).count();
        sharing.lock_subsets(union(sharing.sets), 0, 0, 0);
        (0..count).filter(|&lane| sharing.fits[lane] != 0).for_each(|lane| see(sharing.sets[lane]));
        for (kept, lost) in kept.iter_mut().zip(&sharing.lost[..marks.len()]) {
            *kept |= union(from_fn(|lane| sharing.sets[lane] & sharing.fits[lane] & !lost[lane]));
        }
        if count < LANES {
            break;
        }
    }
    marks.iter_mut().zip(kept).for_each(|(mark, kept)| *mark &= kept);
}

/// The ways to share out each of several sets of digits among the same cells.
struct Sharing<'a> {
    marks: &'a [Digits],
    sets: Lanes,
    /// All ones while a set may fit the cells, and else 0.
    fits: Lanes,
    /// For each cell, the digits that other cells need.
    lost: [Lanes; MAX_MARKED_SIZE],
}

impl<'a> Sharing<'a> {
    #[inline]
    fn new(marks: &'a [Digits]) -> Self {
        Self { marks, sets: [0; LANES], fits: [!0; LANES], lost: [[0; LANES]; _] }
    }

    /// Where some cells have as many digits of a set between them as they number, takes those from
    /// the other cells. If they have fewer, the set does not fit. By Hall's theorem, each candidate
    /// that is left is then in some way to share out the set.
    ///
    /// It looks at the subsets that add later cells to the `count` that are `chosen`, whose
    /// candidates are `digits`. One that has all of the `wanted` digits can tell nothing.
    fn lock_subsets(&mut self, wanted: Digits, chosen: u32, count: u16, digits: Digits) {
        let first = (u32::BITS - chosen.leading_zeros()) as usize;
        for cell in first..self.marks.len() {
            let (chosen, count, digits) =
                (chosen | 1 << cell, count + 1, digits | self.marks[cell]);
            if wanted & !digits == 0 {
                continue;
            }
            let sizes = self.sets.map(|set| (set & digits).count_ones() as u16);
            self.fits = from_fn(|lane| if sizes[lane] < count { 0 } else { self.fits[lane] });
            let locked = sizes.map(|size| if size == count { digits } else { 0 });
            for other in bits(!chosen & ((1 << self.marks.len()) - 1)) {
                self.lost[other] = from_fn(|lane| self.lost[other][lane] | locked[lane]);
            }
            if cell + 1 < self.marks.len() {
                self.lock_subsets(wanted, chosen, count, digits);
            }
        }
    }
}

#[inline]
fn union(lanes: Lanes) -> Digits {
    lanes.into_iter().fold(0, |all, digits| all | digits)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Random;

    /// Each way to give the cells different candidates.
    fn fillings(marks: &[Digits]) -> Vec<Vec<usize>> {
        let Some((&last, others)) = marks.split_last() else { return vec![Vec::new()] };
        let extend = |start: Vec<usize>| {
            let free = Vec::from_iter(bits(last).filter(|symbol| !start.contains(symbol)));
            free.into_iter().map(move |symbol| [&start[..], &[symbol]].concat())
        };
        fillings(others).into_iter().flat_map(extend).collect()
    }

    #[test]
    fn just_the_candidates_of_some_filling_stay() {
        let random = &mut Random::new(1, 0);
        for _ in 0..3000 {
            let size = 6 + random.below(7);
            let count = 1 + random.below(6);
            let mut marks = Vec::from_iter((0..count).map(|_| random.below(1 << size) as Digits));
            let sum = count * (size - 1) / 2 + random.below(2 * count);
            let (mut expected, mut expected_sets) = (vec![0; count], BTreeSet::new());
            for filling in fillings(&marks) {
                if filling.iter().sum::<usize>() + count == sum {
                    expected_sets.insert(filling.iter().map(|symbol| 1 << symbol).sum::<Digits>());
                    expected
                        .iter_mut()
                        .zip(filling)
                        .for_each(|(mark, symbol)| *mark |= 1 << symbol);
                }
            }
            let mut sets = Vec::new();
            narrow_to_sum(size, &mut marks, sum, |_| true, |set| sets.push(set));
            assert_eq!((marks, sets), (expected, Vec::from_iter(expected_sets)));
        }
    }
}
