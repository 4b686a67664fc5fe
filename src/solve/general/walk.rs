//! A random walk toward a solution, for boards that have very many and still defeat the search.
//!
//! On a large and nearly empty jigsaw the search fills most cells with ease, and then spends ages
//! proving that the rest cannot be filled. The walk proves nothing: it puts a candidate into some
//! empty group, throws out those in its way, and goes on with the groups that they leave empty.

use super::cover::{Cover, Membership};
use super::literal::Candidate;
use super::trail::Trail;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;
use crate::random::Random;
use crate::run::Watch;

/// One in this many moves that lose ground is made all the same.
const UPHILL_ODDS: usize = 40;
/// A candidate that is thrown out stays out for up to this many steps.
const MAX_TABU_TENURE: usize = 3;
const STEPS_PER_CHECK: u32 = 1024;

const VACANT: Candidate = Candidate::MAX;

/// Looks for a way to fill the houses that agrees with the trail, for at most `steps`. Gives its
/// open candidates.
pub(super) fn walk(
    trail: &Trail,
    steps: u32,
    random: Random,
    watch: &mut Watch,
) -> Result<Option<Vec<Candidate>>> {
    let mut walk = Walk::new(trail, random)?;
    while !walk.empty.is_empty() && walk.step < steps {
        walk.step += 1;
        if walk.step.is_multiple_of(STEPS_PER_CHECK) {
            watch.check()?;
        }
        if let Some(candidate) = walk.pick(trail) {
            walk.place(candidate, &trail.cover);
        }
    }
    walk.holders.retain(|&holder| holder != VACANT);
    Ok(walk.empty.is_empty().then_some(walk.holders))
}

struct Walk {
    /// For each group, its candidate or `VACANT`.
    holders: Vec<Candidate>,
    /// The open groups that have no candidate, and where each group is in that list.
    empty: Vec<u16>,
    place_in_empty: Vec<u16>,
    /// For each candidate, the step from which it may be placed again.
    tabu_until: Vec<u32>,
    /// For each candidate, the last call of `evictions` that met it.
    last_visit: Vec<u64>,
    visit: u64,
    step: u32,
    random: Random,
}

impl Walk {
    fn new(trail: &Trail, random: Random) -> Result<Self> {
        let groups = trail.cover.groups();
        let mut walk = Self {
            holders: memory::filled(VACANT, groups)?,
            empty: memory::with_capacity(groups)?,
            place_in_empty: memory::filled(0, groups)?,
            tabu_until: memory::filled(0, trail.cover.candidates())?,
            last_visit: memory::filled(0, trail.cover.candidates())?,
            visit: 0,
            step: 0,
            random,
        };
        let open = (0..groups).filter(|&group| trail.open_members(group) != 0);
        open.for_each(|group| walk.vacate(group as u16));
        Ok(walk)
    }

    /// The best candidate of a random empty group, if it is worth placing.
    fn pick(&mut self, trail: &Trail) -> Option<Candidate> {
        let group = usize::from(self.empty[self.random.below(self.empty.len())]);
        let members = trail.cover.members(group);
        let (cost, _, best) = bits(trail.open_members(group))
            .filter_map(|position| {
                let member = members[position];
                (self.tabu_until[usize::from(member)] <= self.step).then(|| {
                    let tie_break = self.random.next_u64();
                    (self.evictions(member, &trail.cover), tie_break, member)
                })
            })
            .min()?;
        (cost <= 1 || self.random.below(UPHILL_ODDS) == 0).then_some(best)
    }

    fn place(&mut self, candidate: Candidate, cover: &Cover) {
        cover.for_each_group(candidate.into(), |membership| {
            let group = usize::from(membership.group);
            let holder = usize::from(self.holders[group]);
            if holder != usize::from(VACANT) {
                self.tabu_until[holder] = self.step + 1 + self.random.below(MAX_TABU_TENURE) as u32;
                cover.for_each_group(holder, |Membership { group, .. }| self.vacate(group));
            }
            self.holders[group] = candidate;
            let place = self.place_in_empty[group];
            self.empty.swap_remove(place.into());
            if let Some(&moved) = self.empty.get(usize::from(place)) {
                self.place_in_empty[usize::from(moved)] = place;
            }
        });
    }

    fn vacate(&mut self, group: u16) {
        self.holders[usize::from(group)] = VACANT;
        self.place_in_empty[usize::from(group)] = self.empty.len() as u16;
        self.empty.push(group);
    }

    /// How many candidates are in the way of this one.
    #[inline]
    fn evictions(&mut self, candidate: Candidate, cover: &Cover) -> u32 {
        // A holder may be met in several groups, and counts only the first time.
        self.visit += 1;
        let mut count = 0;
        cover.for_each_group(candidate.into(), |Membership { group, .. }| {
            let holder = usize::from(self.holders[usize::from(group)]);
            if let Some(last_visit) = self.last_visit.get_mut(holder) {
                count += u32::from(std::mem::replace(last_visit, self.visit) != self.visit);
            }
        });
        count
    }
}
