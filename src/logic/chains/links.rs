//! The links of a graph, as lists in the order in which the scale follows them.

use std::ops::Range;

use super::graph::{Graph, Group, Id};
use super::proof::Pass;
use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout, Slots};
use crate::memory::refill;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

/// A list of candidates for each candidate.
#[derive(Default)]
pub(super) struct Lists {
    targets: Vec<Id>,
    spans: Vec<(u32, u32)>,
}

impl Lists {
    fn reset(&mut self, candidates: Id, longest: usize) -> Result<()> {
        let room = usize::from(candidates) * longest + 1;
        if self.targets.len() < room {
            refill(&mut self.targets, 0, room)?;
        }
        refill(&mut self.spans, (0, 0), candidates.into())
    }

    #[inline]
    pub(super) fn of(&self, id: Id) -> &[Id] {
        let (start, end) = self.spans[usize::from(id)];
        &self.targets[start as usize..end as usize]
    }

    /// Lists for each of `sources` the `targets` that it turns off: the rest of its cell (if
    /// `in_cell`), then its digit in the rest of its first three houses in turn, and in any further peers.
    pub(super) fn fill_weak<L: Layout>(
        &mut self,
        graph: &Graph<L>,
        sources: impl Iterator<Item = Id>,
        targets: impl Iterator<Item = Id>,
        in_cell: bool,
    ) -> Result<()> {
        let layout = &graph.grid.layout;
        self.reset(graph.len(), layout.size() - 1 + layout.max_peers())?;
        let mut digits = L::PerCell::<Digits>::filled(0);
        let mut places = L::PerHouse::filled(L::PerDigit::<Slots>::filled(0));
        let mut cells = Candidates::<L>::none();
        for (cell, digit) in targets.map(|id| graph.place(id)) {
            digits[cell] |= Digits::from(in_cell) << digit;
            cells[digit] |= CellSet::only(cell);
            for member in layout.memberships(cell) {
                places[member.house()][digit] |= 1 << member.slot();
            }
        }
        let mut end = 0;
        for id in sources {
            let start = end;
            let (cell, digit) = graph.place(id);
            // One word for four groups makes one loop, and so one mispredicted exit.
            let mut word = u64::from(digits[cell] & !(1 << digit));
            let mut houses = [0; 4];
            for (group, member) in (1..4).zip(layout.memberships(cell)) {
                word |= u64::from(places[member.house()][digit] & member.new_peers) << (16 * group);
                houses[group] = member.house();
            }
            for bit in bits(word) {
                let (group, slot) = (bit / 16, bit % 16);
                let peer = layout.cell_at(houses[group], slot);
                let (cell, digit) = if group == 0 { (cell, slot) } else { (peer, digit) };
                self.targets[end] = graph.id(cell, digit);
                end += 1;
            }
            for peer in (layout.further_peers(cell) & cells[digit]).iter() {
                self.targets[end] = graph.id(peer, digit);
                end += 1;
            }
            self.spans[usize::from(id)] = (start as u32, end as u32);
        }
        Ok(())
    }
}

/// The links that one pass of the linear search may use.
#[derive(Default)]
pub(super) struct PassLinks {
    pub(super) pass: Pass,
    pub(super) strong: Lists,
    /// Only those from `sources` into `linked`, since a chain goes on from no other.
    pub(super) weak: Lists,
    /// The candidates that have a strong link.
    pub(super) linked: Vec<Id>,
    /// The candidates that a chain or cycle can start from.
    pub(super) sources: Vec<Id>,
}

impl PassLinks {
    /// Lists the links `among` these candidates, which must hold each other's strong partners.
    pub(super) fn fill<L: Layout>(
        &mut self,
        graph: &Graph<L>,
        pass: Pass,
        among: &Candidates<L>,
    ) -> Result<()> {
        self.pass = pass;
        self.sources.clear();
        self.sources.try_reserve(graph.len().into())?;
        graph.for_each_id(among, |id| self.sources.push(id));
        self.strong.reset(graph.len(), <L::PerGroupOfCandidate<Id>>::LEN)?;
        refill(&mut self.linked, 0, self.sources.len())?;
        let kinds = strong_kinds(pass);
        let mut end = 0;
        let mut linked = 0;
        for &id in &self.sources {
            let start = end;
            let mut in_box = None;
            for (kind, &group) in graph.groups(id).iter().enumerate() {
                // A box and a line often hold the same partner. Other repeats are rare and harmless.
                let partner = graph.partner(id, group);
                self.strong.targets[end] = partner.unwrap_or(0);
                end += usize::from(partner.is_some() & (partner != in_box) & kinds.contains(&kind));
                in_box = if kind == 1 { partner } else { in_box };
            }
            self.strong.spans[usize::from(id)] = (start as u32, end as u32);
            self.linked[linked] = id;
            linked += usize::from(end > start);
        }
        self.linked.truncate(linked);
        let (sources, linked) = (self.sources.iter().copied(), self.linked.iter().copied());
        self.weak.fill_weak(graph, sources, linked, pass == Pass::Both)
    }

    /// The group in which `off` turns `on` on.
    pub(super) fn strong_group<L: Layout>(&self, graph: &Graph<L>, off: Id, on: Id) -> Group {
        let kinds = strong_kinds(self.pass);
        graph
            .groups(off)
            .iter()
            .copied()
            .take(kinds.end)
            .skip(kinds.start)
            .find(|&group| graph.partner(off, group) == Some(on))
            .expect("the path took this link")
    }
}

/// Which of a candidate's groups give strong links.
fn strong_kinds(pass: Pass) -> Range<usize> {
    match pass {
        Pass::X => 1..usize::MAX,
        Pass::Y => 0..1,
        Pass::Both => 0..usize::MAX,
    }
}
