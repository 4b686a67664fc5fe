//! What the retry count asks of a CPU's vectors.

/// A vector of [`COUNT`](Self::COUNT) 32-bit lanes. Its methods are safe to call for the reason
/// that those of [`Lanes`](super::Lanes) are.
///
/// Where `without_lowest`, `count_any` and `compress` look into lanes, those must be below 2³¹.
pub trait Words: Copy {
    const COUNT: usize;

    /// As [`Vector::with_features`](super::Vector::with_features).
    #[inline(always)]
    fn with_features<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn splat(value: u32) -> Self;
    /// From the first `COUNT` of these.
    fn load(words: &[u32]) -> Self;
    /// To the first `COUNT` of these.
    fn store(self, words: &mut [u32]);
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// Each lane without its lowest bit.
    fn without_lowest(self) -> Self;
    /// Bits that leave a lane, here or in `shift_right`, may enter its neighbour.
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// How many lanes are not zero.
    fn count_any(self) -> usize;
    /// The lanes where `test` is not zero, moved to the front. The rest may hold anything.
    fn compress(self, test: Self) -> Self;
}

/// Work that is written once for every type of [`Words`].
pub trait WordsTask {
    type Output;

    /// Must be `#[inline(always)]`: see [`Vector::with_features`](super::Vector::with_features).
    fn run<W: Words>(self) -> Self::Output;
}
