//! The places of the puzzles that `generate` and `practice` make.

use std::ops::Range;

use sudoku::read::Puzzle;
use sudoku::render::MAX_FIGURES;

use super::seed::fresh_seed;
use crate::args::{Format, Series, Settings};
use crate::columns::{Row, State, Survey};
use crate::entry::Entry;
use crate::pipeline::{Source, Taken};

/// Empty boards, one for each puzzle to make.
pub struct Blanks {
    pub seed: u64,
    /// The keys of rules that each puzzle may have of its own.
    pub own_rules: &'static [&'static str],
    blank: Puzzle,
    left: Range<u64>,
}

impl Blanks {
    pub fn new(blank: Puzzle, series: &Series, settings: &Settings) -> Result<Self, String> {
        let Series { count, seed, first } = *series;
        first.checked_add(count.saturating_sub(1)).ok_or("--first is too large for --count")?;
        let is_document = matches!(settings.format, Some(Format::Svg | Format::Html));
        if is_document && count > MAX_FIGURES as u64 {
            return Err(format!("a document holds {MAX_FIGURES} boards at most"));
        }
        Ok(Self { seed: seed.unwrap_or_else(fresh_seed), own_rules: &[], blank, left: 0..count })
    }
}

impl Source for Blanks {
    fn has_more(&mut self) -> bool {
        !self.left.is_empty()
    }

    fn take(&mut self, max_entries: usize, entries: &mut Vec<Entry>) -> Taken {
        entries.extend(self.left.by_ref().take(max_entries).map(|index| Entry {
            index,
            line: 0,
            puzzle: Ok(self.blank.clone()),
        }));
        Taken {
            name: None,
            records: None,
            more_at_hand: self.has_more(),
            total: Some(self.left.end),
        }
    }

    fn survey(&mut self, columns: &mut Survey) {
        let puzzle = Some(&self.blank);
        columns.add(&Row { record: None, puzzle, rewrite: None, state: State::Answered });
        columns.expect(self.own_rules);
    }
}
