//! `generate`.

use std::process::ExitCode;

use sudoku::document::{Outcome, RatingRecord};
use sudoku::generate::{self, Made, Order};
use sudoku::logic::Level;
use sudoku::read::Puzzle;
use sudoku::shape::{self, Board, Shape};
use sudoku::{Error, Grid, Options, logic, render};

use super::order::{blank_of, order_of};
use super::series::Blanks;
use crate::args::Generate;
use crate::columns::Schema;
use crate::entry::Entry;
use crate::fault::Fault;
use crate::page::{Look, Page};
use crate::pipeline;

pub fn run(args: &Generate, schema: &Schema) -> Result<ExitCode, String> {
    let blank = blank_of(args)?;
    let order = order_of(&args.order, blank.board.shape())?;
    let is_classic = blank.board.shape().is_classic() && order.variants.is_empty();
    // A line holds no rules.
    let has_rules = args.rules.is_some()
        || !args.settings.shape.constraint.is_empty()
        || !order.variants.is_empty();
    let needs_json = args.settings.format.is_none() && has_rules;
    let mut blanks = Blanks::new(blank, &args.series, &args.settings)?;
    if !order.variants.is_empty() {
        blanks.own_rules = &["box", "regions", "diagonal", "constraints"];
    }
    let maker = Maker { order, seed: blanks.seed, first: args.series.first };
    Ok(pipeline::run(&mut blanks, &args.settings, schema, &|entries, page, options| {
        if needs_json && page.look == Look::Line {
            page.look = Look::Record;
        }
        // The other formats hold the solution or the rating, which take time.
        let is_bare = !matches!(page.look, Look::Record | Look::Html | Look::Export(_));
        let grids = (is_bare && is_classic).then(|| maker.quick_grids(entries, options));
        let mut grids = grids.into_iter().flatten();
        page.each(entries, |blank, page| {
            let written = match is_bare {
                true => maker.write_givens(blank, grids.next(), page, options),
                false => maker.write_whole(blank, page, options),
            };
            // The next would most likely fail too, and take as long about it.
            written.inspect_err(|_| page.chunk.is_last = true)
        });
    }))
}

struct Maker {
    order: Order,
    seed: u64,
    first: u64,
}

impl Maker {
    /// The classic puzzles for `blanks`, made as one batch, if the first attempt at each must succeed.
    fn quick_grids(&self, blanks: &[Entry], options: &Options) -> Vec<Grid> {
        let mut quick = Order::default();
        quick.symmetry = self.order.symmetry;
        quick.solution = self.order.solution;
        if self.order != quick {
            return Vec::new();
        }
        let first = self.first + blanks.first().map_or(0, |blank| blank.index);
        let untimed = Options { timeout: None, ..*options };
        let made = generate::puzzle_batch(&quick, self.seed, first, blanks.len(), &untimed);
        made.unwrap_or_default().into_iter().map_while(Result::ok).collect()
    }

    /// Writes the puzzle for `blank`, which it makes unless that is `made` already.
    fn write_givens(
        &self,
        blank: &Puzzle,
        made: Option<Grid>,
        page: &mut Page,
        options: &Options,
    ) -> Result<(), Fault> {
        let shape = blank.board.shape();
        let mut puzzle = blank.clone();
        puzzle.board = match made {
            Some(grid) => grid.into(),
            None => self
                .unrated(shape, self.first + page.index, options)
                .map_err(|error| self.fault(error, shape))?,
        };
        page.puzzle(&puzzle, options)
    }

    /// The puzzle of [`generate::board`], made without its rating where a call can do that.
    fn unrated(&self, shape: &Shape, index: u64, options: &Options) -> Result<Board, Error> {
        let Self { order, seed, .. } = self;
        Ok(if shape.is_classic() && order.variants.is_empty() {
            generate::puzzle(order, *seed, index, options)?.into()
        } else if shape.allows_uniqueness() && *order == Order::default() {
            shape::generate(shape, *seed, index, options)?.puzzle
        } else {
            generate::board(shape, order, *seed, index, options)?.puzzle
        })
    }

    /// Makes the puzzle for `blank`, and writes as much about it as the format holds.
    fn write_whole(&self, blank: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
        let shape = blank.board.shape();
        let Self { order, seed, first } = self;
        let index = first + page.index;
        let made = generate::board(shape, order, *seed, index, options);
        let Made { puzzle: board, solution, rating, .. } =
            made.map_err(|error| self.fault(error, shape))?;
        let mut puzzle = blank.clone();
        puzzle.board = board;
        match page.look {
            Look::Record => {
                let effort = rating.map(|_| logic::effort(&puzzle.board, options)).transpose()?;
                let outcome = Outcome::Generated {
                    solution: render::line_of(&solution, puzzle.symbols.as_deref()),
                    seed: *seed,
                    index,
                    rating: rating.map(|rating| RatingRecord::new(&rating, effort)),
                };
                page.outcome(&puzzle, outcome);
                Ok(())
            }
            Look::Html => {
                let level = rating.map(|rating| rating.level()).or(order.level);
                let name =
                    if order.is_beginner { Some("beginner") } else { level.map(Level::name) };
                let label = name.map(|name| page.language.term("level", name));
                page.labelled_with_answer(&puzzle, label, &solution)
            }
            Look::Export(_) => page.solution(&puzzle, &solution),
            _ => page.puzzle(&puzzle, options),
        }
    }

    /// Says why no puzzle came, and what to try.
    fn fault(&self, error: Error, shape: &Shape) -> Fault {
        let Order { attempts, variants, .. } = &self.order;
        let doubt = match (shape.size(), variants.len()) {
            (_, 2..) => " (these variants together may have no such puzzle)",
            (..9, _) => " (so small a board may have no such puzzle)",
            _ => "",
        };
        Fault::Unsuited(match error {
            Error::NoSolution => "no grid obeys these rules; drop one, or try another size".into(),
            Error::Limit if self.order == Order::default() => {
                "gave up on this shape: it is too hard to fill, and may have no grid".into()
            }
            Error::Limit => format!(
                "no puzzle met the requirements in {attempts} attempts; raise --attempts, or ask \
                 for less{doubt}"
            ),
            error => return error.into(),
        })
    }
}
