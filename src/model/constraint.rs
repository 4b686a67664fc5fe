//! The rules that a board can have besides its rows, columns and regions.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::cell::{Cell, House};
use super::conflict::Rule;
use super::error::{Error, Result};
use super::primitives::Primitives;

/// A rule besides rows, columns and regions.
///
/// In JSON it is an object such as `{"type":"thermometer","cells":["r1c1","r1c2"]}`. It is shown as
/// its name and its cells, such as `thermometer r1c1 r1c2`, and parsed from either form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Constraint {
    /// Each of the two long diagonals holds each symbol once, as in sudoku X.
    Diagonals,
    /// Cells that are a chess knight's move apart differ.
    AntiKnight,
    /// Values rise along a line, though not always by one.
    Thermometer {
        /// The line, from the bulb to the tip.
        cells: Vec<Cell>,
    },
}

impl Constraint {
    /// Its `type` in JSON, such as `anti-knight`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Diagonals => "diagonals",
            Self::AntiKnight => "anti-knight",
            Self::Thermometer { .. } => "thermometer",
        }
    }

    /// The cells that it lies on, unless it holds all over the board.
    pub fn cells(&self) -> Option<&[Cell]> {
        match self {
            Self::Diagonals | Self::AntiKnight => None,
            Self::Thermometer { cells } => Some(cells),
        }
    }

    /// Adds what it means to the rules of a board.
    pub(super) fn compile(&self, primitives: &mut Primitives) -> Result<()> {
        let size = primitives.size();
        let rule = Rule::Constraint(self.name());
        self.check_cells(size)?;
        match self {
            Self::Diagonals => {
                let falling = (0..size).map(|row| Cell::at(row, row));
                let rising = (0..size).map(|row| Cell::at(row, size - 1 - row));
                primitives.add_house(House::Diagonal(0), falling);
                primitives.add_house(House::Diagonal(1), rising);
            }
            Self::AntiKnight => {
                for pair in pairs_apart(size, &[(1, -2), (1, 2), (2, -1), (2, 1)]) {
                    primitives.add_difference(pair, rule);
                }
            }
            Self::Thermometer { cells } => {
                for pair in cells.windows(2) {
                    primitives.add_relation([pair[0], pair[1]], rule, |lower, upper| lower < upper);
                }
            }
        }
        Ok(())
    }

    fn check_cells(&self, size: usize) -> Result<()> {
        let Some(cells) = self.cells() else { return Ok(()) };
        let refuse = |fault: String| Err(Error::BadShape(format!("a {} {fault}", self.name())));
        if cells.is_empty() {
            return refuse("has no cells".into());
        }
        for (place, cell) in cells.iter().enumerate() {
            if !cell.is_within(size) {
                return refuse(format!("has {cell}, which is off the {size}x{size} board"));
            }
            if cells[..place].contains(cell) {
                return refuse(format!("has {cell} twice"));
            }
        }
        Ok(())
    }
}

/// The pairs of cells on a board that one of `moves`, in rows down and columns right, joins.
fn pairs_apart(size: usize, moves: &[(usize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    (0..size * size).flat_map(move |index| {
        let from = Cell::at(index / size, index % size);
        moves.iter().filter_map(move |&(down, right)| {
            let row = from.row() + down;
            let column = from.column().checked_add_signed(right)?;
            (row < size && column < size).then(|| [from, Cell::at(row, column)])
        })
    })
}

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// An unknown key may change what the rule means, so it is refused. Serde's own
/// `deny_unknown_fields` passes over the cases that have no fields.
impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stated = serde_json::Map::deserialize(deserializer)?;
        let constraint = Self::deserialize(&stated).map_err(D::Error::custom)?;
        let kept: Value = json!(constraint);
        match stated.keys().find(|&key| kept.get(key).is_none()) {
            Some(key) => Err(D::Error::custom(format!("{} takes no `{key}`", constraint.name()))),
            None => Ok(constraint),
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.cells().unwrap_or_default().iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

impl FromStr for Constraint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refuse =
            |cause: &dyn fmt::Display| Error::BadShape(format!("not a constraint: {cause}"));
        if text.trim_start().starts_with('{') {
            return serde_json::from_str(text).map_err(|cause| refuse(&cause));
        }
        let mut words = text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty());
        let mut object = json!({ "type": words.next().unwrap_or_default().to_lowercase() });
        let cells: Vec<&str> = words.collect();
        if !cells.is_empty() {
            object["cells"] = json!(cells);
        }
        serde_json::from_value(object).map_err(|cause| refuse(&cause))
    }
}
