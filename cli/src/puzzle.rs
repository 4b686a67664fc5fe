//! A puzzle under the rules that the call and its own text state.

use std::sync::Arc;

use sudoku::Grid;
use sudoku::read::{self, Reader, Size};
use sudoku::shape::{Board, Shape};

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

#[derive(Clone)]
pub struct Puzzle {
    pub board: Board,
    pub title: Option<Box<str>>,
    pub position: Option<Box<read::Position>>,
    pub symbols: Option<Arc<str>>,
}

impl Puzzle {
    #[inline]
    pub fn new(board: Board, symbols: Option<&str>) -> Self {
        Self { board, title: None, position: None, symbols: symbols.map(Into::into) }
    }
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
pub struct Rules {
    shape: Option<Shape>,
    diagonals: bool,
    pub symbols: Option<String>,
}

impl Rules {
    pub fn new(args: &ShapeArgs) -> Result<Self, String> {
        let jigsaw = args.regions.as_deref().map(|map| {
            let regions = input::option_value("--regions", map, |text| read::regions(text))?;
            Shape::jigsaw(&regions).map_err(|error| format!("--regions: {error}"))
        });
        let shape = jigsaw.transpose()?.or(args.boxes.clone());
        let rules = Self { shape, diagonals: args.diagonal, symbols: args.symbols.clone() };
        rules.try_reader().map_err(|error| format!("--symbols: {error}"))?;
        rules.shape().map(|_| rules)
    }

    /// The shape of a board about which nothing else is known.
    pub fn shape(&self) -> Result<Shape, String> {
        self.shape_of(self.symbols.as_ref().map_or(9, String::len), None, false)
    }

    pub fn reader(&self) -> Reader {
        self.try_reader().expect("the rules were checked when they were made")
    }

    fn try_reader(&self) -> sudoku::Result<Reader> {
        let size = self.shape.as_ref().map_or(Size::Any, |shape| Size::Side(shape.size()));
        Reader::with(size, self.symbols.as_deref())
    }

    /// The grid of a puzzle that is nothing more, as nearly all in a large file are.
    #[inline]
    pub fn bare_grid<'a>(&self, read: &'a read::Puzzle) -> Option<&'a Grid> {
        let read::Puzzle {
            board: read::Board::Grid(grid),
            title: None,
            position: None,
            shape: None,
            diagonals: false,
            ..
        } = read
        else {
            return None;
        };
        (self.shape.is_none() && !self.diagonals && self.symbols.is_none()).then_some(grid)
    }

    pub fn apply(&self, read: read::Puzzle) -> Result<Puzzle, Fault> {
        let board = self.board_of(&read)?;
        Ok(Puzzle {
            board,
            title: read.title.map(Into::into),
            position: read.position,
            symbols: self.symbols.as_deref().map(Into::into),
        })
    }

    fn board_of(&self, read: &read::Puzzle) -> Result<Board, Fault> {
        let shape = self.shape_of(read.board.side(), read.shape.as_deref(), read.diagonals);
        let shape = shape.map_err(Fault::Unsuited)?;
        match (&read.board, read.board.cells()) {
            (_, Some(cells)) => Ok(Board::new(&shape, cells)?),
            (read::Board::Marks(marks), _) if shape.is_classic() && self.symbols.is_none() => {
                Ok(Board::from(**marks))
            }
            _ => Err(Fault::Unsuited(
                "pencil marks are only for ordinary 9x9 puzzles in digits".into(),
            )),
        }
    }

    fn shape_of(&self, side: usize, own: Option<&Shape>, diagonals: bool) -> Result<Shape, String> {
        if self
            .shape
            .as_ref()
            .zip(own)
            .is_some_and(|(stated, own)| stated.regions() != own.regions())
        {
            return Err("the puzzle's own regions differ from those of --box or --regions".into());
        }
        let square = || match side {
            9 => Some(Shape::CLASSIC),
            _ => Shape::boxes(side.isqrt(), side.isqrt()).ok().filter(|s| s.size() == side),
        };
        let shape = self.shape.clone().or(own.cloned()).or_else(square);
        let shape =
            shape.ok_or_else(|| format!("a {side}x{side} board needs --box or --regions"))?;
        Ok(shape.with_diagonals(self.diagonals || diagonals))
    }
}
