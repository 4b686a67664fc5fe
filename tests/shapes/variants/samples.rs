//! Random constraints of every kind, written in the short text form.

use sudoku::Cell;
use sudoku::shape::{Constraint, Shape};

use crate::common::Rng;

/// Each name stands for a random value; see [`Sampler::value`].
pub const TEMPLATES: [&str; 50] = [
    "diagonals",
    "falling-diagonal",
    "rising-diagonal",
    "anti-knight",
    "anti-king",
    "disjoint-groups",
    "nonconsecutive",
    "negative-ratio",
    "negative-xv",
    "cage LINE sum=TOTAL",
    "cage LINE",
    "extra-region HOUSE",
    "odd PAIR",
    "even PAIR",
    "pencil-marks PAIR digits=DIGITS",
    "maximum LINE",
    "minimum LINE",
    "quadruple FOUR digits=DIGITS",
    "clone PAIR copy=PAIR",
    "difference PAIR value=FEW",
    "ratio PAIR value=FEW",
    "x PAIR",
    "v PAIR",
    "row-indexer PAIR",
    "column-indexer PAIR",
    "box-indexer PAIR",
    "thermometer LINE",
    "slow-thermometer LINE",
    "palindrome LINE",
    "arrow LINE bulb=CELL",
    "arrow LINE,LINE bulb=PAIR",
    "between-line LINE",
    "renban LINE",
    "whisper LINE",
    "whisper LINE difference=FEW",
    "region-sum-line LINE",
    "entropic-line LINE",
    "modular-line LINE modulus=FEW",
    "nabner LINE",
    "double-arrow LINE",
    "zipper-line LINE",
    "lockout LINE",
    "little-killer from=CELL direction=DIAGONAL sum=TOTAL",
    "sandwich EDGE sum=TOTAL",
    "x-sum EDGE sum=TOTAL",
    "skyscraper EDGE count=DIGIT",
    "different LINE",
    "table PAIR pairs=PAIRS",
    "sum FOUR weights=WEIGHT,WEIGHT,WEIGHT,WEIGHT sum=SIGNED",
    "automaton LINE transitions=TRANSITIONS accept=STATE,STATE",
];

/// A constraint like `template` that `shape` can have, unless there seems to be none.
pub fn sample(rng: &mut Rng, shape: &Shape, template: &str) -> Option<Constraint> {
    let mut sampler = Sampler { rng, size: shape.size() };
    let mut attempts = (0..50).map(|_| sampler.fill(template).parse::<Constraint>().unwrap());
    attempts.find(|rule| shape.with([rule.clone()]).is_ok())
}

struct Sampler<'a> {
    rng: &'a mut Rng,
    size: usize,
}

impl Sampler<'_> {
    fn fill(&mut self, template: &str) -> String {
        let is_name = u8::is_ascii_uppercase;
        let pieces = template.as_bytes().chunk_by(|a, b| is_name(a) == is_name(b));
        pieces.map(|piece| self.value(str::from_utf8(piece).unwrap())).collect()
    }

    fn value(&mut self, name: &str) -> String {
        let size = self.size;
        let few = 1 + self.rng.below(4);
        match name {
            "CELL" => self.walk(1),
            "PAIR" => self.walk(2),
            "FOUR" => self.walk(4),
            "LINE" => {
                let length = few + self.rng.below(3);
                self.walk(length)
            }
            "HOUSE" => {
                let rows: Vec<_> = (0..size).map(|_| self.rng.below(size)).collect();
                list(rows.iter().zip(0..).map(|(&row, column)| Cell::at(row, column)))
            }
            "EDGE" => {
                let line = 1 + self.rng.below(size);
                match few {
                    1 => format!("from=r{line}c1 direction=right"),
                    2 => format!("from=r{line}c{size} direction=left"),
                    3 => format!("from=r1c{line} direction=down"),
                    _ => format!("from=r{size}c{line} direction=up"),
                }
            }
            "DIAGONAL" => ["up-left", "up-right", "down-left", "down-right"][few - 1].into(),
            "FEW" => few.to_string(),
            "DIGIT" => (1 + self.rng.below(size)).to_string(),
            "DIGITS" => list((0..few).map(|_| self.value("DIGIT"))),
            "TOTAL" => self.rng.below(size * (size + 1) / 2 + 3).to_string(),
            "WEIGHT" => (self.rng.below(7) as i32 - 3).to_string(),
            "SIGNED" => (self.rng.below(4 * size) as i32 - 2 * size as i32).to_string(),
            "STATE" => self.rng.below(3).to_string(),
            "PAIRS" => list((0..size * size / 2).map(|_| self.fill("DIGIT:DIGIT"))),
            "TRANSITIONS" => {
                let mut keys: Vec<_> = (0..3 * size).map(|key| (key % 3, key / 3 + 1)).collect();
                keys.retain(|_| self.rng.below(6) != 0);
                list(keys.iter().map(|(from, digit)| self.fill(&format!("{from}:{digit}:STATE"))))
            }
            text => text.into(),
        }
    }

    /// The cells of a king's walk, which may come back to one.
    fn walk(&mut self, length: usize) -> String {
        let mut place = [(); 2].map(|()| self.rng.below(self.size));
        list((0..length).map(|_| {
            let from = place;
            while place == from && self.size > 1 {
                place = from.map(|line| (line + self.rng.below(3)).clamp(1, self.size) - 1);
            }
            Cell::at(place[0], place[1])
        }))
    }
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}
