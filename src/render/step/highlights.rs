//! What a lesson points out in each cell, for rows and pictures alike.

use super::lesson::{Lesson, Reveal};
use crate::logic::Candidate;
use crate::model::MAX_MARKED_SIZE;

/// How a candidate stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Placed,
    Eliminated,
    /// In the pattern, or true in a chain.
    True,
    /// Only ever false in a chain.
    False,
}

/// What stands out in one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Highlight {
    /// Whether it is in a house to look at.
    pub(super) in_house: bool,
    pub(super) in_pattern: bool,
    candidates: [Option<Emphasis>; MAX_MARKED_SIZE],
}

impl Highlight {
    pub(super) fn emphasis(&self, digit: u8) -> Option<Emphasis> {
        self.candidates[usize::from(digit) - 1]
    }

    pub(super) fn digits(&self, emphasis: Emphasis) -> impl Iterator<Item = u8> {
        let digits = (1..).zip(&self.candidates);
        digits.filter_map(move |(digit, &own)| (own == Some(emphasis)).then_some(digit))
    }

    pub(super) fn placed(&self) -> Option<u8> {
        self.digits(Emphasis::Placed).next()
    }
}

/// The highlight of each cell, row by row.
pub(super) fn highlights(&Lesson { step, reveal, .. }: &Lesson) -> Vec<Highlight> {
    let shape = step.grid.shape();
    let mut cells = vec![Highlight::default(); shape.cell_count()];
    let houses = step.houses();
    for (index, cell) in cells.iter_mut().enumerate() {
        cell.in_house = shape.houses(index).any(|house| houses.contains(&house));
    }
    // Where there is a house to look at, the cells would give too much away.
    if reveal > Reveal::Where || houses.is_empty() {
        step.cells().iter().for_each(|&cell| cells[shape.index(cell)].in_pattern = true);
    }
    if reveal == Reveal::Where {
        return cells;
    }

    // Each of these overrides those before it.
    let mut emphasize = |Candidate { cell, digit }, emphasis| {
        cells[shape.index(cell)].candidates[usize::from(digit) - 1] = emphasis;
    };
    step.candidates().iter().for_each(|&candidate| emphasize(candidate, Some(Emphasis::True)));
    for (on, emphasis) in [(false, Emphasis::False), (true, Emphasis::True)] {
        let nodes = step.links.iter().flat_map(|link| [link.from, link.to]);
        for node in nodes.filter(|node| node.on == on) {
            emphasize(node.candidate, Some(emphasis));
        }
    }
    for (results, emphasis) in
        [(&step.eliminations, Emphasis::Eliminated), (&step.placements, Emphasis::Placed)]
    {
        for &candidate in results {
            emphasize(candidate, (reveal == Reveal::Answer).then_some(emphasis));
        }
    }
    cells
}
