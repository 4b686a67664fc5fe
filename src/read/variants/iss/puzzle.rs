//! The board that the items of ISS's text make together.

use super::arguments::{Arguments, Fault, cell, number};
use super::items::{add_ends, add_tables, constraint, neighbours, pairs_where};
use crate::model::{
    Cause, Cell, Constraint, MAX_CONSTRAINED_SIZE, MAX_CONSTRAINTS, NO_REGION, Shape, symbol_bit,
};
use crate::read::draft::Draft;
use crate::read::rules::{cause_of, fault_in, unknown};

/// The puzzle of a text with no spaces or comments.
pub(super) fn read(text: &[u8]) -> Result<Draft, Cause> {
    let text = String::from_utf8_lossy(text);
    let items = text.split_terminator('.').skip(1);
    let size = items.clone().find_map(|item| item.strip_prefix("Shape~")).map_or(Ok(9), size_of)?;
    let boxes = Shape::usual(size).map_err(cause_of)?;
    let mut puzzle = Puzzle::new(size, boxes);
    for item in items {
        let (name, mut arguments) = Arguments::of(item, size);
        let refuse = |fault| fault_in(if name.is_empty() { "Given" } else { name }, fault);
        if !puzzle.add(name, &mut arguments).map_err(refuse)? {
            return Err(unknown(name));
        }
        if let Some(word) = arguments.next() {
            return Err(refuse(format!("it takes no \"{word}\"")));
        }
        // Making the shape refuses so many.
        if puzzle.constraints.len() > MAX_CONSTRAINTS {
            break;
        }
    }
    puzzle.into_draft()
}

/// The size of a square board with the usual digits.
fn size_of(shape: &str) -> Result<usize, Cause> {
    let side = shape.split_once('x').filter(|(rows, columns)| rows == columns);
    let size = side.and_then(|(rows, _)| rows.parse().ok());
    size.filter(|size| (1..=MAX_CONSTRAINED_SIZE).contains(size))
        .ok_or_else(|| unknown(&format!("Shape~{shape}")))
}

struct Puzzle {
    size: usize,
    boxes: Shape,
    has_boxes: bool,
    jigsaws: Vec<Shape>,
    has_disjoint_sets: bool,
    is_anti_consecutive: bool,
    /// The digits that each cell may hold, as bits.
    allowed: Vec<u32>,
    constraints: Vec<Constraint>,
}

impl Puzzle {
    fn new(size: usize, boxes: Shape) -> Self {
        Self {
            size,
            // A prime size has rows for its usual boxes, and in ISS none.
            has_boxes: boxes.box_size().is_some_and(|(_, height)| height > 1),
            boxes,
            jigsaws: Vec::new(),
            has_disjoint_sets: false,
            is_anti_consecutive: false,
            allowed: vec![(1 << size) - 1; size * size],
            constraints: Vec::new(),
        }
    }

    /// Adds an item, and says whether its name is known.
    fn add(&mut self, name: &str, arguments: &mut Arguments) -> Result<bool, Fault> {
        use Constraint::*;
        let size = self.size;
        let out = &mut self.constraints;
        match name {
            "Shape" if size_of(arguments.word()?) != Ok(size) => {
                return Err("it is stated twice".into());
            }
            "Shape" => {}
            "SearchPriority" => arguments.for_each(drop),
            "" | "Given" => arguments.try_for_each(|given| self.restrict(given))?,
            "NoBoxes" => self.has_boxes = false,
            "Jigsaw" => self.add_jigsaw(arguments.last().unwrap_or_default())?,
            "DisjointSets" => self.has_disjoint_sets = true,
            "AntiConsecutive" => self.is_anti_consecutive = true,
            "StrictKropki" => out.extend([Nonconsecutive, NegativeRatio]),
            "Windoku" => out.extend(windows(&self.boxes)),
            "WhiteDot" => {
                out.extend(neighbours(arguments)?.map(|cells| Difference { cells, value: 1 }))
            }
            "BlackDot" => out.extend(neighbours(arguments)?.map(|cells| Ratio { cells, value: 2 })),
            "X" => out.extend(neighbours(arguments)?.map(|cells| X { cells })),
            "V" => out.extend(neighbours(arguments)?.map(|cells| V { cells })),
            "GreaterThan" => out.extend(
                neighbours(arguments)?.map(|[big, small]| Thermometer { cells: vec![small, big] }),
            ),
            "Pair" => add_tables(arguments, 1, size, out)?,
            "PairX" => add_tables(arguments, usize::MAX, size, out)?,
            "XSum" => {
                add_ends(arguments, out, |from, direction, sum| XSum { from, direction, sum })?
            }
            "Skyscraper" => {
                add_ends(arguments, out, |from, direction, count| Skyscraper {
                    from,
                    direction,
                    count,
                })?;
            }
            _ => return Ok(constraint(name, arguments, size)?.map(|one| out.push(one)).is_some()),
        }
        Ok(true)
    }

    /// Takes a cell with its digits, such as `R1C1_2_4`.
    fn restrict(&mut self, given: &str) -> Result<(), Fault> {
        let mut words = given.split('_');
        let cell = cell(words.next().unwrap_or_default(), self.size)?;
        let mut digits = 0;
        for word in words {
            let digit = number(word).ok().filter(|&digit| (1..=self.size as u8).contains(&digit));
            digits |= symbol_bit(digit.ok_or_else(|| format!("{cell} cannot hold \"{word}\""))?);
        }
        self.allowed[self.boxes.index(cell)] &= digits;
        Ok(())
    }

    /// The cells that no piece takes share one more label.
    fn add_jigsaw(&mut self, map: &str) -> Result<(), Fault> {
        let map = map.as_bytes();
        if map.len() != self.allowed.len() || self.jigsaws.len() == self.size {
            return Err(format!("it needs one map of {} labels", self.allowed.len()));
        }
        let spare = map.iter().find(|&&label| memchr::memchr_iter(label, map).count() != self.size);
        self.jigsaws.push(Shape::of_labels(map, spare).map_err(|error| error.to_string())?);
        Ok(())
    }

    fn into_draft(mut self) -> Result<Draft, Cause> {
        let mut jigsaws = std::mem::take(&mut self.jigsaws).into_iter();
        let regions = if self.has_boxes { Some(self.boxes.clone()) } else { jigsaws.next() };
        let regions = regions.map_or_else(|| Shape::boxless(self.size), Ok).map_err(cause_of)?;
        for jigsaw in jigsaws {
            let pieces = pieces(&jigsaw).into_iter();
            self.constraints.extend(pieces.map(|cells| Constraint::ExtraRegion { cells }));
        }
        if self.has_disjoint_sets {
            self.add_disjoint_sets();
        }
        if self.is_anti_consecutive {
            self.add_anti_consecutive();
        }
        let givens = (0..self.allowed.len()).map(|index| self.given(index)).collect();
        Ok(Draft::of_rules(givens, regions, self.constraints))
    }

    /// They follow the usual boxes, even on a board that has none.
    fn add_disjoint_sets(&mut self) {
        if self.has_boxes {
            return self.constraints.push(Constraint::DisjointGroups);
        }
        let boxes = pieces(&self.boxes);
        let set = |place| boxes.iter().map(|cells| cells[place]).collect();
        self.constraints
            .extend((0..self.size).map(|at| Constraint::ExtraRegion { cells: set(at) }));
    }

    /// A dot exempts its pair from [`Constraint::Nonconsecutive`], but not from the rule of ISS.
    fn add_anti_consecutive(&mut self) {
        let dots = self.constraints.iter().filter_map(|constraint| match *constraint {
            Constraint::Difference { cells, .. } | Constraint::Ratio { cells, .. } => Some(cells),
            _ => None,
        });
        let pairs = pairs_where(self.size, |first, second| first.abs_diff(second) != 1);
        let tables: Vec<_> =
            dots.map(|cells| Constraint::Table { cells, pairs: pairs.clone() }).collect();
        self.constraints.extend(tables.into_iter().chain([Constraint::Nonconsecutive]));
    }

    /// The given of a cell or, if it has several digits to choose from, 0 and a constraint.
    fn given(&mut self, index: usize) -> u8 {
        let allowed = self.allowed[index];
        let all = (1 << self.size) - 1;
        if allowed.is_power_of_two() {
            return allowed.ilog2() as u8 + 1;
        } else if allowed != all {
            let cells = vec![self.boxes.cell(index)];
            let digits = (1..=self.size as u8).filter(|&digit| allowed & symbol_bit(digit) != 0);
            self.constraints.push(match allowed {
                _ if allowed == all & 0x5555 => Constraint::Odd { cells },
                _ if allowed == all & 0xaaaa => Constraint::Even { cells },
                _ => Constraint::PencilMarks { cells, digits: digits.collect() },
            });
        }
        0
    }
}

/// The cells of each region.
fn pieces(shape: &Shape) -> Vec<Vec<Cell>> {
    let mut pieces = vec![Vec::new(); shape.size()];
    for (index, &region) in shape.regions().iter().enumerate().filter(|&(_, &r)| r != NO_REGION) {
        pieces[usize::from(region)].push(shape.cell(index));
    }
    pieces.retain(|cells| !cells.is_empty());
    pieces
}

/// The windows of a windoku: boxes that lie one cell apart, and one cell from the edge.
fn windows(boxes: &Shape) -> impl Iterator<Item = Constraint> + use<> {
    let size = boxes.size();
    let (width, height) = boxes.box_size().unwrap_or((size, 1));
    let starts = move |length: usize| (1..size - length).step_by(length + 1);
    starts(height).flat_map(move |top| {
        starts(width).map(move |left| Constraint::ExtraRegion {
            cells: (0..size).map(|at| Cell::at(top + at / width, left + at % width)).collect(),
        })
    })
}
