//! X-wing, swordfish and jellyfish.
//!
//! If a digit's places in n parallel lines (the *bases*) all lie in n crossing lines (the *covers*),
//! the n copies in the bases give each cover its one copy. So the covers cannot have the digit
//! outside the bases.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Shape, subsets};
use crate::logic::Technique::{Jellyfish, Swordfish, XWing};
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{COLUMNS, Cells, Nine, ROWS, bits, cells_of, public_house, size, those};
use crate::logic::scope::Scope;
use crate::logic::{Step, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Fish {
    digit: usize,
    bases: Lines,
    covers: Lines,
}

/// Some rows, or some columns.
#[derive(Clone, Copy)]
struct Lines {
    first_house: usize,
    set: Nine,
}

impl Lines {
    fn houses(self) -> impl Iterator<Item = usize> {
        bits(self.set).map(move |line| self.first_house + line)
    }

    #[inline(never)]
    fn cells(self) -> Cells {
        self.houses().fold(0, |cells, house| cells | cells_of(house))
    }
}

pub(in crate::logic) fn find(board: &Board, scope: Scope, n: usize, sink: Sink) -> ControlFlow<()> {
    for (base_kind, cover_kind) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)] {
        let first_after = |digit, after| first_with_victims(board, base_kind, digit, n, after);
        // The scale orders fish by their bases before their digit, so merge the digits' own lists.
        let mut next = [None; 9];
        bits(scope.digits()).for_each(|digit| next[digit] = first_after(digit, 0));
        while let Some(((bases, covers), digit)) = (0..9)
            .filter_map(|digit| Some((next[digit]?, digit)))
            .min_by_key(|&((bases, _), _)| bases)
        {
            next[digit] = first_after(digit, bases);
            let bases = Lines { first_house: base_kind, set: bases };
            let covers = Lines { first_house: cover_kind, set: covers };
            let removed = Effect::Remove(board.select(covers.cells() & !bases.cells(), 1 << digit));
            let fish = Pattern::Fish(Fish { digit, bases, covers });
            sink(&Deduction::new([XWing, Swordfish, Jellyfish][n - 2], removed, fish))?;
        }
    }
    Continue(())
}

/// The bases and covers of the first fish that removes something and whose bases come `after`.
fn first_with_victims(
    board: &Board,
    base_kind: usize,
    digit: usize,
    n: usize,
    after: Nine,
) -> Option<(Nine, Nine)> {
    let places: [Nine; 9] = std::array::from_fn(|line| board.places(base_kind + line)[digit]);
    if size(places.iter().fold(0, |all, slots| all | slots)) < 2 * n {
        return None;
    }
    let mut first = None;
    let _ = subsets::locked(&places, n, &mut |bases, covers| {
        if bases <= after || those(|line| places[line] & covers != 0) == bases {
            return Continue(());
        }
        first = Some((bases, covers));
        Break(())
    });
    first
}

impl Shape for Fish {
    fn premises(&self) -> Candidates {
        product(self.bases.cells() & !self.covers.cells(), 1 << self.digit)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        let corners = board.cells_with(self.digit) & self.bases.cells();
        step.mark(board, corners, 1 << self.digit, self.bases.houses().chain(self.covers.houses()));
        let [bases, covers] = [self.bases, self.covers]
            .map(|lines| words::list(lines.houses().map(public_house), "and"));
        let (digit, count) = (self.digit + 1, words::number(size(self.bases.set)));
        let kind = if self.covers.first_house == ROWS.start { "rows" } else { "columns" };
        step.nudge = format!("Look at where {digit} can go in {bases}.");
        step.explanation = format!(
            "In {bases}, {digit} can only go in {covers}. Those {count} {digit}s give each of \
             these {kind} its {digit}, so the {kind} cannot have it anywhere else. So {}.",
            words::outcome(step),
        );
    }
}
