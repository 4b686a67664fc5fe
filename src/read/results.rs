//! The outcomes in order, without the grids that are no puzzle of their own.

use std::collections::VecDeque;

use super::cells::completes;
use super::error::Place;
use super::plain::Plain;
use super::rows::Lead;
use super::rules::Rules;
use super::saved::SavedGame;
use super::{Board, Cause, Outcome, Puzzle, TextError};

pub(super) struct Results {
    pub(super) rules: Rules,
    pub(super) game: SavedGame,
    ready: VecDeque<Outcome>,
    last: Last,
    /// A grid that is called a solution, but not of the last puzzle. It may be of the next.
    early_solution: Option<Puzzle>,
    /// The line from which results were dropped for lack of memory.
    lost: Option<u64>,
}

/// The last result, which a solution may follow.
enum Last {
    Nothing,
    Puzzle(Board),
    Failure,
    Solution,
}

impl Results {
    pub(super) fn new(rules: Rules) -> Self {
        let (game, ready) = Default::default();
        Self { rules, game, ready, last: Last::Nothing, early_solution: None, lost: None }
    }

    #[inline]
    pub(super) fn has_ready(&self) -> bool {
        !self.ready.is_empty() || self.lost.is_some()
    }

    pub(super) fn pop(&mut self) -> Option<Outcome> {
        let lost = |line| Err(Place::start_of(line).error(Cause::NoMemory));
        self.ready.pop_front().or_else(|| self.lost.take().map(lost))
    }

    /// Notes a grid that was yielded without passing through here.
    #[inline]
    pub(super) fn note(&mut self, plain: Plain) {
        match &mut self.last {
            Last::Puzzle(Board::Grid(grid)) => *grid = plain.grid(),
            last => *last = Last::Puzzle(Board::Grid(plain.grid())),
        }
    }

    /// Whether the last result was anything but a full grid.
    pub(super) fn awaits_solution(&self) -> bool {
        match &self.last {
            Last::Puzzle(board) => !board.is_full(),
            last => matches!(last, Last::Failure),
        }
    }

    pub(super) fn follows_failure(&self) -> bool {
        matches!(self.last, Last::Failure)
    }

    pub(super) fn push(&mut self, outcome: Outcome) {
        self.push_with(outcome, Lead::default());
    }

    #[inline(never)]
    pub(super) fn push_with(&mut self, mut outcome: Outcome, lead: Lead) {
        if let Ok(puzzle) = &mut outcome {
            puzzle.title = puzzle.title.take().or(lead.title);
            puzzle.diagonals |= lead.diagonals;
        }
        if self.game.is_open() {
            let (earlier, later) = self.game.take_in(outcome);
            return earlier.into_iter().chain(later).for_each(|outcome| self.yield_now(outcome));
        }
        let is_solution = lead.announces_solution
            && outcome.as_ref().is_ok_and(|next| match &self.last {
                Last::Puzzle(board) => completes(&next.board, board),
                Last::Failure => next.board.is_full(),
                Last::Nothing | Last::Solution => false,
            });
        match outcome {
            _ if is_solution && self.early_solution.is_none() => self.last = Last::Solution,
            Ok(puzzle) if lead.announces_solution && puzzle.board.is_full() => {
                self.release_solution();
                self.early_solution = Some(puzzle);
            }
            outcome => {
                let is_its = |solution: &mut Puzzle| {
                    outcome.as_ref().ok().is_none_or(|next| completes(&solution.board, &next.board))
                };
                let had_solution = self.early_solution.take_if(is_its).is_some();
                self.release_solution();
                self.yield_now(outcome);
                if had_solution {
                    self.last = Last::Solution;
                }
            }
        }
    }

    /// Whether a result may be yielded without passing through here.
    #[inline]
    pub(super) fn holds_nothing_back(&self) -> bool {
        self.early_solution.is_none() && !self.game.is_open()
    }

    #[inline(never)]
    fn release_solution(&mut self) {
        if let Some(solution) = self.early_solution.take() {
            self.yield_now(Ok(solution));
        }
    }

    /// Yields the puzzle of a saved game, to which no more sections belong.
    pub(super) fn close_game(&mut self) {
        self.release_solution();
        if let Some(outcome) = self.game.close() {
            self.yield_now(outcome);
        }
    }

    pub(super) fn finish(&mut self) {
        self.close_game();
        if matches!(self.last, Last::Nothing) {
            self.push(Err(Place::start_of(1).error(Cause::NoPuzzle)));
        }
    }

    #[inline(never)]
    fn yield_now(&mut self, outcome: Outcome) {
        let outcome = self.admit(outcome);
        self.last =
            outcome.as_ref().map_or(Last::Failure, |puzzle| Last::Puzzle(puzzle.board.clone()));
        if self.ready.try_reserve(1).is_ok() {
            self.ready.push_back(outcome);
        } else {
            self.lost.get_or_insert(outcome.map_or_else(|error| error.line, |puzzle| puzzle.line));
        }
    }

    /// Holds an input to one size, which its first puzzle sets even if it is slightly damaged.
    fn admit(&mut self, outcome: Outcome) -> Outcome {
        let side = &mut self.rules.side;
        if let Err(TextError { cause: Cause::Cells { found: 72..=90, expected: 81 }, .. }) = outcome
        {
            side.get_or_insert(9);
        }
        let puzzle = outcome?;
        let found = puzzle.board.side();
        let expected = *side.get_or_insert(found);
        let cause = if found != expected {
            Cause::Size { found, expected }
        } else if self.rules.classic_only && !puzzle.is_classic() {
            Cause::Unclear("a puzzle with diagonals or regions, where an ordinary one is expected")
        } else {
            return Ok(puzzle);
        };
        Err(Place::start_of(puzzle.line).error(cause))
    }
}
