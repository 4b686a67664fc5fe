//! What must hold of links. The input is packed first, since few damaged links unpack to anything.

use sudoku::read::{Expect, Reader};

use crate::{puzzle, reader};

const ADDRESSES: [&str; 3] =
    ["https://sudokupad.app/fpuzzles", "https://f-puzzles.com/?load=", "See (fpuz"];

pub fn check(input: &[u8]) {
    let Some((&choice, json)) = input.split_last() else { return };
    let json = String::from_utf8_lossy(json);
    let payload = lz_str::compress_to_base64(&*json);
    let address = ADDRESSES[usize::from(choice) % ADDRESSES.len()];
    let read = |link: &str| Reader::with(Expect::default()).unwrap().one(link).ok();

    let link = format!("{address}{payload}");
    if let Some(found) = read(&link) {
        puzzle::check(&found.board, found.title.as_deref());
        let escaped = payload.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
        assert_eq!(read(&format!("{address}{escaped}")).as_ref(), Some(&found));
        // A link that was cut short is an error, unless only its padding is lost.
        let cut = read(&link[..link.len() - usize::from(choice) % payload.len()]);
        assert!(cut.is_none_or(|cut| cut == found));
    }

    // The bytes of the input also serve as a damaged payload.
    let mut damaged = link.into_bytes();
    let start = damaged.len() - usize::from(choice) % payload.len();
    damaged.splice(start..start, input.iter().copied().filter(u8::is_ascii_alphanumeric).take(9));
    damaged.push(choice);
    reader::check(&damaged);
}
