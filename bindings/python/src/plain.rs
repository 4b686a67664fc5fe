//! The fast path for a 9×9 puzzle in a common form. `_input.py` reads the rest, and names faults.

use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};
use sudoku::Grid;

use crate::values::Givens;

/// The grid in a line of text, bytes, a list, a tuple or a NumPy array, if that has no fault.
#[pyfunction]
pub fn plain_cells(puzzle: &Bound<PyAny>) -> Option<Givens> {
    let mut cells = [0; 81];
    if let Ok(text) = puzzle.cast_exact::<PyString>() {
        return text.to_str().ok()?.trim_ascii_end().parse().ok().map(Givens);
    } else if let Ok(bytes) = puzzle.cast_exact::<PyBytes>() {
        cells = bytes.as_bytes().try_into().ok()?;
    } else if let Ok(rows) = puzzle.cast_exact::<PyList>()
        && rows.len() == 9
    {
        for (row, cells) in cells.chunks_mut(9).enumerate() {
            copy_items(&rows.get_item(row).ok()?, cells)?;
        }
    } else if puzzle.is_exact_instance_of::<PyList>() || puzzle.is_exact_instance_of::<PyTuple>() {
        copy_items(puzzle, &mut cells)?;
    } else {
        cells = array_cells(puzzle.cast().ok()?)?;
    }
    Grid::new(cells).ok().map(Givens)
}

/// Copies a list or a tuple of ints. PyO3's iterators count references, which takes twice as long.
fn copy_items(items: &Bound<PyAny>, cells: &mut [u8]) -> Option<()> {
    let is_list = items.is_exact_instance_of::<PyList>();
    (is_list || items.is_exact_instance_of::<PyTuple>()).then_some(())?;
    let item_at = if is_list { ffi::PyList_GetItem } else { ffi::PyTuple_GetItem };
    with_critical_section(items, || {
        (items.len().ok()? == cells.len()).then_some(())?;
        for (index, cell) in (0..).zip(cells) {
            // SAFETY: the index is in range. The list is locked and no Python code runs, so it
            // keeps the item alive.
            let value = unsafe {
                let item = item_at(items.as_ptr(), index);
                (ffi::PyLong_CheckExact(item) != 0).then_some(())?;
                ffi::PyLong_AsLongAndOverflow(item, &mut 0)
            };
            *cell = value.try_into().ok()?;
        }
        Some(())
    })
}

fn array_cells(array: &Bound<PyUntypedArray>) -> Option<[u8; 81]> {
    let dtype = array.dtype();
    let is_plain =
        matches!(dtype.kind(), b'i' | b'u') && dtype.is_native_byteorder() != Some(false);
    (is_plain && array.is_c_contiguous() && matches!(array.shape(), [81] | [9, 9])).then_some(())?;
    // Seen as unsigned, a negative number is a large one.
    // SAFETY: the array holds 81 integers of that width, one after another.
    unsafe {
        let data = (*array.as_array_ptr()).fields.data;
        match dtype.itemsize() {
            1 => Some(data.cast::<[u8; 81]>().read()),
            2 => narrow(&data.cast::<[u16; 81]>().read_unaligned()),
            4 => narrow(&data.cast::<[u32; 81]>().read_unaligned()),
            8 => narrow(&data.cast::<[u64; 81]>().read_unaligned()),
            _ => None,
        }
    }
}

fn narrow<T: Copy + Into<u64>>(values: &[T; 81]) -> Option<[u8; 81]> {
    let all_bits = values.iter().fold(0, |bits, &value| bits | value.into());
    (all_bits <= u8::MAX.into()).then(|| std::array::from_fn(|cell| values[cell].into() as u8))
}
