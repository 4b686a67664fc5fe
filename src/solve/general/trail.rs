//! What is assumed and what follows: the assignment, and exactly-one propagation on bit masks.

use super::cover::{Cover, Seat};
use super::literal::{Literal, Origin, Reason, Truth};
use crate::model::MAX_SIZE;
use crate::model::sets::bits;
use crate::{Result, memory};

/// A group's state has a bit for each member that is not struck out, and their count above those.
const COUNT_SHIFT: usize = MAX_SIZE;
const ONE: u32 = 1 << COUNT_SHIFT;
/// Set in the state of a group that has its candidate, so that it does not look like a single.
const FILLED: u32 = 1 << 31;

pub(super) struct Trail {
    pub(super) cover: Cover,
    /// Each group's state.
    alive: Vec<u32>,
    truth: Vec<Truth>,
    pub(super) origins: Vec<Origin>,
    /// The true literals, oldest first.
    pub(super) literals: Vec<Literal>,
    /// Where in `literals` each level above 0 starts, with its decision.
    level_starts: Vec<u32>,
    /// A queue of groups that are down to one member or none.
    urgent: Vec<u16>,
    urgent_start: usize,
    urgent_end: usize,
}

impl Trail {
    pub(super) fn new(cover: Cover) -> Result<Self> {
        let (candidates, groups) = (cover.candidates(), cover.groups());
        let mut alive = memory::with_capacity(groups)?;
        alive.extend(
            cover.starts.windows(2).map(|ends| ends[1] - ends[0]).map(|n| n * ONE + (1 << n) - 1),
        );
        // A group joins at one member and again at none, and one more slot is written ahead.
        let mut urgent = memory::filled(0, 2 * groups + 1)?;
        let mut urgent_end = 0;
        for (group, &members) in alive.iter().enumerate() {
            urgent[urgent_end] = group as u16;
            urgent_end += usize::from(members < 2 * ONE);
        }
        Ok(Self {
            cover,
            alive,
            truth: memory::filled(Truth::Open, 2 * candidates)?,
            origins: memory::filled(Origin { level: 0, reason: Reason::Decision }, candidates)?,
            literals: memory::with_capacity(candidates)?,
            level_starts: memory::with_capacity(candidates)?,
            urgent,
            urgent_start: 0,
            urgent_end,
        })
    }

    #[inline]
    pub(super) fn truth(&self, literal: Literal) -> Truth {
        self.truth[literal.index()]
    }

    /// A bit for each open member of `group`.
    #[inline]
    pub(super) fn open_members(&self, group: usize) -> u32 {
        let alive = self.alive[group];
        if alive & FILLED == 0 { alive % ONE } else { 0 }
    }

    /// The open group with the most weight for the square of its size. Weights are above 0.
    pub(super) fn tightest_group(&self, weights: &[f32]) -> usize {
        // Positive floats are ordered as their bits are, so the group's number can ride in the
        // lowest of them, and the whole scan is one maximum, which is done in vectors.
        const NUMBER: u32 = 0xfff;
        let keys = self.alive.iter().zip(weights).enumerate().map(|(group, (&state, &weight))| {
            let size = (state >> COUNT_SHIFT) as i32 as f32;
            let score = (weight / (size * size)).to_bits();
            (state & FILLED | (score | NUMBER) ^ group as u32) as i32
        });
        (!keys.fold(0, i32::max) as u32 & NUMBER) as usize
    }

    /// Whether every candidate is settled.
    pub(super) fn is_full(&self) -> bool {
        self.literals.len() == self.origins.len()
    }

    /// The number of decisions in force.
    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    /// The decision that opened `level`.
    pub(super) fn decision(&self, level: u32) -> Literal {
        self.literals[self.level_starts[level as usize - 1] as usize]
    }

    /// Opens a level by assuming an open literal.
    pub(super) fn decide(&mut self, literal: Literal) {
        self.level_starts.push(self.literals.len() as u32);
        self.assign(literal, Reason::Decision);
    }

    /// Makes an open literal true. A placed candidate strikes out its rivals at once, so no group
    /// ever holds two.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.record(literal, reason);
        let candidate = literal.candidate();
        if !literal.is_placed() {
            return self.leave_groups(candidate);
        }
        let seats = self.cover.seats[candidate];
        seats.each(|seat| self.alive[usize::from(seat.group)] |= FILLED);
        for Seat { group, position } in seats.iter() {
            let start = self.cover.starts[usize::from(group)] as usize;
            for position in bits((self.alive[usize::from(group)] % ONE) ^ (1 << position)) {
                let rival = self.cover.members[start + position];
                self.record(Literal::struck(rival), Reason::Rival(candidate as u32));
                self.leave_groups(rival.into());
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.index()] = Truth::True;
        self.truth[(!literal).index()] = Truth::False;
        self.origins[literal.candidate()] = Origin { level: self.level(), reason };
        self.literals.push(literal);
    }

    #[inline(always)]
    fn leave_groups(&mut self, candidate: usize) {
        let (alive, urgent) = (&mut self.alive[..], &mut self.urgent[..]);
        let mut urgent_end = self.urgent_end;
        self.cover.seats[candidate].each(|Seat { group, position }| {
            let left = alive[usize::from(group)] - ONE - (1 << position);
            alive[usize::from(group)] = left;
            // Without a branch, which would be hard to predict.
            urgent[urgent_end] = group;
            urgent_end += usize::from(left < 2 * ONE);
        });
        self.urgent_end = urgent_end;
    }

    /// Places the last member of each group, until none is left or a group is found empty.
    pub(super) fn place_singles(&mut self) -> Result<(), Reason> {
        while self.urgent_start < self.urgent_end {
            let group = usize::from(self.urgent[self.urgent_start]);
            self.urgent_start += 1;
            let (alive, reason) = (self.alive[group], Reason::Group(group as u32));
            if alive == 0 {
                return Err(reason);
            }
            if alive & FILLED == 0 {
                let seat = self.cover.starts[group] + alive.trailing_zeros();
                self.assign(Literal::placed(self.cover.members[seat as usize]), reason);
            }
        }
        (self.urgent_start, self.urgent_end) = (0, 0);
        Ok(())
    }

    /// Takes back the levels above `level`.
    pub(super) fn undo(&mut self, level: u32) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        let (alive, truth) = (&mut self.alive[..], &mut self.truth[..]);
        for &literal in &self.literals[start as usize..] {
            truth[literal.index()] = Truth::Open;
            truth[(!literal).index()] = Truth::Open;
            let (bit, count) = if literal.is_placed() { (0, FILLED) } else { (1, ONE) };
            self.cover.seats[literal.candidate()].each(|Seat { group, position }| {
                let state = &mut alive[usize::from(group)];
                *state = state.wrapping_add(bit << position | count);
            });
        }
        self.literals.truncate(start as usize);
        self.level_starts.truncate(level as usize);
        (self.urgent_start, self.urgent_end) = (0, 0);
    }
}
