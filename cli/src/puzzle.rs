//! A puzzle under the rules that the call and its own text state.

use sudoku::Grid;
pub use sudoku::read::Puzzle;
use sudoku::read::{self, Expect, Reader};
use sudoku::shape::{Board, Constraint, Shape};

use crate::args::ShapeArgs;
use crate::fault::Fault;
use crate::input;

/// One place in the input, and so in the output.
pub struct Entry {
    /// Its place among all the entries, from 0.
    pub index: u64,
    pub line: u64,
    pub puzzle: Result<Puzzle, Fault>,
}

/// The boards of those `entries` that could be read.
pub fn boards(entries: &[Entry]) -> impl Iterator<Item = &Board> + Clone {
    entries.iter().flat_map(|entry| &entry.puzzle).map(|puzzle| &puzzle.board)
}

/// The givens of `puzzle`, for `work` that knows only the ordinary 9×9.
pub fn grid_for<'a>(work: &str, puzzle: &'a Puzzle) -> Result<&'a Grid, Fault> {
    puzzle.board.as_grid().ok_or_else(|| match puzzle.board.marks() {
        Some(_) => Fault::Unsuited(format!("{work} needs givens, not pencil marks")),
        None => Fault::Unsuited(classic_only(work)),
    })
}

pub fn classic_only(work: &str) -> String {
    format!("{work} is only for ordinary 9x9 puzzles")
}

/// What the call says about the shape of its puzzles.
#[derive(Clone)]
pub struct Rules(pub Expect);

impl Rules {
    pub fn new(args: &ShapeArgs) -> Result<Self, String> {
        let jigsaw = args.regions.as_deref().map(|map| {
            input::option_value("--regions", map, |text| Shape::jigsaw(&read::regions(text)?))
        });
        let rules = Self(Expect {
            size: None,
            shape: jigsaw.transpose()?.or(args.boxes.clone()),
            constraints: Vec::from_iter(args.diagonal.then_some(Constraint::Diagonals)),
            symbols: args.symbols.clone(),
        });
        Reader::with(rules.0.clone()).map_err(|error| format!("--symbols: {error}"))?;
        rules.shape().map(|_| rules)
    }

    /// The shape of a board about which nothing else is known.
    pub fn shape(&self) -> Result<Shape, String> {
        let Expect { shape, constraints, symbols, .. } = &self.0;
        let size = symbols.as_ref().map_or(9, String::len);
        let regions = shape.clone().or_else(|| Shape::square(size).ok());
        let regions = regions.ok_or(format!("a {size}x{size} board needs --box or --regions"))?;
        regions.with(constraints.clone()).map_err(|error| error.to_string())
    }

    pub fn reader(&self) -> Reader {
        Reader::with(self.0.clone()).expect("the rules were checked when they were made")
    }
}
