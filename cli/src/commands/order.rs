//! What the options of `generate` ask for: the rules that all its puzzles have, and their [`Order`].

use sudoku::Grid;
use sudoku::generate::{Order, Variant};
use sudoku::read::{self, Puzzle};
use sudoku::shape::{Board, NO_REGION, Shape};

use crate::args::{Generate, OrderArgs, ShapeArgs};
use crate::input::{option_value, stated_rules};
use crate::rules::Rules;

/// An empty board with the rules and the symbols of the new puzzles, apart from their variants.
pub fn blank_of(args: &Generate) -> Result<Puzzle, String> {
    let stated = &args.settings.shape;
    let rules = rules_to_make(stated, &args.order.variant)?;
    let (shape, symbols) = match &args.rules {
        Some(value) => {
            let model = option_value("--rules", value, |text| rules.reader().one(text))?;
            (model.board.shape().clone(), model.symbols)
        }
        None => (rules.shape()?, stated.symbols.clone().map(Into::into)),
    };
    let is_jigsaw = shape.box_size().is_none() && shape.regions().iter().any(|&r| r != NO_REGION);
    if args.order.variant.contains(&Variant::Jigsaw) && is_jigsaw {
        return Err("--variant jigsaw makes new regions; leave it out to keep your own".into());
    }
    let mut blank = Puzzle::new(0, Board::empty(&shape));
    blank.symbols = symbols;
    Ok(blank)
}

/// The rules that the options state, for new puzzles with these variants.
pub fn rules_to_make(args: &ShapeArgs, variants: &[Variant]) -> Result<Rules, String> {
    let mut stated = args.clone();
    if variants.contains(&Variant::Jigsaw) {
        // Any size will do, since its boxes are replaced.
        stated.boxes = stated.boxes.or(stated.size.take());
    }
    stated_rules(&stated)
}

/// The order, unless it is known that no puzzle of `shape` meets it.
pub fn order_of(args: &OrderArgs, shape: &Shape) -> Result<Order, String> {
    let mut order = Order::default();
    if let Some(name) = &args.difficulty {
        order.set_difficulty(name).map_err(|error| format!("--difficulty: {error}"))?;
    }
    order.technique = args.technique;
    order.rating = args.rating.clone().unwrap_or(order.rating);
    order.givens = args.givens.clone().unwrap_or(order.givens);
    order.symmetry = args.symmetry.unwrap_or(order.symmetry);
    order.variants = args.variant.clone();
    order.cage_sizes = args.cage_size.clone();
    order.attempts = args.attempts.unwrap_or(order.attempts);
    if let Some(value) = &args.solution {
        let board = option_value("--solution", value, |text| read::one(text))?.board;
        if board.marks().is_some() {
            return Err("--solution: these are pencil marks, not a full grid".into());
        }
        let grid = board.cells().try_into().ok().and_then(|cells| Grid::new(cells).ok());
        order.solution = Some(grid.ok_or("--solution: only a 9x9 grid can be set")?);
    }
    if let Some(value) = &args.pattern {
        let read_pattern = |text: &[u8]| read::pattern(text, shape.size());
        order.pattern = Some(option_value("--pattern", value, read_pattern)?);
    }
    order
        .check_on(shape)
        .map_err(|error| format!("no puzzle meets these requirements: {error}"))?;
    Ok(order)
}
