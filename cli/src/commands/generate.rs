//! `generate`.

use std::process::ExitCode;

use sudoku::document::Outcome;
use sudoku::generate::{self, Order};
use sudoku::read::Puzzle;
use sudoku::shape::{self, Board};
use sudoku::{Error, Grid, Options, logic, read, render};

use super::series::Blanks;
use crate::args::{Generate, OrderArgs};
use crate::entry::{Entry, boards, classic_only};
use crate::fault::Fault;
use crate::input::{option_value, stated_rules};
use crate::page::{Look, Page};
use crate::pipeline;

pub fn run(args: &Generate) -> Result<ExitCode, String> {
    let shape = stated_rules(&args.settings.shape)?.shape()?;
    if args.order.is_some() && !shape.is_classic() {
        return Err(classic_only("an order of level, rating, technique, symmetry or givens"));
    }
    let order = order_of(args.order.as_ref().unwrap_or(&OrderArgs::default()))?;
    let mut blanks = Blanks::new(&shape, &args.series, &args.settings)?;
    let maker = Maker { order, seed: blanks.seed, first: args.series.first };
    Ok(pipeline::run(&mut blanks, &args.settings, &|entries, page, options| {
        let mut made = maker.quick_grids(entries, options).into_iter();
        page.each(entries, |blank, page| {
            // The next would most likely fail too, and take as long about it.
            maker.make(blank, made.next(), page, options).inspect_err(|_| page.chunk.is_last = true)
        });
    }))
}

fn order_of(args: &OrderArgs) -> Result<Order, String> {
    let mut order = Order::default();
    order.level = args.difficulty;
    order.technique = args.technique;
    order.rating = args.rating.clone().unwrap_or(order.rating);
    order.givens = args.givens.clone().unwrap_or(order.givens);
    order.symmetry = args.symmetry.unwrap_or(order.symmetry);
    order.attempts = args.attempts.unwrap_or(order.attempts);
    if let Some(value) = &args.solution {
        match option_value("--solution", value, |text| read::one(text))?.board {
            read::Board::Grid(grid) => order.solution = Some(grid),
            _ => return Err("--solution: these are pencil marks, not a full grid".into()),
        }
    }
    if let Some(value) = &args.pattern {
        order.pattern = Some(option_value("--pattern", value, |text| read::pattern(text, 9))?);
    }
    order.check().map_err(|error| format!("no puzzle meets this order: {error}"))?;
    Ok(order)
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
        if self.order != quick || !boards(blanks).all(|blank| blank.shape().is_classic()) {
            return Vec::new();
        }
        let first = self.first + blanks.first().map_or(0, |blank| blank.index);
        let untimed = Options { timeout: None, ..*options };
        let made = generate::puzzle_batch(&quick, self.seed, first, blanks.len(), &untimed);
        made.unwrap_or_default().into_iter().map_while(Result::ok).collect()
    }

    /// Writes the puzzle for `blank`, which it makes unless that is `made` already.
    fn make(
        &self,
        blank: &Puzzle,
        made: Option<Grid>,
        page: &mut Page,
        options: &Options,
    ) -> Result<(), Fault> {
        let index = self.first + page.index;
        let mut puzzle = blank.clone();
        let (board, solution) = match made {
            Some(grid) => (grid.into(), None),
            None => self.board(blank, index, options)?,
        };
        puzzle.board = board;
        if page.look != Look::Json {
            return page.puzzle(&puzzle, options);
        }
        let solution = solution.map_or_else(|| shape::solve(&puzzle.board, options), Ok)?;
        let solution = render::line_of(&solution, puzzle.symbols.as_deref());
        // The other shapes are not made to a level, and a large one would take minutes to rate.
        let rating = puzzle.board.as_grid().map(|grid| logic::rate(grid, options)).transpose()?;
        let rating = rating.as_ref().map(Into::into);
        page.outcome(&puzzle, Outcome::Generated { solution, seed: self.seed, index, rating });
        Ok(())
    }

    /// The puzzle with this index, and its solution if that comes with it.
    fn board(
        &self,
        blank: &Puzzle,
        index: u64,
        options: &Options,
    ) -> Result<(Board, Option<Board>), Fault> {
        let shape = blank.board.shape();
        if shape.is_classic() {
            return match generate::puzzle(&self.order, self.seed, index, options) {
                Err(Error::Limit) => Err(Fault::Unsuited(format!(
                    "no puzzle met the order in {} attempts; raise --attempts, or widen the order",
                    self.order.attempts
                ))),
                made => Ok((made?.into(), None)),
            };
        }
        match shape::generate(shape, self.seed, index, options) {
            Err(Error::NoSolution) => Err(Fault::Unsuited("no grid can fill this shape".into())),
            Err(Error::Limit) => Err(Fault::Unsuited(
                "gave up on this shape: it is too hard to fill, and may have no grid".into(),
            )),
            made => Ok(made.map(|made| (made.puzzle, Some(made.solution)))?),
        }
    }
}
