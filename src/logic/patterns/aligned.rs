//! Aligned pair and triple exclusion.
//!
//! Take two or three *base* cells and list every way to fill them. A filling is impossible if it
//! gives two peers one digit, or if it takes all the candidates of an *excluder*: a cell that sees
//! every base cell. A candidate that no possible filling uses is false.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{Cells, Nine, bits, each, peers, peers_in_order, public_cell, those};
use crate::logic::{Step, Technique, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Aligned {
    bases: Cells,
    excluders: Cells,
}

/// Visits each pair of `bases`, by the later and then the earlier, that two or more of `excluders`
/// see.
#[inline]
fn pairs_seen_by(
    bases: Cells,
    excluders: Cells,
    mut visit: impl FnMut(usize, usize, Cells) -> ControlFlow<()>,
) -> ControlFlow<()> {
    each(bases).try_for_each(|later| {
        let near = excluders & peers(later);
        each(seen_twice(near) & bases & ((1 << later) - 1))
            .try_for_each(|earlier| visit(earlier, later, near & peers(earlier)))
    })
}

/// The cells that may be bases of a useful pair. Once naked pairs are done, one base loses a digit
/// only if two excluders have it, and the other base has no digit that such excluders lack.
fn likely_pair_bases(board: &Board, bivalue: Cells) -> Cells {
    let (mut bases, empty) = (0, board.cells_with_any(!0));
    for &with_digit in board.candidates() {
        let holders = bivalue & with_digit;
        let twice = seen_twice(holders);
        if with_digit & twice == 0 {
            continue;
        }
        for partner in each(twice & empty & !board.cells_with_any(!board.digits_in(holders))) {
            let excluders = holders & peers(partner);
            if board.digits(partner) & !board.digits_in(excluders) == 0 {
                let may_clash = if with_digit >> partner & 1 == 1 { peers(partner) } else { !0 };
                let losers = with_digit & seen_twice(excluders) & may_clash;
                bases |= losers | Cells::from(losers != 0) << partner;
            }
        }
    }
    bases
}

/// The cells that see two or more of `cells`.
#[inline]
fn seen_twice(cells: Cells) -> Cells {
    each(cells)
        .map(peers)
        .fold((0, 0), |(once, twice), seen| (once | seen, twice | (once & seen)))
        .1
}

pub(in crate::logic) fn pairs(board: &Board, sink: Sink) -> ControlFlow<()> {
    let bivalue = board.cells_by_count()[1];
    pairs_seen_by(likely_pair_bases(board, bivalue), bivalue, |a, b, excluders| {
        let all = Fillings::of(board, a, b);
        let possible = all.without(Fillings::emptying(board, excluders, 0));
        if possible.uses_as_many_digits_as(all) {
            return Continue(());
        }
        let used = [(a, possible.firsts()), (b, possible.seconds())];
        conclude(board, Technique::AlignedPair, &used, excluders, sink)
    })
}

pub(in crate::logic) fn triples(board: &Board, sink: Sink) -> ControlFlow<()> {
    let [_, two, three, _] = board.cells_by_count();
    let small = two | three;
    pairs_seen_by(board.cells_with_any(!0), small, |a, b, excluders| {
        // With an earlier third cell, these three were tried when `a` or `b` was the third.
        let tried = |third: usize, other: usize| match small >> third & 1 {
            0 => 0,
            _ => ((1 << third) - 1) & if sees(third, other) { !0 } else { peers(third) },
        };
        let thirds = small & seen_twice(excluders) & !(1 << a | 1 << b | tried(a, b) | tried(b, a));
        let all = Fillings::of(board, a, b);
        for c in peers_in_order(a, thirds).chain(peers_in_order(b, thirds & !peers(a))) {
            let excluders = excluders & peers(c);
            let [with_a, with_b] = [a, b].map(|base| Nine::from(sees(base, c)));
            let (mut possible, mut used_by_c) = (Fillings::NONE, 0);
            for digit in bits(board.digits(c)) {
                let left = all
                    .without(Fillings::with(with_a << digit, with_b << digit))
                    .without(Fillings::emptying(board, excluders, 1 << digit));
                possible = Fillings(possible.0 | left.0);
                used_by_c |= Nine::from(left.0 != 0) << digit;
            }
            if used_by_c != board.digits(c) || !possible.uses_as_many_digits_as(all) {
                let used = [(a, possible.firsts()), (b, possible.seconds()), (c, used_by_c)];
                conclude(board, Technique::AlignedTriple, &used, excluders, sink)?;
            }
        }
        Continue(())
    })
}

#[inline]
fn sees(one: usize, other: usize) -> bool {
    peers(one) >> other & 1 == 1
}

/// Removes from each base the digits that are not `used` there.
fn conclude(
    board: &Board,
    technique: Technique,
    used: &[(usize, Nine)],
    excluders: Cells,
    sink: Sink,
) -> ControlFlow<()> {
    let (mut bases, mut removed) = (0, [0; 9]);
    for &(cell, digits) in used {
        bases |= 1 << cell;
        bits(board.digits(cell) & !digits).for_each(|digit| removed[digit] |= 1 << cell);
    }
    let pattern = Pattern::Aligned(Aligned { bases, excluders });
    sink(&Deduction::new(technique, Effect::Remove(removed), pattern))
}

/// A set of ways to fill two cells: bit `10 * x + y` gives the first digit x and the second digit y.
/// The tenth bit of each row is spare, to catch a carry.
#[derive(Clone, Copy)]
struct Fillings(u128);

/// Nine bits, `stride` apart.
const fn comb(stride: u32) -> u128 {
    ((1 << (9 * stride)) - 1) / ((1 << stride) - 1)
}

/// For each set of digits, the fillings that use all of them.
static USING: [Fillings; 512] = {
    let mut table = [Fillings::NONE; 512];
    let mut filling = 0;
    while filling < 81 {
        let (x, y) = (filling / 9, filling % 9);
        table[1 << x].0 |= 1 << (10 * x + y);
        table[1 << y].0 |= 1 << (10 * x + y);
        table[1 << x | 1 << y].0 |= 1 << (10 * x + y);
        filling += 1;
    }
    table
};

impl Fillings {
    const NONE: Self = Self(0);

    /// The lowest bit of the row of each of `digits`.
    #[inline]
    fn rows(digits: Nine) -> u128 {
        (u128::from(digits) * comb(9)) & comb(10)
    }

    /// All those that obey the rules.
    #[inline]
    fn of(board: &Board, first: usize, second: usize) -> Self {
        let equal = if sees(first, second) { comb(11) } else { 0 };
        Self((Self::rows(board.digits(first)) * u128::from(board.digits(second))) & !equal)
    }

    /// Those that give the first cell one of `firsts`, or the second one of `seconds`.
    #[inline]
    fn with(firsts: Nine, seconds: Nine) -> Self {
        Self((Self::rows(firsts) * 511) | (comb(10) * u128::from(seconds)))
    }

    /// Those that leave one of `excluders` nothing, once it has lost `taken` too.
    #[inline]
    fn emptying(board: &Board, excluders: Cells, taken: Nine) -> Self {
        let left = each(excluders).map(|cell| usize::from(board.digits(cell) & !taken));
        Self(left.fold(0, |all, left| all | USING[left % 512].0))
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The spare bit of each row that is not empty.
    #[inline]
    fn carries(self) -> u128 {
        (self.0 + comb(10) * 511) & (comb(10) << 9)
    }

    fn firsts(self) -> Nine {
        those(|digit| self.carries() >> (10 * digit + 9) & 1 == 1)
    }

    #[inline]
    fn seconds(self) -> Nine {
        let half = self.0 as u64 & ((1 << 60) - 1) | (self.0 >> 60) as u64;
        let third = half | half >> 30;
        (third | third >> 10 | third >> 20) as Nine & 511
    }

    #[inline]
    fn uses_as_many_digits_as(self, all: Self) -> bool {
        (self.carries() == all.carries()) & (self.seconds() == all.seconds())
    }
}

impl Shape for Aligned {
    fn premises(&self) -> Candidates {
        product(self.bases | self.excluders, !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, self.bases, 0, []);
        step.mark(board, self.excluders, !0, []);
        let bases = words::cells(self.bases, "and");
        let excluders = each(self.excluders).map(|cell| {
            format!("{} ({})", public_cell(cell), words::digits(board.digits(cell), "or"))
        });
        step.nudge = format!("Look at the ways to fill {bases} together.");
        step.explanation = format!(
            "{bases} each see {}. Try every way to fill {bases}: each way that uses {} either \
             repeats a digit in a row, column or box, or leaves one of the cells that they see \
             with no candidate. So {}.",
            words::list(excluders, "and"),
            words::list(&step.eliminations, "or"),
            words::outcome(step),
        );
    }
}
