//! What f-puzzles' keys mean, its links, and files that may state more than their keys do.

use serde_json::{Value, json};
use sudoku::Options;
use sudoku::read::Cause;
use sudoku::shape::{self, NO_REGION};

use crate::variants::{board, constraints, sample};
use crate::*;

fn file(givens: &str, keys: Value) -> Value {
    let cell =
        |cell: char| cell.to_digit(10).map_or(json!({}), |v| json!({"value": v, "given": true}));
    let grid: Vec<Vec<_>> =
        rows(givens).iter().map(|row| row.chars().map(cell).collect()).collect();
    let mut file = json!({ "size": grid.len(), "grid": grid });
    file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    file
}

/// An empty 4×4 with these keys, in which `'` stands for `"`.
fn small(keys: &str) -> Value {
    file(&".".repeat(16), format!("{{{}}}", keys.replace('\'', "\"")).parse().unwrap())
}

fn link(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// The board of a file, which is the same on one line, on many and in a link.
#[track_caller]
fn board_of(file: &Value) -> Board {
    let on_one_line = board(file.to_string());
    assert_eq!(board(format!("{file:#}")), on_one_line);
    assert_eq!(board(link(&file.to_string())), on_one_line);
    on_one_line
}

#[test]
fn keys_have_their_meanings_and_edge_cases() {
    for (keys, expected) in [
        ("'diagonal+':true,'diagonal-':false", "rising-diagonal"),
        ("'diagonal+':true,'diagonal-':true,'antiking':true", "diagonals;anti-king"),
        (
            "'nonconsecutive':true,'negative':['ratio','xv']",
            "nonconsecutive;negative-ratio;negative-xv",
        ),
        ("'killercage':[{'cells':['R1C1','R1C2'],'value':3}]", "cage r1c1 r1c2 sum=3"),
        ("'killercage':[{'cells':['R1C1','R2C3'],'value':'0'},{'cells':[]}]", "cage r1c1 r2c3"),
        ("'killercage':[{'cells':['R1C1','R2C3'],'value':'<7'}]", "cage r1c1 r2c3;unread-rules"),
        ("'odd':[{'cell':'R1C1'}],'minimum':[{'cell':'R4C2'}]", "odd r1c1;minimum r4c2"),
        (
            "'quadruple':[{'cells':['R1C2','R1C3'],'values':[2,'4']}]",
            "quadruple r1c2 r1c3 digits=2,4",
        ),
        ("'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}]", "clone r1c1 copy=r3c3"),
        ("'difference':[{'cells':['R1C1','R1C2'],'value':'2'}]", "difference r1c1 r1c2 value=2"),
        ("'ratio':[{'cells':['R1C1','R1C2'],'value':''}]", "ratio r1c1 r1c2"),
        ("'xv':[{'cells':['R1C1','R1C2'],'value':'v'},{'cells':['R2C1','R2C2']}]", "v r1c1 r1c2"),
        (
            "'thermometer':[{'lines':[['R1C1','R1C2'],['R1C1','R2C1']]}]",
            "thermometer r1c1 r1c2;thermometer r1c1 r2c1",
        ),
        (
            "'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1','R3C1'],['R1C2']]}]",
            "arrow r2c1 r3c1 bulb=r1c2,r1c1",
        ),
        ("'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}]", "whisper r1c1 r1c2 difference=3"),
        (
            "'littlekillersum':[{'cell':'R5C1','direction':'UR','value':'6','cells':['R1C1']},\
             {'cell':'R0C0','direction':'DR'}]",
            "little-killer from=r4c2 direction=up-right sum=6",
        ),
        (
            "'sandwichsum':[{'cell':'R2C5','value':'0'},{'cell':'R0C1','value':''}]",
            "sandwich from=r2c4 direction=left sum=0",
        ),
        ("'xsum':[{'cell':'R0C3','value':'3'}]", "x-sum from=r1c3 direction=down sum=3"),
        ("'skyscraper':[{'cell':'R5C3','value':2}]", "skyscraper from=r4c3 direction=up count=2"),
        ("'renban':[],'author':'A','fogofwar':['R1C1'],'ruleset':' ','later':false", ""),
        ("'line':[{'lines':[['R1C1','R1C2']],'fromConstraint':'Renban'}]", ""),
        ("'cage':[{'cells':['R1C1'],'value':'FOW'},{'value':'msgcorrect: Well done'}]", ""),
        ("'line':[{'lines':[['R1C1','R1C2']]}]", "unread-rules"),
        ("'cage':[{'value':'rules: Sums are doubled.'}]", "unread-rules"),
        ("'ruleset':'Sums are doubled.'", "unread-rules"),
        ("'notes':'Sums are doubled.'", "unread-rules"),
    ] {
        let expected = Shape::square(4).unwrap().with(constraints(expected)).unwrap();
        assert_eq!(*board_of(&small(keys)).shape(), expected, "{keys}");
    }
}

#[test]
fn cells_state_regions_and_allowed_digits() {
    let mut file = small("");
    file["grid"][0][1] = json!({ "region": "1", "givenPencilMarks": [1, 4.0] });
    file["grid"][1][2] = json!({ "region": 0, "parity": "Even", "centerPencilMarks": [2] });
    for (row, column) in [(2, 2), (2, 3), (3, 2), (3, 3)] {
        file["grid"][row][column] = json!({ "region": null });
    }
    let regions = [0, 1, 1, 1, 0, 0, 0, 1, 2, 2, NO_REGION, NO_REGION, 2, 2, NO_REGION, NO_REGION];
    let expected = constraints("pencil-marks r1c2 digits=1,4;even r2c3");
    assert_eq!(
        *board_of(&file).shape(),
        Shape::from_regions(&regions).unwrap().with(expected).unwrap()
    );
    for (size, boxes) in [(6, (3, 2)), (7, (7, 1)), (12, (4, 3))] {
        let empty = self::file(&".".repeat(size * size), json!({}));
        assert_eq!(board_of(&empty).shape().box_size(), Some(boxes));
    }
}

#[test]
fn a_rule_that_cannot_be_read_is_named() {
    for (keys, cause) in [
        ("'anykropki':[{'cells':['R1C1','R1C2']}]", "the rule \"anykropki\" cannot be read"),
        ("'antiqueen':true", "\"antiqueen\""),
        ("'negative':['difference']", "\"negative: difference\""),
        ("'thermometer':[{'lines':[['R1C1','R1C2']],'slow':true}]", "unknown field `slow`"),
        ("'renban':[{'lines':[['R1C1','R1C2']],'value':'2'}]", "it takes no `value`"),
        ("'xv':[{'cells':['R1C1','R1C2'],'value':'XV'}]", "\"xv\" cannot be read"),
        ("'sandwichsum':[{'cell':'R0C1','value':'?'}]", "\"?\" is not a whole number"),
        ("'sandwichsum':[{'cell':'R1C1','value':'2'}]", "R1C1 is no place for it"),
        ("'odd':[{'cell':'R5C1'}]", "R5C1 is no place for it on a 4x4 board"),
        ("'killercage':[{'cells':['R1C1','R1C5']}]", "r1c5, which is off the 4x4 board"),
        ("'killercage':[{'cells':['R0C1']}]", "\"killercage\" cannot be read"),
    ] {
        let json = small(keys).to_string();
        for text in [link(&json), json] {
            assert!(message(&text).contains(cause), "{keys}: {}", message(&text));
        }
    }
}

#[test]
fn prose_is_harmless_only_if_the_keys_leave_one_solution() {
    let options = Options::default();
    let prose = || json!({ "ruleset": "Digits on a line are alike." });
    let open = board_of(&file("1...............", prose()));
    assert_eq!(shape::solve(&open, &options), Err(Error::UnreadRules));
    assert_eq!(shape::solve_and_check(&open, &options), Err(Error::UnreadRules));
    assert_eq!(shape::count(&open, 1, &options), Err(Error::UnreadRules));
    assert_eq!(shape::enumerate(&open, &options, |_| panic!("a grid")), Err(Error::UnreadRules));

    let proper = board_of(&file("12..3.1..1.34.2.", prose()));
    assert_eq!(shape::solve(&proper, &options).unwrap().to_string(), "1234341221434321");
    assert_eq!(shape::count(&proper, 9, &options), Ok(1));

    assert_eq!(board_of(&file(P, prose())), common::grid(P).into());
    let open = file(&P.replace(['1', '3'], "."), prose()).to_string();
    assert!(message(open).ends_with(&Error::UnreadRules.to_string()));
}

#[test]
fn a_solution_that_breaks_the_keys_is_an_error() {
    let cage = "'killercage':[{'cells':['R1C1','R1C2'],'value':'3'}]";
    for (solution, is_sound) in [
        ("'solution':'1234341221434321'", true),
        ("'solution':[1,'2',0,'.',0,0,0,0,0,0,0,0,0,0,0,0]", true),
        ("'solution':'4321214334121234'", false),
        ("'solution':[1,2,3,3,0,0,0,0,0,0,0,0,0,0,0,0]", false),
        ("'cage':[{'value':'solution: 4321214334121234'}]", false),
    ] {
        let text = small(&format!("{cage},{solution}")).to_string();
        // What the caller adds is no rule of the file's.
        for added in ["", "diagonals"] {
            let expect = Expect { constraints: constraints(added), ..Expect::default() };
            match Reader::with(expect).unwrap().one(&text) {
                Ok(_) => assert!(is_sound, "{solution}"),
                Err(error) => {
                    assert!(!is_sound && error.to_string().contains("own solution breaks"))
                }
            }
        }
    }
    let other = file(P, json!({ "solution": Q_SOLVED })).to_string();
    assert!(message(other).ends_with("it changes the given in r1c3"));
}

#[test]
fn a_payload_reads_in_any_of_its_links() {
    let link = sample("killer-fpuzzles-link.txt");
    let payload = link.split_once('=').unwrap().1;
    assert!(payload.contains('+') && payload.contains('/'));
    let escaped = payload.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        payload.to_string(),
        format!("https://sudokupad.app/fpuzzles{escaped}"),
        format!("sudokupad.app/fpuz{payload}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}&x=1"),
        link.replace('+', " "),
    ] {
        assert_eq!(board(text), board(&link));
    }
}

#[test]
fn any_text_comes_through_a_link() {
    let mut rng = common::Rng::new(1);
    let letters: Vec<char> = "aab é数🙂".chars().collect();
    for length in 0..200 {
        let title: String = (0..=length).map(|_| letters[rng.below(letters.len())]).collect();
        let json = file(P, json!({ "title": title })).to_string();
        assert_eq!(sudoku::read::one(link(&json)).unwrap().title.as_deref(), Some(&*title));
    }
}

/// Each code repeats the phrase before it and adds a letter, so the text would take ten gigabytes.
#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let opening = [(0, 2), (u32::from(b'a'), 8)];
    let codes = opening.into_iter().chain((4..100_000_u32).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<_> =
        codes.flat_map(|(code, width)| (0..width).map(move |at| code >> at & 1)).collect();
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letter =
        |six: &[u32]| char::from(alphabet[six.iter().fold(0, |n, bit| 2 * n + bit) as usize]);
    let link =
        format!("https://f-puzzles.com/?load={}", String::from_iter(bits.chunks(6).map(letter)));
    assert_eq!(text_error(reader(None, None).unwrap().one(link)).cause, Cause::LongText);

    let crowded = small(&format!("'odd':[{}{{}}]", "{},".repeat(20_000)));
    assert!(message(crowded.to_string()).contains("20000 clues and drawings at most"));
    let bulb = ["'R1C1'"; 26].join(",");
    let arrow = small(&format!("'arrow':[{{'cells':[{bulb}],'lines':[['R1C1','R1C2']]}}]"));
    assert!(message(arrow.to_string()).ends_with("its bulb has 26 cells"));
}
