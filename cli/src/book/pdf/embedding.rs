//! The glyphs of a face that a document uses, as a font inside it.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, name_id};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The width of a regular face's upright strokes. A reader needs it only to imitate a missing font.
const STEM_WIDTH: f32 = 90.0;

pub struct Subset {
    codes: GlyphRemapper,
    /// What each code stands for, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new() -> Self {
        Self { codes: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Takes in a glyph, and gives its code in the text of a page.
    pub fn code(&mut self, glyph: GlyphId, character: char) -> [u8; 2] {
        let code = self.codes.remap(glyph.0);
        self.characters.entry(code).or_insert(character);
        code.to_be_bytes()
    }

    pub fn is_empty(&self) -> bool {
        self.characters.is_empty()
    }

    /// Writes it with objects from `next` on, and gives the one that pages refer to.
    pub fn embed(&self, face: &Face, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, String> {
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());
        let program = subsetter::subset(face.raw_face().data, 0, &self.codes)
            .map_err(|error| format!("cannot embed the font {}: {error}", postscript_name(face)))?;
        let name = format!("{}+{}", subset_tag(&program), postscript_name(face));
        let name = Name(name.as_bytes());
        let is_true_type = face.tables().glyf.is_some();
        let thousandths = |units: f32| 1000.0 * units / f32::from(face.units_per_em());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut cid_font = pdf.cid_font(descendant);
        cid_font.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            cid_font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let width = |glyph| thousandths(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0).into());
        cid_font.widths().consecutive(0, self.codes.remapped_gids().map(width));
        cid_font.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| thousandths(units.into()));
        let mut metrics = pdf.font_descriptor(descriptor);
        metrics
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(thousandths(face.ascender().into()))
            .descent(thousandths(face.descender().into()))
            .cap_height(thousandths(face.capital_height().unwrap_or(face.ascender()).into()))
            .stem_v(STEM_WIDTH);
        match is_true_type {
            true => metrics.font_file2(file),
            false => metrics.font_file3(file),
        };
        metrics.finish();
        write_stream(pdf, file, &program, |stream| match is_true_type {
            true => _ = stream.pair(Name(b"Length1"), program.len() as i32),
            false => _ = stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        });

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| characters.pair(code, character));
        write_stream(pdf, to_unicode, &characters.finish(), |_| {});
        Ok(font)
    }
}

/// Writes `bytes` compressed, with whatever `describe` adds to their dictionary.
pub fn write_stream(pdf: &mut Pdf, id: Ref, bytes: &[u8], describe: impl FnOnce(&mut Stream)) {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    describe(pdf.stream(id, &packed.expect("memory takes any bytes")).filter(Filter::FlateDecode));
}

fn postscript_name(face: &Face) -> String {
    let mut names =
        face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    names.find_map(|name| name.to_string()).unwrap_or("Unnamed".into())
}

/// The six capitals that tell one subset of a font from another.
fn subset_tag(program: &[u8]) -> String {
    let mut checksum = Crc::new();
    checksum.update(program);
    (0..6).map(|place| char::from(b'A' + (checksum.sum() / 26u32.pow(place) % 26) as u8)).collect()
}
