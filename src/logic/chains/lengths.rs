//! The length of every shortest single chain at once, and the places where a cycle can matter.
//!
//! Each linked candidate is a bit. A round extends, by one strong link, the set of those that each
//! candidate turns on when it is on and when it is off.

use super::findings::{Findings, Want};
use super::graph::{Claim, Graph, Id};
use super::links::PassLinks;
use super::proof::{Pass, Rank};
use crate::logic::block::Block;
use crate::logic::layout::{Array, CellSet, Layout};
use crate::memory::refill;
use crate::model::Result;

#[derive(Default)]
pub(super) struct Lengths {
    /// For each claim, the nodes of its shortest chain to its opposite, or 0.
    nodes: Vec<u16>,
    /// For each candidate, whether it may be an on node of a cycle that matters.
    on_cycle: Vec<bool>,
    /// The rank of the easiest chain.
    easiest: Option<Rank>,
    /// For each candidate: its bit, those that it has a weak link to, and those that are on when
    /// it is on (itself too) and when it is off.
    itself: Vec<Block>,
    excludes: Vec<Block>,
    when_on: Vec<Block>,
    when_off: Vec<Block>,
}

/// How many linked candidates a sweep takes. It is rare to have more, so tests take fewer.
const SWEEP: usize = if cfg!(test) { 100 } else { Block::SIZE };

impl Lengths {
    /// The nodes of the shortest chain from `assumed` to its opposite, if it can matter.
    #[inline]
    pub(super) fn of(&self, assumed: Claim) -> Option<u32> {
        Some(self.nodes[assumed.index()].into()).filter(|&nodes| nodes != 0)
    }

    pub(super) fn has_chains(&self) -> bool {
        self.easiest.is_some()
    }

    #[inline]
    pub(super) fn may_be_on_cycle(&self, id: Id) -> bool {
        self.on_cycle[usize::from(id)]
    }

    /// Whether a cycle of this many nodes could still be kept. If not, nor could a chain.
    #[inline]
    pub(super) fn can_matter(&self, pass: Pass, nodes: u32, findings: &Findings) -> bool {
        let cycle = pass.cycle(0, 0, 0);
        let to_match = self.easiest.filter(|_| findings.want() == Want::Easiest);
        to_match.is_none_or(|rank| cycle.rank(nodes) <= rank) && findings.would_keep(cycle, nodes)
    }

    pub(super) fn measure<L: Layout>(
        &mut self,
        graph: &Graph<L>,
        links: &PassLinks,
        findings: &Findings,
    ) -> Result<()> {
        let len = usize::from(graph.len());
        let is_one_block = links.linked.len() <= SWEEP;
        refill(&mut self.nodes, 0, 2 * len)?;
        refill(&mut self.on_cycle, !is_one_block, len)?;
        self.easiest = None;
        for block in links.linked.chunks(SWEEP) {
            for sets in
                [&mut self.itself, &mut self.excludes, &mut self.when_on, &mut self.when_off]
            {
                refill(sets, Block::default(), len)?;
            }
            for (bit, &id) in block.iter().enumerate() {
                self.itself[usize::from(id)] = Block::only(bit);
            }
            self.when_on.copy_from_slice(&self.itself);
            for &id in &links.sources {
                self.excludes[usize::from(id)] = Block::union(&self.itself, links.weak.of(id));
            }
            let mut nodes = 2;
            while self.extend_strong(links, nodes)
                && self.can_matter(links.pass, nodes + 2, findings)
            {
                nodes += 2;
                self.extend_weak(links, nodes);
            }
        }
        if is_one_block && !links.linked.is_empty() {
            self.look_for_cycles(graph, links, findings.want());
        }
        Ok(())
    }

    /// Extends `when_off` to paths of `nodes`. Returns whether that found anything new.
    fn extend_strong(&mut self, links: &PassLinks, nodes: u32) -> bool {
        let mut news = Block::default();
        for &id in &links.linked {
            let on = Block::union(&self.when_on, links.strong.of(id));
            let before = std::mem::replace(&mut self.when_off[usize::from(id)], on);
            news |= on & !before;
            if (on & self.itself[usize::from(id)]).any() {
                self.note(links.pass, Claim::off(id), nodes);
            }
        }
        news.any()
    }

    /// Extends `when_on` to the paths that one more weak link would close into chains of `nodes`.
    fn extend_weak(&mut self, links: &PassLinks, nodes: u32) {
        for &id in &links.sources {
            let on = Block::union(&self.when_off, links.weak.of(id));
            self.when_on[usize::from(id)] = on | self.itself[usize::from(id)];
            if (on & self.excludes[usize::from(id)]).any() {
                self.note(links.pass, Claim::on(id), nodes);
            }
        }
    }

    #[cold]
    fn note(&mut self, pass: Pass, assumed: Claim, nodes: u32) {
        // The Y pass takes cycles only.
        if pass != Pass::Y && self.of(assumed).is_none_or(|known| nodes < known) {
            self.nodes[assumed.index()] = nodes as u16;
            let rank = pass.chain(assumed).rank(nodes);
            self.easiest = Some(self.easiest.map_or(rank, |easiest| easiest.min(rank)));
        }
    }

    /// A cycle that removes a digit has an off and an on node of that digit, which lead to each
    /// other and which a third place of the digit sees. Few pairs are like that.
    fn look_for_cycles<L: Layout>(&mut self, graph: &Graph<L>, links: &PassLinks, want: Want) {
        // The way from the off node to the on node is a chain but for its two ends. So a mixed cycle
        // beats every chain only if the way back has at most two more nodes.
        let is_tight = links.pass == Pass::Both && want == Want::Easiest;
        let is_soon_back = |on: Id, off: Id| {
            let turns_off = |&next: &Id| next != on && graph.has_weak_link(next, off);
            links
                .weak
                .of(on)
                .iter()
                .any(|&id| id == off || links.strong.of(id).iter().any(turns_off))
        };
        let layout = &graph.grid.layout;
        let mut of_digit = L::PerDigit::filled(Block::default());
        let mut on_cycles = Block::default();
        for &id in &links.linked {
            let digit = graph.place(id).1;
            of_digit[digit] |= self.itself[usize::from(id)];
        }
        for &off in &links.linked {
            let (cell, digit) = graph.place(off);
            let onward = self.when_off[usize::from(off)];
            let partners = Block::union(&self.itself, links.strong.of(off));
            let others = onward & of_digit[digit] & !partners;
            if !others.any() {
                continue;
            }
            others.for_each(|bit| {
                let on = links.linked[usize::from(bit)];
                let back = self.when_on[usize::from(on)];
                if graph.open[digit]
                    .intersects(layout.peers(cell) & layout.peers(graph.place(on).0))
                    && (back & partners).any()
                    && (!is_tight || is_soon_back(on, off))
                {
                    on_cycles |= onward & back;
                }
            });
        }
        on_cycles.for_each(|bit| self.on_cycle[usize::from(links.linked[usize::from(bit)])] = true);
    }
}
