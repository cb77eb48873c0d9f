//! An answer without search, as a person would find it: finish the top row or the left column,
//! never touch it again, and repeat on the smaller board.

use std::ops::Range;

use super::task::Task;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Whole,
    /// Up to the first line that needs any work, if the goal can be reached without touching it again.
    OneLine,
}

/// The directions of the blank that solve the task to that extent, and the cells not yet finished.
pub(super) fn construct(task: &Task, extent: Extent) -> (Vec<u8>, Vec<usize>) {
    // Look in the mirror that brings the blank's home nearest to where the work ends.
    let grid = task.grid;
    let flips = [
        2 * (task.blank / grid.columns) + 1 < grid.rows,
        2 * (task.blank % grid.columns) + 1 < grid.columns,
    ];
    let image = |cell: usize| grid.flipped(cell, flips);
    let mirrored = (0..grid.cells()).map(|cell| image(task.start[image(cell)].into()) as u8);
    let (path, open) = towards_bottom_right(
        &Task::new(grid, mirrored.collect(), image(task.blank)),
        extent,
    );
    let real = |direction: u8| direction ^ u8::from(flips[usize::from(direction / 2)]);
    (
        path.into_iter().map(real).collect(),
        open.into_iter().map(image).collect(),
    )
}

fn towards_bottom_right(task: &Task, extent: Extent) -> (Vec<u8>, Vec<usize>) {
    let grid = task.grid;
    // Aim at the goal with its blank walked to the bottom right, then walk it back.
    let mut target: Vec<u8> = (0..grid.cells() as u8).collect();
    let (mut cell, mut walk_back) = (task.blank, Vec::new());
    for direction in [1, 3] {
        while let Some(next) = grid.neighbour(cell, direction) {
            target.swap(cell, next);
            walk_back.insert(0, direction as u8 ^ 1);
            cell = next;
        }
    }
    let mut builder = Builder {
        task,
        tiles: task.start.clone(),
        target,
        path: Vec::new(),
    };
    let area = |rows: Range<usize>, columns: Range<usize>| -> Vec<usize> {
        let inside = |cell: &usize| {
            rows.contains(&(cell / grid.columns)) && columns.contains(&(cell % grid.columns))
        };
        (0..grid.cells()).filter(inside).collect()
    };
    let (mut top, mut left, bottom, right) = (0, 0, grid.rows, grid.columns);
    while bottom - top > 2 || right - left > 2 {
        let open = area(top..bottom, left..right);
        if extent == Extent::OneLine && !builder.path.is_empty() && open.contains(&task.blank) {
            return (builder.path, open);
        }
        if bottom - top >= right - left {
            let corner = area(top..top + 3, right - 2..right);
            builder.finish_line(&area(top..top + 1, left..right), open, &corner);
            top += 1;
        } else {
            let corner = area(bottom - 2..bottom, left..left + 3);
            builder.finish_line(&area(top..bottom, left..left + 1), open, &corner);
            left += 1;
        }
    }
    let last = area(top..bottom, left..right);
    builder.route(&last[..3], &last, &|blank, cells| {
        blank == last[3] && cells == &last[..3]
    });
    for direction in walk_back {
        push_move(&mut builder.path, direction);
    }
    (builder.path, Vec::new())
}

/// Appends a move, unless it only undoes the last one.
pub(super) fn push_move(path: &mut Vec<u8>, direction: u8) {
    if path.pop_if(|last| *last == direction ^ 1).is_none() {
        path.push(direction);
    }
}

struct Builder<'a> {
    task: &'a Task,
    tiles: Vec<u8>,
    target: Vec<u8>,
    path: Vec<u8>,
}

impl Builder<'_> {
    /// The last two tiles of a line must go in together, so they meet in the 3×2 `corner` first.
    fn finish_line(&mut self, line: &[usize], mut open: Vec<usize>, corner: &[usize]) {
        let (singles, pair) = line.split_at(line.len() - 2);
        for &home in singles {
            self.route(&[home], &open, &|_, cells| cells[0] == home);
            open.retain(|&cell| cell != home);
        }
        if pair
            .iter()
            .all(|&cell| self.tiles[cell] == self.target[cell])
        {
            return;
        }
        self.route(&pair[..1], &open, &|_, cells| cells[0] == pair[1]);
        open.retain(|&cell| cell != pair[1]);
        self.route(&pair[1..], &open, &|blank, cells| {
            corner.contains(&blank) && corner.contains(&cells[0])
        });
        self.route(pair, corner, &|_, cells| cells == pair);
    }

    /// Makes the fewest moves within `open` after which `arrived` accepts the blank's cell and the
    /// cells of the tiles that belong in `homes`.
    fn route(
        &mut self,
        homes: &[usize],
        open: &[usize],
        arrived: &dyn Fn(usize, &[usize]) -> bool,
    ) {
        let mut number = vec![None; self.tiles.len()];
        for (index, &cell) in open.iter().enumerate() {
            number[cell] = Some(index);
        }
        let key = |cells: &[usize; 4]| {
            let mut watched = cells[..=homes.len()].iter();
            watched.try_fold(0, |key, &cell| Some(key * open.len() + number[cell]?))
        };
        let cell_of = |tile: u8| {
            self.tiles
                .iter()
                .position(|&other| other == tile)
                .unwrap_or(0)
        };
        let mut start = [usize::MAX; 4];
        start[0] = cell_of(self.task.blank as u8);
        for (cell, &home) in start[1..].iter_mut().zip(homes) {
            *cell = cell_of(self.target[home]);
        }

        let mut seen = vec![false; open.len().pow(homes.len() as u32 + 1)];
        let mut queue = vec![(start, 0, 0)];
        let mut head = 0;
        while !arrived(queue[head].0[0], &queue[head].0[1..=homes.len()]) {
            let cells = queue[head].0;
            for slide in self.task.slides(cells[0]) {
                let mut next = cells.map(|cell| if cell == slide.to() { cells[0] } else { cell });
                next[0] = slide.to();
                if key(&next).is_some_and(|key| !std::mem::replace(&mut seen[key], true)) {
                    queue.push((next, head, slide.direction));
                }
            }
            head += 1;
        }

        let mut moves = Vec::new();
        while head != 0 {
            moves.insert(0, queue[head].2);
            head = queue[head].1;
        }
        self.task.play(&mut self.tiles, &moves);
        for direction in moves {
            push_move(&mut self.path, direction);
        }
    }
}
