//! A puzzle under the rules that the call and its own text state.

use sudoku::read::{self, Reader, Size};
use sudoku::shape::{self, Shape};
use sudoku::{Error, Grid, Marks, Options, render, solve};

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

// A larger entry would be moved by a call to `memcpy`.
const _: () = assert!(size_of::<Entry>() <= 128);

pub struct Puzzle {
    pub board: Board,
    pub title: Option<Box<str>>,
    pub position: Option<Box<read::Position>>,
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(board: Board) -> Self {
        Self { board, title: None, position: None }
    }
}

#[derive(Clone)]
pub enum Board {
    /// An ordinary 9×9.
    Grid(Grid),
    Marks(Box<Marks>),
    /// Any other size or shape.
    Shaped(Box<shape::Board>),
}

impl From<shape::Board> for Board {
    fn from(board: shape::Board) -> Self {
        board.as_grid().copied().map_or_else(|| Self::Shaped(Box::new(board)), Self::Grid)
    }
}

impl Board {
    /// Its givens, for work that knows only the ordinary 9×9.
    pub fn classic(&self, work: &str) -> Result<&Grid, Fault> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Marks(_) => Err(Fault::Other(format!("{work} needs givens, not pencil marks"))),
            Self::Shaped(_) => Err(Fault::Other(classic_only(work))),
        }
    }

    pub fn shape(&self) -> &Shape {
        match self {
            Self::Shaped(board) => board.shape(),
            _ => &Shape::CLASSIC,
        }
    }

    pub fn count(&self, limit: u64, options: &Options) -> Result<u64, Fault> {
        Ok(match self {
            Self::Grid(grid) => solve::count(grid, limit, options)?,
            Self::Marks(marks) => solve::count(&**marks, limit, options)?,
            Self::Shaped(board) => shape::count(board, limit, options)?,
        })
    }

    /// Calls `visit` with each solution, until it returns `false`.
    pub fn enumerate(
        &self,
        options: &Options,
        visit: &mut dyn FnMut(Self) -> bool,
    ) -> Result<u64, Fault> {
        let visit_grid = |grid: &Grid| visit(Self::Grid(*grid));
        Ok(match self {
            Self::Grid(grid) => solve::enumerate(grid, options, visit_grid)?,
            Self::Marks(marks) => solve::enumerate(&**marks, options, visit_grid)?,
            Self::Shaped(board) => {
                shape::enumerate(board, options, |one| visit(one.clone().into()))?
            }
        })
    }

    /// The solution that the library's `solve` gives, and whether it is the only one.
    pub fn solve(&self, options: &Options) -> Result<(Self, bool), Fault> {
        if let Self::Shaped(board) = self {
            return match shape::unique(board, options) {
                Err(Error::Multiple) => Ok((shape::solve(board, options)?.into(), false)),
                unique => Ok((unique?.into(), true)),
            };
        }
        let mut first = None;
        let count = self.enumerate(options, &mut |solution| {
            let is_first = first.is_none();
            first.get_or_insert(solution);
            is_first
        })?;
        let solution = match self {
            Self::Grid(grid) if count > 1 => Self::Grid(solve::smallest(grid)?),
            Self::Marks(marks) if count > 1 => Self::Grid(solve::smallest_within(marks, options)?),
            _ => first.ok_or(Error::NoSolution)?,
        };
        Ok((solution, count == 1))
    }

    #[inline]
    pub fn write_line(&self, symbols: Option<&str>, out: &mut Vec<u8>) {
        match (self, symbols) {
            (Self::Grid(grid), None) => out.extend_from_slice(&render::line(grid)),
            _ => out
                .extend(self.view(None, symbols).display(render::Style::Line).to_string().bytes()),
        }
    }

    /// What to draw: the board, with `solution` in its empty cells.
    pub fn view<'a>(
        &'a self,
        solution: Option<&'a Self>,
        symbols: Option<&'a str>,
    ) -> render::Board<'a> {
        let view = match (self, solution) {
            (Self::Grid(givens), Some(Self::Grid(all))) => {
                render::Board::in_play(givens, Some(all), None)
            }
            (Self::Marks(_), Some(Self::Grid(all))) => {
                render::Board::in_play(&Grid::EMPTY, Some(all), None)
            }
            (Self::Shaped(givens), Some(Self::Shaped(all))) => {
                render::Board::of(givens).with_entries(all)
            }
            (Self::Grid(givens), _) => render::Board::new(givens),
            (Self::Marks(marks), _) => render::Board::in_play(&Grid::EMPTY, None, Some(marks)),
            (Self::Shaped(givens), _) => render::Board::of(givens),
        };
        symbols.and_then(|symbols| view.with_symbols(symbols).ok()).unwrap_or(view)
    }
}

pub fn classic_only(work: &str) -> String {
    format!("{work} is only for ordinary 9x9 puzzles")
}

/// The ordinary 9×9 grids among `entries`, for the library's batch calls.
pub fn grids(entries: &[Entry]) -> impl Iterator<Item = &Grid> {
    entries.iter().filter_map(|entry| match &entry.puzzle {
        Ok(Puzzle { board: Board::Grid(grid), .. }) => Some(grid),
        _ => None,
    })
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
        (self.shape.is_none() && !self.diagonals).then_some(grid)
    }

    pub fn apply(&self, read: read::Puzzle) -> Result<Puzzle, Fault> {
        let board = self.board_of(&read)?;
        Ok(Puzzle { board, title: read.title.map(Into::into), position: read.position })
    }

    fn board_of(&self, read: &read::Puzzle) -> Result<Board, Fault> {
        let shape = self.shape_of(read.board.side(), read.shape.as_deref(), read.diagonals);
        let shape = shape.map_err(Fault::Other)?;
        match (&read.board, read.board.cells()) {
            (_, Some(cells)) => Ok(shape::Board::new(&shape, cells)?.into()),
            (read::Board::Marks(marks), _) if shape.is_classic() && self.symbols.is_none() => {
                Ok(Board::Marks(marks.clone()))
            }
            _ => Err("pencil marks are only for ordinary 9x9 puzzles in digits".into()),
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
