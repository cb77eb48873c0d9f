//! A rectangle to solve. Each tile is named by its home cell, so the goal reads 0, 1, 2, …

use crate::pattern::Grid;

pub(super) struct Task {
    pub grid: Grid,
    pub start: Vec<u8>,
    /// The blank's name, which is its home cell.
    pub blank: usize,
    /// By the blank's cell, then the direction it came in.
    choices: Vec<Choices>,
}

/// A move of the blank.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Slide {
    from: u8,
    to: u8,
    pub direction: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub slides: [Slide; 4],
    pub count: u8,
}

impl Slide {
    pub fn from(self) -> usize {
        self.from.into()
    }

    pub fn to(self) -> usize {
        self.to.into()
    }
}

impl Task {
    pub fn new(grid: Grid, start: Vec<u8>, blank: usize) -> Self {
        Self::confined(grid, start, blank, &|_| true)
    }

    /// The task that is left after these moves, if the blank must then keep to the `open` cells.
    pub fn after(&self, directions: &[u8], open: &dyn Fn(usize) -> bool) -> Self {
        let mut tiles = self.start.clone();
        self.play(&mut tiles, directions);
        Self::confined(self.grid, tiles, self.blank, open)
    }

    fn confined(grid: Grid, start: Vec<u8>, blank: usize, open: &dyn Fn(usize) -> bool) -> Self {
        let mut choices = vec![Choices::default(); grid.cells() * 5];
        for (index, choices) in choices.iter_mut().enumerate() {
            let (from, arrival) = (index / 5, index % 5);
            for direction in (0..4).filter(|direction| direction ^ 1 != arrival) {
                if let Some(to) = grid.neighbour(from, direction).filter(|&to| open(to)) {
                    choices.slides[usize::from(choices.count)] = Slide {
                        from: from as u8,
                        to: to as u8,
                        direction: direction as u8,
                    };
                    choices.count += 1;
                }
            }
        }
        Self {
            grid,
            start,
            blank,
            choices,
        }
    }

    /// Whether the board packs into 64 bits. These are also the boards that get optimal answers.
    pub fn is_small(&self) -> bool {
        self.grid.cells() <= 16
    }

    /// The moves of a blank in `cell`, but for the one that undoes its `arrival`.
    #[inline(always)]
    pub fn choices(&self, cell: usize, arrival: Option<u8>) -> &Choices {
        &self.choices[cell * 5 + usize::from(arrival.unwrap_or(4))]
    }

    pub fn slides(&self, cell: usize) -> &[Slide] {
        let choices = self.choices(cell, None);
        &choices.slides[..choices.count.into()]
    }

    pub fn is_solved(&self) -> bool {
        self.start.is_sorted()
    }

    pub fn blank_in(&self, tiles: &[u8]) -> usize {
        tiles
            .iter()
            .position(|&tile| usize::from(tile) == self.blank)
            .unwrap_or(0)
    }

    pub fn play(&self, tiles: &mut [u8], directions: &[u8]) {
        let mut blank = self.blank_in(tiles);
        for &direction in directions {
            let next = self
                .grid
                .neighbour(blank, direction.into())
                .unwrap_or(blank);
            tiles.swap(blank, next);
            blank = next;
        }
    }
}
