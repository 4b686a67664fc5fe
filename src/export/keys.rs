//! The key of f-puzzles that holds each constraint.

use serde_json::{Value, json};

use crate::model::{Cell, Constraint, Direction, Error, Result};

pub(super) enum Entry {
    /// Keys that are `true`.
    Flags(&'static [&'static str]),
    /// Items for the list under a key.
    Items(&'static str, Vec<Value>),
}

pub(super) fn entry(constraint: &Constraint, size: usize) -> Result<Entry> {
    use Constraint::*;
    let cells = constraint.cells().unwrap_or_default();
    let item = |key, item| Entry::Items(key, vec![item]);
    let set = |key| item(key, json!({ "cells": names(cells) }));
    let line = |key| item(key, json!({ "lines": [names(cells)] }));
    let each = |key| Entry::Items(key, cells.iter().map(|&c| json!({ "cell": name(c) })).collect());
    let valued = |key, value: &dyn ToString| {
        item(key, json!({ "cells": names(cells), "value": value.to_string() }))
    };
    let outside = |key, from, direction, value: &dyn ToString| {
        item(key, json!({ "cell": name_before(from, direction), "value": value.to_string() }))
    };
    Ok(match *constraint {
        Diagonals => Entry::Flags(&["diagonal+", "diagonal-"]),
        RisingDiagonal => Entry::Flags(&["diagonal+"]),
        FallingDiagonal => Entry::Flags(&["diagonal-"]),
        AntiKnight => Entry::Flags(&["antiknight"]),
        AntiKing => Entry::Flags(&["antiking"]),
        DisjointGroups => Entry::Flags(&["disjointgroups"]),
        Nonconsecutive => Entry::Flags(&["nonconsecutive"]),
        NegativeRatio => item("negative", "ratio".into()),
        NegativeXv => item("negative", "xv".into()),
        // The `ruleset` and the `grid` hold these.
        UnreadRules | PencilMarks { .. } => Entry::Flags(&[]),

        Cage { sum: Some(sum), .. } => valued("killercage", &sum),
        Cage { sum: None, .. } | Different { .. } => set("killercage"),
        ExtraRegion { .. } => set("extraregion"),
        Odd { .. } => each("odd"),
        Even { .. } => each("even"),
        Maximum { .. } => each("maximum"),
        Minimum { .. } => each("minimum"),
        Quadruple { ref digits, .. } => {
            item("quadruple", json!({ "cells": names(cells), "values": digits }))
        }
        Clone { ref copy, .. } => {
            item("clone", json!({ "cells": names(cells), "cloneCells": names(copy) }))
        }
        Difference { .. } | Ratio { .. } | X { .. } | V { .. }
            if !cells[0].is_adjacent(cells[1]) =>
        {
            return Err(refusal(constraint, ", whose cells do not share a side"));
        }
        Difference { value: 1, .. } => set("difference"),
        Difference { value, .. } => valued("difference", &value),
        Ratio { value: 2, .. } => set("ratio"),
        Ratio { value, .. } => valued("ratio", &value),
        X { .. } => valued("xv", &"X"),
        V { .. } => valued("xv", &"V"),
        RowIndexer { .. } => set("rowindexer"),
        ColumnIndexer { .. } => set("columnindexer"),
        BoxIndexer { .. } => set("boxindexer"),

        Thermometer { .. } => line("thermometer"),
        SlowThermometer { .. } => line("slowthermometer"),
        Palindrome { .. } => line("palindrome"),
        // SudokuPad fails on a line of one cell, which states nothing.
        BetweenLine { .. } if cells.len() == 1 => Entry::Flags(&[]),
        BetweenLine { .. } => line("betweenline"),
        Renban { .. } => line("renban"),
        RegionSumLine { .. } => line("regionsumline"),
        EntropicLine { .. } => line("entropicline"),
        ModularLine { modulus: 3, .. } => line("modularline"),
        ModularLine { .. } => return Err(refusal(constraint, ", whose modulus is not 3")),
        Nabner { .. } => line("nabner"),
        DoubleArrow { .. } => line("doublearrow"),
        ZipperLine { .. } => line("zipperline"),
        Lockout { difference: Some(stated), .. }
            if usize::from(stated) != Constraint::usual_lockout(size) =>
        {
            return Err(refusal(constraint, ", which has a difference of its own"));
        }
        Lockout { .. } => line("lockout"),
        Whisper { difference, .. } => {
            let value = difference.map_or(Constraint::usual_whisper(size), usize::from).to_string();
            item("whispers", json!({ "lines": [names(cells)], "value": value }))
        }
        Arrow { ref bulb, .. } => item("arrow", arrow(bulb, cells)),

        // f-puzzles takes that sum for no clue.
        LittleKiller { sum: 0, .. } => return Err(refusal(constraint, ", with the sum 0")),
        LittleKiller { from, direction, sum } => {
            item("littlekillersum", little_killer(from, direction, sum, size))
        }
        Sandwich { from, direction, sum } => outside("sandwichsum", from, direction, &sum),
        XSum { from, direction, sum } => outside("xsum", from, direction, &sum),
        Skyscraper { from, direction, count } => outside("skyscraper", from, direction, &count),

        Table { .. } | Sum { .. } | Automaton { .. } => return Err(refusal(constraint, "")),
    })
}

pub(super) fn refusal(constraint: &Constraint, detail: &str) -> Error {
    let name = constraint.name();
    let place = constraint.cells().map_or(String::new(), |cells| format!(" at {}", cells[0]));
    Error::BadShape(format!("f-puzzles cannot hold the rule \"{name}\"{place}{detail}"))
}

/// The line starts in the cell of the bulb that is nearest to the shaft.
fn arrow(bulb: &[Cell], shaft: &[Cell]) -> Value {
    let distance = |cell: &&Cell| {
        cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column())
    };
    let start = bulb.iter().min_by_key(distance);
    json!({ "cells": names(bulb), "lines": [names(start.into_iter().chain(shaft))] })
}

fn little_killer(from: Cell, direction: Direction, sum: u16, size: usize) -> Value {
    let (down, right) = direction.step();
    let starts_inside = from.moved((-down, -right), size).is_some();
    json!({
        "cell": if starts_inside { name(from) } else { name_before(from, direction) },
        "cells": names(&direction.line(from, size).collect::<Vec<_>>()),
        "direction": ([if down < 0 { "U" } else { "D" }, if right < 0 { "L" } else { "R" }].concat()),
        "value": sum.to_string(),
    })
}

pub(super) fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

pub(super) fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<String> {
    cells.into_iter().copied().map(name).collect()
}

/// The name of the place in the ring around the board from which a clue looks at `from`.
pub(super) fn name_before(from: Cell, direction: Direction) -> String {
    let (down, right) = direction.step();
    format!("R{}C{}", from.row() as isize + 1 - down, from.column() as isize + 1 - right)
}
