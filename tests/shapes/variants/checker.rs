//! Each constraint, stated directly on a full board. Nothing here knows how constraints compile.

use sudoku::Cell;
use sudoku::shape::{Constraint, Direction, NO_REGION, Shape};

/// Whether `values`, whose rows, columns and regions are right, obey `rule`, which `shape` has.
pub fn obeys(shape: &Shape, values: &[u8], rule: &Constraint) -> bool {
    Full { shape, values, size: shape.size() as i32 }.obeys(rule)
}

struct Full<'a> {
    shape: &'a Shape,
    values: &'a [u8],
    size: i32,
}

impl Full<'_> {
    fn obeys(&self, rule: &Constraint) -> bool {
        use Constraint::*;
        let n = self.size;
        let cells = rule.cells().unwrap_or_default();
        let digits = &self.digits(cells)[..];
        match rule {
            Diagonals => self.obeys(&FallingDiagonal) && self.obeys(&RisingDiagonal),
            FallingDiagonal => differ(&self.seen(Cell::at(0, 0), Direction::DownRight)),
            RisingDiagonal => differ(&self.seen(Cell::at(n as usize - 1, 0), Direction::UpRight)),
            AntiKnight => self.all_pairs(|down, right| down * right == 2, |_, [a, b]| a != b),
            AntiKing => self.all_pairs(|down, right| down.max(right) == 1, |_, [a, b]| a != b),
            DisjointGroups => (0..n as usize).all(|place| {
                let regions = (0..n as u8).map(|region| self.region_digits(region));
                differ(&regions.filter_map(|all| all.get(place).copied()).collect::<Vec<_>>())
            }),
            Nonconsecutive => self.all_neighbours(|pair, [a, b]| {
                (a - b).abs() != 1 || self.is_marked(pair, ["difference", "ratio"])
            }),
            NegativeRatio => self.all_neighbours(|pair, [a, b]| {
                let stated = self.shape.constraints().iter().filter_map(|other| match other {
                    Ratio { value, .. } => Some(i32::from(*value)),
                    _ => None,
                });
                let usual = stated.clone().next().is_none().then_some(2);
                stated.chain(usual).all(|ratio| a != ratio * b && b != ratio * a)
                    || self.is_marked(pair, ["difference", "ratio"])
            }),
            NegativeXv => self.all_neighbours(|pair, [a, b]| {
                ![5, 10].contains(&(a + b)) || self.is_marked(pair, ["x", "v"])
            }),

            Cage { sum, .. } => {
                differ(digits) && sum.is_none_or(|sum| total(digits) == i32::from(sum))
            }
            ExtraRegion { .. } | Different { .. } => differ(digits),
            Odd { .. } => digits.iter().all(|digit| digit % 2 == 1),
            Even { .. } => digits.iter().all(|digit| digit % 2 == 0),
            PencilMarks { digits: marks, .. } => digits.iter().all(|&d| marks.contains(&(d as u8))),
            Maximum { .. } | Minimum { .. } => self.all_neighbours(|[cell, next], [a, b]| {
                let is_alike = |other: &Constraint| {
                    other.name() == rule.name() && other.cells().unwrap().contains(&next)
                };
                let holds = if matches!(rule, Maximum { .. }) { a > b } else { a < b };
                holds || !cells.contains(&cell) || self.shape.constraints().iter().any(is_alike)
            }),
            Quadruple { digits: listed, .. } => listed.iter().all(|&digit| {
                let held = digits.iter().filter(|&&own| own == i32::from(digit)).count();
                held >= listed.iter().filter(|&&own| own == digit).count()
            }),
            Clone { copy, .. } => digits == self.digits(copy),
            Difference { value, .. } => (digits[0] - digits[1]).abs() == i32::from(*value),
            Ratio { value, .. } => {
                let ratio = i32::from(*value);
                digits[0] == ratio * digits[1] || digits[1] == ratio * digits[0]
            }
            X { .. } => total(digits) == 10,
            V { .. } => total(digits) == 5,
            RowIndexer { .. } => cells.iter().zip(digits).all(|(cell, &digit)| {
                self.digit(Cell::at(digit as usize - 1, cell.column())) == cell.row() as i32 + 1
            }),
            ColumnIndexer { .. } => cells.iter().zip(digits).all(|(cell, &digit)| {
                self.digit(Cell::at(cell.row(), digit as usize - 1)) == cell.column() as i32 + 1
            }),
            BoxIndexer { .. } => cells.iter().zip(digits).all(|(&cell, &digit)| {
                let region = self.region_digits(self.region(cell));
                let place = region.iter().position(|&own| own == digit).unwrap();
                region[digit as usize - 1] == place as i32 + 1
            }),

            Thermometer { .. } => digits.is_sorted_by(|a, b| a < b),
            SlowThermometer { .. } => digits.is_sorted(),
            Palindrome { .. } => digits.iter().eq(digits.iter().rev()),
            Arrow { bulb, .. } => {
                let written: String = self.digits(bulb).iter().map(i32::to_string).collect();
                written == total(digits).to_string()
            }
            BetweenLine { .. } => split_ends(digits)
                .is_none_or(|(low, high, inner)| inner.iter().all(|&d| low < d && d < high)),
            Renban { .. } => {
                let mut run = self.digits(&each_once(cells));
                run.sort();
                run.windows(2).all(|pair| pair[1] == pair[0] + 1)
            }
            Whisper { difference, .. } => {
                let least = difference.map_or((n + 1) / 2, i32::from);
                digits.windows(2).all(|pair| (pair[0] - pair[1]).abs() >= least)
            }
            RegionSumLine { .. } => {
                let mut sums: Vec<(u8, i32)> = Vec::new();
                for &cell in cells.iter().filter(|&&cell| self.region(cell) != NO_REGION) {
                    match sums.last_mut() {
                        Some((region, sum)) if *region == self.region(cell) => {
                            *sum += self.digit(cell);
                        }
                        _ => sums.push((self.region(cell), self.digit(cell))),
                    }
                }
                sums.iter().all(|piece| piece.1 == sums[0].1)
            }
            EntropicLine { .. } => {
                let outer = n / 3 + i32::from(n % 3 == 2);
                cycles(digits, 3, |digit| match digit {
                    low if low <= outer => 0,
                    high if high > n - outer => 2,
                    _ => 1,
                })
            }
            ModularLine { modulus, .. } => {
                cycles(digits, (*modulus).into(), |digit| digit % i32::from(*modulus))
            }
            Nabner { .. } => {
                let digits = self.digits(&each_once(cells));
                (0..digits.len()).all(|i| (0..i).all(|j| (digits[i] - digits[j]).abs() >= 2))
            }
            DoubleArrow { .. } => split_ends(digits)
                .is_none_or(|(low, high, inner)| inner.is_empty() || low + high == total(inner)),
            ZipperLine { .. } => {
                let last = digits.len() - 1;
                let sum = |i| if i == last - i { digits[i] } else { digits[i] + digits[last - i] };
                (0..=last).all(|i| sum(i) == sum(0))
            }
            Lockout { difference, .. } => split_ends(digits).is_none_or(|(low, high, inner)| {
                high - low >= difference.map_or(n / 2, i32::from)
                    && inner.iter().all(|digit| !(low..=high).contains(digit))
            }),

            &LittleKiller { from, direction, sum } => {
                total(&self.seen(from, direction)) == i32::from(sum)
            }
            &Sandwich { from, direction, sum } => {
                let line = self.seen(from, direction);
                let [one, top] = [1, n].map(|d| line.iter().position(|&own| own == d).unwrap());
                (one.min(top) + 1..one.max(top)).map(|at| line[at]).sum::<i32>() == i32::from(sum)
            }
            &XSum { from, direction, sum } => {
                let line = self.seen(from, direction);
                total(&line[..line[0] as usize]) == i32::from(sum)
            }
            &Skyscraper { from, direction, count } => {
                let line = self.seen(from, direction);
                let is_seen = |&at: &usize| line[..at].iter().all(|&before| before < line[at]);
                (0..line.len()).filter(is_seen).count() == usize::from(count)
            }

            Table { pairs, .. } => pairs.contains(&[digits[0] as u8, digits[1] as u8]),
            Sum { weights, sum, .. } => {
                let weight = |at: usize| weights.get(at).unwrap_or(&1);
                (0..digits.len()).map(|at| weight(at) * digits[at]).sum::<i32>() == *sum
            }
            Automaton { transitions, accept, .. } => {
                let step = |state, &digit| {
                    let found =
                        transitions.iter().find(|t| (t.0, i32::from(t.1)) == (state, digit));
                    found.map(|&(_, _, next)| next)
                };
                digits.iter().try_fold(0, step).is_some_and(|state| accept.contains(&state))
            }
            _ => panic!("the checker lacks {rule}"),
        }
    }

    fn digit(&self, cell: Cell) -> i32 {
        self.values[self.shape.index(cell)].into()
    }

    fn digits(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    fn region(&self, cell: Cell) -> u8 {
        self.shape.regions()[self.shape.index(cell)]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.values.len()).map(|index| self.shape.cell(index))
    }

    fn region_digits(&self, region: u8) -> Vec<i32> {
        self.cells().filter(|&cell| self.region(cell) == region).map(|c| self.digit(c)).collect()
    }

    /// The digits from a cell to the edge of the board.
    fn seen(&self, from: Cell, direction: Direction) -> Vec<i32> {
        let name = format!("{direction:?}");
        let down = i32::from(name.contains("Down")) - i32::from(name.contains("Up"));
        let right = i32::from(name.contains("Right")) - i32::from(name.contains("Left"));
        (0..)
            .map(|steps| [from.row() as i32 + steps * down, from.column() as i32 + steps * right])
            .take_while(|place| place.iter().all(|line| (0..self.size).contains(line)))
            .map(|[row, column]| self.digit(Cell::at(row as usize, column as usize)))
            .collect()
    }

    /// Whether `holds` is true of all cells, in both orders, that are so many rows and columns apart.
    fn all_pairs(
        &self,
        are_apart: impl Fn(usize, usize) -> bool,
        holds: impl Fn([Cell; 2], [i32; 2]) -> bool,
    ) -> bool {
        let pairs = self.cells().flat_map(|a| self.cells().map(move |b| [a, b]));
        pairs
            .filter(|[a, b]| are_apart(a.row().abs_diff(b.row()), a.column().abs_diff(b.column())))
            .all(|pair| holds(pair, pair.map(|cell| self.digit(cell))))
    }

    fn all_neighbours(&self, holds: impl Fn([Cell; 2], [i32; 2]) -> bool) -> bool {
        self.all_pairs(|down, right| down + right == 1, holds)
    }

    fn is_marked(&self, pair: [Cell; 2], names: [&str; 2]) -> bool {
        let mut marks = self.shape.constraints().iter().filter(|one| names.contains(&one.name()));
        marks.any(|mark| pair.iter().all(|cell| mark.cells().unwrap().contains(cell)))
    }
}

fn total(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

fn differ(digits: &[i32]) -> bool {
    each_once(digits).len() == digits.len()
}

fn each_once<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    (0..items.len()).filter(|&at| !items[..at].contains(&items[at])).map(|at| items[at]).collect()
}

/// The lower end of a line, the higher end, and the digits between them.
fn split_ends(digits: &[i32]) -> Option<(i32, i32, &[i32])> {
    let [first, inner @ .., last] = digits else { return None };
    Some((*first.min(last), *first.max(last), inner))
}

/// Whether digits share a class just when their distance is a multiple of `period`.
fn cycles(digits: &[i32], period: usize, class: impl Fn(i32) -> i32) -> bool {
    let is_right = |i: usize, j: usize| {
        (class(digits[i]) == class(digits[j])) == (i - j).is_multiple_of(period)
    };
    (0..digits.len()).all(|i| (0..i).all(|j| is_right(i, j)))
}
