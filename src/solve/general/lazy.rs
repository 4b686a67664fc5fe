//! The rules that would take too many clauses: sums, automata, and groups with many digit sets.
//!
//! They are only checked. One that fails gives a clause, which is learned from like any other.

use super::encode::is_encoded;
use super::literal::{Candidate, Literal, Placement, Truth};
use super::trail::Trail;
use crate::model::primitives::Primitives;
use crate::model::symbol_bit;

pub(super) fn has_any(primitives: &Primitives) -> bool {
    !(primitives.sums.is_empty()
        && primitives.automata.is_empty()
        && primitives.groups.iter().all(|group| is_encoded(group, primitives)))
}

/// If some such rule cannot be met, a clause that says why. All of its literals are false.
/// `values` has the cells that were filled before the cover was made.
pub(super) fn broken_clause(
    primitives: &Primitives,
    values: &[u8],
    trail: &Trail,
) -> Option<Vec<Literal>> {
    let mut check = Check::new(values, trail);
    for group in primitives.groups.iter().filter(|group| !is_encoded(group, primitives)) {
        if !group.is_feasible(&check.left) {
            return Some(
                check.explain(group.cells.iter().copied(), |left| group.is_feasible(left)),
            );
        }
    }
    if let Some(sum) = primitives.sums.iter().find(|sum| !sum.is_feasible(&check.left)) {
        let cells = sum.terms.iter().map(|&(cell, _)| cell);
        return Some(check.explain(cells, |left| sum.is_feasible(left)));
    }
    let line = primitives.automata.iter().find(|line| !line.is_feasible(&check.left))?;
    Some(check.explain(line.cells.iter().copied(), |left| line.is_feasible(left)))
}

struct Check<'a> {
    trail: &'a Trail,
    /// For each cell, the symbols that are not eliminated.
    left: Vec<u32>,
    /// For each cell, its candidates in the cover.
    candidates: Vec<&'a [Candidate]>,
}

impl<'a> Check<'a> {
    fn new(values: &[u8], trail: &'a Trail) -> Self {
        let left = values.iter().map(|&value| symbol_bit(value)).collect();
        let mut check = Self { trail, left, candidates: vec![&[]; values.len()] };
        for members in (0..trail.cover.cells).map(|group| trail.cover.members(group)) {
            let is_left = |&&member: &&_| trail.truth(Literal::placed(member)) != Truth::False;
            let cell = usize::from(check.placement(members[0]).cell);
            check.left[cell] = members.iter().filter(is_left).map(|&left| check.bit(left)).sum();
            check.candidates[cell] = members;
        }
        check
    }

    fn placement(&self, candidate: Candidate) -> Placement {
        self.trail.cover.placements[usize::from(candidate)]
    }

    fn bit(&self, candidate: Candidate) -> u32 {
        symbol_bit(self.placement(candidate).value)
    }

    /// Puts back each eliminated candidate of `cells` that does not make the rule feasible. One of
    /// the others must be placed.
    fn explain(
        &mut self,
        cells: impl Iterator<Item = u16>,
        is_feasible: impl Fn(&[u32]) -> bool,
    ) -> Vec<Literal> {
        let mut clause = Vec::new();
        for cell in cells.map(usize::from) {
            for &candidate in std::mem::take(&mut self.candidates[cell]) {
                let before = self.left[cell];
                self.left[cell] |= self.bit(candidate);
                if self.left[cell] != before && is_feasible(&self.left) {
                    self.left[cell] = before;
                    clause.push(Literal::placed(candidate));
                }
            }
        }
        clause
    }
}
