//! What the abreast search asks of a CPU's vectors, in which each lane belongs to another board.

use super::lanes::Lanes;
use crate::model::sets::bits;

/// A set of lanes, a bit each.
pub type LaneSet = u32;

/// The most lanes that a vector has.
pub const MAX_LANES: usize = LaneSet::BITS as usize;

/// Lanes that turn digits into sets of them, and back.
pub trait Digits: Lanes {
    /// The candidates of each lane's digit: just that, or all nine for 0.
    fn candidates(self) -> Self;
    /// The digit of each lane that has just one.
    fn digit(self) -> Self;
}

/// Lanes for some boards to move between: the first of `from` goes to the first of `to`, and so on.
#[derive(Clone, Copy)]
pub struct Route<Shuffle> {
    pub from: LaneSet,
    pub to: LaneSet,
    pub shuffle: Shuffle,
}

/// A vector with a lane for each of [`COUNT`](Self::COUNT) boards. A *part* of it is eight lanes.
pub trait PuzzleLanes: Digits {
    const COUNT: usize;
    const ALL: LaneSet = LaneSet::MAX >> (MAX_LANES - Self::COUNT);

    /// A move of lanes, in the form that the CPU's instructions take.
    type Shuffle: Copy;

    /// As [`Vector::with_features`](super::Vector::with_features).
    fn with_features<T>(work: impl FnOnce() -> T) -> T;

    fn lanes(&self) -> &[u16];
    /// From the first `COUNT` of these.
    fn from_array(lanes: &[u16; MAX_LANES]) -> Self;
    fn part(&self, part: usize) -> &[u8; 16];
    /// From the first `COUNT / 8` of these.
    fn from_parts(parts: [&[u8; 16]; MAX_LANES / 8]) -> Self;
    /// In each part, the lanes of the two in turn: first their four low lanes, then their four high.
    fn zip(self, other: Self) -> [Self; 2];

    /// The lanes that are above those of `other`. All must be below 2¹⁵.
    fn above(self, other: Self) -> LaneSet;
    /// For lanes below 16, 256 times that entry of `table`.
    fn look_up(self, table: [u8; 16]) -> Self;

    /// The move in which each lane reads the lane that `sources` names, or stays if that is [`STAY`].
    fn shuffle(sources: Self) -> Self::Shuffle;
    /// These lanes, but for those that `shuffle` fills from `source`.
    fn receive(self, source: Self, shuffle: Self::Shuffle) -> Self;

    /// Pairs off as many of `from` with `to` as it can.
    #[inline(always)]
    fn route(from: LaneSet, to: LaneSet) -> Route<Self::Shuffle> {
        let mut sources = [STAY; MAX_LANES];
        let (mut unsent, mut unfilled) = (from, to);
        for (source, target) in bits(from).zip(bits(to)) {
            sources[target % MAX_LANES] = source as u16;
            unsent &= unsent - 1;
            unfilled &= unfilled - 1;
        }
        let shuffle = Self::shuffle(Self::from_array(&sources));
        Route { from: from ^ unsent, to: to ^ unfilled, shuffle }
    }
}

/// As a source for [`PuzzleLanes::shuffle`], leaves a lane as it is.
pub const STAY: u16 = 64;
