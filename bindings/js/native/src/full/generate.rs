//! New puzzles.

use std::ops::RangeInclusive;

use sudoku::generate::{self, Order, Variant};
use sudoku::logic::{Difficulty, Level};
use sudoku::read::{self, Puzzle};
use sudoku::render::line_of;
use sudoku::shape::{self, Board, Shape};
use sudoku::{Error, Options};
use wasm_bindgen::prelude::*;

use super::game::{document, read};
use super::json::{List, json};
use super::limits::Limits;
use super::names::{named, named_if_any};
use crate::error::{Exception, Result};

#[wasm_bindgen]
extern "C" {
    /// The options of `generate`.
    #[wasm_bindgen(extends = Limits)]
    pub type GenerateOptions;
    #[wasm_bindgen(method, getter)]
    fn size(this: &GenerateOptions) -> Option<usize>;
    #[wasm_bindgen(method, getter = "box")]
    fn box_size(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn constraints(this: &GenerateOptions) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn variants(this: &GenerateOptions) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn level(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn technique(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn symmetry(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn solution(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn pattern(this: &GenerateOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn attempts(this: &GenerateOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn rating(this: &GenerateOptions) -> Option<Range>;
    #[wasm_bindgen(method, getter)]
    fn givens(this: &GenerateOptions) -> Option<Range>;
    #[wasm_bindgen(method, getter = cageSizes)]
    fn cage_sizes(this: &GenerateOptions) -> Option<Range>;

    /// Either end may be open.
    type Range;
    #[wasm_bindgen(method, getter)]
    fn min(this: &Range) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn max(this: &Range) -> Option<f64>;
}

impl Range {
    /// Its ends through `convert`, and those of `whole` where it is open.
    fn within<T>(self, whole: RangeInclusive<T>, convert: fn(f64) -> T) -> RangeInclusive<T> {
        let (start, end) = whole.into_inner();
        self.min().map_or(start, convert)..=self.max().map_or(end, convert)
    }
}

/// An empty board with the rules and the symbols of the new puzzle, apart from its variants.
fn blank_of(asked: &GenerateOptions) -> Result<Puzzle> {
    let (shape, symbols) = match (asked.size(), asked.box_size(), asked.rules()) {
        (None, None, None) => (Shape::CLASSIC, None),
        (Some(size), None, None) => (Shape::usual(size)?, None),
        (None, Some(box_size), None) => (Shape::parse_boxes(&box_size)?, None),
        (None, None, Some(text)) => {
            let model = read(&text)?;
            (model.board.shape().clone(), model.symbols)
        }
        _ => Err(Error::BadArgument("state only one of size, box and rules"))?,
    };
    let constraints = asked.constraints().unwrap_or_default();
    let constraints: Result<Vec<_>> = constraints.iter().map(|text| named(text)).collect();
    let mut blank = Puzzle::new(1, Board::empty(&shape.with(constraints?)?));
    blank.symbols = symbols;
    Ok(blank)
}

fn order_of(asked: &GenerateOptions, shape: &Shape) -> Result<Order> {
    let mut order = Order::default();
    if let Some(name) = asked.level() {
        order.set_difficulty(&name)?;
    }
    order.technique = named_if_any(asked.technique())?;
    order.symmetry = named_if_any(asked.symmetry())?.unwrap_or(order.symmetry);
    for name in asked.variants().unwrap_or_default() {
        order.variants.push(named(&name)?);
    }
    if let Some(range) = asked.rating() {
        let difficulty = |rating: f64| Difficulty::from_tenths((10.0 * rating).round() as u8);
        order.rating = range.within(order.rating, difficulty);
    }
    if let Some(range) = asked.givens() {
        order.givens = range.within(Order::ANY_GIVENS, |givens| givens as u16);
    }
    order.cage_sizes =
        asked.cage_sizes().map(|range| range.within(Order::ANY_CAGE_SIZES, |size| size as u8));
    if let Some(text) = asked.solution() {
        let grid = read(&text)?.board.as_grid().copied();
        order.solution = Some(grid.ok_or(Error::BadArgument("a solution is a full 9x9 grid"))?);
    }
    order.pattern = asked.pattern().map(|text| read::pattern(text, shape.size())).transpose()?;
    order.attempts = asked.attempts().map_or(order.attempts, |attempts| attempts as u64);

    let has_no_boxes = matches!(shape.box_size(), Some((2.., 1)));
    if asked.size().is_some() && has_no_boxes && !order.variants.contains(&Variant::Jigsaw) {
        return Err(
            Error::BadArgument("no boxes fit this size: it needs the variant jigsaw").into()
        );
    }
    Ok(order)
}

/// A puzzle and its solution. A classic one is made without a rating, which would take longer.
fn make(
    shape: &Shape,
    order: &Order,
    [seed, index]: [u64; 2],
    options: &Options,
) -> sudoku::Result<(Board, Board)> {
    if shape.is_classic() && order.variants.is_empty() {
        let puzzle = generate::puzzle(order, seed, index, options)?.into();
        return shape::solve(&puzzle, options).map(|solution| (puzzle, solution));
    }
    generate::board(shape, order, seed, index, options).map(|made| (made.puzzle, made.solution))
}

/// Adds the new puzzle's document and its solution to `made`.
#[wasm_bindgen]
pub fn generate(seed: u64, index: u64, asked: &GenerateOptions, made: &List) -> Result<()> {
    let mut puzzle = blank_of(asked)?;
    let shape = puzzle.board.shape();
    let order = order_of(asked, shape)?;
    let solution;
    (puzzle.board, solution) =
        match asked.run(|options| make(shape, &order, [seed, index], options)) {
            Err(Error::Limit) => Err(Exception::named(
                "LimitError",
                "no puzzle met the requirements: raise attempts, or ask for less",
            ))?,
            result => result?,
        };
    made.push(&json(&document(&puzzle)));
    made.push(&line_of(&solution, puzzle.symbols.as_deref()));
    Ok(())
}

#[wasm_bindgen]
pub fn variants(names: &List) {
    Variant::ALL.into_iter().for_each(|variant| names.push(variant.name()));
}

#[wasm_bindgen]
pub fn levels(names: &List) {
    names.push("beginner");
    Level::ALL.into_iter().for_each(|level| names.push(level.name()));
}
