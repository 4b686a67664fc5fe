//! `count` and `check`.

use sudoku::document::{ConflictRecord, Outcome, Status};
use sudoku::logic::{Argument, Joiner, Message};
use sudoku::read::Puzzle;
use sudoku::shape::{self, SYMBOLS, Shape};
use sudoku::{Conflict, Error, Options, Rule};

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
            Look::Json => page.outcome(puzzle, Outcome::Counted { count, complete }),
            _ => page.verdict(
                view(puzzle),
                format_args!("{count}{mark}"),
                page.words(key, [("count", count)]),
            ),
        }
        Ok(())
    });
}

pub fn check(entries: &[Entry], lists_all: bool, page: &mut Page, options: &Options) {
    let mut counts = shape::count_each(boards(entries), |_| 2, options);
    page.each(entries, |puzzle, page| {
        let (status, error) = match counts.next().expect("each board has a count") {
            Ok(1) => (Status::Proper, None),
            Ok(0) => (Status::NoSolution, Some(Error::NoSolution)),
            Ok(_) => (Status::SeveralSolutions, Some(Error::Multiple)),
            Err(clash @ Error::Conflict(_)) => (Status::Clash, Some(clash)),
            Err(error) => return Err(error.into()),
        };
        match (&error, page.look) {
            (Some(Error::Conflict(_)), _) => write_clash(puzzle, lists_all, page),
            (_, Look::Json) => page.outcome(puzzle, Outcome::Checked { status }),
            _ => {
                let name = status.to_string();
                page.verdict(view(puzzle), &name, page.language.term("verdict", &name))
            }
        }
        match error {
            Some(_) if page.look.is_drawn() => page.chunk.tally.failed = true,
            Some(error) => page.complain(&error.into(), puzzle.symbols.as_deref()),
            None => {}
        }
        Ok(())
    });
}

/// A board flags the cells of every conflict, even where only the first is named.
fn write_clash(puzzle: &Puzzle, lists_all: bool, page: &mut Page) {
    let shape = puzzle.board.shape();
    let conflicts = puzzle.board.conflicts();
    let named = if lists_all { &conflicts[..] } else { &conflicts[..1] };
    let records =
        named.iter().map(|one| ConflictRecord::new(one, shape, puzzle.symbols.as_deref()));
    let records: Vec<_> = records.collect();
    if page.look == Look::Json {
        let first = records[0].clone();
        let conflicts = if lists_all { records } else { Vec::new() };
        return page.outcome(puzzle, Outcome::Clash { status: Status::Clash, first, conflicts });
    }
    let cause = records.into_iter().map(|record| record.cause).collect::<Vec<_>>().join("; ");
    let cells: Vec<_> =
        conflicts.iter().flat_map(Conflict::cells).map(|c| shape.index(c)).collect();
    let view = view(puzzle).flagging(&cells);
    let brief = format_args!("{}: {cause}", Status::Clash);
    if let Look::Svg | Look::Html = page.look {
        let clauses = Argument::List(Joiner::Clauses, named.iter().map(clause).collect());
        let message = Message { key: "verbatim", arguments: vec![("text", clauses)] };
        let symbols = puzzle.symbols.as_deref().unwrap_or(SYMBOLS);
        return page.verdict(view, brief, page.language.display(&message, symbols));
    }
    page.verdict(view, brief, &cause);
}

/// What a picture says of a conflict, in any language.
fn clause(conflict: &Conflict) -> Argument {
    let cells = conflict.cells().into_iter().map(Argument::Cell);
    let mut arguments = vec![("cells", Argument::List(Joiner::And, cells.collect()))];
    let key = match conflict.rule {
        Rule::House(house) => {
            arguments.extend([("digit", Argument::Digit(conflict.digit)), ("house", house.into())]);
            "verdict.repeat"
        }
        Rule::Constraint(name) => {
            arguments.push(("rule", Argument::Text(name.into())));
            "verdict.breach"
        }
    };
    Message { key, arguments }.into()
}
