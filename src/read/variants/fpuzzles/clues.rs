//! What the objects in each of f-puzzles' lists mean.

use std::mem::take;

use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};

use super::value::{Value, digits};
use crate::model::{Cell, Constraint, Direction, MAX_SIZE};

/// The fields of all the lists. Reading a clue takes those that it uses, and none may be left.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Clue {
    cell: Option<RingCell>,
    cells: Vec<Cell>,
    clone_cells: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
    value: Value,
    values: Vec<Value>,
    direction: Option<Diagonal>,
    // Colours.
    outline_c: IgnoredAny,
    font_c: IgnoredAny,
}

/// A row and a column from 1, so that 0 and N + 1 are the ring around the board.
#[derive(Clone, Copy)]
struct RingCell(isize, isize);

impl<'de> Deserialize<'de> for RingCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let parse = || {
            let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            Some(Self(row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
        };
        parse().ok_or_else(|| D::Error::custom(format!("\"{name}\" is not a cell such as R4C7")))
    }
}

impl RingCell {
    /// The cell of the board that is `step` away.
    fn moved(self, (down, right): (isize, isize), size: usize) -> Option<Cell> {
        Cell::at(0, 0).moved((self.0 - 1 + down, self.1 - 1 + right), size)
    }

    fn off_the_board(self, size: usize) -> String {
        format!("R{}C{} is no place for it on a {size}x{size} board", self.0, self.1)
    }
}

#[derive(Clone, Copy, Deserialize)]
enum Diagonal {
    UL,
    UR,
    DL,
    DR,
}

/// The constraints of the clues so far.
pub(super) struct Found {
    pub size: usize,
    pub constraints: Vec<Constraint>,
    /// A cage has a label that is no sum, and so may stand for a rule.
    pub has_labels: bool,
}

/// Adds the constraints of a clue, or says what is wrong with it.
pub(super) type Meaning = fn(&mut Clue, &mut Found) -> Verdict;
type Verdict = Result<(), String>;

/// The meaning of the clues under `key`, if that is the key of a rule.
pub(super) fn meaning_of(key: &str) -> Option<Meaning> {
    use Constraint::*;
    Some(match key {
        "killercage" => Clue::cage,
        "extraregion" => |clue, out| clue.set(out, |cells| ExtraRegion { cells }),
        "rowindexer" => |clue, out| clue.set(out, |cells| RowIndexer { cells }),
        "columnindexer" => |clue, out| clue.set(out, |cells| ColumnIndexer { cells }),
        "boxindexer" => |clue, out| clue.set(out, |cells| BoxIndexer { cells }),
        "odd" => |clue, out| clue.one_cell(out, |cells| Odd { cells }),
        "even" => |clue, out| clue.one_cell(out, |cells| Even { cells }),
        "maximum" => |clue, out| clue.one_cell(out, |cells| Maximum { cells }),
        "minimum" => |clue, out| clue.one_cell(out, |cells| Minimum { cells }),
        "quadruple" => Clue::quadruple,
        "clone" => |clue, out| {
            let copy = take(&mut clue.clone_cells);
            clue.set(out, |cells| Clone { cells, copy })
        },
        "difference" => |clue, out| clue.dot(out, 1, |cells, value| Difference { cells, value }),
        "ratio" => |clue, out| clue.dot(out, 2, |cells, value| Ratio { cells, value }),
        "xv" => Clue::xv,

        "thermometer" => |clue, out| clue.lines(out, |cells| Thermometer { cells }),
        "slowthermometer" => |clue, out| clue.lines(out, |cells| SlowThermometer { cells }),
        "palindrome" => |clue, out| clue.lines(out, |cells| Palindrome { cells }),
        "betweenline" => |clue, out| clue.lines(out, |cells| BetweenLine { cells }),
        "renban" => |clue, out| clue.lines(out, |cells| Renban { cells }),
        "regionsumline" => |clue, out| clue.lines(out, |cells| RegionSumLine { cells }),
        "entropicline" => |clue, out| clue.lines(out, |cells| EntropicLine { cells }),
        "modularline" => |clue, out| clue.lines(out, |cells| ModularLine { cells, modulus: 3 }),
        "nabner" => |clue, out| clue.lines(out, |cells| Nabner { cells }),
        "doublearrow" => |clue, out| clue.lines(out, |cells| DoubleArrow { cells }),
        "zipperline" => |clue, out| clue.lines(out, |cells| ZipperLine { cells }),
        "lockout" => |clue, out| clue.lines(out, |cells| Lockout { cells, difference: None }),
        "whispers" => |clue, out| {
            let stated = clue.number::<u8>()?;
            let difference =
                stated.filter(|&stated| usize::from(stated) != Constraint::usual_whisper(out.size));
            clue.lines(out, |cells| Whisper { cells, difference })
        },
        "arrow" => Clue::arrow,

        "littlekillersum" => Clue::little_killer,
        "sandwichsum" => {
            |clue, out| clue.outside(out, |from, direction, sum| Sandwich { from, direction, sum })
        }
        "xsum" => {
            |clue, out| clue.outside(out, |from, direction, sum| XSum { from, direction, sum })
        }
        "skyscraper" => |clue, out| {
            clue.outside(out, |from, direction, count| Skyscraper { from, direction, count })
        },
        _ => return None,
    })
}

impl Clue {
    pub fn add(mut self, meaning: Meaning, out: &mut Found) -> Verdict {
        meaning(&mut self, out)?;
        let fields = [
            ("cell", self.cell.is_some()),
            ("cells", !self.cells.is_empty()),
            ("cloneCells", !self.clone_cells.is_empty()),
            ("lines", !self.lines.is_empty()),
            ("value", self.value != Value::Blank),
            ("values", !self.values.is_empty()),
            ("direction", self.direction.is_some()),
        ];
        let left = fields.iter().find(|&&(_, is_left)| is_left);
        left.map_or(Ok(()), |(field, _)| Err(format!("it takes no `{field}`")))
    }

    fn number<T: TryFrom<u64>>(&mut self) -> Result<Option<T>, String> {
        take(&mut self.value).number()
    }

    fn place(&mut self) -> Result<RingCell, &'static str> {
        self.cell.take().ok_or("it needs a `cell`")
    }

    fn pair(&mut self) -> Result<[Cell; 2], &'static str> {
        take(&mut self.cells).try_into().or(Err("it needs two `cells`"))
    }

    fn set(&mut self, out: &mut Found, make: impl FnOnce(Vec<Cell>) -> Constraint) -> Verdict {
        out.constraints.extend((!self.cells.is_empty()).then(|| make(take(&mut self.cells))));
        Ok(())
    }

    fn one_cell(&mut self, out: &mut Found, make: fn(Vec<Cell>) -> Constraint) -> Verdict {
        let place = self.place()?;
        let cell = place.moved((0, 0), out.size).ok_or_else(|| place.off_the_board(out.size))?;
        out.constraints.push(make(vec![cell]));
        Ok(())
    }

    fn lines(&mut self, out: &mut Found, make: impl Fn(Vec<Cell>) -> Constraint) -> Verdict {
        out.constraints.extend(self.lines.drain(..).filter(|line| !line.is_empty()).map(make));
        Ok(())
    }

    fn cage(&mut self, out: &mut Found) -> Verdict {
        let label = matches!(self.value, Value::Text(_)).then(|| take(&mut self.value));
        out.has_labels |= label.is_some();
        let sum = self.number()?.filter(|&sum| sum != 0);
        self.set(out, |cells| Constraint::Cage { cells, sum })
    }

    fn quadruple(&mut self, out: &mut Found) -> Verdict {
        let digits = digits(&take(&mut self.values))?;
        self.set(out, |cells| Constraint::Quadruple { cells, digits })
    }

    fn dot(
        &mut self,
        out: &mut Found,
        usual: u8,
        make: fn([Cell; 2], u8) -> Constraint,
    ) -> Verdict {
        out.constraints.push(make(self.pair()?, self.number()?.unwrap_or(usual)));
        Ok(())
    }

    fn xv(&mut self, out: &mut Found) -> Verdict {
        let cells = self.pair()?;
        out.constraints.push(match take(&mut self.value) {
            Value::Blank => return Ok(()),
            Value::Text(letter) if letter.eq_ignore_ascii_case("x") => Constraint::X { cells },
            Value::Text(letter) if letter.eq_ignore_ascii_case("v") => Constraint::V { cells },
            _ => return Err("its value is neither X nor V".into()),
        });
        Ok(())
    }

    /// Each line starts in the bulb.
    fn arrow(&mut self, out: &mut Found) -> Verdict {
        let bulb = take(&mut self.cells);
        // Each line gets a copy, so a bulb that no board takes must not get that far.
        if bulb.len() > MAX_SIZE {
            return Err(format!("its bulb has {} cells", bulb.len()));
        }
        self.lines.retain(|line| line.len() > 1);
        self.lines(out, |line| Constraint::Arrow { bulb: bulb.clone(), cells: line[1..].to_vec() })
    }

    /// Its `cells` only repeat what its place and its direction say.
    fn little_killer(&mut self, out: &mut Found) -> Verdict {
        self.cells.clear();
        let place = self.place()?;
        let direction = match self.direction.take().ok_or("it needs a `direction`")? {
            Diagonal::UL => Direction::UpLeft,
            Diagonal::UR => Direction::UpRight,
            Diagonal::DL => Direction::DownLeft,
            Diagonal::DR => Direction::DownRight,
        };
        let Some(sum @ 1..) = self.number()? else { return Ok(()) };
        let from = place.moved((0, 0), out.size).or(place.moved(direction.step(), out.size));
        let from = from.ok_or_else(|| place.off_the_board(out.size))?;
        out.constraints.push(Constraint::LittleKiller { from, direction, sum });
        Ok(())
    }

    /// A clue in the ring, which looks along its row or column.
    fn outside<T: TryFrom<u64>>(
        &mut self,
        out: &mut Found,
        make: fn(Cell, Direction, T) -> Constraint,
    ) -> Verdict {
        let place = self.place()?;
        let Some(number) = self.number()? else { return Ok(()) };
        let inwards = [Direction::Down, Direction::Up, Direction::Right, Direction::Left]
            .into_iter()
            .find_map(|direction| Some((place.moved(direction.step(), out.size)?, direction)))
            .filter(|_| place.moved((0, 0), out.size).is_none());
        let (from, direction) = inwards.ok_or_else(|| place.off_the_board(out.size))?;
        out.constraints.push(make(from, direction, number));
        Ok(())
    }
}
