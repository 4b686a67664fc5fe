//! Where one grid's rows end and the next one's begin.
//!
//! A sound grid is yielded at its last row. A doubtful one waits for the lines after it, so that a
//! grid with a row too few or too many fails alone, and takes no row from its neighbour.

use std::cmp::Reverse;
use std::mem::take;

use super::alignment::Below;
use super::layout;
use super::queue::Queue;
use super::row::{Above, Break, Row, counts_up};
use super::run::{GRIDS_AHEAD, Run, gap_in};
use super::spacers::{self, Spacers, regular_breaks};
use super::strip::Strip;
use crate::model::Cause;
use crate::read::alphabet::Alphabet;
use crate::read::cells::Content;
use crate::read::draft::{Draft, Outcome};
use crate::read::results::{Caption, Results};

/// With its borders and spacers, a grid has no more lines than this many bare ones.
const MAX_BLOCK_GRIDS: usize = 4;

#[derive(Default)]
pub(in crate::read) struct Grids {
    /// The rows that are not yet part of a result.
    rows: Queue,
    /// What has come since the last of them.
    pub above: Above,
    /// The last thing read was a grid.
    pub has_just_yielded: bool,
    run: Run,
    /// With fewer rows than this, only a break can settle anything.
    rows_wanted: usize,
}

impl Grids {
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.above.strength == Break::None && !self.run.is_open()
    }

    /// Whether a line of sixteen cells would be a row among others.
    pub fn is_in_16x16(&self, alphabet: &Alphabet) -> bool {
        self.above.strength < Break::Title
            && self.rows.iter().any(|row| row.width == 16 && !row.is_4x4(alphabet))
    }

    pub fn push(&mut self, mut row: Row, results: &mut Results) {
        row.above = take(&mut self.above);
        self.rows.push(row);
        if self.rows.len() >= self.rows_wanted {
            self.advance(results);
        }
    }

    pub fn add_break(&mut self, strength: Break, results: &mut Results) {
        if strength > self.above.strength {
            self.above.strength = strength;
            self.advance(results);
        }
    }

    pub fn add_border(&mut self, text: &[u8], results: &mut Results) {
        self.add_break(Break::Border, results);
        let gaps =
            text.iter().take(128).rev().fold(0, |gaps, &byte| gaps << 1 | u128::from(byte == b' '));
        self.above.wall_gaps = matches!(text, [b'+' | b'|', ..]).then_some(gaps);
        self.above.caption.is_game = text == b"*-----------*";
    }

    /// Yields all that is left, and returns what the lines since then say.
    pub fn end(&mut self, results: &mut Results) -> Caption {
        self.add_break(Break::End, results);
        self.has_just_yielded = false;
        take(&mut self.above).caption
    }

    fn advance(&mut self, results: &mut Results) {
        self.rows_wanted = 0;
        loop {
            self.run.meet(self.break_before(0), results);
            if !self.has_rows() || self.step(results).is_none() {
                return;
            }
        }
    }

    /// Disposes of the first rows, or returns `None` if that takes more lines.
    fn step(&mut self, results: &mut Results) -> Option<()> {
        let alphabet = &results.alphabet;
        let size = layout::size_of(&self.rows, alphabet);
        let has_ended = self.above.strength == Break::End;
        if self.rows.len() < size && !has_ended {
            return None;
        }
        let near = &self.rows[..self.rows.len().min(MAX_BLOCK_GRIDS * size)];
        if let Some(index) = spacers::first_border(near, size, has_ended, alphabet) {
            self.skip(index, Break::Border);
        } else if self.starts_with_heading(size, alphabet) {
            self.skip(0, Break::Title);
        } else if let Some(draft) = self.sound_grid(size, results) {
            self.replace(size, [Ok(draft)], results);
        } else {
            let end = self.extent(size, alphabet)?;
            let is_open = end > size || self.break_before(end) == Break::None;
            if is_open && self.rows[..end].iter().any(|row| row.filler().is_some()) {
                return self.step_among_spacers(size, results);
            }
            if end == size
                && let count @ 1.. = self.rows_in_doubt(size, results)?
            {
                self.refuse_run(count, size, results);
                return Some(());
            }
            let alphabet = &results.alphabet;
            // A line or two above a grid may number it, or its columns.
            let is_heading = |row: &Row| row.is_heading(size, alphabet);
            let is_aside = end <= 2 && end < size && !self.rows[0].is_4x4(alphabet);
            if self.rows[..end]
                .iter()
                .all(|row| row.filler().is_some() || is_aside && is_heading(row))
                || end > size && self.rows[..end - size].iter().all(is_heading)
            {
                self.skip(0, Break::Title);
            } else {
                self.replace(end, layout::outcomes_of(&self.rows[..end], alphabet), results);
            }
        }
        Some(())
    }

    /// Whether the first line is surely no row: a number above a grid, or the numbers of a sheet's
    /// columns, or an empty row above those.
    fn starts_with_heading(&self, size: usize, alphabet: &Alphabet) -> bool {
        let [first, second, ..] = &self.rows[..] else { return false };
        let numbers_a_sheet = |index: usize| {
            let [numbers, rest @ ..] = &self.rows[index..] else { return false };
            let is_corner_empty =
                numbers.width == size + 1 && numbers.tokens[0].content == Content::Empty;
            is_corner_empty
                && numbers.is_numbering()
                && counts_up(rest.iter().take(4).map(|row| row.tokens[0].content), 4)
        };
        first.width.abs_diff(size) > 2 && first.is_stray(size, alphabet) && second.width == size
            || self.rows.iter().position(|row| row.filler().is_none()).is_some_and(numbers_a_sheet)
    }

    fn step_among_spacers(&mut self, size: usize, results: &mut Results) -> Option<()> {
        let count = self.rows.len();
        let end = (size + 1..=count).find(|&index| self.break_before(index) > Break::Border);
        let block = &self.rows[..end.or((count >= MAX_BLOCK_GRIDS * size).then_some(count))?];
        match spacers::find(block, size, end.is_some()) {
            Spacers::At { spacers, end } => {
                if !spacers.is_empty() {
                    self.run.end(results);
                }
                spacers.iter().rev().for_each(|&index| self.skip(index, Break::None));
                let rows = &self.rows[..end - spacers.len()];
                let is_grid = rows.iter().any(|row| row.filler().is_none());
                let outcomes =
                    if is_grid { layout::outcomes_of(rows, &results.alphabet) } else { Vec::new() };
                self.replace(rows.len(), outcomes, results);
            }
            Spacers::Unclear { end } => {
                self.refuse(
                    end,
                    "an empty row at the edge may or may not be part of this grid",
                    results,
                );
            }
        }
        Some(())
    }

    /// The first grid, if nothing that follows could change how it reads.
    fn sound_grid(&self, size: usize, results: &Results) -> Option<Draft> {
        let alphabet = &results.alphabet;
        let rows = self.rows.get(..size)?;
        let (inside, between) = regular_breaks(size, |index| self.break_before(index))?;
        let is_banded = between > inside;
        if inside > Break::EmptyLine
            || !is_banded && rows.iter().any(|row| row.filler().is_some())
            || rows.iter().all(|row| row.filler().is_some() || row.is_4x4(alphabet))
        {
            return None;
        }
        let may_have_moved = self.run.is_open() || results.follows_failure();
        // A numbering of the columns, a repeated row or a row of another grid nearly always clashes.
        layout::read(rows, size, alphabet).ok().filter(|draft| match is_banded {
            true => !may_have_moved || !draft.has_clash_in_column(),
            false => !draft.has_clash_in_column() && (!rows[0].is_numbering() || draft.is_full()),
        })
    }

    /// How many rows the first grid has: those up to the strongest break near where it should end.
    fn extent(&self, size: usize, alphabet: &Alphabet) -> Option<usize> {
        let count = self.rows.len();
        let is_heading =
            |index| self.rows.get(index).is_some_and(|row: &Row| row.is_heading(size, alphabet));
        let strength = |index: usize| match self.break_before(index) {
            Break::Title if self.is_garbled_row(index) => Break::EmptyLine,
            strength if index >= size && is_heading(0) && is_heading(index) => {
                strength.max(Break::Title)
            }
            strength => strength,
        };
        // The second of two extra rows is only taken for a heading.
        let last = size + if self.rows[0].width == size { 1 } else { 2 };
        let end = (1..=count.min(last)).max_by_key(|&index| {
            (strength(index), Reverse(index.abs_diff(size)), Reverse(index))
        })?;
        let is_settled = count > last
            || self.above.strength == Break::End
            || end >= size
                && strength(end) >= Break::EmptyLine
                && (1..end).all(|index| strength(index) < strength(end));
        let mut gaps = (1..end).filter(|&index| strength(index) >= Break::EmptyLine);
        let is_sure = |row: &Row| row.filler().is_none() && !row.is_heading(size, alphabet);
        let has_title = (1..end).any(|index| self.break_before(index) > Break::EmptyLine);
        is_settled.then(|| match (gaps.next(), gaps.next()) {
            // An empty line among just the rows of one grid is a slip.
            _ if end == size && !has_title && self.rows[..end].iter().all(is_sure) => end,
            // One row apart from the others is no band of theirs.
            (Some(1), second) if second != Some(2) => 1,
            (Some(gap), None) if !is_band_edge(gap, size) => gap,
            _ => end,
        })
    }

    /// How many rows come before the first grid that surely has its own, where grids may touch. It
    /// is none unless the first clashes.
    fn rows_in_doubt(&mut self, size: usize, results: &mut Results) -> Option<usize> {
        let first = layout::read(&self.rows[..size], size, &results.alphabet);
        let (gap, count) = (gap_in(&self.rows[..size]), self.rows.len());
        let length = (size..=count).find(|&index| self.break_before(index) > gap);
        let is_first = !self.run.is_open();
        if is_first && length == Some(size)
            || self.run.has_reviewed_next()
            || !first.is_ok_and(|draft| draft.has_clash_in_column())
        {
            return Some(0);
        }
        // Whoever has mistyped a grid and then types it again should not wait for more.
        if is_first && length.unwrap_or(count) >= 2 * size {
            let mut second = Strip::new(size);
            second.extend(&self.rows[size..2 * size], &results.alphabet);
            if second.sound_starts(results.stated_shape.as_ref())[0] {
                return Some(0);
            }
        }
        let Some(ahead) = length.or((count >= GRIDS_AHEAD * size).then_some(count)) else {
            self.rows_wanted = size * if count < 2 * size { 2 } else { GRIDS_AHEAD };
            return None;
        };
        self.run.set_size(size, results);
        let below = if length.is_some() { Below::Nothing } else { Below::MoreOfTheSame };
        Some(self.run.review(&self.rows[..ahead], below, results))
    }

    /// Yields an error for each of the puzzles that the first `count` rows are likely to have been.
    fn refuse_run(&mut self, mut count: usize, size: usize, results: &mut Results) {
        while count > 0 {
            let rows = if count <= size + 1 { count } else { size };
            self.run.end(results);
            self.refuse(rows, "this grid or one near it has a row too few or too many", results);
            count -= rows;
        }
        self.run.end(results);
    }

    /// Whether the title before a row has too few rows for a band on one side and an empty line
    /// beyond them, so that it is hardly the start of another grid.
    fn is_garbled_row(&self, index: usize) -> bool {
        (index.saturating_sub(2)..self.rows.len().min(index + 3))
            .any(|near| near != index && (near == 0 || self.break_before(near) == Break::EmptyLine))
    }

    fn break_before(&self, index: usize) -> Break {
        self.rows.get(index).map_or(&self.above, |row| &row.above).strength
    }

    /// Drops a line that turned out to be no row, but a break of this `strength`.
    fn skip(&mut self, index: usize, strength: Break) {
        let Some(dropped) = self.rows.remove(index) else { return };
        let next = self.rows.get_mut(index).map_or(&mut self.above, |row| &mut row.above);
        next.strength = next.strength.max(strength).max(dropped.above.strength);
        next.wall_gaps = next.wall_gaps.or(dropped.is_only_bars().then_some(u128::MAX));
        next.caption.follow(dropped.above.caption);
    }

    /// Yields `outcomes` for the first `count` rows.
    fn replace(
        &mut self,
        count: usize,
        outcomes: impl IntoIterator<Item = Outcome>,
        results: &mut Results,
    ) {
        let mut caption = self.rows[..count].first_mut().map(|row| take(&mut row.above.caption));
        let size = layout::size_of(&self.rows[..count], &results.alphabet);
        if count != size {
            self.run.end_with_scrap(&self.rows[..count], results);
        }
        let queued = results.queued();
        for outcome in outcomes {
            results.push(outcome, caption.take().unwrap_or_default());
            self.has_just_yielded = true;
        }
        match count == size && results.queued() == queued + 1 {
            true => self.run.add(&self.rows[..count], results),
            false => self.run.end(results),
        }
        self.rows.drop_first(count);
    }

    fn refuse(&mut self, count: usize, reason: &'static str, results: &mut Results) {
        self.replace(count, [Err(self.rows[0].start().error(Cause::Unclear(reason)))], results);
    }
}

/// Whether boxes of some height end after this many rows.
fn is_band_edge(rows: usize, size: usize) -> bool {
    let is_square = size.isqrt().pow(2) == size;
    let is_height =
        |height: usize| size.is_multiple_of(height) && (!is_square || height * height == size);
    (2..size).any(|height| is_height(height) && rows.is_multiple_of(height))
}
