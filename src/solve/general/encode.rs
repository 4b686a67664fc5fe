//! Rules that are not houses, written as clauses over the candidates of a cover.

use std::ops::Not;

use super::clauses::Clauses;
use super::leftovers::Leftovers;
use super::literal::{Candidate, Literal};
use super::trail::Trail;
use crate::model::Result;
use crate::model::primitives::Primitives;
use crate::model::sets::bits;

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
            let [one, other] = relation.cells;
            for ([from, to], allowed) in
                [[one, other], [other, one]].iter().zip(primitives.table(relation))
            {
                for (symbol, &partners) in allowed[..self.size].iter().enumerate() {
                    self.write([(*from, symbol)], bits(partners).map(|partner| (*to, partner)))?;
                }
            }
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
        self.clause.clear();
        let premises = premises.into_iter().map(|placement| (placement, false));
        for ((cell, symbol), holds) in premises.chain(conclusions.into_iter().map(|p| (p, true))) {
            let claim = self.claim(cell.into(), symbol);
            match if holds { claim } else { !claim } {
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
