//! The reader on each common form of file, beside the `sudoku` crate's parser of plain lines.

use std::ffi::{c_char, c_void};
use std::ptr::{null, null_mut};

use sudoku_bench::{Grid, OK, Rng, cases, function, heading, race, row, text};

type Handle = *mut c_void;
type Writer<'a> = &'a dyn Fn(&Grid) -> String;

const COUNT: usize = 20_000;

/// Feeds `input` to a reader in pieces, and fills `grids`.
fn read_all(input: &[u8], grids: &mut [Grid]) {
    unsafe {
        let new: unsafe extern "C" fn(u32, *const c_char, *mut Handle) -> i32 =
            function("sudoku_reader_new");
        let feed: unsafe extern "C" fn(Handle, *const u8, usize) -> i32 =
            function("sudoku_reader_feed");
        let next_grids: unsafe extern "C" fn(Handle, *mut Grid, usize, *mut usize, Handle) -> i32 =
            function("sudoku_reader_next_grids");
        let free: unsafe extern "C" fn(Handle) = function("sudoku_reader_free");
        let (mut reader, mut rest) = (null_mut(), grids);
        assert_eq!(new(0, null(), &mut reader), OK);
        for piece in input.chunks(1 << 16) {
            let mut count = 0;
            assert_eq!(feed(reader, piece.as_ptr(), piece.len()), OK);
            assert_eq!(
                next_grids(reader, rest.as_mut_ptr(), rest.len(), &mut count, null_mut()),
                OK
            );
            rest = &mut rest[count..];
        }
        free(reader);
        assert!(rest.is_empty());
    }
}

fn line(grid: &Grid) -> String {
    String::from_utf8_lossy(&text(grid)[..81]).into()
}

fn rows(grid: &Grid) -> String {
    let line = line(grid);
    (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect()
}

fn main() {
    let (seeds, mut rng) = (cases("retries.tsv"), Rng::new(1));
    let grids: Vec<_> = (0..COUNT).map(|index| rng.isomorph(&seeds[index % seeds.len()])).collect();
    let full = "521843967346597812987216435862759341154328796739164258478631529695472183213985674";
    let forms: [(&str, &str, Writer); 7] = [
        ("one a line", "", &line),
        ("CSV: puzzle, solution", "puzzle,solution\n", &|grid| format!("{},{full}", line(grid))),
        ("CSV: id, puzzle, solution", "id,puzzle,solution\n", &|grid| {
            format!("123456,{},{full}", line(grid))
        }),
        ("hash, puzzle, rating", "", &|grid| format!("0000183b305c {} 1.2", line(grid))),
        ("JSON lines", "", &|grid| format!(r#"{{"puzzle":"{}","solution":"{full}"}}"#, line(grid))),
        ("nine rows", "", &rows),
        ("nested lists", "", &|grid| format!("{:?}", grid.chunks(9).collect::<Vec<_>>())),
    ];
    heading(
        "Reading text",
        &["Form", "libsudoku, ns a puzzle", "MB/s", "sudoku crate, ns a puzzle"],
    );
    for (index, (name, header, write)) in forms.into_iter().enumerate() {
        let input =
            header.to_string() + &grids.iter().map(|grid| write(grid) + "\n").collect::<String>();
        let (mut ours, mut theirs) = (vec![[0; 81]; COUNT], vec![[0; 81]; COUNT]);
        let mut peer = || {
            for (line, grid) in input.lines().zip(&mut theirs) {
                *grid = sudoku::Sudoku::from_str_line(line).expect("a plain line").to_bytes();
            }
        };
        // The peer reads only the first form.
        let jobs: &mut [&mut dyn FnMut()] =
            &mut [&mut || read_all(input.as_bytes(), &mut ours), &mut peer];
        let times = race(3, &mut jobs[..if index == 0 { 2 } else { 1 }]);
        assert!(ours == grids && (index > 0 || theirs == grids));
        let each = |job: usize| times.get(job).map_or(0.0, |time| time * 1e9 / COUNT as f64);
        row(name, [each(0), input.len() as f64 / times[0] / 1e6, each(1)]);
    }
}
