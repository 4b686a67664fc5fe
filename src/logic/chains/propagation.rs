//! The two queues that make a trail. On claims are served first, and the first clash ends it.

use super::graph::{Claim, Graph, Id, Tally};
use super::links::Lists;
use super::proof::Method;
use super::trail::{Cause, Trail};
use crate::logic::layout::{Array, Layout};
use crate::model::Result;
use crate::model::sets::bits;

/// A place in an array by candidate. Its length is a power of two, so this needs no bounds check.
#[inline]
fn slot<L: Layout>(index: impl Into<usize>) -> usize {
    index.into() % <L::PerCandidate<u8>>::LEN
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Off,
    On,
}

#[derive(Clone, Copy)]
#[repr(align(8))]
struct Queued {
    id: Id,
    depth: u16,
    /// The candidate that turned it off, or `NOTED` if the trail has its cause already.
    by: Id,
}

const NOTED: Id = Id::MAX;

struct Queue<L: Layout> {
    items: Box<L::PerCandidate<Queued>>,
    len: usize,
    served: usize,
}

impl<L: Layout> Queue<L> {
    fn new() -> Result<Self> {
        Ok(Self { items: Array::boxed(Queued { id: 0, depth: 0, by: 0 })?, len: 0, served: 0 })
    }

    #[inline]
    fn pop(&mut self) -> Option<Queued> {
        let item = (self.served < self.len).then(|| self.items[slot::<L>(self.served)])?;
        self.served += 1;
        Some(item)
    }
}

pub(super) struct Propagation<L: Layout> {
    states: Box<L::PerCandidate<State>>,
    tallies: Box<L::PerGroup<Tally>>,
    ons: Queue<L>,
    offs: Queue<L>,
}

impl<L: Layout> Propagation<L> {
    pub(super) fn new() -> Result<Self> {
        Ok(Self {
            states: Array::boxed(State::Open)?,
            tallies: Array::boxed(Tally::EMPTY)?,
            ons: Queue::new()?,
            offs: Queue::new()?,
        })
    }

    pub(super) fn start(
        &mut self,
        graph: &Graph<L>,
        assumed: Claim,
        trail: &mut Trail<L>,
    ) -> Result<()> {
        trail.clear(graph)?;
        self.states.as_mut_slice()[..graph.len().into()].fill(State::Open);
        *self.tallies = graph.tallies;
        (self.ons.len, self.ons.served, self.offs.len, self.offs.served) = (0, 0, 0, 0);
        self.add(assumed, Cause::Assumed, 1, trail);
        Ok(())
    }

    /// Queues a claim about a candidate of which nothing is known yet.
    #[inline(always)]
    pub(super) fn add(&mut self, claim: Claim, cause: Cause, depth: u16, trail: &mut Trail<L>) {
        let (queue, state) =
            if claim.is_on() { (&mut self.ons, State::On) } else { (&mut self.offs, State::Off) };
        trail.learn(claim, cause, queue.len, depth);
        self.states[slot::<L>(claim.id())] = state;
        queue.items[slot::<L>(queue.len)] = Queued { id: claim.id(), depth, by: NOTED };
        queue.len += 1;
    }

    /// The candidates that are off, in order.
    pub(super) fn offs(&self) -> impl ExactSizeIterator<Item = Id> {
        self.offs.items.as_slice()[..self.offs.len].iter().map(|off| off.id)
    }

    /// Serves the queues until they are empty, a candidate clashes, or the claims get deeper than
    /// `deepest`. Returns whether they are empty.
    pub(super) fn run(
        &mut self,
        graph: &Graph<L>,
        weak: &Lists,
        method: Method,
        deepest: u32,
        trail: &mut Trail<L>,
    ) -> bool {
        let noted = self.offs.served;
        let emptied = loop {
            let clash = if let Some(on) = self.ons.pop() {
                self.serve_on(weak, on, trail)
            } else {
                match self.offs.pop() {
                    Some(off) if u32::from(off.depth) < deepest => {
                        self.serve_off(graph, method, off, trail)
                    }
                    last => break last.is_none(),
                }
            };
            if clash.is_some() {
                trail.clash = clash;
                break false;
            }
        };
        for (order, off) in (noted..).zip(&self.offs.items.as_slice()[noted..self.offs.len]) {
            if off.by != NOTED {
                trail.learn(Claim::off(off.id), Cause::Excluded(off.by), order, off.depth);
            }
        }
        emptied
    }

    /// Whether a weak link gives a new claim is a coin toss, so this does not branch on it, and the
    /// trail learns of the claims afterward. Returns the candidate that clashes.
    #[inline]
    fn serve_on(&mut self, weak: &Lists, on: Queued, trail: &mut Trail<L>) -> Option<Id> {
        let depth = on.depth + 1;
        let mut len = self.offs.len;
        let mut clash = None;
        for &id in weak.of(on.id) {
            let state = std::mem::replace(&mut self.states[slot::<L>(id)], State::Off);
            if state == State::On {
                trail.note(Claim::off(id), Cause::Excluded(on.id), len, depth);
                clash = Some(id);
                break;
            }
            self.offs.items[slot::<L>(len)] = Queued { id, depth, by: on.id };
            len += usize::from(state == State::Open);
        }
        self.offs.len = len;
        clash
    }

    #[inline]
    fn serve_off(
        &mut self,
        graph: &Graph<L>,
        method: Method,
        off: Queued,
        trail: &mut Trail<L>,
    ) -> Option<Id> {
        let groups = graph.groups(off.id);
        let mut lasts = L::PerGroupOfCandidate::<Id>::filled(0);
        let mut forcing = 0_u8;
        for (kind, &group) in groups.iter().enumerate() {
            let tally = &mut self.tallies[usize::from(group)];
            let left = tally.without(off.id);
            *tally = if method == Method::Branching { *tally } else { left };
            lasts[kind] = left.last().unwrap_or(0);
            let is_news = self.states[slot::<L>(lasts[kind])] != State::On;
            forcing |= u8::from(left.last().is_some() & is_news) << kind;
        }
        // Nishio keeps to one digit, so has no use for the cell.
        for kind in bits(forcing & !u8::from(method == Method::Nishio)) {
            let (on, cause) = (lasts[kind], Cause::LastOf(groups[kind]));
            match self.states[slot::<L>(on)] {
                State::Open => self.add(Claim::on(on), cause, off.depth + 1, trail),
                State::Off => {
                    trail.note(Claim::on(on), cause, self.ons.len, off.depth + 1);
                    return Some(on);
                }
                State::On => {}
            }
        }
        None
    }
}
