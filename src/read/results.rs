//! The outcomes in order, without the grids that are no puzzle of their own.

use std::collections::VecDeque;

use super::alphabet::Alphabet;
use super::draft::{Draft, Outcome};
use super::game::Game;
use super::line::Place;
use super::plain::Plain;
use super::record::recorder::PendingRecord;
use super::rules::Rules;
use crate::model::{Cause, Result, Shape, TextError};

/// What the lines above a puzzle say about it.
#[derive(Default)]
pub(super) struct Caption {
    pub title: Option<String>,
    pub announces_solution: bool,
    /// The rules that comments state, or the first that cannot be read.
    pub rules: Option<Box<Result<Rules, TextError>>>,
    /// It is drawn as Simple Sudoku saves a game, so moves may follow.
    pub is_game: bool,
    /// The row or the object that holds it, if records are kept.
    pub record: Option<Box<PendingRecord>>,
}

impl Caption {
    /// Adds what stood further up.
    pub fn follow(&mut self, earlier: Self) {
        self.title = self.title.take().or(earlier.title);
        self.announces_solution |= earlier.announces_solution;
        self.rules = self.rules.take().or(earlier.rules);
        self.is_game |= earlier.is_game;
    }
}

/// The last result, which a solution may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Nothing,
    Puzzle,
    Failure,
    Solution,
}

pub(super) struct Results {
    pub alphabet: Alphabet,
    /// A puzzle whose format states its size may differ from the others.
    pub allows_own_sizes: bool,
    /// The shape of every board, if the caller states it.
    pub stated_shape: Option<Shape>,
    pub game: Game,
    ready: VecDeque<(Outcome, Option<Box<PendingRecord>>)>,
    /// How many of the last outcomes later lines may still put in doubt.
    held: usize,
    last: Last,
    last_givens: Vec<u8>,
    /// A grid that is called a solution, but not of the last puzzle. It may be of the next.
    early_solution: Option<Draft>,
}

impl Results {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            allows_own_sizes: false,
            stated_shape: None,
            game: Game::default(),
            ready: VecDeque::new(),
            held: 0,
            last: Last::Nothing,
            last_givens: Vec::new(),
            early_solution: None,
        }
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        self.ready.len() > self.held
    }

    /// How many outcomes have not been taken, with those that are held back.
    #[inline]
    pub fn queued(&self) -> usize {
        self.ready.len()
    }

    /// Holds back the last outcome too.
    pub fn hold_last(&mut self) {
        self.held += 1;
    }

    pub fn release_all_but(&mut self, last: usize) {
        self.held = self.held.min(last);
    }

    /// Makes an error of each held puzzle that is in doubt. The `doubts` start with the last.
    pub fn refuse_held(&mut self, doubts: impl Iterator<Item = bool>, cause: Cause) {
        for ((outcome, _), is_doubted) in self.ready.iter_mut().rev().take(self.held).zip(doubts) {
            if let (Ok(draft), true) = (&outcome, is_doubted) {
                *outcome = Err(draft.place.error(cause.clone()));
            }
        }
    }

    /// Makes room for `count` outcomes, and for those that they may release.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        Ok(self.ready.try_reserve(count + 4)?)
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        self.pop_with_record().map(|(outcome, _)| outcome)
    }

    pub fn pop_with_record(&mut self) -> Option<(Outcome, Option<Box<PendingRecord>>)> {
        self.ready.pop_front()
    }

    /// Whether a 9×9 grid may be yielded without passing through here.
    #[inline]
    pub fn may_be_bypassed(&self) -> bool {
        self.alphabet.size == Some(9)
            && self.last_givens.len() == 81
            && self.early_solution.is_none()
            && !self.game.is_open()
    }

    /// Notes a grid that the fast path has yielded.
    #[inline]
    pub fn note(&mut self, plain: Plain) {
        self.alphabet.usual_blank = b'.';
        self.last = Last::Puzzle;
        self.last_givens.copy_from_slice(plain.grid().cells());
    }

    /// Whether the last result was anything but a full grid.
    pub fn awaits_solution(&self) -> bool {
        self.follows_failure() || self.last == Last::Puzzle && self.last_givens.contains(&0)
    }

    /// The givens of the last result, if it is a puzzle that has any.
    pub fn last_givens(&self) -> Option<&[u8]> {
        let has_givens = self.last_givens.iter().any(|&given| given != 0);
        (self.last == Last::Puzzle && has_givens).then_some(&self.last_givens)
    }

    pub fn follows_failure(&self) -> bool {
        self.last == Last::Failure
    }

    pub fn push(&mut self, outcome: Outcome, caption: Caption) {
        let outcome = outcome.and_then(|mut draft| {
            draft.title = draft.title.or(caption.title.map(Box::from));
            if let Some(rules) = caption.rules {
                draft.rules.merge(&(*rules)?).map_err(|cause| draft.place.error(cause))?;
            }
            Ok(draft)
        });
        if self.game.awaits_grid() {
            return self.game.take_grid(outcome);
        }
        self.end_game();
        match outcome {
            Ok(draft) if caption.announces_solution && draft.is_full() => self.push_solution(draft),
            outcome => {
                let is_its = |solution: &mut Draft| {
                    outcome.as_ref().ok().is_none_or(|next| solution.completes(&next.cells))
                };
                self.early_solution.take_if(is_its);
                self.release_solution();
                if caption.is_game {
                    self.game.start(outcome);
                } else {
                    self.queue(outcome, caption.record);
                }
            }
        }
    }

    fn push_solution(&mut self, solution: Draft) {
        let is_of_last = self.follows_failure()
            || self.last == Last::Puzzle && solution.completes(&self.last_givens);
        if is_of_last && self.early_solution.is_none() {
            self.last = Last::Solution;
        } else {
            self.release_solution();
            self.early_solution = Some(solution);
        }
    }

    /// Yields a solution that turned out to be of no puzzle.
    fn release_solution(&mut self) {
        if let Some(solution) = self.early_solution.take() {
            self.queue(Ok(solution), None);
        }
    }

    /// Yields the puzzle of a saved game, to which nothing more belongs.
    fn end_game(&mut self) {
        if let Some(outcome) = self.game.end() {
            self.release_solution();
            self.queue(outcome, None);
        }
    }

    /// Yields all that is held back.
    pub fn flush(&mut self) {
        self.end_game();
        self.release_solution();
    }

    /// Yields an error if the whole input gave nothing else.
    pub fn finish(&mut self) {
        if self.last == Last::Nothing {
            self.queue(Err(Place::start_of(1).error(Cause::NoPuzzle)), None);
        }
    }

    /// Holds an input to one size, which its first puzzle sets even if it is slightly damaged.
    fn queue(&mut self, outcome: Outcome, record: Option<Box<PendingRecord>>) {
        let size = &mut self.alphabet.size;
        if let Err(TextError { cause: Cause::Cells { found: 72..=90, expected: 81 }, .. }) = outcome
        {
            size.get_or_insert(9);
        }
        let outcome = outcome.and_then(|draft| {
            let found = draft.size();
            let is_free = self.allows_own_sizes && draft.rules.has_own_size;
            match if is_free { found } else { *size.get_or_insert(found) } {
                expected if expected == found => Ok(draft),
                expected => Err(draft.place.error(Cause::Size { found, expected })),
            }
        });
        self.last = if outcome.is_ok() { Last::Puzzle } else { Last::Failure };
        if let Ok(draft) = &outcome {
            self.last_givens.clone_from(&draft.cells);
        }
        self.ready.push_back((outcome, record));
    }
}
