//! Rules that are not houses, written as clauses over the candidates of a cover.

use std::ops::Not;

use arrayvec::ArrayVec;

use super::clauses::Clauses;
use super::leftovers::Leftovers;
use super::literal::{Candidate, Literal};
use super::trail::Trail;
use crate::model::primitives::{Group, Primitives};
use crate::model::sets::bits;
use crate::model::{MAX_SIZE, Result};

/// The longest clause about cells: a premise, and the symbols of a cell or the cells of a leftover.
const MAX_CLAIMS: usize = 1 + MAX_SIZE;

/// With more groups than this, the literals of their digit sets might not fit in 16 bits.
const MAX_ENCODED_GROUPS: usize = 1024;

/// Whether the digit sets of `group`, which is one of `primitives`, are few enough to be candidates.
pub(super) fn is_encoded(group: &Group, primitives: &Primitives) -> bool {
    group.sets.len() <= MAX_SIZE && primitives.groups.len() <= MAX_ENCODED_GROUPS
}

/// Writes clauses, less what the filled cells settle.
pub(super) struct Encoder<'a> {
    size: usize,
    /// The board that the cover is of.
    values: &'a [u8],
    /// For each cell, its first candidate and the set of its candidates' symbols.
    candidates: Vec<(Candidate, u32)>,
    clause: Vec<Literal>,
    trail: &'a mut Trail,
    clauses: &'a mut Clauses,
    /// Whether some clause was found to be false.
    pub(super) has_failed: bool,
}

/// A claim about a symbol in a cell, which may have been settled before the cover was made.
#[derive(Clone, Copy)]
enum Claim {
    Settled(bool),
    Open(Literal),
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Settled(holds) => Self::Settled(!holds),
            Self::Open(literal) => Self::Open(!literal),
        }
    }
}

impl<'a> Encoder<'a> {
    pub(super) fn new(values: &'a [u8], trail: &'a mut Trail, clauses: &'a mut Clauses) -> Self {
        let mut candidates = vec![(0, 0); values.len()];
        for (candidate, placement) in trail.cover.placements.iter().enumerate().rev() {
            let (first, symbols) = &mut candidates[usize::from(placement.cell)];
            *first = candidate as Candidate;
            *symbols |= 1 << (placement.value - 1);
        }
        Self {
            size: values.len().isqrt(),
            values,
            candidates,
            clause: Vec::new(),
            trail,
            clauses,
            has_failed: false,
        }
    }

    /// Writes the differences and the relations.
    pub(super) fn pairs(&mut self, primitives: &Primitives) -> Result<()> {
        for difference in &primitives.differences {
            let [one, other] = difference.cells;
            for symbol in 0..self.size {
                self.write([(one, symbol), (other, symbol)], [])?;
            }
        }
        // A symbol needs a partner in the other cell, so it goes as soon as its last partner does.
        for relation in &primitives.relations {
            for (from, to, allowed) in primitives.arcs(relation) {
                let [from, to] = [from, to].map(|cell| cell as u16);
                for (symbol, &partners) in allowed[..self.size].iter().enumerate() {
                    self.write([(from, symbol)], bits(partners).map(|partner| (to, partner)))?;
                }
            }
        }
        Ok(())
    }

    /// Writes that a digit in a group needs one of the sets that have it, and that a set needs each
    /// of its digits in some cell.
    pub(super) fn groups(&mut self, primitives: &Primitives) -> Result<()> {
        let mut first_set = self.trail.cover.placements.len() as Candidate;
        for group in primitives.groups.iter().filter(|group| is_encoded(group, primitives)) {
            for symbol in 0..self.size {
                let places: Vec<_> =
                    group.cells.iter().map(|&c| self.claim(c.into(), symbol)).collect();
                let sets =
                    (first_set..).zip(group.sets.iter()).filter(|(_, set)| *set >> symbol & 1 != 0);
                let sets: Vec<_> = sets.map(|(set, _)| Claim::Open(Literal::placed(set))).collect();
                for (premises, conclusions) in [(&places, &sets), (&sets, &places)] {
                    for &premise in premises {
                        self.write_any(conclusions.iter().copied().chain([!premise]))?;
                    }
                }
            }
            first_set += group.sets.len() as Candidate;
        }
        Ok(())
    }

    /// Writes that a symbol on either side is also on the other.
    pub(super) fn leftovers(&mut self, [one, other]: &Leftovers) -> Result<()> {
        for (from, to) in [(one, other), (other, one)] {
            for &cell in from {
                for symbol in 0..self.size {
                    self.write([(cell, symbol)], to.iter().map(|&cell| (cell, symbol)))?;
                }
            }
        }
        Ok(())
    }

    /// Writes that if all `premises` hold, so does one of the `conclusions`. Each is a cell and a
    /// symbol in it.
    fn write(
        &mut self,
        premises: impl IntoIterator<Item = (u16, usize)>,
        conclusions: impl IntoIterator<Item = (u16, usize)>,
    ) -> Result<()> {
        let claim = |(cell, symbol): (u16, usize)| self.claim(cell.into(), symbol);
        let denials = premises.into_iter().map(|premise| !claim(premise));
        let claims: ArrayVec<_, MAX_CLAIMS> =
            denials.chain(conclusions.into_iter().map(claim)).collect();
        self.write_any(claims)
    }

    /// Writes that one of `claims` holds.
    fn write_any(&mut self, claims: impl IntoIterator<Item = Claim>) -> Result<()> {
        self.clause.clear();
        for claim in claims {
            match claim {
                Claim::Settled(true) => return Ok(()),
                Claim::Settled(false) => {}
                Claim::Open(literal) => self.clause.push(literal),
            }
        }
        self.has_failed |= !self.clauses.require(&self.clause, self.trail)?;
        Ok(())
    }

    fn claim(&self, cell: usize, symbol: usize) -> Claim {
        let (first, symbols) = self.candidates[cell];
        if symbols >> symbol & 1 == 0 {
            return Claim::Settled(usize::from(self.values[cell]) == symbol + 1);
        }
        let lower = symbols & ((1 << symbol) - 1);
        Claim::Open(Literal::placed(first + lower.count_ones() as Candidate))
    }
}
