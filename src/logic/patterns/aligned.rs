//! Aligned pair and triple exclusion.
//!
//! Take two or three *base* cells and list every way to fill them. A filling is impossible if it
//! gives two peers one digit, or if it takes all the candidates of an *excluder*: a cell that sees
//! every base cell. A candidate that no possible filling uses is false.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use super::fillings::Fillings;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    Cells, Nine, bits, each, peers, peers_in_order, public_cell, public_house, shared_houses,
};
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
                possible = possible.or(left);
                used_by_c |= Nine::from(left.any()) << digit;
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
#[inline(never)]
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

impl Aligned {
    /// Every way to fill the bases that gives `cell` its `digit`.
    fn fillings(&self, board: &Board, cell: usize, digit: usize) -> Vec<Vec<(usize, usize)>> {
        each(self.bases).fold(vec![Vec::new()], |starts, base| {
            let digits = bits(if base == cell { 1 << digit } else { board.digits(base) });
            let mut longer = Vec::new();
            for start in &starts {
                longer.extend(digits.clone().map(|digit| [&start[..], &[(base, digit)]].concat()));
            }
            longer
        })
    }

    /// Why `filling` is impossible, and the excluder to blame, if one is.
    fn fault(&self, board: &Board, filling: &[(usize, usize)]) -> (String, Cells) {
        let mut pairs =
            filling.iter().flat_map(|one| filling.iter().map(move |other| (one, other)));
        if let Some((one, other)) = pairs.find(|(a, b)| a.1 == b.1 && sees(a.0, b.0)) {
            let house = shared_houses(1 << one.0 | 1 << other.0).next().expect("they are peers");
            return (format!("repeat {} in {}", one.1 + 1, public_house(house)), 0);
        }
        let taken = filling.iter().fold(0, |digits, (_, digit)| digits | 1 << digit);
        let emptied = each(self.excluders).find(|&cell| board.digits(cell) & !taken == 0);
        let emptied = emptied.expect("the filling was found impossible");
        (format!("leave {} with no candidate", public_cell(emptied)), 1 << emptied)
    }
}

impl Shape for Aligned {
    fn premises(&self) -> Candidates {
        product(self.bases | self.excluders, !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        let (bases, mut text, mut blamed) = (words::cells(self.bases, "and"), String::new(), 0);
        for gone in &step.eliminations {
            text += &format!("Try every way to fill {bases} that has {gone}:\n");
            for filling in self.fillings(board, gone.cell.index(), usize::from(gone.digit - 1)) {
                let (fault, excluder) = self.fault(board, &filling);
                let digits = words::list(filling.iter().map(|(_, digit)| digit + 1), "and");
                text += &format!("  {digits} would {fault}.\n");
                blamed |= excluder;
            }
        }
        step.mark(board, self.bases, 0, []);
        step.mark(board, blamed, !0, []);
        step.nudge = format!("Look at the ways to fill {bases} together.");
        step.explanation = format!("{text}None of them works. So {}.", words::outcome(step));
    }
}
