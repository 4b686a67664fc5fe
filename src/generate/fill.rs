//! A random full grid, each of the 6,670,903,752,021,072,936,960 being equally likely.
//!
//! A box is known from which digits each of its rows holds, and which each of its columns does.
//! A trial draws those sets box by box. Each choice has a fixed number of outcomes, and each grid
//! comes from exactly one series of choices, so all are equally likely as long as a trial that
//! fails is thrown away whole. About one in eleven succeeds, and there is no search.

use std::array;

use crate::Grid;
use crate::random::Random;

/// The three digits of each row of a box, or of each column: nine bits a line.
#[derive(Clone, Copy)]
struct Split(u32);

const PERMUTATIONS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

const ALL: u32 = (1 << 27) - 1;

/// The first box holds its digits in order, until the grid is relabelled.
const FIRST_ROWS: Split = Split(0o700_070_007);
const FIRST_COLUMNS: Split = Split(0o444_222_111);

impl Split {
    #[inline(always)]
    fn line(self, line: usize) -> u32 {
        self.0 >> (9 * line) & 0o777
    }

    /// The digits of a line, upward, one bit each.
    #[inline(always)]
    fn digits(self, line: usize) -> [u32; 3] {
        let all = self.line(line);
        let upper = all & (all - 1);
        let highest = upper & (upper - 1);
        [all ^ upper, upper ^ highest, highest]
    }

    /// The six ways to give the digits of a line to the three lines that cross it.
    #[inline(always)]
    fn crossings(self, line: usize) -> [u32; 6] {
        let digits = self.digits(line);
        array::from_fn(|way| {
            let [a, b, c] = PERMUTATIONS[way];
            digits[a] | digits[b] << 9 | digits[c] << 18
        })
    }

    /// One of the 56 splits that the next box along these lines can have. Each digit moves one line
    /// on or one back: either all the same way, or all but one from each line.
    #[inline(always)]
    fn for_next_box(self, dice: &mut Dice) -> Self {
        let choice = dice.roll(28);
        let picks = [choice % 3, choice / 3 % 3, choice / 9 % 3];
        let picked: u32 = (0..3).map(|line| self.digits(line)[picks[line]] << (9 * line)).sum();
        let picked = if choice == 27 { 0 } else { picked };
        let onward = if dice.roll(2) == 0 { picked } else { self.0 ^ picked };
        let back = self.0 ^ onward;
        Self((onward << 9 | onward >> 18 | back >> 9 | back << 18) & ALL)
    }

    /// What this and the split beside it leave for the third box.
    #[inline(always)]
    fn third(self, second: Self) -> Self {
        Self(ALL ^ self.0 ^ second.0)
    }

    /// One of the 216 splits that the lines which cross these can have.
    #[inline(always)]
    fn across(self, dice: &mut Dice) -> Self {
        let mut split = 0;
        for line in 0..3 {
            let digits = self.digits(line);
            let [a, b, c] = PERMUTATIONS[dice.roll(6)];
            split |= digits[a] | digits[b] << 9 | digits[c] << 18;
        }
        Self(split)
    }

    /// One of the splits across this one that can stand beside `other`. There are eight or none,
    /// since each line has two ways unless `other` holds its three digits together.
    #[inline(always)]
    fn across_next_to(self, other: Self, dice: &mut Dice) -> Option<Self> {
        let mut split = 0;
        for line in 0..3 {
            let ways = self.crossings(line);
            let fit =
                ways.iter().rev().fold(0u32, |fit, way| fit << 1 | u32::from(way & other.0 == 0));
            let way = [fit.checked_ilog2()?, fit.trailing_zeros()][dice.roll(2)];
            split |= ways[way as usize];
        }
        Some(Self(split))
    }

    /// Whether each of these lines shares one digit with each of `other`'s.
    #[inline(always)]
    fn crosses(self, other: Self) -> bool {
        (0..9).fold(true, |all, cell| all & (self.line(cell / 3) & other.line(cell % 3) != 0))
    }
}

/// Several small random numbers from one word. No band uses more than 26 of its 64 bits.
struct Dice(u64);

impl Dice {
    #[inline(always)]
    fn roll(&mut self, sides: u64) -> usize {
        let product = u128::from(self.0) * u128::from(sides);
        self.0 = product as u64;
        (product >> 64) as usize
    }
}

/// The rows and the columns of each box.
fn trial(random: &mut Random) -> Option<[(Split, Split); 9]> {
    let dice = &mut Dice(random.next_u64());
    let (rows0, columns0) = (FIRST_ROWS, FIRST_COLUMNS);
    let rows1 = rows0.for_next_box(dice);
    let rows2 = rows0.third(rows1);
    let (columns1, columns2) = (rows1.across(dice), rows2.across(dice));

    let dice = &mut Dice(random.next_u64());
    let columns3 = columns0.for_next_box(dice);
    let rows3 = columns3.across(dice);
    let rows4 = rows3.for_next_box(dice);
    let rows5 = rows3.third(rows4);
    let columns4 = rows4.across_next_to(columns1, dice)?;
    let columns5 = rows5.across_next_to(columns2, dice)?;

    let dice = &mut Dice(random.next_u64());
    let (columns6, columns7) = (columns0.third(columns3), columns1.third(columns4));
    let columns8 = columns2.third(columns5);
    let rows6 = columns6.across(dice);
    let rows7 = columns7.across_next_to(rows6, dice)?;
    let rows8 = rows6.third(rows7);
    rows8.crosses(columns8).then_some([
        (rows0, columns0),
        (rows1, columns1),
        (rows2, columns2),
        (rows3, columns3),
        (rows4, columns4),
        (rows5, columns5),
        (rows6, columns6),
        (rows7, columns7),
        (rows8, columns8),
    ])
}

pub(super) fn fill(random: &mut Random) -> Grid {
    let boxes = loop {
        if let Some(boxes) = trial(random) {
            break boxes;
        }
    };
    let mut labels = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut labels);
    let mut grid = Grid::EMPTY;
    for (index, (rows, columns)) in boxes.into_iter().enumerate() {
        let corner = index / 3 * 27 + index % 3 * 3;
        for row in 0..3 {
            for column in 0..3 {
                let digit = (rows.line(row) & columns.line(column)).trailing_zeros();
                grid.0[corner + 9 * row + column] = labels[digit as usize];
            }
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If each grid comes from exactly one series of choices, the share that succeeds counts them.
    #[test]
    fn the_share_of_trials_that_succeed_gives_the_number_of_grids() {
        const TRIALS: usize = 1_000_000;
        let series = 362_880.0 * 56f64.powi(3) * 216f64.powi(4) * 8f64.powi(3);
        let random = &mut Random::new(1, 0);
        let successes = (0..TRIALS).filter_map(|_| trial(random)).count();
        let grids = series * successes as f64 / TRIALS as f64;
        // Three standard deviations are 0.93%.
        assert!((grids / 6.670_903_752e21 - 1.0).abs() < 0.0093, "{grids}");
    }
}
