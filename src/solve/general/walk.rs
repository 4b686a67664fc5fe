//! A random walk toward a solution, for boards that have very many and still defeat the search.
//!
//! On a large and nearly empty jigsaw the search fills most cells with ease, and then spends ages
//! proving that the rest cannot be filled. The walk proves nothing: it puts a candidate into some
//! empty group, throws out those in its way, and goes on with the groups that they leave empty.

use super::cover::{Candidate, Cover};
use super::trail::Trail;
use crate::model::sets::bits;
use crate::random::Random;
use crate::run::Watch;
use crate::{Result, memory};

/// One in this many moves that lose ground is made all the same.
const SETBACK_ODDS: usize = 40;
/// A candidate that is thrown out stays out for up to this many steps.
const MOST_EXILE: usize = 3;
const STEPS_PER_CHECK: u32 = 1024;

const NOBODY: Candidate = Candidate::MAX;

/// Looks for a solution that agrees with the trail, for at most `steps`. Gives the candidate that
/// it has for each open group.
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
    Ok(walk.empty.is_empty().then_some(walk.holders))
}

struct Walk {
    /// For each group, its candidate or `NOBODY`.
    holders: Vec<Candidate>,
    /// The open groups that have no candidate, and where each group is in that list.
    empty: Vec<u16>,
    place_in_empty: Vec<u16>,
    /// For each candidate, the step from which it may be placed again.
    back_at: Vec<u32>,
    step: u32,
    random: Random,
}

impl Walk {
    fn new(trail: &Trail, random: Random) -> Result<Self> {
        let groups = trail.cover.groups();
        let mut walk = Self {
            holders: memory::filled(NOBODY, groups)?,
            empty: memory::with_capacity(groups)?,
            place_in_empty: memory::filled(0, groups)?,
            back_at: memory::filled(0, trail.cover.candidates())?,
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
            .map(|position| members[position])
            .filter(|&member| self.back_at[usize::from(member)] <= self.step)
            .map(|member| {
                let lot = self.random.next_u64();
                (evictions(member, &self.holders, &trail.cover), lot, member)
            })
            .min()?;
        (cost <= 1 || self.random.below(SETBACK_ODDS) == 0).then_some(best)
    }

    fn place(&mut self, candidate: Candidate, cover: &Cover) {
        for seat in cover.seats[usize::from(candidate)].iter() {
            let group = usize::from(seat.group);
            let holder = usize::from(self.holders[group]);
            if holder != usize::from(NOBODY) {
                self.back_at[holder] = self.step + 1 + self.random.below(MOST_EXILE) as u32;
                cover.seats[holder].iter().for_each(|seat| self.vacate(seat.group));
            }
            self.holders[group] = candidate;
            let place = self.place_in_empty[group];
            self.empty.swap_remove(place.into());
            if let Some(&moved) = self.empty.get(usize::from(place)) {
                self.place_in_empty[usize::from(moved)] = place;
            }
        }
    }

    fn vacate(&mut self, group: u16) {
        self.holders[usize::from(group)] = NOBODY;
        self.place_in_empty[usize::from(group)] = self.empty.len() as u16;
        self.empty.push(group);
    }
}

/// How many candidates are in the way of this one.
#[inline]
fn evictions(candidate: Candidate, holders: &[Candidate], cover: &Cover) -> u8 {
    let (mut met, mut seats, mut count) = ([NOBODY; 7], 0, 0);
    cover.seats[usize::from(candidate)].each(|seat| {
        let holder = holders[usize::from(seat.group)];
        seats += 1;
        count += u8::from(met[..seats].iter().fold(true, |new, &other| new & (other != holder)));
        met[seats] = holder;
    });
    count
}
