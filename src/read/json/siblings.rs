//! The members that stand beside a puzzle, in its object and in those around that.

use super::node::Field;

/// They are kept as the text of one object.
pub(in crate::read) struct Siblings {
    pub object: Vec<u8>,
    /// The index of the member that holds the puzzle.
    pub puzzle: Option<usize>,
}

impl Siblings {
    /// The `fields` of an object, of which `holder` has the puzzle. If the puzzle has siblings
    /// further in, those take that field's place.
    pub(super) fn new(fields: &[Field], holder: Option<usize>, inner: Option<&Self>) -> Self {
        let mut object = Vec::new();
        for (index, Field { key, value, .. }) in fields.iter().enumerate() {
            object.push(if index == 0 { b'{' } else { b',' });
            if let Some(Self { object: inner, .. }) = inner.filter(|_| holder == Some(index)) {
                object.extend_from_slice(&inner[1..inner.len() - 1]);
            } else {
                serde_json::to_writer(&mut object, key).expect("memory takes any string");
                object.push(b':');
                object.extend_from_slice(value.as_bytes());
            }
        }
        object.push(b'}');
        let within = inner.map_or(Some(0), |inner| inner.puzzle);
        Self { object, puzzle: holder.zip(within).map(|(holder, within)| holder + within) }
    }
}
