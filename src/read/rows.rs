//! Where one grid's rows end and the next one's begin.
//!
//! A sound grid is yielded at its last row. A doubtful one waits for the lines after it, so that a
//! grid with a row too few or too many fails alone, and takes no row from its neighbour.

use super::cells::is_small_puzzle;
use super::results::Results;
use super::row::Row;
use super::rules::Rules;
use super::spacers::{self, Spacers};
use super::{Cause, Puzzle, grid};

/// The strongest thing that stands between two rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    #[default]
    None,
    /// Or a comment.
    Rule,
    EmptyLine,
    Title,
    /// The end of the input, or a puzzle in another form.
    End,
}

/// What comes before a row or a puzzle.
#[derive(Default)]
pub(super) struct Lead {
    pub(super) strength: Break,
    /// The last rule.
    pub(super) rule: Vec<u8>,
    pub(super) title: Option<String>,
    pub(super) announces_solution: bool,
    pub(super) diagonals: bool,
}

impl Lead {
    pub(super) fn raise(&mut self, strength: Break) {
        self.strength = self.strength.max(strength);
    }

    fn follow(&mut self, earlier: Self) {
        self.raise(earlier.strength);
        if self.rule.is_empty() {
            self.rule = earlier.rule;
        }
        self.title = self.title.take().or(earlier.title);
        self.announces_solution |= earlier.announces_solution;
        self.diagonals |= earlier.diagonals;
    }
}

/// The rows that are not yet part of a result.
#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    /// What has come since the last of them.
    pub(super) lead: Lead,
}

impl Rows {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, mut row: Row, results: &mut Results) {
        row.lead = std::mem::take(&mut self.lead);
        self.rows.push(row);
        self.advance(results);
    }

    #[inline(never)]
    pub(super) fn add_break(&mut self, strength: Break, results: &mut Results) {
        if strength > self.lead.strength {
            self.lead.raise(strength);
            self.advance(results);
        }
    }

    /// Yields all that is left, and returns what has come since.
    pub(super) fn end(&mut self, results: &mut Results) -> Lead {
        self.add_break(Break::End, results);
        std::mem::take(&mut self.lead)
    }

    /// Whether a line of sixteen cells would be a row among others.
    pub(super) fn is_in_large_grid(&self, rules: &Rules) -> bool {
        self.lead.strength < Break::Title
            && self
                .rows
                .iter()
                .any(|row| row.slots.len() == 16 && !is_small_puzzle(&row.slots, rules))
    }

    fn advance(&mut self, results: &mut Results) {
        while !self.rows.is_empty() && self.step(results).is_some() {}
    }

    /// Disposes of the first rows, or returns `None` if that takes more lines.
    fn step(&mut self, results: &mut Results) -> Option<()> {
        let rules = &results.rules;
        let side = grid::side_of(&self.rows, rules);
        let has_ended = self.lead.strength == Break::End;
        if self.rows.len() < side && !has_ended {
            return None;
        }
        if let Some(index) = spacers::first_rule(&self.rows, side, has_ended, rules) {
            self.skip(index, Break::Rule);
            return Some(());
        }
        if let [first, second, ..] = &self.rows[..]
            && first.slots.len().abs_diff(side) > 2
            && first.is_stray(side, rules)
            && second.slots.len() == side
        {
            self.skip(0, Break::Title);
            return Some(());
        }
        if let Some(puzzle) = self.sound_grid(side, rules) {
            if results.follows_failure() && grid::has_clash_in_column(&puzzle.board) {
                // The damage has put us out of step. Dropping a band at a time finds it again.
                let band = (2..side).find(|&row| self.break_before(row) > self.break_before(1));
                let reason = Cause::Unclear("these rows seem to belong to the damaged grid above");
                results.push(Err(self.take(band.unwrap_or(side))[0].start().error(reason)));
            } else {
                results.push_with(Ok(puzzle), self.take(side).swap_remove(0).lead);
            }
            return Some(());
        }
        let end = self.extent(side, rules)?;
        let is_open = end > side || self.break_before(end) == Break::None;
        if is_open && self.rows[..end].iter().any(|row| row.doubt().is_some()) {
            return self.step_among_spacers(side, results);
        }
        // A line or two above a grid may number it, or its columns.
        let extra = end.saturating_sub(side);
        let is_heading = |row: &Row| row.is_heading(side, rules);
        let is_aside = end <= 2 && end < side && !is_small_puzzle(&self.rows[0].slots, rules);
        if self.rows[..end].iter().all(|row| row.doubt().is_some() || is_aside && is_heading(row))
            || extra > 0 && self.rows[..extra].iter().all(is_heading)
        {
            self.skip(0, Break::Title);
        } else {
            grid::push(self.take(end), results);
        }
        Some(())
    }

    fn step_among_spacers(&mut self, side: usize, results: &mut Results) -> Option<()> {
        let count = self.rows.len();
        let end = (side + 1..=count).find(|&index| self.break_before(index) > Break::Rule);
        let block = &self.rows[..end.or((count >= 4 * side).then_some(count))?];
        match spacers::find(block, side, end.is_some()) {
            Spacers::At { spacers, end } => {
                spacers.iter().rev().for_each(|&index| self.skip(index, Break::None));
                let rows = self.take(end - spacers.len());
                if rows.iter().any(|row| row.doubt().is_none()) {
                    grid::push(rows, results);
                }
            }
            Spacers::Unclear { end } => {
                let reason = "an empty row at the edge may or may not be part of this grid";
                results.push(Err(self.take(end)[0].start().error(Cause::Unclear(reason))));
            }
        }
        Some(())
    }

    /// The first grid, if nothing that follows could change how it reads.
    fn sound_grid(&self, side: usize, rules: &Rules) -> Option<Puzzle> {
        let rows = self.rows.get(..side)?;
        let (inside, between) = spacing(side, |index| self.break_before(index))?;
        let is_banded = between > inside;
        if inside > Break::EmptyLine
            || !is_banded && rows.iter().any(|row| row.doubt().is_some())
            || rows.iter().all(|row| row.doubt().is_some() || is_small_puzzle(&row.slots, rules))
        {
            return None;
        }
        // A numbering of the columns, a repeated row or a row of another grid nearly always clashes.
        grid::read(rows, side, rules).ok().filter(|puzzle| {
            is_banded
                || !grid::has_clash_in_column(&puzzle.board)
                    && (!rows[0].is_numbering() || puzzle.board.is_full())
        })
    }

    /// How many rows the first grid has: those up to the strongest break near where it should end.
    fn extent(&self, side: usize, rules: &Rules) -> Option<usize> {
        let count = self.rows.len();
        let strength = |index: usize| {
            let heads =
                |index| self.rows.get(index).is_some_and(|row: &Row| row.is_heading(side, rules));
            let is_next_heading = index >= side && heads(0) && heads(index);
            match self.break_before(index) {
                Break::Title if self.is_by_short_band(index) => Break::EmptyLine,
                strength if is_next_heading => strength.max(Break::Title),
                strength => strength,
            }
        };
        // The second of two extra rows is only taken for a heading.
        let last = side + if self.rows[0].slots.len() == side { 1 } else { 2 };
        let end = (1..=count.min(last)).max_by_key(|&index| {
            (strength(index), std::cmp::Reverse(index.abs_diff(side)), std::cmp::Reverse(index))
        })?;
        let is_settled = count > last
            || self.lead.strength == Break::End
            || end >= side
                && strength(end) >= Break::EmptyLine
                && (1..end).all(|index| strength(index) < strength(end));
        if !is_settled {
            return None;
        }
        let mut gaps = (1..end).filter(|&index| strength(index) >= Break::EmptyLine);
        let is_within_band = |index: usize| !is_band_edge(index, side);
        Some(match (gaps.next(), gaps.next()) {
            // One row apart from the others is no band of theirs.
            (Some(1), second) if second != Some(2) => 1,
            (Some(gap), None) if is_within_band(gap) => gap,
            _ => end,
        })
    }

    /// Whether the title before a row has too few rows for a band on one side and an empty line
    /// beyond them. It is then more likely a garbled row than the start of another grid.
    fn is_by_short_band(&self, index: usize) -> bool {
        (index.saturating_sub(2)..self.rows.len().min(index + 3))
            .any(|near| near != index && (near == 0 || self.break_before(near) == Break::EmptyLine))
    }

    fn break_before(&self, index: usize) -> Break {
        self.rows.get(index).map_or(&self.lead, |row| &row.lead).strength
    }

    /// Drops a line that turned out to be no row, but a break of this `strength`.
    #[inline(never)]
    fn skip(&mut self, index: usize, strength: Break) {
        let row = self.rows.remove(index);
        let bars = spacers::is_only_bars(&row)
            .then(|| [&b"|"[..], &vec![b' '; row.length + row.start().offset]].concat());
        let mut lead = Lead { rule: bars.unwrap_or_default(), ..row.lead };
        lead.raise(strength);
        self.rows.get_mut(index).map_or(&mut self.lead, |row| &mut row.lead).follow(lead);
    }

    #[inline(never)]
    fn take(&mut self, count: usize) -> Vec<Row> {
        self.rows.drain(..count).collect()
    }
}

/// Whether boxes of some height end after this many rows.
fn is_band_edge(rows: usize, side: usize) -> bool {
    let is_square = side.isqrt().pow(2) == side;
    let is_height = |height: usize| !is_square || height * height == side;
    (2..side).any(|height| {
        is_height(height) && side.is_multiple_of(height) && rows.is_multiple_of(height)
    })
}

/// What stands between the rows of a band and what between bands, if it is the same throughout.
pub(super) fn spacing<T: Ord + Copy + Default>(
    side: usize,
    before: impl Fn(usize) -> T,
) -> Option<(T, T)> {
    if side == 1 {
        return Some(Default::default());
    }
    let inside = before(1);
    let Some(height) = (2..side).find(|&index| before(index) != inside) else {
        return Some((inside, inside));
    };
    let between = before(height);
    let expected = |index: usize| if index.is_multiple_of(height) { between } else { inside };
    (between > inside
        && side.is_multiple_of(height)
        && (1..side).all(|index| before(index) == expected(index)))
    .then_some((inside, between))
}
