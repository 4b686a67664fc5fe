//! The links of a graph, as lists in the order in which the scale follows them.

use std::ops::Range;

use super::graph::{Graph, Group, Id, refill};
use super::proof::Pass;
use crate::Result;
use crate::logic::board::Candidates;
use crate::logic::layout::{Nine, bits, cell_at, each, homes};

/// A list of candidates for each candidate.
#[derive(Default)]
pub(super) struct Lists {
    targets: Vec<Id>,
    spans: Vec<(u16, u16)>,
}

impl Lists {
    fn reset(&mut self, graph: &Graph, longest: usize) -> Result<()> {
        let room = usize::from(graph.len()) * longest + 1;
        if self.targets.len() < room {
            refill(&mut self.targets, 0, room)?;
        }
        refill(&mut self.spans, (0, 0), graph.len().into())
    }

    #[inline]
    pub(super) fn of(&self, id: Id) -> &[Id] {
        let (start, end) = self.spans[usize::from(id)];
        &self.targets[start.into()..end.into()]
    }

    /// Lists for each of `sources` the `targets` that it turns off: the rest of its cell (if
    /// `in_cell`), then its digit in the rest of its box, row and column.
    pub(super) fn fill_weak(
        &mut self,
        graph: &Graph,
        sources: impl Iterator<Item = Id>,
        targets: impl Iterator<Item = Id>,
        in_cell: bool,
    ) -> Result<()> {
        self.reset(graph, 28)?;
        let (mut digits, mut places): ([Nine; 81], [[Nine; 9]; 27]) = ([0; 81], [[0; 9]; 27]);
        for (cell, digit) in targets.map(|id| graph.place(id)) {
            digits[cell] |= Nine::from(in_cell) << digit;
            homes(cell).iter().for_each(|&(house, slot)| places[house][digit] |= 1 << slot);
        }
        let mut end = 0;
        for id in sources {
            let (start, (cell, digit)) = (end, graph.place(id));
            let [(block, slot), (row, x), (column, y)] = homes(cell);
            // One word for all four groups makes one loop, and so one mispredicted exit.
            let outside_box = |line: usize, at: usize| places[line][digit] & !(7 << (at / 3 * 3));
            let all = u64::from(digits[cell] & !(1 << digit))
                | u64::from(places[block][digit] & !(1 << slot)) << 16
                | u64::from(outside_box(row, x)) << 32
                | u64::from(outside_box(column, y)) << 48;
            for bit in bits(all) {
                let (group, slot) = (bit / 16, bit % 16);
                let peer = cell_at([block, block, row, column][group], slot);
                let (cell, digit) = if group == 0 { (cell, slot) } else { (peer, digit) };
                self.targets[end] = graph.id(cell, digit);
                end += 1;
            }
            self.spans[usize::from(id)] = (start as u16, end as u16);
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
    pub(super) fn fill(&mut self, graph: &Graph, pass: Pass, among: &Candidates) -> Result<()> {
        self.pass = pass;
        self.sources.clear();
        self.sources.try_reserve(graph.len().into())?;
        for (digit, &cells) in among.iter().enumerate() {
            self.sources.extend(each(cells).map(|cell| graph.id(cell, digit)));
        }
        self.strong.reset(graph, 4)?;
        refill(&mut self.linked, 0, self.sources.len())?;
        let (mut end, mut linked, kinds) = (0, 0, strong_kinds(pass));
        for &id in &self.sources {
            let (start, mut in_box) = (end, None);
            for (kind, &group) in graph.groups(id).iter().enumerate() {
                // Only a box and a line can both hold the same partner.
                let partner = graph.partner(id, group);
                self.strong.targets[end] = partner.unwrap_or(0);
                end += usize::from(partner.is_some() & (partner != in_box) & kinds.contains(&kind));
                in_box = if kind == 1 { partner } else { in_box };
            }
            self.strong.spans[usize::from(id)] = (start as u16, end as u16);
            self.linked[linked] = id;
            linked += usize::from(end > start);
        }
        self.linked.truncate(linked);
        let (sources, linked) = (self.sources.iter().copied(), self.linked.iter().copied());
        self.weak.fill_weak(graph, sources, linked, pass == Pass::Both)
    }

    /// The group in which `off` turns `on` on.
    pub(super) fn strong_group(&self, graph: &Graph, off: Id, on: Id) -> Group {
        let mut groups = graph.groups(off)[strong_kinds(self.pass)].iter().copied();
        groups
            .find(|&group| graph.partner(off, group) == Some(on))
            .expect("the path took this link")
    }
}

/// Which of a candidate's groups give strong links.
fn strong_kinds(pass: Pass) -> Range<usize> {
    match pass {
        Pass::X => 1..4,
        Pass::Y => 0..1,
        Pass::Both => 0..4,
    }
}
