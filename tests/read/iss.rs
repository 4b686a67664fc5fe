//! What ISS's items mean, and which of its lines make one puzzle.

use sudoku::read::{Cause, MAX_LINE_BYTES};

use crate::variants::{board, boards, constraints, sample};
use crate::*;

#[test]
fn items_have_their_meanings() {
    for (items, expected) in [
        (".AntiKnight.Diagonal~1.StrictXV.", "anti-knight;rising-diagonal;negative-xv"),
        (".StrictKropki.DisjointSets", "nonconsecutive;negative-ratio;disjoint-groups"),
        (".~R1C1_1_3~R1C2_1_2_4~R1C3_2_4", "odd r1c1;pencil-marks r1c2 digits=1,2,4;even r1c3"),
        (".Cage~0~r1c1~r2c3.Cage~5~R4C1~R4C2", "cage r1c1 r2c3;cage r4c1 r4c2 sum=5"),
        (".Sum~-1_=_1_-2~R1C1~R1C2", "sum r1c1 r1c2 weights=1,-2 sum=-1"),
        (".WhiteDot~R1C1~R2C2~R1C2", "difference r1c1 r1c2;difference r2c2 r1c2"),
        (".GreaterThan~R1C1~R1C2", "thermometer r1c2 r1c1"),
        (".Quad~R2C2~1~1", "quadruple r2c2 r2c3 r3c2 r3c3 digits=1,1"),
        (".SameValues~2~R1C1~R3C3", "clone r1c1 copy=r3c3"),
        (".Whisper~R1C1~R1C2", "whisper r1c1 r1c2 difference=5"),
        (
            ".Whisper~2~R1C1~R1C2.Modular~2~R2C1~R2C2",
            "whisper r1c1 r1c2;modular-line r2c1 r2c2 modulus=2",
        ),
        (".PillArrow~2~R1C2~R1C1~R2C1", "arrow r2c1 bulb=r1c1,r1c2"),
        (".LittleKiller~5~R4C2", "little-killer from=r4c2 direction=up-right sum=5"),
        (".LittleKiller~5~R1C4", "little-killer from=r1c4 direction=down-left sum=5"),
        (".Sandwich~0~C2", "sandwich from=r1c2 direction=down sum=0"),
        (".XSum~R3~~6", "x-sum from=r3c4 direction=left sum=6"),
        (".Indexing~C~R1C1", "column-indexer r1c1"),
        (".Windoku", "extra-region r2c2 r2c3 r3c2 r3c3"),
        (
            ".Pair~CAB~_a~R1C1~R1C2~~R3C1~R3C2",
            "table r1c1 r1c2 pairs=1:2,4:1;table r3c1 r3c2 pairs=1:2,4:1",
        ),
        (
            ".AntiConsecutive.BlackDot~R1C1~R1C2",
            "nonconsecutive;ratio r1c1 r1c2;\
             table r1c1 r1c2 pairs=1:1,1:3,1:4,2:2,2:4,3:1,3:3,4:1,4:2,4:4",
        ),
        (".Jigsaw~0a0a0000a0a00000", "extra-region r1c2 r1c4 r3c1 r3c3"),
    ] {
        let expected = Shape::square(4).unwrap().with(constraints(expected)).unwrap();
        assert_eq!(*board(format!(".Shape~4x4{items}")).shape(), expected, "{items}");
    }
    assert_eq!(*board(".NoBoxes").shape(), Shape::boxless(9).unwrap());
    assert_eq!(board(".~RgCa_12.Shape~16x16").cells()[15 * 16 + 9], 12);
    let link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage%7E3%7ER1C1%7ER1C2";
    assert_eq!(board(link), board(".Cage ~ 3 ~ R1C1 ~ R1C2  # a comment"));
    for text in [
        ".AntiKing\t.Cage~3~R1C1~R1C2,Monday,hard",
        "Monday: .AntiKing .Cage~3~R1C1~R1C2 by A. Setter",
    ] {
        assert_eq!(board(text), board(".AntiKing.Cage~3~R1C1~R1C2"), "{text}");
    }
}

#[test]
fn an_item_that_cannot_be_read_is_named() {
    for (text, cause) in [
        (".Cage~3~R1C1~R1C2.Lunchbox~3~R2C1~R2C2", "the rule \"Lunchbox\" cannot be read"),
        (".GlobalEntropy\n.Cage~3~R1C1~R1C2", "\"GlobalEntropy\""),
        (".Cage~3~R1C1~R1C2\n\n.Or\n.X~R2C1~R2C2\n.End", "\"Or\""),
        (".Shape~9x9~0-8", "\"Shape~9x9~0-8\""),
        (".Shape~4x4.Thermo~R1C1~R1C5", "\"R1C5\" is not a cell of the 4x4 board"),
        (".SameValues~2~R1C1~R1C2~R5C1~R5C2", "\"SameValues\""),
        (".X~R1C1~R5C5", "none of its cells share a side"),
        (".Cage~3~R1C1,R1C2", "\"R1C1,R1C2\" is not a cell"),
        (".Cage~3~R1C1~R1C2\n\n.antiking", "\"antiking\""),
        (".AntiKnight~2", "it takes no \"2\""),
        (".~R1C1_10", "r1c1 cannot hold \"10\""),
    ] {
        check_as(None, format!("{text}\n{Q}"), &["error", Q]);
        assert!(message(text).contains(cause), "{text}: {}", message(text));
    }
}

#[test]
fn lines_are_one_puzzle_until_one_restates_another() {
    let first = ".~R1C1_1~R2C2_2.Thermo~R3C1~R3C2.AntiKnight";
    let second = ".Cage~3~R1C1~R1C2.Thermo~R4C1~R4C2";
    let third = ".~R1C1_5.Cage~4~R1C1~R2C1";
    let each = [first, second, third].map(board);
    let spread = |line: &str| line.replace('.', "\n.");
    assert_eq!(boards(format!("{first}\n# next\n{second}\n\n{third}\n")), each);
    assert_eq!(
        boards(format!("{}\n{}", spread(first), spread(third))),
        [each[0].clone(), each[2].clone()]
    );
    assert_eq!(boards(format!("{first}\nNext puzzle\n{second}")), each[..2]);

    let joined = board(format!("{first}{second}"));
    assert!(message(format!("{first}\n{second}")).contains("one puzzle or several"));
    assert_eq!(board(format!("{first}\n {second}")), joined);
    assert_eq!(board(format!("{}\n\n# more\n{}", spread(first), spread(second))), joined);
    assert_eq!(board(format!("{first}\n{}", second.replace("~R", "\n  ~R"))), joined);

    let killer = sample("killer-line.iss");
    assert_eq!(boards(format!("{killer}\n").repeat(3)), [(); 3].map(|()| board(&killer)));
}

#[test]
fn a_text_past_the_limit_is_one_error() {
    let text = format!("{}{Q}", "  .Thermo~R1C1~R1C2\n".repeat(MAX_LINE_BYTES / 16));
    let [long, next] =
        read_in_chunks(reader(None, None).unwrap(), text.as_bytes(), 1 << 16).try_into().unwrap();
    assert_eq!(
        (text_error(long).cause, next.unwrap().board.to_string()),
        (Cause::LongText, Q.into())
    );
}
