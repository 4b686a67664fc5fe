//! Aligned exclusion and the chains up to dynamic, written plainly: every case is tried and every
//! proof is counted. It shares no logic with the library, whose searches skip all that they can.

use std::collections::{BTreeSet, VecDeque};

use sudoku::logic::Step;

/// A cell, and a digit from 1.
type Candidate = (usize, u8);
type Node = (Candidate, bool);

/// A rating in tenths, and the candidates placed (true) or removed (false).
pub type Outcome = (u8, BTreeSet<Node>);

pub fn outcome_of(step: &Step) -> Outcome {
    let lists = [(&step.placements, true), (&step.eliminations, false)];
    let nodes = lists.map(|(list, on)| list.iter().map(move |c| ((c.cell.index(), c.digit), on)));
    (step.rating.tenths(), nodes.into_iter().flatten().collect())
}

/// The box, row and column.
fn houses(cell: usize) -> [[usize; 9]; 3] {
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    let house = |first: usize, a, b| std::array::from_fn(|i| first + i / 3 * a + i % 3 * b);
    [house(corner, 9, 1), house(cell / 9 * 9, 3, 1), house(cell % 9, 27, 9)]
}

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

#[derive(Clone)]
pub struct Board([u16; 81]);

/// Nodes in the order found, each with the indices of its parents.
struct Tree(Vec<(Node, Vec<usize>)>, [Option<u16>; 81 * 20]);

impl Tree {
    fn new(root: Node) -> Self {
        let mut tree = Self(Vec::new(), [None; _]);
        tree.add(root, Vec::new());
        tree
    }

    fn key(((cell, digit), on): Node) -> usize {
        20 * cell + 2 * usize::from(digit) + usize::from(on)
    }

    fn add(&mut self, node: Node, parents: Vec<usize>) -> usize {
        self.1[Self::key(node)] = Some(self.0.len() as u16);
        self.0.push((node, parents));
        self.0.len() - 1
    }

    fn find(&self, node: Node) -> Option<usize> {
        self.1[Self::key(node)].map(usize::from)
    }

    fn ancestors(&self, mut pending: Vec<usize>) -> BTreeSet<Node> {
        let mut all = BTreeSet::new();
        while let Some(index) = pending.pop() {
            if all.insert(self.0[index].0) {
                pending.extend(&self.0[index].1);
            }
        }
        all
    }

    fn size(&self, node: Node) -> Option<usize> {
        Some(self.ancestors(vec![self.find(node)?]).len())
    }
}

/// Proofs in the order found, each with its complexity and kind.
#[derive(Default)]
struct Proofs(Vec<(usize, u8, Outcome)>);

impl Proofs {
    fn add(&mut self, base: u8, nodes: usize, kind: u8, result: impl IntoIterator<Item = Node>) {
        let steps = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
        let rating = base + steps.iter().filter(|&&step| nodes - 2 > step).count() as u8;
        self.0.push((nodes, kind, (rating, result.into_iter().collect())));
    }

    fn easiest(self) -> Option<Outcome> {
        let useful = self.0.into_iter().filter(|(_, _, outcome)| !outcome.1.is_empty());
        useful.min_by_key(|(nodes, kind, outcome)| (outcome.0, *nodes, *kind)).map(|proof| proof.2)
    }
}

impl Board {
    pub fn before(step: &Step) -> Self {
        let (grid, marks) = (step.grid.cells(), &step.marks);
        Self(std::array::from_fn(|cell| if grid[cell] == 0 { marks[cell] } else { 0 }))
    }

    fn has(&self, &(cell, digit): &Candidate) -> bool {
        self.0[cell] >> (digit - 1) & 1 == 1
    }

    fn count(&self, cell: usize) -> usize {
        self.0[cell].count_ones() as usize
    }

    fn in_cell(&self, cell: usize) -> Vec<Candidate> {
        (1..=9).map(|digit| (cell, digit)).filter(|c| self.has(c)).collect()
    }

    fn all(&self) -> Vec<Candidate> {
        (0..81).flat_map(|cell| self.in_cell(cell)).collect()
    }

    /// The cell (if `y`), then the digit's places in each house (if `x`).
    fn groups(&self, (cell, digit): Candidate, y: bool, x: bool) -> Vec<Vec<Candidate>> {
        let places = |house: [usize; 9]| {
            house.map(|cell| (cell, digit)).into_iter().filter(|c| self.has(c)).collect()
        };
        let mut groups = Vec::from_iter(y.then(|| self.in_cell(cell)));
        groups.extend(houses(cell).into_iter().filter(|_| x).map(places));
        groups
    }

    /// What a node implies at once, each with the index of the group that does it.
    fn next(&self, (from, on): Node, y: bool, x: bool) -> Vec<(Node, usize)> {
        let groups = self.groups(from, y, x || on).into_iter().enumerate();
        let usable = groups.filter(|(_, group)| on || group.len() == 2);
        let nodes = usable.flat_map(|(i, group)| group.into_iter().map(move |to| ((to, !on), i)));
        nodes.filter(|((to, _), _)| *to != from).collect()
    }

    pub fn aligned(&self, k: usize) -> Option<Outcome> {
        let empty: Vec<_> = (0..81).filter(|&cell| self.count(cell) > 0).collect();
        let pairs =
            empty.iter().flat_map(|&b| empty.iter().filter(move |&&a| a < b).map(move |&a| [a, b]));
        let mut all_bases = pairs.flat_map(|[a, b]| {
            let peers = [houses(a), houses(b)].concat().concat().into_iter();
            let thirds = peers.filter(|&c| c != a && c != b && (2..=3).contains(&self.count(c)));
            if k == 2 { vec![vec![a, b]] } else { thirds.map(|c| vec![a, b, c]).collect() }
        });
        let removed = all_bases.find_map(|bases| {
            let excludes = |&&e: &&usize| self.count(e) <= k && bases.iter().all(|&b| sees(b, e));
            let excluders: Vec<_> = empty.iter().filter(excludes).collect();
            let mut fillings: Vec<Vec<Candidate>> = vec![Vec::new()];
            for &base in bases.iter().filter(|_| excluders.len() >= 2) {
                let longer = |start: &Vec<_>| {
                    Vec::from_iter(
                        self.in_cell(base).into_iter().map(|c| [&start[..], &[c]].concat()),
                    )
                };
                fillings = fillings.iter().flat_map(longer).collect();
            }
            fillings.retain(|filling| {
                let taken = filling.iter().fold(0, |all, c| all | 1 << (c.1 - 1));
                !filling.iter().any(|a| filling.iter().any(|b| a.1 == b.1 && sees(a.0, b.0)))
                    && excluders.iter().all(|&&e| self.0[e] & !taken != 0)
            });
            let candidates =
                bases.iter().filter(|_| excluders.len() >= 2).flat_map(|&b| self.in_cell(b));
            let unused = candidates.filter(|c| !fillings.iter().any(|filling| filling.contains(c)));
            Some(unused.map(|c| (c, false)).collect::<BTreeSet<_>>()).filter(|set| !set.is_empty())
        });
        removed.map(|removed| (if k == 2 { 62 } else { 75 }, removed))
    }

    fn breadth_first(&self, root: Node, y: bool, x: bool) -> Tree {
        let (mut tree, mut index) = (Tree::new(root), 0);
        while index < tree.0.len() {
            for (node, _) in self.next(tree.0[index].0, y, x) {
                if tree.find(node).is_none() {
                    tree.add(node, vec![index]);
                }
            }
            index += 1;
        }
        tree
    }

    pub fn linear(&self) -> Option<Outcome> {
        let (mut proofs, all) = (Proofs::default(), self.all());
        for (y, x, cycle_base, chain_base) in
            [(false, true, 65, 66), (true, false, 65, 0), (true, true, 70, 70)]
        {
            for &start in &all {
                let tree = self.breadth_first((start, true), y, x);
                let closers = self.next((start, false), y, x);
                for last in (1..tree.0.len()).filter(|&i| tree.0[i].0.1 && !closers.is_empty()) {
                    for (off, _) in self.next(tree.0[last].0, y, x) {
                        if closers.iter().any(|(closer, _)| closer.0 == off.0)
                            && let mut cycle = tree.ancestors(vec![last])
                            && cycle.insert(off)
                        {
                            let is_seen = |c: Candidate, on| {
                                cycle.iter().any(|n| n.1 == on && n.0.1 == c.1 && sees(n.0.0, c.0))
                            };
                            let outside = all.iter().filter(|c| cycle.iter().all(|n| n.0.0 != c.0));
                            let victims =
                                outside.filter(|&&c| is_seen(c, true) && is_seen(c, false));
                            proofs.add(cycle_base, cycle.len(), 0, victims.map(|&c| (c, false)));
                        }
                    }
                }
                let from_off = self.breadth_first((start, false), y, x);
                for (tree, end) in [(tree, (start, false)), (from_off, (start, true))] {
                    if let Some(nodes) = tree.size(end).filter(|_| x) {
                        proofs.add(chain_base, nodes, 0, [end]);
                    }
                }
            }
        }
        proofs.easiest()
    }

    /// What follows from `root`, and the complexity of the contradiction that ends it, if one does.
    fn propagate(&self, root: Node, y: bool, dynamic: bool) -> (Tree, Option<usize>) {
        let (mut tree, mut board) = (Tree::new(root), self.clone());
        let mut queues = [VecDeque::new(), VecDeque::new()];
        queues[usize::from(root.1)].push_back(0);
        while let Some(index) = queues[1].pop_front().or_else(|| queues[0].pop_front()) {
            let (from, on) = tree.0[index].0;
            for (node, group) in board.next((from, on), y, true) {
                let rest = self
                    .groups(from, y, true)
                    .swap_remove(group)
                    .into_iter()
                    .filter(|&c| c != node.0);
                let parents = if on {
                    vec![index]
                } else {
                    rest.map(|c| tree.find((c, false)).unwrap()).collect()
                };
                if let Some(size) = tree.size((node.0, !node.1)) {
                    let nodes = size + 1 + tree.ancestors(parents).len();
                    return (tree, Some(nodes));
                } else if tree.find(node).is_none() {
                    queues[usize::from(node.1)].push_back(tree.add(node, parents));
                }
            }
            if dynamic && !on {
                board.0[from.0] &= !(1 << (from.1 - 1));
            }
        }
        (tree, None)
    }

    /// Nishio (`base` 75), cell and region chains (80), or dynamic chains (85).
    pub fn forcing(&self, base: u8) -> Option<Outcome> {
        let (y, dynamic, mut proofs) = (base != 75, base != 80, Proofs::default());
        for start in self.all().into_iter().filter(|c| dynamic || self.count(c.0) > 2) {
            for on in [true, false].into_iter().filter(|_| dynamic) {
                if let Some(nodes) = self.propagate((start, on), y, true).1 {
                    proofs.add(base, nodes, 3, [(start, !on)]);
                }
            }
            let mut splits = Vec::new();
            if base == 85 && self.count(start.0) > 2 {
                splits.push((0, vec![(start, true), (start, false)]));
            }
            for (i, group) in self.groups(start, y, y).into_iter().enumerate() {
                if group[0] == start {
                    splits.push((
                        if i == 0 { 1 } else { 2 },
                        group.into_iter().map(|c| (c, true)).collect(),
                    ));
                }
            }
            for (kind, cases) in splits {
                let trees =
                    Vec::from_iter(cases.into_iter().map(|c| self.propagate(c, y, dynamic).0));
                let mut targets = Vec::from_iter(trees[0].0.iter().map(|(node, _)| *node));
                targets.retain(|&node| trees.iter().all(|tree| tree.find(node).is_some()));
                targets.sort_by_key(|node| !node.1);
                for node in targets {
                    let nodes = trees.iter().filter_map(|tree| tree.size(node)).sum();
                    proofs.add(base, nodes, kind, [node]);
                }
            }
        }
        proofs.easiest()
    }
}
