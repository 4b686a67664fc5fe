//! All the rules of a board.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::cell::{Cell, House, MAX_SIZE, NO_REGION};
use super::conflict::Rule;
use super::constraint::{self, Constraint, MAX_CONSTRAINTS};
use super::digits::symbol;
use super::error::{Error, Result};
use super::primitives::{Builder, Primitives, Source};
use super::regions::{self, CLASSIC_REGIONS, box_of, box_size_of};

/// The rules of a square board: each row, column and region holds each symbol once, and each of its
/// [`Constraint`]s holds. Cells are indexed from 0 in reading order.
///
/// A shape never changes, and is cheap to clone.
#[derive(Clone, Default)]
pub struct Shape(
    /// Nothing for the classic shape, which so needs no memory.
    Option<Arc<Compiled>>,
);

struct Compiled {
    size: usize,
    box_size: Option<(usize, usize)>,
    regions: Vec<u8>,
    constraints: Vec<Constraint>,
    primitives: Primitives,
}

impl Shape {
    /// Ordinary sudoku: 9×9 with 3×3 boxes.
    pub const CLASSIC: Self = Self(None);

    /// The shape whose boxes are `width` cells wide and `height` high. Its size is their product.
    pub fn boxes(width: usize, height: usize) -> Result<Self> {
        if (width, height) == (3, 3) {
            return Ok(Self::CLASSIC);
        }
        let Some(size @ 1..=MAX_SIZE) = width.checked_mul(height) else {
            return Err(Error::BadShape(format!(
                "a box holds 1 to {MAX_SIZE} cells, so it cannot be {width}x{height}"
            )));
        };
        let regions = (0..size * size).map(|cell| box_of(cell, width, height));
        Self::compile(regions.collect(), Vec::new())
    }

    /// [`Shape::boxes`] of a width and a height that are written as `3x2`.
    pub fn parse_boxes(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok())) {
            Some((width, height)) => Self::boxes(width, height),
            None => Err(Error::BadArgument("a box is its width and height, such as 3x2 for 6x6")),
        }
    }

    /// The shape with `size` symbols and square boxes, which is the only one that a size implies.
    pub fn square(size: usize) -> Result<Self> {
        match size.isqrt() {
            side if side * side == size => Self::boxes(side, side),
            _ => Err(Error::BadShape(format!("a {size}x{size} board needs its shape stated"))),
        }
    }

    /// The shape that editors assume for a size: its boxes are as near to square as can be, and no
    /// higher than wide. For a prime size they are the rows.
    pub fn usual(size: usize) -> Result<Self> {
        let max_height = size.isqrt().min(MAX_SIZE);
        let height = (1..=max_height).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
        Self::boxes(size / height, height)
    }

    /// The shape whose regions are drawn by `labels`, one for each cell: equal labels share a
    /// region, which need not be in one piece. A map of boxes gives the same as [`Shape::boxes`].
    pub fn jigsaw<Label: PartialEq>(labels: &[Label]) -> Result<Self> {
        Self::of_labels(labels, None)
    }

    /// The shape with these [`regions`](Self::regions). It is a [jigsaw](Self::jigsaw), but cells
    /// that have [`NO_REGION`] are in none.
    pub fn from_regions(regions: &[u8]) -> Result<Self> {
        Self::of_labels(regions, Some(&NO_REGION))
    }

    /// The shape with `size` symbols and no regions: a Latin square.
    pub fn boxless(size: usize) -> Result<Self> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(Error::BadShape(format!("a board has 1 to {MAX_SIZE} rows, not {size}")));
        }
        Self::compile(vec![NO_REGION; size * size], Vec::new())
    }

    /// A jigsaw in which cells with the label `no_region` are in none.
    pub(crate) fn of_labels<Label: PartialEq>(
        labels: &[Label],
        no_region: Option<&Label>,
    ) -> Result<Self> {
        Self::compile(regions::numbered(labels, no_region)?, Vec::new())
    }

    /// The same shape with these constraints too.
    pub fn with(&self, constraints: impl IntoIterator<Item = Constraint>) -> Result<Self> {
        let mut all = self.constraints().to_vec();
        all.extend(constraints.into_iter().take(MAX_CONSTRAINTS + 1));
        if all.len() == self.constraints().len() {
            return Ok(self.clone());
        }
        if all.len() > MAX_CONSTRAINTS {
            return Err(Error::BadShape(format!(
                "a board has {MAX_CONSTRAINTS} constraints at most"
            )));
        }
        Self::compile(self.regions().to_vec(), all)
    }

    /// The same shape, with or without [`Constraint::Diagonals`].
    #[must_use]
    pub fn with_diagonals(&self, diagonals: bool) -> Self {
        if diagonals == self.has_diagonals() {
            return self.clone();
        }
        let mut constraints = self.constraints().to_vec();
        constraints.retain(|constraint| *constraint != Constraint::Diagonals);
        constraints.extend(diagonals.then_some(Constraint::Diagonals));
        Self::compile(self.regions().to_vec(), constraints).expect("any board can have diagonals")
    }

    /// `regions` are valid, and numbered in the order of their first cells.
    fn compile(regions: Vec<u8>, mut constraints: Vec<Constraint>) -> Result<Self> {
        if regions == CLASSIC_REGIONS && constraints.is_empty() {
            return Ok(Self::CLASSIC);
        }
        // The same rules make the same shape, in whatever order they were stated.
        constraints.sort();
        constraints.dedup();
        merge_diagonals(&mut constraints);
        let size = regions.len().isqrt();
        let box_size = box_size_of(&regions, size);
        let region_house = if box_size.is_some() { House::Box } else { House::Region };
        let primitives = constraint::compile(&regions, region_house, &constraints)?;
        Ok(Self(Some(Arc::new(Compiled { size, box_size, regions, constraints, primitives }))))
    }

    /// The number of symbols, which is also the length of a side.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(9, |shape| shape.size)
    }

    /// The number of cells: the size squared.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.regions().len()
    }

    /// The width and height of a box, unless the regions are not boxes.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        self.0.as_ref().map_or(Some((3, 3)), |shape| shape.box_size)
    }

    /// The region of each cell, or [`NO_REGION`]. Regions are numbered from 0 in the order of their
    /// first cells.
    #[inline]
    pub fn regions(&self) -> &[u8] {
        self.0.as_ref().map_or(&CLASSIC_REGIONS, |shape| &shape.regions)
    }

    /// Its regions as text: a symbol for each cell, or `?` for one in no region.
    pub(crate) fn region_map(&self) -> String {
        self.regions().iter().map(|region| region.checked_add(1).map_or('?', symbol)).collect()
    }

    /// Its constraints, each once, in an order that does not depend on how they were stated.
    pub fn constraints(&self) -> &[Constraint] {
        self.0.as_ref().map_or(&[], |shape| &shape.constraints)
    }

    /// Whether it has [`Constraint::Diagonals`].
    pub fn has_diagonals(&self) -> bool {
        self.constraints().contains(&Constraint::Diagonals)
    }

    /// Whether it has [`Constraint::UnreadRules`].
    pub fn has_unread_rules(&self) -> bool {
        self.constraints().binary_search(&Constraint::UnreadRules).is_ok()
    }

    /// Whether this is [`Shape::CLASSIC`].
    #[inline]
    pub const fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// Whether its rules treat all symbols alike, so that a solution stays one when they trade places.
    pub fn can_rename_symbols(&self) -> bool {
        self.0.as_ref().is_none_or(|shape| shape.primitives.treats_symbols_alike())
    }

    /// Whether houses are all the rules there are, as unique rectangles and their kin assume.
    pub fn allows_uniqueness(&self) -> bool {
        self.0.as_ref().is_none_or(|shape| shape.primitives.has_only_houses())
    }

    /// The cell with this index.
    ///
    /// # Panics
    /// If the shape has no such cell.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        assert!(index < self.cell_count());
        Cell::at(index / self.size(), index % self.size())
    }

    /// The index of `cell`.
    ///
    /// # Panics
    /// If the shape has no such cell.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        assert!(cell.is_within(self.size()));
        cell.row() * self.size() + cell.column()
    }

    /// The houses that hold the cell with this index: its row, its column, its region if it has
    /// one, then any others.
    ///
    /// # Panics
    /// If the shape has no such cell.
    pub fn houses(&self, cell: usize) -> impl Iterator<Item = House> + use<> {
        let houses = match self.0.as_deref() {
            None => self.cell(cell).houses().to_vec(),
            Some(Compiled { primitives, .. }) => {
                let numbers = primitives.houses_of(cell).iter();
                numbers.map(|&number| primitives.houses[usize::from(number)].house).collect()
            }
        };
        houses.into_iter()
    }

    /// The cells of `house` in reading order, or none if the shape has no such house.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> {
        let is_in_house = move |&cell: &usize| self.houses(cell).any(|own| own == house);
        (0..self.cell_count()).filter(is_in_house).map(|cell| self.cell(cell))
    }

    /// What its rules compile to. The classic shape has constant tables of its own wherever speed
    /// matters, so its primitives are made on demand.
    pub(crate) fn primitives(&self) -> Cow<'_, Primitives> {
        match &self.0 {
            Some(shape) => Cow::Borrowed(&shape.primitives),
            None => Cow::Owned(Builder::new(9, &CLASSIC_REGIONS, House::Box).finish()),
        }
    }

    /// The rule that a primitive came from.
    pub(crate) fn rule(&self, source: Source) -> Rule {
        Rule::Constraint(self.constraints()[usize::from(source)].name())
    }
}

/// States both diagonals in one way only. They come first among sorted `constraints`.
fn merge_diagonals(constraints: &mut Vec<Constraint>) {
    use Constraint::{Diagonals, FallingDiagonal, RisingDiagonal};
    let is_diagonal =
        |one: &&Constraint| matches!(one, Diagonals | FallingDiagonal | RisingDiagonal);
    let stated = constraints.iter().take_while(is_diagonal).count();
    if stated > 1 {
        constraints.splice(..stated, [Diagonals]);
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.regions() == other.regions() && self.constraints() == other.constraints()
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.regions(), self.constraints()).hash(state);
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Shape");
        match self.box_size() {
            Some(box_size) => fields.field("box_size", &box_size),
            None => fields.field("regions", &self.regions()),
        };
        fields.field("constraints", &self.constraints()).finish()
    }
}
