//! A plain search for the rules that the generator makes. It uses nothing of the library's solvers.

use sudoku::Cell;
use sudoku::shape::{Board, Constraint, NO_REGION, Shape};

/// A digit in a cell.
type Choice = (usize, u8);

/// Up to two solutions of `puzzle`.
pub fn solutions(puzzle: &Board) -> Vec<Vec<u8>> {
    let rules = Rules::new(puzzle.shape());
    let mut cells = vec![0; puzzle.cells().len()];
    for (cell, &given) in puzzle.cells().iter().enumerate().filter(|(_, given)| **given != 0) {
        assert!(rules.allow(&cells, (cell, given)), "{puzzle:?}");
        cells[cell] = given;
    }
    let all = (0..cells.len()).flat_map(|cell| (1..=rules.size).map(move |digit| (cell, digit)));
    let mut found = Vec::new();
    rules.search(&mut cells, &Vec::from_iter(all), &mut found);
    found
}

/// Whether a digit in one cell goes with a digit in another.
type Pair = (usize, fn(u8, u8) -> bool);

pub struct Rules {
    size: u8,
    pub houses: Vec<Vec<usize>>,
    pairs: Vec<Vec<Pair>>,
    /// The remainder by 2 that each cell must have.
    parities: Vec<Option<u8>>,
    /// The cells and the sum of each cell's cage.
    cages: Vec<Option<(Vec<usize>, u16)>>,
}

impl Rules {
    pub fn new(shape: &Shape) -> Self {
        let (size, count) = (shape.size(), shape.cell_count());
        let cells_where =
            |test: &dyn Fn(usize) -> bool| Vec::from_iter((0..count).filter(|&c| test(c)));
        let mut rules = Self {
            size: size as u8,
            houses: Vec::new(),
            pairs: vec![Vec::new(); count],
            parities: vec![None; count],
            cages: vec![None; count],
        };
        for number in 0..size {
            rules.houses.push(cells_where(&|cell| cell / size == number));
            rules.houses.push(cells_where(&|cell| cell % size == number));
            if shape.regions()[0] != NO_REGION {
                let is_in_region = |cell: usize| usize::from(shape.regions()[cell]) == number;
                rules.houses.push(cells_where(&is_in_region));
            }
        }
        for constraint in shape.constraints() {
            rules.add(shape, constraint);
        }
        for house in rules.houses.clone() {
            rules.make_differ(&house);
        }
        rules
    }

    fn add(&mut self, shape: &Shape, constraint: &Constraint) {
        use Constraint::*;
        let size = shape.size();
        let cells = constraint.cells().unwrap_or_default();
        let cells = Vec::from_iter(cells.iter().map(|&cell| shape.index(cell)));
        match constraint {
            Diagonals => {
                self.houses.push((0..size).map(|row| row * size + row).collect());
                self.houses.push((0..size).map(|row| row * size + size - 1 - row).collect());
            }
            ExtraRegion { .. } => self.houses.push(cells),
            AntiKnight => self.bind_all(shape, |down, right| down * right == 2, |a, b| a != b),
            AntiKing => self.bind_all(shape, |down, right| down * right == 1, |a, b| a != b),
            Nonconsecutive => self.bind_all(shape, are_adjacent, |a, b| a.abs_diff(b) != 1),
            NegativeRatio => self.bind_all(shape, are_adjacent, |a, b| a != 2 * b && b != 2 * a),
            Difference { value: 1, .. } => self.bind(&cells, |a, b| a.abs_diff(b) == 1),
            Ratio { value: 2, .. } => self.bind(&cells, |a, b| a == 2 * b || b == 2 * a),
            Odd { .. } => cells.iter().for_each(|&cell| self.parities[cell] = Some(1)),
            Even { .. } => cells.iter().for_each(|&cell| self.parities[cell] = Some(0)),
            Thermometer { .. } => {
                for (place, &cell) in cells.iter().enumerate() {
                    for &higher in &cells[place + 1..] {
                        self.pairs[cell].push((higher, |a, b| a < b));
                        self.pairs[higher].push((cell, |a, b| a > b));
                    }
                }
            }
            Cage { sum: Some(sum), .. } => {
                self.make_differ(&cells);
                cells.iter().for_each(|&cell| self.cages[cell] = Some((cells.clone(), *sum)));
            }
            other => panic!("the generator does not make {other}"),
        }
    }

    fn bind(&mut self, cells: &[usize], fit: fn(u8, u8) -> bool) {
        for &cell in cells {
            let others = cells.iter().filter(|&&other| other != cell);
            self.pairs[cell].extend(others.map(|&other| (other, fit)));
        }
    }

    fn make_differ(&mut self, cells: &[usize]) {
        self.bind(cells, |a, b| a != b);
    }

    /// Binds each two cells that are so far apart, unless a dot joins them.
    fn bind_all(
        &mut self,
        shape: &Shape,
        apart: fn(usize, usize) -> bool,
        fit: fn(u8, u8) -> bool,
    ) {
        let has_dot = |pair: [Cell; 2]| {
            shape.constraints().iter().any(|rule| match rule {
                Constraint::Difference { cells, .. } | Constraint::Ratio { cells, .. } => {
                    pair.iter().all(|cell| cells.contains(cell))
                }
                _ => false,
            })
        };
        for second in 0..shape.cell_count() {
            for first in 0..second {
                let [a, b] = [first, second].map(|cell| shape.cell(cell));
                if apart(a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
                    && !has_dot([a, b])
                {
                    self.bind(&[first, second], fit);
                }
            }
        }
    }

    fn allow(&self, cells: &[u8], (cell, digit): Choice) -> bool {
        let fits_cage = |(cage, sum): &(Vec<usize>, u16)| {
            let filled = cage.iter().map(|&cell| cells[cell]).filter(|&value| value != 0);
            let taken = Vec::from_iter(filled.chain([digit]));
            let rest = i32::from(*sum) - taken.iter().map(|&value| i32::from(value)).sum::<i32>();
            can_add_up(self.size, cage.len() - taken.len(), rest, &taken)
        };
        cells[cell] == 0
            && self.parities[cell].is_none_or(|parity| digit % 2 == parity)
            && self.pairs[cell]
                .iter()
                .all(|&(other, fit)| cells[other] == 0 || fit(digit, cells[other]))
            && self.cages[cell].as_ref().is_none_or(fits_cage)
    }

    /// Tries the digits of a cell, or the places of a digit in a house, whichever are fewest.
    fn search(&self, cells: &mut [u8], earlier: &[Choice], found: &mut Vec<Vec<u8>>) {
        let choices = Vec::from_iter(earlier.iter().copied().filter(|&one| self.allow(cells, one)));
        let mut digits = vec![0_u32; cells.len()];
        choices.iter().for_each(|&(cell, digit)| digits[cell] |= 1 << digit);
        let empty = (0..cells.len()).filter(|&cell| cells[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| digits[cell].count_ones()) else {
            return found.push(cells.to_vec());
        };
        let mut fewest = Vec::from_iter(choices.iter().copied().filter(|choice| choice.0 == cell));
        for house in &self.houses {
            for digit in 1..=self.size {
                let places = house.iter().filter(|&&cell| digits[cell] >> digit & 1 == 1);
                let is_missing = || house.iter().all(|&cell| cells[cell] != digit);
                if places.clone().count() < fewest.len() && is_missing() {
                    fewest = places.map(|&cell| (cell, digit)).collect();
                }
            }
        }
        for (cell, digit) in fewest {
            if found.len() < 2 {
                cells[cell] = digit;
                self.search(cells, &choices, found);
                cells[cell] = 0;
            }
        }
    }
}

fn are_adjacent(down: usize, right: usize) -> bool {
    down + right == 1
}

/// Whether `count` different digits up to `max`, none of them `taken`, make `sum`.
fn can_add_up(max: u8, count: usize, sum: i32, taken: &[u8]) -> bool {
    let mut digits = (1..=max).filter(|digit| i32::from(*digit) <= sum && !taken.contains(digit));
    match count {
        0 => sum == 0,
        _ => digits.any(|digit| can_add_up(digit - 1, count - 1, sum - i32::from(digit), taken)),
    }
}
