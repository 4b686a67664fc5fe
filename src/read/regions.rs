//! A jigsaw's map of regions.

use super::error::Place;
use super::lines::{Lines, TooLong};
use super::reader::has_room;
use super::{Cause, MAX_LINE_BYTES, TextError};
use crate::shape::{MAX_CELLS, MAX_SIZE, Shape};

/// The region of each cell, numbered from 0, in a map that is written as one line or as a grid.
///
/// A label is a letter or digit of any script or, where all are parted, a number or a word. Cells
/// with equal labels share a region. Rules, bars, brackets and `#` comments are skipped. The result
/// is valid for [`Shape::jigsaw`].
pub fn regions(text: impl AsRef<[u8]>) -> Result<Vec<u8>, TextError> {
    let rows = rows_of(text.as_ref())?;
    let start = Place::start_of(rows.first().map_or(1, |row| row.0));
    let read = |labels_of: fn(&str) -> Vec<&str>| {
        let labels: Vec<_> = rows.iter().map(|(_, row)| labels_of(row)).collect();
        let is_uneven = |row: &Vec<_>| rows.len() > 1 && row.len() != rows.len();
        if let Some(index) = labels.iter().position(is_uneven) {
            let cause = Cause::Row { found: labels[index].len(), expected: rows.len() };
            return Err(Place::start_of(rows[index].0).error(cause));
        }
        let shape = Shape::jigsaw(&labels.concat());
        Ok(shape.map_err(|error| start.error(Cause::Shape(error.to_string())))?.regions().to_vec())
    };
    // More words than the largest board has rows are labels, and are reported as such if they fail.
    let count: usize = rows.iter().map(|(_, row)| words(row).len()).sum();
    read(characters).or_else(|error| match read(words) {
        Ok(map) if map.len() > 1 => Ok(map),
        Err(by_word) if count > MAX_SIZE => Err(by_word),
        _ => Err(error),
    })
}

fn words(row: &str) -> Vec<&str> {
    row.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn characters(row: &str) -> Vec<&str> {
    row.matches(char::is_alphanumeric).collect()
}

/// The lines that hold labels, with their numbers.
fn rows_of(text: &[u8]) -> Result<Vec<(u64, String)>, TextError> {
    let mut lines = Lines::default();
    lines.feed(text).map_err(|_| Place::start_of(1).error(Cause::NoMemory))?;
    if !has_room(text.len().min(MAX_LINE_BYTES)) {
        return Err(Place::start_of(1).error(Cause::NoMemory));
    }
    lines.finish();
    let (mut rows, mut cells) = (Vec::new(), 0);
    while let Some((number, line)) = lines.next() {
        let start = Place::start_of(number);
        let line = String::from_utf8_lossy(line.map_err(|TooLong| start.error(Cause::LongLine))?);
        let row = line.split('#').next().unwrap_or_default();
        let labels = row.chars().filter(|c| c.is_alphanumeric()).count();
        cells += labels;
        if cells > 16 * MAX_CELLS {
            return Err(
                start.error(Cause::Shape(Shape::size_of_map(cells).unwrap_err().to_string()))
            );
        }
        if labels > 0 {
            rows.push((number, row.to_owned()));
        }
    }
    Ok(rows)
}
