//! Whether a primitive can still be met, when each cell may hold only its `candidates`, which are
//! sets of symbols. "No" is always right. So is "yes", once each of its cells has one candidate.

use super::kinds::{Automaton, Group, Primitives, Relation, Sum, partners_of};
use super::machine::Machine;
use crate::model::sets::bits;

impl Group {
    pub(crate) fn is_feasible(&self, candidates: &[u32]) -> bool {
        let of_cells = self.cells.iter().map(|&cell| candidates[usize::from(cell)]);
        let anywhere = of_cells.clone().fold(0, |union, own| union | own);
        let mut sets = self.sets.iter().map(|&set| u32::from(set));
        sets.any(|set| set & !anywhere == 0 && of_cells.clone().all(|own| own & set != 0))
    }
}

impl Sum {
    /// Each cell must have a candidate.
    pub(crate) fn is_feasible(&self, candidates: &[u32]) -> bool {
        let mut least = 0;
        let mut most = 0;
        for &(cell, weight) in &self.terms {
            let own = candidates[usize::from(cell)];
            let [low, high] = [own.trailing_zeros(), own.ilog2()].map(|s| weight * (s as i32 + 1));
            least += low.min(high);
            most += low.max(high);
        }
        (least..=most).contains(&self.total)
    }
}

impl Automaton {
    pub(crate) fn is_feasible(&self, candidates: &[u32]) -> bool {
        let mut states = vec![0];
        let mut is_reached = vec![false; self.machine.state_count()];
        for &cell in &self.cells {
            is_reached.fill(false);
            for state in std::mem::take(&mut states) {
                let next_states = self.machine.next_states(state);
                for next in bits(candidates[usize::from(cell)]).map(|symbol| next_states[symbol]) {
                    if next != Machine::DEAD && !is_reached[usize::from(next)] {
                        is_reached[usize::from(next)] = true;
                        states.push(next.into());
                    }
                }
            }
        }
        states.into_iter().any(|state| self.machine.accepts[state])
    }
}

impl Primitives {
    /// Removes the candidates that have no partner in one of `relations`, until all have. False if
    /// that empties a cell.
    pub(crate) fn narrow(&self, relations: &[Relation], candidates: &mut [u32]) -> bool {
        loop {
            let mut is_settled = true;
            for relation in relations {
                for (from, to, partners) in self.arcs(relation) {
                    let supported = partners_of(partners, candidates[from]);
                    is_settled &= candidates[to] & !supported == 0;
                    candidates[to] &= supported;
                    if candidates[to] == 0 {
                        return false;
                    }
                }
            }
            if is_settled {
                return true;
            }
        }
    }
}
