//! Which candidate to try next: the likeliest one of the group that is most active in conflicts.
//!
//! Likelihood comes from belief propagation. Each group tells each member how much weight its other
//! members have, and a candidate's odds are divided by what its groups tell it. Only the four basic
//! operations are used, which round alike on every CPU.

use super::literal::{Candidate, Literal, Placement, Reason, Truth};
use super::trail::Trail;
use crate::memory;
use crate::model::sets::bits;
use crate::model::{MAX_SIZE, Result};
use crate::run::Watch;

/// How much more each conflict counts than the one before.
const ACTIVITY_GROWTH: f32 = 1.05;
/// Activity is kept between this and its inverse, far from the ends of a float's range.
const MAX_ACTIVITY: f32 = 1e15;

/// How often the beliefs go round all groups at a time.
const SWEEPS: usize = 8;
/// The share of a message that stays when it is renewed. Without it, beliefs swing to and fro.
const DAMPING: f32 = 0.3;
/// The share of a group's weight that counts against even its favourite.
const DOUBT: f32 = 0.001;
/// A message is kept between this and its inverse.
const MAX_MESSAGE: f32 = 1e5;
/// Odds stay below this, so that a group's total is finite however many groups a candidate has.
const MAX_ODDS: f32 = 1e32;

pub(super) struct Brancher {
    /// For each group, its part in conflicts, of which the recent ones count most.
    activity: Vec<f32>,
    /// What the next conflict counts.
    increment: f32,
    /// For each candidate, the odds that it is in a solution.
    odds: Vec<f32>,
    /// For each member of each group, the weight of the others. Empty until it is needed.
    messages: Vec<f32>,
    /// Candidates to be tried, from the last, before any others. The next conflict drops them.
    plan: Vec<Candidate>,
}

impl Brancher {
    pub(super) fn new(trail: &Trail) -> Result<Self> {
        let odds = memory::filled(1.0, trail.cover.candidates())?;
        let activity = memory::filled(0.001, trail.cover.groups())?;
        Ok(Self { activity, increment: 1.0, odds, messages: Vec::new(), plan: Vec::new() })
    }

    pub(super) fn set_odds(&mut self, trail: &Trail, mut odds_of: impl FnMut(&Placement) -> f32) {
        self.odds
            .iter_mut()
            .zip(&trail.cover.placements)
            .for_each(|(odds, at)| *odds = odds_of(at));
    }

    /// Makes these candidates the next decisions, for as long as that goes well.
    pub(super) fn follow(&mut self, plan: Vec<Candidate>) {
        self.plan = plan;
    }

    /// The next decision. Some group must be open, and none down to one member.
    pub(super) fn choose(&mut self, trail: &Trail) -> Literal {
        while let Some(planned) = self.plan.pop().map(Literal::placed) {
            if trail.truth(planned) == Truth::Open {
                return planned;
            }
        }
        // Until something goes wrong, the cells alone are choice enough, and are a quarter to scan.
        let groups = if self.increment == 1.0 { trail.cover.cells } else { self.activity.len() };
        let group = trail.tightest_group(&self.activity[..groups]);
        let members = trail.cover.members(group);
        let open = bits(trail.open_members(group)).map(|position| members[position]);
        let likeliest = open.max_by_key(|&candidate| self.odds[usize::from(candidate)].to_bits());
        Literal::placed(likeliest.expect("an open group has members"))
    }

    /// Raises the activity of the group that failed, and of the groups of each placed candidate
    /// that led to it.
    pub(super) fn bump(&mut self, conflict: Reason, involved: &[Candidate], trail: &Trail) {
        self.plan.clear();
        if let Reason::Group(group) = conflict {
            self.activity[group as usize] += self.increment;
        }
        for &candidate in involved {
            if trail.truth(Literal::placed(candidate)) == Truth::True {
                trail.cover.for_each_group(candidate.into(), |membership| {
                    self.activity[usize::from(membership.group)] += self.increment;
                });
            }
        }
        self.increment *= ACTIVITY_GROWTH;
        if self.increment > MAX_ACTIVITY {
            self.increment /= MAX_ACTIVITY;
            for activity in &mut self.activity {
                *activity = (*activity / MAX_ACTIVITY).max(1.0 / MAX_ACTIVITY);
            }
        }
    }

    /// A number that differs between searches with different odds, to seed their random walks.
    pub(super) fn fingerprint(&self) -> u64 {
        self.odds.iter().fold(0, |sum: u64, odds| sum.rotate_left(7) ^ u64::from(odds.to_bits()))
    }

    /// Brings the odds up to date with the trail.
    pub(super) fn propagate_beliefs(&mut self, trail: &Trail, watch: &mut Watch) -> Result<()> {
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
            let open = trail.open_members(group);
            let members = trail.cover.members(group);
            let messages = &mut self.messages[trail.cover.range(group)];
            let mut total = 0.0;
            for i in bits(open) {
                // The member's odds as its other groups see them.
                weights[i] = self.odds[usize::from(members[i])] * messages[i];
                total += weights[i];
            }
            for i in bits(open) {
                let others = total - weights[i] + DOUBT * total;
                let others = others.clamp(1.0 / MAX_MESSAGE, MAX_MESSAGE);
                messages[i] = DAMPING * messages[i] + (1.0 - DAMPING) * others;
                self.odds[usize::from(members[i])] =
                    (weights[i] / messages[i]).clamp(f32::NEG_INFINITY, MAX_ODDS);
            }
        }
    }
}
