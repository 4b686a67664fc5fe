//! Which cell to guess in. Each choice scores all cells at once, and takes the best open one.

use super::board::Board;
use super::rules::{by_column, of_column, other_lines, sum, union};
use super::simd::{Lanes, Vector, each};

/// The low bits of a score make way for the cell's number, so that one maximum finds both.
const NUMBER_BITS: u16 = 127;

/// The number of the open cell with the highest score. The board must have an open cell.
#[inline(always)]
fn best<V: Vector>(board: Board<V>, scores: [V; 3]) -> u16 {
    let numbers = Board::<V>::numbers();
    let keys = each!(k => {
        let open = board.0[k].and(board.0[k].minus(V::splat(1)));
        let key = scores[k].or(V::splat(NUMBER_BITS)).xor(numbers[k]);
        key.without(V::splat(u16::MAX).where_equal(open, V::splat(0)))
    });
    !keys[0].max(keys[1]).max(keys[2]).largest() & NUMBER_BITS
}

/// The first open cell in reading order.
#[inline(always)]
pub fn first<V: Vector>(board: Board<V>) -> u16 {
    best(board, [V::splat(0); 3])
}

/// The cell with the fewest candidates.
#[inline(always)]
pub fn quick<V: Vector>(board: Board<V>) -> u16 {
    best(board, each!(k => V::splat(9 << 7).minus(board.0[k].size().times(1 << 7))))
}

#[inline(always)]
pub fn careful<V: Vector>(board: Board<V>) -> u16 {
    let x = board.0;
    let n = each!(k => x[k].size());
    let pairs = each!(k => x[k].where_equal(n[k], V::splat(2)));
    let (nh, nv) = (sum(n), sum(by_column(n)));
    let (h, v) = (union(x), union(by_column(x)));
    let (ph, pv) = (union(pairs), union(by_column(pairs)));
    let around =
        sum([nh, nh.next(), nh.previous()]).plus(nh.at::<0, 1, 0>()).plus(nh.at::<0, 2, 0>());
    let by_row =
        V::splat(28000).plus(around.times(48)).plus(h.size().times(384)).minus(nh.times(224));
    let by_col = V::splat(6100)
        .plus(nv.at::<1, 0, 0>().plus(nv.at::<2, 0, 0>()).times(48))
        .plus(v.size().times(384))
        .minus(nv.times(224));
    let (row, column) = (
        h.at::<0, 1, 0>().or(h.at::<0, 2, 0>()),
        of_column(v.at::<1, 0, 0>().or(v.at::<2, 0, 0>())),
    );
    let row_pairs = other_lines(ph).or(ph.at::<0, 1, 0>()).or(ph.at::<0, 2, 0>());
    let column_pairs = of_column(pv.at::<1, 0, 0>().or(pv.at::<2, 0, 0>()));
    let by_col = of_column(by_col);
    best(
        board,
        each!(k => {
            let unlocked = x[k].and(row).size().plus(x[k].and(column[k]).size());
            let paired = x[k].and(row_pairs.or(column_pairs[k]).or(pairs[(k + 1) % 3]).or(pairs[(k + 2) % 3])).size();
            by_row.plus(by_col[k]).plus(unlocked.times(512)).plus(paired.times(192)).minus(n[k].times(1760))
        }),
    )
}

/// How often a guess in each cell has failed.
#[derive(Clone, Copy)]
pub struct Blame<V>([V; 3]);

impl<V: Vector> Blame<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([V::splat(64); 3])
    }

    #[inline(always)]
    pub fn add(&mut self, cell: u16) {
        let numbers = Board::<V>::numbers();
        self.0 = each!(k => self.0[k].plus(V::splat(64).where_equal(numbers[k], V::splat(cell))));
        if !union(self.0).shift_right(13).is_zero() {
            self.0 = each!(k => self.0[k].shift_right(1).plus(V::splat(32)));
        }
    }

    #[inline(always)]
    pub fn worst(&self, board: Board<V>) -> u16 {
        best(
            board,
            each!(k => {
                let (n, w) = (board.0[k].size(), self.0[k]);
                w.times(2).plus(w.times(4).where_equal(n, V::splat(2))).plus(w.times(2).where_equal(n, V::splat(3))).plus(w.where_equal(n, V::splat(4)))
            }),
        )
    }
}
