//! Unpacks lz-string's base64 form, up to a limit.
//!
//! The output can grow with the square of the input, and the `lz-str` crate, which packs our own
//! links, cannot be stopped part of the way.

use std::ops::Range;

use crate::model::{Cause, MAX_LINE_BYTES};

/// The codes below those of the dictionary.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

const CUT_SHORT: Cause = Cause::CutShort("this link");

/// The six bits that a character stands for. A space is a `+` that was taken for one, and `-` is
/// the `/` of lz-string's form for links.
fn sextet(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

/// The text that `payload` holds. Whatever follows its end code is ignored.
pub(super) fn unpack(payload: &[u8]) -> Result<String, Cause> {
    let sextets = payload.iter().map_while(|&character| sextet(character));
    let mut bits = sextets.flat_map(|six| (0..6).rev().map(move |bit| usize::from(six >> bit & 1)));
    let mut read = |width: u32| {
        (0..width)
            .try_fold(0, |number, place| Some(number | bits.next()? << place))
            .ok_or(CUT_SHORT)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a piece of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The last phrase and the first unit of this one make a phrase, which this one may be.
        let joined = last.map(|last| last.start..last.end + 1);
        let highest_code = FIRST_PHRASE + phrases.len() - usize::from(joined.is_none());
        phrases.try_reserve(2).or(Err(Cause::NoMemory))?;
        match read(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NEW_BYTE | NEW_UNIT) => {
                text.try_reserve(1).or(Err(Cause::NoMemory))?;
                text.push(read(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase = phrases.get(code - FIRST_PHRASE);
                let phrase = phrase.or(joined.as_ref().filter(|_| code == highest_code));
                let phrase = phrase.ok_or(Cause::Unclear("this link is damaged"))?.clone();
                text.try_reserve(phrase.len()).or(Err(Cause::NoMemory))?;
                phrase.for_each(|index| text.push(text[index]));
            }
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(Cause::LongText);
        }
        phrases.extend(joined);
        last = Some(start..text.len());
    }
}
