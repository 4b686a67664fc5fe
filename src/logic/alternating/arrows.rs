//! The links of a chain as a step's arrows.

use super::terms::{Basis, StrongLink, Term};
use crate::logic::draft::Draft;
use crate::logic::layout::{CellSet, Layout};
use crate::logic::role::Role;
use crate::logic::statement::Node;
use crate::logic::step::{Link, Reason};
use crate::model::Rule;

impl<C: CellSet> StrongLink<C> {
    pub(in crate::logic) fn draw<L: Layout<Cells = C>>(&self, draft: &mut Draft<L>, branch: u8) {
        let reason = match self.basis {
            Basis::House(house) => Reason::Rule(Rule::House(draft.grid.layout.house(house))),
            Basis::Set(cells) if cells.has_several() => Reason::AlmostLockedSet,
            Basis::Set(_) => Reason::Cell,
        };
        draw(draft, [(self.from, false), (self.to, true)], branch, reason);
    }
}

pub(in crate::logic) fn draw_weak_link<L: Layout>(
    draft: &mut Draft<L>,
    from: Term<L::Cells>,
    to: Term<L::Cells>,
    branch: u8,
) {
    let layout = &draft.grid.layout;
    let reason = match layout.shared_houses(from.cells | to.cells).next() {
        _ if from.digit != to.digit => Reason::Cell,
        Some(house) => Reason::Rule(Rule::House(layout.house(house))),
        None => Reason::Rule(layout.rule_between(from.cells.first(), to.cells.first())),
    };
    draw(draft, [(from, true), (to, false)], branch, reason);
}

fn draw<L: Layout>(
    draft: &mut Draft<L>,
    ends: [(Term<L::Cells>, bool); 2],
    branch: u8,
    reason: Reason,
) {
    let layout = &draft.grid.layout;
    let [from, to] = ends
        .map(|(term, on)| Node { candidate: layout.candidate(term.cells.first(), term.digit), on });
    let groups = ends.map(|(term, _)| term.is_group().then(|| group_part(draft, term)));
    draft.links.push(Link { from, to, branch, reason, groups });
}

/// The index of the part for a group, which is added if it is new.
fn group_part<L: Layout>(draft: &mut Draft<L>, group: Term<L::Cells>) -> usize {
    draft.add_part(Role::Group, [], group.cells, 1 << group.digit);
    let last = draft.parts.len() - 1;
    let earlier = draft.parts[..last].iter().position(|part| *part == draft.parts[last]);
    draft.parts.truncate(if earlier.is_some() { last } else { last + 1 });
    earlier.unwrap_or(last)
}
