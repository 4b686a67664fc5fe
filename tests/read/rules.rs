//! A stated rule is carried or is an error that names it, and a solution never stands in.

use sudoku::read;
use sudoku::shape::Constraint;

use crate::*;

fn shape_of(text: &str) -> Shape {
    reader(None, None).unwrap().one(text).unwrap().board.shape().clone()
}

fn with(constraints: &[&str]) -> Shape {
    Shape::CLASSIC.with(constraints.iter().map(|text| text.parse().unwrap())).unwrap()
}

fn object(keys: &str) -> String {
    format!(r#"{{"puzzle":"{P}",{keys},"solution":"{P_SOLVED}"}}"#)
}

/// The puzzle as f-puzzles writes it, with `first` in the place of its empty first cell.
fn fpuzzles(first: &str, keys: &str) -> String {
    let cell = |cell| match cell {
        '.' => "{}".into(),
        _ => format!(r#"{{"value":{cell},"given":true}}"#),
    };
    let row = |row: &String| format!("[{}]", Vec::from_iter(row.chars().map(cell)).join(","));
    let grid = Vec::from_iter(rows(P).iter().map(row)).join(",").replacen("{}", first, 1);
    format!(r#"{{"size":9,"grid":[{grid}],{keys}"author":""}}"#)
}

#[test]
fn a_rule_that_the_model_has_is_carried() {
    for text in [
        object(r#""diagonals":true"#),
        object(r#""isDiagonal":1"#),
        object(r#""variant":"Sudoku X""#),
        object(r#""rules":{"diagonal":"yes"}"#),
        object(r#""kind":["http://ipuz.org/sudoku/diagonalsudoku#1"]"#),
        fpuzzles("{}", r#""diagonal+":true,"diagonal-":true,"#),
        format!(r#"{{"diagonal":true,"puzzles":["{P}"]}}"#),
        format!("puzzle,diagonal\n{P},TRUE"),
        format!("ID,SOLUTION,PUZZLE,DIAGONAL\n1,{P_SOLVED},{P},TRUE"),
        format!("https://example.org/SudokuX.aspx?bd={P}"),
        format!("https://example.org/play?p={P}&diagonal=1"),
    ] {
        assert_eq!(shape_of(&text), with(&["diagonals"]), "{text}");
    }
    for text in [
        object(
            r#""constraints":[{"type":"anti-knight"},{"type":"thermometer","cells":["r1c1","r1c2"]}]"#,
        ),
        fpuzzles("{}", r#""antiknight":true,"thermometer":[{"lines":[["R1C1","R1C2"]]}],"#),
        format!("# constraint: anti-knight\n# constraint: thermometer r1c1 r1c2\n{}", bare(P)),
    ] {
        assert_eq!(shape_of(&text), with(&["anti-knight", "thermometer r1c1 r1c2"]), "{text}");
        assert!(read::one(&text).unwrap_err().to_string().contains("anti-knight"));
    }
}

#[test]
fn what_states_no_rule_changes_nothing() {
    for text in [
        object(r#""diagonal":false,"cages":[],"regions":null,"type":"classic""#),
        object(r#""symmetry":"diagonal","diagonal_symmetry":true,"timezone":"UTC""#),
        fpuzzles("{}", r#""ruleset":"Normal rules apply.","arrow":[],"#),
        object(r#""region":"Europe","hyperparameters":"none tuned""#),
        format!("# diagonal: False\n{P}"),
        format!("{P},https://example.org/killer/"),
        format!("https://killersudoku.example.org/?p={P}&diagonal=0"),
    ] {
        check(&text, &[P]);
        assert!(shape_of(&text).is_classic(), "{text}");
    }
}

#[test]
fn any_other_rule_is_named() {
    for (text, name) in [
        (object(r#""cages":[{"sum":3,"cells":[0,1]}]"#), "cages"),
        (object(r#""thermometers":[[0,1,2]]"#), "thermometers"),
        (object(r#""diagonal":"main""#), "diagonal"),
        (object(r#""variant":"windoku""#), "windoku"),
        (object(r#""variant":"Hyper""#), "Hyper"),
        (object(r#""constraints":[{"cells":["r1c1","r1c2"],"sum":3}]"#), "no `type`"),
        (object(r#""rules":{"dots":[[0,1]]}"#), "dots"),
        (object(r#""type":"odd-even""#), "odd-even"),
        (object(r#""constraints":[{"type":"arrow"}]"#), "arrow"),
        (object(r#""constraints":[{"type":"anti-knight","wraps":true}]"#), "anti-knight"),
        (object(r#""kind":["http://ipuz.org/sudoku/hypersudoku#1"]"#), "hypersudoku"),
        (r#"{"cages":[{"sum":3,"cells":[0,1]}]}"#.into(), "cages"),
        (fpuzzles("{}", r#""anykropki":[{"cells":["R1C1","R1C2"]}],"#), "anykropki"),
        (format!("puzzle,cages\n{P},3=r1c1+r1c2"), "cages"),
        (format!("https://example.org/jigsaw.aspx?shape=3&bd={P}"), "jigsaw"),
        (format!("# constraint: arrow r1c1 r1c2\n{}", bare(P)), "arrow"),
        (format!("# constraint: thermometer r1c1 r1c10\n{P}"), "r1c10"),
    ] {
        check(format!("{text}\n{Q}"), &["error", Q]);
        assert!(message(&text).contains(name), "{text}: {}", message(&text));
    }
}

#[test]
fn the_callers_rules_join_those_of_the_text() {
    let read = |expect: Expect, text: &str| Reader::with(expect).unwrap().one(text);
    let knight = Expect { constraints: vec![Constraint::AntiKnight], ..Expect::default() };
    let board = read(knight.clone(), &object(r#""diagonal":true"#)).unwrap().board;
    assert_eq!(*board.shape(), with(&["anti-knight", "diagonals"]));
    let lines = read_in_chunks(Reader::with(knight).unwrap(), format!("{P}\n{Q}\n").as_bytes(), 9);
    assert_eq!(*lines[1].as_ref().unwrap().board.shape(), with(&["anti-knight"]));
    let in_rows = Expect { shape: Shape::boxes(9, 1).ok(), ..Expect::default() };
    assert!(read(in_rows, &object(r#""box":"3x3""#)).is_err());
    let six = read(Expect { size: Some(6), ..Expect::default() }, &".".repeat(36));
    assert!(six.unwrap_err().to_string().ends_with("a 6x6 board needs its shape stated"));
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_that_cannot_be_read() {
    let cells = vec![r#"{"digit":0}"#; 81].join(",");
    let solution = format!(r#""solution":"{P_SOLVED}","#);
    for text in [
        format!(r#"{{"grid":"packed","solution":"{P_SOLVED}"}}"#),
        format!(r#"{{"cells":[{cells}],"solution":"{P_SOLVED}"}}"#),
        fpuzzles("{}", &solution).replace(r#","given":true"#, ""),
        fpuzzles(r#"{"fixed":5}"#, &solution),
        format!("# solution,puzzle\n{P_SOLVED},"),
        format!("#REF!,{P_SOLVED}"),
    ] {
        check(text, &["error"]);
    }
}

#[test]
fn a_players_moves_are_read() {
    let entered = P.replacen('.', "5", 1);
    let game = read::one(samples::sample("simple-progress.ss")).unwrap();
    let position = game.position.unwrap();
    assert_eq!((game.board.to_string(), line_of(&position.entries)), (P.into(), entered.clone()));
    assert_eq!(position.marks.unwrap()[3], 0x1ff & !0b10);

    // Removed candidates narrow the puzzle itself.
    let game = read::one(samples::sample("hodoku-library-progress.txt")).unwrap();
    assert_eq!(game.board.marks().unwrap()[2..4], [1, 0x1ff & !0b10]);
    let position = game.position.unwrap();
    assert_eq!(
        (position.givens.to_string(), line_of(&position.entries)),
        (P.into(), entered.clone())
    );

    for text in [format!("+{entered}"), fpuzzles(r#"{"value":5}"#, "")] {
        check(&text, &[P]);
        assert_eq!(line_of(&read::one(text).unwrap().position.unwrap().entries), entered);
    }
    let marks = sudoku::render::line_of(&sudoku::Marks::from(common::grid(&entered)).into(), None);
    let position = read::one(object(&format!(r#""entries":"{entered}","marks":"{marks}""#)));
    let position = position.unwrap().position.unwrap();
    assert_eq!(
        (line_of(&position.entries), &position.marks.unwrap()[..3]),
        (entered, &[16, 511, 1][..])
    );
    let short = object(&format!(r#""entries":"{}""#, &P[1..]));
    assert!(message(short).ends_with("\"entries\" has 80 characters, not 81"));
    let library_line = read::one(samples::sample("hodoku-library.txt")).unwrap();
    assert!(
        library_line.board.as_grid().is_some() && library_line.position.unwrap().marks.is_some()
    );

    let saved = String::from_utf8(samples::sample("simple.ss")).unwrap();
    check(format!("{saved}I005\n{saved}{Q}"), &[P, P, Q]);
    check(format!("{saved}I025\n"), &["error"]);
    check(format!("{}I005\n", bare(P)), &[P, "error"]);
}

#[test]
fn no_other_grid_of_a_record_stands_in_for_its_puzzle() {
    let three = |header: &str, row: &str| format!("{header}\n{}", format!("{row}\n").repeat(3));
    check(three("solution,cells", &format!("{P_SOLVED},{P}")), &[P; 3]);
    check(three("solution,hints", &format!("{P_SOLVED},lost")), &["error"; 3]);
    check(three("id,solution", &format!("1,{P_SOLVED}")), &["error"; 3]);
    check(format!("id,solution,cells\n1,{P_SOLVED},{P}\n2,{Q_SOLVED},"), &[P, "error"]);
    check(three("Solutions, page 2", P_SOLVED), &[P_SOLVED; 3]);
    check(format!("id,puzzle,shuffled\n1,,{Q}\n2,{P},{Q}\n3,lost,{Q}"), &["error", P, "error"]);
    check(three("ID,SOLUTION,PUZZLE,DIAGONAL", &format!("1,{P_SOLVED},,no")), &["error"; 3]);
    check(format!("id,note,puzzle,diagonal\n1,a,b,{P},true"), &["error"]);

    let good = format!(r#"{{"id":1,"puzzle":"{P}","solution":"{P_SOLVED}"}}"#);
    for lost in [format!(r#"{{"id":2,"solution":"{Q_SOLVED}"}}"#), r#"{"id":2}"#.into()] {
        check(format!("{Q}\n{good}\n{lost}\n{good}\n{{\"count\":3}}"), &[Q, P, "error", P]);
        check(format!(r#"{{"data":[{good},{lost},{good}]}}"#), &[P, "error", P]);
    }
}
