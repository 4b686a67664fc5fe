//! What a lesson points out in each cell, for rows and pictures alike.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::lesson::Lesson;
use super::reveal::{Reveal, Visible};
use super::tone::Tone;
use crate::logic::{Argument, Candidate, Link, Part, Role};
use crate::memory;
use crate::model::{Cell, MAX_MARKED_SIZE, Result, Shape};
use crate::render::board::Board;

const DIGITS: RangeInclusive<u8> = 1..=MAX_MARKED_SIZE as u8;

/// How a candidate stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Placed,
    Eliminated,
    /// In a part of the pattern.
    Part(Tone),
    /// True or false in a chain, with the tone of its case if the chain has several.
    Node {
        on: bool,
        case: Option<Tone>,
    },
}

/// What stands out in one cell.
#[derive(Clone, Default)]
pub(super) struct Highlight {
    /// Whether it is in a house to look at.
    pub(super) in_house: bool,
    /// Those of the parts that it is in.
    pub(super) tones: ArrayVec<Tone, 3>,
    /// Whether its only tone is that of a chain.
    pub(super) is_only_node: bool,
    /// Whether it is a single whose digit is kept back.
    pub(super) is_asked: bool,
    candidates: [Option<Emphasis>; MAX_MARKED_SIZE],
}

impl Highlight {
    pub(super) fn emphasis(&self, digit: u8) -> Option<Emphasis> {
        self.candidates[usize::from(digit) - 1]
    }

    pub(super) fn eliminated(&self) -> impl Iterator<Item = u8> {
        DIGITS.filter(|&digit| matches!(self.emphasis(digit), Some(Emphasis::Eliminated)))
    }

    pub(super) fn placed(&self) -> Option<u8> {
        DIGITS.into_iter().find(|&digit| matches!(self.emphasis(digit), Some(Emphasis::Placed)))
    }
}

/// All that a lesson points out.
pub(super) struct Highlights<'a> {
    shape: &'a Shape,
    all_parts: &'a [Part],
    pub(super) visible: Visible,
    /// The tone of each visible part.
    tones: Vec<Tone>,
    /// The tone of the first case, if the links fall into several.
    first_case: Option<usize>,
    /// Row by row.
    pub(super) cells: Vec<Highlight>,
}

impl<'a> Highlights<'a> {
    pub(super) fn of(&Lesson { step, reveal, .. }: &Lesson<'a>) -> Result<Self> {
        let shape = step.grid.shape();
        let visible = reveal.visible(step)?;
        // Tones are dealt to the whole step, so that they stay the same from stage to stage.
        let roles = if reveal == Reveal::Where { &visible.parts } else { &step.parts };
        let last_case = step.links.iter().map(|link| usize::from(link.branch)).max().unwrap_or(0);
        let case_count = if last_case > 0 { last_case + 1 } else { 0 };
        let (tones, first_case) = deal_tones(roles, &visible.parts, case_count);
        let first_case = (case_count > 0).then_some(first_case);
        let cells = Vec::new();
        let mut highlights =
            Self { shape, all_parts: &step.parts, visible, tones, first_case, cells };
        highlights.cells = highlights.mark_cells(reveal)?;
        Ok(highlights)
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (&Part, Tone)> {
        self.visible.parts.iter().zip(self.tones.iter().copied())
    }

    pub(super) fn cell(&self, cell: Cell) -> &Highlight {
        &self.cells[self.shape.index(cell)]
    }

    pub(super) fn emphases(&self) -> impl Iterator<Item = Emphasis> {
        self.cells.iter().flat_map(|cell| cell.candidates).flatten()
    }

    /// What the legend calls the visible part with this `index`.
    pub(super) fn name(&self, index: usize, board: &Board) -> Result<String> {
        let parts = &self.visible.parts;
        let role = board.language.term("role", parts[index].role.name());
        let has_others =
            |_: &usize| parts.iter().filter(|part| part.role == parts[index].role).count() > 1;
        let Some(number) = ordinal(parts, index).filter(has_others) else { return Ok(role.into()) };
        let letter = char::from(b'A' + (number % 26) as u8);
        let [role, letter] = [role.into(), letter.into()].map(Argument::Text);
        board.words("picture.lettered", [("role", role), ("letter", letter)])
    }

    pub(super) fn has_cases(&self) -> bool {
        self.first_case.is_some()
    }

    /// The tone of the case that `link` is in, if there are several.
    pub(super) fn case(&self, link: &Link) -> Option<Tone> {
        self.first_case.map(|first| Tone::nth(first + usize::from(link.branch)))
    }

    /// The candidates at each end of a link: its own, or all of its group.
    pub(super) fn ends<'s>(&'s self, link: &'s Link) -> [&'s [Candidate]; 2] {
        [(&link.from, link.groups[0]), (&link.to, link.groups[1])].map(|(node, group)| {
            let group = group.and_then(|index| self.all_parts.get(index));
            group.map_or(std::slice::from_ref(&node.candidate), |group| &group.candidates)
        })
    }

    fn mark_cells(&self, reveal: Reveal) -> Result<Vec<Highlight>> {
        let shape = self.shape;
        let mut cells = memory::filled(Highlight::default(), shape.cell_count())?;
        let (chains, others): (Vec<_>, Vec<_>) = self.parts().partition(|(part, _)| is_nodes(part));
        for (part, tone) in others.into_iter().chain(chains) {
            // A cover would hide the bases that it crosses.
            for &house in part.houses.iter().filter(|_| part.role != Role::Cover) {
                shape.cells_of(house).for_each(|cell| cells[shape.index(cell)].in_house = true);
            }
            for &cell in &part.cells {
                let Highlight { tones, is_only_node, is_asked, .. } = &mut cells[shape.index(cell)];
                let has_room = if is_nodes(part) { tones.is_empty() } else { !tones.is_full() };
                if has_room && !tones.contains(&tone) {
                    tones.push(tone);
                    *is_only_node = is_nodes(part);
                }
                *is_asked |= part.role == Role::Single && reveal == Reveal::Technique;
            }
        }
        for (Candidate { cell, digit }, emphasis) in self.emphasized() {
            cells[shape.index(cell)].candidates[usize::from(digit) - 1] = Some(emphasis);
        }
        Ok(cells)
    }

    /// Each overrides those before it.
    fn emphasized(&self) -> impl Iterator<Item = (Candidate, Emphasis)> {
        let Visible { links, placements, eliminations, .. } = &self.visible;
        let of_parts = |wanted: fn(Role, bool) -> bool| {
            let parts = self.parts().filter(move |(part, _)| wanted(part.role, !links.is_empty()));
            parts.flat_map(|(part, tone)| with_emphasis(&part.candidates, Emphasis::Part(tone)))
        };
        let of_nodes = move |on: bool| {
            links.iter().rev().flat_map(move |link| {
                let ends = [link.from, link.to].into_iter().zip(self.ends(link));
                let emphasis = Emphasis::Node { on, case: self.case(link) };
                ends.filter(move |end| end.0.on == on)
                    .flat_map(move |end| with_emphasis(end.1, emphasis))
            })
        };
        // Links pick out the candidates of an almost locked set that matter.
        of_parts(|role, has_links| !(has_links && role == Role::AlmostLockedSet))
            .chain(of_nodes(false))
            .chain(of_nodes(true))
            .chain(of_parts(|role, _| role == Role::Color))
            .chain(with_emphasis(eliminations, Emphasis::Eliminated))
            .chain(with_emphasis(placements, Emphasis::Placed))
    }
}

fn with_emphasis(
    candidates: &[Candidate],
    emphasis: Emphasis,
) -> impl Iterator<Item = (Candidate, Emphasis)> {
    candidates.iter().map(move |&candidate| (candidate, emphasis))
}

/// Whether it is the nodes of a chain, which take a tone only where no other part does.
pub(super) fn is_nodes(part: &Part) -> bool {
    matches!(part.role, Role::Chain | Role::Group)
}

/// The place of a part among those of its role, if the explanation names each by a letter.
fn ordinal(parts: &[Part], index: usize) -> Option<usize> {
    let role = parts[index].role;
    let earlier = parts[..index].iter().filter(|part| part.role == role);
    matches!(role, Role::Color | Role::AlmostLockedSet).then(|| earlier.count())
}

/// The tones of the parts `shown`, which are some of `all`, and the number of the first case's.
/// Parts of one role share a tone, unless they have letters. The nodes of a chain come last.
fn deal_tones(all: &[Part], shown: &[Part], case_count: usize) -> (Vec<Tone>, usize) {
    let key = |parts: &[Part], index: usize| (parts[index].role, ordinal(parts, index));
    let mut dealt = Vec::new();
    for index in (0..all.len()).filter(|&index| !is_nodes(&all[index])) {
        if !dealt.contains(&key(all, index)) {
            dealt.push(key(all, index));
        }
    }
    // Cells are listed in reading order, which would swap the tones from one step to the next.
    dealt.sort_by_key(|(role, _)| !matches!(role, Role::Pivot | Role::Floor));
    let number = |key| dealt.iter().position(|&own| own == key);
    // Each case of a death blossom has the tone of its petal.
    let first_petal = number((Role::Stem, None)).and(number((Role::AlmostLockedSet, Some(0))));
    let tone = |index| Tone::nth(number(key(shown, index)).unwrap_or(dealt.len() + case_count));
    ((0..shown.len()).map(tone).collect(), first_petal.unwrap_or(dealt.len()))
}
