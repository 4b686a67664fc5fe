//! The length of every shortest single chain at once, and the places where a cycle can matter.
//!
//! Each linked candidate is a bit. A round extends, by one strong link, the set of those that each
//! candidate turns on when it is on and when it is off.

use super::graph::{Claim, Graph, Id, refill};
use super::links::{Lists, PassLinks};
use super::proof::{Findings, Pass, Rank, Want};
use crate::Result;
use crate::logic::layout::{each, peers};

/// A set of up to 128 of the linked candidates. More than that take several sweeps.
type Block = u128;

#[derive(Default)]
pub(super) struct Lengths {
    /// For each claim, the nodes of its shortest chain to its opposite, or 0.
    nodes: Vec<u16>,
    /// Every cycle that matters has one of these as an on node.
    pub(super) on_cycles: Vec<Id>,
    /// The rank of the easiest chain, if only that is wanted.
    easiest: Option<Rank>,
    reach: Vec<Reach>,
}

/// What a candidate leads to, within one block.
#[derive(Clone, Copy, Default)]
struct Reach {
    itself: Block,
    /// Those that it shares a group with.
    excludes: Block,
    when_on: Block,
    when_off: Block,
}

impl Lengths {
    /// The nodes of the shortest chain from `assumed` to its opposite, if it can matter.
    #[inline]
    pub(super) fn of(&self, assumed: Claim) -> Option<u32> {
        Some(self.nodes[assumed.index()].into()).filter(|&nodes| nodes != 0)
    }

    /// Whether a cycle of this many nodes could still be kept. If not, nor could a chain.
    #[inline]
    pub(super) fn can_matter(&self, pass: Pass, nodes: u32, findings: &Findings) -> bool {
        let cycle = pass.cycle(0, 0, 0);
        self.easiest.is_none_or(|easiest| cycle.rank(nodes) <= easiest)
            && findings.would_keep(cycle, nodes)
    }

    pub(super) fn measure(
        &mut self,
        graph: &Graph,
        links: &PassLinks,
        findings: &Findings,
    ) -> Result<()> {
        refill(&mut self.nodes, 0, 2 * usize::from(graph.len()))?;
        self.on_cycles.clear();
        self.on_cycles.try_reserve(links.linked.len())?;
        self.easiest = None;
        for block in links.linked.chunks(Block::BITS as usize) {
            refill(&mut self.reach, Reach::default(), graph.len().into())?;
            for (bit, &id) in block.iter().enumerate() {
                self.reach[usize::from(id)].itself = 1 << bit;
            }
            for &id in &links.sources {
                self.reach[usize::from(id)].excludes = self.union(&links.weak, id, |to| to.itself);
            }
            let mut nodes = 2;
            while self.extend_strong(links, nodes, findings)
                && self.can_matter(links.pass, nodes + 2, findings)
            {
                nodes += 2;
                self.extend_weak(links, nodes, findings);
            }
            self.look_for_cycles(graph, links, block);
        }
        Ok(())
    }

    /// Extends `when_off` to paths of `nodes`. Returns whether that found anything new.
    fn extend_strong(&mut self, links: &PassLinks, nodes: u32, findings: &Findings) -> bool {
        let mut grew = false;
        for &id in &links.linked {
            let on = self.union(&links.strong, id, |to| to.itself | to.when_on);
            let own = &mut self.reach[usize::from(id)];
            grew |= on != std::mem::replace(&mut own.when_off, on);
            if on & own.itself != 0 {
                self.note(links.pass, Claim::off(id), nodes, findings);
            }
        }
        grew
    }

    /// Extends `when_on` to the paths that one more weak link would close into chains of `nodes`.
    fn extend_weak(&mut self, links: &PassLinks, nodes: u32, findings: &Findings) {
        for &id in &links.sources {
            let on = self.union(&links.weak, id, |to| to.when_off);
            let own = &mut self.reach[usize::from(id)];
            own.when_on = on;
            if on & own.excludes != 0 {
                self.note(links.pass, Claim::on(id), nodes, findings);
            }
        }
    }

    #[inline]
    fn union(&self, lists: &Lists, id: Id, part: impl Fn(&Reach) -> Block) -> Block {
        lists.of(id).iter().fold(0, |all, &to| all | part(&self.reach[usize::from(to)]))
    }

    fn note(&mut self, pass: Pass, assumed: Claim, nodes: u32, findings: &Findings) {
        // The Y pass takes cycles only.
        if pass != Pass::Y && self.of(assumed).is_none_or(|known| nodes < known) {
            self.nodes[assumed.index()] = nodes as u16;
            if findings.want() == Want::Easiest {
                let rank = pass.chain(assumed).rank(nodes);
                self.easiest = Some(self.easiest.map_or(rank, |easiest| easiest.min(rank)));
            }
        }
    }

    /// A cycle that removes a digit has an off and an on node of that digit, which lead to each
    /// other and which a third place of the digit sees. Few pairs are like that.
    fn look_for_cycles(&mut self, graph: &Graph, links: &PassLinks, block: &[Id]) {
        let reach = |id: Id| &self.reach[usize::from(id)];
        let mut of_digit: [Block; 9] = [0; 9];
        block.iter().for_each(|&id| of_digit[graph.place(id).1] |= reach(id).itself);
        for &off in &links.linked {
            let (cell, digit) = graph.place(off);
            for on in each(reach(off).when_off & of_digit[digit]).map(|bit| block[bit]) {
                // A node in another block may or may not be reached.
                let is_reached = |&id: &Id| id == on || reach(id).itself & !reach(on).when_on == 0;
                if graph.open[digit] & peers(cell) & peers(graph.place(on).0) != 0
                    && links.strong.of(off).iter().any(is_reached)
                    && !self.on_cycles.contains(&on)
                {
                    self.on_cycles.push(on);
                }
            }
        }
    }
}
