//! The list of techniques, with their lessons.

use std::ffi::c_char;
use std::ptr;

use super::arena::{Arena, Array};
use super::language::{read_language, sudoku_language};
use super::names::{SUDOKU_TECHNIQUE_NONE, sudoku_technique};
use crate::document::TechniqueRecord;
use crate::ffi::guard::{Out, guard};
use crate::ffi::status::sudoku_status;
use crate::ffi::text::optional_text;
use crate::logic::Technique;
use crate::model::Result;

/// The description of one technique. It belongs to its sudoku_techniques.
#[repr(C)]
pub struct sudoku_technique_info {
    /// Which technique it is. sudoku_technique_name gives the name to use in a sudoku_request.
    pub technique: sudoku_technique,
    /// Its name in the list's language.
    pub name: *const c_char,
    /// The name of its family to use in a sudoku_request, such as "uniqueness".
    pub family: *const c_char,
    /// The name of that family in the list's language.
    pub family_name: *const c_char,
    /// A paragraph that teaches it, in the list's language.
    pub lesson: *const c_char,
    /// Its other English names, such as "Y-wing" for the XY-wing.
    pub aliases: *const *const c_char,
    pub alias_count: usize,
    /// The strategies that use it: "coach", "explainer" or both.
    pub strategies: *const *const c_char,
    pub strategy_count: usize,
}

/// A list of every technique in one language. It never changes, so threads may share it.
pub struct sudoku_techniques {
    list: Vec<sudoku_technique_info>,
    _arena: Arena,
}

fn strings(texts: &[String], arena: &Arena) -> Result<Array<*const c_char>> {
    arena.try_array(texts.iter().map(|text| arena.string(text)))
}

fn info(record: &TechniqueRecord, arena: &Arena) -> Result<sudoku_technique_info> {
    let (aliases, alias_count) = strings(&record.aliases, arena)?;
    let (strategies, strategy_count) = strings(&record.strategies, arena)?;
    Ok(sudoku_technique_info {
        technique: record.id,
        name: arena.string(&record.name)?,
        family: arena.string(&record.family)?,
        family_name: arena.string(&record.family_name)?,
        lesson: arena.string(&record.lesson)?,
        aliases,
        alias_count,
        strategies,
        strategy_count,
    })
}

/// Returns the technique with this English name or alias. Case, spaces and hyphens do not matter.
/// Returns SUDOKU_TECHNIQUE_NONE for an unknown name, and for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_technique_named(name: *const c_char) -> sudoku_technique {
    // SAFETY: `name` is NULL or a C string.
    let name = unsafe { optional_text(name) }.ok().flatten();
    name.and_then(|name| name.parse().ok()).map_or(SUDOKU_TECHNIQUE_NONE, Technique::id)
}

/// Lists every technique in `language`, or in English if that is NULL. Those of the coach strategy
/// come first, in the order in which it tries them. Free `*techniques` with sudoku_techniques_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_techniques_new(
    language: *const sudoku_language,
    techniques: *mut *mut sudoku_techniques,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(techniques)?;
        let arena = Arena::with_capacity(0)?;
        let records = TechniqueRecord::all(read_language(language));
        let list = records.map(|record| info(&record, &arena)).collect::<Result<_>>()?;
        out.set(Box::into_raw(Box::new(sudoku_techniques { list, _arena: arena })));
        Ok(())
    })
}

/// Returns the technique at `index` in the list, or NULL past the last. It is valid until
/// sudoku_techniques_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_techniques_get(
    techniques: *const sudoku_techniques,
    index: usize,
) -> *const sudoku_technique_info {
    // SAFETY: `techniques` is NULL or a handle that has not been freed.
    let info = unsafe { techniques.as_ref() }.and_then(|handle| handle.list.get(index));
    info.map_or(ptr::null(), ptr::from_ref)
}

/// Frees the list and all that it points to. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_techniques_free(techniques: *mut sudoku_techniques) {
    if !techniques.is_null() {
        // SAFETY: the handle came from a box, and the caller frees it once.
        drop(unsafe { Box::from_raw(techniques) });
    }
}
