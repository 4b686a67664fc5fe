//! The fonts of a book, and which of them sets each character.

use std::path::Path;
use std::{fs, io};

use sudoku::render::{Font, Weight};
use ttf_parser::{Face, GlyphId, Permissions, Tag};

const MAX_FONT_BYTES: u64 = 128 << 20;

/// The user's own fonts, each with its path.
pub struct FontFiles {
    regular: Option<(String, Vec<u8>)>,
    bold: Option<(String, Vec<u8>)>,
}

/// For each character, the first face that has it is used.
pub struct Fonts<'a> {
    pub faces: Vec<Face<'a>>,
    regular: Vec<usize>,
    bold: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its place among the [`Fonts::faces`].
    pub face: usize,
    pub id: GlyphId,
    /// What it stands for when the text is searched or copied.
    pub character: char,
    /// Whether it is to be thickened, for lack of a bold face.
    pub is_thickened: bool,
}

impl FontFiles {
    pub fn read(regular: Option<&Path>, bold: Option<&Path>) -> Result<Self, String> {
        let read = |path: &Path| {
            let name = path.display().to_string();
            match read_font(path) {
                Ok(bytes) => Ok((name, bytes)),
                Err(error) => Err(format!("{name}: {error}")),
            }
        };
        Ok(Self { regular: regular.map(read).transpose()?, bold: bold.map(read).transpose()? })
    }

    pub fn parse(&self) -> Result<Fonts<'_>, String> {
        let built_in = [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(parse);
        let faces = built_in.into_iter().collect::<Result<_, _>>()?;
        let mut fonts = Fonts { faces, regular: vec![0], bold: vec![1] };
        for (file, is_regular) in [(&self.regular, true), (&self.bold, false)] {
            let Some((name, bytes)) = file else { continue };
            if is_regular {
                fonts.regular.insert(0, fonts.faces.len());
            }
            fonts.bold.insert(0, fonts.faces.len());
            fonts.faces.push(parse(bytes).map_err(|cause| format!("{name}: {cause}"))?);
        }
        Ok(fonts)
    }
}

/// A file that is too large is refused unread. So is a pipe or a device, which may never end.
fn read_font(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        file if !file.is_file() => Err(io::Error::other("a font must be a regular file")),
        file if file.len() > MAX_FONT_BYTES => Err(io::Error::other("a font has at most 128 MiB")),
        _ => fs::read(path),
    }
}

/// The first face of a file.
fn parse(bytes: &[u8]) -> Result<Face<'_>, String> {
    let face = Face::parse(bytes, 0).or(Err("this is not a TrueType or OpenType font"))?;
    let tables = face.tables();
    if face.raw_face().table(Tag::from_bytes(b"fvar")).is_some() {
        Err("this is a variable font; take a static one, such as its Regular".into())
    } else if tables.glyf.is_none() && tables.cff.is_none() {
        Err("this font has no outlines".into())
    } else if face.permissions() == Some(Permissions::Restricted) {
        Err("the licence of this font forbids embedding it".into())
    } else {
        Ok(face)
    }
}

impl Fonts<'_> {
    /// The glyph for `character`, or why it has none. A control character is a space, as in SVG.
    pub fn glyph(&self, character: char, weight: Weight) -> Result<Glyph, &'static str> {
        if needs_shaping(character) {
            return Err("is in a script whose letters join or change places, which a PDF book \
                        cannot set; write an .html book, and print that");
        }
        let character = if character.is_control() { ' ' } else { character };
        let is_bold = weight == Weight::Bold;
        let choices = if is_bold { &self.bold } else { &self.regular };
        let glyph = choices.iter().find_map(|&face| {
            let id = self.faces[face].glyph_index(character).filter(|id| id.0 != 0)?;
            let is_thickened = is_bold && self.regular.contains(&face);
            Some(Glyph { face, id, character, is_thickened })
        });
        glyph.ok_or("is not in the font; name one that has it with --font")
    }

    /// How far the pen moves past `glyph`, as a share of the font's size.
    pub fn advance(&self, glyph: Glyph) -> f32 {
        let face = &self.faces[glyph.face];
        f32::from(face.glyph_hor_advance(glyph.id).unwrap_or(0)) / f32::from(face.units_per_em())
    }

    /// The width of a line, in which a character that has no glyph takes a whole em.
    pub fn width(&self, text: &str, font: Font) -> i32 {
        let glyphs = text.chars().map(|character| self.glyph(character, font.weight));
        let ems: f32 = glyphs.map(|glyph| glyph.map_or(1.0, |glyph| self.advance(glyph))).sum();
        (ems * font.size as f32).ceil() as i32
    }
}

/// Whether it is of Hebrew, Arabic or a script of South or South-East Asia. One glyph for each
/// character, from left to right, would misspell those.
fn needs_shaping(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
    )
}
