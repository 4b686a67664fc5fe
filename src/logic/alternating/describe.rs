//! A chain as parts, arrows and sentences.

use super::arrows::draw_weak_link;
use super::chain::Chain;
use super::eureka::eureka;
use super::terms::{Basis, StrongLink, Term};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::Pattern;
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::role::Role;
use crate::logic::statement::Node;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::Result;

/// The sentences for a strong link in a house, in a cell and in a set.
const FIRST_LINE: [&str; 3] = ["aic.first.house", "aic.first.cell", "aic.first.set"];
const NEXT_LINE: [&str; 3] = ["aic.next.house", "aic.next.cell", "aic.next.set"];

impl<L: Layout> Pattern<L> for Chain<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        self.premises(layout)
    }

    fn size(&self) -> usize {
        self.size()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        use Technique::*;
        let layout = &draft.grid.layout;
        let is_of_sets = is_of_sets(draft.technique);
        self.draw(&mut draft);
        draft.subtype = match (draft.technique, self.is_loop) {
            (AlsXz, false) => Some("singly linked"),
            (AlsXz, true) => Some("doubly linked"),
            (AlsAic, true) => Some("loop"),
            _ => None,
        };
        let house = match self.links[0].basis {
            Basis::House(house) => house,
            Basis::Set(cells) => layout.shared_houses(cells).next().expect("a set is in a house"),
        };
        let house = layout.house(house);
        let nudge = match draft.technique {
            XChain | XCycle => message!("nudge.links", digit = draft::digit(self.ends()[0].digit)),
            XyChain | XyLoop => message!("nudge.bivalue-chain", house),
            _ if is_of_sets => message!("nudge.almost-locked-set", house),
            _ => message!("nudge.chain", house),
        };
        let lines = if is_of_sets { self.lines_of_sets(&draft) } else { self.lines(&draft) };
        Ok(draft.finish(nudge, Joiner::Lines.join(lines)))
    }
}

impl<C: CellSet> Chain<C> {
    /// Adds its parts, its arrows and its notation.
    pub(in crate::logic) fn draw<L: Layout<Cells = C>>(&self, draft: &mut Draft<L>) {
        let terms = || self.links.iter().flat_map(|link| [link.from, link.to]);
        let mut candidates = Candidates::none();
        terms().for_each(|term| candidates[term.digit] |= term.cells);
        draft.add_candidates(Role::Chain, candidates);
        let sets: Vec<_> = match is_of_sets(draft.technique) {
            true => self.links.iter().map(StrongLink::cells).collect(),
            false => self.large_sets().collect(),
        };
        sets.into_iter().for_each(|cells| draft.add_part(Role::AlmostLockedSet, [], cells, !0));
        self.draw_arrows(draft);
    }

    /// Adds its arrows, the groups that they end in, and its notation.
    pub(in crate::logic) fn draw_arrows<L: Layout<Cells = C>>(&self, draft: &mut Draft<L>) {
        let mut weak_links = self.weak_links();
        for link in &self.links {
            link.draw(draft, 0);
            if let Some([one, other]) = weak_links.next() {
                draw_weak_link(draft, one, other, 0);
            }
        }
        draft.eureka = Some(eureka(self, draft));
    }

    /// A line for each strong link, and one for what follows.
    fn lines<L: Layout<Cells = C>>(&self, draft: &Draft<L>) -> Vec<Message> {
        let mut lines = vec![line(draft, &self.links[0], FIRST_LINE)];
        lines.extend(self.links[1..].iter().map(|link| line(draft, link, NEXT_LINE)));
        let [start, end] = self.ends();
        let digit = draft::digit(start.digit);
        lines.push(if self.is_loop {
            let either = |[one, other]: [Term<C>; 2]| either(draft, one, other);
            let is_used = |[one, other]: &[Term<C>; 2]| {
                !(one.conflicts(draft.grid) & other.conflicts(draft.grid) & draft.removed)
                    .is_empty()
            };
            let pairs = Joiner::Clauses.join(self.weak_links().filter(is_used).map(either));
            let key = match self.large_sets().count() {
                0 => "aic.loop",
                _ if self.weak_links().any(|pair| is_used(&pair)) => "aic.loop-with-sets",
                _ => "aic.loop-of-sets",
            };
            message!(key, start = off(draft, start), pairs)
        } else if start == end {
            message!("aic.returns", on = on(draft, start), off = off(draft, start))
        } else if start.digit == end.digit {
            let cells = draft.cells(start.cells | end.cells, Joiner::Or);
            message!("aic.one-digit", cells, digit)
        } else {
            message!("aic.two-digits", either = either(draft, start, end))
        });
        lines
    }

    /// The same for a chain of almost locked sets alone, which have letters for names.
    fn lines_of_sets<L: Layout<Cells = C>>(&self, draft: &Draft<L>) -> Vec<Message> {
        let mut lines = vec![message!("als.intro")];
        lines.extend((0..).zip(&self.links).map(|(index, link)| {
            let digits = draft::digits(draft.grid.digits_in(link.cells()), Joiner::And);
            let cells = draft.cells(link.cells(), Joiner::And);
            message!("als.set", set = draft::letter(index), cells, digits)
        }));
        let [first, last] = [0, self.links.len() - 1].map(draft::letter);
        let [x, y] = [self.links[0].to, self.links[0].from].map(|term| draft::digit(term.digit));
        if self.is_loop {
            lines.push(message!("als.doubly-linked", x, y));
            return lines;
        }
        lines.push(message!("als.first", set = first.clone(), lacks = y.clone(), holds = x));
        lines.extend((1..).zip(&self.links[1..]).map(|(index, link)| {
            let [lacks, holds] = [link.from, link.to].map(|term| draft::digit(term.digit));
            let [before, set] = [index - 1, index].map(draft::letter);
            message!("als.next", before, set, lacks, holds)
        }));
        let others = draft.removed.digits() & !(1 << self.links[0].from.digit);
        let key = if others == 0 { "als.end" } else { "als.end-of-several" };
        lines.push(message!(
            key,
            first,
            last,
            digit = y,
            others = draft::digits(others, Joiner::And)
        ));
        lines
    }
}

/// Whether every link of its chains is an almost locked set.
fn is_of_sets(technique: Technique) -> bool {
    matches!(technique, Technique::AlsXz | Technique::AlsXyWing | Technique::AlsChain)
}

fn claim<L: Layout>(draft: &Draft<L>, term: Term<L::Cells>, on: bool) -> Argument {
    if !term.is_group() {
        let candidate = draft.grid.layout.candidate(term.cells.first(), term.digit);
        return Node { candidate, on }.into();
    }
    let (cells, digit) = (draft.cells(term.cells, Joiner::Or), draft::digit(term.digit));
    message!(if on { "group.on" } else { "group.off" }, cells, digit).into()
}

fn on<L: Layout>(draft: &Draft<L>, term: Term<L::Cells>) -> Argument {
    claim(draft, term, true)
}

fn off<L: Layout>(draft: &Draft<L>, term: Term<L::Cells>) -> Argument {
    claim(draft, term, false)
}

fn either<L: Layout>(draft: &Draft<L>, one: Term<L::Cells>, other: Term<L::Cells>) -> Message {
    if one.digit == other.digit {
        let cells = draft.cells(one.cells | other.cells, Joiner::Or);
        message!("group.on", cells, digit = draft::digit(one.digit))
    } else if one.cells == other.cells && !one.is_group() {
        let digits = draft::digits(1 << one.digit | 1 << other.digit, Joiner::Or);
        message!("aic.two-candidates", cell = draft.grid.layout.cell(one.cells.first()), digits)
    } else {
        message!("aic.either", one = on(draft, one), other = on(draft, other))
    }
}

fn line<L: Layout>(
    draft: &Draft<L>,
    link: &StrongLink<L::Cells>,
    [in_house, in_cell, in_set]: [&'static str; 3],
) -> Message {
    let (off, on) = (off(draft, link.from), on(draft, link.to));
    let digit = draft::digit(link.to.digit);
    match link.basis {
        Basis::House(house) => {
            message!(in_house, off, on, digit, house = draft.grid.layout.house(house))
        }
        Basis::Set(cells) if cells.has_several() => {
            let digits = draft.grid.digits_in(cells) & !(1 << link.from.digit);
            let cells = draft.cells(cells, Joiner::And);
            message!(in_set, off, on, cells, digits = draft::digits(digits, Joiner::And))
        }
        Basis::Set(_) => message!(in_cell, off, digit),
    }
}
