//! A jigsaw's map of regions.

use super::line::Place;
use super::lines::Lines;
use crate::model::{Cause, MAX_CELLS, MAX_SIZE, Result, Shape};

/// The region of each cell, numbered from 0, in a map that is written as one line or as a grid.
///
/// A label is a letter or digit of any script or, where all are separated, a number or a word.
/// Cells with equal labels share a region, and a cell with `?` is in none. Borders, bars, brackets
/// and `#` comments are skipped. The result is valid for [`Shape::from_regions`].
pub fn regions(text: impl AsRef<[u8]>) -> Result<Vec<u8>> {
    let rows = rows_of(text.as_ref())?;
    let start = Place::start_of(rows.first().map_or(1, |row| row.0));
    let read = |labels_of: fn(&str) -> Vec<&str>| {
        let labels: Vec<_> = rows.iter().map(|(_, row)| labels_of(row)).collect();
        let is_uneven = |row: &Vec<_>| rows.len() > 1 && row.len() != rows.len();
        if let Some(index) = labels.iter().position(is_uneven) {
            let cause = Cause::Row { found: labels[index].len(), expected: rows.len() };
            return Err(Place::start_of(rows[index].0).error(cause));
        }
        let shape = Shape::of_labels(&labels.concat(), Some(&"?"));
        Ok(shape.map_err(|error| start.error(Cause::Shape(error.to_string())))?.regions().to_vec())
    };
    // More words than the largest board has rows are labels, and are reported as such if they fail.
    let count: usize = rows.iter().map(|(_, row)| words(row).len()).sum();
    Ok(read(characters).or_else(|error| match read(words) {
        Ok(map) if map.len() > 1 => Ok(map),
        Err(by_word) if count > MAX_SIZE => Err(by_word),
        _ => Err(error),
    })?)
}

fn is_in_label(c: char) -> bool {
    c.is_alphanumeric() || c == '?'
}

fn words(row: &str) -> Vec<&str> {
    row.split(|c| !is_in_label(c)).filter(|word| !word.is_empty()).collect()
}

fn characters(row: &str) -> Vec<&str> {
    row.matches(is_in_label).collect()
}

/// The labels of each line that has any, with the line's number.
fn rows_of(text: &[u8]) -> Result<Vec<(u64, String)>> {
    let mut lines = Lines::default();
    lines.feed(text)?;
    lines.is_finished = true;
    let mut rows = Vec::new();
    let mut labels = 0;
    while let Some(piece) = lines.next() {
        let line = String::from_utf8_lossy(piece.bytes);
        let row = line.split('#').next().unwrap_or_default();
        let before = labels;
        labels += row.matches(is_in_label).count();
        if !piece.ends_line || labels > 16 * MAX_CELLS {
            let cause = Cause::Shape("the map of regions is too large for any board".into());
            return Err(Place::start_of(piece.number).error(cause).into());
        }
        if labels > before {
            rows.push((piece.number, words(row).join(" ")));
        }
    }
    Ok(rows)
}
