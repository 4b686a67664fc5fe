//! What the call says about the rules of its puzzles.

use sudoku::read::{Expect, Puzzle, Reader};
use sudoku::shape::{Constraint, SYMBOLS, Shape};

#[derive(Clone)]
pub struct Rules(Expect);

impl Rules {
    pub fn new(
        shape: Option<Shape>,
        constraints: Vec<Constraint>,
        symbols: Option<String>,
    ) -> Result<Self, String> {
        let regions = Self(Expect { shape, symbols, ..Expect::default() });
        Reader::with(regions.0.clone()).map_err(|error| format!("--symbols: {error}"))?;
        regions.shape()?;
        let rules = Self(Expect { constraints, ..regions.0 });
        Reader::with(rules.0.clone()).map_err(|error| format!("--constraint: {error}"))?;
        Ok(rules)
    }

    /// The shape of a board about which nothing else is known.
    pub fn shape(&self) -> Result<Shape, String> {
        let Expect { shape, constraints, symbols, .. } = &self.0;
        let size = symbols.as_ref().map_or(9, String::len);
        let regions = shape.clone().or_else(|| Shape::square(size).ok());
        let regions =
            regions.ok_or(format!("a {size}x{size} board needs --box, --size or --regions"))?;
        regions.with(constraints.clone()).map_err(|error| format!("--constraint: {error}"))
    }

    /// Whether a line of its cells, read under these rules, would be `puzzle` again.
    pub fn cover(&self, puzzle: &Puzzle) -> bool {
        let Expect { shape: stated, constraints, symbols, .. } = &self.0;
        let shape = puzzle.board.shape();
        let are_known = |own: &str| symbols.as_deref().unwrap_or(SYMBOLS).starts_with(own);
        let has_square_boxes = shape.box_size().is_some_and(|(width, height)| width == height);
        (stated.is_some() || has_square_boxes)
            && shape.constraints().iter().all(|own| constraints.contains(own))
            && puzzle.symbols.as_deref().is_none_or(are_known)
    }

    pub fn reader(&self) -> Reader {
        Reader::with(self.0.clone()).expect("the rules were checked when they were made")
    }
}
