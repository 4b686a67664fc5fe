//! Sorting that is compiled once, where each use of a slice's own sort adds kilobytes of code.

/// `items` by ascending `key`. Those with equal keys keep their order.
pub(super) fn sorted_by<T>(items: &[T], key: impl Fn(&T) -> usize) -> impl Iterator<Item = &T> {
    let mut order = Vec::from_iter(items.iter().map(key).zip(0..));
    order.sort_unstable();
    order.into_iter().map(|(_, index): (usize, usize)| &items[index])
}
