//! An automaton along a line: a digit stays if some accepted line of candidates has it.

use super::masks::Masks;
use crate::memory;
use crate::model::primitives::Automaton;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

/// Room for the states that a line can be in, which all the automata of a shape share.
#[derive(Clone)]
pub(super) struct Paths {
    /// The states before each cell, one cell after another.
    states: Vec<u16>,
    /// Where those of each cell start.
    starts: Vec<usize>,
    /// For each state, whether it is in the layer at hand. The last stands for a broken rule.
    marks: Vec<bool>,
    /// The states of a layer from which the line can be finished.
    viable: Vec<u16>,
}

impl Paths {
    pub(super) fn new(automata: &[Automaton]) -> Result<Self> {
        let most =
            |of: fn(&Automaton) -> usize| automata.iter().map(|a| of(a) + 1).max().unwrap_or(0);
        Ok(Self {
            states: memory::filled(0, most(|a| (a.cells.len() + 1) * a.machine.state_count()))?,
            starts: vec![0; most(|a| a.cells.len() + 1)],
            marks: vec![false; most(|a| a.machine.state_count())],
            viable: vec![0; most(|a| a.machine.state_count())],
        })
    }

    pub(super) fn narrow(&mut self, automaton: &Automaton, masks: &mut Masks) -> Option<()> {
        let Automaton { cells, machine, .. } = automaton;
        let Self { states, starts, marks, viable } = self;
        let dead = marks.len() - 1;
        let slot = |state: u16| usize::from(state).min(dead);

        states[0] = 0;
        starts[1] = 1;
        marks[dead] = true;
        for (place, &cell) in cells.iter().enumerate() {
            let first = starts[place + 1];
            let mut end = first;
            for at in starts[place]..first {
                let next_states = machine.next_states(states[at].into());
                for symbol in bits(masks[cell as u8]) {
                    let next = next_states[symbol];
                    states[end] = next;
                    end += usize::from(!std::mem::replace(&mut marks[slot(next)], true));
                }
            }
            states[first..end].iter().for_each(|&state| marks[usize::from(state)] = false);
            starts[place + 2] = end;
        }
        marks[dead] = false;

        let layer = |place: usize| &states[starts[place]..starts[place + 1]];
        for &state in layer(cells.len()) {
            marks[usize::from(state)] = machine.accepts[usize::from(state)];
        }
        for (place, &cell) in cells.iter().enumerate().rev() {
            let mask = masks[cell as u8];
            let mut kept = 0;
            let mut count = 0;
            for &state in layer(place) {
                let next_states = machine.next_states(state.into());
                let leads_on =
                    |symbol: usize| Digits::from(marks[slot(next_states[symbol])]) << symbol;
                let digits = bits(mask).fold(0, |digits, symbol| digits | leads_on(symbol));
                kept |= digits;
                viable[count] = state;
                count += usize::from(digits != 0);
            }
            layer(place + 1).iter().for_each(|&state| marks[usize::from(state)] = false);
            viable[..count].iter().for_each(|&state| marks[usize::from(state)] = true);
            masks[cell as u8] = kept;
        }
        std::mem::take(&mut marks[0]).then_some(())
    }
}
