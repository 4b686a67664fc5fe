//! `count`.

use sudoku::Options;
use sudoku::document::Outcome;
use sudoku::shape::{self, Shape};

use crate::entry::{Entry, boards};
use crate::page::{Look, Page, view};

const DEFAULT_LIMIT: u64 = 100_000;
/// Solutions of a large board come far more slowly.
const DEFAULT_LIMIT_OF_SHAPES: u64 = 1000;

pub fn count(entries: &[Entry], limit: Option<u64>, page: &mut Page, options: &Options) {
    let limit_for = |shape: &Shape| {
        limit.unwrap_or(if shape.is_classic() { DEFAULT_LIMIT } else { DEFAULT_LIMIT_OF_SHAPES })
    };
    let mut counts = shape::count_each(boards(entries), limit_for, options);
    page.each(entries, |puzzle, page| {
        let count = counts.next().expect("each board has a count")?;
        let complete = count < limit_for(puzzle.board.shape());
        let (mark, key) = match count {
            _ if !complete => ("+", "verdict.or-more-solutions"),
            1 => ("", "verdict.one-solution"),
            _ => ("", "verdict.solutions"),
        };
        match page.look {
            Look::Record => page.outcome(puzzle, Outcome::Counted { count, complete }),
            _ => page.verdict(
                view(puzzle),
                format_args!("{count}{mark}"),
                page.words(key, [("count", count)]),
            ),
        }
        Ok(())
    });
}
