//! Drawings of the rules that only user scripts add to f-puzzles. SudokuPad ignores their keys, and
//! shows these. Each is tagged as its script tags it, so that a reader knows to drop it.

use serde_json::{Value, json};

use super::keys::{name, name_before, names};
use crate::model::{Cell, Constraint};

/// Each drawing, with the key of its list.
pub(super) fn drawings(constraint: &Constraint, size: usize) -> Vec<(&'static str, Value)> {
    use Constraint::*;
    let cells = constraint.cells().unwrap_or_default();
    let ends = || cells.first().into_iter().chain(cells.last());
    let line = |color: &str, width: f64| {
        ("line", json!({ "lines": [names(cells)], "outlineC": color, "width": width }))
    };
    let cage = |color: &str| {
        ("cage", json!({ "cells": names(cells), "outlineC": color, "fontC": "#000000" }))
    };
    let (tag, mut drawings) = match *constraint {
        Renban { .. } => ("Renban", vec![line("#F067F0", 0.25)]),
        RegionSumLine { .. } => ("Region Sum Line", vec![line("#2ECBFF", 0.16)]),
        EntropicLine { .. } => ("Entropic Line", vec![line("#FFCCAA", 0.16)]),
        ModularLine { .. } => ("Modular Line", vec![line("#33BBBB", 0.16)]),
        Nabner { .. } => ("Nabner", vec![line("#C9C883", 0.25)]),
        ZipperLine { .. } => ("Zipper Line", vec![line("#CDB1EC", 0.16)]),
        Whisper { difference, .. } => match Whispers::of(difference, size) {
            Whispers::German => ("German Whispers", vec![line("#67F067", 0.19)]),
            Whispers::Dutch => ("Dutch Whispers", vec![line("#FF9A00", 0.19)]),
            Whispers::Numbered(least) => {
                let label = text(names(cells.iter().take(2)), &least, 0.5);
                ("German Whispers", vec![line("#A0A0A0", 0.19), label])
            }
        },
        SlowThermometer { .. } => {
            let bulb = figure("circle", cells[0], ["#6495ED"; 2], 0.8);
            ("Slow Thermometer", vec![line("#6495ED", 0.3), bulb])
        }
        DoubleArrow { .. } => {
            let circles = ends().map(|&end| figure("circle", end, ["#FFFFFF", "#C54B8B"], 0.85));
            ("Double Arrow", circles.chain([line("#C54B8B", 0.15)]).collect())
        }
        Lockout { .. } => {
            let diamonds = ends().map(|&end| figure("rectangle", end, ["#E7E6FF", "#0000FF"], 0.6));
            ("Lockout", diamonds.chain([line("#AAAAFF", 0.15)]).collect())
        }
        RowIndexer { .. } => ("Row Indexer", vec![cage("#7CC77C")]),
        ColumnIndexer { .. } => ("Column Indexer", vec![cage("#C77C7C")]),
        BoxIndexer { .. } => ("Box Indexer", vec![cage("#7C7CC7")]),
        XSum { from, direction, sum } => ("X Sum", framed(name_before(from, direction), "◯", &sum)),
        Skyscraper { from, direction, count } => {
            ("Skyscraper", framed(name_before(from, direction), "▯", &count))
        }
        _ => return Vec::new(),
    };
    for (_, drawing) in &mut drawings {
        match constraint {
            Lockout { .. } => drawing["isLLConstraint"] = true.into(),
            _ => drawing["fromConstraint"] = tag.into(),
        }
    }
    drawings
}

/// The kinds of whisper line that look different.
pub(super) enum Whispers {
    German,
    Dutch,
    Numbered(u8),
}

impl Whispers {
    pub fn of(difference: Option<u8>, size: usize) -> Self {
        match difference {
            Some(least) if usize::from(least) + 1 == Constraint::usual_whisper(size) => Self::Dutch,
            Some(least) if usize::from(least) != Constraint::usual_whisper(size) => {
                Self::Numbered(least)
            }
            _ => Self::German,
        }
    }
}

/// A circle, or a square that stands on its corner.
fn figure(
    key: &'static str,
    cell: Cell,
    [fill, outline]: [&str; 2],
    width: f64,
) -> (&'static str, Value) {
    let mut figure = json!({
        "cells": [name(cell)], "baseC": fill, "outlineC": outline, "width": width, "height": width,
    });
    if key == "rectangle" {
        figure["angle"] = 45.into();
    }
    (key, figure)
}

fn text(cells: Vec<String>, value: &dyn ToString, size: f64) -> (&'static str, Value) {
    (
        "text",
        json!({ "cells": cells, "value": value.to_string(), "fontC": "#000000", "size": size }),
    )
}

/// An outside clue in the frame that tells its kind.
fn framed(place: String, frame: &str, clue: &dyn ToString) -> Vec<(&'static str, Value)> {
    vec![text(vec![place.clone()], &frame, 1.2), text(vec![place], clue, 0.7)]
}
