//! Which candidate to try next: the likeliest one of the group that has caused most trouble.
//!
//! Likelihood comes from belief propagation. Each group tells each member how much weight its other
//! members have, and a candidate's odds are divided by what its groups tell it. Only the four basic
//! operations are used, which round alike on every CPU.

use super::cover::{Candidate, Placement};
use super::literal::{Literal, Reason, Truth};
use super::trail::Trail;
use crate::model::MAX_SIZE;
use crate::model::sets::bits;
use crate::run::Watch;
use crate::{Result, memory};

/// How much more each conflict counts than the one before.
const BLAME_GROWTH: f32 = 1.05;
/// Blame is kept between this and its inverse, far from the ends of a float's range.
const MOST_BLAME: f32 = 1e15;

/// How often the beliefs go round all groups at a time.
const SWEEPS: usize = 8;
/// The share of a message that stays when it is renewed. Without it, beliefs swing to and fro.
const INERTIA: f32 = 0.3;
/// The share of a group's weight that counts against even its favourite.
const DOUBT: f32 = 0.001;
/// A message is kept between this and its inverse, so that a product of six is in range.
const MOST_MESSAGE: f32 = 1e5;

pub(super) struct Guesser {
    /// For each group, its part in conflicts, of which the recent ones count most.
    blame: Vec<f32>,
    /// What the next conflict counts.
    next_blame: f32,
    /// For each candidate, the odds that it is in a solution.
    odds: Vec<f32>,
    /// For each member of each group, the weight of the others. Empty until it is needed.
    messages: Vec<f32>,
}

impl Guesser {
    pub(super) fn new(trail: &Trail) -> Result<Self> {
        let odds = memory::filled(1.0, trail.cover.candidates())?;
        let blame = memory::filled(0.001, trail.cover.groups())?;
        Ok(Self { blame, next_blame: 1.0, odds, messages: Vec::new() })
    }

    pub(super) fn set_odds(&mut self, trail: &Trail, mut odds_of: impl FnMut(&Placement) -> f32) {
        self.odds
            .iter_mut()
            .zip(&trail.cover.placements)
            .for_each(|(odds, at)| *odds = odds_of(at));
    }

    /// The next decision. Some group must be open, and none down to one member.
    pub(super) fn choose(&self, trail: &Trail) -> Literal {
        // Until something goes wrong, the cells alone are choice enough, and are a quarter to scan.
        let groups = if self.next_blame == 1.0 { trail.cover.cells } else { self.blame.len() };
        let group = trail.tightest_group(&self.blame[..groups]);
        let members = trail.cover.members(group);
        let open = bits(trail.open_members(group)).map(|position| members[position]);
        let likeliest = open.max_by_key(|&candidate| self.odds[usize::from(candidate)].to_bits());
        Literal::placed(likeliest.expect("an open group has members"))
    }

    /// Blames the group that failed, and those of each placed candidate that led to it.
    pub(super) fn blame(&mut self, conflict: Reason, involved: &[Candidate], trail: &Trail) {
        if let Reason::Group(group) = conflict {
            self.blame[group as usize] += self.next_blame;
        }
        for &candidate in involved {
            if trail.truth(Literal::placed(candidate)) == Truth::True {
                let seats = &trail.cover.seats[usize::from(candidate)];
                seats.each(|seat| self.blame[usize::from(seat.group)] += self.next_blame);
            }
        }
        self.next_blame *= BLAME_GROWTH;
        if self.next_blame > MOST_BLAME {
            self.next_blame /= MOST_BLAME;
            for blame in &mut self.blame {
                *blame = (*blame / MOST_BLAME).max(1.0 / MOST_BLAME);
            }
        }
    }

    /// A number that differs between searches with different odds, to seed their random walks.
    pub(super) fn fingerprint(&self) -> u64 {
        self.odds.iter().fold(0, |sum: u64, odds| sum.rotate_left(7) ^ u64::from(odds.to_bits()))
    }

    /// Brings the odds up to date with the trail.
    pub(super) fn weigh(&mut self, trail: &Trail, watch: &mut Watch) -> Result<()> {
        if self.messages.is_empty() {
            self.messages = memory::filled(1.0, trail.cover.members.len())?;
        }
        for _ in 0..SWEEPS {
            watch.check()?;
            self.sweep(trail);
        }
        Ok(())
    }

    fn sweep(&mut self, trail: &Trail) {
        let mut weights = [0.0; MAX_SIZE];
        for group in 0..trail.cover.groups() {
            let (open, members) = (trail.open_members(group), trail.cover.members(group));
            let messages = &mut self.messages[trail.cover.range(group)];
            let mut total = 0.0;
            for i in bits(open) {
                // The member's odds as its other groups see them.
                weights[i] = self.odds[usize::from(members[i])] * messages[i];
                total += weights[i];
            }
            for i in bits(open) {
                let others = total - weights[i] + DOUBT * total;
                let others = others.clamp(1.0 / MOST_MESSAGE, MOST_MESSAGE);
                messages[i] = INERTIA * messages[i] + (1.0 - INERTIA) * others;
                self.odds[usize::from(members[i])] = weights[i] / messages[i];
            }
        }
    }
}
