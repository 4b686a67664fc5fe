//! Plain dynamic propagation from all candidates at once, with a bit for each assumption.
//!
//! It keeps no order and no reasons. It only tells which assumptions clash, and what the others
//! lead to, so that a search traces just the trails that a proof can come of.

use super::graph::{Claim, Graph, Id};
use crate::logic::block::Block;
use crate::logic::layout::{Array, Layout};
use crate::memory::refill;
use crate::model::Result;

/// A sweep takes as long as tracing about this many trails, so the last few are left to that.
const FEW_TRAILS: u32 = 12;

#[derive(Default)]
pub(super) struct Lockstep {
    /// By claim, the candidates that lead to it when they are on. In the end each 64 are transposed.
    reached_from: Vec<Block>,
    /// The assumptions that clash, or that were not followed to their end.
    unbounded: Block,
    /// The members of the groups of each size, a group after another.
    members: [Vec<Id>; 10],
}

impl Lockstep {
    pub(super) fn run<L: Layout>(&mut self, graph: &Graph<L>) -> Result<()> {
        self.list_groups(graph)?;
        let claims = 2 * usize::from(graph.len());
        refill(&mut self.reached_from, Block::default(), claims.next_multiple_of(64))?;
        for id in 0..graph.len() {
            self.reached_from[Claim::on(id).index()] = Block::only(id);
        }
        self.unbounded = Block::default();
        loop {
            let mut news = Block::default();
            for size in 2..self.members.len() {
                // The common sizes get loops of their own, which the compiler unrolls.
                news |= match size {
                    2 => self.sweep(2),
                    3 => self.sweep(3),
                    4 => self.sweep(4),
                    _ => self.sweep(size),
                };
            }
            if (news & !self.unbounded).len() <= FEW_TRAILS {
                self.unbounded |= news;
                break;
            }
        }
        self.reached_from.chunks_exact_mut(64).for_each(Block::transpose);
        Ok(())
    }

    fn list_groups<L: Layout>(&mut self, graph: &Graph<L>) -> Result<()> {
        let mut ends = [0; 10];
        let mut next = L::PerGroup::<u16>::filled(0);
        for (group, tally) in graph.tallies.as_slice().iter().enumerate() {
            let end = &mut ends[usize::from(tally.count())];
            next[group] = *end;
            *end += tally.count();
        }
        for (members, end) in self.members.iter_mut().zip(ends) {
            refill(members, 0, end.into())?;
        }
        for id in 0..graph.len() {
            for group in graph.groups(id).iter().map(|&group| usize::from(group)) {
                let size = usize::from(graph.tallies[group].count());
                self.members[size][usize::from(next[group])] = id;
                next[group] += 1;
            }
        }
        Ok(())
    }

    /// Applies both rules to each group of `size`. Returns the assumptions that got further.
    #[inline(always)]
    fn sweep(&mut self, size: usize) -> Block {
        let (reached_from, _) = self.reached_from.as_chunks_mut::<2>();
        let mut news = Block::default();
        for members in self.members[size].chunks_exact(size) {
            let [mut one_on, mut two_on, mut one_left, mut two_left] = [Block::default(); 4];
            for &id in members {
                let [off, on] = reached_from[usize::from(id)];
                two_on |= one_on & on;
                one_on |= on;
                two_left |= one_left & !off;
                one_left |= !off;
            }
            self.unbounded |= two_on | !one_left;
            news |= one_on & two_left | !one_on & !two_left;
            for &id in members {
                let [off, on] = &mut reached_from[usize::from(id)];
                *on |= !two_left & !*off;
                *off |= one_on & !*on;
            }
        }
        news
    }

    /// Every claim that `assumed` leads to, or `None` if it may clash.
    pub(super) fn outcome<L: Layout>(
        &self,
        graph: &Graph<L>,
        assumed: Claim,
    ) -> Option<L::ClaimBits> {
        let mut known = L::ClaimBits::filled(0);
        // A candidate is off just if its partner is on. Without a partner, nothing follows.
        let id = assumed.id();
        let partner = || graph.groups(id).iter().find_map(|&group| graph.partner(id, group));
        let Some(on) = assumed.is_on().then_some(id).or_else(partner) else {
            known[assumed.index() / 64] = 1 << (assumed.index() % 64);
            return Some(known);
        };
        let on = usize::from(on);
        for (word, chunk) in known.as_mut_slice().iter_mut().zip(self.reached_from.chunks_exact(64))
        {
            *word = chunk[on % 64].word(on / 64);
        }
        (!self.unbounded.contains(on)).then_some(known)
    }
}
