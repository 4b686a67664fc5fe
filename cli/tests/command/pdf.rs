//! Just enough of a PDF reader to check what `book` writes.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::read::ZlibDecoder;

/// The objects by their numbers, each with its dictionary and its unpacked stream.
pub struct Pdf(BTreeMap<usize, (String, String)>);

/// Each byte as one character, so that a stream can be searched as text.
fn latin_1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// The number after `key`.
fn number(text: &str, key: &str) -> usize {
    text.rsplit_once(key).expect(key).1.split_whitespace().next().unwrap().parse().unwrap()
}

impl Pdf {
    /// Finds the objects as a viewer does, through the table at the end.
    pub fn parse(bytes: &[u8]) -> Self {
        assert!(bytes.starts_with(b"%PDF-1.") && bytes.ends_with(b"%%EOF"));
        let table = latin_1(&bytes[number(&latin_1(bytes), "startxref")..]);
        let rows = table.lines().skip(3).take_while(|row| row.ends_with(" n"));
        let objects = (1..).zip(rows).map(|(id, row)| {
            let object = &bytes[row[..10].parse().unwrap()..];
            assert!(object.starts_with(format!("{id} 0 obj").as_bytes()));
            let ends = |word: &&[u8]| *word == b"\nendobj" || *word == b"\nstream";
            let end = object.windows(7).position(|word| ends(&word)).unwrap();
            let mut stream = Vec::new();
            if object[end..].starts_with(b"\nstream\n") {
                ZlibDecoder::new(&object[end + 8..]).read_to_end(&mut stream).unwrap();
            }
            (id, (latin_1(&object[..end]), latin_1(&stream)))
        });
        Self(objects.collect())
    }

    /// The dictionaries that have `text` in them.
    pub fn having(&self, text: &str) -> Vec<&str> {
        self.0.values().map(|object| &*object.0).filter(|words| words.contains(text)).collect()
    }

    /// The operations of each page, one on a line.
    pub fn pages(&self) -> Vec<&str> {
        self.having("/Contents").iter().map(|page| &*self.0[&number(page, "/Contents")].1).collect()
    }

    /// What each page says, with a space after each piece of text.
    pub fn texts(&self) -> Vec<String> {
        self.pages().into_iter().map(|page| self.text(page)).collect()
    }

    fn text(&self, page: &str) -> String {
        let mut text = String::new();
        let mut characters = "";
        for operation in page.lines() {
            if operation.ends_with(" Tf") {
                let font = &self.0[&number(self.having("/Font <<")[0], &operation[..3])].0;
                characters = &self.0[&number(font, "/ToUnicode")].1;
            } else if let Some(string) = operation.strip_suffix(" Tj") {
                for code in string_bytes(string).chunks(2) {
                    let key = format!("\n<{:02X}{:02X}> <", code[0], code[1]);
                    let hex = &characters.rsplit_once(&key).unwrap().1[..4];
                    text.extend(char::from_u32(u32::from_str_radix(hex, 16).unwrap()));
                }
            } else if operation == "ET" {
                text.push(' ');
            }
        }
        text
    }
}

/// The bytes of a string, which is written in hex or with escapes.
fn string_bytes(string: &str) -> Vec<u8> {
    let mut rest = &string[1..string.len() - 1];
    let mut bytes = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'3', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', letter, ..] => {
                let control = b"btn.fr".iter().position(|known| known == letter);
                (control.map_or(*letter, |place| 8 + place as u8), 2)
            }
            plain => (plain[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}
