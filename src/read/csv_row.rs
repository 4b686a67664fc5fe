//! One line of a table, in which the reader looks for a puzzle or for the names of columns.

use std::ops::{Range, RangeInclusive};

use csv_core::ReadFieldResult;

use super::names::{Role, role_of};
use crate::model::MAX_CELLS;

/// Enough for a column for each cell of a puzzle and of its solution. No more are looked at.
const MAX_COLUMNS: usize = 3 * MAX_CELLS;

/// How many numbered columns are the cells of a 9×9 board, give or take a row.
pub(super) const CELL_COLUMNS: RangeInclusive<usize> = 72..=90;

/// The fields of a record, without their quotes.
#[derive(Default)]
pub(super) struct CsvRow {
    pub text: Vec<u8>,
    /// Each field's range in `text`, and its offset in the line.
    pub fields: Vec<(Range<usize>, usize)>,
}

impl CsvRow {
    /// Reads `line`, and says whether its quotes are closed. Between spaces, no field is empty.
    pub fn read(&mut self, csv: &mut csv_core::Reader, delimiter: u8, line: &[u8]) -> bool {
        csv.reset();
        self.fields.clear();
        self.text.resize(line.len() + 1, 0);
        let mut rest = line;
        let mut written = 0;
        loop {
            let offset = line.len() - rest.len();
            let (result, read, length) = match rest {
                [] => (ReadFieldResult::InputEmpty, 0, 0),
                _ => csv.read_field(rest, &mut self.text[written..]),
            };
            if (length > 0 || delimiter != b' ') && self.fields.len() < MAX_COLUMNS {
                self.fields.push((
                    written..written + length,
                    offset + usize::from(rest.starts_with(b"\"")),
                ));
            }
            if result == ReadFieldResult::InputEmpty {
                // A line end is text inside quotes, and anywhere else ends the record.
                return csv.read_field(b"\n", &mut [0]).2 == 0;
            }
            rest = &rest[read..];
            written += length;
        }
    }

    pub fn field(&self, column: usize) -> &[u8] {
        self.fields.get(column).map_or(&[], |(range, _)| self.text[range.clone()].trim_ascii())
    }

    pub fn all(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.fields.len()).map(|column| self.field(column))
    }
}

/// A run of about 81 columns such as `c0` to `c80` or `r1c1` on, in the order of their numbers.
pub(super) fn numbered_columns(header: &CsvRow) -> Option<Vec<usize>> {
    let is_numbered = |&column: &usize| {
        let name = header.field(column);
        name.last().is_some_and(u8::is_ascii_digit) && role_of(name) != Role::Solution
    };
    // A name such as `Unnamed: 0` or `id2` has a number too, but other letters.
    let letters = |column| header.field(column).iter().filter(|byte| !byte.is_ascii_digit());
    let numbered: Vec<_> = (0..header.fields.len()).filter(is_numbered).collect();
    let mut runs = numbered.chunk_by(|&a, &b| a + 1 == b && letters(a).eq(letters(b)));
    let mut columns = runs.find(|run| run.len() >= *CELL_COLUMNS.start())?.to_vec();
    let numbers = |&column: &usize| {
        let numbers = header.field(column).split(|byte| !byte.is_ascii_digit());
        Vec::from_iter(
            numbers.filter(|number| !number.is_empty()).map(|number| (number.len(), number)),
        )
    };
    columns.sort_by_key(numbers);
    // Two columns of one number leave a cell out, which its puzzle's error then shows.
    columns.dedup_by_key(|column| numbers(column));
    CELL_COLUMNS.contains(&columns.len()).then_some(columns)
}
