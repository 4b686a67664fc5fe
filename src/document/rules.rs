//! The keys that state a board's rules.

use serde::{Deserialize, Serialize};

use crate::model::{Constraint, Shape};

/// A board's rules and symbols. Those of an ordinary 9×9 in digits are all left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// The width and height of a box, such as `3x2`. Its key is `box`.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_size: Option<String>,
    /// A jigsaw's map, with one character for each cell. Equal ones share a region, and `?` is in
    /// none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    /// Whether it has [`Constraint::Diagonals`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub diagonal: bool,
    /// Its other constraints.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub constraints: Vec<Constraint>,
    /// A letter or digit for each value from 1 up, if they are not the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
}

impl Rules {
    /// The rules of `shape`, for boards that are written in `symbols`.
    pub fn new(shape: &Shape, symbols: Option<&str>) -> Self {
        let symbols = symbols.map(String::from);
        if shape.is_classic() {
            return Self { symbols, ..Self::default() };
        }
        let box_size = shape.box_size().map(|(width, height)| format!("{width}x{height}"));
        let others = shape.constraints().iter().filter(|&other| *other != Constraint::Diagonals);
        Self {
            regions: box_size.is_none().then(|| shape.region_map()),
            box_size,
            diagonal: shape.has_diagonals(),
            constraints: others.cloned().collect(),
            symbols,
        }
    }
}
