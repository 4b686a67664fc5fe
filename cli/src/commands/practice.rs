//! `practice`.

use std::process::ExitCode;

use sudoku::document::Outcome;
use sudoku::generate::{self, Order};
use sudoku::logic::Position;
use sudoku::read::Puzzle;
use sudoku::render::{self, line_of};
use sudoku::shape::{Board, Shape};
use sudoku::{Error, Options};

use super::series::Blanks;
use crate::args::Practice;
use crate::columns::Schema;
use crate::entry::classic_only;
use crate::fault::Fault;
use crate::input::stated_rules;
use crate::page::{Look, Page};
use crate::pipeline;

pub fn run(args: &Practice) -> Result<ExitCode, String> {
    let Practice { technique, series, settings, .. } = args;
    if !stated_rules(&settings.shape)?.shape()?.is_classic() || settings.shape.symbols.is_some() {
        return Err(classic_only("practice"));
    }
    generate::check_practice(*technique).map_err(|error| format!("{technique}: {error}"))?;
    let blank = Puzzle::new(0, Board::empty(&Shape::CLASSIC));
    let mut blanks = Blanks::new(blank, series, settings)?;
    let seed = blanks.seed;
    Ok(pipeline::run(&mut blanks, settings, &Schema::default(), &|entries, page, options| {
        page.each(entries, |_, page| {
            // The next would most likely fail too, and take as long about it.
            make(args, seed, page, options).inspect_err(|_| page.chunk.is_last = true)
        });
    }))
}

fn make(args: &Practice, seed: u64, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let index = args.series.first + page.index;
    let attempts = args.attempts.unwrap_or(Order::DEFAULT_ATTEMPTS);
    let position = match generate::practice(args.technique, seed, index, attempts, options) {
        Err(Error::Limit) => Err(Fault::Unsuited(format!(
            "the technique came in none of {attempts} puzzles; raise --attempts"
        )))?,
        made => made?,
    };
    let Position { givens, entries, marks, .. } = &position;
    match page.look {
        Look::Line if givens.shape().is_classic() => page.line(render::library_line(&position)?),
        // A line would lose the rules of a variant.
        Look::Line | Look::Record => {
            let marks = Board::from_marks(givens.shape(), marks.as_deref().unwrap_or_default())?;
            let outcome = Outcome::Practice {
                technique: args.technique.to_string(),
                entries: line_of(&Board::new(givens.shape(), entries)?, None),
                marks: line_of(&marks, None),
                seed,
                index,
            };
            page.outcome(&Puzzle::new(0, givens.clone()), outcome);
        }
        _ => page.draw(render::Board::of_position(&position)?, None),
    }
    Ok(())
}
