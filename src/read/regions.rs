//! A jigsaw's map of regions.

use super::error::Place;
use super::lines::{Lines, TooLong};
use super::{Cause, TextError};
use crate::shape::{MOST_CELLS, Shape, ShapeError};

/// The region of each cell, numbered from 0, in a map that is written as one line or as a grid.
///
/// A label is a letter or digit of any script or, where all are parted, a number or a word. Cells
/// with equal labels share a region. Rules, bars, brackets and `#` comments are skipped. The result
/// is valid for [`Shape::jigsaw`].
pub fn regions(text: impl AsRef<[u8]>) -> Result<Vec<u8>, TextError> {
    let rows = rows_of(text.as_ref())?;
    let start = Place::start_of(rows.first().map_or(1, |row| row.0));
    let words = |row: &'_ str| -> Vec<String> {
        row.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect()
    };
    let characters =
        |row: &str| row.chars().filter(|c| c.is_alphanumeric()).map(String::from).collect();
    let read = |labels_of: &dyn Fn(&str) -> Vec<String>| {
        let labels: Vec<_> = rows.iter().map(|(_, row)| labels_of(row)).collect();
        let uneven = labels.iter().position(|row| rows.len() > 1 && row.len() != rows.len());
        if let Some(index) = uneven {
            let cause = Cause::Row { found: labels[index].len(), expected: rows.len() };
            return Err(Place::start_of(rows[index].0).error(cause));
        }
        let shape =
            Shape::jigsaw(&labels.concat()).map_err(|error| start.error(Cause::Shape(error)))?;
        Ok(shape.regions().to_vec())
    };
    let count = |labels_of: &dyn Fn(&str) -> Vec<String>| -> usize {
        rows.iter().map(|(_, row)| labels_of(row).len()).sum()
    };
    // Words are labels if there are more of them than rows, or groups in rows, could account for.
    let (word_count, character_count) = (count(&words), count(&characters));
    let by_word = word_count * word_count > 9 * character_count && character_count < 3 * word_count;
    if by_word {
        read(&words).or_else(|error| read(&characters).map_err(|_| error))
    } else {
        read(&characters)
            .or_else(|error| read(&words).ok().filter(|map| map.len() > 1).ok_or(error))
    }
}

/// The lines that hold labels, with their numbers.
fn rows_of(text: &[u8]) -> Result<Vec<(u64, String)>, TextError> {
    let mut lines = Lines::default();
    lines.feed(text).map_err(|_| Place::start_of(1).error(Cause::NoMemory))?;
    lines.finish();
    let (mut rows, mut cells) = (Vec::new(), 0);
    while let Some((number, line)) = lines.next() {
        let start = Place::start_of(number);
        let line = String::from_utf8_lossy(line.map_err(|TooLong| start.error(Cause::LongLine))?);
        let row = line.split('#').next().unwrap_or_default();
        let labels = row.chars().filter(|c| c.is_alphanumeric()).count();
        cells += labels;
        if cells > 16 * MOST_CELLS {
            return Err(start.error(Cause::Shape(ShapeError::MapLength { cells })));
        }
        if labels > 0 {
            rows.push((number, row.to_owned()));
        }
    }
    Ok(rows)
}
