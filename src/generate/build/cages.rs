//! A division of a full board into killer cages, which can be cut anew in one place.

use std::ops::RangeInclusive;

use super::adjacency::{adjacent, extent};
use super::deduce::Cage;
use crate::model::{Board, Constraint, symbol_bit};
use crate::random::Random;
use crate::symmetry::Symmetry;

/// Each cage is in one piece, is compact, repeats no digit, and is not too large. Some may still be
/// too small. The symmetry takes cages to cages.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a Board,
    sizes: RangeInclusive<usize>,
    symmetry: Symmetry,
    /// For each cell, the one under which its cage is listed.
    heads: Vec<u16>,
    /// The cage of each head, and nothing for other cells.
    lists: Vec<Cage>,
}

impl<'a> Cages<'a> {
    pub(super) fn new(
        solution: &'a Board,
        sizes: RangeInclusive<usize>,
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Self {
        let heads = Vec::from_iter(0..solution.cells().len() as u16);
        let lists = heads.iter().map(|&cell| Cage::from_iter([cell])).collect();
        let mut cages = Self { solution, sizes, symmetry, heads, lists };
        cages.grow((0..solution.cells().len()).collect(), random);
        cages
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.lists.iter().filter(|cage| !cage.is_empty())
    }

    pub(super) fn too_small(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.iter().filter(|cage| cage.len() < *self.sizes.start())
    }

    pub(super) fn constraints(&self) -> impl Iterator<Item = Constraint> {
        self.iter().map(|cage| {
            let mut cells = Vec::from_iter(cage.iter().map(|&cell| usize::from(cell)));
            cells.sort_unstable();
            let sum = cells.iter().map(|&cell| u16::from(self.solution.cells()[cell])).sum();
            let cells = cells.into_iter().map(|cell| self.solution.shape().cell(cell)).collect();
            Constraint::Cage { cells, sum: Some(sum) }
        })
    }

    /// Cuts the cage of `cell` and one or two beside it anew.
    pub(super) fn recut(&mut self, cell: usize, random: &mut Random) {
        let mut chosen = vec![cell];
        for _ in 0..1 + random.below(2) {
            chosen.extend(random.choose(self.border(cell).map(|[_, outside]| outside)));
        }
        let mut loose = Vec::new();
        for cell in chosen {
            for image in self.symmetry.orbit(self.size(), cell as u16) {
                for cell in
                    std::mem::take(&mut self.lists[usize::from(self.heads[usize::from(image)])])
                {
                    self.heads[usize::from(cell)] = cell;
                    self.lists[usize::from(cell)] = Cage::from_iter([cell]);
                    loose.push(usize::from(cell));
                }
            }
        }
        self.grow(loose, random);
    }

    /// Each pair of neighbours that are in different cages.
    pub(super) fn walls(&self) -> Vec<[usize; 2]> {
        let walls = self.iter().flat_map(|cage| self.border(cage[0].into()));
        walls.filter(|[inside, outside]| inside < outside).collect()
    }

    /// Joins the cages of two neighbours, and of their images. False, with no change, if they are one
    /// already or would not make a good cage.
    pub(super) fn join(&mut self, pair: [usize; 2]) -> bool {
        if self.symmetry == Symmetry::None || !self.can_join(pair) {
            return self.join_once(pair);
        }
        let mut joined = self.clone();
        let [ones, others] = pair.map(|cell| self.symmetry.images(self.size(), cell as u16));
        let images = ones.into_iter().zip(others).map(|(one, other)| [one.into(), other.into()]);
        let is_good =
            (images.chain([pair])).all(|pair| joined.is_one_cage(pair) || joined.join_once(pair));
        if is_good {
            *self = joined;
        }
        is_good
    }

    /// Makes cages of the `loose` cells, each of which is alone so far.
    fn grow(&mut self, mut loose: Vec<usize>, random: &mut Random) {
        random.shuffle(&mut loose);
        let (min, max) = (*self.sizes.start(), *self.sizes.end());
        for &cell in &loose {
            // Small cages are the more common, as in printed puzzles.
            let wanted = min + random.below(max - min + 1).min(random.below(max - min + 1));
            if self.cage_of(cell).len() == 1 {
                while self.cage_of(cell).len() < wanted && self.extend(cell, 1, random) {}
            }
        }
        for &cell in &loose {
            while self.cage_of(cell).len() < min && self.extend(cell, max, random) {}
        }
    }

    /// Joins the cage of `cell` to one beside it that has at most `max_cells`. False if it cannot.
    fn extend(&mut self, cell: usize, max_cells: usize, random: &mut Random) -> bool {
        let fits =
            |&pair: &[usize; 2]| self.cage_of(pair[1]).len() <= max_cells && self.can_join(pair);
        let choices = Vec::from_iter(self.border(cell).filter(fits));
        random.choose(choices.into_iter()).is_some_and(|pair| self.join(pair))
    }

    /// The sides of the cage of `cell`, each as the cell inside and the one outside.
    fn border(&self, cell: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
        let sides = |&inside: &u16| {
            let inside = usize::from(inside);
            adjacent(self.size(), inside).into_iter().map(move |outside| [inside, outside])
        };
        self.cage_of(cell).iter().flat_map(sides).filter(|&pair| !self.is_one_cage(pair))
    }

    fn can_join(&self, pair: [usize; 2]) -> bool {
        let cells = pair.into_iter().flat_map(|cell| self.cage_of(cell)).map(|&c| usize::from(c));
        let count = pair.into_iter().map(|cell| self.cage_of(cell).len()).sum::<usize>();
        let digits = |cell| {
            let digits = self.cage_of(cell).iter().map(|&c| self.solution.cells()[usize::from(c)]);
            digits.fold(0, |all, digit| all | symbol_bit(digit))
        };
        count <= *self.sizes.end()
            && digits(pair[0]) & digits(pair[1]) == 0
            && extent(self.size(), cells) <= count.isqrt() + 2
    }

    fn join_once(&mut self, pair: [usize; 2]) -> bool {
        let can_join = self.can_join(pair);
        if can_join {
            let [head, other] = pair.map(|cell| self.heads[cell]);
            for cell in std::mem::take(&mut self.lists[usize::from(other)]) {
                self.heads[usize::from(cell)] = head;
                self.lists[usize::from(head)].push(cell);
            }
        }
        can_join
    }

    fn is_one_cage(&self, [one, other]: [usize; 2]) -> bool {
        self.heads[one] == self.heads[other]
    }

    fn cage_of(&self, cell: usize) -> &Cage {
        &self.lists[usize::from(self.heads[cell])]
    }

    fn size(&self) -> usize {
        self.solution.shape().size()
    }
}
