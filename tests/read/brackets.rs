//! Lists and JSON, with the variations and the damage that people bring.

use sudoku::read;

use crate::*;

#[test]
fn lists() {
    let (p, q) = (nested(P, "0", "\n"), nested(Q, "0", " "));
    let strings = rows(P).iter().map(|row| format!("\"{row}\"")).collect::<Vec<_>>();
    for text in [
        nested(P, "-1", " "),
        nested(P, "None", "\n"),
        nested(P, "null", ""),
        nested(P, "''", " "),
        nested(P, "\" \"", " "),
        nested(P, "'.'", " # a row\n"),
        p.replace(", ", ",\n    ").replace('[', "[\n").replace(']', "\n]"),
        p.replace(',', ""),
        nested(&zeros(P), "", "\n").replace(", ", ". ").replace(']', ".]").replace("].]", "]]"),
        format!("board = np.array({p}, dtype=np.int8)"),
        format!("int grid[9][9] = {};", p.replace('[', "{").replace(']', "}")),
        format!(
            "int main() {{\n  int grid[9][9] = {};\n  return 0;\n}}",
            p.replace('[', "{").replace(']', "}")
        ),
        p.replace('[', "(").replace(']', ")"),
        format!("[{}]", table(P, "0", " ").replace('\n', ";")),
        format!("[\n{}]", table(P, "0", ", ").replace('\n', ",\n")),
        lines(P, |_, row| format!("[{}]", joined(row, "0", ", "))),
        format!("[{}]", strings.join(", ")),
        format!("rows = (\n{}\n)", strings.join("\n")),
        format!("puzzle = {p}\nsolution = {}", nested(P_SOLVED, "", "\n")),
        format!(
            "Input: board = {}\nOutput, the solution: {}",
            nested(P, "\".\"", ""),
            nested(P_SOLVED, "", "")
        ),
    ] {
        check(&text, &[P]);
        check(format!("{text}\n{q}\n{text}"), &[P, Q, P]);
    }
    check(format!("[{p}, {q}]"), &[P, Q]);
    check(format!("[\"{P}\", \"{Q}\"]"), &[P, Q]);
    check(format!("[(\"{P}\", \"{P_SOLVED}\"),\n (\"{Q}\", \"{Q_SOLVED}\")]"), &[P, Q]);
    check(format!("[\"{P_SOLVED}\", \"{Q_SOLVED}\"]"), &[P_SOLVED, Q_SOLVED]);
    let flat = format!("[{}]", joined(P, "0", ","));
    for damaged in [
        p.replacen("0, ", "", 1),
        p.replacen("0, ", "", 1).replacen("4, ", "4, 0, ", 1),
        p.replacen('9', "19", 1),
        p.replacen('9', "nine", 1),
        p.replacen("[0, 0, 1, 0, 0, 3, 9, 6, 0],", "", 1),
        p.replacen("[0", "[0, 0, 0, 0, 0, 0, 0, 0, 0], [0", 1),
        flat.replacen("0,", "", 1),
        flat[..100].to_string(),
        nested(P, "0", "")[..100].to_string(),
    ] {
        check(format!("{damaged}\n{q}"), &["error", Q]);
    }
}

#[test]
fn json_objects() {
    let (p, solved) = (nested(P, "0", ""), nested(P_SOLVED, "", ""));
    for text in [
        format!(r#"{{"puzzle":"{P}","solution":"{P_SOLVED}"}}"#),
        format!("{{\n  \"answer\": \"{P_SOLVED}\",\n  \"question\": \"{P}\"\n}}"),
        format!(r#"{{"solution":{solved},"board":{p},"error":null}}"#),
        format!(r#"{{"newboard":{{"grids":[{{"value":{p},"solution":{solved}}}],"results":1}}}}"#),
        format!(r#"{{"puzzle":"{P}","solutions":["{P_SOLVED}"],"steps":[{{"grid":"{Q}"}}]}}"#),
        format!(r#"{{"puzzle":7,"cells":"{P}","made":"2027-01-02T12:30:45.123456+00:00"}}"#),
        format!(r#"{{"puzzle":"No. 7","grid":"{P}"}}"#),
        format!(r#"{{"a":"{P}","b":"{P_SOLVED}"}}"#),
        format!(r#"{{"title":"{Q}","puzzle":"{}"}}"#, bare(P).replace('\n', "\\n")),
        format!("const daily = {{ id: 3, puzzle: '{P}', solution: '{P_SOLVED}' }};"),
    ] {
        check(&text, &[P]);
        check(format!("{text}\n{text}\n"), &[P, P]);
    }
    let record = |puzzle: &str| format!(r#"{{"puzzle":"{puzzle}","solution":"{P_SOLVED}"}}"#);
    let good = record(Q);
    for damaged in [
        record(&P[1..]),
        record(""),
        record(P)[..60].to_string(),
        record(P).replace(&format!("\"{P}\""), "null"),
    ] {
        check(format!("{good}\n{damaged}\n{good}"), &[Q, "error", Q]);
    }
    check(format!("[{good},{good}]{good}"), &[Q, Q, Q]);
    check(format!(r#"{{"solution":"{P_SOLVED}"}}"#), &[P_SOLVED]);
    check(format!(r#"{{"easy":"{P}","hard":"{Q}"}}"#), &[P, Q]);
    check(format!(r#"{{"name":"All","puzzles":[{}]}}"#, [&good[..]; 200].join(",")), &[Q; 200]);
    let many = (0..2000).map(|id| format!(r#""{id}":"{Q}""#)).collect::<Vec<_>>();
    check(format!("{{{}}}", many.join(",\n")), &[Q; 2000]);
    let titled = format!(r#"{{"title":"“Caf\u00e9” \"\ud83d\ude00\"","puzzle":"{P}"}}"#);
    assert_eq!(&*read::one(titled).unwrap().title.unwrap(), "“Café” \"😀\"");
}
