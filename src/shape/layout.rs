//! Where things are on a board of any shape: cells, regions and diagonals.

use std::fmt;

use super::ShapeError;

/// The most symbols, and so the longest side, that a shape may have.
pub const MOST_SIZE: usize = 25;

/// The most cells that a shape may have.
pub const MOST_CELLS: usize = MOST_SIZE * MOST_SIZE;

/// Rows, columns, regions and two diagonals.
pub(super) const MOST_HOUSES: usize = 3 * MOST_SIZE + 2;

/// The rules of a square board: each row, column and region holds each symbol once, and so do the
/// two diagonals if they are asked for. Cells are numbered from 0 in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    size: u8,
    /// 0 if the regions are not boxes.
    box_width: u8,
    diagonals: bool,
    regions: [u8; MOST_CELLS],
}

impl Shape {
    /// Ordinary sudoku: 9×9 with 3×3 boxes.
    pub const CLASSIC: Self = Self::of_boxes(3, 3);

    /// The shape whose boxes are `width` cells wide and `height` high. Its size is their product.
    pub fn boxes(width: usize, height: usize) -> Result<Self, ShapeError> {
        match width.checked_mul(height) {
            Some(1..=MOST_SIZE) => Ok(Self::of_boxes(width, height)),
            _ => Err(ShapeError::BoxSize { width, height }),
        }
    }

    #[inline(never)]
    const fn of_boxes(width: usize, height: usize) -> Self {
        let size = width * height;
        let mut regions = [0; MOST_CELLS];
        let mut cell = 0;
        while cell < size * size {
            regions[cell] = (cell / size / height * height + cell % size / width) as u8;
            cell += 1;
        }
        Self { size: size as u8, box_width: width as u8, diagonals: false, regions }
    }

    /// The shape whose regions are drawn by `labels`, one for each cell: equal labels share a
    /// region, which need not be in one piece. A map of boxes gives the same as [`Shape::boxes`].
    pub fn jigsaw<Label: PartialEq>(labels: &[Label]) -> Result<Self, ShapeError> {
        let size = labels.len().isqrt();
        if !(1..=MOST_SIZE).contains(&size) || size * size != labels.len() {
            return Err(ShapeError::MapLength { cells: labels.len() });
        }
        let mut regions = [u8::MAX; MOST_CELLS];
        regions[labels.len()..].fill(0);
        let mut next_region = 0;
        for (first, label) in labels.iter().enumerate() {
            if regions[first] != u8::MAX {
                continue;
            }
            let members = (first..labels.len()).filter(|&cell| labels[cell] == *label);
            let cells = members.map(|cell| regions[cell] = next_region).count();
            if cells != size {
                return Err(ShapeError::RegionSize { first: Place::of(first, size), cells, size });
            }
            next_region += 1;
        }
        Ok(Self::of_regions(size, regions))
    }

    #[inline(never)]
    fn of_regions(size: usize, regions: [u8; MOST_CELLS]) -> Self {
        let width = regions[..size].iter().take_while(|&&region| region == 0).count();
        let boxes = size.is_multiple_of(width).then(|| Self::of_boxes(width, size / width));
        let jigsaw = Self { size: size as u8, box_width: 0, diagonals: false, regions };
        boxes.filter(|boxes| boxes.regions == regions).unwrap_or(jigsaw)
    }

    /// The same shape, in which the two long diagonals do or do not hold each symbol once.
    #[must_use]
    pub const fn with_diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// The number of symbols, which is also the length of a side.
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The number of cells: the size squared.
    pub const fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// The width and height of a box, unless the regions are not boxes.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        let width = usize::from(self.box_width);
        Some((width, self.size().checked_div(width)?))
    }

    /// Whether the two long diagonals hold each symbol once.
    pub const fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    /// Whether this is [`Shape::CLASSIC`].
    pub const fn is_classic(&self) -> bool {
        self.size == 9 && self.box_width == 3 && !self.diagonals
    }

    /// The region of each cell. Regions are numbered from 0 in the order of their first cells.
    pub fn regions(&self) -> &[u8] {
        &self.regions[..self.cell_count()]
    }

    /// The row and column of `cell`.
    #[inline]
    pub const fn place(&self, cell: usize) -> Place {
        Place::of(cell, self.size())
    }

    /// The houses that hold `cell`: its row, column and region, then any diagonals.
    ///
    /// # Panics
    /// If the shape has no such cell.
    #[inline(never)]
    pub fn houses(&self, cell: usize) -> impl Iterator<Item = House> + use<> {
        assert!(cell < self.cell_count());
        let (size, boxes) = (self.size(), self.box_width != 0);
        self.house_numbers(cell).iter().map(move |house| match house {
            _ if house < size => House::Row(house as u8),
            _ if house < 2 * size => House::Column((house - size) as u8),
            _ if house < 3 * size && boxes => House::Box((house - 2 * size) as u8),
            _ if house < 3 * size => House::Region((house - 2 * size) as u8),
            _ => House::Diagonal((house - 3 * size) as u8),
        })
    }

    pub(super) const fn house_count(&self) -> usize {
        3 * self.size() + if self.diagonals { 2 } else { 0 }
    }

    #[inline(always)]
    pub(super) fn house_numbers(&self, cell: usize) -> Houses {
        let (Place { row, column }, size) = (self.place(cell), self.size);
        let numbers = [row, size + column, 2 * size + self.regions[cell], 3 * size, 3 * size + 1];
        let mut houses = Houses { numbers, count: 3 };
        if self.diagonals {
            let (falling, rising) = (row == column, row + column + 1 == size);
            houses.numbers[3] += u8::from(!falling);
            houses.count += u8::from(falling) + u8::from(rising);
        }
        houses
    }
}

/// The houses of one cell, numbered from 0 across all rows, columns, regions and diagonals.
#[derive(Clone, Copy, Default)]
pub(super) struct Houses {
    numbers: [u8; 5],
    count: u8,
}

impl Houses {
    /// Calls `visit` with each. The three that every cell has get a loop that unrolls.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(usize)) {
        for i in 0..3 {
            visit(self.numbers[i].into());
        }
        for i in 3..usize::from(self.count) {
            visit(self.numbers[i].into());
        }
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |i| self.numbers[usize::from(i)].into())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Shape");
        match self.box_size() {
            Some(box_size) => fields.field("box_size", &box_size),
            None => fields.field("regions", &self.regions()),
        };
        fields.field("diagonals", &self.diagonals).finish()
    }
}

/// Where a cell is. Shown as `r4c17`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Its row, from 0.
    pub row: u8,
    /// Its column, from 0.
    pub column: u8,
}

impl Place {
    #[inline(always)]
    const fn of(cell: usize, size: usize) -> Self {
        // Dividing is slow, and this is exact for every cell of every size.
        const INVERSES: [u32; MOST_SIZE + 1] = {
            let (mut inverses, mut size) = ([0; MOST_SIZE + 1], 1);
            while size <= MOST_SIZE {
                inverses[size] = (1_u32 << 16).div_ceil(size as u32);
                size += 1;
            }
            inverses
        };
        let row = cell.wrapping_mul(INVERSES[size] as usize) >> 16;
        Self { row: row as u8, column: cell.wrapping_sub(row * size) as u8 }
    }

    /// The cell's number on a board of this `shape`.
    pub const fn index(self, shape: &Shape) -> usize {
        self.row as usize * shape.size() + self.column as usize
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", usize::from(self.row) + 1, usize::from(self.column) + 1)
    }
}

/// Cells that hold each symbol once, numbered from 0. Shown as `row 4`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box, in reading order.
    Box(u8),
    /// A jigsaw region, in the order of their first cells.
    Region(u8),
    /// The diagonal from the top left (0) or from the top right (1).
    Diagonal(u8),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => crate::House::Row(row).fmt(f),
            Self::Column(column) => crate::House::Column(column).fmt(f),
            Self::Box(index) => crate::House::Box(index).fmt(f),
            Self::Region(index) => write!(f, "region {}", usize::from(index) + 1),
            Self::Diagonal(0) => f.write_str("the diagonal from the top left"),
            Self::Diagonal(_) => f.write_str("the diagonal from the top right"),
        }
    }
}
