//! Seeded results are promised never to change. If one of these fails, mend the code, not the value.

use sudoku::Grid;
use sudoku::generate::{Order, full_grid, minimize};
use sudoku::logic::{Level, Technique};
use sudoku::symmetry::{Symmetry, canonical, shuffle};

use crate::common::{REFERENCE, grid};
use crate::orders::tenths;
use crate::patterns::{HEART, HOUSE, SPARSE, on};
use crate::{make, order};

/// FNV-1a over the first `count` grids of a stream.
fn digest(count: u64, grid_at: impl Fn(u64) -> Grid) -> u64 {
    let cells = (0..count).flat_map(|index| *grid_at(index).cells());
    cells.fold(0xcbf2_9ce4_8422_2325, |hash, cell| {
        (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3)
    })
}

fn of_order(count: u64, change: impl FnOnce(&mut Order)) -> u64 {
    let wanted = order(change);
    digest(count, |index| make(&wanted, 1, index))
}

#[test]
fn single_results() {
    let results = [
        full_grid(1, 0),
        make(&Order::default(), 1, 0),
        make(&Order::default(), u64::MAX, u64::MAX),
        minimize(&sudoku::solve::unique(&grid(REFERENCE)).unwrap(), Symmetry::None, 1, 0).unwrap(),
        shuffle(&grid(REFERENCE), 1, 0).unwrap(),
        canonical(&grid(REFERENCE)).unwrap(),
    ];
    assert_eq!(
        results.map(|grid| grid.to_string()),
        [
            "921834765835672914746519823594287631167395248283461597658123479372948156419756382",
            "....347....5...91..4....8.......76..16.39..........59...812......29...5...9...38.",
            "5.9..7.....1...38...........63.85..94...9.8................6.9.9.45.2.17.7..4..3.",
            ".......67.46...812.8...64.5...7593.....3....6..9..42...7..........4...8.21.98....",
            ".....87...4..2..8...5..41.3...9.14...8......56..4....8...76..2.1...95.....8......",
            "........1....23.4...56.7.....1..58...6..1....94..8...2.8.34....1..8...7.2.....1.."
        ]
    );
}

#[test]
fn streams() {
    let digests = [
        digest(5000, |index| full_grid(1, index)),
        digest(1000, |index| shuffle(&grid(REFERENCE), 1, index).unwrap()),
        digest(100, |index| minimize(&full_grid(2, index), Symmetry::Flip, 1, index).unwrap()),
        of_order(2000, |_| ()),
        of_order(100, |order| order.givens = 36..=40),
        of_order(10, |order| order.givens = 0..=22),
        of_order(100, |order| (order.givens, order.symmetry) = (29..=30, Symmetry::Rotate90)),
        of_order(100, |order| order.solution = Some(full_grid(2, 0))),
    ];
    assert_eq!(
        digests,
        [
            0x9b3bf64a5e600ced,
            0x780a1b1474e17cf2,
            0x5e231aad458b376b,
            0x7f0506ccd8dace26,
            0x73fec0a04d980cfc,
            0x92c749e38d23e8f8,
            0x60228d7a5d90d769,
            0x4244fa8df85ac853
        ]
    );
}

#[test]
fn streams_of_each_symmetry() {
    let digests = Symmetry::ALL.map(|symmetry| of_order(100, |order| order.symmetry = symmetry));
    assert_eq!(
        digests,
        [
            0x4ec3a501c800a486,
            0x34efa8a8dd54b7f0,
            0x7ec22168b086e607,
            0x563f8c467f70646a,
            0x801e420b63581b91,
            0x6f0a7b071ffd7169,
            0xdc7153b18c914488,
            0x498cf614cf7b677a,
            0x55e1db1d985093a1,
            0x818304145cfac77e
        ]
    );
}

/// These alone may change, with a correction to the rating that the changelog names.
#[test]
fn rated_streams() {
    let levels = Level::ALL.map(|level| of_order(30, |order| order.level = Some(level)));
    let others = [
        of_order(30, |order| order.rating = tenths(42, 50)),
        of_order(5, |order| order.technique = Some(Technique::XWing)),
    ];
    assert_eq!(
        (levels, others),
        (
            [
                0xf89b2b3b9c7e8d2d,
                0x402da4116a0a7230,
                0x3bea63b11d5ae7c9,
                0xb63a0bd6674d1a1e,
                0xafc92baec5222bb6
            ],
            [0xe3abf80b54304cb9, 0xdac1940cd5804e1b]
        )
    );
}

#[test]
fn streams_on_patterns() {
    let of = |count, pattern, level| {
        let wanted = on(pattern, |order| order.level = level);
        digest(count, |index| make(&wanted, 1, index))
    };
    let digests = [
        of(200, HEART, None),
        of(200, HOUSE, None),
        of(10, SPARSE, None),
        of(5, HEART, Some(Level::Hard)),
        of(3, SPARSE, Some(Level::Expert)),
    ];
    assert_eq!(
        digests,
        [
            0x11f030f3e7d3a422,
            0x1ca92ae27b8dd2cf,
            0x1e5103d2c3b7d4e8,
            0x2a06b2acdfd4c627,
            0x9d7fd72ff93214d8
        ]
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
fn every_other_back_end_gives_the_same() {
    crate::common::pass_on_other_back_ends(&["golden::", "neighbors::"]);
}
