//! The look of each thing in the picture of a step, and the legend that explains them.

use super::highlights::{Emphasis, Highlights, is_nodes};
use super::lesson::Lesson;
use super::links;
use super::reveal::Reveal;
use super::tone::Tone;
use crate::logic::{Argument, Candidate, Family, Link, Part, Role};
use crate::model::{Cell, Result};
use crate::render::color::Color;
use crate::render::drawing::Stroke;
use crate::render::legend::{Entry, Swatch};

/// The fill and the outline of the disc behind a candidate.
pub(super) fn disc(emphasis: Emphasis) -> (Color, Option<Stroke>) {
    let (fill, outline) = match emphasis {
        Emphasis::Placed => (Color::TrueCandidate, Some(Color::Placed)),
        Emphasis::Eliminated => (Color::Wrong, Some(Color::Eliminated)),
        Emphasis::Part(tone) => (tone.candidate, None),
        Emphasis::Node { on: true, case: None } => (Color::TrueCandidate, None),
        Emphasis::Node { on: false, case: None } => (Color::FalseCandidate, None),
        Emphasis::Node { on: true, case: Some(tone) } => (tone.candidate, Some(tone.line)),
        Emphasis::Node { on: false, case: Some(tone) } => (Color::Paper, Some(tone.line)),
    };
    (fill, outline.map(|color| Stroke::solid(color, 1.2)))
}

/// The line round the houses of a part, and round its cells if they are one thing.
pub(super) fn outline(tone: Tone) -> Stroke {
    Stroke::solid(tone.line, 2.0)
}

pub(super) fn has_outlined_cells(part: &Part) -> bool {
    matches!(part.role, Role::AlmostLockedSet | Role::Cage)
}

/// The ring round the candidate with which a chain starts.
pub(super) const START: Stroke = Stroke::solid(Color::Ink, 2.0);

/// The colours of a cell, side by side. Where a chain has cases, their colours are enough.
pub(super) fn fills(cell: Cell, highlights: &Highlights) -> Vec<Color> {
    let highlight = highlights.cell(cell);
    if highlight.placed().is_some() {
        vec![Color::PlacedCell]
    } else if highlight.tones.is_empty() || highlight.is_only_node && highlights.has_cases() {
        Vec::from_iter(highlight.in_house.then_some(Color::HouseCell))
    } else {
        highlight.tones.iter().map(|tone| tone.cell).collect()
    }
}

/// The first link of each case. Before the answer, there are none, since a case may start at it.
fn openings<'a>(lesson: &Lesson, highlights: &'a Highlights) -> Vec<&'a Link> {
    let mut openings: Vec<&Link> = Vec::new();
    for link in highlights.visible.links.iter().filter(|_| lesson.reveal == Reveal::Answer) {
        if openings.iter().all(|opening| opening.branch != link.branch) {
            openings.push(link);
        }
    }
    openings
}

/// The candidates at which a chain starts. Patterns with a name are read from either end.
pub(super) fn starts(lesson: &Lesson, highlights: &Highlights) -> Vec<Candidate> {
    if !matches!(lesson.step.technique.family(), Family::Chains | Family::ForcingChains) {
        return Vec::new();
    }
    let openings = openings(lesson, highlights).into_iter();
    openings.flat_map(|opening| highlights.ends(opening)[0]).copied().collect()
}

pub(super) fn legend(lesson: &Lesson, highlights: &Highlights) -> Result<Vec<Entry>> {
    let board = &lesson.puzzle;
    let mut entries: Vec<Entry> = Vec::new();
    let mut add = |swatch, text: &str| match entries.iter_mut().find(|entry| entry.text == text) {
        Some(entry) if entry.swatches.contains(&swatch) => {}
        Some(entry) => entry.swatches.push(swatch),
        None => entries.push(Entry { swatches: vec![swatch], text: text.into() }),
    };
    let of_disc = |emphasis| {
        let (fill, stroke) = disc(emphasis);
        Swatch::Disc { fill: Some(fill), stroke }
    };

    for (index, (part, tone)) in highlights.parts().enumerate() {
        if let Some(swatch) = swatch_of(part, tone, highlights) {
            add(swatch, &highlights.name(index, board)?);
        }
    }
    for opening in openings(lesson, highlights) {
        if let Some(tone) = highlights.case(opening) {
            let text = board.words("picture.case", [("node", Argument::Node(opening.from))])?;
            add(Swatch::Line(Stroke::solid(tone.line, 4.0)), &text);
        }
    }
    let word = |key| board.language.text(key);
    if !starts(lesson, highlights).is_empty() {
        add(Swatch::Disc { fill: None, stroke: Some(START) }, word("picture.start"));
    }
    for (wanted, key) in [(true, "picture.true"), (false, "picture.false")] {
        let is_wanted =
            |emphasis: &_| matches!(emphasis, Emphasis::Node { on, .. } if *on == wanted);
        highlights.emphases().filter(is_wanted).for_each(|node| add(of_disc(node), word(key)));
    }
    for (is_strong, key) in [(true, "picture.strong-link"), (false, "picture.weak-link")] {
        if let Some(link) = links::drawn(highlights).find(|link| link.to.on == is_strong) {
            let color = highlights.case(link).map_or(Color::Link, |_| Color::Label);
            add(Swatch::Line(links::stroke(color, is_strong)), word(key));
        }
    }
    if !highlights.visible.eliminations.is_empty() {
        add(of_disc(Emphasis::Eliminated), word("picture.eliminated"));
    }
    if !highlights.visible.placements.is_empty() {
        let stroke = Some(Stroke::solid(Color::Placed, 1.2));
        add(Swatch::Square { fill: Some(Color::PlacedCell), stroke }, word("picture.placed"));
    }
    Ok(entries)
}

/// Nothing, if none of the part shows in its tone.
fn swatch_of(part: &Part, tone: Tone, highlights: &Highlights) -> Option<Swatch> {
    if part.role == Role::Group {
        let stroke = links::band_stroke(part, highlights)?;
        return Some(Swatch::Disc { fill: None, stroke: Some(stroke) });
    }
    let is_filled = part.cells.iter().any(|&cell| {
        highlights.cell(cell).is_only_node == is_nodes(part)
            && fills(cell, highlights).contains(&tone.cell)
    });
    let is_house_filled = !part.houses.is_empty() && part.role != Role::Cover;
    let fill = is_filled.then_some(tone.cell).or(is_house_filled.then_some(Color::HouseCell));
    let stroke = (!part.houses.is_empty() || has_outlined_cells(part)).then_some(outline(tone));
    (fill.is_some() || stroke.is_some()).then_some(Swatch::Square { fill, stroke })
}
