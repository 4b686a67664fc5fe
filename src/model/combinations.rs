//! The ways in which cells that all differ can make up a sum.

use super::digits::{Digits, MAX_MARKED_SIZE, digit_sets};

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
    let mut within = [0; MAX_MARKED_SIZE];
    let within = &mut within[..marks.len()];
    for &set in digit_sets(size, marks.len(), sum).iter() {
        if set & !anywhere != 0 || !is_wanted(set) {
            continue;
        }
        within.iter_mut().zip(&*marks).for_each(|(within, mark)| *within = mark & set);
        if lock_subsets(within, set, 0, 0) {
            kept.iter_mut().zip(&*within).for_each(|(kept, within)| *kept |= within);
            see(set);
        }
    }
    marks.copy_from_slice(&kept[..marks.len()]);
}

/// Where some cells have as many digits between them as they number, takes those from the other
/// cells. By Hall's theorem, each candidate that is left is then in some way to share out `set`.
/// False if some cells have too few digits.
///
/// It looks at the subsets that add later cells to the `chosen` ones, whose candidates are `digits`.
fn lock_subsets(marks: &mut [Digits], set: Digits, chosen: u32, digits: Digits) -> bool {
    let first = (u32::BITS - chosen.leading_zeros()) as usize;
    for cell in first..marks.len() {
        let digits = digits | marks[cell];
        if digits == set {
            continue;
        }
        let chosen = chosen | 1 << cell;
        if digits.count_ones() < chosen.count_ones() {
            return false;
        }
        if digits.count_ones() == chosen.count_ones() {
            let others = marks.iter_mut().enumerate().filter(|(other, _)| chosen >> other & 1 == 0);
            others.for_each(|(_, mark)| *mark &= !digits);
        }
        if !lock_subsets(marks, set, chosen, digits) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::sets::bits;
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
            let size = 6 + random.below(5);
            let count = 1 + random.below(6);
            let mut marks = Vec::from_iter((0..count).map(|_| random.below(1 << size) as Digits));
            let sum = count * (size - 1) / 2 + random.below(2 * count);
            let mut expected = vec![0; count];
            for filling in fillings(&marks) {
                if filling.iter().sum::<usize>() + count == sum {
                    expected
                        .iter_mut()
                        .zip(filling)
                        .for_each(|(mark, symbol)| *mark |= 1 << symbol);
                }
            }
            narrow_to_sum(size, &mut marks, sum, |_| true, |_| {});
            assert_eq!(marks, expected);
        }
    }
}
