//! What is assumed and what follows: the assignment, and exactly-one propagation on bit masks.

use super::cover::{Cover, Membership};
use super::literal::{Candidate, Literal, Origin, Reason, Truth};
use crate::memory;
use crate::model::sets::bits;
use crate::model::{MAX_SIZE, Result};

/// A group's state has a bit for each member that is not eliminated, and their count above those.
const COUNT_SHIFT: usize = MAX_SIZE;
const ONE: u32 = 1 << COUNT_SHIFT;
/// Set in the state of a group that has its candidate, so that it does not look like a single.
const FILLED: u32 = 1 << 31;

pub(super) struct Trail {
    pub(super) cover: Cover,
    /// Each group's state.
    states: Vec<u32>,
    /// For each candidate, the truth of its two literals.
    truth: Vec<[Truth; 2]>,
    pub(super) origins: Vec<Origin>,
    /// The true literals, oldest first.
    pub(super) literals: Vec<Literal>,
    /// Where in `literals` each level above 0 starts, with its decision.
    level_starts: Vec<u32>,
    /// The groups that are down to one member or none.
    queue: Vec<u16>,
    queue_start: usize,
    queue_end: usize,
}

impl Trail {
    pub(super) fn new(cover: Cover) -> Result<Self> {
        let candidates = cover.candidates();
        let groups = cover.groups();
        let mut states = memory::with_capacity(groups)?;
        states.extend(
            cover.starts.windows(2).map(|ends| ends[1] - ends[0]).map(|n| n * ONE + (1 << n) - 1),
        );
        // A group joins at one member and again at none, and one more slot is written ahead.
        let mut queue = memory::filled(0, 2 * groups + 1)?;
        let mut queue_end = 0;
        for (group, &members) in states.iter().enumerate() {
            queue[queue_end] = group as u16;
            queue_end += usize::from(members < 2 * ONE);
        }
        Ok(Self {
            cover,
            states,
            truth: memory::filled([Truth::Open; 2], candidates)?,
            origins: memory::filled(Origin { level: 0, reason: Reason::Decision }, candidates)?,
            literals: memory::with_capacity(candidates)?,
            level_starts: memory::with_capacity(candidates)?,
            queue,
            queue_start: 0,
            queue_end,
        })
    }

    #[inline]
    pub(super) fn truth(&self, literal: Literal) -> Truth {
        self.truth.as_flattened()[literal.index()]
    }

    /// A bit for each open member of `group`.
    #[inline]
    pub(super) fn open_members(&self, group: usize) -> u32 {
        let state = self.states[group];
        if state & FILLED == 0 { state % ONE } else { 0 }
    }

    /// The member of a group in which all others are eliminated.
    #[inline]
    pub(super) fn last_member(&self, group: usize) -> Candidate {
        let position = self.states[group].trailing_zeros();
        self.cover.members[(self.cover.starts[group] + position) as usize]
    }

    /// The cells' candidates that are neither placed nor eliminated.
    pub(super) fn open_candidates(&self) -> impl Iterator<Item = Candidate> {
        let candidates = 0..self.cover.placements.len() as Candidate;
        candidates.filter(|&candidate| self.truth(Literal::placed(candidate)) == Truth::Open)
    }

    /// The open group with the most weight for the square of its size. Weights are above 0.
    pub(super) fn tightest_group(&self, weights: &[f32]) -> usize {
        // Positive floats are ordered as their bits are, so the group's number can ride in the
        // lowest of them, and the whole scan is one maximum, which is done in vectors.
        let number_mask = (weights.len().next_power_of_two() as u32 - 1).max(0xfff);
        let keys = self.states.iter().zip(weights).enumerate().map(|(group, (&state, &weight))| {
            let size = (state >> COUNT_SHIFT) as i32 as f32;
            let score = (weight / (size * size)).to_bits();
            (state & FILLED | (score | number_mask) ^ group as u32) as i32
        });
        (!keys.fold(0, i32::max) as u32 & number_mask) as usize
    }

    /// Whether every candidate is settled.
    pub(super) fn is_complete(&self) -> bool {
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

    /// Makes an open literal true. A placed candidate eliminates its peers at once, so no group
    /// ever holds two.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let cover = &self.cover;
        let mut writer = Writer {
            level: self.level(),
            states: &mut self.states,
            truth: &mut self.truth,
            origins: &mut self.origins,
            literals: &mut self.literals,
            queue: &mut self.queue,
            queue_end: self.queue_end,
        };
        let candidate = literal.candidate();
        writer.record(literal, reason);
        if literal.is_placed() {
            cover.for_each_group(candidate, |Membership { group, .. }| {
                writer.states[usize::from(group)] |= FILLED;
            });
            cover.for_each_group(
                candidate,
                #[inline(always)]
                |Membership { group, position }| {
                    let start = cover.starts[usize::from(group)] as usize;
                    for position in
                        bits((writer.states[usize::from(group)] % ONE) ^ (1 << position))
                    {
                        let peer = cover.members[start + position];
                        writer.record(Literal::eliminated(peer), Reason::Peer(candidate as u32));
                        writer.leave_groups(peer.into(), cover);
                    }
                },
            );
        } else {
            writer.leave_groups(candidate, cover);
        }
        self.queue_end = writer.queue_end;
    }

    /// Places the last member of each group, until none is left or a group is found empty.
    pub(super) fn place_singles(&mut self) -> Result<(), Reason> {
        while self.queue_start < self.queue_end {
            let group = usize::from(self.queue[self.queue_start]);
            self.queue_start += 1;
            let state = self.states[group];
            let reason = Reason::Group(group as u32);
            if state == 0 {
                return Err(reason);
            }
            if state & FILLED == 0 {
                self.assign(Literal::placed(self.last_member(group)), reason);
            }
        }
        (self.queue_start, self.queue_end) = (0, 0);
        Ok(())
    }

    /// Takes back the levels above `level`.
    pub(super) fn backtrack(&mut self, level: u32) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        let states = &mut self.states[..];
        let truth = &mut self.truth[..];
        for &literal in &self.literals[start as usize..] {
            truth[literal.candidate()] = [Truth::Open; 2];
            let (bit, count) = if literal.is_placed() { (0, FILLED) } else { (1, ONE) };
            self.cover.for_each_group(literal.candidate(), |Membership { group, position }| {
                let state = &mut states[usize::from(group)];
                *state = state.wrapping_add(bit << position | count);
            });
        }
        self.literals.truncate(start as usize);
        self.level_starts.truncate(level as usize);
        (self.queue_start, self.queue_end) = (0, 0);
    }
}

/// What an assignment changes in a [`Trail`], as slices that can stay in registers.
struct Writer<'a> {
    level: u32,
    states: &'a mut [u32],
    truth: &'a mut [[Truth; 2]],
    origins: &'a mut [Origin],
    literals: &'a mut Vec<Literal>,
    queue: &'a mut [u16],
    queue_end: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn record(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.candidate()] = if literal.is_placed() {
            [Truth::True, Truth::False]
        } else {
            [Truth::False, Truth::True]
        };
        self.origins[literal.candidate()] = Origin { level: self.level, reason };
        self.literals.push(literal);
    }

    #[inline(always)]
    fn leave_groups(&mut self, candidate: usize, cover: &Cover) {
        cover.for_each_group(candidate, |Membership { group, position }| {
            let left = self.states[usize::from(group)] - ONE - (1 << position);
            self.states[usize::from(group)] = left;
            // Without a branch, which would be hard to predict.
            self.queue[self.queue_end] = group;
            self.queue_end += usize::from(left < 2 * ONE);
        });
    }
}
