//! The size of a page, and its margins.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::{Error, Result};

const INCH: i32 = 72 * Length::POINT.0;
/// One millimetre.
pub(super) const MM: f32 = INCH as f32 / 25.4;

/// At the top, the bottom and the outer edge. It is twice what Amazon's KDP asks for.
pub(super) const MARGIN: i32 = INCH / 2;
pub(super) const SIDES: RangeInclusive<i32> = 4 * INCH..=17 * INCH;
pub(super) const GUTTERS: RangeInclusive<i32> = INCH / 4..=2 * INCH;

/// A length on paper, in tenths of a point. It is parsed from such as `0.75in`, `19mm`, `2cm` or
/// `54pt`, and a bare number is inches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(pub i32);

/// The size of a page once it is cut. It is parsed from `a4`, `a5` or `letter`, or from two lengths,
/// such as `6x9` or `170x240mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trim {
    /// From the spine to the outer edge.
    pub width: Length,
    /// From top to bottom.
    pub height: Length,
}

impl Length {
    /// A 72nd of an inch.
    pub const POINT: Self = Self(10);
    /// As a gutter, it centres loose pages.
    pub(in crate::render) const MARGIN: Self = Self(MARGIN);

    /// The length in points.
    pub fn points(self) -> f32 {
        self.0 as f32 / Self::POINT.0 as f32
    }

    fn parse(text: &str, default_unit: f32) -> Option<Self> {
        let (number, unit) = split_unit(text);
        let number = number.trim().parse::<f32>().ok().filter(|number| number.is_finite())?;
        Some(Self((number * unit.unwrap_or(default_unit)).round() as i32))
    }
}

fn split_unit(text: &str) -> (&str, Option<f32>) {
    let units = [("in", INCH as f32), ("mm", MM), ("cm", 10.0 * MM), ("pt", INCH as f32 / 72.0)];
    let split = |&(name, unit)| Some((text.trim_end().strip_suffix(name)?, Some(unit)));
    units.iter().find_map(split).unwrap_or((text, None))
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(&text.to_ascii_lowercase(), INCH as f32)
            .ok_or(Error::BadArgument("a length is such as 0.75in or 19mm"))
    }
}

impl Trim {
    /// Six by nine inches, the commonest size of a paperback.
    pub const TRADE: Self = Self { width: Length(6 * INCH), height: Length(9 * INCH) };
    /// As wide as A4, and a hair less tall than US Letter, so that it fits on both.
    pub(in crate::render) const ANY_PRINTER: Self =
        Self { width: Length((210.0 * MM) as i32), height: Length((279.0 * MM) as i32) };
}

impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_ascii_lowercase();
        let sides = match text.trim() {
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11",
            sides => sides,
        };
        let trim = sides.split_once(['x', '×']).and_then(|(width, height)| {
            let unit = split_unit(height).1.unwrap_or(INCH as f32);
            Some(Self { width: Length::parse(width, unit)?, height: Length::parse(height, unit)? })
        });
        trim.ok_or(Error::BadArgument("a trim is a4, a5, letter, or such as 6x9 or 170x240mm"))
    }
}

/// The inner margin of a book with so many pages: what Amazon's KDP asks for, and a quarter of an
/// inch more, since a pencil must reach the cells beside the spine.
pub(super) fn gutter_for(pages: usize) -> i32 {
    let eighths = match pages {
        ..=150 => 3,
        151..=300 => 4,
        301..=500 => 5,
        501..=700 => 6,
        _ => 7,
    };
    (eighths + 2) * INCH / 8
}
