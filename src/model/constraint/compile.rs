//! What each constraint means, as primitives.

use super::cases::Constraint;
use super::direction::Direction;
use super::machines;
use super::validate::validate;
use crate::model::cell::{Cell, CellSet, House, NO_REGION};
use crate::model::digits::{Digits, digit_sets};
use crate::model::error::Result;
use crate::model::primitives::{Builder, Primitives};

/// The moves, in rows down and columns right, that reach each neighbour from one side or the other.
const SIDE_MOVES: [(isize, isize); 2] = [(0, 1), (1, 0)];
const KNIGHT_MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNER_MOVES: [(isize, isize); 2] = [(1, -1), (1, 1)];

/// The primitives of a board with these `regions`, which `region_house` names, and `constraints`.
pub(in crate::model) fn compile(
    regions: &[u8],
    region_house: fn(u8) -> House,
    constraints: &[Constraint],
) -> Result<Primitives> {
    validate(constraints, regions)?;
    let size = regions.len().isqrt();
    let board = Context::new(size, regions, constraints);
    let mut out = Builder::new(size, regions, region_house);
    for (source, constraint) in (0..).zip(constraints) {
        out.source = source;
        board.add(constraint, &mut out)?;
    }
    Ok(out.finish())
}

/// What a constraint's meaning may depend on.
struct Context<'a> {
    size: usize,
    regions: &'a [u8],
    constraints: &'a [Constraint],
    maxima: CellSet,
    minima: CellSet,
}

impl<'a> Context<'a> {
    fn new(size: usize, regions: &'a [u8], constraints: &'a [Constraint]) -> Self {
        let mut maxima = CellSet::default();
        let mut minima = CellSet::default();
        for constraint in constraints {
            match constraint {
                Constraint::Maximum { cells } => cells.iter().for_each(|&c| maxima.insert(c)),
                Constraint::Minimum { cells } => cells.iter().for_each(|&c| minima.insert(c)),
                _ => {}
            }
        }
        Self { size, regions, constraints, maxima, minima }
    }

    fn add(&self, constraint: &Constraint, out: &mut Builder) -> Result<()> {
        use Constraint::*;
        let size = self.size;
        let cells = constraint.cells().unwrap_or_default();
        let line = || constraint.all_cells(size).collect::<Vec<_>>();
        match constraint {
            Diagonals => (0..2).for_each(|number| self.add_diagonal(number, out)),
            FallingDiagonal => self.add_diagonal(0, out),
            RisingDiagonal => self.add_diagonal(1, out),
            AntiKnight => self.pairs_joined_by(&KNIGHT_MOVES).for_each(|pair| out.differ(pair)),
            AntiKing => self.pairs_joined_by(&CORNER_MOVES).for_each(|pair| out.differ(pair)),
            DisjointGroups => self.add_disjoint_groups(out)?,
            Nonconsecutive => out.relate(self.unmarked(is_dot), |a, b| a.abs_diff(b) != 1),
            NegativeRatio => {
                let ratios = self.ratios();
                out.relate(self.unmarked(is_dot), |a, b| !ratios.iter().any(|&r| in_ratio(a, b, r)))
            }
            NegativeXv => out.relate(self.unmarked(is_xv), |a, b| a + b != 5 && a + b != 10),

            UnreadRules => {}

            Cage { sum: None, .. } | ExtraRegion { .. } | Different { .. } => {
                out.distinct(cells)?
            }
            Cage { sum: Some(sum), .. } => {
                out.group(cells, digit_sets(size, cells.len(), (*sum).into()), Some(*sum))?;
            }
            Odd { .. } => out.restrict(cells, |digit| digit % 2 == 1),
            Even { .. } => out.restrict(cells, |digit| digit % 2 == 0),
            PencilMarks { digits, .. } => out.restrict(cells, |d| digits.contains(&(d as u8))),
            Maximum { .. } => out.relate(self.borders(cells, self.maxima), |a, b| a > b),
            Minimum { .. } => out.relate(self.borders(cells, self.minima), |a, b| a < b),
            Quadruple { digits, .. } if digits.is_empty() => {}
            Quadruple { digits, .. } if digits.len() > cells.len() => out.forbid(cells),
            Quadruple { digits, .. } => out.automaton(cells, machines::quadruple(size, digits)),
            Clone { copy, .. } => out.relate(zip(cells, copy), |a, b| a == b),
            Difference { value, .. } => {
                out.relate(pairs_along(cells, 1), |a, b| a.abs_diff(b) == usize::from(*value));
            }
            Ratio { value, .. } => out.relate(pairs_along(cells, 1), |a, b| in_ratio(a, b, *value)),
            X { .. } => out.sum(weighted(cells, 1), 10),
            V { .. } => out.sum(weighted(cells, 1), 5),
            RowIndexer { .. } => self.add_indexers(cells, out, |cell| cell.column()),
            ColumnIndexer { .. } => self.add_indexers(cells, out, |cell| cell.row()),
            BoxIndexer { .. } => self.add_indexers(cells, out, |cell| self.region(cell).into()),

            Thermometer { .. } => out.relate(pairs_along(cells, 1), |lower, upper| lower < upper),
            SlowThermometer { .. } => {
                out.relate(pairs_along(cells, 1), |lower, upper| lower <= upper)
            }
            Palindrome { .. } => out.relate(mirrored(cells), |a, b| a == b),
            Arrow { bulb, .. } => self.add_arrow(bulb, cells, out),
            BetweenLine { .. } | DoubleArrow { .. } if cells.len() < 3 => {}
            BetweenLine { .. } => {
                let may_end = |low, high| low + 1 < high;
                let may_lie = |low, high, digit| low < digit && digit < high;
                out.automaton(&ends_first(cells), machines::ends_then_inner(size, may_end, may_lie))
            }
            DoubleArrow { .. } => {
                let cells = ends_first(cells);
                out.equal_sums(&cells[..2], &cells[2..]);
            }
            Lockout { .. } if cells.len() < 2 => {}
            Lockout { difference, .. } => {
                let may_end = |low, high| {
                    high - low >= difference.map_or(Constraint::usual_lockout(size), usize::from)
                };
                let may_lie = |low, high, digit| digit < low || high < digit;
                out.automaton(&ends_first(cells), machines::ends_then_inner(size, may_end, may_lie))
            }
            Renban { .. } => {
                let cells = each_once(cells);
                out.group(&cells, runs(size, cells.len()).into(), None)?;
            }
            Whisper { difference, .. } => {
                let least = difference.map_or(Constraint::usual_whisper(size), usize::from);
                out.relate(pairs_along(cells, 1), |a, b| a.abs_diff(b) >= least);
            }
            RegionSumLine { .. } => {
                let mut cells = cells.to_vec();
                cells.retain(|&cell| self.region(cell) != NO_REGION);
                let pieces = cells.chunk_by(|&a, &b| self.region(a) == self.region(b));
                add_equal_sums(&pieces.collect::<Vec<_>>(), out);
            }
            EntropicLine { .. } => {
                let outer = (size + 1) / 3;
                let class = |digit| usize::from(digit > outer) + usize::from(digit > size - outer);
                add_cycle(cells, 3, class, out);
            }
            ModularLine { modulus, .. } => {
                let modulus = usize::from(*modulus);
                add_cycle(cells, modulus, |digit| digit % modulus, out);
            }
            Nabner { .. } => match each_once(cells) {
                cells if cells.len() > size => out.forbid(&cells),
                cells => {
                    let pairs = (1..cells.len()).flat_map(|distance| pairs_along(&cells, distance));
                    out.relate(pairs, |a, b| a.abs_diff(b) >= 2);
                }
            },
            ZipperLine { .. } => {
                let pairs: Vec<_> = mirrored(cells).collect();
                let middle = (cells.len() % 2 == 1).then(|| &cells[cells.len() / 2..][..1]);
                let pieces: Vec<_> = pairs.iter().map(|pair| &pair[..]).chain(middle).collect();
                add_equal_sums(&pieces, out);
            }

            LittleKiller { sum, .. } => out.sum(weighted(&line(), 1), (*sum).into()),
            Sandwich { sum, .. } | XSum { sum, .. } if usize::from(*sum) > size * size => {
                out.forbid(&line());
            }
            Sandwich { sum, .. } => out.automaton(&line(), machines::sandwich(size, (*sum).into())),
            XSum { sum, .. } => out.automaton(&line(), machines::x_sum(size, (*sum).into())),
            Skyscraper { count, .. } => {
                out.automaton(&line(), machines::skyscraper(size, (*count).into()));
            }

            Table { pairs, .. } => {
                out.relate(pairs_along(cells, 1), |a, b| pairs.contains(&[a as u8, b as u8]));
            }
            Sum { weights, sum, .. } if weights.is_empty() => out.sum(weighted(cells, 1), *sum),
            Sum { weights, sum, .. } => {
                out.sum(cells.iter().copied().zip(weights.iter().copied()), *sum);
            }
            Automaton { transitions, accept, .. } => {
                out.automaton(cells, machines::stated(size, transitions, accept));
            }
        }
        Ok(())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::at(row, column)))
    }

    fn region(&self, cell: Cell) -> u8 {
        self.regions[cell.row() * self.size + cell.column()]
    }

    /// The pairs of cells that one of `moves` joins.
    fn pairs_joined_by(&self, moves: &'static [(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        let size = self.size;
        self.cells().flat_map(move |from| {
            moves.iter().filter_map(move |&step| Some([from, from.moved(step, size)?]))
        })
    }

    /// The pairs of neighbours that no constraint of a kind joins.
    fn unmarked(&self, is_mark: fn(&Constraint) -> bool) -> impl Iterator<Item = [Cell; 2]> {
        let marks = self.constraints.iter().filter(|&constraint| is_mark(constraint));
        let marked: Vec<&[Cell]> = marks.filter_map(Constraint::cells).collect();
        self.pairs_joined_by(&SIDE_MOVES)
            .filter(move |&[a, b]| !marked.iter().any(|&mark| mark == [a, b] || mark == [b, a]))
    }

    /// The ratios that the negative rule forbids.
    fn ratios(&self) -> Vec<u8> {
        let stated = self.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Ratio { value, .. } => Some(*value),
            _ => None,
        });
        let ratios: Vec<u8> = stated.collect();
        if ratios.is_empty() { vec![2] } else { ratios }
    }

    /// Each of `cells` with each of its neighbours that is not `inside`.
    fn borders(&self, cells: &[Cell], inside: CellSet) -> impl Iterator<Item = [Cell; 2]> {
        let size = self.size;
        let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
        let pairs = cells.iter().flat_map(move |&cell| {
            sides.into_iter().filter_map(move |side| Some([cell, cell.moved(side.step(), size)?]))
        });
        pairs.filter(move |&[_, neighbour]| !inside.contains(neighbour))
    }

    fn add_diagonal(&self, number: u8, out: &mut Builder) {
        let column = |row| if number == 0 { row } else { self.size - 1 - row };
        let cells: Vec<_> = (0..self.size).map(|row| Cell::at(row, column(row))).collect();
        out.house(House::Diagonal(number), &cells);
    }

    fn add_disjoint_groups(&self, out: &mut Builder) -> Result<()> {
        let mut by_region: Vec<_> = self.cells().filter(|&c| self.region(c) != NO_REGION).collect();
        by_region.sort_by_key(|&cell| self.region(cell));
        (0..self.size).try_for_each(|place| {
            let cells: Vec<_> = by_region.chunks(self.size).map(|region| region[place]).collect();
            out.distinct_as(House::DisjointGroup(place as u8), &cells)
        })
    }

    /// Each indexer tells where, in the house that `house_of` gives, its own place stands as a digit.
    /// That digit is in just one place, so each table holds both ways.
    fn add_indexers(&self, cells: &[Cell], out: &mut Builder, house_of: impl Fn(Cell) -> usize) {
        for indexer in each_once(cells) {
            let house: Vec<_> =
                self.cells().filter(|&c| house_of(c) == house_of(indexer)).collect();
            let own_place = 1 + house.partition_point(|&cell| cell < indexer);
            for (place, &cell) in (1..).zip(&house).filter(|&(place, _)| place != own_place) {
                out.relate([[indexer, cell]], |a, b| (a == place) == (b == own_place));
            }
        }
    }

    fn add_arrow(&self, bulb: &[Cell], shaft: &[Cell], out: &mut Builder) {
        if bulb.len() > 1 && self.size > 9 {
            let machine = machines::pill_arrow(self.size, bulb.len(), shaft.len());
            return out.automaton(&[bulb, shaft].concat(), machine);
        }
        let number = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i32.pow(place)));
        out.sum(weighted(shaft, 1).chain(number), 0);
    }
}

/// Any `period` cells in a row of a line are in different classes, of which there are as many.
fn add_cycle(cells: &[Cell], period: usize, class: impl Fn(usize) -> usize, out: &mut Builder) {
    let near = (1..period).flat_map(|distance| pairs_along(cells, distance));
    out.relate(near, |a, b| class(a) != class(b));
    out.relate(pairs_along(cells, period), |a, b| class(a) == class(b));
}

/// Ties each piece to the shortest, whose sum has the narrowest range.
fn add_equal_sums(pieces: &[&[Cell]], out: &mut Builder) {
    let Some(shortest) = (0..pieces.len()).min_by_key(|&piece| pieces[piece].len()) else { return };
    for other in (0..pieces.len()).filter(|&piece| piece != shortest) {
        out.equal_sums(pieces[other], pieces[shortest]);
    }
}

fn is_dot(constraint: &Constraint) -> bool {
    matches!(constraint, Constraint::Difference { .. } | Constraint::Ratio { .. })
}

fn is_xv(constraint: &Constraint) -> bool {
    matches!(constraint, Constraint::X { .. } | Constraint::V { .. })
}

fn in_ratio(a: usize, b: usize, ratio: u8) -> bool {
    a.max(b) == a.min(b) * usize::from(ratio)
}

/// The sets of `length` consecutive digits.
fn runs(size: usize, length: usize) -> Vec<Digits> {
    let starts = 0..(size + 1).saturating_sub(length);
    starts.map(|start| (((1_u32 << length) - 1) << start) as Digits).collect()
}

fn zip(first: &[Cell], second: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    first.iter().zip(second).map(|(&a, &b)| [a, b])
}

/// The pairs of cells that are `distance` steps apart along a line.
fn pairs_along(cells: &[Cell], distance: usize) -> impl Iterator<Item = [Cell; 2]> {
    zip(cells, cells.get(distance..).unwrap_or_default())
}

/// The pairs of cells that are equally far from the middle of a line.
fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len() / 2).map(|at| [cells[at], cells[cells.len() - 1 - at]])
}

fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

/// The last cell of a line, and then the others.
fn ends_first(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.rotate_right(1);
    cells
}

/// In reading order.
fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}
