//! The rules of propagation, each for every box at once and without a branch.
//!
//! A *triad* is the three cells where a line meets a box. `cells` is three vectors of candidates,
//! laid out as [`Vector`](super::simd::Vector) shows.

use super::simd::{Lanes, Lines, unroll3};

#[inline(always)]
pub fn union<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.or_both(b, c)
}

#[inline(always)]
pub fn sum<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.plus(b).plus(c)
}

/// The digits that two or three of these have.
#[inline(always)]
pub fn repeated<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.and(b).or(a.or(b).and(c))
}

/// What the other two lines of each lane's box have.
#[inline(always)]
pub fn other_lines<L: Lines>(triads: L) -> L {
    triads.next().or(triads.previous())
}

/// The cells regrouped so that lane `r` holds column `r` of its box.
#[inline(always)]
pub fn by_column<L: Lines>([a, b, c]: [L; 3]) -> [L; 3] {
    [a, b.previous(), c.next()]
}

/// For each cell, the value of its column.
#[inline(always)]
pub fn of_column<L: Lines>(columns: L) -> [L; 3] {
    [columns, columns.next(), columns.previous()]
}

/// A solved cell clears its digit from the rest of its box.
#[inline(always)]
pub fn clear_solved<L: Lines>(cells: [L; 3]) -> [L; 3] {
    let [a, b, c] = unroll3!(k => cells[k].singles());
    let elsewhere = other_lines(union([a, b, c]));
    let taken = [elsewhere.or(c).or(b), elsewhere.or(c).or(a), elsewhere.or(a.or(b))];
    unroll3!(k => cells[k].without(taken[k]))
}

/// The digits that each lane's cells share with another cell of their box.
#[inline(always)]
pub fn shared_in_box<L: Lines>(cells: [L; 3]) -> L {
    other_lines(union(cells)).or(repeated(cells))
}

/// A digit with one place left in its box goes there.
#[inline(always)]
pub fn place_hidden<L: Lines>(cells: [L; 3]) -> [L; 3] {
    let shared = shared_in_box(cells);
    unroll3!(k => cells[k].prefer_outside(shared))
}

/// Both of those rules on the same cells, in the fewest steps. A hidden single has nothing to clear,
/// so neither waits for the other.
#[inline(always)]
pub fn place_singles<L: Lines>(cells: [L; 3]) -> [L; 3] {
    let hidden = without_rest_of_box(cells, cells);
    let cleared = without_rest_of_box(cells, unroll3!(k => cells[k].singles()));
    unroll3!(k => hidden[k].or_else(cleared[k]))
}

/// Each cell without the `digits` of the other eight cells of its box.
#[inline(always)]
fn without_rest_of_box<L: Lines>(cells: [L; 3], digits: [L; 3]) -> [L; 3] {
    let (next, previous) = (union(digits).next(), union(digits).previous());
    unroll3!(k => {
        cells[k].without_both(digits[(k + 1) % 3], digits[(k + 2) % 3]).without_both(next, previous)
    })
}

/// In a band, a digit takes one triad in each box, all in different rows. So it stays in a triad
/// only if the other two boxes can take the other two rows, one way round or the other. The same
/// goes for a stack and its columns. This one rule covers rows, columns, pointing and claiming.
///
/// Each argument is another box's triads in the next line and in the previous one.
#[inline(always)]
pub fn supported<L: Lanes>(first: [L; 2], second: [L; 2]) -> L {
    first[0].and(second[1]).or(first[1].and(second[0]))
}

/// What is [`supported`] of `cells`, in two steps and not three.
#[inline(always)]
pub fn keep_supported<L: Lanes>(cells: L, first: [L; 2], second: [L; 2]) -> L {
    cells.and_both(first[0], second[1]).or(cells.and_both(first[1], second[0]))
}

/// Keeps in each cell what its row's triad allows.
#[inline(always)]
pub fn keep_in_rows<L: Lines>(cells: [L; 3], allowed: L) -> [L; 3] {
    unroll3!(k => cells[k].and(allowed))
}

/// Keeps in each cell what its column's triad allows.
#[inline(always)]
pub fn keep_in_columns<L: Lines>(cells: [L; 3], allowed: L) -> [L; 3] {
    let allowed = of_column(allowed);
    unroll3!(k => cells[k].and(allowed[k]))
}

/// A triad holds just three digits. So where three fit nowhere else in its box, the rest are spare.
#[inline(always)]
pub fn without_spare_digits<L: Lines>(triads: L) -> L {
    let needed = triads.without(other_lines(triads));
    triads.replace_where_equal(needed, needed.size(), L::splat(3))
}

/// All that follows from a triad's holding three digits: it loses its spare digits; if it has just
/// three, the rest of its box loses them; and if it has too few, or needs too many, it is emptied.
#[inline(always)]
pub fn triples<L: Lines>(triads: L) -> L {
    let (size, needed) = (triads.size(), triads.without(other_lines(triads)).size());
    let claimed = other_lines(triads.where_equal(size, L::splat(3)));
    let (three_or_more, four_or_more) =
        (size.plus(L::splat(1)).shift_right(2), needed.shift_right(2));
    without_spare_digits(triads)
        .without(claimed.or(triads.where_any(four_or_more)))
        .where_any(three_or_more)
}
