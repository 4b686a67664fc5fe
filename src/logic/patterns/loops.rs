//! Unique rectangles and longer unique loops.
//!
//! Take a loop of empty cells that all have candidates a and b, with two cells in each house that
//! it touches, an odd and an even one. If they all ended up a or b, the two digits could be swapped
//! for a second solution. The puzzle has only one, so some cell takes an *extra* digit; the cells
//! that have extras are *roofs*. Four conclusions follow, known as types 1 to 4.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use super::subsets::Search;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    Cells, Nine, bits, cells_at, cells_of, common_peers, each, has_several, homes, lowest, peers,
    peers_in_order, public_house, shared_houses, size, slots_of, those,
};
use crate::logic::{Step, Technique, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Loop {
    cells: Cells,
    roofs: Cells,
    pair: Nine,
    escape: Escape,
}

#[derive(Clone, Copy)]
enum Escape {
    /// Type 1: the only roof takes an extra.
    OneRoof,
    /// Type 2: some roof takes the only extra.
    OneExtra,
    /// Type 3: a roof's extra completes a set with `others`.
    Set { hidden: bool, house: usize, others: Cells, digits: Nine },
    /// Type 4: one roof is `digit`, so neither is the other of the pair.
    Confined { house: usize, digit: usize },
}

/// Finds the easiest step: by rating, then by type, then the first.
pub(in crate::logic) fn easiest(board: &Board, sink: Sink) -> ControlFlow<()> {
    let rank = |found: &Deduction| match found.pattern {
        Pattern::Loop(Loop { escape, .. }) => (found.difficulty, escape.number()),
        _ => unreachable!("only loops are found here"),
    };
    let mut best: Option<Deduction> = None;
    find(board, &mut |found| {
        if best.as_ref().is_none_or(|best| rank(found) < rank(best)) {
            best = Some(*found);
        }
        Continue(())
    })?;
    best.map_or(Continue(()), |best| sink(&best))
}

pub(in crate::logic) fn find(board: &Board, sink: Sink) -> ControlFlow<()> {
    let bivalue = board.cells_by_count()[1];
    for start in each(bivalue) {
        let pair = board.digits(start);
        let with_pair = bits(pair).fold(!0, |cells, digit| cells & board.cells_with(digit));
        // A loop through an earlier cell that has just the pair was found from there.
        let open = with_company(with_pair & !(bivalue & ((1 << start) - 1)), start);
        let found = Loop { cells: 0, roofs: 0, pair, escape: Escape::OneRoof };
        Walk { board, start, sink }.enter(start, found, [open, open], [0, 0])?;
    }
    Continue(())
}

/// Those of `cells` that have another of them in each house, or none if `start` is not among them.
fn with_company(mut cells: Cells, start: usize) -> Cells {
    let has_company =
        |cell, cells| homes(cell).iter().all(|&(house, _)| has_several(cells & cells_of(house)));
    while has_company(start, cells) {
        let before = cells;
        each(before).for_each(|cell| cells &= !(Cells::from(!has_company(cell, cells)) << cell));
        if cells == before {
            return cells;
        }
    }
    0
}

struct Walk<'a> {
    board: &'a Board,
    start: usize,
    sink: Sink<'a>,
}

impl Walk<'_> {
    /// Adds `cell` to the walk. `open` holds the cells that may still be entered and `houses` those
    /// already touched: first for the parity of `cell`, then for the other.
    fn enter(
        &mut self,
        cell: usize,
        mut found: Loop,
        open: [Cells; 2],
        houses: [u32; 2],
    ) -> ControlFlow<()> {
        found.cells |= 1 << cell;
        let mut shut = found.cells;
        if self.board.digits(cell) != found.pair {
            found.roofs |= 1 << cell;
        }
        if has_several(found.roofs) {
            // A third roof is allowed only if all have the same single extra.
            let digits = self.board.digits_in(found.roofs);
            let barred = if size(digits) > 3 { !found.pair } else { !digits };
            shut |= self.board.cells_with_any(barred);
        }
        let touched = homes(cell).iter().fold(houses[0], |set, (house, _)| set | 1 << house);
        if touched == houses[1] {
            let closes = peers(cell) >> self.start & 1 == 1;
            return if closes { found.conclude(self.board, self.sink) } else { Continue(()) };
        }
        let open = [open[1] & !shut, open[0] & !shut & !peers(cell)];
        // Each house that holds one cell so far needs a second, of the other parity.
        let has_room = |lone: u32, open: Cells| bits(lone).all(|house| cells_of(house) & open != 0);
        if !has_room(touched & !houses[1], open[0]) || !has_room(houses[1] & !touched, open[1]) {
            return Continue(());
        }
        peers_in_order(cell, open[0])
            .try_for_each(|next| self.enter(next, found, open, [houses[1], touched]))
    }
}

impl Loop {
    #[inline(never)]
    fn conclude(self, board: &Board, sink: Sink) -> ControlFlow<()> {
        let extras = board.digits_in(self.roofs) & !self.pair;
        let roof_count = each(self.roofs).count();
        if roof_count == 1 {
            return self.offer(Escape::OneRoof, 0, board.select(self.roofs, self.pair), sink);
        }
        if size(extras) == 1 {
            self.offer(Escape::OneExtra, 0, board.select(common_peers(self.roofs), extras), sink)?;
        }
        if roof_count != 2 {
            return Continue(());
        }
        for n in (size(extras)..=4).filter(|_| size(extras) > 1) {
            for house in shared_houses(self.roofs) {
                self.naked_sets(board, house, n, extras, sink)?;
                self.hidden_sets(board, house, n, extras, sink)?;
            }
        }
        let confined = bits(self.pair).find_map(|digit| {
            let only_roofs =
                |&house: &usize| board.cells_with(digit) & cells_of(house) == self.roofs;
            Some((shared_houses(self.roofs).find(only_roofs)?, digit))
        });
        let Some((house, digit)) = confined else { return Continue(()) };
        let removed = board.select(self.roofs, self.pair & !(1 << digit));
        self.offer(Escape::Confined { house, digit }, 0, removed, sink)
    }

    fn naked_sets(
        self,
        board: &Board,
        house: usize,
        n: usize,
        extras: Nine,
        sink: Sink,
    ) -> ControlFlow<()> {
        if board.empty_count(house) < 2 * n {
            return Continue(());
        }
        let in_both = each(self.roofs).fold(extras, |digits, roof| digits & board.digits(roof));
        let pool = board.empty_slots(house) & !slots_of(house, self.roofs);
        let found = &mut |slots, digits| {
            let others = cells_at(house, slots);
            if board.digits_in(others) | in_both != digits {
                return Continue(());
            }
            let removed = board.select(cells_of(house) & !others & !self.roofs, digits);
            self.offer(Escape::Set { hidden: false, house, others, digits }, n - 1, removed, sink)
        };
        Search { options: &board.digits_by_slot(house), n, found }.choose(pool, n - 1, 0, extras)
    }

    fn hidden_sets(
        self,
        board: &Board,
        house: usize,
        n: usize,
        extras: Nine,
        sink: Sink,
    ) -> ControlFlow<()> {
        if board.empty_count(house) <= 2 * n {
            return Continue(());
        }
        let options = board.places(house);
        let pool = those(|digit| options[digit] != 0) & !self.pair & !extras;
        let found = &mut |digits: Nine, slots| {
            let others = cells_at(house, slots) & !self.roofs;
            let removed = board.select(others, !digits);
            self.offer(Escape::Set { hidden: true, house, others, digits }, n - 2, removed, sink)
        };
        let pair_slots = board.slots_with(house, self.pair);
        Search { options, n: n + 1, found }.choose(pool, n - 2, self.pair, pair_slots)
    }

    #[inline(never)]
    fn offer(
        self,
        escape: Escape,
        added: usize,
        removed: Candidates,
        sink: Sink,
    ) -> ControlFlow<()> {
        let (technique, for_length) = match self.cells.count_ones() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let pattern = Pattern::Loop(Self { escape, ..self });
        Deduction::new(technique, Effect::Remove(removed), pattern)
            .harder_by(for_length + added)
            .offer(sink)
    }

    fn house(&self) -> Option<usize> {
        match self.escape {
            Escape::OneRoof | Escape::OneExtra => None,
            Escape::Set { house, .. } | Escape::Confined { house, .. } => Some(house),
        }
    }

    /// Why a roof's need for an extra digit gives the eliminations.
    fn consequence(&self, board: &Board) -> String {
        let roofs = words::cells(self.roofs, "or");
        let extras = words::digits(board.digits_in(self.roofs) & !self.pair, "or");
        let house = self.house().map(public_house).map_or(String::new(), |house| house.to_string());
        match self.escape {
            Escape::OneRoof => format!("Only {roofs} can prevent that, by being {extras}."),
            Escape::OneExtra => format!(
                "To prevent that, {roofs} is {extras}, and a cell that sees each of them cannot be."
            ),
            Escape::Set { hidden: false, others, digits, .. } => format!(
                "To prevent that, {roofs} is {extras}. Together with {}, it uses up {} in {house}.",
                words::cells(others, "and"),
                words::digits(digits, "and"),
            ),
            Escape::Set { hidden: true, others, digits, .. } => format!(
                "To prevent that, at most one of {} is {}. In {house}, {} have no other place but \
                 {}, where they leave no room for another digit.",
                words::cells(self.roofs, "and"),
                words::digits(self.pair, "or"),
                words::digits(digits, "and"),
                words::cells(others, "and"),
            ),
            Escape::Confined { digit, .. } => format!(
                "In {house}, {} can only go in {roofs}. If either were {}, the other would be {0}, \
                 and nothing would prevent the swap.",
                digit + 1,
                lowest(self.pair & !(1 << digit)) + 1,
            ),
        }
    }
}

impl Escape {
    fn number(self) -> u8 {
        match self {
            Self::OneRoof => 1,
            Self::OneExtra => 2,
            Self::Set { .. } => 3,
            Self::Confined { .. } => 4,
        }
    }
}

impl Shape for Loop {
    fn premises(&self) -> Candidates {
        product(self.cells | self.house().map_or(0, cells_of), !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, self.cells, self.pair, self.house());
        if let Escape::Set { others, digits, .. } = self.escape {
            step.mark(board, others, digits, []);
        }
        let pair = words::digits(self.pair, "and");
        step.nudge = format!("Look at the cells that have both {pair} as candidates.");
        step.explanation = format!(
            "If {} held only {pair}, the two digits could be swapped and the puzzle would have \
             two solutions. {} So {}.",
            words::cells(self.cells, "and"),
            self.consequence(board),
            words::outcome(step),
        );
    }
}
