//! `generate` on other shapes and with variants, and the effort.

use sudoku::document::Document;
use sudoku::generate::{self, Order, Variant};
use sudoku::{Options, logic, read};

use crate::*;

fn words(call: &str) -> Vec<&str> {
    call.split(' ').collect()
}

fn generated(options: &str) -> String {
    output(&words(&format!("generate --seed 1 {options}")), "")
}

fn generated_object(options: &str) -> Value {
    serde_json::from_str(&generated(options)).unwrap()
}

fn givens(made: &Value) -> Vec<bool> {
    made["puzzle"].as_str().unwrap().bytes().map(|cell| cell != b'.').collect()
}

fn constraints<'a>(made: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    made["constraints"].as_array().unwrap().iter().filter(move |one| one["type"] == kind)
}

#[test]
fn each_variant_is_json_that_reads_back_whole() {
    for variant in Variant::ALL {
        let size = if variant == Variant::Windoku { 4 } else { 6 };
        let text = generated(&format!("--size {size} --variant {variant}"));
        let made: Value = serde_json::from_str(&text).unwrap();
        let solved = object(&["solve"], &text);
        assert_eq!((&solved["solution"], &solved["unique"]), (&made["solution"], &true.into()));
        let rated = object(&["rate"], &text);
        assert!(
            rated
                .as_object()
                .unwrap()
                .iter()
                .all(|(key, value)| made[key.trim_start_matches("input_")] == *value)
        );
        assert!(rated["effort"].as_u64().unwrap() > 0, "{variant}");
        assert_eq!(object(&["hint"], &text)["status"], "steps", "{variant}");

        let mut order = Order::default();
        order.variants = vec![variant];
        let shape = sudoku::shape::Shape::usual(size).unwrap();
        let expected = generate::board(&shape, &order, 1, 0, &Options::default()).unwrap().puzzle;
        assert_eq!(output(&["convert"], &text).trim(), Document::new(&expected, None).to_string());
    }
}

#[test]
fn a_puzzle_is_the_same_in_a_format_that_needs_no_rating() {
    let orders = [
        "--size 9",
        "--difficulty beginner",
        "--size 6",
        "--size 6 --diagonal",
        "--size 6 --symmetry mirror",
        "--size 6 --constraint anti-knight",
        "--size 6 --variant thermo",
    ];
    for order in orders {
        let made = generated_object(&format!("{order} --first 3 --format json"));
        assert_eq!(generated(&format!("{order} --first 3 --format line")).trim(), made["puzzle"]);
    }
}

#[test]
fn an_order_holds_on_another_shape() {
    let made = generated_object("--size 6 -d medium --symmetry rotate180 --givens 12..14 -f json");
    assert_eq!([&made["level"], &made["box"]], ["medium", "3x2"]);
    let given = givens(&made);
    assert!(given.iter().eq(given.iter().rev()));
    assert!((12..=14).contains(&given.iter().filter(|&&is_given| is_given).count()));

    let made = generated_object("--size 8 --technique pointing --rating 2.6..3.0 -f json");
    assert!(made["techniques"].as_array().unwrap().contains(&"pointing".into()));
    let made = generated_object("--difficulty beginner -f json");
    assert_eq!(made["er"], 1.2);
    assert!((38..=45).contains(&givens(&made).iter().filter(|&&is_given| is_given).count()));
}

#[test]
fn variants_combine_and_cages_have_their_sizes() {
    let made = generated_object("--size 7 --variant killer,jigsaw --cage-size 2..3");
    assert_eq!(
        made,
        generated_object("--size 7 --variant jigsaw --variant killer --cage-size ..3")
    );
    assert_eq!(made["regions"].as_str().unwrap().len(), 49);
    let sizes = constraints(&made, "cage").map(|cage| cage["cells"].as_array().unwrap().len());
    assert_eq!(sizes.inspect(|size| assert!((2..=3).contains(size))).sum::<usize>(), 49);
    assert!(!givens(&made).contains(&true));
}

#[test]
fn rules_come_from_a_puzzle_without_its_givens() {
    let model = r#"{"puzzle":"WORD............","symbols":"WORD","diagonal":true}"#;
    let made = generated_object(&format!("--rules {model} --givens 3"));
    assert_eq!((&made["diagonal"], &made["symbols"]), (&true.into(), &"WORD".into()));
    assert_eq!(givens(&made).iter().filter(|&&is_given| is_given).count(), 3);

    let rules = "--rules .Shape~6x6.Thermo~R1C1~R2C2";
    let made = generated_object(&format!("{rules} --diagonal --variant killer"));
    assert_eq!((constraints(&made, "thermometer").count(), &made["diagonal"]), (1, &true.into()));
    assert!(constraints(&made, "cage").count() > 6);
    assert_wrong_call(&words(&format!("generate {rules} --size 8")), "a 6x6 board, not 8x8");
}

#[test]
fn every_format_holds_a_variant() {
    let killer = |format| generated(&format!("--size 6 --variant killer -d easy -f {format}"));
    let solution = &generated_object("--size 6 --variant killer -d easy")["solution"];
    for format in ["grid", "wide", "fpuzzles", "link"] {
        assert_eq!(output(&["solve", "--size", "6"], killer(format)).trim(), solution, "{format}");
    }
    assert_eq!(killer("link"), output(&["solve", "-f", "link"], killer("json")));
    for format in ["svg", "html"] {
        assert_eq!(killer(format), output(&["convert", "-f", format], killer("json")));
    }
    assert!(killer("html").contains("· easy"));
    assert!(generated("--size 4 -d beginner -f html").contains("· beginner"));
}

#[test]
fn a_wrong_order_says_why() {
    let refusals = [
        ("--size 7", "--variant jigsaw"),
        ("--size 26", "1 to 25"),
        ("--size 6 --box 2x3", "cannot be used with"),
        ("--variant sandwich", "possible values"),
        ("--size 6 --variant windoku", "windoku needs"),
        ("--cage-size 2..3", "killer"),
        ("--size 25 -d hard", "only be ordered as easy"),
        ("--regions aaababbbcccdcddd --variant jigsaw", "makes new regions"),
    ];
    for (options, cause) in refusals {
        assert_wrong_call(&words(&format!("generate {options}")), cause);
    }
}

#[test]
fn rules_without_a_grid_are_told_from_an_order_that_was_not_met() {
    let failure = |options| {
        let ran = run(&words(&format!("generate -s 1 -n 3 --size 4 {options}")), "");
        assert_eq!((ran.code, ran.lines().len()), (1, 1));
        ran.err
    };
    assert!(failure("--variant anti-king").contains("no grid obeys these rules"));
    assert!(failure("-d expert --attempts 100").contains("in 100 attempts; raise --attempts"));
}

#[test]
fn the_effort_stands_beside_a_rating() {
    let effort = logic::effort(read::one(PUZZLE).unwrap().board, &Options::default()).unwrap();
    let columns = output(&["rate", PUZZLE], "");
    assert_eq!(columns.split('\t').count(), 5);
    assert_eq!(
        output(&["rate", "--effort", PUZZLE], ""),
        format!("{}\t{effort}\n", columns.trim())
    );
    assert_eq!(object(&["rate", PUZZLE], "")["effort"], effort);
    assert!(output(&["rate", "-f", "grid", PUZZLE], "").ends_with(&format!("effort {effort})\n")));
}
