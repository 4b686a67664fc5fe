//! Large scratch memory, whose lack is an error and not an abort.

use crate::Result;

/// An empty vector with room for `capacity` items.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// A vector of `len` copies of `value`.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Fails unless `bytes` could be had now. It goes before work that allocates in many small steps,
/// such as building sentences, where the standard library would abort.
pub(crate) fn headroom(bytes: usize) -> Result<()> {
    std::hint::black_box(with_capacity::<u8>(bytes)?);
    Ok(())
}
