//! Aligned pair and triple exclusion.
//!
//! Take two or three *base* cells and list every way to fill them. A filling is impossible if it
//! gives two peers one digit, or if it takes all the candidates of an *excluder*: a cell that sees
//! every base cell. A candidate that no possible filling uses is false.
//!
//! It is not tried on boards of more than nine digits.

use std::ops::ControlFlow::{self, Continue};

use super::fillings::Fillings;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result, Rule};

#[derive(Clone, Copy)]
struct Aligned<Cells> {
    bases: Cells,
    excluders: Cells,
}

/// Visits each pair of `bases`, by the later and then the earlier, that two or more of `excluders`
/// see.
#[inline]
fn pairs_seen_by<L: Layout>(
    layout: &L,
    bases: L::Cells,
    excluders: L::Cells,
    mut visit: impl FnMut(usize, usize, L::Cells) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if layout.size() > Fillings::MAX_SIZE {
        return Continue(());
    }
    bases.iter().try_for_each(|later| {
        let near = excluders & layout.peers(later);
        (seen_twice(layout, near) & bases & CellSet::before(later))
            .iter()
            .try_for_each(|earlier| visit(earlier, later, near & layout.peers(earlier)))
    })
}

/// The cells that may be bases of a useful pair. Once naked pairs are done, one base loses a digit
/// only if two excluders have it, and the other base has no digit that such excluders lack.
fn likely_pair_bases<L: Layout>(grid: &PencilGrid<L>, bivalue: L::Cells) -> L::Cells {
    let layout = &grid.layout;
    let empty = grid.candidates().cells();
    let mut bases = L::Cells::EMPTY;
    for with_digit in grid.candidates().by_digit() {
        let holders = bivalue & with_digit;
        let twice = seen_twice(layout, holders);
        if !with_digit.intersects(twice) {
            continue;
        }
        for partner in (twice & empty & !grid.cells_with_any(!grid.digits_in(holders))).iter() {
            let excluders = holders & layout.peers(partner);
            if grid.digits(partner) & !grid.digits_in(excluders) == 0 {
                let may_clash =
                    if with_digit.contains(partner) { layout.peers(partner) } else { CellSet::ALL };
                let losers = with_digit & seen_twice(layout, excluders) & may_clash;
                bases |= losers | L::Cells::only(partner).when(!losers.is_empty());
            }
        }
    }
    bases
}

/// The cells that see two or more of `cells`.
#[inline]
fn seen_twice<L: Layout>(layout: &L, cells: L::Cells) -> L::Cells {
    let peers = cells.iter().map(|cell| layout.peers(cell));
    peers.fold([L::Cells::EMPTY; 2], |[once, twice], seen| [once | seen, twice | (once & seen)])[1]
}

pub(in crate::logic) fn pairs<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let bivalue = grid.cells_by_count()[1];
    pairs_seen_by(&grid.layout, likely_pair_bases(grid, bivalue), bivalue, |a, b, excluders| {
        let all = Fillings::of(grid, a, b);
        let possible = all.without(Fillings::emptying(grid, excluders, 0));
        if possible.uses_as_many_digits_as(all) {
            return Continue(());
        }
        let used = [(a, possible.firsts()), (b, possible.seconds())];
        conclude(grid, Technique::AlignedPair, &used, excluders, sink)
    })
}

pub(in crate::logic) fn triples<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    let [_, two, three, _] = grid.cells_by_count();
    let small = two | three;
    pairs_seen_by(layout, grid.candidates().cells(), small, |a, b, excluders| {
        // With an earlier third cell, these three were tried when `a` or `b` was the third.
        let tried = |third: usize, other: usize| {
            let seen = if layout.sees(third, other) { L::Cells::ALL } else { layout.peers(third) };
            L::Cells::only(third) | (seen & CellSet::before(third)).when(small.contains(third))
        };
        let thirds = small & seen_twice(layout, excluders) & !(tried(a, b) | tried(b, a));
        let all = Fillings::of(grid, a, b);
        let seen_by_b_alone = layout.peers_in_order(b, thirds & !layout.peers(a));
        for c in layout.peers_in_order(a, thirds).chain(seen_by_b_alone) {
            let excluders = excluders & layout.peers(c);
            let [with_a, with_b] = [a, b].map(|base| Digits::from(layout.sees(base, c)));
            let mut possible = Fillings::NONE;
            let mut used_by_c = 0;
            for digit in bits(grid.digits(c)) {
                let left = all
                    .without(Fillings::with(with_a << digit, with_b << digit))
                    .without(Fillings::emptying(grid, excluders, 1 << digit));
                possible = possible.or(left);
                used_by_c |= Digits::from(left.any()) << digit;
            }
            if used_by_c != grid.digits(c) || !possible.uses_as_many_digits_as(all) {
                let used = [(a, possible.firsts()), (b, possible.seconds()), (c, used_by_c)];
                conclude(grid, Technique::AlignedTriple, &used, excluders, sink)?;
            }
        }
        Continue(())
    })
}

/// Removes from each base the digits that are not `used` there.
#[cold]
fn conclude<L: Layout>(
    grid: &PencilGrid<L>,
    technique: Technique,
    used: &[(usize, Digits)],
    excluders: L::Cells,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let mut aligned = Aligned { bases: L::Cells::EMPTY, excluders };
    let mut removed = Candidates::none();
    for &(cell, digits) in used {
        aligned.bases |= CellSet::only(cell);
        removed = removed | grid.select(CellSet::only(cell), !digits);
    }
    sink(&Deduction::removing(technique, removed), &aligned)
}

/// A cell and its digit for each base.
type Filling = Vec<(usize, usize)>;

impl<Cells: CellSet> Aligned<Cells> {
    /// Every way to fill the bases that gives `cell` its `digit`.
    fn fillings(&self, grid: &PencilGrid<impl Layout>, cell: usize, digit: usize) -> Vec<Filling> {
        self.bases.iter().fold(vec![Vec::new()], |starts, base| {
            let digits = bits(if base == cell { 1 << digit } else { grid.digits(base) });
            let mut longer = Vec::new();
            for start in &starts {
                longer.extend(digits.clone().map(|digit| [&start[..], &[(base, digit)]].concat()));
            }
            longer
        })
    }

    /// Why `filling` is impossible, and the excluder to blame, if one is.
    fn fault(&self, grid: &PencilGrid<impl Layout>, filling: &Filling) -> (Message, Cells) {
        let layout = &grid.layout;
        let digits = Joiner::And.join(filling.iter().map(|&(_, digit)| draft::digit(digit)));
        let mut pairs =
            filling.iter().flat_map(|one| filling.iter().map(move |other| (one, other)));
        if let Some((one, other)) = pairs.find(|(a, b)| a.1 == b.1 && layout.sees(a.0, b.0)) {
            let digit = draft::digit(one.1);
            let fault = match layout.rule_between(one.0, other.0) {
                Rule::House(house) => message!("aligned.repeat", digits, digit, house),
                Rule::Constraint(name) => {
                    message!("aligned.constraint", digits, rule = Argument::Text(name.into()))
                }
            };
            return (fault, Cells::EMPTY);
        }
        let taken = filling.iter().fold(0, |digits, (_, digit)| digits | 1 << digit);
        let emptied = self.excluders.iter().find(|&cell| grid.digits(cell) & !taken == 0);
        let emptied = emptied.expect("the filling was found impossible");
        (message!("aligned.empty", digits, cell = layout.cell(emptied)), Cells::only(emptied))
    }
}

impl<L: Layout> Pattern<L> for Aligned<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(self.bases | self.excluders, !0)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let grid = draft.grid;
        let bases = draft.cells(self.bases, Joiner::And);
        let mut lines = Vec::new();
        let mut blamed = L::Cells::EMPTY;
        for (cell, digit) in draft.removed.iter() {
            let candidate = grid.layout.candidate(cell, digit);
            lines.push(message!("aligned.try", bases = bases.clone(), candidate));
            for filling in self.fillings(grid, cell, digit) {
                let (fault, excluder) = self.fault(grid, &filling);
                lines.push(fault);
                blamed |= excluder;
            }
        }
        lines.push(message!("aligned.none"));
        draft.add_part(Role::Base, [], self.bases, 0);
        draft.add_part(Role::Excluder, [], blamed, !0);
        Ok(draft.finish(message!("nudge.fillings", bases), Joiner::Lines.join(lines)))
    }
}
