//! Maps of regions, which have the number of each cell's region.

use super::cell::{Cell, MAX_SIZE, NO_REGION};
use super::error::{Error, Result};

pub(super) static CLASSIC_REGIONS: [u8; 81] = {
    let mut regions = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        regions[cell] = box_of(cell, 3, 3);
        cell += 1;
    }
    regions
};

/// The map in which equal `labels` share a region, numbered in the order of their first cells.
pub(super) fn numbered<Label: PartialEq>(
    labels: &[Label],
    no_region: Option<&Label>,
) -> Result<Vec<u8>> {
    let size = size_of_map(labels.len())?;
    let mut regions = vec![NO_REGION; labels.len()];
    let mut next_region = 0;
    for (first, label) in labels.iter().enumerate() {
        if regions[first] != NO_REGION || Some(label) == no_region {
            continue;
        }
        let members = (first..labels.len()).filter(|&cell| labels[cell] == *label);
        let cells = members.map(|cell| regions[cell] = next_region).count();
        if cells != size {
            return Err(Error::BadShape(format!(
                "the region of {} has {cells} cell{}, but each region of a {size}x{size} board \
                 has {size}",
                Cell::at(first / size, first % size),
                if cells == 1 { "" } else { "s" }
            )));
        }
        next_region += 1;
    }
    Ok(regions)
}

/// The size of the board that a map of regions with this many labels fills.
pub(crate) fn size_of_map(cells: usize) -> Result<usize> {
    match cells.isqrt() {
        size @ 1..=MAX_SIZE if size * size == cells => Ok(size),
        _ => Err(Error::BadShape(format!(
            "the map of regions has {cells} cells, which is not a square from 1x1 to \
             {MAX_SIZE}x{MAX_SIZE}"
        ))),
    }
}

/// The box of a cell, on the board whose boxes are this wide and high.
pub(super) const fn box_of(cell: usize, width: usize, height: usize) -> u8 {
    let size = width * height;
    (cell / size / height * height + cell % size / width) as u8
}

/// The width and height of a box, unless the regions are not boxes.
pub(super) fn box_size_of(regions: &[u8], size: usize) -> Option<(usize, usize)> {
    let width = regions[..size].iter().take_while(|&&region| region == 0).count();
    let height = size.checked_div(width)?;
    let is_in_its_box = |cell: usize| regions[cell] == box_of(cell, width, height);
    (width * height == size && (0..regions.len()).all(is_in_its_box)).then_some((width, height))
}
