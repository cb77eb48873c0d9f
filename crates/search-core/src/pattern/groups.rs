//! Which tiles share a table.

use super::{Size, grid::Grid};

/// One way to divide the tiles.
pub(super) struct Division {
    /// The board is looked at through this symmetry, as the image of every cell.
    pub image: Vec<usize>,
    /// Each group's home cells in that image, as a bit set.
    pub groups: Vec<u32>,
}

/// Two divisions; the heuristic is the larger of their sums. Where a reflection leaves the goal's
/// blank in place, the second is the first reflected, and needs no tables of its own.
pub(super) fn divisions(grid: Grid, blank: usize, size: Size) -> [Division; 2] {
    let mut images = grid.symmetries();
    // The tours below are made for a blank at the top left.
    let nearest = (0..images.len()).min_by_key(|&index| images[index][blank]);
    let first = images.remove(nearest.unwrap_or(0));
    let reflection = images.iter().position(|image| image[blank] == first[blank]);
    let (tour, sizes) = tour(grid, size);
    let (second, second_tour) = match reflection {
        Some(index) => (images.remove(index), tour.clone()),
        None if grid.rows == grid.columns => {
            let transpose = &grid.symmetries()[1];
            (
                first.iter().map(|&cell| transpose[cell]).collect(),
                tour.clone(),
            )
        }
        None if size == Size::Large => (first.clone(), tour.iter().rev().copied().collect()),
        None => (first.clone(), bands(grid, 1)),
    };
    [(first, tour), (second, second_tour)].map(|(image, tour)| {
        let mut cells = tour.iter().filter(|&&cell| cell != image[blank]);
        let group = |&size: &usize| cells.by_ref().take(size).map(|cell| 1 << cell).sum();
        Division {
            groups: sizes.iter().map(group).collect(),
            image,
        }
    })
}

/// The cells in an order that keeps neighbours together, and the sizes of the groups to cut from it.
fn tour(grid: Grid, size: Size) -> (Vec<usize>, Vec<usize>) {
    let tiles = grid.cells() - 1;
    let (tour, sizes): (&[u8], &[usize]) = match (grid.rows, grid.columns, size) {
        (4, 4, Size::Standard) => (
            &[0, 1, 4, 5, 8, 2, 3, 6, 7, 11, 10, 9, 12, 13, 14, 15],
            &[5, 5, 5],
        ),
        (4, 4, Size::Large) => (
            &[0, 1, 4, 5, 8, 9, 2, 3, 6, 7, 10, 11, 15, 14, 13, 12],
            &[6, 6, 3],
        ),
        _ => {
            // Two tiles stay outside every group, or parity would leave half its table unreachable.
            let largest = if tiles < 16 { 5 } else { 4 } + usize::from(size == Size::Large);
            let largest = largest.min(tiles - 2);
            let count = tiles.div_ceil(largest);
            let sizes = (0..count).map(|group| match size {
                Size::Standard => (tiles + group) / count,
                Size::Large => largest.min(tiles - group * largest),
            });
            return (bands(grid, 2), sizes.collect());
        }
    };
    (
        tour.iter().map(|&cell| cell.into()).collect(),
        sizes.to_vec(),
    )
}

/// Back and forth along the longer side, in bands `width` cells wide (the last takes what is left).
fn bands(grid: Grid, width: usize) -> Vec<usize> {
    let (short, long) = (grid.rows.min(grid.columns), grid.rows.max(grid.columns));
    let mut tour = Vec::new();
    for band in 0..short / width {
        let end = if band + 1 == short / width {
            short
        } else {
            width * (band + 1)
        };
        for step in 0..long {
            let along = if band % 2 == 0 { step } else { long - 1 - step };
            tour.extend((width * band..end).map(|across| {
                if grid.rows <= grid.columns {
                    across * grid.columns + along
                } else {
                    along * grid.columns + across
                }
            }));
        }
    }
    tour
}
