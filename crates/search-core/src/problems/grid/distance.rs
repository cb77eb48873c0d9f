//! A grid's heuristics: how far apart two places would be with no walls and no terrain.

use super::{DIAGONAL, Place, STRAIGHT};
use crate::search::Heuristic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Manhattan,
    Octile,
    Euclidean,
    Zero,
}

impl Metric {
    pub const NAMED: [(&str, Self); 4] = [
        ("manhattan", Self::Manhattan),
        ("octile", Self::Octile),
        ("euclidean", Self::Euclidean),
        ("zero", Self::Zero),
    ];

    pub fn named(name: &str) -> Self {
        let known = Self::NAMED.iter().find(|known| known.0 == name);
        known.map_or(Self::Zero, |known| known.1)
    }
}

/// The distance to one place, in ticks.
pub struct Distance(pub Metric, pub Place);

impl Heuristic<Place> for Distance {
    #[inline(always)]
    fn estimate(&self, place: Place) -> u32 {
        let rows = u32::from(place.row.abs_diff(self.1.row));
        let columns = u32::from(place.column.abs_diff(self.1.column));
        match self.0 {
            Metric::Manhattan => (rows + columns) * STRAIGHT,
            Metric::Octile => rows.min(columns) * DIAGONAL + rows.abs_diff(columns) * STRAIGHT,
            // Rounding down keeps it consistent.
            Metric::Euclidean => (u64::from(rows * rows + columns * columns)
                * u64::from(STRAIGHT).pow(2))
            .isqrt() as u32,
            Metric::Zero => 0,
        }
    }
}
