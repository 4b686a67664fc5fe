//! Where a search stops.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// At a solution that it has not met before.
    Solution,
    /// There are no more.
    Exhausted,
    /// It has done as much work as it was allowed.
    Undecided,
}
