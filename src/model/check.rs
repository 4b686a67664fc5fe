//! Finds the filled cells that break a rule. Each rule is judged alone, and nothing is searched.
//!
//! A rule that no digits could meet is not the fault of the cells that are filled so far, so it is
//! a conflict only once they all are.

use super::conflict::Conflict;
use super::digits::symbol_bit;
use super::primitives::{MAX_HOUSES, Primitives, Relation, Source};
use super::shape::Shape;

/// The conflicts among `values` on `shape`, in the order of their last cells.
pub(super) fn conflicts(shape: &Shape, values: &[u8]) -> Vec<Conflict> {
    find(shape, values, usize::MAX)
}

/// The first of [`conflicts`].
pub(super) fn first_conflict(shape: &Shape, values: &[u8]) -> Option<Conflict> {
    find(shape, values, 1).into_iter().next()
}

/// A board may have thousands of repeats in its houses, so the search for them ends at `enough`.
fn find(shape: &Shape, values: &[u8], enough: usize) -> Vec<Conflict> {
    let primitives = &*shape.primitives();
    let mut check = Check { shape, primitives, values, found: Vec::new() };
    check.houses(enough);
    if !primitives.has_only_houses() && values.iter().any(|&value| value != 0) {
        let as_set = |&value| if value == 0 { primitives.all_symbols() } else { symbol_bit(value) };
        let candidates: Vec<u32> = values.iter().map(as_set).collect();
        check.restrictions();
        check.differences();
        check.relations(&candidates);
        check.groups_sums_and_lines(&candidates);
    }
    let mut found = check.found;
    found.sort_by_key(|conflict| conflict.second);
    found.dedup();
    found
}

struct Check<'a> {
    shape: &'a Shape,
    primitives: &'a Primitives,
    values: &'a [u8],
    found: Vec<Conflict>,
}

impl Check<'_> {
    fn value(&self, cell: u16) -> u8 {
        self.values[usize::from(cell)]
    }

    fn is_filled(&self, cell: u16) -> bool {
        self.value(cell) != 0
    }

    /// Reports the filled ones of `cells`, if there are any.
    fn report(&mut self, source: Source, cells: impl IntoIterator<Item = u16>) {
        let filled = cells.into_iter().filter(|&cell| self.is_filled(cell));
        let mut cells: Vec<_> = filled.map(|cell| self.shape.cell(cell.into())).collect();
        cells.sort_unstable();
        cells.dedup();
        let Some(&last) = cells.last() else { return };
        let name = self.shape.constraints()[usize::from(source)].name();
        let digit = self.values[self.shape.index(last)];
        self.found.push(Conflict::in_constraint(name, Some(source.into()), cells, digit));
    }

    /// Each pair of equal cells once, in the first house that they share.
    fn houses(&mut self, enough: usize) {
        let Self { shape, primitives, values, .. } = *self;
        let mut seen = [0; MAX_HOUSES];
        for (second, &digit) in values.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            if self.found.len() >= enough {
                return;
            }
            for &number in primitives.houses_of(second) {
                let seen = &mut seen[usize::from(number)];
                let is_repeat = *seen & symbol_bit(digit) != 0;
                *seen |= symbol_bit(digit);
                if !is_repeat {
                    continue;
                }
                let house = &primitives.houses[usize::from(number)];
                let earlier = house.cells.iter().map(|&c| usize::from(c)).filter(|&c| c < second);
                for first in earlier.filter(|&first| values[first] == digit) {
                    if primitives.shared_house(first, second) == Some(number) {
                        let cells = [first, second].map(|cell| shape.cell(cell));
                        self.found.push(Conflict::in_house(house.house, cells, digit));
                    }
                }
            }
        }
    }

    fn restrictions(&mut self) {
        for rule in self.primitives.restrictions.chunk_by(|a, b| a.source == b.source) {
            let unfillable = rule.iter().filter(|one| one.allowed == 0).map(|one| one.cell);
            if unfillable.clone().all(|cell| self.is_filled(cell)) {
                self.report(rule[0].source, unfillable);
            }
            for one in rule.iter().filter(|one| one.allowed != 0) {
                if symbol_bit(self.value(one.cell)) & !one.allowed != 0 {
                    self.report(one.source, [one.cell]);
                }
            }
        }
    }

    fn differences(&mut self) {
        for difference in &self.primitives.differences {
            let [first, second] = difference.cells.map(|cell| self.value(cell));
            if first == second && first != 0 {
                self.report(difference.source, difference.cells);
            }
        }
    }

    fn relations(&mut self, candidates: &[u32]) {
        for rule in self.primitives.relations.chunk_by(|a, b| a.source == b.source) {
            let source = rule[0].source;
            let found_before = self.found.len();
            for relation in rule {
                let [first, second] = relation.cells.map(|cell| self.value(cell));
                let partners = &self.primitives.table(relation)[0];
                if first != 0 && symbol_bit(second) & !partners[usize::from(first - 1)] != 0 {
                    self.report(source, relation.cells);
                }
            }
            let cells = || rule.iter().flat_map(|relation| relation.cells);
            if cells().any(|cell| self.is_filled(cell))
                && cells().any(|cell| !self.is_filled(cell))
                && !self.shape.constraints()[usize::from(source)].is_global()
            {
                self.across_gaps(rule, found_before, candidates.to_vec());
            }
        }
    }

    /// Reports cells that leave an empty one no digit, as 5 and 6 do around a gap in a thermometer.
    /// The cells of the conflicts from `reported` on count as empty.
    fn across_gaps(&mut self, rule: &[Relation], mut reported: usize, mut candidates: Vec<u32>) {
        let primitives = self.primitives;
        let all = primitives.all_symbols();
        let is_feasible = |candidates: &[u32]| primitives.narrow(rule, &mut candidates.to_vec());
        loop {
            for cell in self.found[reported..].iter().flat_map(Conflict::cells) {
                candidates[self.shape.index(cell)] = all;
            }
            reported = self.found.len();
            if is_feasible(&candidates) {
                return;
            }
            // Each cell is emptied if the rule stays broken without it.
            let mut suspects: Vec<u16> = rule.iter().flat_map(|relation| relation.cells).collect();
            suspects.sort_unstable();
            suspects.dedup();
            let mut fewest = candidates.clone();
            suspects.retain(|&cell| {
                let own = std::mem::replace(&mut fewest[usize::from(cell)], all);
                let is_needed = own != all && is_feasible(&fewest);
                if is_needed {
                    fewest[usize::from(cell)] = own;
                }
                is_needed
            });
            if suspects.is_empty() {
                return;
            }
            self.report(rule[0].source, suspects);
        }
    }

    fn groups_sums_and_lines(&mut self, candidates: &[u32]) {
        let primitives = self.primitives;
        for group in &primitives.groups {
            let cells = group.cells.iter().copied();
            self.judge(group.source, cells, candidates, |sets| group.is_feasible(sets));
        }
        for sum in &primitives.sums {
            let cells = sum.terms.iter().map(|&(cell, _)| cell);
            self.judge(sum.source, cells, candidates, |sets| sum.is_feasible(sets));
        }
        for line in &primitives.automata {
            let cells = line.cells.iter().copied();
            self.judge(line.source, cells, candidates, |sets| line.is_feasible(sets));
        }
    }

    fn judge(
        &mut self,
        source: Source,
        cells: impl Iterator<Item = u16> + Clone,
        candidates: &[u32],
        is_feasible: impl Fn(&[u32]) -> bool,
    ) {
        if !cells.clone().any(|cell| self.is_filled(cell)) || is_feasible(candidates) {
            return;
        }
        let is_full = cells.clone().all(|cell| self.is_filled(cell));
        if is_full || is_feasible(&vec![self.primitives.all_symbols(); candidates.len()]) {
            self.report(source, cells);
        }
    }
}
