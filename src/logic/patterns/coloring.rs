//! Simple colouring and multi-colouring.
//!
//! Where a house has two places for a digit, exactly one is true. Colouring such pairs with two
//! opposite colours gives *clusters*, in each of which one colour is all true and the other all false.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Houses, Layout};
use crate::logic::message::{Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::statement::Node;
use crate::logic::step::{Link, Reason, Step};
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Result, Rule};

#[derive(Clone, Copy)]
struct Cluster<Cells> {
    colors: [Cells; 2],
    /// The cells that see a cell of each colour.
    seen_by: [Cells; 2],
    /// The houses whose pairs join it up.
    houses: Houses,
}

#[derive(Clone, Copy)]
struct Coloring<Cells> {
    digit: usize,
    first: Cluster<Cells>,
    second: Option<Cluster<Cells>>,
    /// Whether the very first colour is false. Otherwise the victims see two colours, of which one is true.
    is_wrap: bool,
}

impl<C: CellSet> Cluster<C> {
    fn cells(&self) -> C {
        self.colors[0] | self.colors[1]
    }

    /// Itself, with each colour first in turn.
    fn both_ways(self) -> [Self; 2] {
        let swap = |[one, other]: [C; 2]| [other, one];
        [self, Self { colors: swap(self.colors), seen_by: swap(self.seen_by), ..self }]
    }
}

fn clusters<L: Layout>(grid: &PencilGrid<L>, digit: usize) -> Vec<Cluster<L::Cells>> {
    let layout = &grid.layout;
    let pair_in = |house| grid.cells_with(digit) & layout.cells_of(house);
    let mut unused = layout.houses_where(|house| L::count(grid.places(house)[digit]) == 2);
    let mut clusters = Vec::new();
    while let Some(first) = bits(unused).next() {
        let mut colors = [CellSet::only(pair_in(first).first()), L::Cells::EMPTY];
        let mut houses = 0;
        while let Some(house) = bits(unused).find(|&h| pair_in(h).intersects(colors[0] | colors[1]))
        {
            unused ^= 1 << house;
            let new = pair_in(house) & !(colors[0] | colors[1]);
            colors[usize::from(pair_in(house).intersects(colors[0]))] |= new;
            houses |= Houses::from(!new.is_empty()) << house;
        }
        let seen_by = colors.map(|cells| layout.peers_of_any(cells));
        clusters.push(Cluster { colors, seen_by, houses });
    }
    clusters
}

pub(in crate::logic) fn simple<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    for digit in bits(scope.digits) {
        for cluster in clusters(grid, digit).into_iter().filter(|cluster| cluster.cells().len() > 2)
        {
            let mut offer = |first, is_wrap, victims| {
                Deduction::removing(Technique::SimpleColoring, grid.select(victims, 1 << digit))
                    .offer(&Coloring { digit, first, second: None, is_wrap }, sink)
            };
            for one in cluster.both_ways() {
                offer(one, true, one.colors[0].when(one.colors[0].intersects(one.seen_by[0])))?;
            }
            offer(cluster, false, cluster.seen_by[0] & cluster.seen_by[1] & !cluster.cells())?;
        }
    }
    Continue(())
}

pub(in crate::logic) fn multi<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    for digit in bits(scope.digits) {
        let all: Vec<_> = clusters(grid, digit).into_iter().flat_map(Cluster::both_ways).collect();
        for &first in &all {
            let clashes = |other: &&Cluster<_>| {
                other.cells() != first.cells() && first.seen_by[0].intersects(other.colors[0])
            };
            for &second in all.iter().filter(clashes) {
                let mut offer = |is_wrap, victims| {
                    Deduction::removing(Technique::MultiColoring, grid.select(victims, 1 << digit))
                        .offer(&Coloring { digit, first, second: Some(second), is_wrap }, sink)
                };
                offer(true, first.colors[0].when(first.seen_by[0].intersects(second.colors[1])))?;
                offer(
                    false,
                    first.seen_by[1] & second.seen_by[1] & !first.cells() & !second.cells(),
                )?;
            }
        }
    }
    Continue(())
}

impl<C: CellSet> Coloring<C> {
    fn clusters(&self) -> impl Iterator<Item = Cluster<C>> {
        [self.first].into_iter().chain(self.second)
    }

    /// Links a cell of the very first colour to one of `others` that it sees, and says so.
    fn clash<L: Layout<Cells = C>>(
        &self,
        draft: &mut Draft<L>,
        others: C,
        key: &'static str,
    ) -> Message {
        let layout = &draft.grid.layout;
        let pair = |cell| Some([cell, (layout.peers(cell) & others).iter().next()?]);
        let cells = self.first.colors[0].iter().find_map(pair).expect("the colours clash");
        let node = |cell, on| Node { candidate: layout.candidate(cell, self.digit), on };
        let reason = Reason::Rule(layout.rule_between(cells[0], cells[1]));
        draft.links.push(Link::new(node(cells[0], true), node(cells[1], false), 0, reason));
        let [one, other] = cells.map(|cell| layout.cell(cell));
        message!(key, one, other, digit = draft::digit(self.digit))
    }
}

impl<L: Layout> Pattern<L> for Coloring<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        let houses = self.clusters().fold(0, |houses, cluster| houses | cluster.houses);
        Candidates::product(layout.cells_of_any(houses), 1 << self.digit)
    }

    fn size(&self) -> usize {
        self.clusters().map(|cluster| cluster.cells().len()).sum()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        let digit = || draft::digit(self.digit);
        let mut sentences = vec![message!("coloring.intro", digit = digit())];
        for (index, cluster) in self.clusters().enumerate() {
            for color in cluster.colors {
                draft.add_part(Role::Color, [], color, 1 << self.digit);
            }
            draft.links.extend(bits(cluster.houses).map(|house| {
                let [from, to] = [0, 1].map(|color| {
                    let cell = (cluster.colors[color] & layout.cells_of(house)).first();
                    Node { candidate: layout.candidate(cell, self.digit), on: color == 1 }
                });
                Link::new(from, to, 0, Reason::Rule(Rule::House(layout.house(house))))
            }));
            let [one, other] = cluster.colors.map(|cells| draft.cells(cells, Joiner::And));
            let [first, second] = [2 * index, 2 * index + 1].map(draft::letter);
            sentences.push(message!(
                "coloring.cluster",
                first,
                one,
                second,
                other,
                digit = digit()
            ));
        }
        draft.subtype = Some(if self.is_wrap { "wrap" } else { "trap" });
        match (self.second, self.is_wrap) {
            (None, false) => sentences.push(message!("coloring.trap", digit = digit())),
            (None, true) => {
                sentences.push(self.clash(&mut draft, self.first.colors[0], "coloring.wrap"))
            }
            (Some(second), false) => {
                sentences.push(self.clash(&mut draft, second.colors[0], "coloring.multi-trap"));
            }
            (Some(second), true) => sentences.extend([
                self.clash(&mut draft, second.colors[0], "coloring.multi-wrap.first"),
                self.clash(&mut draft, second.colors[1], "coloring.multi-wrap.second"),
            ]),
        }
        Ok(draft
            .finish(message!("nudge.links", digit = digit()), Joiner::Sentences.join(sentences)))
    }
}
