//! Runs the propagators until none has more to say.
//!
//! A propagator writes its cells' masks whether they change or not, which spares it branches. One
//! pass in vectors then finds the cells that did change, and those wake the next propagators.

use super::bands;
use super::digits::is_single;
use super::masks::{CellSet, Masks, SMALL};
use super::network::{Agenda, Kind, Network};
use crate::model::Digits;
use crate::model::sets::bits;

/// What could not be met.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Cell(u8),
    Pair(u8, u8),
    Propagator(Kind, usize),
}

impl Network<'_> {
    /// Draws all that follows from the cells in which `masks` differ from `seen`.
    pub(super) fn propagate<const V: usize>(
        &mut self,
        masks: &mut Masks,
        seen: &mut Masks,
    ) -> Result<(), Failure> {
        let mut agenda = Agenda::default();
        // The other houses in which to look for locked candidates, which cost most and so come last.
        let mut changed_houses = 0;
        loop {
            for cell in self.settle::<V>(masks, seen)?.iter() {
                agenda.iter_mut().zip(self.watchers[cell]).for_each(|(word, woken)| *word |= woken);
            }
            let [groups, houses, sums, automata] = &mut agenda;
            changed_houses |= *houses & !self.houses_in_bands;
            if *groups != 0 {
                self.run::<V>(Kind::Group, groups, masks)?;
            } else if *sums != 0 {
                self.run::<V>(Kind::Sum, sums, masks)?;
            } else if *houses & self.houses_in_bands != 0 {
                *houses &= !self.houses_in_bands;
                let narrow = if V == SMALL { bands::narrow::<3> } else { bands::narrow::<4> };
                narrow(masks).map_err(|house| Failure::Propagator(Kind::House, house))?;
            } else if *houses != 0 {
                self.run::<V>(Kind::House, houses, masks)?;
            } else if *automata != 0 {
                self.run::<V>(Kind::Automaton, automata, masks)?;
            } else if changed_houses != 0 {
                for number in numbers(std::mem::take(&mut changed_houses), self.houses.len()) {
                    masks.eliminate_locked::<V>(self.all_digits, &self.houses[number], &self.peers);
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Follows up naked singles and pairs, which cost least. Gives the cells that have changed.
    #[inline(always)]
    fn settle<const V: usize>(
        &self,
        masks: &mut Masks,
        seen: &mut Masks,
    ) -> Result<CellSet, Failure> {
        let mut changed = CellSet::default();
        loop {
            let changes = masks.changes::<V>(seen);
            changed |= changes.cells;
            let paired = changes.cells & self.pairs.cells;
            if (changes.filled | paired).is_empty() {
                return Ok(changed);
            }
            for cell in changes.filled.iter() {
                if masks[cell] == 0 {
                    return Err(Failure::Cell(cell));
                }
                masks.eliminate::<V>(masks[cell], &self.peers[cell]);
            }
            for cell in paired.iter() {
                self.pairs.narrow_from(cell, masks).map_err(|other| Failure::Pair(cell, other))?;
            }
        }
    }

    /// Runs the propagators of one kind that are `woken`.
    #[inline(always)]
    fn run<const V: usize>(
        &mut self,
        kind: Kind,
        woken: &mut u64,
        masks: &mut Masks,
    ) -> Result<(), Failure> {
        for number in numbers(std::mem::take(woken), self.count(kind)) {
            self.narrow::<V>(kind, number, masks).ok_or(Failure::Propagator(kind, number))?;
        }
        Ok(())
    }

    /// Runs one propagator. Gives `None` if it cannot be met.
    #[inline(always)]
    fn narrow<const V: usize>(
        &mut self,
        kind: Kind,
        number: usize,
        masks: &mut Masks,
    ) -> Option<()> {
        let peers = &self.peers;
        let require = |digits: Digits, cells: &[u8], masks: &mut Masks| {
            if digits & !masks.placed(cells) != 0 {
                masks.eliminate_locked::<V>(digits, cells, peers);
            }
        };
        match kind {
            Kind::Group => {
                let group = &self.groups[number];
                require(group.narrow(masks)?, &group.cells, masks);
            }
            Kind::House => place_hidden_singles(&self.houses[number], self.all_digits, masks)?,
            Kind::Sum => {
                self.sums[number].narrow(masks, peers)?;
                for clique in self.sums[number].cliques.iter().filter(|clique| clique.required != 0)
                {
                    require(clique.required, &clique.cells, masks);
                }
            }
            Kind::Automaton => self.paths.narrow(&self.automata[number], masks)?,
        }
        Some(())
    }
}

/// The numbers below `count` that a word of an [`Agenda`] stands for.
#[inline(always)]
fn numbers(word: u64, count: usize) -> impl Iterator<Item = usize> {
    bits(word).flat_map(move |bit| (bit..count).step_by(64))
}

#[inline(always)]
fn place_hidden_singles(house: &[u8], all_digits: Digits, masks: &mut Masks) -> Option<()> {
    let mut once = 0;
    let mut twice = 0;
    for &cell in house {
        twice |= once & masks[cell];
        once |= masks[cell];
    }
    let hidden = once & !twice & !masks.placed(house);
    if hidden != 0 {
        for &cell in house {
            let digit = masks[cell] & hidden;
            if !is_single(digit) {
                return None;
            }
            masks[cell] = if digit == 0 { masks[cell] } else { digit };
        }
    }
    (once == all_digits).then_some(())
}
