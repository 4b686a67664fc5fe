//! Seeded puzzles are promised never to change. If this fails, mend the code, not the value.

use sudoku::generate::{self, Made};

use super::{make, parse};
use crate::{defaults, with};

/// FNV-1a over the givens, the regions and the constraints of four puzzles.
fn digest(make: impl Fn(u64) -> Made) -> u32 {
    let text = |Made { puzzle, .. }| {
        let rules = puzzle.shape().constraints().iter().map(ToString::to_string);
        format!("{puzzle}{:?}{}", puzzle.shape().regions(), rules.collect::<String>())
    };
    let all = String::from_iter((0..4).map(make).map(text));
    all.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x100_0193))
}

#[test]
fn seeds_give_the_same_puzzles() {
    let expected: [(&str, u32); _] = [
        ("3x2", 0x9235184e),
        ("4x4", 0x52b6f4f0),
        ("3x2 symmetry=rotate180 givens=12-14", 0x1f694b9f),
        ("3x2 beginner", 0xe412e6ac),
        ("3x3 beginner symmetry=rotate180", 0x6a29286d),
        ("3x3 diagonal hard", 0x48a11158),
        ("3x3 diagonal expert", 0xf50f15c0),
        ("4x4 medium", 0xeb920972),
        ("5x5 easy", 0xe3b7fb3a),
        ("3x3 jigsaw easy symmetry=rotate180", 0xbb296ad6),
        ("7 jigsaw hard", 0x2a795dd5),
        ("3x3 killer easy", 0x2b1f0aef),
        ("3x3 killer hard symmetry=rotate180", 0xc5b61b47),
        ("3x2 killer jigsaw givens=4 cages=1-4", 0xbbf6372d),
        ("3x3 anti-knight", 0xd46319b2),
        ("3x3 anti-king windoku medium", 0xc770bba2),
        ("3x2 non-consecutive", 0x88a96671),
        ("3x3 kropki", 0x48e456ae),
        ("3x3 odd-even hard", 0x6e6119f9),
        ("3x3 thermo medium", 0x59c1ad53),
    ];
    assert_eq!(expected.map(|(line, _)| (line, digest(|index| make(line, index)))), expected);
}

#[test]
fn seeds_give_the_same_puzzles_under_fixed_rules() {
    let (shape, order) = parse("3x3 medium");
    let shape = with(&shape, &["arrow r1c2 r1c3 r2c4 bulb=r1c1", "cage r5c5 r5c6 r6c6 sum=9"]);
    assert_eq!(
        digest(|index| generate::board(&shape, &order, 1, index, &defaults()).unwrap()),
        0x94fc7174
    );
}

#[test]
#[cfg(target_arch = "x86_64")]
fn every_other_back_end_gives_the_same() {
    crate::common::pass_on_other_back_ends(&["orders::golden::seeds"]);
}
