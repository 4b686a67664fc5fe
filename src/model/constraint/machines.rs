//! The automata of the rules that no table or sum can state. Those of outside clues count on a row
//! or a column holding each digit once.

use super::validate::MAX_STATES;
use crate::model::digits::digit_sets;
use crate::model::primitives::Machine;

/// Reads two ends, which `may_end` judges, and then any inner digits, which `may_lie` judges. Both
/// are given the lower end and the higher.
pub(super) fn ends_then_inner(
    size: usize,
    may_end: impl Fn(usize, usize) -> bool,
    may_lie: impl Fn(usize, usize, usize) -> bool,
) -> Machine {
    let step = |ends: [usize; 2], digit: usize| match ends {
        [0, 0] => Some([digit, 0]),
        [first, 0] => {
            let (low, high) = (digit.min(first), digit.max(first));
            may_end(low, high).then_some([low, high])
        }
        [low, high] => may_lie(low, high, digit).then_some(ends),
    };
    Machine::explore(size, [size, size], step, |_| true)
}

/// A state is the set of places in `digits`, of which there are at most four, that are found.
pub(super) fn quadruple(size: usize, digits: &[u8]) -> Machine {
    let all = (1 << digits.len()) - 1;
    let step = |[found]: [usize; 1], digit| {
        let is_wanted = |&at: &usize| found >> at & 1 == 0 && usize::from(digits[at]) == digit;
        Some([(0..digits.len()).find(is_wanted).map_or(found, |at| found | 1 << at)])
    };
    Machine::explore(size, [all], step, |[found]| found == all)
}

/// Reads a bulb and then a shaft, where digits above 9 take two places of the bulb's number. A state
/// is how many cells of the bulb are read, and what the shaft has still to add.
pub(super) fn pill_arrow(size: usize, bulb_cells: usize, shaft_cells: usize) -> Machine {
    let max = size * shaft_cells;
    let step = |[read, number]: [usize; 2], digit| {
        if read == bulb_cells {
            return Some([read, number.checked_sub(digit)?]);
        }
        let number = number * if digit > 9 { 100 } else { 10 } + digit;
        (number <= max).then_some([read + 1, number])
    };
    Machine::explore(size, [bulb_cells, max], step, |state| state == [bulb_cells, 0])
}

/// A state is how many of the digits 1 and `size` are read, and the sum between them so far.
pub(super) fn sandwich(size: usize, sum: usize) -> Machine {
    if (3..=9).contains(&size) {
        return small_sandwich(size, sum);
    }
    let step = |[crusts, filling]: [usize; 2], digit| match (crusts, digit == 1 || digit == size) {
        (0, true) => Some([1, 0]),
        (1, false) => (filling + digit <= sum).then_some([1, filling + digit]),
        (1, true) => (filling == sum).then_some([2, 0]),
        (_, true) => None,
        (_, false) => Some([crusts, 0]),
    };
    let is_done = |[crusts, _]: [usize; 2]| crusts == 2 || size == 1 && sum == 0;
    Machine::explore(size, [2, sum], step, is_done)
}

/// The same with the set of digits in place of their sum. That rules out far more, since it knows
/// that they differ, but a larger board has too many sets.
fn small_sandwich(size: usize, sum: usize) -> Machine {
    let sets = (0..size).flat_map(|count| digit_sets(size, count, sum).into_owned());
    let ends = 1 | 1 << (size - 1);
    let fillings: Vec<_> = sets.map(usize::from).filter(|set| set & ends == 0).collect();
    let step = |[crusts, filling]: [usize; 2], digit: usize| {
        let bit = 1 << (digit - 1);
        let more = filling | bit;
        match (crusts, bit & ends != 0) {
            _ if more == filling => None,
            (0, true) => Some([1, 0]),
            (1, false) => fillings.iter().any(|whole| more & !whole == 0).then_some([1, more]),
            (1, true) => fillings.contains(&filling).then_some([2, filling]),
            (_, true) => None,
            (_, false) => Some([crusts, filling]),
        }
    };
    Machine::explore(size, [2, ends], step, |[crusts, _]| crusts == 2)
}

/// A state is how many cells are still to be added, and the sum so far.
pub(super) fn x_sum(size: usize, sum: usize) -> Machine {
    let step = |state: [usize; 2], digit: usize| {
        let [left, added] = match state {
            [0, 0] => [digit - 1, digit],
            [0, _] => return Some(state),
            [left, added] => [left - 1, added + digit],
        };
        let least = left * (left + 1) / 2;
        let most = left * (size + 1) - least;
        (added + least..=added + most).contains(&sum).then_some([left, added])
    };
    Machine::explore(size, [size, sum], step, |[left, added]| left == 0 && added > 0)
}

/// A state is the largest digit so far, and how many digits were the largest when they came.
pub(super) fn skyscraper(size: usize, count: usize) -> Machine {
    let step = |[tallest, seen]: [usize; 2], digit| {
        if digit > tallest {
            (seen < count).then_some([digit, seen + 1])
        } else {
            (digit < tallest).then_some([tallest, seen])
        }
    };
    Machine::explore(size, [size, count], step, |state| state == [size, count])
}

/// A user's own, with the states that cannot be reached left out.
pub(super) fn stated(size: usize, transitions: &[(u16, u8, u16)], accept: &[u16]) -> Machine {
    let mut transitions = transitions.to_vec();
    transitions.sort_unstable();
    let mut is_accepted = [false; MAX_STATES];
    accept.iter().for_each(|&state| is_accepted[usize::from(state)] = true);
    let step = |[state]: [usize; 1], digit: usize| {
        let key = (state as u16, digit as u8);
        let at = transitions.binary_search_by_key(&key, |&(from, digit, _)| (from, digit)).ok()?;
        Some([transitions[at].2.into()])
    };
    Machine::explore(size, [MAX_STATES - 1], step, |[state]| is_accepted[state])
}
