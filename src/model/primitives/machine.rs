//! Deterministic automata over the symbols of a board.

/// A deterministic automaton. It starts in state 0, from which each of its states can be reached.
#[derive(Clone)]
pub(crate) struct Machine {
    size: usize,
    /// For each state and then each symbol, the next state or [`Self::DEAD`].
    transitions: Vec<u16>,
    /// For each state, whether a line may end in it.
    pub(crate) accepts: Vec<bool>,
}

impl Machine {
    /// Stands for the next state where a symbol breaks the rule.
    pub(crate) const DEAD: u16 = u16::MAX;

    /// The machine whose states are lists of numbers, all 0 at the start and never above those of
    /// `max`. `step` gives the state after a digit, from 1, unless that breaks the rule.
    pub(in crate::model) fn explore<const N: usize>(
        size: usize,
        max: [usize; N],
        step: impl Fn([usize; N], usize) -> Option<[usize; N]>,
        accepts: impl Fn([usize; N]) -> bool,
    ) -> Self {
        let key = |state: [usize; N]| (0..N).fold(0, |key, i| key * (max[i] + 1) + state[i]);
        let mut numbers = vec![Self::DEAD; key(max) + 1];
        numbers[0] = 0;
        let mut states = vec![[0; N]];
        let mut transitions = Vec::new();
        while let Some(&state) = states.get(transitions.len() / size) {
            transitions.extend((1..=size).map(|digit| {
                let Some(next) = step(state, digit) else { return Self::DEAD };
                let number = &mut numbers[key(next)];
                if *number == Self::DEAD {
                    *number = states.len() as u16;
                    states.push(next);
                }
                *number
            }));
        }
        Self { size, transitions, accepts: states.into_iter().map(accepts).collect() }
    }

    pub(crate) fn state_count(&self) -> usize {
        self.accepts.len()
    }

    /// For each symbol, the state that it leads to from `state`, or [`Self::DEAD`].
    #[inline]
    pub(crate) fn next_states(&self, state: usize) -> &[u16] {
        &self.transitions[state * self.size..][..self.size]
    }
}
